//! Loose items, felled trees and ragdolls, on Avian's rigid bodies. The rules are flak's: this carries them out.
//!
//! ```
//! use avian3d::prelude::*;
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! fn build(mut commands: Commands) {
//!     commands.spawn((RigidBody::Dynamic, Collider::cuboid(0.5, 0.5, 0.5), Hittable::of("pine"), Loose::default()));
//!     commands.spawn((FlakUnit::default().health(100.0), Transform::from_xyz(3.0, 0.9, 0.0)));
//! }
//!
//! fn kick(mut flak: ResMut<Flak>, guard: Single<(&FlakBody, &Transform), With<FlakUnit>>) -> Result {
//!     let chest = guard.0.part(1);
//!     Ok(flak.knock_back(chest, guard.1.translation.to_flak(), [0.0, 150.0, -500.0])?)
//! }
//! ```

mod bones;
mod layers;
mod ragdoll;
mod requests;
#[cfg(feature = "skins")]
mod skin;
mod unit;

pub use layers::{FROZEN_LAYER, LIMB_LAYER};
pub use unit::FlakUnit;

use crate::avian::AvianPlugin;
pub use crate::avian::Log;
use crate::simulation::{self, Flak, FlakBody, FlakSystems, report};
use avian3d::prelude::*;
use bevy::app::AnimationSystems;
use bevy::prelude::*;

/// Carries out flak's requests about items and units. It adds the [`AvianPlugin`] if that is missing.
///
/// It takes two collision layers, which your game should use for nothing else.
///
/// ```
/// # use avian3d::prelude::*;
/// # use bevy::prelude::*;
/// # use bevy_flak::prelude::*;
/// let plugins = FlakPlugins.set(DebrisPlugin::default().frozen_layer(LayerMask(1 << 4)).limb_layer(LayerMask(1 << 5)));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DebrisPlugin {
    /// The only layer of a frozen item that units walk through. By default [`FROZEN_LAYER`].
    pub frozen_layer: LayerMask,
    /// The only layer of a ragdoll's limbs. By default [`LIMB_LAYER`].
    pub limb_layer: LayerMask,
}

impl Default for DebrisPlugin {
    fn default() -> Self {
        Self { frozen_layer: FROZEN_LAYER, limb_layer: LIMB_LAYER }
    }
}

impl DebrisPlugin {
    /// Sets [`frozen_layer`](#structfield.frozen_layer), to a mask or to one of your own `PhysicsLayer`s.
    #[must_use]
    pub fn frozen_layer(self, layer: impl Into<LayerMask>) -> Self {
        Self { frozen_layer: layer.into(), ..self }
    }

    /// The same for [`limb_layer`](#structfield.limb_layer).
    #[must_use]
    pub fn limb_layer(self, layer: impl Into<LayerMask>) -> Self {
        Self { limb_layer: layer.into(), ..self }
    }
}

/// Makes a [`Hittable`](crate::Hittable) rigid body a loose item, which is made static once it lies still, and dynamic
/// again when it is hit. Carry it with [`pick_up`](flak::World::pick_up).
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Loose(pub flak::Item);

impl Plugin for DebrisPlugin {
    fn build(&self, app: &mut App) {
        let schedule = simulation::require(app);
        if !app.is_plugin_added::<AvianPlugin>() {
            app.add_plugins(AvianPlugin);
        }
        let before_step = (loosen, ragdoll::follow).after(FlakSystems::Mirror).before(FlakSystems::Step);
        let after_step = (requests::carry_out.run_if(requests::any), bones::note).chain();
        app.insert_resource(layers::Layers::of(self))
            .add_systems(
                schedule,
                (unit::enlist, layers::admit_limbs, layers::admit_frozen).chain().in_set(FlakSystems::Shapes),
            )
            .add_systems(schedule, before_step)
            .add_systems(schedule, after_step.in_set(FlakSystems::Apply).before(crate::avian::push))
            .add_systems(
                PostUpdate,
                (bones::bind, bones::pose).chain().after(AnimationSystems).before(TransformSystems::Propagate),
            )
            .add_systems(Last, bones::put_back);
        #[cfg(feature = "skins")]
        app.add_systems(PostUpdate, skin::fit.before(AnimationSystems));
    }
}

fn loosen(mut flak: ResMut<Flak>, items: Query<(Entity, &FlakBody, &Loose), Or<(Changed<FlakBody>, Changed<Loose>)>>) {
    for (entity, body, loose) in &items {
        report(format_args!("the item {entity}"), flak.add_item(body.0, loose.0));
    }
}
