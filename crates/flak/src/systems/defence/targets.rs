//! Who is an enemy, and which are the nearest.

use super::DefenceContext;
use crate::base::{BodyId, Result, Vec3, error};
use crate::collision::{Bodies, BodyState, Scope};
use crate::model::{Orders, SCENERY};

/// A body's distance by [`BodyState::box_distance`], and its slot. No two bodies have the same, so it orders them.
pub(crate) type Nearness = (f64, u32);

/// The `N` nearest of the bodies that it has been offered, nearest first.
pub(super) struct NearestEnemies<const N: usize> {
    list: [Nearness; N],
    len: usize,
}

impl<const N: usize> NearestEnemies<N> {
    pub fn found(&self) -> &[Nearness] {
        &self.list[..self.len]
    }

    /// The farthest, if there may be more beyond it.
    pub fn cut_off(&self) -> Option<Nearness> {
        (self.len == N).then(|| self.list[N - 1])
    }

    fn offer(&mut self, body: Nearness) {
        let place = self.found().partition_point(|other| *other < body);
        if place < N {
            self.len = N.min(self.len + 1);
            self.list.copy_within(place..self.len - 1, place + 1);
            self.list[place] = body;
        }
    }
}

impl<'a> DefenceContext<'a> {
    /// Whether `own` would choose to shoot at `other`. A projectile is a threat only while it closes.
    #[inline]
    pub(super) fn is_threat(&self, own: &BodyState, orders: &Orders, other: &BodyState) -> bool {
        self.hostility.attacks(own.team, other.team)
            && other.layers & orders.mask != 0
            && !other.out_of_action
            && other.id != own.id
            && other.is_craft()
            && (other.hitbox.is_none()
                || (other.velocity - own.velocity).dot(own.origin_at(0.0) - other.origin_at(0.0)) > 0.0)
    }

    /// Whether `other` is in action and on a team that `own` does not attack. Scenery is no friend.
    pub(super) fn is_friend(&self, own: &BodyState, other: &BodyState) -> bool {
        other.team != SCENERY
            && !other.out_of_action
            && !self.hostility.attacks(own.team, other.team)
            && other.is_craft()
            && other.hitbox.is_none()
    }

    /// A body, while it is in action.
    pub fn in_action(&self, body: Option<BodyId>) -> Option<&'a BodyState> {
        self.bodies.get(body?).ok().filter(|body| !body.out_of_action)
    }

    /// The threats to `own` that are nearest to a point at the start of the tick, no farther than `within` and
    /// farther than `after`.
    pub(super) fn nearest_threats<const N: usize>(
        &self,
        own: &BodyState,
        orders: &Orders,
        point: Vec3,
        after: Option<Nearness>,
        within: f64,
    ) -> NearestEnemies<N> {
        self.nearest_wanted(own, point, after, within, |other| self.is_threat(own, orders, other))
    }

    fn nearest_wanted<const N: usize>(
        &self,
        own: &BodyState,
        point: Vec3,
        after: Option<Nearness>,
        within: f64,
        wanted: impl Fn(&BodyState) -> bool,
    ) -> NearestEnemies<N> {
        let mut nearest = NearestEnemies { list: [(0.0, 0); N], len: 0 };
        let scope = Scope { beyond: after.map_or(0.0, |(distance, _)| distance), cone: None };
        let mut measure = |slot: u32| {
            if let Some(other) = self.bodies.at(slot).filter(|other| wanted(other)) {
                let nearness = (other.box_distance(point), slot);
                if nearness.0 <= within && Some(nearness) > after {
                    nearest.offer(nearness);
                }
            }
            nearest.cut_off().map_or(within, |(distance, _)| distance)
        };
        // Each body is measured a few visits after it has been prefetched.
        let (mut waiting, mut visits) = ([u32::MAX; 3], 0);
        self.broad_phase.teams.nearest(
            point,
            scope,
            within,
            |team| self.hostility.attacks(own.team, team),
            &mut |slot| {
                self.bodies.prefetch_whole(slot);
                visits += 1;
                measure(std::mem::replace(&mut waiting[visits % 3], slot))
            },
        );
        waiting.into_iter().for_each(|slot| _ = measure(slot));
        nearest
    }

    /// The ordered target, or else the threat whose surface is nearest. Nothing chases a projectile unbidden.
    pub fn nearest_threat(&self, own: &BodyState, orders: &Orders) -> Option<&'a BodyState> {
        self.in_action(orders.target).or_else(|| {
            let from = own.origin_at(0.0);
            let nearest = self.nearest_wanted::<4>(own, from, None, f64::INFINITY, |other| {
                other.hitbox.is_none() && self.is_threat(own, orders, other)
            });
            let threats = nearest.found().iter().filter_map(|&(_, slot)| self.bodies.at(slot));
            let distances = threats.map(|threat| (threat.surface_distance(from, 0.0), threat));
            distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, threat)| threat)
        })
    }
}

impl Orders {
    /// The same orders with a unit aim, if they make sense for `own`.
    pub(crate) fn validated(self, bodies: &Bodies, own: BodyId) -> Result<Self> {
        self.target.map(|target| bodies.get(target)).transpose()?;
        if self.target == Some(own) {
            return Err(error::invalid("target", "must be another body than its own"));
        }
        Ok(Self { aim: self.aim.map(|aim| error::direction("aim", aim)).transpose()?, ..self })
    }
}
