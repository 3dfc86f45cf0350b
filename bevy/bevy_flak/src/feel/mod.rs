//! Camera kick, slow motion and the last-kill camera, and the flash limiter that the effects ask.
//!
//! Put a [`FlakCamera`] on each camera that should see, hear and feel the fight.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! fn reduce_flashes(mut camera: Single<&mut FlakCamera>) -> Result {
//!     let mut settings = *camera.settings();
//!     settings.comfort.reduce_flashes = true;
//!     Ok(camera.set_settings(settings)?)
//! }
//! ```

mod camera;
mod looks;
mod news;
mod payloads;

pub use camera::{FlakCamera, LastEnemy, LastKillDone, PlayerBody};
pub use looks::{AmmoLook, Looks, Surface};
pub use news::Explode;
pub(crate) use news::News;

use crate::simulation;
use bevy::prelude::*;

/// Runs each [`FlakCamera`]. The effects and the sound add this plugin if it is missing.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct FeelPlugin;

/// In `PostUpdate`, before transforms are propagated: each [`FlakCamera`] works out its frame and is turned.
/// Move your cameras before this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FeelSystems;

impl Plugin for FeelPlugin {
    fn build(&self, app: &mut App) {
        simulation::require(app);
        app.init_resource::<News>()
            .init_resource::<Looks>()
            .add_message::<Explode>()
            .add_message::<LastKillDone>()
            .configure_sets(PostUpdate, FeelSystems.before(TransformSystems::Propagate))
            .add_systems(
                PostUpdate,
                (news::gather, camera::feel, camera::turn, camera::slow).chain().in_set(FeelSystems),
            )
            .add_systems(FixedFirst, camera::watch_stakes)
            .add_systems(Last, camera::turn_back);
        #[cfg(feature = "render")]
        app.add_systems(PostUpdate, camera::read_lens.before(camera::feel).in_set(FeelSystems));
    }
}

#[cfg(any(feature = "render", feature = "sound"))]
pub(crate) fn require(app: &mut App) {
    if !app.is_plugin_added::<FeelPlugin>() {
        app.add_plugins(FeelPlugin);
    }
}
