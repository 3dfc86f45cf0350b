//! Who an event is put down to, and what they fired.

use flak::{AmmoId, BodyId, Event, EventKind, Holder};
use flak_scenario::Player;

/// What fragments are called, since they have no ammunition in the file.
pub const SPALL: &str = "spall";

pub fn ammo_name(player: &Player, ammo: AmmoId) -> &str {
    player.ammo_name(ammo).unwrap_or(SPALL)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Firer {
    Body(BodyId),
    /// A shooter that rides no body, by its place among the player's.
    Shooter(usize),
}

impl Firer {
    pub fn of(event: &Event, player: &Player) -> Option<Self> {
        let body = match event.kind {
            EventKind::Launch { source, .. } => source,
            EventKind::OutOfAction { killer: Some(killer), .. } => Some(killer),
            kind => match kind.firearm().map(|firearm| firearm.holder) {
                Some(Holder::Turret(part)) => Some(part.body()),
                Some(Holder::Shooter(id)) => player.world().shooter(id).ok().and_then(|shooter| shooter.source),
                _ => event.projectile.and_then(|origin| origin.source),
            },
        };
        body.map(Self::Body).or_else(|| player.shooter_of(event).map(Self::Shooter))
    }

    pub fn body(self) -> Option<BodyId> {
        if let Self::Body(body) = self { Some(body) } else { None }
    }

    pub fn name(self, player: &Player) -> Option<&str> {
        match self {
            Self::Body(body) => player.body_name(body),
            Self::Shooter(place) => Some(&player.scenario().shooters()[place].name),
        }
    }
}
