//! A missile's definition, and the host's view of one in flight.

use flak_derive::Definition;

use super::helm::Helm;
use crate::base::{AmmoId, BodyId, ProjectileId, TINY, Vec3, limits};

/// What makes a body a missile, whose nose is its +X. It is hit as any body is, and flak removes it in the step after
/// it bursts, runs into something, is shot down or runs out of time.
///
/// ```
/// use flak::{Ammo, Blast, Body, Fuze, Material, Missile, Shape, World};
///
/// let mut world = World::new(0);
/// let steel = world.add_material(Material::absorb())?;
/// let ship = Body::solid(Shape::sphere(5.0)?, steel).team(1).health(100.0);
/// let ship = world.add_body(ship.pose([2000.0, 0.0, 0.0]).velocity([0.0, 0.0, 80.0]))?;
/// let warhead = Ammo::new(10.0, 0.2, 0.0).fuze(Fuze::proximity(1.0, 20.0)).blast(Blast::new(10.0, 0.0, 500.0));
/// let warhead = world.add_ammo(warhead)?;
/// let airframe = Body::solid(Shape::sphere(0.3)?, steel).team(2).health(5.0);
/// world.launch_missile(airframe, Missile::new(500.0).warhead(warhead).target(ship))?;
/// for _ in 0..400 {
///     world.step(1.0 / 60.0)?;
/// }
/// assert!(world.body(ship)?.out_of_action && world.missiles().count() == 0);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[non_exhaustive]
pub struct Missile {
    /// The speed that its motor brings it to, in m/s.
    #[flak(Speed, TINY..=limits::SPEED)]
    pub speed: f64,
    /// How fast it gains that speed, in m/s². By default 300.
    #[flak(Acceleration, 0.0..=limits::SPEED, default = 300.0)]
    pub acceleration: f64,
    /// The fastest that its course turns, in rad/s. By default 1.
    #[flak(Spin, 0.0..=limits::SPIN, default = 1.0)]
    pub turn_rate: f64,
    /// Its course turns this many times as fast as its line of sight does. By default 4.
    #[flak(0.0..=100.0, default = 4.0)]
    pub navigation: f64,
    /// Seconds until it is spent. By default 30.
    #[flak(Time, TINY..=limits::TIME, default = 30.0)]
    pub lifetime: f64,
    /// The ammunition whose fuze, fragments and blast it carries at its origin, for as long as it flies.
    pub warhead: Option<AmmoId>,
    /// What it chases. With none, or once that is out of action, it takes the nearest hostile body.
    pub target: Option<BodyId>,
    /// The body that launched it, which gets the credit for its warhead and does not set that off.
    pub source: Option<BodyId>,
    /// Its mass and who moves it. By default flak does, and its mass then changes nothing.
    #[flak(nested, default = Helm::new(100.0))]
    pub helm: Helm,
}

/// A missile as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MissileView {
    /// Its body, which is its handle.
    pub body: BodyId,
    /// Its warhead, in events.
    pub warhead: Option<ProjectileId>,
    /// Where it was when the last step began.
    pub last_position: Vec3,
    /// Where it is.
    pub position: Vec3,
    /// Its velocity.
    pub velocity: Vec3,
    /// What it chases.
    pub target: Option<BodyId>,
    /// The body that launched it.
    pub source: Option<BodyId>,
}

impl Missile {
    /// A missile with no warhead that flies at `speed` m/s.
    pub fn new(speed: f64) -> Self {
        Self::from_required(speed)
    }
}
