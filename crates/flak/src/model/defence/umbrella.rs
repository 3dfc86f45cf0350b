//! An umbrella as the host describes it.

use flak_derive::Definition;

use crate::base::{HUGE, Result, TINY, error, limits};
use crate::model::{KINETIC, check_kind};

/// Point defence that needs no aiming. While a hostile body is near, it throws rounds that burst into clouds where
/// that body will cross its perimeter. The rounds fly straight and burst early at cover: only the clouds do harm.
///
/// ```
/// use flak::{Body, Material, Shape, Umbrella, World};
///
/// let mut world = World::new(0);
/// let steel = world.add_material(Material::absorb())?;
/// let ship = world.add_body(Body::solid(Shape::sphere(20.0)?, steel).team(1))?;
/// let raider = Body::solid(Shape::sphere(2.0)?, steel).team(2).health(20.0);
/// let raider = world.add_body(raider.pose([900.0, 0.0, 0.0]).velocity([-300.0, 0.0, 0.0]))?;
/// world.add_umbrella(ship, Umbrella::default())?;
/// for _ in 0..180 {
///     world.step(1.0 / 60.0)?;
/// }
/// assert!(world.body(raider)?.out_of_action);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Definition)]
#[flak(default, check)]
#[non_exhaustive]
pub struct Umbrella {
    /// Metres from its body's origin at which its rounds burst. By default 120.
    #[flak(Length, 1e-3..=limits::SIZE, default = 120.0)]
    pub perimeter: f64,
    /// Rounds a second, while there is a threat. By default 20.
    #[flak(Frequency, 1e-6..=limits::RATE, default = 20.0)]
    pub rate: f64,
    /// Their speed in m/s, on top of the body's. By default 400.
    #[flak(Speed, 1e-3..=limits::SPEED, default = 400.0)]
    pub speed: f64,
    /// How far a round may burst from its mark, as a share of the cloud's radius. By default 0.3.
    #[flak(0.0..=100.0, default = 0.3)]
    pub scatter: f64,
    /// What each round bursts into.
    #[flak(nested, default = Cloud::default())]
    pub cloud: Cloud,
    /// The show that follows.
    #[flak(nested, default = Bomblets::default())]
    pub bomblets: Bomblets,
    /// How it looks for threats.
    #[flak(nested, default = Scan::default())]
    pub scan: Scan,
    /// The places in [`Body::parts`](crate::Body::parts) of the parts that it fires from, in turn. It slows as they
    /// are damaged and stops with the last. With none, it fires from the body's origin.
    pub parts: Vec<usize>,
    /// The host's own number, returned in the events of its rounds.
    #[flak(default = 0)]
    pub user: u64,
    /// The kind of its clouds' damage. By default `"kinetic"`.
    #[flak(default = KINETIC.to_owned())]
    pub kind: String,
}

/// A ball that hurts each hostile body for the time that any part of the body is inside it, and not behind cover.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default, prefix = "cloud")]
#[non_exhaustive]
pub struct Cloud {
    /// In metres. By default 15.
    #[flak(Length, TINY..=limits::SIZE, default = 15.0)]
    pub radius: f64,
    /// In seconds. By default 0.8.
    #[flak(Time, TINY..=limits::TIME, default = 0.8)]
    pub lifetime: f64,
    /// The least and the most damage a second. Each cloud draws its own between them. By default both are 40.
    #[flak(Force, 0.0..=HUGE, default = [40.0, 40.0])]
    pub damage: [f64; 2],
    /// The share of its round's velocity that it drifts with. By default 0.05.
    #[flak(0.0..=1.0, default = 0.05)]
    pub inherit: f64,
}

/// Small bursts for a game to draw. They are one event, and do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default, prefix = "bomblets")]
#[non_exhaustive]
pub struct Bomblets {
    /// Seconds after the cloud. By default 0.15.
    #[flak(Time, 0.0..=limits::TIME, default = 0.15)]
    pub delay: f64,
    /// How many. By default 8.
    #[flak(0..=limits::BOMBLETS, default = 8)]
    pub count: u32,
    /// How far from the cloud's centre, in metres. By default, the cloud's radius.
    #[flak(Length, 0.0..=limits::SIZE)]
    pub radius: Option<f64>,
}

/// How an umbrella looks for threats.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default, prefix = "scan")]
#[non_exhaustive]
pub struct Scan {
    /// It fires while a threat's surface is within this many metres of its body's origin. By default 1,500.
    #[flak(Length, TINY..=limits::SIZE, default = 1500.0)]
    pub radius: f64,
    /// The least and the most seconds between scans. By default 0.25 and 0.33.
    #[flak(Time, 0.0..=limits::TIME, default = [0.25, 0.33])]
    pub every: [f64; 2],
}

impl Umbrella {
    /// Seconds from a round's burst until nothing is left of it.
    pub(crate) fn afterlife(&self) -> f64 {
        self.cloud.lifetime.max(self.bomblets.delay)
    }

    /// How many rounds and clouds it has when it fires steadily.
    pub(crate) fn pool(&self) -> f64 {
        self.rate * (self.perimeter / self.speed + self.afterlife())
    }

    fn check(&self) -> Result {
        check_kind("kind", &self.kind)?;
        error::positive("scan.every", self.scan.every[1], limits::TIME)?;
        if self.pool() > limits::CLOUDS as f64 {
            let (pool, most) = (self.pool(), limits::CLOUDS);
            let problem = format_args!("would keep {pool:.0} rounds and clouds alive at once, and the limit is {most}");
            return Err(error::invalid("rate", problem));
        }
        self.check_parts(limits::PARTS)
    }

    /// Whether a body of so many parts has those that it names.
    pub(crate) fn check_parts(&self, parts: usize) -> Result {
        match self.parts.iter().find(|&&part| part >= parts) {
            Some(part) => Err(error::invalid("parts", format_args!("names part {part} of a body that has {parts}"))),
            None => Ok(()),
        }
    }
}
