//! Zeroing: the angle between the bore and the line of sight.

use crate::ballistics::{Courses, Fields, Forces, Medium};
use crate::base::{Point, Result, Vec3, error, max, min, travel};
use crate::model::{FlightTraits, Intercept, Travel, Version};

/// A trial shot is flown in legs of this many seconds, but in no more than so many.
const LEG: f64 = 1.0 / 120.0;
const LEGS: f64 = 2048.0;

/// The angle at which a round must leave `from` to pass through `mark`, which is measured from there, with gravity
/// straight down and no wind.
pub(super) fn elevation(medium: &Medium, version: Version, speed: f64, from: Vec3, mark: Vec3) -> Result<f64> {
    let mut range = medium.environment;
    (range.gravity, range.wind) = (Vec3::Y * -range.gravity.length(), Vec3::ZERO);
    let medium = Medium::new(range);
    let forces = Forces { medium: &medium, fields: &Fields::default(), courses: &Courses::default() };
    let way = Intercept::new(version.id, from, from + mark).speed(max(speed, 1e-9)).solve(forces, version);
    let way = way.ok_or_else(|| {
        error::invalid(
            "zero",
            format_args!("is {} m, which a round at {speed:.0} m/s cannot reach in its lifetime", mark.x),
        )
    })?;
    let angle = libm::atan2(way.direction.y, way.direction.x);
    if version.ammo.travel != Travel::Ballistic || FlightTraits::of(version.ammo).bends() {
        return Ok(angle);
    }

    // The intercept solver takes long strides. One finer trial, whose path is swung onto the mark, mends their error.
    let (mut point, mut left) = (Point::new(from, way.direction * speed), way.time);
    let (leg, mut rate) = (max(LEG, way.time / LEGS), medium.first_rate(version, point));
    for _ in 0..4 * LEGS as u32 {
        let stride = medium.stride(version, point, rate, min(leg, left));
        (point, rate, left) = (travel(point, stride.acceleration, stride.seconds), stride.rate, left - stride.seconds);
        if left <= 0.0 {
            let miss = from + mark - point.position;
            let swing = (miss.y - miss.x * point.velocity.y / point.velocity.x) / mark.x;
            return Ok(if swing.abs() < 1e-3 { angle + swing } else { angle });
        }
    }
    Ok(angle)
}
