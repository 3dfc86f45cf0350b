//! What a hit throws up.

use super::particles::{Particle, Particles};
use super::sprites::Kind;
use super::{any_way, rng_of};
use crate::feel::{FlakCamera, Looks, News, Surface};
use crate::{Flak, ToBevy};
use bevy::prelude::*;
use flak::EventKind;

/// The most hits that throw anything in one frame.
const HITS: usize = 48;
const SPARK: Vec4 = Vec4::new(1.3, 0.8, 0.35, 0.0);

/// A surface's own colour where it is broken, in linear RGB.
pub(super) fn broken(surface: Surface) -> Vec3 {
    match surface {
        Surface::Metal => Vec3::new(0.45, 0.46, 0.5),
        Surface::Wood => Vec3::new(0.75, 0.55, 0.28),
        Surface::Stone => Vec3::new(0.55, 0.53, 0.5),
        Surface::Earth => Vec3::new(0.3, 0.21, 0.12),
        Surface::Glass => Vec3::new(0.8, 0.92, 0.95),
        Surface::Soft => Vec3::new(0.45, 0.45, 0.4),
    }
}

pub(super) fn throw(
    mut particles: ResMut<Particles>,
    news: Res<News>,
    (flak, looks): (Res<Flak>, Res<Looks>),
    cameras: Query<&GlobalTransform, With<FlakCamera>>,
) {
    let gravity = flak.environment().gravity.to_bevy();
    let mut hits = 0;
    for event in &news.events {
        let (contact, onward) = match event.kind {
            EventKind::Enter { contact, .. } => (contact, Vec3::ZERO),
            EventKind::Exit { contact, .. } => (contact, contact.velocity.to_bevy().normalize_or_zero()),
            EventKind::Ricochet { contact, velocity_out, .. } => (contact, velocity_out.to_bevy().normalize_or_zero()),
            _ => continue,
        };
        // 1 for a rifle bullet. It grows faster than the calibre, since a cannon's hits are watched from far away.
        let speed = contact.velocity.length() as f32;
        let size = (contact.wound as f32 / 0.008).clamp(0.4, 8.0).powf(1.3) * (speed / 400.0).min(1.0).sqrt();
        let position = event.position.to_bevy();
        let in_sight = cameras.iter().any(|camera| camera.translation().distance(position) < 250.0 * size);
        let Some(surface) = looks.of_part(&flak, contact.target.part).filter(|_| in_sight && speed > 20.0) else {
            continue;
        };
        hits += 1;
        if hits > HITS {
            break;
        }

        let drift = flak.body(contact.target.part.body()).map_or(Vec3::ZERO, |body| body.velocity.to_bevy());
        let way = (contact.normal.to_bevy() + 2.0 * onward).normalize_or_zero();
        let rng = &mut rng_of(event.time, event.position);
        let [sparks, chips, puffs] = match surface {
            _ if news.payloads.is_fragment(event) => [2 * usize::from(surface == Surface::Metal), 0, 1],
            Surface::Metal => [9, 0, 1],
            Surface::Wood => [0, 7, 2],
            Surface::Stone => [1, 6, 3],
            Surface::Earth => [0, 6, 4],
            Surface::Glass => [0, 10, 1],
            Surface::Soft => [0, 2, 2],
        };
        let kinds = [(Kind::Ribbon, sparks), (Kind::Chip, chips), (Kind::Smoke, puffs)];
        for kind in kinds.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count)) {
            let (vigour, scatter) = (0.3 + rng.f32(), any_way(rng));
            let mut particle = Particle::new(kind, event.time, position, drift);
            (particle.seed, particle.colour) = (rng.f32(), broken(surface).extend(0.5));
            (particle.thrown, particle.drag, particle.life, particle.radius) = match kind {
                Kind::Ribbon => ((way + scatter) * 9.0, 3.0, 0.3, [0.007, 0.004]),
                Kind::Chip => ((way + 0.7 * scatter) * 3.5, 1.5, 0.6, [0.022 * vigour; 2]),
                _ => ((way + 0.4 * scatter) * 2.6, 7.0, 0.8, [0.04, 0.24]),
            };
            particle.thrown *= vigour * size;
            particle.life *= 0.6 + 0.8 * rng.f32();
            particle.radius = particle.radius.map(|radius| radius * size);
            particle.acceleration = gravity * if kind == Kind::Smoke { 0.03 } else { 1.0 };
            if kind == Kind::Ribbon {
                particle.colour = SPARK;
            }
            particles.add(particle);
        }
    }
}

/// Throws each case out to the right of its gun.
pub(super) fn eject(mut particles: ResMut<Particles>, news: Res<News>, flak: Res<Flak>) {
    let cases = news.events.iter().filter_map(|event| {
        let EventKind::Eject { firearm, ammo, .. } = event.kind else { return None };
        let flak::Holder::Shooter(shooter) = firearm.holder else { return None };
        let (gun, rng) = (flak.shooter(shooter).ok()?, &mut rng_of(event.time, event.position));
        let drift = gun.source.and_then(|body| flak.body(body).ok()).map_or(Vec3::ZERO, |body| body.velocity.to_bevy());
        Some(Particle {
            life: 0.6,
            thrown: gun.pose.rotation.to_bevy() * (Vec3::new(0.6, 1.3, 2.2) + 0.6 * any_way(rng)),
            acceleration: flak.environment().gravity.to_bevy(),
            radius: [1.6 * flak.ammo(ammo).ok()?.diameter as f32; 2],
            colour: Vec4::new(0.9, 0.6, 0.15, 1.0),
            seed: rng.f32(),
            ..Particle::new(Kind::Chip, event.time, gun.pose.position.to_bevy(), drift)
        })
    });
    cases.take(HITS).for_each(|case| particles.add(case));
}
