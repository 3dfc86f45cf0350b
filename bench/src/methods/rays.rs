//! What games do without flak: integrate each projectile, and cast one ray along its step.
//! The flight model is flak's, with one drag look-up a tick.

use super::Method;
use crate::scenes::{BC, DT, LIFE_TICKS, Launch, Scene};
use flak::{Air, Ammo, Drag, Environment, Pose, Shot, Vec3, World};

/// A ray from a point to that point plus a step.
pub type Segment = [[f32; 3]; 2];

pub trait Caster {
    /// While the slots fill, it gets new poses only once in this many ticks.
    const WARM_STRIDE: u32 = 1;

    fn set_poses(&mut self, poses: &[(usize, Pose)]);

    /// Finds each segment's first hit and its normal, and says whether there is one.
    fn cast(&self, segments: &[Segment], hits: &mut [bool]);
}

#[derive(Clone, Copy, Default)]
struct Bullet {
    position: Vec3,
    velocity: Vec3,
    /// Its deceleration over its speed, in the last tick.
    drag: f64,
    ticks_left: u32,
}

pub struct Rays<C> {
    caster: C,
    gravity: Vec3,
    /// At sea level, deceleration over speed, for every [`TABLE_STEP`] of speed. Empty in a vacuum.
    drag: Vec<f64>,
    bullets: Vec<Bullet>,
    prepared: u32,
}

pub const TABLE_STEP: f64 = 4.0;
const BATCH: usize = 256;

/// Reads the G7 curve off flak itself, so that there is one table.
pub fn drag_table(environment: Environment) -> Result<Vec<f64>, flak::Error> {
    let mut world = World::new(0);
    world.set_environment(environment.gravity(Vec3::ZERO))?;
    let ammo = world.add_ammo(Ammo::default().drag(Drag::G7(BC)))?;
    let speeds = (0..256).map(|row| (f64::from(row) * TABLE_STEP).max(0.001));
    speeds.clone().try_for_each(|speed| world.fire(Shot::new(ammo, Vec3::ZERO, Vec3::X).speed(speed)).map(drop))?;
    world.step(1e-6)?;
    let mut after: Vec<_> = world.projectiles().collect();
    after.sort_by_key(|projectile| projectile.id);
    Ok(speeds.zip(after).map(|(speed, after)| (1.0 - after.velocity.x / speed) / 1e-6).collect())
}

impl<C: Caster> Rays<C> {
    pub fn new(scene: &Scene, caster: C, projectiles: u32) -> Self {
        let environment = scene.environment;
        let drag =
            if environment.air == Air::Vacuum { Vec::new() } else { drag_table(environment).expect("it is valid") };
        Self {
            caster,
            gravity: environment.gravity,
            drag,
            bullets: vec![Bullet::default(); projectiles as usize],
            prepared: 0,
        }
    }
}

/// Within a few hundred metres of sea level, the speed of sound and the density are linear in height.
#[inline]
fn drag_at(table: &[f64], height: f64, speed: f64) -> f64 {
    let place = (speed * (1.0 + 1.128e-5 * height) / TABLE_STEP).min(254.0);
    let row = place as u32 as usize;
    let rows = table.get(row..row + 2).unwrap_or(&[0.0; 2]);
    (rows[0] + (rows[1] - rows[0]) * (place - row as f64)) * (1.0 - 1.073e-4 * height)
}

impl<C: Caster> Method for Rays<C> {
    fn prepare(&mut self, poses: &[(usize, Pose)], measured: bool) {
        self.prepared += 1;
        if measured || self.prepared % C::WARM_STRIDE == 1 % C::WARM_STRIDE {
            self.caster.set_poses(poses);
        }
    }

    fn tick(&mut self, _: &[(usize, Pose)], shots: &[Launch], ended: &mut Vec<u32>) -> u64 {
        for shot in shots {
            let (velocity, drag) = (shot.direction * shot.speed, drag_at(&self.drag, shot.from.y, shot.speed));
            self.bullets[shot.slot as usize] = Bullet { position: shot.from, velocity, drag, ticks_left: LIFE_TICKS };
        }
        let (mut segments, mut hits, mut count) = ([Segment::default(); BATCH], [false; BATCH], 0);
        // Slots open in order, so those in use come first.
        let used = self.bullets.partition_point(|bullet| bullet.velocity != Vec3::ZERO);
        for (first, batch) in (0..).step_by(BATCH).zip(self.bullets[..used].chunks_mut(BATCH)) {
            for (bullet, segment) in batch.iter_mut().zip(&mut segments) {
                let mut acceleration = self.gravity;
                if !self.drag.is_empty() {
                    let middle = bullet.velocity + (self.gravity - bullet.velocity * bullet.drag) * (0.5 * DT);
                    bullet.drag = drag_at(&self.drag, bullet.position.y, middle.length());
                    acceleration -= middle * bullet.drag;
                }
                let step = (bullet.velocity + acceleration * (0.5 * DT)) * DT;
                *segment = [bullet.position.into(), step.into()];
                bullet.position += step;
                bullet.velocity += acceleration * DT;
                bullet.ticks_left -= 1;
            }
            self.caster.cast(&segments[..batch.len()], &mut hits);
            for (slot, (bullet, &hit)) in (first..).zip(batch.iter().zip(&hits)) {
                if hit || bullet.ticks_left == 0 {
                    ended.push(slot);
                    count += u64::from(hit);
                }
            }
        }
        count
    }
}
