//! A camp: fell trees, carry logs and kick units.

mod ground;
mod guards;
mod hands;
mod site;

pub use guards::Guard;

use crate::art::Art;
use crate::hud::Hud;
use crate::scene::{Scene, Stage, during};
use crate::{landscape, walker};
use bevy::prelude::*;
use bevy_flak::flak_scenario::{Definitions, FileSystem};
use bevy_flak::prelude::*;

const ARSENAL: &str = r#"
[ammo.bomb]
base = "grenade"
damage = 0.1
fuze = { kind = "timed", after = 1.8 }
blast = { radius = 7, impulse = 650, damage = 2, crater = 1.1 }

[ammo]
axe = { mass = "80 g", diameter = "14 mm", length = "2 mm", speed = 140, lifetime = 0.03 }
boot = { mass = 1.5, diameter = "10 cm", length = "1 mm", speed = 12, lifetime = 0.03 }
"#;

pub fn plugin(app: &mut App) {
    let here = during(&[Scene::Camp]);
    app.add_systems(FixedUpdate, guards::patrol.run_if(here.clone())).add_systems(
        Update,
        (
            (hands::strike, hands::carry, hands::throw, guards::animate, site::dress_logs, site::burn)
                .in_set(Stage::Play),
            (hands::hold, hands::draw_missiles, hands::show, ground::dig).in_set(Stage::Show),
        )
            .run_if(here),
    );
}

pub fn build(mut commands: Commands, mut art: Art, mut flak: ResMut<Flak>, mut hud: ResMut<Hud>) -> Result {
    flak.define("camp", Definitions::from_bytes("camp.flak.toml", ARSENAL.as_bytes(), FileSystem)?)?;
    landscape::build(
        &mut commands,
        &mut art,
        |at| at.length() < 42.0,
        |at| at.distance(site::FIRE.xz()) < 3.2,
        ground::SUNK,
    )?;
    ground::build(&mut commands, &mut art)?;
    site::build(&mut commands, &mut art)?;
    guards::build(&mut commands, &mut art);
    hands::build(&mut commands, &mut art);
    commands.spawn(walker::at(0.0, 3.0));
    hud.crosshair = true;
    hud.keys = "WASD: walk   Left: axe   Right: kick   E: carry or throw   F: arrow   G: bomb   Esc: menu";
    Ok(())
}
