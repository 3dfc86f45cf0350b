//! The battle of flak's `destroyer` scenario, from the destroyer's guns or from a fighter.

mod fighter;
mod fleet;
mod guns;
mod models;
mod wrecks;

pub use fleet::{Destroyer, Raider, build};

use crate::hud::{Hud, gauge};
use crate::scene::{InScene, Scene, Stage, during};
use bevy::prelude::*;
use bevy_flak::prelude::*;

/// Sounds while a missile is after the player's ship.
#[derive(Component)]
struct Alarm;

pub fn plugin(app: &mut App) {
    let both = during(&[Scene::Guns, Scene::Fighter]);
    let (at_the_guns, flying) = (during(&[Scene::Guns]), during(&[Scene::Fighter]));
    app.add_systems(FixedUpdate, fighter::collide.run_if(flying.clone())).add_systems(
        Update,
        (
            (fleet::launch_on_request, wrecks::break_up, wrecks::drift, wrecks::cook_off, judge, alarm)
                .run_if(both.clone())
                .in_set(Stage::Play),
            (guns::aim.in_set(Stage::Play), guns::view.in_set(Stage::Camera), guns::show.in_set(Stage::Show))
                .run_if(at_the_guns),
            (fighter::fly.in_set(Stage::Play), fighter::view.in_set(Stage::Camera), fighter::show.in_set(Stage::Show))
                .run_if(flying),
            models::train_barrels.run_if(both).in_set(Stage::Show),
        ),
    );
}

fn judge(
    mut commands: Commands,
    (scene, mut hud): (Res<Scene>, ResMut<Hud>),
    raiders: Query<Entity, With<Raider>>,
    player: Query<(), With<PlayerBody>>,
    mut done: MessageReader<LastKillDone>,
) {
    if let (Scene::Guns, Ok(last)) = (*scene, raiders.single()) {
        commands.entity(last).try_insert(LastEnemy);
    }
    let verdict = match *scene {
        _ if done.read().count() == 0 && !player.is_empty() => return,
        _ if !hud.banner.is_empty() => return,
        Scene::Guns if player.is_empty() => "The destroyer is lost",
        Scene::Guns => "The raid is beaten off",
        _ if player.is_empty() => "Shot down",
        _ => "The destroyer is gone",
    };
    hud.banner = format!("{verdict}\nBackspace to start again");
}

fn alarm(
    mut commands: Commands,
    (flak, sounds): (Res<Flak>, Res<Sounds>),
    player: Query<&FlakBody, With<PlayerBody>>,
    sounding: Query<Entity, With<Alarm>>,
) {
    let hunted = flak.missiles().any(|missile| player.iter().any(|player| missile.target == Some(player.0)));
    match sounding.single() {
        Err(_) if hunted => {
            _ = commands.spawn((InScene, Alarm, Loop::new(sounds.warning.clone(), Bus::Warnings).volume(0.07)))
        }
        Ok(alarm) if !hunted => commands.entity(alarm).despawn(),
        _ => {}
    }
}

/// How well each of a ship's systems still works.
fn condition(flak: &Flak, ship: BodyId) -> String {
    use flak::Role::{Power, Propulsion, Weapon};
    let line = |(name, role)| gauge(name, flak.ability(ship, role).ok().flatten().unwrap_or(0.0));
    [("reactor", Power), ("engines", Propulsion), ("guns", Weapon)].map(line).join("\n")
}
