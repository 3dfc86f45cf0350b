//! What parts do for their bodies, and what hurts and mends them.

use super::*;

#[choice(flak::Role)]
#[by_hand]
pub enum RoleKind {}

#[view(flak::Role)]
#[by_hand]
pub struct Role {
    /// Which.
    kind: RoleKind,
    /// The game's own number, for `Custom`.
    custom: u32,
}

variants! {
    Role, RoleKind => flak::Role { Power {} Weapon {} Propulsion {} Steering {} Sensor {} Armour {} Custom(custom) }
}

#[export]
impl Role {
    /// One of flak's own roles.
    fn new(kind: RoleKind) -> Role {
        Self { kind, ..Self::default() }
    }
}

#[export]
impl World {
    fn ability(&self, body: BodyId, role: Role) -> Result<Option<f64>>;
    fn turn_ability(&self, body: BodyId, axis: Vec3) -> Result<Option<f64>>;
    fn damage_part(&mut self, part: PartId, amount: f64) -> Result;
    fn repair_part(&mut self, part: PartId, amount: f64) -> Result;
    fn set_integrity(&mut self, part: PartId, integrity: f64) -> Result;
    fn set_health(&mut self, body: BodyId, health: f64) -> Result;
    fn defeat(&mut self, body: BodyId) -> Result;
    fn revive(&mut self, body: BodyId) -> Result;
}
