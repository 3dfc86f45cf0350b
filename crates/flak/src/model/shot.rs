//! The definition of one shot.

use flak_derive::Definition;

use crate::base::{AmmoId, BodyId, Result, TINY, Vec3, limits};
use crate::model::check_window;

/// A projectile to [`fire`](crate::World::fire).
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(check)]
#[non_exhaustive]
pub struct Shot {
    /// What is fired.
    pub ammo: AmmoId,
    /// From where, in world space.
    #[flak(Length, ..=limits::COORDINATE)]
    pub from: Vec3,
    /// Which way. It need not be a unit vector.
    pub direction: Vec3,
    /// Seconds from the start of the next step until it leaves. It may be longer than that step. By default 0.
    #[flak(Time, 0.0..=limits::TIME, default = 0.0)]
    pub delay: f64,
    /// Its speed in m/s, in place of the ammunition's.
    #[flak(Speed, 0.0..=limits::SPEED)]
    pub speed: Option<f64>,
    /// The mean angle by which it strays from `direction`, in radians. By default 0.
    #[flak(Angle, 0.0..=180.0, default = 0.0)]
    pub spread: f64,
    /// The body that fires it. A projectile inherits that body's velocity at `from`, and cannot hit it before a
    /// ricochet or a redirection. A beam moves with it.
    pub source: Option<BodyId>,
    /// Its lifetime in seconds, in place of the ammunition's.
    #[flak(Time, TINY..=limits::TIME)]
    pub lifetime: Option<f64>,
    /// The seconds of trail to keep, in place of the ammunition's.
    #[flak(Time, 0.0..=limits::TIME)]
    pub trail: Option<f64>,
    /// Seconds from firing until a timed fuze bursts, in place of the ammunition's.
    #[flak(Time, 0.0..=limits::TIME)]
    pub after: Option<f64>,
    /// The altitude of a barometric fuze, in place of the ammunition's.
    #[flak(Length, -limits::COORDINATE..=limits::COORDINATE)]
    pub altitude: Option<f64>,
    /// The window of its fuze, in place of the ammunition's.
    #[flak(Time)]
    pub window: Option<[f64; 2]>,
    /// Its random key, in place of its number among the world's shots. In worlds of one seed, shots of one key have the
    /// same id, spread, ricochets, fragments and event ids. It is refused while another of that key is in the world.
    pub key: Option<u64>,
    /// Until it comes to rest, it and its fragments meet bodies and parts where they were this many seconds earlier:
    /// where its shooter saw them. It needs a [history](crate::World::keep_history). By default 0.
    #[flak(Time, default = 0.0)]
    pub rewind: f64,
    /// It was fired this many seconds ago. The next step flies it from then on, among the bodies as they moved, and
    /// reports all that at its start. The history must reach back by this and `rewind` together. By default 0.
    #[flak(Time, default = 0.0)]
    pub catch_up: f64,
    /// It flies, bounces and bursts, but neither it nor its fragments do damage or push anything.
    #[flak(default = false)]
    pub for_show: bool,
    /// The host's own number, returned in its events.
    #[flak(default = 0)]
    pub user: u64,
    /// All its damage is multiplied by this, and so is that of what it throws. By default 1.
    #[flak(0.0..=1e6, default = 1.0)]
    pub scale: f64,
    /// The body that a [homing](crate::Homing) shot goes for, in its cone or not.
    pub target: Option<BodyId>,
    /// A point that a homing shot flies to instead, in world space.
    #[flak(Length, ..=limits::COORDINATE)]
    pub steer_to: Option<Vec3>,
}

impl Shot {
    /// A shot from a point along a direction.
    pub fn new(ammo: AmmoId, from: impl Into<Vec3>, direction: impl Into<Vec3>) -> Self {
        Self::from_required(ammo, from.into(), direction.into())
    }

    /// A shot from one point toward another, with no allowance for drop.
    pub fn toward(ammo: AmmoId, from: impl Into<Vec3>, toward: impl Into<Vec3>) -> Self {
        let from = from.into();
        Self::new(ammo, from, toward.into() - from)
    }

    /// Whether it has anything of lag compensation or prediction.
    #[inline]
    pub(crate) fn is_marked(&self) -> bool {
        self.key.is_some() | (self.rewind != 0.0) | (self.catch_up != 0.0) | self.for_show
    }

    fn check(&self) -> Result {
        self.window.map_or(Ok(()), |window| check_window("window", window))
    }

    #[inline]
    pub(crate) fn sets_fuze(&self) -> bool {
        self.after.is_some() | self.altitude.is_some() | self.window.is_some()
    }
}
