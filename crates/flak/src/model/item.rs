//! Loose items and felling, as the host describes and reads them.

use flak_derive::Definition;

use crate::base::{BodyId, HUGE, Pose, TINY, Vec3, limits};

/// Something that lies about: a log, a crate, a dropped helmet. It has physics for a while, and is then frozen.
///
/// Frozen, it costs a step nothing and can still be hit. A hit, a blast or losing what it lies on wakes it.
///
/// ```
/// use flak::{Body, Item, ItemStatus, Material, Request, Shape, World};
///
/// let mut world = World::new(0);
/// let pine = world.add_material(Material::newton(500.0))?;
/// world.add_body(Body::solid(Shape::plane([0.0, 1.0, 0.0])?, pine))?;
/// let block = world.add_body(Body::solid(Shape::cuboid([0.4, 0.4, 0.4])?, pine).pose([0.0, 0.2, 0.0]))?;
/// world.add_item(block, Item::default())?;
/// world.step(1.0)?; // The host's engine has not moved it, so it is at rest.
/// assert!(matches!(world.requests(), [Request::Freeze { .. }]));
/// assert_eq!(world.item(block)?.status, ItemStatus::Frozen);
/// # Ok::<(), flak::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Item {
    /// Seconds of physics after it appears, is dropped or wakes. By default 10.
    #[flak(Time, 0.0..=limits::TIME, default = 10.0)]
    pub awake: f64,
    /// If it is still falling then, it goes on until it is at rest, or at most until so many seconds in all.
    /// It is then put on the ground below it, or lost. By default 30.
    #[flak(Time, 0.0..=limits::TIME, default = 30.0)]
    pub limit: f64,
    /// It freezes early when it has lain still for so many seconds. By default 0.5.
    #[flak(Time, TINY..=limits::TIME, default = 0.5)]
    pub rest: f64,
    /// It blocks units while it is frozen. By default they walk through it.
    #[flak(default = false)]
    pub blocks: bool,
}

/// How something long falls, and splits when it meets the ground. See [`World::fell`](crate::World::fell).
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Felling {
    /// Which way it falls. With zero it is not pushed.
    #[flak(..=2.0 * limits::COORDINATE, default = Vec3::ZERO, no_setter)]
    pub toward: Vec3,
    /// Its spin as it tips past its foot, in rad/s. By default 0.4.
    #[flak(Spin, 0.0..=100.0, default = 0.4)]
    pub push: f64,
    /// The part that splits, along its longest side. By default the first. The others go with the tree.
    #[flak(default = 0)]
    pub trunk: usize,
    /// It yields ⌊height / `log_length`⌋ logs, and at least one. By default 1.5 m.
    #[flak(Length, TINY..=limits::SIZE, default = 1.5)]
    pub log_length: f64,
    /// The upward speed that each log gains, in m/s. By default 2.
    #[flak(Speed, 0.0..=1e3, default = 2.0)]
    pub pop: f64,
    /// The logs' density, in kg/m³. By default that of the trunk's material, or 600 if that has none.
    #[flak(Density, TINY..=HUGE)]
    pub density: Option<f64>,
    /// The share of its spin that a log loses in a second, so that it does not roll for ever. By default 4.
    #[flak(0.0..=1e3, default = 4.0)]
    pub damping: f64,
    /// What each log is. A tree that is caught on something splits when such an item would freeze.
    #[flak(nested, default = Item::default())]
    pub logs: Item,
}

impl Felling {
    /// A fall along a direction.
    pub fn toward(toward: impl Into<Vec3>) -> Self {
        Self { toward: toward.into(), ..Self::default() }
    }
}

/// What an item is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemStatus {
    /// The host's engine simulates it.
    Awake,
    /// It lies still, and costs nothing.
    Frozen,
    /// It follows its carrier.
    Carried,
    /// It is a felled tree that has yet to split.
    Falling,
}

/// An item as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ItemView {
    /// Its body.
    pub body: BodyId,
    /// Its pose in the world.
    pub pose: Pose,
    /// What it is doing.
    pub status: ItemStatus,
    /// Since when, on the world's clock.
    pub since: f64,
    /// Who carries it.
    pub carrier: Option<BodyId>,
}

/// What holds for all of a world's loose items and units.
#[derive(Clone, Copy, Debug, PartialEq, Definition)]
#[flak(default)]
#[non_exhaustive]
pub struct Debris {
    /// The most items that are awake. Past it the calmest and oldest are laid down and frozen. By default 256.
    #[flak(default = 256)]
    pub budget: usize,
    /// The layers of the bodies that items lie on and units stand on: those that the host's engine collides with.
    /// By default all.
    #[flak(default = u32::MAX)]
    pub solid: u32,
}
