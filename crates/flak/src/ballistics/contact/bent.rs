//! The solver's flight of a projectile that has a gravity scale, a motor or homing, or that may be in a field.

use super::fuze::Detonation;
use super::solver::{Next, Solver, Trace};
use crate::ballistics::{BentFlight, Forces, Lock, Start, is_time_to_look};
use crate::base::{HUGE, Point, Vec3, max, min};
use crate::collision::{Hit, Path};

impl Trace<'_, '_> {
    /// How it began, if its ammunition has a motor or a falloff.
    pub fn start(&self) -> Option<Start> {
        let id = self.round.tag.id;
        self.solver.forces.courses.starts.get(&id).copied().or_else(|| self.solver.out.shells.birth(id)?.start)
    }

    /// The point that the host steers it to.
    fn steered_to(&self) -> Option<Vec3> {
        self.solver.forces.courses.points.get(&self.round.tag.id).copied().filter(|_| self.round.tag.target.is_none())
    }

    /// If it homes, it looks for a target from here.
    #[inline]
    pub fn look(&mut self, point: Point) {
        if self.version.ammo.homing.is_some() && self.steered_to().is_none() {
            self.round.tag.target = self.solver.scene.seek(self.version.ammo, &self.round.tag, point, self.now);
        }
    }

    /// What it homes on, as that is now.
    fn beacon(&self) -> Option<Point> {
        self.version.ammo.homing?;
        let on_target = || self.round.tag.target?.beacon(self.solver.scene.bodies, self.now);
        self.steered_to().map(|point| Point::new(point, Vec3::ZERO)).or_else(on_target)
    }

    #[inline(never)]
    pub fn fly_bent(&mut self, point: Point) -> Next {
        let Solver { forces, slice, scene, .. } = *self.solver;
        let looks = self.now == slice.start && is_time_to_look(slice.on_clock(slice.start), slice.on_clock(slice.end));
        if looks || self.round.tag.target.is_some_and(Lock::is_undecided) {
            self.look(point);
        }
        let start = self.version.ammo.motor.and_then(|_| self.start());
        let mut flight = BentFlight {
            version: self.version,
            point,
            time: self.now,
            age: start.map_or(HUGE, |start| start.age(&self.round, slice.clock.0 + self.now)),
            life: if self.expires { self.until - self.now } else { HUGE },
            heading: start.map_or(Vec3::ZERO, |start| start.heading),
            beacon: self.beacon(),
            steps: 0,
        };
        let past = scene.bodies.past_tick().map(|_| scene.bodies);

        while self.now < slice.end && flight.life > 0.0 {
            let left = slice.end - self.now;
            let stride = forces.stride(&flight, left, past, &mut self.solver.out.fields);
            let end = if stride.seconds < left { self.now + stride.seconds } else { slice.end };
            if let Some(next) = self.fly_along(&stride.path(flight.point, self.now, end), stride.pace) {
                return next;
            }
            let is_last = stride.seconds >= flight.life / stride.pace;
            flight.advance(&stride);
            (self.now, self.rate) = (end, Some(stride.rate));
            if is_last {
                return self.run_out(flight.point);
            }
            self.hold_up(stride.seconds * (1.0 - stride.pace));
        }
        if self.expires { self.run_out(flight.point) } else { Next::Airborne(flight.point) }
    }

    /// It lies at a point for the rest of the substep, where its timer may run slow.
    pub fn hold_up_at_rest(&mut self, position: Vec3) {
        let Solver { forces: Forces { fields, .. }, slice, .. } = *self.solver;
        let near = &mut self.solver.out.fields;
        fields.near(position, 0.0, slice.end, near);
        let paces = near.iter().map(|&place| fields.all()[place as usize].pace(position.to_array(), self.now));
        let (pace, life) = (paces.fold(1.0, min), self.round.expires - slice.on_clock(self.now));
        self.hold_up(min(slice.end - self.now, life / pace) * (1.0 - pace));
    }

    /// Slowed time has held it up by so many seconds, so it expires that much later.
    fn hold_up(&mut self, seconds: f64) {
        if seconds > 0.0 {
            self.round.expires += seconds;
            let expiry = self.solver.slice.expiry(self.round.expires);
            (self.until, self.expires) = (max(expiry.unwrap_or(self.solver.slice.end), self.now), expiry.is_some());
        }
    }

    /// A hit or a burst in slowed time is at the velocity that the projectile has in its own, unless something has
    /// run into it from behind.
    #[cold]
    pub fn leave_slowed_time(&mut self, path: &Path, pace: f64, hit: &mut Option<Hit>, burst: &mut Option<Detonation>) {
        if let Some(Detonation { point, .. }) = burst {
            point.velocity = point.velocity / pace;
        } else if let Some(hit) = hit {
            self.hold_up((hit.toi.time - path.start) * (1.0 - pace));
            let arrival = Point { velocity: hit.arrival.velocity / pace, ..hit.arrival };
            let velocity = hit.frame.to_local(hit.toi.time, arrival).velocity;
            if velocity.dot(hit.toi.normal) < 0.0 {
                (hit.arrival, hit.toi.point.velocity) = (arrival, velocity);
            }
        }
    }
}
