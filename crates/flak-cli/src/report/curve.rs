//! A projectile's path as a few knots, from which the page rebuilds it.

use flak::Vec3;

/// How near the rebuilt path comes to each tick's position, in metres, unless that would take too many knots.
const TOLERANCE: f64 = 1e-4;
/// The same for velocity, as a share of the speed.
const SPEED_TOLERANCE: f64 = 1e-3;
/// The most knots that a plain curve keeps besides its corners. It takes as many more before it looks for ones to drop.
const SMOOTH_KNOTS: usize = 24;
/// One that winds, as a homing shot or an orbit does, keeps up to so many while it is out by so many tolerances: 5 cm.
const WINDING_KNOTS: usize = 160;
const ROUGH: f64 = 500.0;

/// A place on a path.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub time: f64,
    pub position: Vec3,
    pub velocity: Vec3,
    /// The path is in a part from here to the next knot.
    pub inside: bool,
    /// It marks an event, and is never dropped.
    pub corner: bool,
}

#[derive(Clone, Default)]
pub struct Curve {
    knots: Vec<Knot>,
    /// How many knots are not corners, and how many such were left between the ends when some were last dropped.
    smooth: usize,
    needed: usize,
}

impl Curve {
    pub fn knots(&self) -> &[Knot] {
        &self.knots
    }

    pub fn push(&mut self, knot: Knot) {
        self.knots.push(knot);
        self.smooth += usize::from(!knot.corner);
        if self.smooth > self.needed.max(SMOOTH_KNOTS) + SMOOTH_KNOTS {
            self.simplify();
        }
    }

    /// Drops the knots that the rest predict. From the corners alone, the span that fits worst is halved until all fit.
    pub fn simplify(&mut self) {
        let knots = &self.knots;
        let mut kept: Vec<bool> = (0..knots.len()).map(|i| knots[i].corner || i == 0 || i + 1 == knots.len()).collect();
        // A span's error peaks in its middle, as s²(1 − s)², so a knot off the middle understates it.
        let worst_between = |from: usize, to: usize| {
            let share = |i: usize| (knots[i].time - knots[from].time) / (knots[to].time - knots[from].time);
            let miss = |i: usize| miss(&knots[from], &knots[to], &knots[i]);
            let middle = (from + 1..to).min_by(|&a, &b| (share(a) - 0.5).abs().total_cmp(&(share(b) - 0.5).abs()))?;
            let seen = 4.0 * share(middle) * (1.0 - share(middle));
            let worst = (from + 1..to).map(miss).fold(miss(middle) / (seen * seen), f64::max);
            (worst > 1.0).then_some((worst, from, middle, to))
        };
        let fixed: Vec<usize> = (0..knots.len()).filter(|&i| kept[i]).collect();
        let mut spans: Vec<_> = fixed.windows(2).filter_map(|pair| worst_between(pair[0], pair[1])).collect();
        for count in 0..WINDING_KNOTS {
            spans.sort_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, from, middle, to)) = spans.pop_if(|span| count < SMOOTH_KNOTS || span.0 > ROUGH) else {
                break;
            };
            kept[middle] = true;
            spans.extend([worst_between(from, middle), worst_between(middle, to)].into_iter().flatten());
        }
        let mut kept = kept.into_iter();
        self.knots.retain(|_| kept.next() == Some(true));
        self.smooth = self.knots.iter().filter(|knot| !knot.corner).count();
        self.needed = self.smooth.saturating_sub(2);
    }
}

/// How far a knot is from the cubic Hermite curve through two others, in tolerances. `path.js` draws that curve.
///
/// With chord c, span T, share s, e = T·v₀ − c and l = T·v₁ − c, it is p₀ + s·c + s(1 − s)·((1 − s)·e − s·l).
fn miss(from: &Knot, to: &Knot, knot: &Knot) -> f64 {
    let (span, chord) = (to.time - from.time, to.position - from.position);
    let (early, late) = (from.velocity * span - chord, to.velocity * span - chord);
    let s = (knot.time - from.time) / span;
    // Velocities that do not account for the chord, as in slowed time, give a straight line.
    let bend = if (early + late).length() > chord.length() { 0.0 } else { s * (1.0 - s) };
    let position = from.position + chord * s + (early * (1.0 - s) - late * s) * bend;
    let velocity = from.velocity * (1.0 - s) + to.velocity * s - (early + late) * (3.0 * bend / span);
    let off_course = (position - knot.position).length() / TOLERANCE;
    off_course.max((velocity - knot.velocity).length() / (SPEED_TOLERANCE * knot.velocity.length().max(1.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve_of(ticks: u32, most: usize, state: impl Fn(f64) -> [[f64; 3]; 2]) -> (Curve, Vec<Knot>) {
        let mut curve = Curve::default();
        let knot = |tick: u32| {
            let time = f64::from(tick) / 60.0;
            let [position, velocity] = state(time).map(Vec3::from);
            Knot { time, position, velocity, inside: false, corner: tick == 100 }
        };
        let all: Vec<Knot> = (0..=ticks).map(knot).collect();
        for &knot in &all {
            curve.push(knot);
            assert!(curve.knots().len() <= most + SMOOTH_KNOTS + 1);
        }
        curve.simplify();
        (curve, all)
    }

    #[test]
    fn a_parabola_needs_only_its_ends_and_corners() {
        let (curve, _) =
            curve_of(600, SMOOTH_KNOTS, |t| [[50.0 * t, 40.0 * t - 5.0 * t * t, 0.0], [50.0, 40.0 - 10.0 * t, 0.0]]);
        assert_eq!(curve.knots().iter().map(|knot| knot.time).collect::<Vec<_>>(), [0.0, 100.0 / 60.0, 10.0]);
    }

    #[test]
    fn twenty_turns_of_a_circle_are_rebuilt_within_ten_centimetres() {
        // 45 m/s at half a turn a second.
        let (spin, radius) = (std::f64::consts::PI, 14.3);
        let (curve, all) = curve_of(2400, WINDING_KNOTS, |t| {
            let (sin, cos) = (spin * t).sin_cos();
            [[radius * cos, radius * sin, 0.0], [-spin * radius * sin, spin * radius * cos, 0.0]]
        });
        for pair in curve.knots().windows(2) {
            for knot in all.iter().filter(|knot| (pair[0].time..pair[1].time).contains(&knot.time)) {
                assert!(miss(&pair[0], &pair[1], knot) * TOLERANCE < 0.1, "{knot:?}");
            }
        }
    }

    #[test]
    fn a_long_flight_against_drag_is_rebuilt_within_five_centimetres() {
        // Under quadratic drag k, x = ln(1 + k·v₀·t)/k. This one goes 4 km in a minute.
        let (curve, all) = curve_of(3600, SMOOTH_KNOTS, |t| {
            [[(1.0 + 0.9 * t).ln() / 1e-3, 0.0, 0.0], [900.0 / (1.0 + 0.9 * t), 0.0, 0.0]]
        });
        for pair in curve.knots().windows(2) {
            for knot in all.iter().filter(|knot| (pair[0].time..pair[1].time).contains(&knot.time)) {
                assert!(miss(&pair[0], &pair[1], knot) * TOLERANCE < 0.05, "{knot:?}");
            }
        }
    }
}
