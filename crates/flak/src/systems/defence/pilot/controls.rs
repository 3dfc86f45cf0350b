//! From the course that a pilot wants to the accelerations that its thrusters give.

use crate::base::{Rotation, Vec3, max, min};
use crate::collision::BodyState;
use crate::model::Pilot;
use crate::systems::defence::helm::{Steering, Thrusters, turn_between};

/// It means to reach the velocity, the heading and the spin that it wants within these many seconds.
const VELOCITY_LAG: f64 = 0.3;
const HEADING_LAG: f64 = 0.15;
const SPIN_LAG: f64 = 0.04;

/// The unit vector for its nose, and the velocity that it wants.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub heading: Vec3,
    pub velocity: Vec3,
}

impl Course {
    pub fn along(heading: Vec3, pilot: &Pilot) -> Self {
        Self { heading, velocity: heading * pilot.speed }
    }
}

pub(super) struct Controls {
    pub thrusters: Thrusters,
    turn_rate: f64,
}

impl Controls {
    pub fn new(ship: &BodyState, pilot: &Pilot) -> Self {
        Self { thrusters: Thrusters::of(ship, &pilot.helm), turn_rate: pilot.turn_rate }
    }

    /// What to do for the next `dt`, from this attitude, velocity and spin.
    pub fn steer(&self, rotation: Rotation, velocity: Vec3, spin: Vec3, course: Course, dt: f64) -> Steering {
        let (thrusters, local) = (&self.thrusters, rotation.inverse());
        let linear = thrusters.linear.clamp(local * (course.velocity - velocity) / max(VELOCITY_LAG, dt));

        let turn = turn_between(Vec3::X, local * course.heading, Vec3::Y).to_array();
        let [angular, whole] =
            [thrusters.angular, thrusters.whole].map(|can| [(-can.low).to_array(), can.high.to_array()]);
        let wanted: [f64; 3] = std::array::from_fn(|axis| {
            let (angle, way) = (turn[axis].abs(), usize::from(turn[axis] > 0.0));
            let (push, brake) = (angular[way][axis], angular[1 - way][axis]);
            let most = if push > 0.0 { self.turn_rate * push / whole[way][axis] } else { 0.0 };
            // It can stop from ω = √(2·α·θ) within θ, and leaves itself half of α to spare.
            let stoppable = (max(brake, 0.1 * push) * angle).sqrt();
            min(min(most, stoppable), angle / max(HEADING_LAG, dt)).copysign(turn[axis])
        });
        let angular = thrusters.angular.clamp((Vec3::from(wanted) - local * spin) / max(SPIN_LAG, dt));
        Steering { linear: rotation * linear, angular: rotation * angular }
    }
}
