//! The recipes of flak's `arsenal` scenario, one lane at a time. The weapons and the targets are the scenario's own.

mod gun;
mod recipes;
mod targets;
#[cfg(test)]
mod tests;

pub use recipes::Choice;

use crate::art::Art;
use crate::controls::Controls;
use crate::hud::Hud;
use crate::scene::{Scene, Stage, during};
use crate::{landscape, walker};
use bevy::prelude::*;
use bevy_flak::flak_scenario::Scenario;
use bevy_flak::prelude::*;

#[derive(Resource, Deref)]
struct Arsenal(Scenario);

/// The colour, the radius and the seconds of the tracers that would otherwise be hard to see or to tell apart.
const TRACERS: [(&str, [f32; 3], f32, f32); 8] = [
    ("plasma", [0.1, 0.6, 1.6], 0.25, 0.3),
    ("flame", [1.0, 0.5, 0.12], 0.08, 0.08),
    ("rail_slug", [0.3, 0.5, 1.6], 0.06, 0.5),
    ("laser", [1.6, 0.3, 0.9], 0.04, 0.0),
    ("flare", [1.6, 1.3, 0.9], 0.5, 1.0),
    ("bomblet", [1.0, 0.55, 0.16], 0.15, 0.1),
    ("sliver", [1.0, 0.55, 0.16], 0.01, 0.6),
    ("9mm", [1.4, 0.6, 0.15], 0.04, 0.25),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (recipes::choose, targets::lay_out, targets::drop_flares, targets::revive).chain().in_set(Stage::Play),
            (gun::take_up, gun::hold, gun::fire, gun::guide).chain().in_set(Stage::Camera).after(walker::view),
            (gun::show, targets::show, targets::repaint, targets::tell).chain().in_set(Stage::Show),
        )
            .run_if(during(&[Scene::Arsenal])),
    );
}

pub fn build(
    mut commands: Commands,
    (mut flak, mut looks, mut art): (ResMut<Flak>, ResMut<Looks>, Art),
    (mut controls, mut hud): (ResMut<Controls>, ResMut<Hud>),
) -> Result {
    let scenario = Scenario::built_in("arsenal")?;
    flak.define("arsenal", scenario.definitions().clone())?;
    for (name, _) in scenario.definitions().all_ammo() {
        let ammo = flak.ammo_named(name)?;
        let mut look = looks.of_ammo(&flak, ammo);
        // A cannon's flash would fill the view from the shoulder.
        look.muzzle = look.muzzle.min(0.14);
        if let Some(&(_, colour, radius, length)) = TRACERS.iter().find(|tracer| tracer.0 == name) {
            (look.colour, look.radius, look.length) = (colour.into(), radius, length);
        }
        looks.ammo.insert(ammo, look);
    }
    commands.insert_resource(Arsenal(scenario));
    commands.insert_resource(Choice::default());

    landscape::build(
        &mut commands,
        &mut art,
        |at| at.y.abs() < 28.0 && (-30.0..190.0).contains(&at.x),
        |_| false,
        0.0,
    )?;
    // A shot that is sent back can hit the player.
    commands.spawn(walker::at(0.0, 0.0)).insert(Hittable::of("flesh"));
    commands.spawn(gun::model(&mut art));
    controls.look_along(Vec3::X);
    hud.crosshair = true;
    hud.keys = "Left: fire   Right: zoom   WASD: walk   Esc: menu\n\
                Wheel or Q, E: weapon and targets   Z, X: weapon alone   R: new targets";
    Ok(())
}
