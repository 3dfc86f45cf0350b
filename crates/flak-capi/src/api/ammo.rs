//! What is fired, and how it bursts.

use super::*;

#[handle(flak::AmmoId)]
pub struct AmmoId;

#[definition(flak::Ammo)]
pub struct Ammo;

#[definition(flak::Expansion = flak::Expansion::new(0.0, 0.0))]
pub struct Expansion;

#[choice(flak::Drag)]
#[by_hand]
pub enum DragKind {}

#[view(flak::Drag)]
#[by_hand]
pub struct Drag {
    /// Which law.
    kind: DragKind,
    /// The ballistic coefficient, or the constant drag coefficient.
    coefficient: f64,
    /// The rows of a table: `x` is the Mach number, and `y` the drag coefficient.
    table: List<Vec2>,
}

#[choice(flak::Travel)]
#[by_hand]
pub enum TravelKind {}

#[view(flak::Travel)]
#[by_hand]
pub struct Travel {
    /// Which way.
    kind: TravelKind,
    /// A beam's damage a second.
    power: f64,
}

#[definition(flak::Bounce)]
#[literal]
pub struct Bounce;

#[definition(flak::Pellets = flak::Pellets::new(1, 0.0))]
#[literal]
pub struct Pellets;

#[definition(flak::Fuze = flak::Fuze::contact(0.0))]
#[literal]
pub struct Fuze;

#[choice(flak::Trigger)]
#[by_hand]
pub enum TriggerKind {}

#[view(flak::Trigger)]
#[by_hand]
pub struct Trigger {
    /// Which, and so which of the other fields count.
    kind: TriggerKind,
    /// Seconds from contact until it bursts.
    delay: f64,
    /// Seconds from firing, for a timer.
    after: f64,
    altitude: f64,
    detonate_at: f64,
    arm_at: f64,
}

#[definition(flak::Fragments)]
#[literal]
pub struct Fragments;

#[definition(flak::Blast = flak::Blast::new(0.0, 0.0, 0.0))]
#[literal]
pub struct Blast;

#[definition(flak::Payload = flak::Payload::new(any!(AmmoId), 1))]
pub struct Payload {
    #[unset]
    ammo: AmmoId,
}

#[definition(flak::Falloff = flak::Falloff::new(0.0, 0.0, 0.0))]
#[literal]
pub struct Falloff;

#[definition(flak::Burn = flak::Burn::new(0.0, 1.0))]
#[literal]
pub struct Burn;

#[definition(flak::Motor = flak::Motor::new(0.0, 0.0))]
#[literal]
pub struct Motor;

#[definition(flak::Homing)]
#[literal]
pub struct Homing;

variants! {
    Drag, DragKind => flak::Drag { None {} G1(coefficient) G7(coefficient) Constant(coefficient) Table(table) }
    Travel, TravelKind => flak::Travel { Ballistic {} Instant {} Beam(power) }
    Trigger, TriggerKind => flak::Trigger {
        Contact { delay } = flak::Fuze::contact(delay).trigger;
        Timed { after } = flak::Fuze::timed(after).trigger;
        Barometric { altitude } = flak::Fuze::barometric(altitude).trigger;
        Proximity { detonate_at, arm_at } = flak::Fuze::proximity(detonate_at, arm_at).trigger;
    }
}

#[export]
impl Ammo {
    fn new(mass: f64, diameter: f64, speed: f64) -> Ammo {
        Self::give(&flak::Ammo::new(mass, diameter, speed))
    }
}

#[export]
impl World {
    fn add_ammo(&mut self, ammo: &Ammo) -> Result<AmmoId>;
    fn update_ammo(&mut self, id: AmmoId, ammo: &Ammo) -> Result;
    fn ammo(&self, id: AmmoId) -> Result<Ammo>;
}
