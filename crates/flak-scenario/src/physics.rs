//! What a scenario asks of a rigid-body engine, and what its bodies do with one.

use flak::{BodyId, Debris, Felling, Item, Unit, Vec3, World};

use crate::Error;

/// A rigid-body engine for a [`Player`](crate::Player), which a scenario with dynamic bodies, items or units needs.
/// The `flak` program has one made of Rapier and `flak-rapier`.
pub trait Engine: Send + Sync {
    /// Takes in a body of the scenario. One with no `rigid` is scenery, which stays where flak has it.
    /// A unit is an upright capsule.
    fn add(&mut self, world: &World, body: BodyId, rigid: Option<&Rigid>) -> Result<(), Error>;

    /// Simulates `dt` seconds, which may be 0, and tells the world where its bodies then are.
    fn advance(&mut self, world: &mut World, dt: f64);

    /// Acts on the requests and the events of the world's last step.
    fn carry_out(&mut self, world: &World);

    /// Takes a body's pose and motion from the world, which has put it elsewhere.
    fn jump(&mut self, world: &World, body: BodyId);

    /// Takes a body's parts from the world again, since they have changed. By default it keeps the old ones.
    fn refit(&mut self, _world: &World, _body: BodyId) {}

    /// Gives a standing unit this velocity along the ground, and turns it to face along `facing`.
    fn walk(&mut self, unit: BodyId, velocity: Vec3, facing: Option<Vec3>);

    /// A copy that will do just the same, to roll back to.
    fn duplicate(&self) -> Box<dyn Engine>;
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// A body that an [`Engine`] simulates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rigid {
    /// Its mass, in kg. With none, that follows from `density`.
    pub mass: Option<f64>,
    /// That of its first part's material, or 500 kg/m³ if that has none.
    pub density: f64,
    /// Its coefficient of friction.
    pub friction: f64,
    /// Its coefficient of restitution.
    pub restitution: f64,
    /// The share of its spin that it loses in a second.
    pub damping: f64,
    /// It is a tree, which is fixed until it is felled.
    pub rooted: bool,
}

/// What one body is to the engine. A body that has it as its `base` is the same.
#[derive(Clone, Debug, Default)]
pub(crate) struct BodyPhysics {
    pub rigid: Option<Rigid>,
    pub item: Option<Item>,
    pub unit: Option<Unit>,
    pub dodge: Option<Dodge>,
    /// With no time, it falls when it is out of action or its trunk is destroyed.
    pub felling: Option<(Option<f64>, Felling)>,
}

/// A unit steps aside at `speed` from whatever would hit it within `notice` seconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dodge {
    pub speed: f64,
    pub notice: f64,
}

/// Something that a body does, or has done to it, at a time.
#[derive(Clone, Debug)]
pub(crate) struct Cue {
    pub time: f64,
    pub body: usize,
    pub action: ScriptedAction,
}

#[derive(Clone, Debug)]
pub(crate) enum ScriptedAction {
    Fell(Felling),
    KnockBack {
        part: usize,
        impulse: Vec3,
    },
    Defeat,
    Walk(Vec3),
    /// With no name, the nearest item.
    PickUp {
        item: Option<String>,
        at: Option<Vec3>,
    },
    Drop(Vec3),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Physics {
    pub debris: Debris,
    /// One for each body.
    pub body_physics: Vec<BodyPhysics>,
    /// In the order of their times.
    pub cues: Vec<Cue>,
}
