//! The data that a projectile has in every state: flying, penetrating or lodged.

use std::num::NonZeroU64;

use super::spot::BodySpot;
use crate::ballistics::Lock;
use crate::base::stored::bounds::{AMOUNT, SMALL_COUNT, UNIT};
use crate::base::{AmmoId, BodyId, Point, ProjectileId, Vec3, digest_fields};
use crate::collision::{BodyState, Firer, QueryFilter, Scene, Shields};
use crate::model::{Ammo, Hostility, Library, Origin, Version};

/// A projectile's cold data, which is read only when something happens to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    pub id: ProjectileId,
    pub parent: Option<ProjectileId>,
    pub source: Option<BodyId>,
    pub user: u64,
    /// The share of its Newton depth that it has left.
    pub budget: f64,
    /// How many events it has had.
    pub events: u32,
    pub contacts: u16,
    /// It has bounced or been redirected, and so may hit its source.
    pub bounced: bool,
    pub trailed: bool,
    /// Its source's team when it was fired.
    pub team: u32,
    /// What its damage is multiplied by.
    pub scale: f32,
    /// What it homes on.
    pub target: Option<Lock>,
    /// The last body that it has hit, other than on armour or a shield, with the most tender part that it has hit there.
    pub struck: Option<BodySpot>,
}
digest_fields!(Tag: id, parent, source, user, budget[UNIT], events[SMALL_COUNT], contacts, bounced, trailed, team = 0,
    scale[0.0..=1e6] = 1.0, target, struck);

impl Tag {
    pub const UNUSED: Self = Self::new(ProjectileId(NonZeroU64::MAX), None, 0);

    #[inline]
    pub const fn new(id: ProjectileId, source: Option<BodyId>, user: u64) -> Self {
        Self {
            id,
            parent: None,
            source,
            user,
            budget: 1.0,
            events: 0,
            contacts: 0,
            bounced: false,
            trailed: false,
            team: 0,
            scale: 1.0,
            target: None,
            struck: None,
        }
    }

    /// The body that it cannot hit.
    #[inline]
    pub fn immune(&self) -> Option<BodyId> {
        self.source.filter(|_| !self.bounced)
    }

    /// Of something that it throws.
    #[inline]
    pub fn child(&self, id: ProjectileId) -> Self {
        Self { parent: Some(self.id), team: self.team, scale: self.scale, ..Self::new(id, self.source, self.user) }
    }

    #[inline]
    pub fn firer(&self, ammo: AmmoId) -> Firer {
        Firer { team: self.team, source: self.source, ammo: Some(ammo), shot: Some(self.id), parent: self.parent }
    }

    /// Whether its fuze takes no notice of a body, because that is a friend.
    pub fn fuze_ignores(&self, ammo: &Ammo, teams: &Hostility, body: &BodyState) -> bool {
        ammo.fuze.as_ref().is_some_and(|fuze| fuze.ignore_friends)
            && (self.source == Some(body.id) || teams.are_friends(self.team, body.team))
    }

    /// Once this body has reflected it. One that homes goes for whoever fired it.
    pub fn reflected_by(&self, body: &BodyState) -> Self {
        Self {
            source: Some(body.id),
            team: body.team,
            target: self.source.map(Lock::on),
            struck: None,
            bounced: true,
            ..*self
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub tag: Tag,
    /// Its ammunition, as that was defined when it was fired.
    pub version: u16,
    /// On the world's clock.
    pub expires: f64,
}
digest_fields!(Round: tag, version, expires => |round, reader| reader.needs_version(round.version));

impl Round {
    /// The `expires` of one that the host has removed. The next step drops it without an event.
    pub const REMOVED: f64 = f64::NEG_INFINITY;

    #[inline]
    pub fn is_removed(&self) -> bool {
        self.expires == Self::REMOVED
    }
}

/// A shot fired at the start of a step, waiting to be added to the store.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub round: Round,
    pub point: Point,
}

/// A projectile in open air.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flying {
    pub round: Round,
    pub point: Point,
    /// The drag rate of its last step, in 1/s.
    pub rate: f64,
    /// Where it was when the tick began.
    pub last: Vec3,
}
digest_fields!(Flying: round, point, rate[AMOUNT]; last);

impl Library {
    #[inline]
    pub fn origin(&self, round: &Round) -> Origin {
        let tag = &round.tag;
        let ammo = self.ammo_id(round.version);
        Origin { id: tag.id, parent: tag.parent, ammo, source: tag.source, user: tag.user }
    }
}

impl<'a> QueryFilter<'a> {
    /// For a projectile in flight.
    #[inline]
    pub fn of(scene: &Scene<'a>, Version { id, ammo, .. }: Version, tag: &Tag, frozen: Option<f64>) -> Self {
        let shields = if tag.contacts > 0 { Shields::Ahead } else { Shields::All };
        Self {
            shields,
            spares: scene.teams.passed_by(tag.team),
            firer: Some(tag.firer(id)),
            ..Self::new(ammo, tag.immune(), frozen)
        }
    }
}
