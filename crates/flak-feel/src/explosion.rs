//! An explosion, and what is left of it to feel.

use crate::error::{Result, point, within};
use crate::setters::setters;
use crate::wave::Shock;
use crate::{Kick, TrailingSettings, View, limits};
use flak::Vec3;
use std::f64::consts::TAU;

/// Something that blows up. [`Feel::notice`](crate::Feel::notice) makes one of each body that goes out of action.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explosion {
    /// When, in seconds of game time.
    pub time: f64,
    /// Where, in world space.
    pub position: Vec3,
    /// 1 is a fighter's reactor. Lengths grow as its cube root, and one of size 0 has only its `stakes`.
    pub size: f64,
    /// What it means to the player.
    pub stakes: Stakes,
}

/// What an explosion means to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stakes {
    /// Nothing special.
    #[default]
    Ordinary,
    /// The player's own ship: slow motion.
    Player,
    /// The level's last enemy: slow motion, and the camera turns onto it.
    LastEnemy,
}

impl Explosion {
    /// An ordinary explosion of size 1.
    pub fn new(time: f64, position: impl Into<Vec3>) -> Self {
        Self { time, position: position.into(), size: 1.0, stakes: Stakes::Ordinary }
    }

    setters!(size: f64, stakes: Stakes);

    pub(crate) fn check(&self) -> Result {
        within("time", self.time, -1e12, 1e12)?;
        point("position", self.position)?;
        within("size", self.size, 0.0, limits::SIZE)
    }

    /// Its trailing blasts. They lie square to the line of sight, evenly round it but for a little play.
    pub(crate) fn trailing(self, view: &View, settings: TrailingSettings) -> impl Iterator<Item = Self> + use<> {
        let sight = (self.position - view.pose.position).unit().unwrap_or(view.pose.rotation * -Vec3::Z);
        let side = sight.cross(Vec3::Y).unit().unwrap_or(Vec3::X);
        let seed = seed(self.time, self.position);
        (0..settings.count).map(move |n| {
            let draw = |purpose: u32| fraction(seed ^ u64::from(purpose));
            let turn = TAU * (draw(0) + (f64::from(n) + 0.2 * draw(1 + n)) / f64::from(settings.count));
            let [least, most] = settings.distance;
            let distance = (least + (most - least) * draw(4 + n)) * self.size.cbrt();
            let position = self.position + (side * turn.cos() + side.cross(sight) * turn.sin()) * distance;
            Self::new(self.time + settings.delays[n as usize], position)
                .size(self.size * settings.scales[n as usize].powi(3))
        })
    }
}

/// What an explosion goes on doing to the view and the mix.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aftermath {
    pub time: f64,
    pub shock: Shock,
    pub kick: Kick,
    pub haptic: f64,
    pub ducks: bool,
}

/// Random bits that depend only on when and where, so every run and every frame rate has the same.
pub(crate) fn seed(time: f64, position: Vec3) -> u64 {
    position.to_array().into_iter().fold(mix(time.to_bits()), |seed, part| mix(seed ^ part.to_bits()))
}

fn fraction(seed: u64) -> f64 {
    (mix(seed) >> 11) as f64 / (1_u64 << 53) as f64
}

/// One step of SplitMix64.
fn mix(bits: u64) -> u64 {
    let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
    rounds
        .into_iter()
        .fold(bits.wrapping_add(0x9e37_79b9_7f4a_7c15), |z, (by, times)| (z ^ (z >> by)).wrapping_mul(times))
}
