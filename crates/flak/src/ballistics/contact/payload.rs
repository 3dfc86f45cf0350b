//! The projectiles that a burst throws as its payload.

use super::solver::{Job, Trace};
use crate::ballistics::{Lock, Round, Setting, Start, Tag};
use crate::base::{Point, ProjectileId, Purpose, Random, Vec3, limits};
use crate::collision::{Path, QueryFilter, Side};
use crate::model::{Ammo, Payload};

/// What must be kept beside a projectile that a burst has thrown. Workers cannot change those tables, so it waits in
/// their output until the wave is over.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Birth {
    pub round: Round,
    /// On the world's clock.
    pub time: f64,
    pub position: Vec3,
    pub fuze: Option<Setting>,
    pub start: Option<Start>,
}

/// A bomblet that would be thrown into a surface this near, in metres, is thrown off it instead.
const CLOSE: f64 = 0.3;

impl Trace<'_, '_> {
    /// It bursts at `point`. A shell that stands still throws upward.
    #[inline(never)]
    pub fn throw_payload(&mut self, payload: &Payload, point: Point) {
        let (library, shell, time) = (self.solver.scene.library, self.round.tag, self.time());
        let Ok(version) = library.latest(payload.ammo) else { return };
        let (ammo, clock) = (library.version(version).ammo, self.solver.slice.on_clock(time));
        let up = || (-self.solver.medium.environment.gravity).unit().unwrap_or(Vec3::Y);
        let axis = point.velocity.unit().filter(|_| !self.rests).unwrap_or_else(up);
        let mut random = Random::new(self.solver.seed, shell.id, 0, Purpose::Payload);

        let scatters = payload.cone > 0.0 && ammo.fuze.is_some_and(|fuze| fuze.contact_delay().is_some());
        for _ in 0..(payload.count as usize).min(limits::PROJECTILES.saturating_sub(self.solver.out.jobs.len())) {
            let tag = shell.child(ProjectileId::fragment(random.bits()));
            let target = shell.target.filter(|_| ammo.homing.is_some()).map(|lock| Lock::on(lock.body()));
            let tag = Tag { bounced: shell.bounced, trailed: ammo.trail > 0.0, target, ..tag };
            let mut round = Round { tag, version, expires: clock + ammo.lifetime };
            let fuze = ammo.fuze.map(|fuze| Setting::of(&fuze, clock, &mut round.expires));

            let heading = random.in_cone(axis, payload.cone);
            let mut velocity = heading * payload.speed.unwrap_or(ammo.speed) + point.velocity * payload.inherit;
            if scatters {
                velocity = self.clear_of_surface(Point { velocity, ..point }, ammo);
            }
            let out = &mut *self.solver.out;
            let (position, start) = (point.position, Start::new(ammo, &round, point.position, heading, clock));
            out.shells.births.push(Birth { round, time: clock, position, fuze, start });
            out.jobs.push(Job::Launch { round, point: Point::new(position, velocity.at_most(limits::SPEED)), time });
        }
    }

    /// The velocity of a bomblet at `point`, mirrored if it would burst at once on the surface that its shell is at.
    fn clear_of_surface(&self, point: Point, ammo: &Ammo) -> Vec3 {
        let ray =
            Path::free(Point { velocity: point.velocity.unit().unwrap_or_default(), ..point }, Vec3::ZERO, 0.0, CLOSE);
        let probe = QueryFilter { immune: self.round.tag.immune(), ..QueryFilter::ray(ammo.mask, Some(self.time())) };
        let hit = self.solver.scene.first_hit(&ray, &probe, |_| false).filter(|hit| hit.toi.side != Side::Inside);
        hit.map_or(point.velocity, |hit| point.velocity - hit.normal * (2.0 * point.velocity.dot(hit.normal)))
    }
}
