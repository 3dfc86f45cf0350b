//! The homing law, for one projectile or a register of them.
//!
//! It flies the course on which its bearing to the target stays the same: across the line of sight, it goes as fast as
//! the target does. In each step it turns onto that course, or as far toward it as it can.

use std::f64::consts::FRAC_PI_2;

use crate::base::{Real, dot, each_axis, min};

/// Against a target that crosses faster than it flies, it still keeps this much of its speed for the lead.
const MOST_LEAD: f64 = 0.9;
/// With its target behind it and within this many times its tightest circle, it flies on until it has room to turn.
const ROOM: f64 = 1.3;
/// A hair off the course that it wants, so that one whose target is dead astern has a way to turn, and a level one.
const NUDGE: [f64; 3] = [2e-10, 1e-12, 3e-10];

/// The sine and the cosine of the most that it can turn in one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn<R = f64> {
    pub sin: R,
    pub cos: R,
}

impl Turn {
    pub fn new(turn_rate: f64, seconds: f64) -> Self {
        let (sin, cos) = libm::sincos(min(turn_rate * seconds, FRAC_PI_2));
        Self { sin, cos }
    }
}

/// The acceleration that turns a projectile in a step of `seconds`. It would otherwise end that step with the velocity
/// `coast`. Its target is at `gap` from it, and has the velocity `target`. `down` is the unit vector along gravity, or zero.
#[inline(always)]
pub(crate) fn steer<R: Real>(
    coast: [R; 3],
    gap: [R; 3],
    target: [R; 3],
    turn: Turn<R>,
    down: [f64; 3],
    seconds: f64,
) -> [R; 3] {
    // No vector is made a unit one, since roots and divisions in a chain are most of the cost.
    let (zero, tiny) = (turn.sin.splat(0.0), turn.sin.splat(1e-200));
    let (range2, speed2, receding) = (dot(gap, gap), dot(coast, coast), dot(target, gap));

    // The velocity that it wants, times the square of the range: the target's across the line of sight, and what is left
    // of its own speed along that.
    let across2 = (dot(target, target) * range2 - receding * receding).greater(zero);
    let along = (speed2 * range2 - across2).greater(across2 * (1.0 / (MOST_LEAD * MOST_LEAD) - 1.0)).sqrt() - receding;
    let wanted = each_axis!(|axis| target[axis] * range2 + gap[axis] * along);
    let (wanted2, ahead) = (dot(wanted, wanted), dot(wanted, coast));
    let arrives = tiny.at_most(ahead) & (turn.cos * turn.cos * wanted2 * speed2).at_most(ahead * ahead);

    // The shortest way round to a target behind it may be through the ground, so that turn is kept level or upward,
    // unless it is higher above the target than its tightest circle is wide.
    let is_behind = ahead.at_most(zero);
    let below = |vector: [R; 3]| (vector[0] * down[0] + vector[1] * down[1] + vector[2] * down[2]).greater(zero);
    let height = below(gap) * turn.sin;
    let dip = R::select((speed2 * (4.0 * seconds * seconds)).at_most(height * height), zero, below(wanted));
    let lifted = each_axis!(|axis| wanted[axis] - R::select(is_behind, dip * down[axis] + ahead * NUDGE[axis], zero));
    let forward = dot(lifted, coast);
    let side = each_axis!(|axis| lifted[axis] * speed2 - coast[axis] * forward);
    let side2 = dot(side, side);
    let room = 2.0 * ROOM * seconds;
    let flies_on = is_behind & (range2 * turn.sin * turn.sin * speed2 * wanted2).at_most(side2 * (room * room));

    let scale = (speed2 / R::select(arrives, wanted2, side2).greater(tiny)).sqrt()
        * R::select(arrives, turn.sin.splat(1.0), turn.sin);
    let lost = turn.sin.splat(1.0) - R::select(arrives, zero, turn.cos);
    let change = each_axis!(|axis| R::select(arrives, wanted[axis], side[axis]) * scale - coast[axis] * lost);
    each_axis!(|axis| R::select(flies_on, zero, change[axis] * (1.0 / seconds)))
}
