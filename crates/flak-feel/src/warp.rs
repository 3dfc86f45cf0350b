//! The warp of the screen, and the bound on its stretch.
//!
//! A pixel at `p` shows the image at `p − d(p)`, where `d` is the sum of the waves' pushes. If the norm of `d`'s
//! Jacobian is at most ½ everywhere, then `|Δp| / 2 ≤ |Δ(p − d)| ≤ 3 |Δp| / 2` for any two points. So nothing is
//! stretched more than 2 times, and no two pixels show the same point, which is to say that nothing folds.
//!
//! One wave pushes by `A · B(s) · n`, with `B(s) = (1 − s²)²` and `s = (θ − angle) / width`. `θ` is the angle of the
//! pixel's ray from the wave's direction `b`, and `n = q / |q|` with `q = −p·b.z − f·b.xy`, for a focal length `f`.
//!
//! - Along `n`, `|B′| ≤ 1.54` and `|∇θ| ≤ 1 / f`, so the slope is at most `1.54 A / (f · width)`.
//! - Across `n`, the push turns at `|b.z| / |q|`, and `|q| ≥ f sin θ`, so the slope is at most `A B / (f sin θ)`.
//!   The band lies between 0 and π, so `sin θ ≥ (2 / π) · width · (1 − |s|)`, and `B / sin θ ≤ 1.87 / width`. It is also
//!   at most 1 over the lesser sine at the band's two edges.
//! - Those two are at right angles. The fade at the border adds at most `A / BORDER`.
//!
//! The waves that reach one pixel all overlap each other. [`restrain`] weakens each by the sum of the slopes of all
//! that overlap it, so at any pixel the slopes add up to at most ½.

use crate::View;
use flak::Vec3;

/// Pushes fade to nothing over this many screen heights from each edge, so that the warp never reads outside the image.
pub const BORDER: f64 = 0.2;

/// Just under ½, to leave room for a shader's rounding.
const STEEPEST: f64 = 0.49;

/// A band of the view that is pushed outward: a shell's edge, or the ring that it becomes when it passes the camera.
/// [`warp`] says how to draw both.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wave {
    /// The unit vector to the blast, in the frame of [`Frame::view`](crate::Frame::view).
    pub direction: Vec3,
    /// The angle from `direction` to the middle of the band, in radians.
    pub angle: f64,
    /// The angle from the middle of the band to either edge.
    pub width: f64,
    /// How far the middle of the band is pushed, in screen heights.
    pub push: f64,
    /// How far away the shell's edge is, in metres, or 0 for a ring. What is nearer is not behind the wave.
    pub distance: f64,
    /// The blast, in world space.
    pub position: Vec3,
    /// The shell's radius, in metres.
    pub radius: f64,
    /// The shell's thickness, in metres.
    pub thickness: f64,
    /// Whether it has passed the camera, and is now a ring across the screen.
    pub ring: bool,
}

/// The [screen point](View) of the unwarped image that is shown at `point`. Copy this into your shader.
///
/// With the waves of one [`Frame`](crate::Frame), or any of them, the answer is on the screen, and the image is
/// stretched at most 2 times in any direction and never folded.
///
/// ```
/// use flak_feel::{Explosion, Feel, Settings, View, warp};
///
/// let mut feel = Feel::new(Settings::default())?;
/// feel.explode(Explosion::new(0.0, [0.0, 0.0, -12.0]))?;
/// let frame = feel.update(&View::default(), 0.05, 0.05)?;
/// // What is shown to the right of the blast comes from nearer to it.
/// assert!(warp(&frame.view, &frame.waves, [0.2, 0.0])[0] < 0.19);
/// # Ok::<(), flak_feel::Error>(())
/// ```
pub fn warp(view: &View, waves: &[Wave], point: [f64; 2]) -> [f64; 2] {
    let ([x, y], focal) = (point, view.focal());
    let ray = Vec3::new(x, y, -focal);
    let mut push = [0.0; 2];
    for wave in waves {
        let to = wave.direction;
        let s = (between(ray, to) - wave.angle) / wave.width;
        if s.abs() < 1.0 {
            let outward = [-x * to.z - focal * to.x, -y * to.z - focal * to.y];
            let amount = wave.push * (1.0 - s * s) * (1.0 - s * s) / length(outward).max(1e-12);
            push = [push[0] + outward[0] * amount, push[1] + outward[1] * amount];
        }
    }
    let fade = |to_edge: f64| (to_edge / BORDER).clamp(0.0, 1.0);
    [x - push[0] * fade(view.aspect() / 2.0 - x.abs()), y - push[1] * fade(0.5 - y.abs())]
}

fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}

fn between(a: Vec3, b: Vec3) -> f64 {
    a.cross(b).length().atan2(a.dot(b))
}

impl Wave {
    /// A bound on the norm of its push's Jacobian.
    fn slope(&self, focal: f64) -> f64 {
        let least_sine = (self.angle - self.width).sin().min((self.angle + self.width).sin()).max(0.0);
        let turning = (1.87 / self.width).min(1.0 / least_sine);
        self.push * ((1.54 / self.width).hypot(turning) / focal + 1.0 / BORDER)
    }

    /// Whether the two bands may share a ray.
    fn overlaps(&self, other: &Self) -> bool {
        let (apart, widths) = (between(self.direction, other.direction), self.width + other.width);
        apart <= self.angle + other.angle + widths && apart >= (self.angle - other.angle).abs() - widths
    }
}

/// Weakens waves until they cannot stretch the image more than 2 times, and puts the strongest first.
pub(crate) fn restrain(waves: &mut [Wave], focal: f64, slopes: &mut Vec<[f64; 2]>) {
    slopes.clear();
    slopes.extend(waves.iter().map(|wave| [wave.slope(focal); 2]));
    for a in 0..waves.len() {
        for b in (0..a).filter(|&b| waves[a].overlaps(&waves[b])) {
            slopes[a][1] += slopes[b][0];
            slopes[b][1] += slopes[a][0];
        }
    }
    for (wave, [_, together]) in waves.iter_mut().zip(slopes) {
        wave.push *= (STEEPEST / *together).min(1.0);
    }
    waves.sort_unstable_by(|a, b| b.push.total_cmp(&a.push));
}
