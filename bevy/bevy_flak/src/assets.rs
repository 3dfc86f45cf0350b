//! Definitions as assets. A `.flak.toml` file takes effect when it has loaded, and again whenever it or one of its
//! includes is saved, if Bevy's `file_watcher` feature is on. A file with a mistake is logged with its line, and the
//! last good definitions stay.
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! #[derive(Resource)]
//! struct Arsenal(Handle<FlakDefinitions>);
//!
//! fn load(mut commands: Commands, assets: Res<AssetServer>) {
//!     commands.insert_resource(Arsenal(assets.load("arsenal.flak.toml")));
//! }
//! ```

use crate::simulation::{self, Flak, report};
use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use flak_scenario::Definitions;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

/// Loads [`FlakDefinitions`] into [`Flak`]. It needs Bevy's `AssetPlugin` before it, and does nothing without.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct DefinitionsPlugin;

/// The definitions in a file. Keep its handle for as long as you want it watched.
#[derive(Asset, TypePath, Clone, Debug, Deref)]
pub struct FlakDefinitions(pub Definitions);

impl Plugin for DefinitionsPlugin {
    fn build(&self, app: &mut App) {
        simulation::require(app);
        if app.world().contains_resource::<AssetServer>() {
            app.init_asset::<FlakDefinitions>().register_asset_loader(Loader);
            app.add_systems(PostUpdate, apply.after(bevy::asset::AssetEventSystems));
        }
    }
}

fn apply(
    mut changes: MessageReader<AssetEvent<FlakDefinitions>>,
    files: Res<Assets<FlakDefinitions>>,
    mut flak: ResMut<Flak>,
) {
    for change in changes.read() {
        if let AssetEvent::Added { id } | AssetEvent::Modified { id } = *change
            && let Some(file) = files.get(id)
        {
            report("a definition", flak.define(&id.to_string(), file.0.clone()));
        }
    }
}

#[derive(TypePath)]
struct Loader;

impl AssetLoader for Loader {
    type Asset = FlakDefinitions;
    type Settings = ();
    type Error = BevyError;

    /// The parser cannot wait for a file, so it runs again for each include that it asks for.
    async fn load(&self, reader: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> Result<FlakDefinitions> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let own = context.path().clone_owned();
        let mut fetched = BTreeMap::<PathBuf, Result<Vec<u8>, String>>::new();
        loop {
            let mut wanted = None;
            let parsed = Definitions::from_bytes(own.path(), &bytes, |path: &Path| match fetched.get(path) {
                Some(file) => file.clone().map_err(io::Error::other),
                None => {
                    wanted = Some(path.to_owned());
                    Err(io::ErrorKind::WouldBlock.into())
                }
            });
            let Some(path) = wanted else { return Ok(FlakDefinitions(parsed?)) };
            let asset = AssetPath::from(path.clone()).with_source(own.source().clone_owned());
            let file = if asset.is_unapproved() {
                Err("it is outside the assets folder".to_owned())
            } else {
                context.read_asset_bytes(asset).await.map_err(|error| error.to_string())
            };
            fetched.insert(path, file);
        }
    }

    fn extensions(&self) -> &[&str] {
        &["flak.toml"]
    }
}
