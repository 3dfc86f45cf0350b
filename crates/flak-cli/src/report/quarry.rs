//! What a turret aims at, or a shot homes on.

use flak::{AmmoId, BodyId, ProjectileId, World};
use flak_scenario::Player;

use super::data;
use super::scene::Scene;
use crate::firer::ammo_name;

#[derive(Clone, Copy, PartialEq)]
pub enum Quarry {
    Body(BodyId),
    /// The body that stands for a projectile is not drawn, and is gone when the page is written.
    Shot(ProjectileId, AmmoId),
}

impl Quarry {
    pub fn of(body: BodyId, world: &World) -> Self {
        let shot = world.body(body).ok().and_then(|view| view.projectile);
        shot.map_or(Self::Body(body), |origin| Self::Shot(origin.id, origin.ammo))
    }

    /// `None` for a body that is not drawn.
    pub fn to_data(self, scene: &Scene, player: &Player) -> Option<data::Quarry> {
        match self {
            Self::Body(body) => scene.body_indices.get(&body).copied().map(data::Quarry::Body),
            Self::Shot(id, ammo) => {
                Some(data::Quarry::Shot { ammo: data::name(ammo_name(player, ammo)), id: id.to_bits() })
            }
        }
    }
}
