//! Turrets and umbrellas, and who is whose enemy.

use super::*;

#[choice(flak::FriendlyFire)]
pub enum FriendlyFire {}

#[definition(flak::Orders)]
pub struct Orders;

#[definition(flak::Turret = flak::Turret::new(any!(AmmoId), 1.0))]
pub struct Turret {
    #[unset]
    ammo: AmmoId,
}

#[choice(flak::TurretStatus)]
pub enum TurretStatus {}

#[view(flak::TurretView)]
#[without(orders)]
pub struct TurretView;

#[handle(flak::UmbrellaId)]
pub struct UmbrellaId;

#[definition(flak::Umbrella)]
pub struct Umbrella;

#[definition(flak::Cloud)]
#[literal]
pub struct Cloud;

#[definition(flak::Bomblets)]
#[literal]
pub struct Bomblets;

#[definition(flak::Scan)]
#[literal]
pub struct Scan;

#[view(flak::UmbrellaView)]
#[without(orders)]
pub struct UmbrellaView;

#[view(flak::CloudView)]
pub struct CloudView;

#[export]
impl World {
    fn is_hostile(&self, team: u32, other: u32) -> Bool;
    fn set_hostile(&mut self, team: u32, other: u32, hostile: Bool);
    fn set_neutral(&mut self, team: u32, neutral: Bool);

    fn friendly_fire(&self) -> FriendlyFire;
    fn set_friendly_fire(&mut self, rule: FriendlyFire);

    fn add_turret(&mut self, part: PartId, turret: &Turret) -> Result {
        let mut turret = *turret;
        // One that has a weapon need name no ammunition.
        if let (Some(weapon), AmmoId(0)) = (turret.weapon.take()?, turret.ammo) {
            turret.ammo = Give::give(&flak::Turret::armed(weapon).ammo);
        }
        Ok(self.core_mut()?.add_turret(part.take()?, turret.take().map_err(|error| error.under("turret"))?)?)
    }

    fn remove_turret(&mut self, part: PartId) -> Result;
    fn order_turret(&mut self, part: PartId, orders: &Orders) -> Result;
    /// A turret's orders.
    fn turret_orders(&self, part: PartId) -> Result<Orders> {
        Ok(Give::give(&self.core().turret(part.take()?)?.orders))
    }
    fn turret(&self, part: PartId) -> Result<TurretView>;
    fn turrets(&self, turrets: Out<TurretView>);
    fn add_umbrella(&mut self, body: BodyId, umbrella: &Umbrella) -> Result<UmbrellaId>;
    fn remove_umbrella(&mut self, umbrella: UmbrellaId) -> Result;
    fn order_umbrella(&mut self, umbrella: UmbrellaId, orders: &Orders) -> Result;
    /// An umbrella's orders.
    fn umbrella_orders(&self, umbrella: UmbrellaId) -> Result<Orders> {
        Ok(Give::give(&self.core().umbrella(umbrella.take()?)?.orders))
    }
    fn umbrella(&self, umbrella: UmbrellaId) -> Result<UmbrellaView>;
    fn umbrellas(&self, umbrellas: Out<UmbrellaView>);
    fn umbrella_rounds(&self, rounds: Out<Projectile>);
    fn clouds(&self, clouds: Out<CloudView>);
}
