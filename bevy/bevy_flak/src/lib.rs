//! flak for Bevy: projectiles that really fly, pierce and ricochet, seen and heard.
//!
//! Add [`FlakPlugins`], mark what can be hit with [`Hittable`], fire through the [`Flak`] resource, and read
//! [`FlakEvent`]s. Put a [`FlakCamera`] on your camera to see and hear it all.
//!
//! ```
#![doc = include_str!("../examples/first_bullet.rs")]
//! ```
//!
//! | module | its plugin | Cargo feature |
//! |---|---|---|
//! | [`simulation`] | steps the world, ties bodies to entities, and sends messages | |
//! | [`avian`] | mirrors colliders, and pushes what is hit | `avian` |
//! | [`debris`] | freezes loose items, splits trees, and makes ragdolls | `avian`, `skins` |
//! | [`assets`] | loads and reloads definitions | `assets` |
//! | [`feel`] | kicks the camera, slows time, and limits flashes | |
//! | [`effects`] | draws tracers, hits, flames, flak, blasts and the shockwave | `render` |
//! | [`sound`] | plays them | `sound` |
//! | [`gizmos`] | draws parts, fields, paths and contacts, for debugging | `gizmos` |
//!
//! Each plugin works alone. A server turns off the default features, and takes `avian` and `assets`.

#[macro_use]
mod setters;

#[cfg(feature = "assets")]
pub mod assets;
#[cfg(feature = "avian")]
pub mod avian;
mod convert;
#[cfg(feature = "avian")]
pub mod debris;
#[cfg(feature = "render")]
pub mod effects;
pub mod feel;
#[cfg(feature = "gizmos")]
pub mod gizmos;
pub mod simulation;
#[cfg(feature = "sound")]
pub mod sound;

pub use convert::{ToBevy, ToFlak};
pub use feel::FlakCamera;
pub use simulation::{Flak, FlakEvent, Hittable};
pub use {flak, flak_feel, flak_scenario};

use bevy::app::{PluginGroup, PluginGroupBuilder};

/// What most games use. It has none of flak's names that Bevy or Avian also has: say `flak::Shape` for those.
pub mod prelude {
    #[cfg(feature = "assets")]
    pub use crate::assets::*;
    #[cfg(feature = "render")]
    pub use crate::effects::*;
    #[cfg(feature = "gizmos")]
    pub use crate::gizmos::*;
    #[cfg(feature = "sound")]
    pub use crate::sound::*;
    pub use crate::{FlakPlugins, ToBevy, ToFlak, feel::*, simulation::*};
    #[cfg(feature = "avian")]
    pub use crate::{avian::*, debris::*};
    pub use flak::{self, Ammo, AmmoId, BodyId, EventKind, MaterialId, Request, Shot};
}

/// Every plugin that the Cargo features allow, but for the gizmos. Add it after Bevy's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct FlakPlugins;

impl PluginGroup for FlakPlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>().add(simulation::SimulationPlugin::default());
        #[cfg(feature = "avian")]
        let group = group.add(avian::AvianPlugin).add(debris::DebrisPlugin::default());
        #[cfg(feature = "assets")]
        let group = group.add(assets::DefinitionsPlugin);
        #[cfg(any(feature = "render", feature = "sound"))]
        let group = group.add(feel::FeelPlugin);
        #[cfg(feature = "render")]
        let group = group.add(effects::EffectsPlugin);
        #[cfg(feature = "sound")]
        let group = group.add(sound::SoundPlugin);
        group
    }
}
