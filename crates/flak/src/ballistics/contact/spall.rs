//! Fragments thrown behind an exit.

use super::inside::Inside;
use super::solver::{Job, Trace};
use crate::ballistics::{Round, Tag};
use crate::base::{Frame, Point, ProjectileId, Purpose, limits, min};

impl Trace<'_, '_> {
    /// It has left a part for open air at `point`, in the world.
    pub fn throw_spall(&mut self, left: &Inside, frame: Frame, point: Point) {
        let stuff = self.solver.scene.library.material(left.material);
        let (parent, ammo) = (self.round.tag, self.version.ammo);
        let Some(spall) = stuff.material.spall.filter(|_| !self.solver.scene.library.is_shard(self.round.version))
        else {
            return;
        };
        let Some(version) = stuff.spall(ammo.mask) else { return };
        let local = frame.to_local(self.now, point);
        let Some(axis) = local.velocity.unit().filter(|_| parent.contacts <= limits::SPALLING_CONTACTS) else { return };
        let (time, mut random) = (self.time(), self.random(Purpose::Spall));
        // The count goes by the share of its energy that it lost. Rounding at random keeps the mean true to that.
        let lost = min(left.energy / (0.5 * ammo.mass * left.speed_in * left.speed_in), 1.0);
        let count = (f64::from(spall.count) * lost + random.uniform()) as u32;
        // Together they carry at most the energy that was lost: count·½·m·v² ≤ E.
        let speed =
            min(local.velocity.length() * spall.speed, (2.0 * left.energy / (spall.mass * f64::from(count))).sqrt());
        for _ in (0..count).filter(|_| speed > 0.0) {
            let tag = parent.child(ProjectileId::fragment(random.bits()));
            let round = Round {
                tag: Tag { bounced: parent.bounced, ..tag },
                version,
                expires: self.solver.slice.on_clock(time) + spall.lifetime,
            };
            let way = random.in_cone(axis, spall.cone);
            // Behind a slanted plate, part of the cone points back into it.
            let way = way - left.normal * (2.0 * min(way.dot(left.normal), 0.0));
            let velocity = frame.to_world(self.now, Point { velocity: way * speed, ..local }).velocity;
            self.solver.out.jobs.push(Job::Launch { round, point: Point { velocity, ..point }, time });
        }
    }
}
