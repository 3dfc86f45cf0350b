//! Casting a path against the whole world.

use fearless_simd::Level;

use super::ccd::TimeOfImpact;
use super::path::Path;
use super::precast::Precast;
use super::search::{NarrowPhase, Wanted};
use crate::base::{AmmoId, BodyId, Frame, PartId, Point, ProjectileId, Vec3};
use crate::collision::{
    Blocks, Bodies, BodiesAt, BodyState, BroadPhase, CandidateMask, Entry, Exit, Face, HitboxOf, Line, OneWay,
    PartState, Segment, Side, TOUCH,
};
use crate::model::{Ammo, Hostility, Library, SCENERY, Target};

/// The read-only view of the world that projectiles fly through.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub bodies: BodiesAt<'a>,
    pub library: &'a Library,
    pub teams: &'a Hostility,
    pub broad_phase: &'a BroadPhase,
    pub level: Level,
}

/// What a path can hit.
#[derive(Clone, Copy)]
pub(crate) struct QueryFilter<'a> {
    pub radius: f64,
    pub mask: u32,
    pub immune: Option<BodyId>,
    /// Everything stands as it is at this time in the tick.
    pub frozen: Option<f64>,
    /// A face this far past the end of the path touches that end.
    pub touch: f64,
    pub shields: Shields,
    pub channel: Channel,
    /// It passes through the friends of this team.
    pub spares: Option<(u32, &'a Hostility)>,
    /// Whose it is. With nobody's, it meets no body that stands for a projectile.
    pub firer: Option<Firer>,
    /// A cast that may be the one that it needs.
    pub precast: Option<&'a Precast>,
}

/// Where a shot comes from, which decides the other shots that it can hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Firer {
    pub team: u32,
    pub source: Option<BodyId>,
    pub ammo: Option<AmmoId>,
    pub shot: Option<ProjectileId>,
    pub parent: Option<ProjectileId>,
}

impl Firer {
    /// It can hit any.
    pub const ANYONE: Self = Self { team: SCENERY, source: None, ammo: None, shot: None, parent: None };
}

/// Which of a part's [`Blocks`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Shots,
    Sight,
    Blast,
}

/// Which shields a path meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shields {
    /// Those that are up as the tick begins.
    Up,
    /// Those that are down too, since they may be back by then.
    All,
    /// The same, but not one that the path starts in, since it has come through that already.
    Ahead,
}

impl QueryFilter<'_> {
    #[inline]
    pub fn new(ammo: &Ammo, immune: Option<BodyId>, frozen: Option<f64>) -> Self {
        Self { radius: ammo.radius, immune, ..Self::ray(ammo.mask, frozen) }
    }

    /// For a line with no width, that nothing is immune to.
    #[inline]
    pub fn ray(mask: u32, frozen: Option<f64>) -> Self {
        Self {
            radius: 0.0,
            mask,
            immune: None,
            frozen,
            touch: TOUCH,
            shields: Shields::Up,
            channel: Channel::Shots,
            spares: None,
            firer: None,
            precast: None,
        }
    }

    #[inline]
    pub fn meets(&self, part: &PartState) -> bool {
        let stops = |blocks: Blocks| match self.channel {
            Channel::Shots => blocks.shots,
            Channel::Sight => blocks.sight,
            Channel::Blast => blocks.blast,
        };
        let may_be_back = || {
            part.definition.is_shield() && part.definition.enabled && !part.has_fallen && stops(part.definition.blocks)
        };
        stops(part.stops) || (self.shields != Shields::Up && may_be_back())
    }

    #[inline]
    fn may_hit(&self, body: &BodyState) -> bool {
        body.layers & self.mask != 0
            && Some(body.id) != self.immune
            && !self.spares.is_some_and(|(team, teams)| teams.are_friends(team, body.team))
    }
}

/// A path's impact on a part.
#[derive(Clone, Copy)]
pub(crate) struct Hit<'a> {
    pub body: &'a BodyState,
    pub index: u32,
    pub frame: Frame<'a>,
    pub toi: TimeOfImpact,
    /// The same in the world.
    pub arrival: Point,
    pub normal: Vec3,
}

impl<'a> Hit<'a> {
    #[inline]
    pub fn part(&self) -> &'a PartState {
        &self.body.parts.list[self.index as usize]
    }

    #[inline(always)]
    pub fn target(&self) -> Target {
        self.body.target(self.index)
    }

    /// The projectile's point and the surface's normal, in the world.
    #[inline]
    pub fn in_world(&self) -> (Point, Vec3) {
        (self.arrival, self.normal)
    }
}

impl<'a> Scene<'a> {
    /// Culling leaves this much room round a path, in metres, for its chords' sag and for rounding.
    pub const MARGIN: f64 = 0.002;
    /// How many paths to test against static proxies in one batch.
    pub const STATIC_BATCH: usize = 64;

    /// With the bodies as they are now.
    pub fn new(
        bodies: &'a Bodies,
        library: &'a Library,
        teams: &'a Hostility,
        broad_phase: &'a BroadPhase,
        level: Level,
    ) -> Self {
        Self { bodies: BodiesAt::now(bodies), library, teams, broad_phase, level }
    }

    /// Whether a body stands for a projectile that this firer's shots pass by: their own side's, their own salvo's, or
    /// themselves. A shot changes sides as it is reflected, but its body does so only in the next step.
    #[inline]
    pub fn passes_hitbox(&self, firer: Option<&Firer>, body: &BodyState) -> bool {
        let is_own = |of: HitboxOf, firer: &Firer| {
            self.teams.are_friends(firer.team, body.team)
                || [firer.shot, firer.parent].contains(&Some(of.shot))
                || if of.source.is_some() {
                    firer.source == of.source
                } else {
                    firer.source.is_none() && firer.ammo == Some(of.ammo)
                }
        };
        self.bodies.now.has_hitboxes && body.hitbox.is_some_and(|of| firer.is_none_or(|firer| is_own(of, firer)))
    }

    #[inline]
    pub fn is_in_slot(&self, body: Option<BodyId>, slot: u32) -> bool {
        body.is_some_and(|body| body.slot == slot && self.bodies.now.get(body).is_ok())
    }

    #[inline]
    pub fn may_hit(&self, probe: &QueryFilter, body: &BodyState) -> bool {
        probe.may_hit(body) && !self.passes_hitbox(probe.firer.as_ref(), body)
    }

    /// Visits once each the slots of the bodies that a segment may touch. Each visit returns the share of it past which
    /// no more are wanted.
    #[inline]
    pub fn near(&self, segment: &Segment, mut visit: impl FnMut(u32) -> f64) {
        match self.bodies.past_tick() {
            None => self.broad_phase.near(self.level, segment, visit),
            Some(tick) => self.broad_phase.near_in_past(self.level, tick, segment, &mut |slot| {
                if self.bodies.is_clear(slot, segment) { segment.end } else { visit(slot) }
            }),
        }
    }

    /// The first part that the path meets, other than those to `skip`.
    #[inline]
    pub fn first_hit(&self, path: &Path, probe: &QueryFilter, skip: impl Fn(PartId) -> bool) -> Option<Hit<'a>> {
        let mut first = None;
        NarrowPhase::new(self, path, probe, &skip, Wanted::First(&mut first)).run(None);
        first
    }

    /// The same for a path whose candidates the kernel has already culled.
    #[inline(never)]
    pub(crate) fn first_hit_among(
        &self,
        path: &Path,
        probe: &QueryFilter,
        known: (usize, CandidateMask),
        first: &mut Option<Hit<'a>>,
    ) {
        NarrowPhase::new(self, path, probe, &|_| false, Wanted::First(first)).run(Some(known));
    }

    /// Visits the path's first impact with each part, in no order. Each visit returns the latest time still wanted.
    #[inline]
    pub fn each_hit(
        &self,
        path: &Path,
        probe: &QueryFilter,
        skip: impl Fn(PartId) -> bool,
        mut visit: impl FnMut(Hit<'a>) -> f64,
    ) {
        NarrowPhase::new(self, path, probe, &skip, Wanted::Each(&mut visit)).run(None);
    }

    /// The same with one body alone, wherever that is.
    #[inline]
    pub fn each_hit_on(
        &self,
        body: &BodyState,
        path: &Path,
        probe: &QueryFilter,
        mut visit: impl FnMut(Hit<'a>) -> f64,
    ) {
        NarrowPhase::new(self, path, probe, &|_| false, Wanted::Each(&mut visit)).try_body(body.id.slot);
    }

    #[inline]
    pub fn line(&self, part: &PartState, radius: f64, touching: bool) -> Line {
        let from_outside = matches!(part.definition.one_way, Some(OneWay::Outward));
        Line { from: Vec3::ZERO, direction: Vec3::X, length: 0.0, radius, from_outside, touching, level: self.level }
    }

    /// Where a straight line from a hit, along a unit vector in the part's frame, leaves the part.
    pub fn exit(&self, hit: &Hit, direction: Vec3, radius: f64, faces: &mut Vec<Face>) -> Exit {
        let TimeOfImpact { point, normal, side, .. } = hit.toi;
        let line = Line { from: point.position, direction, ..self.line(hit.part(), radius, false) };
        hit.part().exit(&line, hit.part().definition.shape.exit(&line, &Entry::new(0.0, normal, side), faces))
    }

    /// Where a straight line from a point in a part leaves it.
    pub fn exit_from(part: &PartState, line: &Line, faces: &mut Vec<Face>) -> Exit {
        part.exit(line, part.definition.shape.exit(line, &Entry::new(0.0, -line.direction, Side::Inside), faces))
    }

    /// Where a straight line from a point in a part leaves it, if the part is convex.
    pub fn convex_exit(&self, part: PartId, from: Vec3, direction: Vec3, radius: f64) -> Option<Exit> {
        let (_, part) = self.bodies.part(part).ok()?;
        let line = Line { from, direction, ..self.line(part, radius, false) };
        part.definition.shape.convex_exit(&line).map(|exit| part.exit(&line, exit))
    }

    /// Whether a line through a hit would miss the part if it were moved a hair in the world, always the same way.
    /// Of the blocks that share a seam, that holds for all but one.
    pub fn only_brushes(&self, hit: &Hit, direction: Vec3, radius: f64) -> bool {
        const HAIR: Vec3 = Vec3::new(2.236 * TOUCH, 3.317 * TOUCH, 2.828 * TOUCH);
        let hair = hit.frame.pose(hit.toi.time).rotation.inverse() * HAIR;
        let from = hit.toi.point.position + hair - direction * 0.001;
        let line = Line { from, direction, length: 0.002, ..self.line(hit.part(), radius, false) };
        hit.part().entry(&line).is_none()
    }
}
