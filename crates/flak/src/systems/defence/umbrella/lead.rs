//! Where on the perimeter to put a cloud. Positions are relative to the ship, and times to when the round leaves.

use super::super::inside_ball;
use crate::base::{Point, Vec3, max, min};
use crate::model::Umbrella;

/// Round numbers put a threat exactly on a boundary. Moving each by this many seconds leaves rounding nothing to settle.
const EDGE: f64 = 1e-7;

pub(super) struct Lead<'a> {
    pub umbrella: &'a Umbrella,
    pub muzzle: Vec3,
    pub ship_velocity: Vec3,
}

/// One round's way to a point on the perimeter.
pub(super) struct CloudShot {
    pub mark: Vec3,
    pub flight: f64,
    /// The round's velocity and its cloud's, both in the world.
    pub velocity: Vec3,
    pub drift: Vec3,
}

impl Lead<'_> {
    pub fn throw(&self, toward: Vec3) -> CloudShot {
        let direction = toward.unit().unwrap_or(Vec3::X);
        let mark = direction * self.umbrella.perimeter;
        let path = mark - self.muzzle;
        let velocity = path.unit().unwrap_or(direction) * self.umbrella.speed + self.ship_velocity;
        let drift = velocity * self.umbrella.cloud.inherit;
        CloudShot { mark, flight: path.length() / self.umbrella.speed, velocity, drift }
    }

    /// The threat when the round bursts, moving as its cloud will see it.
    fn seen_by_cloud(&self, threat: Point, throw: &CloudShot) -> Point {
        Point::new(threat.position + threat.velocity * throw.flight, threat.velocity + self.ship_velocity - throw.drift)
    }

    /// The throw to where a threat next crosses the perimeter, or else to where it comes nearest.
    pub fn at(&self, threat: Point) -> CloudShot {
        let Umbrella { perimeter, speed, cloud, .. } = *self.umbrella;
        let crossings = inside_ball(threat.position, threat.velocity, perimeter);
        let next = crossings.and_then(|times| (0..2).find(|&which| times[which] >= -EDGE && times[which].is_finite()));
        let nearest = -threat.position.dot(threat.velocity) / max(threat.velocity.dot(threat.velocity), 1e-18);
        let time = crossings.zip(next).map_or(max(nearest, perimeter / speed), |(times, next)| times[next]);
        let mut throw = self.throw(threat.position + threat.velocity * time);
        // A cloud does not keep pace with the ship, so one that will be met is put where it will drift onto the path.
        for _ in 0..2 {
            let seen = self.seen_by_cloud(threat, &throw);
            let age = inside_ball(seen.position, seen.velocity, perimeter).zip(next).map(|(ages, next)| ages[next]);
            let Some(age) = age.filter(|age| (-EDGE..=cloud.lifetime + EDGE).contains(age)) else { break };
            throw = self.throw(seen.position + seen.velocity * age);
        }
        throw
    }

    /// Whether a threat comes near enough, soon enough, for any cloud thrown now to be worth working out.
    pub fn may_catch(&self, threat: Point) -> bool {
        let Umbrella { perimeter, speed, cloud, .. } = *self.umbrella;
        let drift = (self.ship_velocity.length() + cloud.inherit * speed) * cloud.lifetime;
        let last = (perimeter + self.muzzle.length()) / speed + cloud.lifetime;
        inside_ball(threat.position, threat.velocity, perimeter + cloud.radius + drift)
            .is_some_and(|[enters, leaves]| enters <= last && leaves >= 0.0)
    }

    /// Whether a threat that holds its course will meet this round's cloud.
    pub fn catches(&self, threat: Point, throw: &CloudShot) -> bool {
        let (seen, cloud) = (self.seen_by_cloud(threat, throw), self.umbrella.cloud);
        inside_ball(seen.position - throw.mark, seen.velocity, cloud.radius)
            .is_some_and(|[enters, leaves]| min(leaves, cloud.lifetime) - max(enters, 0.0) > EDGE)
    }
}
