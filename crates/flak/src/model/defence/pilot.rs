//! A pilot as the host describes it.

use flak_derive::Definition;

use super::helm::Helm;
use crate::base::{Result, TINY, error, limits};

/// Flies a body, whose nose is its +X, in attack runs: in at its target, aside when it is close, out, and in again.
/// It keeps clear of the ground and of bodies that are much larger than its own.
///
/// It has only the [`thrust`](crate::Part::thrust) that its parts still give, and turns by those that
/// [steer](crate::Role::Steering). Its guns are [turrets](crate::Turret) with narrow arcs, which fire as they bear.
///
/// ```
/// use flak::{Body, Helm, Material, Part, Pilot, Role, Shape, World};
///
/// let mut world = World::new(0);
/// let steel = world.add_material(Material::absorb())?;
/// let engine = Part::new(Shape::sphere(1.0)?, steel).role(Role::Propulsion).thrust([200_000.0, 0.0, 0.0]);
/// let fighter = world.add_body(Body::new([engine]).team(1))?;
/// world.add_body(Body::solid(Shape::sphere(20.0)?, steel).team(2).pose([3000.0, 0.0, 0.0]))?;
/// world.add_pilot(fighter, Pilot::new(Helm::new(8000.0), 200.0))?;
/// world.step(1.0)?;
/// assert_eq!(world.body(fighter)?.velocity.x, 25.0);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Pilot {
    /// The body's mass, and who moves it.
    #[flak(nested)]
    pub helm: Helm,
    /// The speed of its runs in m/s, as its target sees it. Against another pilot that attacks, it is as the world does.
    #[flak(Speed, TINY..=limits::SPEED)]
    pub speed: f64,
    /// The fastest that it turns with all its thrusters whole, in rad/s. By default 1.
    #[flak(Spin, 0.0..=limits::SPIN, default = 1.0)]
    pub turn_rate: f64,
    /// It turns aside this many metres from its target's surface. By default 300.
    #[flak(Length, 0.0..=limits::SIZE, default = 300.0)]
    pub break_off: f64,
    /// It turns in again this many metres from that surface. By default 1,000.
    #[flak(Length, 0.0..=limits::SIZE, default = 1000.0)]
    pub turn_back: f64,
    /// How hard it jinks from side to side, from 0 to 1. By default 0, not at all.
    #[flak(0.0..=1.0, default = 0.0)]
    pub evade: f64,
    /// The missiles that it carries.
    #[flak(nested)]
    pub missiles: Option<Rack>,
}

/// When a pilot launches missiles. Each launch is a [`Request::Launch`](crate::Request::Launch).
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(prefix = "missiles")]
#[non_exhaustive]
pub struct Rack {
    /// How many it starts with.
    pub count: u32,
    /// It launches on a run, with its nose on the target, within this many metres. By default 2,000.
    #[flak(Length, TINY..=limits::SIZE, default = 2000.0)]
    pub range: f64,
    /// The least seconds between launches. By default 2.
    #[flak(Time, 0.0..=limits::TIME, default = 2.0)]
    pub interval: f64,
}

impl Rack {
    /// A rack of `count` missiles.
    pub fn new(count: u32) -> Self {
        Self::from_required(count)
    }
}

impl Pilot {
    /// A pilot that makes its runs at `speed` m/s, and does not evade.
    pub fn new(helm: Helm, speed: f64) -> Self {
        Self::from_required(helm, speed)
    }

    fn check(&self) -> Result {
        if self.turn_back <= self.break_off {
            let problem = format_args!("must be more than `break_off`, {} m, not {} m", self.break_off, self.turn_back);
            return Err(error::invalid("turn_back", problem));
        }
        Ok(())
    }
}
