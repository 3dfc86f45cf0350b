//! Missiles and pilots.

use super::*;

#[definition(flak::Helm = flak::Helm::new(1.0))]
#[literal]
pub struct Helm;

#[definition(flak::Missile = flak::Missile::new(0.0))]
pub struct Missile;

#[view(flak::MissileView)]
pub struct MissileView;

#[definition(flak::Pilot = flak::Pilot::new(flak::Helm::new(1.0), 0.0))]
pub struct Pilot;

#[definition(flak::Rack = flak::Rack::new(0))]
#[literal]
pub struct Rack;

#[view(flak::PilotView)]
#[without(orders)]
pub struct PilotView;

#[export]
impl World {
    fn launch_missile(&mut self, missile: &Missile, body: &Body, parts: Many<Part>) -> Result<BodyId> {
        Ok(Give::give(&self.core_mut()?.launch_missile(body.with(&parts)?, missile.take()?)?))
    }

    fn retarget_missile(&mut self, missile: BodyId, target: OrNone<BodyId>) -> Result;
    fn missiles(&self, missiles: Out<MissileView>);
    fn add_pilot(&mut self, body: BodyId, pilot: &Pilot) -> Result;
    fn remove_pilot(&mut self, body: BodyId) -> Result;
    fn order_pilot(&mut self, body: BodyId, orders: &Orders) -> Result;
    /// A pilot's orders.
    fn pilot_orders(&self, body: BodyId) -> Result<Orders> {
        Ok(Give::give(&self.core().pilot(body.take()?)?.orders))
    }
    fn pilot(&self, body: BodyId) -> Result<PilotView>;
}
