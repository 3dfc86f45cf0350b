//! Sample directions over a box as seen from a point, each with the solid angle that it covers.

use crate::base::{Aabb, Vec3, max};

/// The golden ratio less 1. Its multiples spread evenly between 0 and 1, however many there are.
const GOLDEN: f64 = 0.618_033_988_749_895;

/// One face of a box, as the angles that it spans about its normal. Even steps in those angles cover a face that
/// fills half the sky as well as they cover a distant one.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Toward its plane, and along its two sides.
    axes: [Vec3; 3],
    /// The least angle along each side, and how far the angle goes from there.
    angles: [(f64, f64); 2],
}

impl Window {
    /// The faces through which the origin sees a box: those turned to it, or from inside, all six.
    pub fn all(bounds: &Aabb) -> impl Iterator<Item = Self> {
        const AXES: [Vec3; 3] = [Vec3::X, Vec3::Y, Vec3::Z];
        let (low, high) = (bounds.low.to_array(), bounds.high.to_array());
        let is_inside = (0..3).all(|axis| low[axis] <= 0.0 && high[axis] >= 0.0);
        (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]).filter_map(move |(axis, side): (usize, f64)| {
            // How far the face on this side is, along its outward normal.
            let offset = if side > 0.0 { high[axis] } else { -low[axis] };
            if !is_inside && offset >= 0.0 {
                return None;
            }
            let (height, sides) = (max(offset.abs(), 1e-12), [(axis + 1) % 3, (axis + 2) % 3]);
            let angles = sides.map(|side| {
                let [least, most] = [low[side], high[side]].map(|end| libm::atan(end / height));
                (least, max(most - least, 0.0))
            });
            let toward = AXES[axis] * if is_inside { side } else { -side };
            Some(Self { axes: [toward, AXES[sides[0]], AXES[sides[1]]], angles })
        })
    }

    /// The product of its two angles, which is near its solid angle.
    pub fn area(&self) -> f64 {
        self.angles[0].1 * self.angles[1].1
    }

    /// `count` unit directions through it on a Fibonacci lattice, each with its solid angle.
    pub fn rays(self, count: u32) -> impl Iterator<Item = (Vec3, f64)> {
        (0..count).map(move |index| {
            let (index, count) = (f64::from(index), f64::from(count));
            let shares = [(index + 0.5) / count, (0.5 + index * GOLDEN).fract()];
            let [a, b] = [0, 1].map(|side| libm::tan(self.angles[side].0 + self.angles[side].1 * shares[side]));
            let squared = 1.0 + a * a + b * b;
            let length = squared.sqrt();
            // dΩ = (1 + a²)·(1 + b²) / (1 + a² + b²)^(3/2) · dα·dβ, where a = tan α and b = tan β.
            let solid_angle = (1.0 + a * a) * (1.0 + b * b) / (squared * length) * self.area() / count;
            ((self.axes[0] + self.axes[1] * a + self.axes[2] * b) / length, solid_angle)
        })
    }
}
