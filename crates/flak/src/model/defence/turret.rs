//! A turret as the host describes it.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use flak_derive::Definition;

use crate::base::{AmmoId, Result, TINY, WeaponId, error, limits};

/// A gun that aims itself. It turns about the origin of its part, whose +X is straight ahead and whose +Y is up.
///
/// ```
/// use flak::{Ammo, Body, Material, Part, Role, Shape, Turret, World};
///
/// let mut world = World::new(0);
/// let steel = world.add_material(Material::absorb())?;
/// let shot = world.add_ammo(Ammo::new(0.1, 0.02, 1000.0))?;
/// let mount = Part::new(Shape::sphere(1.0)?, steel).role(Role::Weapon).integrity(200.0);
/// let ship = world.add_body(Body::new([mount]).team(1))?;
/// world.add_turret(ship.part(0), Turret::new(shot, 5.0))?;
///
/// let raider = Body::solid(Shape::sphere(2.0)?, steel).team(2).health(250.0);
/// let raider = world.add_body(raider.pose([800.0, 200.0, 0.0]).velocity([0.0, 0.0, 150.0]))?;
/// for _ in 0..180 {
///     world.step(1.0 / 60.0)?;
/// }
/// assert!(world.body(raider)?.out_of_action);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Turret {
    /// The weapon that it fires, which its crew cocks and reloads. It takes the place of `ammo`, `rate` and `spread`.
    /// With none, those make a plain gun that never runs dry and does not kick.
    pub weapon: Option<WeaponId>,
    /// How many rounds it has to spare for that weapon. By default there is no end of them.
    pub reserve: Option<u32>,
    /// What it fires.
    pub ammo: AmmoId,
    /// Rounds a second.
    #[flak(Frequency, 1e-6..=limits::RATE)]
    pub rate: f64,
    /// The mean angle by which a round strays, in radians. By default 0.
    #[flak(Angle, 0.0..=180.0, default = 0.0)]
    pub spread: f64,
    /// It fires when the round will meet its target's surface within this many metres. By default 2,000.
    #[flak(Length, TINY..=limits::SIZE, default = 2000.0)]
    pub range: f64,
    /// How fast it turns on each axis, in rad/s. By default a quarter turn a second.
    #[flak(Spin, 0.0..=limits::SPIN, default = FRAC_PI_2)]
    pub slew: f64,
    /// The least and the most that it turns about +Y from straight ahead, in radians. Positive is to port, which is
    /// toward −Z. By default it goes all round.
    #[flak(Angle, default = [-PI, PI])]
    pub traverse: [f64; 2],
    /// The least and the most that it points up, in radians. By default from straight down to straight up.
    #[flak(Angle, default = [-FRAC_PI_2, FRAC_PI_2])]
    pub elevation: [f64; 2],
    /// Metres from the part's origin to the muzzle. By default 0.
    #[flak(Length, 0.0..=1e4, default = 0.0)]
    pub barrel: f64,
    /// It fires when it points within this angle of the solution, in radians. By default 0.002.
    #[flak(Angle, 0.0..=180.0, default = 0.002)]
    pub tolerance: f64,
    /// Above 0, it also holds fire for a friend within this many metres of where a round could stray or go on to,
    /// and for a friend or its own body that the burst would reach. By default 0.
    #[flak(Length, 0.0..=1e4, default = 0.0)]
    pub clearance: f64,
    /// A proximity fuze is live from this many seconds before it nears the target until as many after. By default 0.25.
    #[flak(Time, 0.0..=limits::TIME, default = 0.25)]
    pub fuze_margin: f64,
    /// The standard error of the range for which it sets a timed or barometric fuze, as a share of that range.
    /// By default 0.02.
    #[flak(0.0..=1.0, default = 0.02)]
    pub range_error: f64,
    /// It fires on the [high](crate::Trajectory::High) path, as a mortar does.
    #[flak(default = false)]
    pub high_arc: bool,
    /// The host's own number, returned in the events of its rounds.
    #[flak(default = 0)]
    pub user: u64,
}

impl Turret {
    /// A turret that fires `rate` rounds a second, any way.
    pub fn new(ammo: AmmoId, rate: f64) -> Self {
        Self::from_required(ammo, rate)
    }

    /// A turret that fires a weapon, any way.
    pub fn armed(weapon: WeaponId) -> Self {
        Self::new(AmmoId(0), 1.0).weapon(weapon)
    }

    fn check(&self) -> Result {
        let degrees = |arc: [f64; 2]| arc.map(|angle| (angle.to_degrees() * 1e6).round() / 1e6);
        error::span("traverse", degrees(self.traverse), -360.0, 360.0)?;
        if self.traverse[1] - self.traverse[0] > TAU + 1e-6 {
            return Err(error::invalid("traverse", "must span at most 360°"));
        }
        error::span("elevation", degrees(self.elevation), -90.0, 90.0)
    }
}
