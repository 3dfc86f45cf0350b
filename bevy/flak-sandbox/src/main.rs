//! A small playable game that shows all of flak.

mod arsenal;
mod art;
mod camp;
mod controls;
mod hud;
mod landscape;
mod menu;
mod range;
mod record;
mod scene;
mod settings;
mod space;
mod walker;
mod wall;

use avian3d::prelude::*;
use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use clap::{Parser, Subcommand};
use scene::{Load, Scene};
use std::process::ExitCode;

/// Plays with flak. It has flashing lights.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Where to start
    #[arg(value_enum, default_value_t)]
    scene: Scene,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Plays a scripted clip at a fixed 60 frames a second, and saves it with its sound. It needs ffmpeg, and no window
    Record(record::Options),
}

/// The game, on top of Bevy's plugins as they are set for a window or for a recording.
fn game(bevy: PluginGroupBuilder, scene: Scene) -> App {
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    app.add_plugins((bevy, PhysicsPlugins::default(), FlakPlugins, FlakGizmosPlugin::default()))
        .add_plugins((art::plugin, scene::plugin, controls::plugin, settings::plugin, hud::plugin))
        .add_plugins((space::plugin, walker::plugin, range::plugin, camp::plugin, arsenal::plugin))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .insert_resource(Load(Some(scene)));
    app
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if let Some(Command::Record(options)) = arguments.command {
        return record::record(&options).map_or_else(
            |error| {
                eprintln!("error: {error}");
                ExitCode::from(2)
            },
            |()| ExitCode::SUCCESS,
        );
    }
    let window = Window { title: "flak sandbox".into(), ..default() };
    let bevy = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    let bevy = bevy.set(AssetPlugin { watch_for_changes_override: Some(false), ..default() });
    let exit = game(bevy, arguments.scene).add_plugins((menu::plugin, settings::keep_on_disk)).run();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
