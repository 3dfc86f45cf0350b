//! Estimates the true velocity of the bodies that the host moves.
//!
//! A host whose physics runs at another rate than flak's steps moves a body too far in one step and not at all in the
//! next. The velocity of a single step is then no good for leading a shot, so each such body has a track.

use crate::base::stored::bounds::{POSITION, TIME, VELOCITY};
use crate::base::{ALLOWANCE, BodyId, Read, Reader, TotalSort, Vec3, digest_fields, flaw, limits, max, min};
use crate::collision::{Bodies, BodyState, Move};

/// A body that gets no new pose for this many of its usual intervals has stopped, and so has any after `LONGEST_GAP`.
const MISSED_POSES: f64 = 2.5;
pub(super) const LONGEST_GAP: f64 = 0.25;
/// Poses count as uneven for this many seconds after the speed between them last jumped up and down by this share.
const UNEVEN: (f64, f64) = (2.0, 0.05);
/// How fast the filter follows a manoeuvre, in rad/s. A faster one would let more of the unevenness through.
const BANDWIDTH: f64 = 3.0;
const NONE: u32 = u32::MAX;

/// A Kalman filter of a steady acceleration. Each axis has the same covariance, in units of a pose's own variance.
#[derive(Clone, Copy, Debug)]
struct Filter {
    /// The position from the last pose, the velocity and the acceleration.
    state: [Vec3; 3],
    covariance: [[f64; 3]; 3],
}
digest_fields!(Filter: state, covariance);

impl Filter {
    /// It knows nothing yet of the velocity, and takes the acceleration to be small.
    fn new() -> Self {
        Self { state: [Vec3::ZERO; 3], covariance: [[1.0, 0.0, 0.0], [0.0, 1e9, 0.0], [0.0, 0.0, 100.0]] }
    }

    /// Takes in a pose that is `step` from the last, `seconds` later.
    fn update(&mut self, step: Vec3, seconds: f64) {
        let half = 0.5 * seconds * seconds;
        let ahead = |[x, v, a]: [f64; 3]| [x + v * seconds + a * half, v + a * seconds, a];
        let rows = self.covariance.map(ahead);
        let mut spread = [0, 1, 2].map(|column| ahead(rows.map(|row| row[column])));
        let jerk = BANDWIDTH * BANDWIDTH * BANDWIDTH * seconds;
        spread[2][2] += jerk * jerk;

        let gain = spread[0].map(|entry| entry / (spread[0][0] + 1.0));
        let [x, v, a] = self.state;
        let predicted = [x + v * seconds + a * half - step, v + a * seconds, a];
        self.state = [0, 1, 2].map(|row| predicted[row] - predicted[0] * gain[row]);
        self.covariance =
            [0, 1, 2].map(|row| [0, 1, 2].map(|column| spread[row][column] - gain[row] * spread[0][column]));
    }
}

#[derive(Clone, Copy, Debug)]
struct Track {
    body: BodyId,
    /// Its last new position, and when it got there on the world's clock.
    position: Vec3,
    seen: f64,
    /// The mean seconds between its poses, or 0 until it has had two.
    interval: f64,
    /// It stands still between poses, so on average it is this many seconds behind the line through them.
    lag: f64,
    /// Its velocity between the last two poses, and the change in that.
    velocity: Vec3,
    change: Vec3,
    /// The host's [`Move::velocity`].
    given: Option<Vec3>,
    uneven_until: f64,
    filter: Filter,
}
digest_fields!(Track: body, position[POSITION], seen[TIME], interval[TIME], lag[TIME], velocity[VELOCITY], change,
    given[VELOCITY], uneven_until, filter);

impl Track {
    fn new(body: &BodyState, next: &Move, now: f64) -> Self {
        Self {
            body: body.id,
            position: next.pose.position,
            seen: now,
            interval: 0.0,
            lag: 0.0,
            velocity: body.motion.velocity.at_most(limits::SPEED),
            change: Vec3::ZERO,
            given: next.velocity,
            uneven_until: 0.0,
            filter: Filter::new(),
        }
    }

    /// Takes in the pose that ends a tick of `dt` at `now`.
    fn update(&mut self, body: &BodyState, next: &Move, now: f64, dt: f64) {
        let (step, seconds) = (next.pose.position - self.position, now - self.seen);
        if seconds < ALLOWANCE {
            (self.position, self.given) = (next.pose.position, next.velocity);
            return;
        }
        let velocity = (step / seconds).at_most(limits::SPEED);
        let jumped = self.interval > 0.0 && step.length() > 10.0 * self.velocity.length() * seconds + 1.0;
        if jumped || next.teleport || (dt >= ALLOWANCE && body.motion.start.position != self.position) {
            *self = Self::new(body, next, now);
            return;
        }
        let change = if self.interval > 0.0 { velocity - self.velocity } else { Vec3::ZERO };
        if change.dot(self.change) < -UNEVEN.1 * UNEVEN.1 * velocity.dot(velocity) {
            self.uneven_until = now + UNEVEN.0;
        }
        let weight = if self.interval > 0.0 { min(seconds / LONGEST_GAP, 1.0) } else { 1.0 };
        self.interval += (seconds - self.interval) * weight;
        self.lag += (0.5 * max(seconds - dt, 0.0) - self.lag) * weight;
        self.filter.update(step, seconds);
        (self.position, self.seen, self.given) = (next.pose.position, now, next.velocity);
        (self.velocity, self.change) = (velocity, change);
    }

    /// Whether the host is still moving it, in the tick that ends at `now`.
    fn is_live(&self, body: &BodyState, now: f64) -> bool {
        let patience = if self.interval > 0.0 { min(MISSED_POSES * self.interval, LONGEST_GAP) } else { LONGEST_GAP };
        let left_alone = body.motion.start.position == self.position && body.motion.velocity.is_zero();
        (body.next.is_some() || left_alone) && now - self.seen <= patience
    }
}

/// Where a body's origin is taken to be for the purpose of leading it, and how fast it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    /// From where the origin really is at that moment.
    pub offset: Vec3,
    pub velocity: Vec3,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tracks {
    list: Vec<Track>,
    /// For each slot of a body, its place in the list.
    places: Vec<u32>,
    /// How many of the list are not new in this tick.
    known: usize,
}
digest_fields!(Tracks: list | places, known => Tracks::check);

impl Tracks {
    fn check(&mut self, _: &Reader) -> Read {
        if self.list.iter().any(|track| track.body.index() >= limits::BODIES) {
            return Err(flaw("a track is of no body"));
        }
        self.place_from(0);
        Ok(())
    }

    fn place_from(&mut self, first: usize) {
        for (place, track) in (0..).zip(&self.list).skip(first) {
            self.places.resize(self.places.len().max(track.body.index() + 1), NONE);
            self.places[track.body.index()] = place;
        }
        self.known = self.list.len();
    }

    #[inline]
    fn place(&self, body: BodyId) -> Option<usize> {
        let place = *self.places.get(body.index())? as usize;
        self.list.get(place).is_some_and(|track| track.body == body).then_some(place)
    }

    /// Looks at a body whose motion over the tick of `dt` that ends at `now` has been worked out.
    #[inline]
    pub fn observe(&mut self, body: &BodyState, has_jumped: bool, now: f64, dt: f64) {
        let Some(next) = &body.next else { return };
        match self.place(body.id).map(|place| &mut self.list[place]) {
            Some(track) if track.position != next.pose.position => track.update(body, next, now, dt),
            None if has_jumped || !body.motion.velocity.is_zero() => self.list.push(Track::new(body, next, now)),
            _ => {}
        }
    }

    /// Ends the tracks of bodies that have stopped or gone, once all have been observed, and visits the rest.
    pub fn settle(&mut self, bodies: &Bodies, now: f64, mut visit: impl FnMut(&BodyState)) {
        let (known, all) = (self.known, self.list.len());
        self.list[known..].sort_total_by_key(|track| track.body);
        self.list.retain(|track| {
            let live = bodies.get(track.body).ok().filter(|body| track.is_live(body, now));
            live.inspect(|body| visit(body)).is_some()
        });
        self.place_from(if self.list.len() < all { 0 } else { known });
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.known = 0;
    }

    pub fn shift(&mut self, by: Vec3) {
        self.list.iter_mut().for_each(|track| track.position += by);
    }

    /// How a body moves `time` into the tick that starts at `now`.
    #[inline]
    pub fn estimate(&self, body: &BodyState, now: f64, time: f64) -> Estimate {
        let Some(track) = self.place(body.id).map(|place| &self.list[place]) else {
            return Estimate { offset: Vec3::ZERO, velocity: body.motion.velocity };
        };
        let [shift, smooth, _] = track.filter.state;
        let (shift, measured) = if now < track.uneven_until { (shift, smooth) } else { (Vec3::ZERO, track.velocity) };
        let velocity = track.given.unwrap_or(measured);
        let position = track.position + shift + velocity * (now + time - track.seen - track.lag);
        Estimate { offset: (position - body.origin_at(time)).at_most(velocity.length() * LONGEST_GAP), velocity }
    }
}
