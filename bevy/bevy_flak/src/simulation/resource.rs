//! The resource that holds flak's world.

use super::{MadeOf, names::Names};
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use flak::{AmmoId, AttachmentId, BodyId, MaterialId, PartId, ProjectileId, Shot, WeaponId};
use flak_scenario::{Definitions, Error, NamedBody};
use std::sync::Arc;

/// flak's [`World`](flak::World), which it dereferences to, with the names of its definitions and the entities of
/// its bodies. It starts with the built-in catalogue of materials, ammunition, weapons and attachments.
#[derive(Resource, Deref, DerefMut)]
pub struct Flak {
    #[deref]
    world: flak::World,
    names: Names,
    /// By [`BodyId::index`]. Every event reads one, so they are kept small.
    links: Vec<Option<(BodyId, Entity)>>,
    /// By [`BodyId::index`], the entities of its parts. There are none if every part is on the body's entity.
    parts: Vec<Vec<Entity>>,
    /// The other way round from `links`.
    bodies: EntityHashMap<BodyId>,
    /// Homing shots whose targets get their bodies in the next tick.
    awaiting_target: Vec<(ProjectileId, Entity)>,
    executor: Option<Arc<dyn flak::Executor>>,
    pub(super) last_step: f64,
    /// The seconds that the physics engine's clock has given this tick, if there is one.
    pub(crate) physics_step: Option<f64>,
    resets: u32,
    revision: u32,
}

impl Flak {
    pub(super) fn new(seed: u64) -> Self {
        let (mut world, mut names) = (flak::World::new(seed), Names::default());
        names.apply(&mut world).expect("the catalogue is valid");
        Self {
            world,
            names,
            links: Vec::new(),
            parts: Vec::new(),
            bodies: default(),
            awaiting_target: Vec::new(),
            executor: None,
            last_step: 0.0,
            physics_step: None,
            resets: 0,
            revision: 0,
        }
    }

    /// Starts again with an empty world, for a new level. Named definitions stay, under new ids. Effects are cleared,
    /// and each [`Hittable`](super::Hittable) that is left gets a new body in the next tick.
    pub fn reset(&mut self, seed: u64) {
        self.world = flak::World::new(seed);
        self.links.clear();
        self.parts.clear();
        self.bodies.clear();
        self.awaiting_target.clear();
        self.names.forget_ids();
        super::report("a definition", self.names.apply(&mut self.world));
        if let Some(executor) = &self.executor {
            self.world.set_executor(executor.clone());
        }
        (self.last_step, self.resets, self.revision) = (0.0, self.resets + 1, self.revision + 1);
    }

    /// The ammunition of this name. Its id stays the same when its file is reloaded.
    pub fn ammo_named(&self, name: &str) -> Result<AmmoId, Error> {
        self.names.ammo(name)
    }

    /// The material of this name.
    pub fn material_named(&self, name: &str) -> Result<MaterialId, Error> {
        self.names.material(name)
    }

    /// The weapon of this name.
    pub fn weapon_named(&self, name: &str) -> Result<WeaponId, Error> {
        self.names.weapon(name)
    }

    /// The attachment of this name.
    pub fn attachment_named(&self, name: &str) -> Result<AttachmentId, Error> {
        self.names.attachment(name)
    }

    /// The name of a material, if it has one.
    pub fn material_name(&self, material: MaterialId) -> Option<&str> {
        self.names.material_name(material)
    }

    /// Adds the definitions of a file, or changes those that are there. Shots in flight keep their old
    /// definition. The same `file` again replaces that file's, and a later file's name wins over an earlier one's.
    /// If one is refused, the file's last good definitions stay.
    pub fn define(&mut self, file: &str, definitions: Definitions) -> Result<(), Error> {
        self.revision += 1;
        self.names.define(file, definitions, &mut self.world)
    }

    /// One of a scenario's bodies, made of this world's materials. [`define`](Self::define) the scenario's first.
    pub fn body_from(&self, named: &NamedBody) -> Result<flak::Body, Error> {
        let mut body = named.body.clone();
        for (part, named) in body.parts.iter_mut().zip(&named.parts) {
            part.material = named.material.as_deref().map_or(Ok(self.absorb()), |name| self.material_named(name))?;
            part.burst = named.burst.as_deref().map(|name| self.ammo_named(name)).transpose()?;
        }
        Ok(body)
    }

    /// The entity that has this body's [`FlakBody`](super::FlakBody).
    #[inline]
    pub fn entity(&self, body: BodyId) -> Option<Entity> {
        self.links.get(body.index())?.filter(|link| link.0 == body).map(|(_, entity)| entity)
    }

    /// The body of an entity that has a [`FlakBody`](super::FlakBody), for a shot's `source` or `target`.
    pub fn body_of(&self, entity: Entity) -> Option<BodyId> {
        self.bodies.get(&entity).copied().filter(|&body| self.world.body(body).is_ok())
    }

    /// Fires a [homing](flak::Homing) shot with an entity as its [`target`](Shot::target). That may have been spawned
    /// since the last tick. If it has no body by the next, the shot looks for a target by itself.
    pub fn fire_at(&mut self, mut shot: Shot, target: Entity) -> Result<ProjectileId, flak::Error> {
        shot.target = self.body_of(target);
        let id = self.world.fire(shot)?;
        if shot.target.is_none() {
            self.awaiting_target.push((id, target));
        }
        Ok(id)
    }

    /// Gives the shots of [`fire_at`](Self::fire_at) the bodies that this tick has added.
    pub(super) fn hand_out_targets(&mut self) {
        for (shot, target) in std::mem::take(&mut self.awaiting_target) {
            if let Some(body) = self.body_of(target) {
                match self.world.retarget_projectile(shot, Some(body)) {
                    // The game has called it off.
                    Err(flak::Error::Stale { .. }) => {}
                    given => _ = super::report(format_args!("the target {target}"), given),
                }
            }
        }
    }

    /// Whether a body stands for a projectile.
    pub(crate) fn is_hitbox(&self, body: BodyId) -> bool {
        self.world.body(body).is_ok_and(|body| body.projectile.is_some())
    }

    /// The entity that has this part's collider or shape, or else its body's.
    pub fn part_entity(&self, part: PartId) -> Option<Entity> {
        self.entities(part).map(|(_, part)| part)
    }

    /// Its body's entity, and its own.
    #[inline]
    pub(crate) fn entities(&self, part: PartId) -> Option<(Entity, Entity)> {
        let entity = self.entity(part.body())?;
        let own = self.parts.get(part.body().index()).and_then(|parts| parts.get(part.index()));
        Some((entity, own.copied().unwrap_or(entity)))
    }

    /// The moment that a frame shows, on the world's clock. It lies inside the last tick, as interpolated transforms do.
    pub fn drawn_time(&self, fixed: &Time<Fixed>) -> f64 {
        self.time() - self.last_step * (1.0 - self.drawn_share(fixed))
    }

    /// Where each projectile is at [`drawn_time`](Self::drawn_time), for drawing arrows and grenades as models.
    pub fn drawn_projectiles(&self, fixed: &Time<Fixed>) -> impl Iterator<Item = (flak::Projectile, Vec3)> {
        let share = self.drawn_share(fixed);
        self.projectiles().map(move |projectile| {
            let position = projectile.last_position + (projectile.position - projectile.last_position) * share;
            (projectile, crate::ToBevy::to_bevy(&position))
        })
    }

    /// How far through the last step a frame is drawn. While physics is paused, all stands at its end.
    pub(crate) fn drawn_share(&self, fixed: &Time<Fixed>) -> f64 {
        if self.is_paused() { 1.0 } else { fixed.overstep_fraction_f64().min(1.0) }
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.physics_step == Some(0.0)
    }

    pub(crate) fn tick_length(&self, time: &Time) -> f64 {
        self.physics_step.unwrap_or(time.delta_secs_f64()).min(flak::limits::TIME)
    }

    pub(crate) fn resolve(&self, material: &MadeOf) -> Result<MaterialId, Error> {
        match material {
            MadeOf::Absorb => Ok(self.absorb()),
            MadeOf::Id(id) => Ok(*id),
            MadeOf::Named(name) => self.material_named(name),
        }
    }

    pub(crate) fn absorb(&self) -> MaterialId {
        self.names.absorb()
    }

    /// Goes up with each [`reset`](Self::reset).
    pub(crate) fn resets(&self) -> u32 {
        self.resets
    }

    /// Goes up whenever a name may have been added.
    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn lend(&mut self, executor: Arc<dyn flak::Executor>) {
        self.world.set_executor(executor.clone());
        self.executor = Some(executor);
    }

    pub(crate) fn link(&mut self, body: BodyId, entity: Entity, parts: Vec<Entity>) {
        if self.links.len() <= body.index() {
            self.links.resize(body.index() + 1, None);
        }
        self.links[body.index()] = Some((body, entity));
        self.bodies.insert(entity, body);
        if let Some(old) = self.parts.get_mut(body.index()) {
            *old = parts;
        } else if !parts.is_empty() {
            self.parts.resize(body.index(), Vec::new());
            self.parts.push(parts);
        }
    }

    /// Removes a body, if it is this entity's: after a reset, its id may be another's.
    pub(crate) fn remove_linked(&mut self, body: BodyId, entity: Entity) {
        self.bodies.remove(&entity);
        if self.entity(body) == Some(entity) {
            self.links[body.index()] = None;
            // A spent missile has gone already.
            _ = self.world.remove_body(body);
        }
    }
}
