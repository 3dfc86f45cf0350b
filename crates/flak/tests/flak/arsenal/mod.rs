//! Kinds of harm, bent flight, payloads, fields, and shots that can be shot down. Each holds at every tick rate.

mod combinations;
mod defence;
mod fields;
mod harm;
mod homing;
mod mortars;
mod payloads;

use std::f64::consts::{PI, TAU};

use flak::*;

use crate::rig::*;

impl Rig {
    /// An enemy ball with this much health.
    fn enemy(&mut self, radius: f64, at: impl Into<Pose>, health: f64) -> BodyId {
        self.add(Shape::sphere(radius).unwrap(), Material::absorb(), |body| body.pose(at).team(2).health(health))
    }

    /// A body of team 1 with no parts, to fire from.
    fn gunner(&mut self) -> BodyId {
        self.world.add_body(Body::default().team(1)).unwrap()
    }

    fn field(&mut self, at: impl Into<Pose>, field: ForceField) -> BodyId {
        self.world.add_body(Body::default().pose(at).field(field)).unwrap()
    }

    fn projectile(&self, id: ProjectileId) -> Projectile {
        self.world.projectiles().find(|it| it.id == id).unwrap()
    }

    fn health(&self, body: BodyId) -> f64 {
        self.world.body(body).unwrap().health.unwrap()
    }
}

#[track_caller]
fn killer(event: &Event) -> Option<BodyId> {
    match event.kind {
        EventKind::OutOfAction { killer, .. } | EventKind::ShotDown { killer, .. } => killer,
        other => panic!("no killer in {other:?}"),
    }
}

/// The position and velocity after `seconds`, by Runge and Kutta's method in steps of 20 µs.
fn reference(mut at: [Vec3; 2], seconds: f64, acceleration: impl Fn(f64, Vec3, Vec3) -> Vec3) -> [Vec3; 2] {
    let h = 2e-5;
    for step in 0..(seconds / h).round() as u32 {
        let (time, [x, u]) = (f64::from(step) * h, at);
        let a = acceleration(time, x, u);
        let b = acceleration(time + 0.5 * h, x + u * (0.5 * h), u + a * (0.5 * h));
        let c = acceleration(time + 0.5 * h, x + (u + a * (0.5 * h)) * (0.5 * h), u + b * (0.5 * h));
        let d = acceleration(time + h, x + (u + b * (0.5 * h)) * h, u + c * h);
        at = [x + (u + (a + b + c) * (h / 6.0)) * h, u + (a + (b + c) * 2.0 + d) * (h / 6.0)];
    }
    at
}
