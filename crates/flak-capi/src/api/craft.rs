//! Missiles and pilots.

use super::*;

#[definition(flak::Helm = flak::Helm::new(1.0))]
pub struct Helm {
    mass: f64,
    inertia: Maybe<f64>,
    hosted: Bool,
}

#[definition(flak::Missile = flak::Missile::new(0.0))]
pub struct Missile {
    speed: f64,
    acceleration: f64,
    turn_rate: f64,
    navigation: f64,
    lifetime: f64,
    warhead: OrNone<AmmoId>,
    target: OrNone<BodyId>,
    source: OrNone<BodyId>,
    helm: Helm,
}

#[view(flak::MissileView)]
pub struct MissileView {
    body: BodyId,
    warhead: OrNone<ProjectileId>,
    last_position: Vec3,
    position: Vec3,
    velocity: Vec3,
    target: OrNone<BodyId>,
    source: OrNone<BodyId>,
}

#[definition(flak::Pilot = flak::Pilot::new(flak::Helm::new(1.0), 0.0))]
pub struct Pilot {
    helm: Helm,
    speed: f64,
    turn_rate: f64,
    break_off: f64,
    turn_back: f64,
    evade: f64,
    missiles: Maybe<Rack>,
}

#[definition(flak::Rack = flak::Rack::new(0))]
pub struct Rack {
    count: u32,
    range: f64,
    interval: f64,
}

#[view(flak::PilotView)]
pub struct PilotView {
    body: BodyId,
    target: OrNone<BodyId>,
    breaking: Bool,
    runs: u64,
    missiles: u32,
}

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
