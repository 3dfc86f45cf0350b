//! Builds a body from a [`Hittable`] and the shapes under it, and keeps its parts up to date and posed.

use super::body::Poses;
use super::switches::Switches;
use super::{Flak, FlakBody, HitPart, HitShape, Hittable, report};
use crate::ToFlak;
use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use flak::{Body, BodyId, Part, Pose};
use std::collections::BTreeMap;

/// What a [`Hittable`]'s body was last told.
#[derive(Component, Clone, Default)]
pub(crate) struct Mirrored {
    /// One for each part that the body has had.
    pub(super) parts: Vec<Slot>,
    /// The body as it was asked for, with no parts.
    asked: Body,
}

/// Where a part came from.
#[derive(Clone)]
pub(super) struct Slot {
    pub member: Entity,
    /// Which of that entity's shapes it is. None if it has gone, or if the game added the part itself.
    shape: Option<usize>,
    /// On that entity.
    pose: Pose,
    special: HitPart,
}

/// Some of its parts are on descendants, which may move.
#[derive(Component)]
pub(super) struct Jointed;

/// It names a material that is not defined yet.
#[derive(Component)]
pub(super) struct Unresolved;

/// Bodies that have lost a shape, or have been disabled or enabled.
#[derive(Resource, Default)]
pub(super) struct Stale(Vec<Entity>);

/// Finds which body a shape belongs to.
#[derive(SystemParam)]
pub(crate) struct Owners<'w, 's> {
    hittable: Query<'w, 's, (), (With<Hittable>, Allow<Disabled>)>,
    parents: Query<'w, 's, &'static ChildOf, Allow<Disabled>>,
    children: Query<'w, 's, &'static Children, Allow<Disabled>>,
}

impl Owners<'_, '_> {
    pub fn of(&self, entity: Entity) -> Option<Entity> {
        [entity].into_iter().chain(self.parents.iter_ancestors(entity)).find(|&entity| self.hittable.contains(entity))
    }

    /// An entity and its descendants, down to the next [`Hittable`].
    pub fn members(&self, root: Entity) -> Vec<Entity> {
        let mut members = vec![root];
        let mut next = 0;
        while let Some(&entity) = members.get(next) {
            let children = self.children.get(entity).into_iter().flatten();
            members.extend(children.filter(|&&child| !self.hittable.contains(child)));
            next += 1;
        }
        members
    }
}

pub(super) fn observe(app: &mut App) {
    app.init_resource::<Stale>()
        .add_observer(|gone: On<Remove, (HitShape, HitPart)>, owners: Owners, mut stale: ResMut<Stale>| {
            stale.0.extend(owners.of(gone.entity));
        })
        .add_observer(
            |moved: On<Discard, ChildOf>,
             owners: Owners,
             mut stale: ResMut<Stale>,
             built: Query<&Mirrored, Allow<Disabled>>| {
                let Some(owner) = owners.of(moved.entity).filter(|&owner| owner != moved.entity) else { return };
                let Ok(built) = built.get(owner) else { return };
                let members = owners.members(moved.entity);
                if built.parts.iter().any(|slot| members.contains(&slot.member)) {
                    stale.0.push(owner);
                }
            },
        )
        .add_observer(|off: On<Add, Disabled>, owners: Owners, mut stale: ResMut<Stale>| {
            stale.0.extend(owners.hittable.contains(off.entity).then_some(off.entity));
        })
        .add_observer(|on: On<Remove, Disabled>, owners: Owners, mut stale: ResMut<Stale>| {
            stale.0.extend(owners.hittable.contains(on.entity).then_some(on.entity));
        })
        .add_observer(|gone: On<Remove, Hittable>, mut commands: Commands| {
            commands.entity(gone.entity).try_remove::<(FlakBody, Mirrored, Jointed, Unresolved)>();
        });
}

/// The [`Flak::resets`] and [`Flak::revision`] of the last tick.
#[derive(Default)]
pub(super) struct Seen(u32, u32);

pub(super) fn update(
    mut commands: Commands,
    mut flak: ResMut<Flak>,
    (mut stale, mut seen): (ResMut<Stale>, Local<Seen>),
    changed: Query<Entity, (Or<(Changed<Hittable>, Changed<HitShape>, Changed<HitPart>)>, Allow<Disabled>)>,
    adopted: Query<Entity, (Changed<ChildOf>, Without<Hittable>, Allow<Disabled>)>,
    bodies: Query<(Entity, &Hittable, Option<(&FlakBody, &Mirrored)>, Has<Unresolved>), Allow<Disabled>>,
    shapes: Query<(Ref<HitShape>, Option<&HitPart>), Allow<Disabled>>,
    (owners, poses, switches): (Owners, Poses, Switches),
) {
    stale.0.extend(changed.iter().filter_map(|entity| owners.of(entity)));
    let brings_shapes = |&entity: &Entity| owners.members(entity).iter().any(|&member| shapes.contains(member));
    stale.0.extend(adopted.iter().filter_map(|entity| owners.of(entity).filter(|_| brings_shapes(&entity))));
    if seen.1 != flak.revision() {
        let reset = seen.0 != flak.resets();
        stale.0.extend(bodies.iter().filter(|&(.., unresolved)| reset || unresolved).map(|(entity, ..)| entity));
        *seen = Seen(flak.resets(), flak.revision());
    }
    stale.0.sort_unstable_by_key(|entity| entity.index());
    stale.0.dedup();
    for (entity, hittable, old, _) in stale.0.drain(..).filter_map(|entity| bodies.get(entity).ok()) {
        let root = poses.global(entity);
        let mut asked = Body::default().team(hittable.team).layers(hittable.layers).user(entity.to_bits());
        (asked.health, asked.size, asked.near_miss) = (hittable.health, hittable.size, hittable.near_miss);
        // A disabled entity neither bends shots nor draws them.
        (asked.field, asked.signature) =
            if switches.is_enabled(entity) { (hittable.field, hittable.signature) } else { (None, 0.0) };
        let (mut wanted, mut unknown) = (Vec::new(), None);
        for member in owners.members(entity) {
            let Ok((shapes, special)) = shapes.get(member) else { continue };
            let special = special.cloned().unwrap_or_default().within(hittable);
            let material =
                flak.resolve(special.material.as_ref().unwrap_or(&hittable.material)).unwrap_or_else(|error| {
                    unknown = Some(error);
                    flak.absorb()
                });
            let frame = poses.within(entity, root.scale, member).to_flak();
            for (index, (shape, pose)) in shapes.0.iter().enumerate() {
                let mut part = Part::new(shape.clone(), material).pose(frame * *pose).user(member.to_bits());
                (part.role, part.integrity, part.blocks, part.wears) =
                    (special.role, special.integrity, special.blocks, special.wears);
                part.takes.clone_from(&special.takes);
                let part =
                    part.damage(special.damage).falls_off(special.falls_off).enabled(switches.is_on(entity, member));
                let slot = Slot { member, shape: Some(index), pose: *pose, special: special.clone() };
                wanted.push(Wanted { slot, part, is_reshaped: shapes.is_changed() });
            }
        }
        let old = old.filter(|(old, _)| flak.entity(old.0) == Some(entity) && flak.body(old.0).is_ok());
        let is_new = old.is_none();
        let (made, mirrored) = if let Some((&FlakBody(id), was)) = old {
            let mut mirrored = was.clone();
            report(format_args!("the body of {entity}"), mirrored.edit(&mut flak, (id, entity), asked, wanted));
            (Ok(id), mirrored)
        } else {
            let mut body = asked.clone().pose(root.to_flak());
            let parts;
            (parts, body.parts) = wanted.into_iter().map(|it| (it.slot, it.part)).unzip();
            (flak.add_body(body), Mirrored { parts, asked })
        };
        let Some(id) = report(format_args!("the body of {entity}"), made) else { continue };
        let jointed = mirrored.parts.iter().any(|slot| slot.member != entity);
        let parts: Vec<_> = mirrored.parts.iter().filter(|_| jointed).map(|slot| slot.member).collect();
        if let Some(error) = &unknown {
            warn!("{entity} stops every shot until a file defines its material: {error}");
        }
        commands.queue(move |world: &mut World| {
            let Ok(mut entity) = world.get_entity_mut(entity) else {
                _ = world.resource_mut::<Flak>().remove_body(id);
                return;
            };
            entity.remove::<(Jointed, Unresolved)>().insert(mirrored);
            if is_new {
                entity.insert(FlakBody(id));
            }
            if jointed {
                entity.insert(Jointed);
            }
            if unknown.is_some() {
                entity.insert(Unresolved);
            }
            let entity = entity.id();
            world.resource_mut::<Flak>().link(id, entity, parts);
        });
    }
}

/// A part that the components ask for now.
struct Wanted {
    slot: Slot,
    part: Part,
    is_reshaped: bool,
}

impl Mirrored {
    /// Changes only what the components have changed, so that all else that the game has done to the body stays.
    fn edit(
        &mut self,
        world: &mut flak::World,
        (id, root): (BodyId, Entity),
        asked: Body,
        wanted: Vec<Wanted>,
    ) -> Result<(), flak::Error> {
        let mut body = world.body_definition(id)?;
        let now = std::mem::take(&mut body.parts);
        macro_rules! take_changed {
            ($($field:ident),*) => { $(if asked.$field != self.asked.$field { body.$field = asked.$field; })* };
        }
        take_changed!(team, layers, health, size, near_miss, field, signature);
        world.update_body(id, body)?;
        self.asked = asked;

        self.parts
            .resize(now.len(), Slot { member: root, shape: None, pose: Pose::IDENTITY, special: HitPart::default() });
        let places = self.parts.iter().zip(0..).filter_map(|(slot, index)| Some(((slot.member, slot.shape?), index)));
        let mut unwanted: BTreeMap<_, usize> = places.collect();
        for Wanted { slot, part, is_reshaped } in wanted {
            let Some(index) = slot.shape.and_then(|shape| unwanted.remove(&(slot.member, shape))) else {
                world.add_part(id, part)?;
                self.parts.push(slot);
                continue;
            };
            let differs =
                is_reshaped || slot.special != self.parts[index].special || part.material != now[index].material;
            // The game may have removed or detached it.
            if differs && world.part(id.part(index)).is_ok() {
                let mut part = part;
                if !is_reshaped {
                    part.shape = now[index].shape.clone();
                }
                world.update_part(id.part(index), part)?;
            }
            self.parts[index] = slot;
        }
        for index in unwanted.into_values() {
            self.parts[index].shape = None;
            _ = world.remove_part(id.part(index));
        }
        Ok(())
    }
}

pub(super) fn pose_parts(
    mut flak: ResMut<Flak>,
    bodies: Query<(Entity, &FlakBody, &Mirrored), With<Jointed>>,
    poses: Poses,
) {
    for (entity, body, mirrored) in &bodies {
        if flak.entity(body.0) != Some(entity) {
            continue;
        }
        let scale = poses.global(entity).scale;
        let is_posed = |&(_, slot): &(usize, &Slot)| slot.member != entity && slot.shape.is_some();
        for (index, &Slot { member, pose, .. }) in mirrored.parts.iter().enumerate().filter(is_posed) {
            let pose = poses.within(entity, scale, member).to_flak() * pose;
            match flak.pose_part(body.part(index), pose) {
                // The game has removed or detached it.
                Err(flak::Error::Stale { .. }) => {}
                posed => _ = report(format_args!("the pose of {member}"), posed),
            }
        }
    }
}
