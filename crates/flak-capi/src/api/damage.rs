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

#[definition(flak::Melee = flak::Melee::new(any_body(), [flak::Vec3::ZERO; 2], [flak::Vec3::ZERO; 2]))]
pub struct Melee {
    #[unset]
    source: BodyId,
}

#[definition(flak::Harm = flak::Harm::new(any_body().part(0), 0.0))]
pub struct Harm {
    #[unset]
    part: PartId,
}

fn any_body() -> flak::BodyId {
    flak::BodyId::from_bits(1 << 32 | 1).expect("slots and generations count from 1")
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
    fn harm(&mut self, harm: &Harm) -> Result<f64>;
    fn burning(&self, body: BodyId) -> Result<f64>;
    fn extinguish(&mut self, body: BodyId) -> Result;
    fn repair_part(&mut self, part: PartId, amount: f64) -> Result;
    fn set_integrity(&mut self, part: PartId, integrity: f64) -> Result;
    fn set_health(&mut self, body: BodyId, health: f64) -> Result;
    fn defeat(&mut self, body: BodyId) -> Result;
    fn revive(&mut self, body: BodyId) -> Result;
    fn explode(&mut self, at: Vec3, ammo: AmmoId, source: OrNone<BodyId>) -> Result<ProjectileId>;

    /// Sweeps a blade through the bodies as they are now, and hurts each that it meets once. Read the hits as `Damage`
    /// events after the next step, or here: `hits` gets as many as it has room for, and the result is how many there were.
    fn melee(&mut self, melee: &Melee, hits: Edit<RayHit>) -> Result<Count> {
        let found = self.core_mut()?.melee(melee.take().map_err(|error| error.under("melee"))?)?;
        found.iter().enumerate().for_each(|(index, hit)| hits.offer(index, Give::give(hit)));
        Ok(Give::give(&found.len()))
    }
}
