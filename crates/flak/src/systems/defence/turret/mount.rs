//! Where a turret points in its part's frame, and how it turns within its arcs.

use std::f64::consts::TAU;

use crate::base::{Vec3, digest_fields, max, min};
use crate::model::Turret;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Bearing {
    pub traverse: f64,
    pub elevation: f64,
}
digest_fields!(Bearing: traverse[-1e3..=1e3], elevation[-1e3..=1e3]);

/// The same angle, within half a turn of `middle`.
fn about(angle: f64, middle: f64) -> f64 {
    angle - TAU * ((angle - middle) / TAU).round()
}

impl Bearing {
    /// The nearest that the turret's arcs let it point to `direction`.
    pub fn toward(direction: Vec3, turret: &Turret) -> Self {
        let Vec3 { x, y, z } = direction;
        let clamp = |angle: f64, [low, high]: [f64; 2]| min(max(angle, low), high);
        let traverse = about(libm::atan2(-z, x), 0.5 * (turret.traverse[0] + turret.traverse[1]));
        let elevation = libm::atan2(y, (x * x + z * z).sqrt());
        Self { traverse: clamp(traverse, turret.traverse), elevation: clamp(elevation, turret.elevation) }
    }

    /// Whether no end of the turret's arcs holds it back.
    pub fn is_inside(self, turret: &Turret) -> bool {
        let inside = |angle: f64, [low, high]: [f64; 2]| low < angle && angle < high;
        inside(self.traverse, turret.traverse) && inside(self.elevation, turret.elevation)
    }

    pub fn direction(self) -> Vec3 {
        let ((port, ahead), (up, level)) = (libm::sincos(self.traverse), libm::sincos(self.elevation));
        Vec3::new(ahead * level, up, -port * level)
    }

    /// Turns by at most `most` on each axis, and gives the angle still to go. One that goes all round takes the
    /// shorter way, and any other stays inside its arc.
    pub fn slew(&mut self, to: Self, most: f64, turret: &Turret) -> f64 {
        let endless = turret.traverse[1] - turret.traverse[0] >= TAU - 1e-6;
        if endless {
            self.traverse = about(self.traverse, to.traverse);
        }
        let turn = |angle: &mut f64, to: f64| {
            *angle = min(max(to, *angle - most), *angle + most);
            (to - *angle).abs()
        };
        max(turn(&mut self.traverse, to.traverse), turn(&mut self.elevation, to.elevation))
    }
}
