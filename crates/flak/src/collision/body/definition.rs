//! What a body is made of, as the host describes it.

use flak_derive::Definition;

use super::riders::riding_order;
use crate::base::{AmmoId, HUGE, MaterialId, Pose, Result, TINY, Vec3, digest_variants, error, limits};
use crate::collision::Shape;
use crate::model::{ForceField, Takes};

/// Something that can be hit: a wall, a soldier, a ship of forty parts.
///
/// ```
/// use flak::{Body, Material, Part, Role, Shape, World};
///
/// let mut world = World::new(0);
/// let steel = world.add_material(Material::poncelet(7850.0, 1.5e9))?;
/// let hull = Part::new(Shape::cuboid([8.0, 2.0, 3.0])?, steel);
/// let reactor = Part::new(Shape::sphere(0.8)?, steel).pose([-5.0, 0.0, 0.0]).role(Role::Power).integrity(50.0);
/// let ship = world.add_body(Body::new([hull, reactor]).pose([0.0, 100.0, 0.0]).velocity([80.0, 0.0, 0.0]))?;
/// assert_eq!(world.part(ship.part(1))?.integrity, Some(50.0));
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Body {
    /// Its parts. With none it can fire but not be hit.
    #[flak(nested)]
    pub parts: Vec<Part>,
    /// Where it starts.
    #[flak(default = Pose::IDENTITY)]
    pub pose: Pose,
    /// The velocity at which it coasts, in m/s, until the host moves it.
    #[flak(Speed, ..=limits::SPEED, default = Vec3::ZERO)]
    pub velocity: Vec3,
    /// Its spin about its origin, in rad/s about the world's axes, until the host moves it.
    #[flak(Spin, ..=limits::SPIN, default = Vec3::ZERO)]
    pub spin: Vec3,
    /// Whose side it is on. Projectiles hit friend and foe alike.
    #[flak(default = 0)]
    pub team: u32,
    /// The layers it is on, matched against [`Ammo::mask`](crate::Ammo::mask). By default 1.
    #[flak(default = 1)]
    pub layers: u32,
    /// A pool that damage to its parts drains, other than to armour and shields. At 0 it is out of action.
    /// By default it has none.
    #[flak(Momentum, TINY..=HUGE)]
    pub health: Option<f64>,
    /// It is out of action when its last part of one of these roles is destroyed. By default, power.
    #[flak(default = vec![Role::Power])]
    pub vital: Vec<Role>,
    /// The size of its blast when it goes out of action. By default 1, a fighter's reactor.
    #[flak(0.0..=HUGE, default = 1.0)]
    pub size: f64,
    /// Whether proximity fuzes sense it. By default they sense every part but planes and heightfields.
    pub triggers_fuzes: Option<bool>,
    /// The host's own number, returned in events.
    #[flak(default = 0)]
    pub user: u64,
    /// Each projectile that passes within this many metres of it, and misses, gives one event.
    #[flak(Length, TINY..=limits::BURST_RANGE)]
    pub near_miss: Option<f64>,
    /// What it does to the projectiles round it.
    #[flak(nested)]
    pub field: Option<ForceField>,
    /// How strongly it draws homing shots. With more than 1 it is a decoy: it takes a homing shot or a missile off a
    /// target of less, when its signature over the square of its distance is the greater. By default 1.
    #[flak(0.0..=1e12, default = 1.0)]
    pub signature: f64,
}

/// One shape of one material in a [`Body`].
#[derive(Clone, Debug, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Part {
    /// Its shape.
    pub shape: Shape,
    /// What it is made of.
    pub material: MaterialId,
    /// Where it sits in its body's frame.
    #[flak(default = Pose::IDENTITY)]
    pub pose: Pose,
    /// What it does for its body.
    pub role: Option<Role>,
    /// The damage that destroys it. By default nothing does.
    #[flak(Momentum, TINY..=HUGE)]
    pub integrity: Option<f64>,
    /// Damage to it is multiplied by this. By default 1; a head might have 4.
    #[flak(0.0..=HUGE, default = 1.0)]
    pub damage: f64,
    /// For a thruster, the force on the body at full power, in newtons in the part's frame.
    #[flak(Force, ..=HUGE, default = Vec3::ZERO)]
    pub thrust: Vec3,
    /// It no longer blocks shots while it is destroyed. So it takes only what it has left, and the projectile, beam or
    /// blast that destroys it goes on with the rest.
    #[flak(default = false)]
    pub falls_off: bool,
    /// A part that is switched off blocks nothing. By default it is on.
    #[flak(default = true)]
    pub enabled: bool,
    /// Which shots pass through it untouched.
    pub one_way: Option<OneWay>,
    /// Its integrity comes back by itself, which makes it a shield. It takes only what it has left, all at its surface,
    /// and is down while that is 0.
    #[flak(nested)]
    pub recharge: Option<Recharge>,
    /// When it is destroyed it falls off, and bursts at the start of the next step with this ammunition's fragments
    /// and blast.
    pub burst: Option<AmmoId>,
    /// The host's own number, returned in events.
    #[flak(default = 0)]
    pub user: u64,
    /// The share of its damage that drains its body's health, from 0 to 1. By default 0 for armour and for a shield,
    /// and 1 for any other part.
    #[flak(0.0..=1.0)]
    pub drains: Option<f64>,
    /// The part of the same body that it rides on. Its `pose` is then in that part's frame. It moves with that part,
    /// turns with it if it is a turret, and falls off with it.
    pub parent: Option<usize>,
    /// What it stops. By default everything.
    #[flak(default = Blocks::ALL)]
    pub blocks: Blocks,
    /// It resists projectiles in proportion to the integrity that it has left.
    #[flak(default = false)]
    pub wears: bool,
    /// How much it takes of each kind of damage. For a kind that is not listed, its material says.
    #[flak(nested)]
    pub takes: Vec<Takes>,
}

/// What a part stops. Smoke is `Blocks::NOTHING.sight(true)`, and a window `Blocks::ALL.sight(false)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Blocks {
    /// Projectiles, beams, and rays other than lines of sight.
    #[flak(default = true)]
    pub shots: bool,
    /// [Lines of sight](crate::Ray::sight), and so the eyes of turrets.
    #[flak(default = true)]
    pub sight: bool,
    /// Blast. A part that does not stop it is not hurt by it.
    #[flak(default = true)]
    pub blast: bool,
    /// Proximity fuzes sense it.
    #[flak(default = true)]
    pub fuzes: bool,
}

impl Blocks {
    /// Everything.
    pub const ALL: Self = Self { shots: true, sight: true, blast: true, fuzes: true };
    /// Nothing.
    pub const NOTHING: Self = Self { shots: false, sight: false, blast: false, fuzes: false };
}

/// What a part does for its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It limits every other role.
    Power,
    /// A gun.
    Weapon,
    /// An engine.
    Propulsion,
    /// A thruster that turns the body.
    Steering,
    /// Eyes or radar.
    Sensor,
    /// Plating. What it takes does not drain health.
    Armour,
    /// A role of the game's own.
    Custom(u32),
}

/// Which shots a one-way part lets through.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum OneWay {
    /// Those on their way out of it, as a bubble does.
    Outward,
    /// Those going this way in the part's frame, as a barrier does.
    Along(Vec3),
}

/// How a shield comes back.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(prefix = "recharge")]
#[non_exhaustive]
pub struct Recharge {
    /// Integrity regained a second.
    #[flak(Force, 0.0..=HUGE)]
    pub rate: f64,
    /// Seconds after the last damage before it starts.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub delay: f64,
}

impl Recharge {
    /// Regains `rate` a second, from `delay` seconds after the last damage.
    pub fn new(rate: f64, delay: f64) -> Self {
        Self { rate, delay }
    }
}

/// Where the host's engine has put a body by the end of the tick. A bare [`Pose`] or position converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Move {
    /// Its pose at the end of the tick.
    #[flak(default = Pose::IDENTITY)]
    pub pose: Pose,
    /// Its velocity, which its shots inherit. By default, that of its sweep from the last pose.
    #[flak(..=limits::SPEED)]
    pub velocity: Option<Vec3>,
    /// Its spin. It tells which way round it turned, and how often, when that is more than half a turn in a tick.
    #[flak(..=limits::SPIN)]
    pub spin: Option<Vec3>,
    /// It did not come from its last pose. It arrives with `velocity` and `spin`, or is there all tick.
    #[flak(default = false)]
    pub teleport: bool,
    /// It touches the ground.
    #[flak(default = false)]
    pub grounded: bool,
    /// The host's engine has put it to sleep.
    #[flak(default = false)]
    pub resting: bool,
}

impl Move {
    /// A sweep to `pose`.
    pub fn to(pose: impl Into<Pose>) -> Self {
        Self { pose: pose.into(), ..Self::default() }
    }
}

impl<P: Into<Pose>> From<P> for Move {
    fn from(pose: P) -> Self {
        Self::to(pose)
    }
}

impl Body {
    /// A body of these parts, still at the origin.
    pub fn new(parts: impl IntoIterator<Item = Part>) -> Self {
        Self { parts: parts.into_iter().collect(), ..Self::default() }
    }

    /// A body of one part.
    pub fn solid(shape: Shape, material: MaterialId) -> Self {
        Self::new([Part::new(shape, material)])
    }

    /// The same body with unit rotations, if it makes sense.
    pub(crate) fn validated(mut self) -> Result<Self> {
        self.pose = self.pose.validated(limits::COORDINATE)?;
        error::count("parts", self.parts.len(), limits::PARTS)?;
        self.validate()?;
        riding_order(self.parts.iter().map(|part| part.parent))?;
        self.parts.iter_mut().for_each(|part| part.pose.rotation = part.pose.rotation.normalised());
        Ok(self)
    }
}

impl Part {
    /// A part at its body's origin that has no role and cannot be destroyed.
    pub fn new(shape: Shape, material: MaterialId) -> Self {
        Self::from_required(shape, material)
    }

    /// The share of its damage that drains its body's health: the one given, or else the default for its kind.
    #[inline]
    pub fn drains_or_default(&self) -> f64 {
        self.drains.unwrap_or(if self.role == Some(Role::Armour) || self.is_shield() { 0.0 } else { 1.0 })
    }

    #[inline]
    pub(crate) fn is_shield(&self) -> bool {
        self.recharge.is_some()
    }

    /// Whether damage can take it out of the way, so that it takes only what it has left.
    pub(crate) fn is_breakable(&self) -> bool {
        self.integrity.is_some() && (self.falls_off || self.is_shield())
    }

    fn check(&self) -> Result {
        self.pose.validated(limits::SIZE)?;
        Takes::check_all(&self.takes)?;
        if let Some(OneWay::Along(way)) = self.one_way {
            error::direction("one_way", way)?;
        }
        if self.recharge.is_some() && self.integrity.is_none() {
            return Err(error::invalid("recharge", "needs an `integrity` to recharge to"));
        }
        Ok(())
    }
}

digest_variants!(OneWay: Outward, Along(way));
digest_variants!(Role: Power, Weapon, Propulsion, Steering, Sensor, Armour, Custom(number));
