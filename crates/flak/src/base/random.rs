//! Random numbers from a counter. A draw depends on the seed, the shot, its contact and the purpose, never on the tick.

use std::f64::consts::FRAC_PI_4;

use crate::base::{ProjectileId, Vec3, polynomial};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Spread,
    Ricochet,
    Pass,
    Spall,
    Fragments,
    Charge,
    Umbrella,
    Pilot,
    Firearm,
    AimPoint,
    RangeFinder,
    Payload,
}

pub(crate) struct Random(u64);

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014), with Stafford's constants.
#[inline]
pub(crate) fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// 2⁶⁴ over the golden ratio.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The sine and cosine of an angle from −π to π, as `share` goes from 0 to 1: the Taylor series at an eighth of it,
/// doubled three times. Unlike `libm`'s, it has no branch for a random angle to mispredict.
#[inline]
fn round_the_circle(share: f64) -> (f64, f64) {
    let eighth = (share - 0.5) * FRAC_PI_4;
    let terms = [1.0, 1.0 / 6.0, 1.0 / 120.0, 1.0 / 5040.0, 1.0 / 362_880.0, 1.0 / 39_916_800.0];
    let sin = eighth * polynomial(terms, -eighth * eighth);
    let double = |(sin, cos): (f64, f64)| (2.0 * sin * cos, 1.0 - 2.0 * sin * sin);
    double(double(double((sin, (1.0 - sin * sin).sqrt()))))
}

impl Random {
    pub fn new(seed: u64, projectile: ProjectileId, contact: u64, purpose: Purpose) -> Self {
        let absorb = |key: u64, word: u64| mix(key.wrapping_add(STRIDE) ^ word);
        Self([seed, projectile.to_bits(), contact, purpose as u64].into_iter().fold(0, absorb))
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(STRIDE);
        mix(self.0)
    }

    /// Uniform in [0, 1).
    pub fn uniform(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A standard normal number (Box and Muller, 1958).
    pub fn normal(&mut self) -> f64 {
        (-2.0 * libm::log(1.0 - self.uniform())).sqrt() * round_the_circle(self.uniform()).0
    }

    /// The unit vector `axis`, turned by a Gaussian of `sigma` radians on each of two axes (Box and Muller, 1958).
    pub fn stray(&mut self, axis: Vec3, sigma: f64) -> Vec3 {
        if sigma == 0.0 {
            return axis;
        }
        let (sin, cos) = libm::sincos(sigma * (-2.0 * libm::log(1.0 - self.uniform())).sqrt());
        self.tilt(axis, sin, cos)
    }

    /// A unit vector, uniform over the cone of `half_angle` about the unit vector `axis`.
    pub fn in_cone(&mut self, axis: Vec3, half_angle: f64) -> Vec3 {
        self.in_cap(axis, 1.0 - libm::cos(half_angle))
    }

    /// The same for the cone whose half-angle has a cosine of 1 − `depth`.
    pub fn in_cap(&mut self, axis: Vec3, depth: f64) -> Vec3 {
        let cos = 1.0 - self.uniform() * depth;
        self.tilt(axis, (1.0 - cos * cos).sqrt(), cos)
    }

    fn tilt(&mut self, axis: Vec3, sin: f64, cos: f64) -> Vec3 {
        let (u, v) = axis.basis();
        let (across, along) = round_the_circle(self.uniform());
        axis * cos + (u * along + v * across) * sin
    }
}
