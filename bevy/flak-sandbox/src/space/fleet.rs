//! The ships, and what they fight with.

use super::{fighter, models};
use crate::art::{Art, Paint, Pattern};
use crate::controls::Controls;
use crate::hud::Hud;
use crate::scene::{InScene, Scene};
use bevy::prelude::*;
use bevy_flak::flak_scenario::{Definitions, FileSystem, NamedBody, Scenario};
use bevy_flak::prelude::*;
use flak::{Body, Helm, Missile, Orders, PartId, Pilot, Rack, Shape, Turret, Umbrella};

pub const DESTROYER_HEALTH: f64 = 26_000.0;
/// How many times as much the player's fighter can take as another.
const TOUGHNESS: f64 = 50.0;
const RAIDER_HEALTH: f64 = 330.0;
pub const PLAYER_HEALTH: f64 = RAIDER_HEALTH * TOUGHNESS;

const ARSENAL: &str = r#"
[ammo.light_cannon]
mass = "100 g"
diameter = "20 mm"
speed = 800
lifetime = 1.3
damage = 0.5

[ammo.flak]
mass = 2.8
diameter = "57 mm"
speed = 950
fuze = { kind = "proximity", detonate_at = 5, arm_at = 15, window = [0.05, 3], self_destruct = 0.6 }
fragments = { count = 400, mass = "4 g", speed = 1200, range = 40 }

[ammo.warhead]
mass = 20
diameter = "20 cm"
speed = 0
fuze = { kind = "proximity", detonate_at = 4, arm_at = 15, window = [0.6, 20] }
fragments = { count = 150, mass = "6 g", speed = 1500, range = 40 }
blast = { radius = 14, impulse = 20000, damage = 900 }
"#;

#[derive(Component)]
pub struct Destroyer;

#[derive(Component)]
pub struct Raider;

/// The turrets that a player would aim.
#[derive(Component)]
pub struct Battery(pub Vec<PartId>);

fn turret(
    flak: &Flak,
    ammo: &str,
    rate: f64,
    range: f64,
    barrel: f64,
    [traverse, low, high]: [f64; 3],
) -> Result<Turret> {
    let turret = Turret::new(flak.ammo_named(ammo)?, rate).range(range).barrel(barrel).spread(0.4f64.to_radians());
    let arcs = |angles: [f64; 2]| angles.map(f64::to_radians);
    Ok(turret.slew(150f64.to_radians()).traverse(arcs([-traverse, traverse])).elevation(arcs([low, high])))
}

/// Mounts a ship's guns, and gives the main ones. `raider` says whether one is the player's.
fn arm(flak: &mut Flak, named: &NamedBody, ship: BodyId, raider: Option<bool>) -> Result<Vec<PartId>> {
    let mut battery = Vec::new();
    for (index, part) in named.parts.iter().enumerate() {
        let (gun, main) = match part.name.rsplit(' ').next() {
            Some("turret") => (turret(flak, "flak", 3.0, 560.0, 6.0, [160.0, -10.0, 88.0])?, true),
            Some("gun") if raider == Some(true) => (turret(flak, "cannon", 7.0, 600.0, 1.6, [8.0, -8.0, 8.0])?, true),
            Some("gun") if raider.is_some() => (turret(flak, "light_cannon", 4.0, 500.0, 1.6, [8.0, -8.0, 8.0])?, true),
            Some("gun") => (turret(flak, "light_flak", 1.6, 420.0, 3.5, [180.0, 0.0, 90.0])?, false),
            _ => continue,
        };
        flak.add_turret(ship.part(index), gun)?;
        battery.extend(main.then_some(ship.part(index)));
    }
    let launchers = named.parts.iter().enumerate().filter(|(_, part)| part.name.ends_with("launcher"));
    let mut umbrella = Umbrella::default().perimeter(130.0).rate(7.0);
    (umbrella.parts, umbrella.scan.radius) = (launchers.map(|(index, _)| index).collect(), 520.0);
    if !umbrella.parts.is_empty() {
        flak.add_umbrella(ship, umbrella)?;
    }
    Ok(battery)
}

/// Where the nth raider starts: they come in three waves of four, each from its own side.
fn approach(nth: usize, flying: bool) -> Transform {
    let from =
        [Vec3::new(620.0, 130.0, -560.0), Vec3::new(900.0, 420.0, -2300.0), Vec3::new(4200.0, 500.0, 900.0)][nth / 4];
    let place = from
        + [Vec3::ZERO, Vec3::new(110.0, -30.0, 10.0), Vec3::new(-20.0, 50.0, -150.0), Vec3::new(190.0, 30.0, -120.0)]
            [nth % 4];
    // The player comes out of the sun, and low enough to see the destroyer against the stars.
    let place = if flying {
        Quat::from_rotation_y(-2.75) * place.with_y(place.y - 170.0) * if nth == 0 { 1.3 } else { 1.0 }
    } else {
        place
    };
    Transform::from_translation(place).aligned_by(Vec3::X, -place, Vec3::Y, Vec3::Y)
}

pub fn build(
    mut commands: Commands,
    (mut flak, mut looks, mut art): (ResMut<Flak>, ResMut<Looks>, Art),
    (scene, mut controls, mut hud): (Res<Scene>, ResMut<Controls>, ResMut<Hud>),
) -> Result {
    let scenario = Scenario::built_in("destroyer")?;
    flak.define("destroyer", scenario.definitions().clone())?;
    flak.define("raiders", Definitions::from_bytes("raiders.flak.toml", ARSENAL.as_bytes(), FileSystem)?)?;
    for name in ["cannon", "light_cannon"] {
        let cannon = flak.ammo_named(name)?;
        let mut look = looks.of_ammo(&flak, cannon);
        (look.colour, look.radius) = (Vec3::new(0.12, 0.9, 0.4), 0.25);
        looks.ammo.insert(cannon, look);
    }

    let (flying, mut destroyer) = (*scene == Scene::Fighter, None);
    for (index, named) in scenario.bodies().iter().enumerate() {
        let mut body = flak.body_from(named)?;
        let raider = index.checked_sub(2);
        let player = index == if flying { 2 } else { 0 };
        match raider {
            Some(nth) => {
                let start = approach(nth, flying);
                body = body.pose(start.to_flak()).velocity((start.rotation * Vec3::X * 120.0).to_flak()).size(8.0);
                let toughness = if player { TOUGHNESS } else { 1.0 };
                body.parts.iter_mut().for_each(|part| part.integrity = part.integrity.map(|it| it * toughness));
                body = body.health(RAIDER_HEALTH * toughness);
            }
            None if index == 0 => body = body.health(DESTROYER_HEALTH).size(110.0),
            None => body = body.pose([-60.0, -25.0, -230.0]).health(6000.0).size(20.0),
        }
        let start = body.pose.to_bevy();
        let id = flak.add_body(body)?;
        let battery = arm(&mut flak, named, id, raider.map(|_| player))?;
        let mut ship =
            commands.spawn((InScene, FlakBody(id), MovedByFlak, Battery(battery), start, Visibility::default()));
        models::dress(&mut ship, &mut art, &flak, named, id, raider.map(|_| player))?;
        let target = *destroyer.get_or_insert(id);
        if raider.is_some() {
            let pilot =
                Pilot::new(Helm::new(8000.0), 120.0).turn_rate(70f64.to_radians()).break_off(60.0).turn_back(520.0);
            let rack = Rack::new(1).range(600.0);
            flak.add_pilot(id, if player { pilot } else { pilot.evade(0.25).missiles(rack) })?;
            flak.order_pilot(id, Orders::default().target(target))?;
        }
        ship.insert_if(Raider, || raider.is_some()).insert_if(PlayerBody, || player);
        ship.insert_if(Destroyer, || index == 0).insert_if(LastEnemy, || index == 0 && flying);
        ship.insert_if(fighter::Missiles(6), || player && flying);
    }
    controls.look_along(approach(0, flying).translation * if flying { -1.0 } else { 1.0 });
    hud.crosshair = true;
    hud.keys = if flying {
        "Mouse: fly   Left: cannon   Right: missile   Esc: menu"
    } else {
        "Mouse: aim   Left: fire   Right: zoom   Esc: menu"
    };
    Ok(())
}

pub fn launch(commands: &mut Commands, flak: &mut Flak, art: &mut Art, from: BodyId, target: BodyId) -> Result {
    let Ok(ship) = flak.body(from) else { return Ok(()) };
    let pose = ship.pose * flak::Pose::from([0.0, -1.8, 0.0]);
    let shape =
        Shape::hull([[1.8, 0.0, 0.0], [-1.4, 0.35, 0.0], [-1.4, -0.35, 0.0], [-1.4, 0.0, 0.35], [-1.4, 0.0, -0.35]])?;
    let model = art.model(crate::art::mesh::of_shape(&shape), Paint(Pattern::Metal, 0xd8dade));
    let body = Body::solid(shape, flak.material_named("plating")?).health(20.0).size(0.6);
    let missile = Missile::new(260.0).lifetime(8.0).warhead(flak.ammo_named("warhead")?).source(from).target(target);
    let id = flak.launch_missile(body.pose(pose).velocity(ship.velocity).team(ship.team), missile)?;
    commands.spawn((InScene, FlakBody(id), MovedByFlak, model, pose.to_bevy()));
    Ok(())
}

pub fn launch_on_request(
    mut commands: Commands,
    mut requests: MessageReader<FlakRequest>,
    mut flak: ResMut<Flak>,
    mut art: Art,
) -> Result {
    for request in requests.read() {
        if let Request::Launch { body, target, .. } = **request
            && flak.body(target).is_ok()
        {
            launch(&mut commands, &mut flak, &mut art, body, target)?;
        }
    }
    Ok(())
}
