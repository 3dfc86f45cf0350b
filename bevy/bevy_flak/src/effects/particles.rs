//! Sparks, chips and smoke. Each one's place is a formula of its age, so it is the same at any frame rate.

use super::Effects;
use super::sprites::{Batch, Kind, Sprite};
use crate::feel::{FlakCamera, News};
use bevy::prelude::*;
use std::collections::VecDeque;

/// A spark is as long as it goes in this many seconds.
const STREAK: f32 = 0.025;

#[derive(Clone, Copy)]
pub(super) struct Particle {
    /// A ribbon is a spark.
    pub kind: Kind,
    pub born: f64,
    pub life: f32,
    pub position: Vec3,
    /// It dies away by `drag` each second.
    pub thrown: Vec3,
    pub drag: f32,
    /// It does not.
    pub drift: Vec3,
    pub acceleration: Vec3,
    /// At its birth and at its end.
    pub radius: [f32; 2],
    pub colour: Vec4,
    pub seed: f32,
}

impl Particle {
    pub fn new(kind: Kind, born: f64, position: Vec3, drift: Vec3) -> Self {
        let (thrown, acceleration, colour) = (Vec3::ZERO, Vec3::ZERO, Vec4::ONE);
        Self {
            kind,
            born,
            life: 1.0,
            position,
            thrown,
            drag: 1.0,
            drift,
            acceleration,
            radius: [1.0; 2],
            colour,
            seed: 0.0,
        }
    }

    /// x = x₀ + v·(1 − e^(−k·t))/k + u·t + ½·a·t²
    fn at(&self, age: f32) -> Vec3 {
        let coast = (1.0 - (-self.drag * age).exp()) / self.drag;
        self.position + self.thrown * coast + (self.drift + self.acceleration * (0.5 * age)) * age
    }
}

#[derive(Resource, Default)]
pub(super) struct Particles {
    live: VecDeque<Particle>,
    most: usize,
}

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        self.live.push_back(particle);
        if self.live.len() > self.most {
            self.live.pop_front();
        }
    }
}

pub(super) fn age(mut particles: ResMut<Particles>, news: Res<News>, effects: Res<Effects>) {
    particles.most = effects.particles;
    particles.live.retain(|particle| !news.reset && news.now - particle.born < particle.life.into());
}

pub(super) fn draw(particles: Res<Particles>, news: Res<News>, mut cameras: Query<(&FlakCamera, &mut Batch)>) {
    for (camera, mut batch) in &mut cameras {
        let sprites = particles.live.iter().filter(|particle| particle.born <= news.now).map(|particle| {
            let age = (news.now - particle.born) as f32;
            let (done, position) = (age / particle.life, particle.at(age));
            let left = 1.0 - done;
            let radius = particle.radius[1].lerp(particle.radius[0], left * left * left);
            match particle.kind {
                Kind::Ribbon => {
                    let back = STREAK.min(age);
                    let tail = particle.at(age - back) + camera.velocity() * back;
                    let cooled = particle.colour.truncate() * Vec3::new(1.0, 0.4 + 0.6 * left, left);
                    Sprite::ribbon([tail, position], [0.2, 1.0], radius, cooled * left.sqrt())
                }
                Kind::Smoke => {
                    let cover = particle.colour.w * (done * 14.0).min(1.0) * left;
                    Sprite::new(Kind::Smoke, position, radius, particle.colour.with_w(cover))
                        .varied(particle.seed, done)
                }
                kind => {
                    let colour = particle.colour.with_w((4.0 * left).min(1.0));
                    let mut chip = Sprite::new(kind, position, radius, colour).varied(particle.seed, 0.0);
                    chip.form[2] += age * 24.0 * (particle.seed - 0.5);
                    chip
                }
            }
        });
        batch.sprites.extend(sprites);
    }
}
