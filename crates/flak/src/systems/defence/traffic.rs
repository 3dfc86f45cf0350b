//! The broad phase for predicted paths: which bodies may cross a path that is still to be flown, and where.
//!
//! The world's broad phase covers only this tick. So a later path is widened by as far as anything can move by then.
//! Fast bodies have a BVH of their own, so that one missile does not widen that corridor through a whole army.

use super::DefenceContext;
use super::intercept::TrialLeg;
use super::tracks::{Estimate, LONGEST_GAP};
use crate::base::{Point, Rotation, Vec3, max, min};
use crate::collision::{Bodies, BodyState, Bvh, BvhBuilder, Firer, Hit, Path, QueryFilter, Scene, Segment};

/// A body with no point faster than this, in m/s, is slow.
const SLOW: f64 = 12.0;
/// The BVH of fast bodies is refitted for so many ticks, and then built again.
const REFITS: u32 = 30;

/// The bodies that move, and which of them are fast. It is worked out again in each tick.
#[derive(Default)]
pub(crate) struct Traffic {
    /// For each slot, whether its body's pilot flies by a target and not by an `aim`. It holds all through a step.
    pub attackers: Vec<bool>,
    /// The slots of the bodies that move, in no order.
    pub moving: Vec<u32>,
    /// The slots of the fast ones, and the same when their BVH was built.
    fast: Vec<u32>,
    in_tree: Vec<u32>,
    tree: Bvh,
    refits: u32,
    builder: BvhBuilder,
    /// The greatest speed among the slow and among the fast.
    speeds: [f64; 2],
    /// The longest side of any fast body.
    largest: f64,
}

impl Traffic {
    /// Sorts the moving bodies for a tick of `dt`. Their BVH is only built if there are `paths` to test.
    pub fn update(&mut self, bodies: &Bodies, speed_of: impl Fn(&BodyState) -> f64, dt: f64, paths: bool) {
        self.fast.clear();
        (self.speeds, self.largest) = ([0.0; 2], 0.0);
        for body in self.moving.drain(..).filter_map(|slot| bodies.at(slot)) {
            let speed = speed_of(body);
            let fastest = &mut self.speeds[usize::from(speed > SLOW)];
            *fastest = max(*fastest, speed);
            if speed > SLOW && paths && body.is_craft() {
                self.fast.push(body.id.slot);
                self.largest = max(self.largest, body.length());
            }
        }
        let bounds = |slot| bodies.at(slot).map(|body| body.swept(dt)).unwrap_or_default();
        self.refits += 1;
        if self.refits < REFITS && self.fast == self.in_tree {
            self.tree.refit(bounds);
        } else {
            self.builder.build(&mut self.tree, self.fast.iter().map(|&slot| (slot, bounds(slot))));
            self.in_tree.clone_from(&self.fast);
            self.refits = 0;
        }
    }

    /// No body is faster in this tick.
    pub fn fastest(&self) -> f64 {
        max(self.speeds[0], self.speeds[1])
    }
}

/// When a path starts, and what it can meet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Departure {
    /// In the tick.
    pub time: f64,
    /// It arrives at once, so nothing moves meanwhile.
    pub is_instant: bool,
    pub mask: u32,
}

impl Departure {
    /// A leg as a body sees it that holds its velocity and its spin, while its parts stay as they are.
    pub fn seen_by(&self, body: &BodyState, Estimate { offset, velocity }: Estimate, leg: &TrialLeg) -> TrialLeg {
        if self.is_instant {
            return *leg;
        }
        let start = Point::new(leg.start.position - offset - velocity * leg.time, leg.start.velocity - velocity);
        let seen = TrialLeg { start, ..*leg };
        if !body.motion.turns() {
            return seen;
        }
        let origin = body.origin_at(self.time);
        let back = Rotation::from_scaled_axis(body.motion.spin * -(leg.time + seen.nearest(origin)));
        let start = Point::new(origin + back * (start.position - origin), back * start.velocity);
        TrialLeg { start, acceleration: back * leg.acceleration, ..*leg }
    }
}

/// Where a leg meets a part.
#[derive(Clone, Copy)]
pub(crate) struct Crossing<'a> {
    /// With the body as it stands at the departure.
    pub hit: Hit<'a>,
    /// Seconds from the departure.
    pub time: f64,
}

impl Crossing<'_> {
    /// Keeps the earlier of two. Ties go to the lower handle, whichever was found first.
    pub fn keep_first(self, first: &mut Option<Self>) {
        let order = |it: &Self| (it.time, it.hit.body.id.slot, it.hit.index);
        if first.as_ref().is_none_or(|first| order(&self) < order(first)) {
            *first = Some(self);
        }
    }
}

impl<'a> DefenceContext<'a> {
    /// Visits at least the bodies longer than `length` that will come within `radius` of a leg. One may come twice.
    pub(super) fn each_near(
        &self,
        departure: &Departure,
        leg: &TrialLeg,
        radius: f64,
        length: f64,
        mut visit: impl FnMut(&'a BodyState),
    ) {
        let seconds = if departure.is_instant { 0.0 } else { leg.time + leg.seconds + LONGEST_GAP };
        let (from, along) = (leg.start.position, leg.at(leg.seconds).position - leg.start.position);
        let pad = radius + Scene::MARGIN + 0.125 * leg.acceleration.largest() * leg.seconds * leg.seconds;
        let corridor = |speed: f64| Segment { from, along, end: 1.0, pad: pad + speed * seconds };
        let mut offer = |slot| {
            let body = self.bodies.at(slot).filter(|body| body.layers & departure.mask != 0);
            body.filter(|body| length == 0.0 || body.length() > length).map(&mut visit);
            1.0
        };
        let Traffic { speeds: [slow, fast], tree, largest, .. } = self.traffic;
        self.broad_phase.near_apart(self.level, &corridor(0.0), &corridor(*slow), &mut offer);
        if seconds > 0.0 && *largest > length {
            tree.walk(self.level, &corridor(*fast), &mut offer);
        }
    }

    /// The first `wanted` impact of a ball with a body, along a leg as that body sees it.
    pub(super) fn cross(
        &self,
        body: &'a BodyState,
        departure: &Departure,
        seen: &TrialLeg,
        radius: f64,
        wanted: impl Fn(&Hit) -> bool,
    ) -> Option<Crossing<'a>> {
        let path = Path::free(seen.start, seen.acceleration, 0.0, seen.seconds);
        let probe = QueryFilter {
            radius,
            firer: Some(Firer::ANYONE),
            ..QueryFilter::ray(departure.mask, Some(departure.time))
        };
        let (mut first, mut latest) = (None, seen.seconds);
        self.scene().each_hit_on(body, &path, &probe, |hit| {
            if wanted(&hit) {
                latest = min(latest, hit.toi.time);
                Crossing { hit, time: seen.time + hit.toi.time }.keep_first(&mut first);
            }
            latest
        });
        first
    }

    /// The first solid part on a straight line through the world as it stands, of a body that `blocks`.
    /// Foliage and other thin parts hide nothing.
    pub(super) fn first_cover(
        &self,
        time: f64,
        [from, to]: [Vec3; 2],
        blocks: impl Fn(&BodyState) -> bool,
    ) -> Option<Hit<'a>> {
        let path = Path::free(Point::new(from, (to - from).unit()?), Vec3::ZERO, 0.0, (to - from).length());
        let probe = QueryFilter::ray(u32::MAX, Some(time));
        self.scene().first_hit(&path, &probe, |part| {
            !self.bodies.part(part).is_ok_and(|(body, part)| blocks(body) && !self.is_thin(part))
        })
    }
}
