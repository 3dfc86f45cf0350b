//! A homing projectile's target, and the point of it that it flies at.

use crate::ballistics::BodySpot;
use crate::base::{BodyId, PartId, Point, Vec3, digest_handles};
use crate::collision::{BodiesAt, BodyState, Channel, Path, QueryFilter, Scene};
use crate::model::{Response, SCENERY};

/// Cover this near to a target that a shot was given, in metres, can make it aim high.
const COVER: f64 = 30.0;
/// The high point is this share of the way from the top of a body to its middle.
const INSET: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock(BodySpot);

digest_handles!(Lock);

impl Lock {
    const MIDDLE: u32 = 0;
    const HIGH: u32 = 1;
    const UNDECIDED: u32 = 2;

    /// On a body whose point has yet to be chosen.
    pub fn on(body: BodyId) -> Self {
        Self(BodySpot::new(body, Self::UNDECIDED))
    }

    #[inline]
    pub fn body(self) -> BodyId {
        self.0.body()
    }

    #[inline]
    pub fn is_undecided(self) -> bool {
        self.0.number() >= Self::UNDECIDED
    }

    #[inline]
    fn is_high(self) -> bool {
        self.0.number() == Self::HIGH
    }

    /// A small number that no lock on another body, or on another point, has.
    #[inline]
    pub fn index(self) -> usize {
        2 * self.body().index() + usize::from(self.is_high())
    }

    /// The point to fly at and its velocity, at a `time` in the tick, while the body can be chased.
    pub fn beacon(self, bodies: BodiesAt, time: f64) -> Option<Point> {
        let body = bodies.get(self.body()).ok().filter(|body| body.can_be_chased())?;
        let middle = body.middle(time);
        let above = middle.position + Vec3::Y * (2.0 * body.length());
        let Some((part, top)) = self.is_high().then(|| body.nearest_surface(above, time)).flatten() else {
            return Some(middle);
        };
        let part = &body.parts.list[part as usize];
        let inset = top + (part.definition.shape.bounds().centre() - top) * INSET;
        Some(Point { position: body.frame(part, None).pose(time) * inset, ..middle })
    }
}

impl BodyState {
    /// Whether it is in action and there. One whose parts are all switched off, as in a pool, is not.
    pub(super) fn can_be_chased(&self) -> bool {
        let parts = &self.parts.list;
        !self.out_of_action
            && (self.hitbox.is_some() || parts.is_empty() || parts.iter().any(|part| part.definition.enabled))
    }
}

impl Scene<'_> {
    /// Whether no scenery or smoke hides a point of `body` from another point. Foliage and other thin parts hide nothing.
    fn is_in_view(&self, body: BodyId, [from, to]: [Vec3; 2], time: f64) -> bool {
        let path = Path::free(Point::new(from, to - from), Vec3::ZERO, 0.0, 1.0);
        let probe =
            QueryFilter { channel: Channel::Sight, immune: Some(body), ..QueryFilter::ray(u32::MAX, Some(time)) };
        let hides_nothing = |part: PartId| {
            self.bodies.part(part).is_ok_and(|(other, part)| {
                let material = &self.library.material(part.definition.material).material;
                part.blocks && (other.team != SCENERY || matches!(material.response, Response::Thin { .. }))
            })
        };
        self.first_hit(&path, &probe, hides_nothing).is_none()
    }

    /// A lock on the middle of a body, or else on its top, if no scenery `within` so many metres hides that `from` here.
    pub(super) fn lock_in_view(&self, body: BodyId, from: Vec3, within: f64, time: f64) -> Option<Lock> {
        [Lock::MIDDLE, Lock::HIGH].map(|point| Lock(BodySpot::new(body, point))).into_iter().find(|lock| {
            let beacon = lock.beacon(self.bodies, time).map(|beacon| beacon.position);
            beacon.is_some_and(|to| self.is_in_view(body, [to + (from - to).at_most(within), to], time))
        })
    }

    /// The same lock, with its point chosen.
    pub fn decide(&self, lock: Lock, from: Vec3, time: f64) -> Lock {
        let hidden = Lock(BodySpot::new(lock.body(), Lock::MIDDLE));
        if lock.is_undecided() { self.lock_in_view(lock.body(), from, COVER, time).unwrap_or(hidden) } else { lock }
    }
}
