//! A range: fit attachments, aim down sights and shoot through things.

mod gun;
mod models;
mod partition;
mod targets;

pub use partition::MIDDLE as PARTITION;

use crate::art::Art;
use crate::hud::Hud;
use crate::scene::{Scene, Stage, during};
use crate::{landscape, walker};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            ((gun::choose, gun::refit, gun::work).chain(), targets::blow_up).in_set(Stage::Play),
            (models::rebuild, gun::hold).chain().in_set(Stage::Camera).after(walker::view),
            (gun::show, targets::tell, partition::cut).in_set(Stage::Show),
        )
            .run_if(during(&[Scene::Range])),
    );
}

pub fn build(mut commands: Commands, mut art: Art, mut flak: ResMut<bevy_flak::Flak>, mut hud: ResMut<Hud>) -> Result {
    landscape::build(
        &mut commands,
        &mut art,
        |at| at.x.abs() < 21.0 && (-125.0..14.0).contains(&at.y),
        |at| at.x.abs() < 7.0 && at.y > -12.5,
        0.0,
    )?;
    targets::build(&mut commands, &mut art)?;
    partition::build(&mut commands, &mut art, &mut flak)?;
    commands.spawn(walker::at(0.0, 0.0));
    commands.spawn(gun::Gun::default());
    hud.keys = "WASD: walk   Left: fire   Right: sights   R: reload   Q: fire mode   1-6: gun\n\
                Attach   Z: sight   X: muzzle   C: grip   V: stock   B: magazine   Esc: menu";
    Ok(())
}
