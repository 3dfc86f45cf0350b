//! How a gun kicks and is pulled back, solved exactly between shots.
//!
//! In pitch and in yaw, the angle θ from the aim obeys I·θ″ = −Kp·θ − Kd·θ′ − Ki·∫θ, and a shot adds to θ′. With
//! x = (∫θ, θ, θ′) that is x′ = A·x, so x(t) = exp(A·t)·x(0). Nothing is stepped, and a tick leaves no trace.
//!
//! Compensation splits the foreseen share ω of a kick off from the rest. That share follows the planned jump
//! ω·t·(1 − t/T)², which is at rest on the aim by the next shot and never under it. The feed-forward torque is the one
//! that the jump needs, and the controller sees only what departs from it.

use super::build::Assembly;
use crate::base::stored::bounds::TIME;
use crate::base::{Vec3, digest_fields, max, min};

/// Rows of a 3 × 3 matrix.
type Matrix = [Vec3; 3];

#[inline]
fn apply(matrix: &Matrix, x: Vec3) -> Vec3 {
    matrix.map(|row| row.dot(x)).into()
}

/// A gun in its holder's hands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hold {
    /// Ki, Kp and Kd over the inertia.
    gains: Vec3,
    /// exp(A·t) − 1 for the time between shots.
    cycle: Matrix,
    /// The T of a planned jump, in seconds.
    recovery: f64,
}

impl Hold {
    pub fn new(assembly: &Assembly, rate: f64) -> Self {
        let gains = Vec3::new(assembly.ki, assembly.kp, assembly.kd) / assembly.inertia;
        let mut hold = Self { gains, cycle: [Vec3::ZERO; 3], recovery: 0.0 };
        // A slow gun's jump ends sooner than its next shot, so that it is never higher than with no compensation.
        (hold.cycle, hold.recovery) = (hold.change(1.0 / rate), min(1.0 / rate, 4.0 / hold.quickest()));
        hold
    }

    /// A bound on the size of A's eigenvalues, in 1/s, which holds because Ki is capped.
    fn quickest(&self) -> f64 {
        self.gains.z + self.gains.y.sqrt()
    }

    /// exp(A·t) − 1, by scaling and squaring (Moler and Van Loan, 1978). Unlike a sum over roots, it has no trouble where
    /// they meet, and leaving out the 1 keeps the slow part of a stiff hold.
    fn change(&self, mut seconds: f64) -> Matrix {
        const ONE: Matrix = [Vec3::X, Vec3::Y, Vec3::Z];
        let (quickest, mut halvings) = (self.quickest(), 0);
        while seconds * quickest > 0.25 {
            (seconds, halvings) = (0.5 * seconds, halvings + 1);
        }
        let mut sum = [Vec3::ZERO; 3];
        for term in (1..=12).rev() {
            let [a, b, c] = [0, 1, 2].map(|row| (ONE[row] + sum[row]) * (seconds / f64::from(term)));
            sum = [b, c, -(a * self.gains.x + b * self.gains.y + c * self.gains.z)];
        }
        for _ in 0..halvings {
            sum = sum.map(|row| row * 2.0 + (sum[0] * row.x + sum[1] * row.y + sum[2] * row.z));
        }
        sum
    }
}

/// Arrays of two are pitch, which is upward, and yaw, which is to the left.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Recoil {
    /// The x of each, at `time` on the world's clock.
    axes: [Vec3; 2],
    time: f64,
    /// The ω and the T of the last shot's planned jump, and when that was.
    jump: [f64; 2],
    recovery: f64,
    jumped: f64,
}
digest_fields!(Recoil: axes, time[TIME], jump, recovery, jumped[TIME]);

impl Recoil {
    /// `cycled` says that `time` is one cycle after the last shot.
    #[inline]
    fn advance(&mut self, hold: &Hold, time: f64, cycled: bool) {
        if self.axes != [Vec3::ZERO; 2] {
            let cycled = cycled && self.time == self.jumped;
            let change = if cycled { hold.cycle } else { hold.change(max(time - self.time, 0.0)) };
            self.axes = self.axes.map(|x| x + apply(&change, x));
        }
        self.time = time;
    }

    /// The angles at a time since the last shot.
    pub fn at(mut self, hold: &Hold, time: f64) -> [f64; 2] {
        self.advance(hold, time, false);
        let since = max(time - self.jumped, 0.0);
        let left = if since < self.recovery { 1.0 - since / self.recovery } else { 0.0 };
        [0, 1].map(|axis| self.axes[axis].y + self.jump[axis] * since * left * left)
    }

    /// Goes on in other hands, from the same angle, spin and integral torque.
    pub fn hand_over(&mut self, hold: &Hold, time: f64, old: &Assembly, new: &Assembly) {
        self.advance(hold, time, false);
        self.axes.iter_mut().for_each(|x| x.x *= if new.ki > 1e-9 * old.ki { old.ki / new.ki } else { 0.0 });
    }

    /// Takes a shot of this momentum, and gives the angles at which it leaves. `chance` is two standard normal numbers.
    ///
    /// The momentum pushes the breech back along the bore, which turns the gun by its lever about the pivot.
    #[inline]
    pub fn kick(
        &mut self,
        hold: &Hold,
        gun: &Assembly,
        (time, cycled): (f64, bool),
        momentum: f64,
        chance: [f64; 2],
    ) -> [f64; 2] {
        self.advance(hold, time, cycled);
        let (spin, lever) = (momentum / gun.inertia, [-gun.pivot.y, gun.pivot.z]);
        for axis in 0..2 {
            self.axes[axis].z += spin * (lever[axis] * (1.0 - gun.compensation) + gun.randomness * chance[axis]);
            self.jump[axis] = spin * lever[axis] * gun.compensation;
        }
        (self.recovery, self.jumped) = (hold.recovery, time);
        self.axes.map(|x| x.y)
    }
}
