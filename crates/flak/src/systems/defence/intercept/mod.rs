//! Where to aim so that a shot meets a moving target.

mod full_speed;
mod throw;
mod trial;

use crate::ballistics::Medium;
use crate::base::{Point, Vec3, travel};
use crate::model::{Intercept, Solution, Trajectory, Travel, Version};
use full_speed::AngleSearch;
use throw::Throw;

pub(super) use trial::{FINE, ROUGH, Trial, TrialLeg};

impl Intercept {
    pub(crate) fn solve(&self, medium: &Medium, version: Version) -> Option<Solution> {
        let solution = self.solve_within(medium, version, version.ammo.lifetime, None)?;
        (solution.time > 0.0 || (self.target - self.from).length() <= version.ammo.range).then_some(solution)
    }

    /// The same at any range, in a flight of at most `longest` seconds. `hint` is a direction near the answer.
    pub(super) fn solve_within(
        &self,
        medium: &Medium,
        version: Version,
        longest: f64,
        hint: Option<Vec3>,
    ) -> Option<Solution> {
        let (speed, gap) = (self.speed.unwrap_or(version.ammo.speed), self.target - self.from);
        if version.ammo.travel != Travel::Ballistic || gap.unit().is_none() {
            return Some(Solution {
                direction: gap.unit().unwrap_or(Vec3::X),
                speed,
                time: 0.0,
                position: self.target,
            });
        }
        let throw = Throw::new(self, medium, version, speed);
        let thrown = |time: f64| {
            let launch = throw.launch_for(time).filter(|launch| launch.length() <= speed && time <= longest)?;
            Some((time, launch.unit().unwrap_or(Vec3::Y), launch.length()))
        };
        let (time, direction, speed) = match self.trajectory {
            Trajectory::Throw => thrown(throw.gentlest()?)?,
            Trajectory::ThrowIn(time) => thrown(time)?,
            path => {
                let search =
                    AngleSearch { asked: self, medium, version, speed, high: path == Trajectory::High, longest };
                search.solve(hint).map(|(time, direction)| (time, direction, speed))?
            }
        };
        let position = travel(Point::new(self.target, self.target_velocity), self.target_acceleration, time).position;
        Some(Solution { direction, speed, time, position })
    }
}
