//! One step of one projectile under all its forces. The solver, the intercept solver and turrets' forecasts use it.

use super::courses::Courses;
use super::fields::{APPROACH, Fields};
use super::homing::{Turn, steer};
use crate::ballistics::Medium;
use crate::base::{ALLOWANCE, HUGE, Point, Vec3, limits, max, min, travel};
use crate::collision::{BodiesAt, Path, Scene};
use crate::model::{Air, Environment, Library, Motor, Version};

/// In a substep, the first so many steps are as short as they need be. Later ones are no shorter than this, in seconds.
const FREE_STEPS: (u32, f64) = (16, 1.0 / 8000.0);
/// After so many steps in a substep it coasts. It has long since come to the speed that its drag allows.
const MOST_STEPS: u32 = 4096;
/// From this speed, in m/s, a rocket points along its path. The slower it is, the more it points the way it was fired.
pub(crate) const STABLE: f64 = 20.0;
/// The most velocity that the kernel lets forces add in a step, in m/s. The solver takes any that would gain more.
pub(crate) const KERNEL_GAIN: f64 = 30.0;

/// All that bends flights in a tick.
#[derive(Clone, Copy)]
pub(crate) struct Forces<'a> {
    pub medium: &'a Medium,
    pub fields: &'a Fields,
    pub courses: &'a Courses,
}

/// A projectile, as far as its forces care.
#[derive(Clone, Copy)]
pub(crate) struct BentFlight<'a> {
    pub version: Version<'a>,
    /// With the velocity that it has in its own time.
    pub point: Point,
    /// In the tick.
    pub time: f64,
    /// Seconds since it was fired and until it expires, in its own time.
    pub age: f64,
    pub life: f64,
    /// The unit vector along which it was fired.
    pub heading: Vec3,
    /// What it homes on, as that is at `time`.
    pub beacon: Option<Point>,
    /// How many steps it has taken in this substep.
    pub steps: u32,
}

/// A step, with its acceleration in the projectile's own time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub seconds: f64,
    /// Its own seconds in each of the world's.
    pub pace: f64,
    pub acceleration: Vec3,
    /// Its drag rate, in the world's time.
    pub rate: f64,
}

impl Stride {
    /// Its path as the world sees it, from a `point` at `start` until `end`.
    pub fn path<'a>(&self, point: Point, start: f64, end: f64) -> Path<'a> {
        let seen = Point { velocity: point.velocity * self.pace, ..point };
        Path::free(seen, self.acceleration * (self.pace * self.pace), start, end)
    }
}

impl<'a> BentFlight<'a> {
    /// One that is fired at a `time` in the tick, and neither homes nor expires.
    pub fn new(version: Version<'a>, point: Point, time: f64) -> Self {
        let heading = point.velocity.unit().unwrap_or_default();
        Self { version, point, time, age: 0.0, life: HUGE, heading, beacon: None, steps: 0 }
    }

    /// Takes the step.
    pub fn advance(&mut self, stride: &Stride) {
        let own = stride.seconds * stride.pace;
        self.point = travel(self.point, stride.acceleration, own);
        self.point.velocity = self.point.velocity.at_most(2.0 * limits::SPEED);
        self.beacon = self.beacon.map(|beacon| travel(beacon, Vec3::ZERO, stride.seconds));
        (self.time, self.age, self.life) = (self.time + stride.seconds, self.age + own, self.life - own);
        self.steps += 1;
    }

    /// Its motor's acceleration, and the seconds until that changes.
    fn thrust(&self) -> (f64, f64) {
        let Some(Motor { acceleration, duration, delay }) = self.version.ammo.motor else { return (0.0, HUGE) };
        match self.age + ALLOWANCE {
            age if age < delay => (0.0, delay - self.age),
            age if age < delay + duration => (acceleration, delay + duration - self.age),
            _ => (0.0, HUGE),
        }
    }
}

/// The seconds until a point at `gap` from a ball's centre crosses its edge, at a steady `velocity`.
fn time_to_edge(gap: Vec3, velocity: Vec3, radius: f64) -> f64 {
    let (squared, outward, outside) = (velocity.dot(velocity), gap.dot(velocity), gap.dot(gap) - radius * radius);
    let root = (outward * outward - squared * outside).sqrt();
    let time = (if outside < 0.0 { root - outward } else { -root - outward }) / squared;
    // A hair more takes it across.
    if time >= 0.0 { time + 1e-10 } else { HUGE }
}

impl Forces<'_> {
    /// The medium for the kernel. A vacuum with a dense field in it is flown as air that has no density.
    pub fn kernel_medium(&self) -> Medium {
        let Environment { gravity, wind, air, .. } = self.medium.environment;
        let is_filled = air == Air::Vacuum && self.fields.wide().iter().any(|wide| wide.field.density.is_some());
        if is_filled { self.medium.with(gravity, wind, Some(0.0)) } else { *self.medium }
    }

    /// For each speed, the farthest that the kernel can take a projectile in so many seconds.
    pub fn longest_flight(&self, library: &Library, seconds: f64) -> impl Fn(f64) -> f64 + use<> {
        let winds: f64 = self.fields.wide().iter().map(|wide| wide.gust().length()).sum();
        let gain = if library.is_plain() && self.fields.is_empty() { 0.0 } else { KERNEL_GAIN + 2.0 * winds };
        let plain = self.medium.longest_flight(seconds);
        move |speed| plain(speed + gain)
    }

    /// The next step, of at most `seconds`. It ends where a motor lights or goes out, and at the edge of a field.
    /// `near` is scratch, and `past` has the bodies as a rewound shot sees them.
    pub fn stride(&self, flight: &BentFlight, seconds: f64, past: Option<BodiesAt>, near: &mut Vec<u32>) -> Stride {
        let BentFlight { version, point, time, .. } = *flight;
        if flight.steps >= MOST_STEPS {
            return Stride { seconds: min(seconds, flight.life), pace: 1.0, acceleration: Vec3::ZERO, rate: 0.0 };
        }
        let until = if past.is_some() { HUGE } else { time + seconds };
        self.fields.near(point.position, 1.01 * point.velocity.length() * seconds + Scene::MARGIN, until, near);
        let fields = near.iter().map(|&place| {
            let mut field = self.fields.all()[place as usize];
            if let Some(body) = past.and_then(|past| past.get(field.body).ok()) {
                field.centre = Point::new(body.origin_at(0.0), body.motion.velocity);
            }
            let gap = point.position - field.centre_at(time);
            (field, gap, gap.length() < field.field.radius)
        });
        let inside = fields.clone().filter(|&(.., is_inside)| is_inside);
        let pace = inside.clone().fold(1.0, |pace, (it, ..)| min(pace, it.field.time));

        let mut shortest = HUGE;
        for (field, gap, is_inside) in fields {
            let velocity = point.velocity * pace - field.centre.velocity;
            shortest = min(shortest, time_to_edge(gap, velocity, field.field.radius));
            if is_inside && field.field.pull != 0.0 {
                let (distance, pull) = field.pull(gap.dot(gap));
                shortest = min(shortest, APPROACH / max(velocity.length() / distance, pull.abs().sqrt() * pace));
            }
        }
        let ((thrust, burns), least) = (flight.thrust(), if flight.steps < FREE_STEPS.0 { 1e-9 } else { FREE_STEPS.1 });
        if thrust > 0.0 && point.velocity.length() < 2.0 * STABLE {
            shortest = min(shortest, 0.05 * STABLE / thrust);
        }
        let seconds = min(min(seconds, max(shortest, least)), min(burns, flight.life) / pace);
        let own = seconds * pace;

        let Environment { gravity, mut wind, .. } = self.medium.environment;
        // One that has something to home on holds itself up.
        let homing = flight.beacon.zip(version.ammo.homing).filter(|(_, homing)| homing.turn_rate > 0.0);
        let (mut force, mut gust, mut density) =
            (gravity * homing.map_or(version.ammo.gravity, |_| 0.0), Vec3::ZERO, None);
        for (field, ..) in inside {
            let gap = field.centre_at(time + 0.5 * seconds) - point.position - point.velocity * (0.5 * own);
            (force, gust) = (force + gap * field.pull(gap.dot(gap)).1, gust + field.field.wind);
            if field.field.density > density {
                (density, wind) = (field.field.density, field.centre.velocity.at_most(limits::SPEED));
            }
        }
        if thrust > 0.0 {
            let pointing = |velocity: Vec3| {
                let held = if homing.is_some() { 0.0 } else { max(STABLE - velocity.length(), 0.0) };
                (velocity + flight.heading * held).unit().unwrap_or(flight.heading)
            };
            force += pointing(point.velocity + (force + pointing(point.velocity) * thrust) * (0.5 * own)) * thrust;
        }
        if let Some((beacon, homing)) = homing.filter(|_| own > ALLOWANCE) {
            let [coast, gap, target] =
                [point.velocity + force * own, beacon.position - point.position, beacon.velocity / pace]
                    .map(Vec3::to_array);
            force += steer(coast, gap, target, Turn::new(homing.turn_rate, own), self.medium.down(), own).into();
        }

        let medium = self.medium.with(force, wind + gust, density);
        let step = medium.stride(version, point, medium.first_rate(version, point), own);
        let seconds = if step.seconds < own { step.seconds / pace } else { seconds };
        Stride { seconds, pace, acceleration: step.acceleration, rate: step.rate * pace }
    }
}
