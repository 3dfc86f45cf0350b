use std::path::{Path, PathBuf};

use flak::{Body, Environment, Pilot, Rotation, Shot, Turret, Umbrella, Vec3};

use crate::arms::{Arms, Launch, MissileKind, Teams};
use crate::error::Error;
use crate::firearms::ShooterScript;
use crate::read::near_miss;
use crate::resolver::{Resolver, fetch};
use crate::{Definitions, NamedShooter, built_in, define};

/// A scenario file, read and checked. A [`Player`](crate::Player) plays it.
///
/// ```
/// use flak_scenario::Scenario;
///
/// let mut scenario = Scenario::built_in("range")?;
/// scenario.tick_rate = 240.0;
/// assert!(scenario.bodies().iter().any(|body| body.name == "fence"));
/// # Ok::<(), flak_scenario::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scenario {
    /// The seed of its random numbers.
    pub seed: u64,
    /// How long it plays, in seconds. A file with no shots may have none, and then cannot be played.
    pub duration: Option<f64>,
    /// Ticks a second.
    pub tick_rate: f64,
    /// How many threads play it, or 0 for one to each core. It changes no result.
    pub threads: usize,
    /// Gravity, air and wind.
    pub environment: Environment,
    /// What a sweep measures, and what it expects.
    pub balance: crate::Balance,
    pub(crate) path: PathBuf,
    pub(crate) definitions: Definitions,
    pub(crate) bodies: Vec<NamedBody>,
    /// In the order of the file.
    pub(crate) jumps: Vec<Jump>,
    /// In the order of their times.
    pub(crate) edits: Vec<Edit>,
    /// In the order of the file.
    pub(crate) volleys: Vec<Volley>,
    pub(crate) teams: Teams,
    /// One for each body.
    pub(crate) arms: Vec<Arms>,
    pub(crate) missiles: Vec<MissileKind>,
    /// In the order of their times.
    pub(crate) launches: Vec<Launch>,
    pub(crate) shooter_script: ShooterScript,
    pub(crate) physics: crate::physics::Physics,
    pub(crate) warnings: Vec<String>,
}

/// A body, with the names that its file gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedBody {
    /// Its name, which no other body has.
    pub name: String,
    /// Its definition. [`Handles::body`](crate::Handles::body) gives it the materials of a world of your own.
    pub body: Body,
    /// One for each of [`Body::parts`].
    pub parts: Vec<NamedPart>,
}

/// The names of a part.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedPart {
    /// Its name, which no other part of its body has.
    pub name: String,
    /// Its material. With none, it absorbs.
    pub material: Option<String>,
    /// The file that its mesh came from.
    pub mesh: Option<PathBuf>,
    /// The ammunition that it bursts as when it is destroyed.
    pub burst: Option<String>,
}

/// A teleport. What it leaves out stays as it is.
#[derive(Clone, Debug)]
pub(crate) struct Jump {
    pub body: usize,
    pub time: f64,
    pub at: Option<Vec3>,
    pub rotation: Option<Rotation>,
    pub velocity: Option<Vec3>,
    pub spin: Option<Vec3>,
}

/// One thing that a `[[body.change]]` does.
#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub time: f64,
    pub body: usize,
    pub kind: EditKind,
}

/// A part is given by its place in its body.
#[derive(Clone, Debug)]
pub(crate) enum EditKind {
    Team(u32),
    Add(usize),
    Update(usize, Box<(flak::Part, NamedPart)>),
    Remove(usize),
    Detach(usize),
}

/// One `[[shot]]`: `count` shots, `interval` apart.
#[derive(Clone, Debug)]
pub(crate) struct Volley {
    /// Its ammunition, source and target are filled in when it is played.
    pub shot: Shot,
    pub ammo: String,
    pub source: Option<usize>,
    pub target: Option<usize>,
    pub time: f64,
    pub count: u64,
    pub interval: f64,
}

impl Volley {
    pub fn time_of(&self, shot: u64) -> f64 {
        self.time + shot as f64 * self.interval
    }

    /// How many of its shots leave before `end`.
    pub fn count_before(&self, end: f64) -> u64 {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low + (high - low) / 2;
            if self.time_of(middle) < end { low = middle + 1 } else { high = middle }
        }
        low
    }
}

impl Scenario {
    /// The names that [`built_in`](Self::built_in) takes.
    pub const BUILT_IN: &[&str] = built_in::SCENARIOS;

    /// A JSON Schema of scenario files, for editors.
    pub const SCHEMA: &str = include_str!("../schema.json");

    /// Reads a file, with its includes and meshes.
    pub fn load(path: impl AsRef<Path>, mut resolver: impl Resolver) -> Result<Self, Error> {
        let bytes = fetch(&mut resolver, path.as_ref())?;
        Self::from_bytes(path, &bytes, resolver)
    }

    /// As [`load`](Self::load), for a file that is already in memory. `path` names it in errors and anchors its paths.
    pub fn from_bytes(path: impl AsRef<Path>, bytes: &[u8], mut resolver: impl Resolver) -> Result<Self, Error> {
        define::scenario(path.as_ref(), bytes, &mut resolver, &[])
    }

    /// As [`from_bytes`](Self::from_bytes), with other values for some keys. A value is TOML, or else a string.
    ///
    /// ```
    /// use flak_scenario::{FileSystem, Scenario};
    ///
    /// let file = b"[[body]]\nname = 'red 1'\nat = [0, 0, 0]";
    /// let changes = [("body.red 1.at.x", "2 km"), ("ammo.9mm.speed", "400")];
    /// let scenario = Scenario::with_changes("a.toml", file, FileSystem, &changes)?;
    /// assert_eq!(scenario.bodies()[0].body.pose.position.x, 2000.0);
    /// # Ok::<(), flak_scenario::Error>(())
    /// ```
    pub fn with_changes(
        path: impl AsRef<Path>,
        bytes: &[u8],
        mut resolver: impl Resolver,
        changes: &[(&str, &str)],
    ) -> Result<Self, Error> {
        let mut read = |changes| define::scenario(path.as_ref(), bytes, &mut resolver, changes);
        read(changes).or_else(|error| {
            // If the file is sound, no line of it is at fault.
            read(&[])?;
            let changes: Vec<_> = changes.iter().map(|(key, value)| format!("`{key} = {value}`")).collect();
            let cause = format!("with {}: {}", changes.join(" and "), error.cause());
            Err(Error::new(cause).with_hint(error.hint().map(str::to_owned)))
        })
    }

    /// One of the scenarios that are compiled in.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        if !Self::BUILT_IN.contains(&name) {
            return Err(near_miss::unknown("built-in scenario", name, Self::BUILT_IN.iter().copied()));
        }
        Self::load(format!("{name}.toml"), built_in::read)
    }

    /// Its own definitions, and those that it uses from the catalogue.
    pub fn definitions(&self) -> &Definitions {
        &self.definitions
    }

    /// Its bodies, in the order of the file.
    pub fn bodies(&self) -> &[NamedBody] {
        &self.bodies
    }

    /// Whether it has a dynamic body, an item or a unit, so that only a player with an [`Engine`](crate::Engine) can play it.
    pub fn needs_engine(&self) -> bool {
        self.physics.body_physics.iter().any(|nature| nature.rigid.is_some())
    }

    /// Its shooters, in the order of the file.
    pub fn shooters(&self) -> &[NamedShooter] {
        &self.shooter_script.shooters
    }

    /// Its turrets: the body, the part, and the name of the weapon or else of the ammunition that each fires.
    pub fn turrets(&self) -> impl Iterator<Item = (&NamedBody, &NamedPart, &str, &Turret)> {
        self.bodies.iter().zip(&self.arms).flat_map(|(body, arms)| {
            arms.turrets.iter().map(move |gun| (body, &body.parts[gun.part], gun.fires.as_str(), &gun.turret))
        })
    }

    /// Its umbrellas, with their bodies.
    pub fn umbrellas(&self) -> impl Iterator<Item = (&NamedBody, &Umbrella)> {
        let bodies = self.bodies.iter().zip(&self.arms);
        bodies.flat_map(|(body, arms)| arms.umbrellas.iter().map(move |(umbrella, _)| (body, umbrella)))
    }

    /// Its pilots, with their bodies.
    pub fn pilots(&self) -> impl Iterator<Item = (&NamedBody, &Pilot)> {
        self.bodies.iter().zip(&self.arms).filter_map(|(body, arms)| Some((body, &arms.pilot.as_ref()?.0)))
    }

    /// How many `[[shot]]` shots it fires before it ends.
    pub fn shot_count(&self) -> u64 {
        let end = self.duration.unwrap_or(0.0);
        self.volleys.iter().fold(0, |sum, volley| sum.saturating_add(volley.count_before(end)))
    }

    /// What is allowed but probably not meant, such as a shot that is due after the end.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
