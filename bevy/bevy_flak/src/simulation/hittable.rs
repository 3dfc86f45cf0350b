//! The components that say what can be hit.

use bevy::prelude::*;
use flak::{Blocks, ForceField, MaterialId, Pose, Role, Shape, Takes};
use std::borrow::Cow;

/// Makes an entity one body that can be hit. Its parts are the colliders and [`HitShape`]s on it and its descendants,
/// down to the next `Hittable`, and each follows its own entity. With none it cannot be hit, but can fire and have a field.
///
/// When a shape or one of these components changes, the body changes in place: it keeps its id, its damage, its turrets and its pilot.
#[derive(Component, Clone, Debug)]
#[require(Transform)]
#[non_exhaustive]
pub struct Hittable {
    /// What its parts are made of, unless a [`HitPart`] says otherwise. By default they stop everything.
    pub material: MadeOf,
    /// A pool that damage drains. At 0 it is out of action. By default it has none.
    pub health: Option<f64>,
    /// Whose side it is on. By default 0.
    pub team: u32,
    /// The layers that it is on. By default 1.
    pub layers: u32,
    /// The size of its blast when it goes out of action. By default 0, which is none; a fighter's reactor is 1.
    pub size: f64,
    /// Each projectile that passes within this many metres gives a `NearMiss` event. By default none does.
    pub near_miss: Option<f64>,
    /// What it does to the projectiles round its origin. It takes no scale from a `Transform`. By default it has none.
    pub field: Option<ForceField>,
    /// How strongly it draws homing shots. With more than 1 it is a decoy, and with 0 it is never chosen. By default 1.
    pub signature: f64,
    /// How much its parts take of each kind of damage. For a kind that is not listed, their material says.
    pub takes: Vec<Takes>,
}

/// What is special about the part on this entity: a head, a window, a reactor.
#[derive(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HitPart {
    /// In place of its body's.
    pub material: Option<MadeOf>,
    /// What it does for its body.
    pub role: Option<Role>,
    /// The damage that destroys it. By default nothing does.
    pub integrity: Option<f64>,
    /// Damage to it is multiplied by this. By default 1.
    pub damage: f64,
    /// It no longer blocks shots once it is destroyed.
    pub falls_off: bool,
    /// What it stops. By default everything.
    pub blocks: Blocks,
    /// It resists in proportion to the integrity that it has left.
    pub wears: bool,
    /// How much it takes of each kind of damage. For a kind that is not listed, its body's [`Hittable::takes`] says.
    pub takes: Vec<Takes>,
}

/// A material, by name or by id. A part whose name no file has defined yet stops everything until one does.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum MadeOf {
    /// One that stops everything.
    #[default]
    Absorb,
    /// One from the catalogue or a file.
    Named(Cow<'static, str>),
    /// One from [`add_material`](flak::World::add_material).
    Id(MaterialId),
}

/// The shapes that an entity gives its [`Hittable`], in its own frame. They take no scale from a `Transform`.
///
/// The Avian plugin makes one from a collider. Insert your own for a hitbox that differs, or with no physics engine.
#[derive(Component, Clone, Debug, Default)]
#[require(Transform)]
pub struct HitShape(pub Vec<(Shape, Pose)>);

impl From<Shape> for HitShape {
    fn from(shape: Shape) -> Self {
        Self(vec![(shape, Pose::IDENTITY)])
    }
}

impl From<&'static str> for MadeOf {
    fn from(name: &'static str) -> Self {
        Self::Named(name.into())
    }
}

impl From<String> for MadeOf {
    fn from(name: String) -> Self {
        Self::Named(name.into())
    }
}

impl From<MaterialId> for MadeOf {
    fn from(id: MaterialId) -> Self {
        Self::Id(id)
    }
}

impl Default for Hittable {
    fn default() -> Self {
        Self::of(MadeOf::Absorb)
    }
}

impl Hittable {
    /// A body of this material.
    pub fn of(material: impl Into<MadeOf>) -> Self {
        Self {
            material: material.into(),
            health: None,
            team: 0,
            layers: 1,
            size: 0.0,
            near_miss: None,
            field: None,
            signature: 1.0,
            takes: Vec::new(),
        }
    }

    setters! {
        health: f64, team: u32, layers: u32, size: f64, near_miss: f64,
        field: ForceField, signature: f64, takes: impl Into<Vec<Takes>>,
    }
}

impl Default for HitPart {
    fn default() -> Self {
        Self {
            material: None,
            role: None,
            integrity: None,
            damage: 1.0,
            falls_off: false,
            blocks: Blocks::ALL,
            wears: false,
            takes: Vec::new(),
        }
    }
}

impl HitPart {
    /// A part of this material.
    pub fn of(material: impl Into<MadeOf>) -> Self {
        Self { material: Some(material.into()), ..Self::default() }
    }

    setters! {
        role: Role, integrity: f64, damage: f64, falls_off: bool, blocks: Blocks, wears: bool,
        takes: impl Into<Vec<Takes>>,
    }

    /// With its body's entry for each kind of damage that it has none for.
    pub(super) fn within(mut self, body: &Hittable) -> Self {
        let own = self.takes.len();
        for takes in &body.takes {
            if self.takes[..own].iter().all(|other| other.kind != takes.kind) {
                self.takes.push(takes.clone());
            }
        }
        self
    }
}
