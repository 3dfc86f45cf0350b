//! All that is seen: tracers, muzzle flashes, hits and their marks, flames, flak, blasts and the shockwave.
//!
//! Each shows in every camera that has a [`FlakCamera`], as strongly as that camera's flash limiter allows. Nothing
//! here is an entity or a file: sprites come from one pool, and are shaped by a shader.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! fn setup(mut commands: Commands, mut effects: ResMut<Effects>) {
//!     commands.spawn((Camera3d::default(), FlakCamera::default()));
//!     effects.marks = 256;
//! }
//! ```

mod anchor;
mod flames;
mod glows;
mod impacts;
mod marks;
mod muzzles;
mod noise;
mod particles;
mod shockwave;
mod sprites;
#[cfg(test)]
mod tests;
mod tracers;

use crate::feel::{self, FlakCamera};
use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::render::RenderApp;

/// Draws the effects. It needs Bevy's `DefaultPlugins` before it, and does nothing in an app with no renderer.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct EffectsPlugin;

/// The sizes of the pools. With 0, that effect is off. Blasts and flashes are tuned in each [`FlakCamera`]'s settings.
#[derive(Resource, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effects {
    /// The most tracers. Later shots have none while it is full. By default 1,024.
    pub tracers: usize,
    /// The most sparks, chips and puffs of smoke. The oldest make way. By default 4,096.
    pub particles: usize,
    /// The most entry and exit marks. The oldest make way. By default 1,024.
    pub marks: usize,
    /// The most parts with flames on them. Later ones burn unseen while it is full. By default 64.
    pub fires: usize,
}

impl Default for Effects {
    fn default() -> Self {
        Self { tracers: 1024, particles: 4096, marks: 1024, fires: 64 }
    }
}

impl Plugin for EffectsPlugin {
    fn build(&self, app: &mut App) {
        feel::require(app);
        app.init_resource::<Effects>();
        if app.get_sub_app(RenderApp).is_none() {
            return;
        }
        app.register_required_components::<FlakCamera, muzzles::Muzzles>()
            .register_required_components::<FlakCamera, shockwave::Waves>()
            .init_resource::<particles::Particles>()
            .add_plugins((sprites::plugin, shockwave::plugin))
            .add_systems(
                PostUpdate,
                (fill_batches(), sprites::upload)
                    .chain()
                    .after(TransformSystems::Propagate)
                    .before(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate)
                    .before(bevy::asset::AssetEventSystems),
            );
    }
}

/// The systems that give each camera its sprites for a frame.
fn fill_batches() -> ScheduleConfigs<ScheduleSystem> {
    let particles = (particles::age, impacts::throw, impacts::eject, glows::smoke, particles::draw).chain();
    (particles, marks::draw, flames::draw, tracers::draw, muzzles::draw, glows::draw).chain()
}

/// A unit vector, any way.
fn any_way(rng: &mut fastrand::Rng) -> Vec3 {
    let (y, turn) = (2.0 * rng.f32() - 1.0, std::f32::consts::TAU * rng.f32());
    let level = (1.0 - y * y).sqrt();
    Vec3::new(level * turn.cos(), y, level * turn.sin())
}

/// Random numbers that are an event's own.
fn rng_of(time: f64, position: flak::Vec3) -> fastrand::Rng {
    let bits = position.to_array().map(f64::to_bits);
    fastrand::Rng::with_seed(
        time.to_bits() ^ bits[0].rotate_left(16) ^ bits[1].rotate_left(32) ^ bits[2].rotate_left(48),
    )
}
