//! Parts stop no shot while their entities or colliders are disabled.

use super::mirror::{Mirrored, Owners};
use super::{Flak, FlakBody};
use bevy::ecs::entity_disabling::Disabled;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The physics engine has this entity's collider disabled.
#[derive(Component)]
pub(crate) struct SwitchedOff;

/// The entities that have been switched on or off since the last tick.
#[derive(Resource, Default)]
pub(super) struct Switched(Vec<Entity>);

#[derive(SystemParam)]
pub(super) struct Switches<'w, 's>(Query<'w, 's, (Has<Disabled>, Has<SwitchedOff>)>);

impl Switches<'_, '_> {
    /// For the parts on `member`, of the body on `root`.
    pub fn is_on(&self, root: Entity, member: Entity) -> bool {
        self.is_enabled(root) && self.0.get(member).is_ok_and(|off| off == (false, false))
    }

    pub fn is_enabled(&self, entity: Entity) -> bool {
        self.0.get(entity).is_ok_and(|(disabled, _)| !disabled)
    }
}

pub(super) fn observe(app: &mut App) {
    app.init_resource::<Switched>()
        .add_observer(|off: On<Add, (Disabled, SwitchedOff)>, mut switched: ResMut<Switched>| {
            switched.0.push(off.entity)
        })
        .add_observer(|on: On<Remove, (Disabled, SwitchedOff)>, mut switched: ResMut<Switched>| {
            switched.0.push(on.entity)
        });
}

pub(super) fn apply(
    mut flak: ResMut<Flak>,
    mut switched: ResMut<Switched>,
    bodies: Query<(&FlakBody, Option<&Mirrored>), Allow<Disabled>>,
    (owners, switches): (Owners, Switches),
) {
    for entity in switched.0.drain(..) {
        let root = if bodies.contains(entity) { entity } else { owners.of(entity).unwrap_or(entity) };
        let Ok((&FlakBody(body), mirrored)) = bodies.get(root) else { continue };
        let Some(view) = flak.body(body).ok().filter(|_| flak.entity(body) == Some(root)) else { continue };
        for index in 0..view.parts {
            let member = mirrored.and_then(|mirrored| mirrored.parts.get(index)).map_or(root, |slot| slot.member);
            if entity == root || entity == member {
                _ = flak.set_part_enabled(body.part(index), switches.is_on(root, member));
            }
        }
    }
}
