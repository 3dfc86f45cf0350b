//! Blasts and flak: the lights that the limiter has allowed, and the smoke and wreckage after them.
//!
//! A light that has been made faint is one sprite, which cannot add more than its brightness. Only what is brighter
//! than [`DETAIL`], and so has been counted as a whole flash already, gets more.

use super::particles::{Particle, Particles};
use super::sprites::{Batch, Kind, Sprite};
use super::{any_way, rng_of};
use crate::feel::{FlakCamera, News};
use crate::{Flak, ToBevy};
use bevy::prelude::*;
use fastrand::Rng;
use flak::EventKind;
use flak_feel::{Glow, GlowKind};

const DETAIL: f32 = 0.3;
/// Each flashes all the pixels that it crosses, so they are few and thin.
const SPARKS: usize = 40;
const BOMBLETS: usize = 8;

/// From 0 to 1, quickly at first.
fn swell(progress: f32, power: i32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(power)
}

fn sprites(glow: &Glow, eye: Vec3, out: &mut Vec<Sprite>) {
    let (centre, radius) = (glow.position.to_bevy(), glow.radius as f32);
    let (level, progress) = (glow.brightness as f32, glow.progress as f32);
    let colour = Vec3::from(glow.colour.map(|part| part as f32));
    // The shader whitens the heart of a flash, so its edge starts from a deeper colour.
    let colour = if glow.kind == GlowKind::Flash { colour.powf(4.0) } else { colour };
    let detail = ((level - DETAIL) / (0.7 - DETAIL)).clamp(0.0, 1.0);
    let rng = &mut Rng::with_seed(glow.seed);
    let mut add = |kind, at: Vec3, size: f32, level: f32, phase: f32, seed: f32| {
        if level > 0.0 {
            out.push(Sprite::new(kind, centre + at * radius, size * radius, colour.extend(level)).varied(seed, phase));
        }
    };
    match glow.kind {
        GlowKind::Flash => {
            add(Kind::Glow, Vec3::ZERO, 1.0, level, 1.0, 0.0);
            add(Kind::Star, Vec3::ZERO, 1.0, detail, 0.0, rng.f32());
        }
        GlowKind::Fire => {
            let grown = 0.35 + 0.65 * swell(progress, 5);
            add(Kind::Fire, Vec3::ZERO, grown, level, progress, rng.f32());
            for _ in 0..6 {
                let (way, size) = (any_way(rng), 0.42 + 0.16 * rng.f32());
                let phase = progress * (1.0 + 0.7 * rng.f32());
                add(Kind::Fire, way * grown * (1.0 - size), grown * size, detail, phase.min(1.0), rng.f32());
            }
        }
        GlowKind::Burst | GlowKind::Muzzle => {
            add(Kind::Star, Vec3::ZERO, 0.7 + 0.3 * swell(progress, 4), level, 0.0, rng.f32());
            add(Kind::Fire, Vec3::ZERO, 0.35 + 0.35 * swell(progress, 4), detail, progress, rng.f32());
        }
        GlowKind::Bomblets => {
            for _ in 0..BOMBLETS {
                let (at, wait) = (any_way(rng) * 0.94 * rng.f32().cbrt(), 0.35 * rng.f32());
                add(Kind::Star, at, 0.06, if progress > wait { level } else { 0.0 }, 0.0, rng.f32());
            }
        }
        GlowKind::Sparks => {
            // The ring is tilted, but never edge on.
            let axis = ((eye - centre).normalize_or(Vec3::Z) * 0.75 + Vec3::Y * 0.6 + any_way(rng) * 0.35)
                .normalize_or(Vec3::Y);
            let (u, v) = axis.any_orthonormal_pair();
            for index in 0..SPARKS {
                let (sin, cos) = (std::f32::consts::TAU * (index as f32 + rng.f32()) / SPARKS as f32).sin_cos();
                let way = (u * cos + v * sin + axis * 0.1 * (rng.f32() - 0.5)) * radius * (0.8 + 0.2 * rng.f32());
                let ends = [centre + way * (0.7 + 0.25 * progress), centre + way];
                out.push(Sprite::ribbon(ends, [0.1, 1.0], 0.005 * radius, colour * level));
            }
        }
        _ => add(Kind::Glow, Vec3::ZERO, 1.0, level, 0.0, 0.0),
    }
}

pub(super) fn draw(mut cameras: Query<(&FlakCamera, &GlobalTransform, &mut Batch)>) {
    for (camera, transform, mut batch) in &mut cameras {
        for glow in &camera.frame().glows {
            sprites(glow, transform.translation(), &mut batch.sprites);
        }
    }
}

/// Soot that spreads to about `radius`, and thins away.
fn soot(particles: &mut Particles, rng: &mut Rng, seed: Particle, radius: f32, puffs: usize) {
    for _ in 0..puffs {
        let (size, shade) = (radius * (0.5 + 0.3 * rng.f32()), 0.03 + 0.05 * rng.f32());
        particles.add(Particle {
            life: seed.life * (0.7 + 0.6 * rng.f32()),
            thrown: any_way(rng) * radius * 2.2 * rng.f32().sqrt(),
            drag: 4.0,
            radius: [0.4 * size, size],
            colour: Vec4::new(shade, shade, shade * 1.05, 0.85),
            seed: rng.f32(),
            ..seed
        });
    }
}

pub(super) fn smoke(mut particles: ResMut<Particles>, news: Res<News>, flak: Res<Flak>, cameras: Query<&FlakCamera>) {
    let Some(camera) = cameras.iter().next() else { return };
    let (settings, gravity) = (camera.settings(), flak.environment().gravity.to_bevy());
    let puff = |time, position: flak::Vec3, drift, life| Particle {
        life,
        acceleration: gravity * -0.04,
        ..Particle::new(Kind::Smoke, time, position.to_bevy(), drift)
    };
    for event in &news.events {
        // What ends with no explosion leaves a puff by its calibre.
        let small = || {
            let ammo = event.projectile.and_then(|origin| flak.ammo(origin.ammo).ok());
            ammo.map_or(0.0, |ammo| (8.0 * ammo.diameter).max(2.0 * ammo.radius))
        };
        let (radius, drift, life) = match event.kind {
            EventKind::ShotDown { .. } => (1.5 * small(), Vec3::ZERO, 1.5),
            EventKind::Detonate { .. } if news.payloads.is_opening(event) => (0.5 * small(), Vec3::ZERO, 0.8),
            EventKind::Cloud { velocity, radius, lifetime, .. } => (0.6 * radius, velocity.to_bevy(), lifetime + 1.2),
            EventKind::Detonate { velocity, .. } => (0.8 * settings.burst.radius, velocity.to_bevy() * 0.004, 2.2),
            _ => continue,
        };
        let seed = puff(event.time, event.position, drift, life as f32);
        soot(&mut particles, &mut rng_of(event.time, event.position), seed, radius as f32, 3);
    }
    for cue in &camera.frame().cues {
        let (rng, radius) = (&mut rng_of(cue.time, cue.position), (settings.fire.radius * cue.size.cbrt()) as f32);
        let seed = puff(cue.time + 0.3 * settings.fire.duration, cue.position, Vec3::ZERO, 3.5);
        soot(&mut particles, rng, seed, 1.15 * radius, if cue.trailing { 2 } else { 7 });
        for index in 0..if cue.trailing { 0 } else { 24 } {
            let ember = index % 2 == 0;
            let kind = if ember { Kind::Ribbon } else { Kind::Chip };
            particles.add(Particle {
                life: if ember { 0.8 + 1.2 * rng.f32() } else { 2.0 + rng.f32() },
                thrown: any_way(rng) * radius * (1.5 + 4.0 * rng.f32()),
                acceleration: gravity,
                radius: [radius * if ember { 0.018 } else { 0.02 + 0.06 * rng.f32() }; 2],
                colour: if ember { Vec4::new(1.0, 0.55, 0.2, 0.0) } else { Vec4::new(0.1, 0.1, 0.11, 1.0) },
                seed: rng.f32(),
                ..Particle::new(kind, cue.time, cue.position.to_bevy(), Vec3::ZERO)
            });
        }
    }
}
