//! Where to aim so that a shot meets a moving target.

mod bent;
mod full_speed;
mod throw;
mod trial;

use crate::ballistics::{Forces, Medium};
use crate::base::{Point, Vec3, min, travel};
use crate::model::{Environment, FlightTraits, Intercept, Solution, Trajectory, Travel, Version};
use bent::{BentSearch, GONE};
use full_speed::AngleSearch;
use throw::Throw;

pub(super) use bent::BentTrial;
pub(super) use trial::{FINE, ROUGH, Trial, TrialLeg};

impl Intercept {
    pub(crate) fn solve(&self, forces: Forces, version: Version) -> Option<Solution> {
        let solution = self.solve_within(forces, version, version.ammo.lifetime, None)?;
        (solution.time > 0.0 || (self.target - self.from).length() <= version.ammo.range).then_some(solution)
    }

    /// The same at any range, in a flight of at most `longest` seconds. `hint` is a direction near the answer.
    pub(super) fn solve_within(
        &self,
        forces: Forces,
        version: Version,
        longest: f64,
        hint: Option<Vec3>,
    ) -> Option<Solution> {
        let (ammo, gap) = (version.ammo, self.target - self.from);
        if ammo.travel != Travel::Ballistic || (forces.fields.is_empty() && !FlightTraits::of(ammo).bends()) {
            return self.solve_plain(forces.medium, version, longest, hint);
        }
        // One that homes holds itself up.
        let (Environment { gravity, wind, .. }, weight) =
            (forces.medium.environment, ammo.homing.map_or(ammo.gravity, |_| 0.0));
        let (medium, speed) = (forces.medium.with(gravity * weight, wind, None), self.speed.unwrap_or(ammo.speed));
        let boost = ammo.motor.map_or(0.0, |motor| {
            motor.acceleration * min(motor.duration, (2.0 * gap.length() / motor.acceleration).sqrt())
        });
        let guess = Self { speed: Some(speed + 0.7 * boost), ..*self }.solve_plain(&medium, version, longest, hint);
        let expected = guess.map_or(longest, |guess| guess.time);
        let reach = guess.map_or(GONE * gap.length(), |guess| (speed + self.velocity.length()) * guess.time);
        let is_throw = matches!(self.trajectory, Trajectory::Throw | Trajectory::ThrowIn(_));
        if is_throw || gap.unit().is_none() || (boost == 0.0 && !forces.fields.reach(self.from, reach, expected)) {
            return if boost == 0.0 { guess } else { self.solve_plain(&medium, version, longest, hint) };
        }

        // Slowed time and a dense medium can make a flight far longer than the guess.
        let search = BentSearch { asked: self, forces, version, speed, longest, budget: bent::BUDGET.into() };
        let starts =
            hint.into_iter().chain(guess.map(|guess| guess.direction)).chain(gap.unit().filter(|_| guess.is_none()));
        let mut tries =
            starts.map(|direction| (direction, expected)).chain(guess.map(|guess| (guess.direction, longest)));
        // One that homes can steer in where no unguided path arrives, as when it is fired sideways from a fast vehicle.
        let steered = || ammo.homing.and(guess).map(|guess| (guess.time, guess.direction));
        let (time, direction) =
            tries.find_map(|(direction, expected)| search.solve(direction, expected)).or_else(steered)?;
        let position = travel(Point::new(self.target, self.target_velocity), self.target_acceleration, time).position;
        Some(Solution { direction, speed, time, position })
    }

    /// The same under gravity and drag alone.
    fn solve_plain(&self, medium: &Medium, version: Version, longest: f64, hint: Option<Vec3>) -> Option<Solution> {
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
