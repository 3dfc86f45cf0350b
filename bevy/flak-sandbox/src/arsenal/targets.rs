//! The bodies of one lane of the scenario, and what they do.

use super::Arsenal;
use super::recipes::{Choice, RECIPES};
use crate::art::{Art, Paint, Painted, Pattern, mesh};
use crate::hud::{AMBER, Hud, Marker, bar};
use crate::scene::InScene;
use crate::walker::Walker;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::flak_scenario::NamedBody;
use bevy_flak::prelude::*;
use flak::{ForceField, Geometry, PartId};

/// The scenario's lanes run along X, this many metres apart.
const LANE: f64 = 30.0;
/// A wreck is whole again after this many seconds.
const RESPITE: f64 = 4.0;
/// The seconds from one salvo of flares to the next.
const FLARE_RELOAD: f64 = 9.0;
const HELICOPTER: &str = "helicopter";
const CHARRED: Paint = Paint(Pattern::Speckled, 0x2a2724);

#[derive(Component)]
pub struct Target {
    /// Its place among the scenario's bodies.
    pub place: usize,
    /// When it went out of action, on the world's clock.
    fell: Option<f64>,
}

/// The model of a part.
#[derive(Component)]
pub struct Piece(PartId, Paint);

/// It drops flares, from this time on.
#[derive(Component)]
pub struct Flares(f64);

fn paint(arsenal: &Arsenal, named: &NamedBody, part: usize) -> Paint {
    let team = arsenal.definitions().team_name(named.body.team);
    match (named.parts[part].material.as_deref(), team, named.name.as_str()) {
        _ if named.body.parts[part].recharge.is_some() => Paint(Pattern::Glass, 0x58c8ff),
        (Some("flesh"), ..) | (_, _, "knight") => Paint(Pattern::Speckled, 0xd8792a),
        (Some("gel"), ..) => Paint(Pattern::Glass, 0xe0a030),
        (Some("sand"), ..) => Paint(Pattern::Bricks, 0xb59a6c),
        (Some("mirror"), ..) => Paint(Pattern::Metal, 0xe4f0fa),
        (Some(_), ..) => Paint(Pattern::Metal, 0x6f8496),
        (_, Some("red"), _) => Paint(Pattern::Metal, 0xb5342a),
        (_, Some("blue"), _) => Paint(Pattern::Metal, 0x3a68b0),
        (_, _, "haystack") => Paint(Pattern::Bark, 0xc9a94c),
        (_, _, "singularity") => Paint(Pattern::Glowing, 0x000000),
        _ => Paint(Pattern::Speckled, 0x9b9890),
    }
}

fn haze(field: ForceField) -> Paint {
    match field {
        ForceField { density: Some(_), .. } => Paint(Pattern::Glass, 0x1c6cd0),
        ForceField { time: ..1.0, .. } => Paint(Pattern::Haze, 0x30e0b0),
        _ => Paint(Pattern::Haze, 0x7030e0),
    }
}

fn dress(entity: &mut EntityCommands, art: &mut Art, arsenal: &Arsenal, named: &NamedBody, body: BodyId) {
    for (index, part) in named.body.parts.iter().enumerate() {
        let paint = paint(arsenal, named, index);
        let piece =
            (Piece(body.part(index), paint), art.model(mesh::of_shape(&part.shape), paint), part.pose.to_bevy());
        entity.with_children(|it| _ = it.spawn(piece).insert_if(NotShadowCaster, || paint.0 == Pattern::Glass));
    }
    if let Some(field) = named.body.field {
        let ball = mesh::smooth(Sphere::new(field.radius as f32).mesh().uv(40, 24));
        entity.with_child((art.model(ball, haze(field)), NotShadowCaster));
    }
    if named.name == HELICOPTER {
        let rotor = (art.rod(5.0, 0.05, Paint(Pattern::Glass, 0x101010)), Transform::from_xyz(0.0, 1.6, 0.0));
        entity.insert(Flares(0.0)).with_child((rotor, NotShadowCaster));
    }
}

/// Clears the range, and stands the chosen lane's bodies on it.
pub fn lay_out(
    mut commands: Commands,
    (arsenal, mut choice, mut flak, mut art): (Res<Arsenal>, ResMut<Choice>, ResMut<Flak>, Art),
    old: Query<Entity, With<Target>>,
    mut player: Single<&mut Hittable, With<Walker>>,
    mut hud: ResMut<Hud>,
) -> Result {
    if std::mem::replace(&mut choice.is_laid_out, true) {
        return Ok(());
    }
    hud.note("");
    old.iter().for_each(|target| commands.entity(target).despawn());
    for shot in flak.projectiles().map(|shot| shot.id).collect::<Vec<_>>() {
        flak.remove_projectile(shot)?;
    }

    let (recipe, bodies) = (&RECIPES[choice.lane], arsenal.bodies());
    let lane = |named: &NamedBody| (named.body.pose.position.z / LANE).round();
    let main = bodies.iter().find(|named| named.name == recipe.target).ok_or("the scenario has no such body")?;
    let shift = flak::Vec3::new(recipe.distance - main.body.pose.position.x, 0.0, -LANE * lane(main));
    let mut teams = bodies.iter().map(|named| named.body.team);
    player.team = teams.find(|&team| arsenal.definitions().team_name(team) == Some("blue")).unwrap_or(0);
    for (place, named) in bodies.iter().enumerate().filter(|(_, named)| lane(named) == lane(main)) {
        // What is on the firing line is the ground, or whoever fires in the scenario. The player takes that one's side.
        if named.body.pose.position.x == 0.0 {
            player.team = if named.body.team == 0 { player.team } else { named.body.team };
            continue;
        }
        let mut body = flak.body_from(named)?;
        body.pose.position += shift;
        if named.name == HELICOPTER {
            // End on, it is only a square.
            body.pose.rotation = Quat::from_rotation_y(std::f32::consts::FRAC_PI_2).to_flak();
        }
        // Only machines blow up.
        let is_boxy = body.parts.iter().any(|part| matches!(part.shape.geometry(), Geometry::Cuboid { .. }));
        body.size = if is_boxy || body.team != 0 { 0.15 } else { 0.0 };
        let pose = body.pose.to_bevy();
        let id = flak.add_body(body)?;
        for (_, part, ammo, turret) in arsenal.turrets().filter(|(owner, ..)| owner.name == named.name) {
            let (mut turret, index) = (Clone::clone(turret), named.parts.iter().position(|it| it.name == part.name));
            turret.ammo = flak.ammo_named(ammo)?;
            flak.add_turret(id.part(index.unwrap_or(0)), turret)?;
        }
        let target = (InScene, Target { place, fell: None }, FlakBody(id), MovedByFlak, pose, Visibility::default());
        dress(&mut commands.spawn(target), &mut art, &arsenal, named, id);
    }
    Ok(())
}

pub fn drop_flares(mut flak: ResMut<Flak>, mut aircraft: Query<(&FlakBody, &Transform, &mut Flares)>) -> Result {
    for (&FlakBody(body), pose, mut flares) in &mut aircraft {
        if flak.time() >= flares.0 && flak.projectiles().any(|shot| shot.target == Some(body)) {
            flares.0 = flak.time() + FLARE_RELOAD;
            let (flare, from) = (flak.ammo_named("flare")?, (pose.translation + Vec3::Y).to_flak());
            for (delay, side) in [(0.1, 1.0), (0.25, 0.4), (0.4, 2.0)] {
                flak.fire(Shot::new(flare, from, [0.0, 1.0, side]).source(body).delay(delay))?;
            }
        }
    }
    Ok(())
}

pub fn revive(mut flak: ResMut<Flak>, mut targets: Query<(&FlakBody, &mut Target)>) -> Result {
    let now = flak.time();
    for (&FlakBody(body), mut target) in &mut targets {
        target.fell = flak.body(body)?.out_of_action.then_some(target.fell.unwrap_or(now));
        if target.fell.is_some_and(|fell| now - fell > RESPITE) {
            flak.revive(body)?;
        }
    }
    Ok(())
}

/// Hides a shield that is down, and chars a wreck.
pub fn repaint(
    flak: Res<Flak>,
    mut art: Art,
    mut pieces: Query<(&Piece, &mut MeshMaterial3d<Painted>, &mut Visibility)>,
) -> Result {
    for (&Piece(part, paint), mut material, mut visibility) in &mut pieces {
        // A shield that is fired at as it comes back would blink.
        let view = flak.part(part)?;
        let is_up = view.blocks && (paint.0 != Pattern::Glass || view.condition > 0.15);
        visibility.set_if_neq(if is_up { Visibility::Inherited } else { Visibility::Hidden });
        let is_charred = flak.body(part.body())?.out_of_action && paint.0 != Pattern::Glass;
        material.set_if_neq(art.paint(if is_charred { CHARRED } else { paint }));
    }
    Ok(())
}

/// Lists what each target has left, and rings those in the air and the shots that a field holds up.
pub fn show(
    (arsenal, flak, mut hud): (Res<Arsenal>, Res<Flak>, ResMut<Hud>),
    targets: Query<(&Target, &FlakBody, &Transform)>,
) -> Result {
    let mut targets: Vec<_> = targets.iter().collect();
    targets.sort_by_key(|(target, ..)| target.place);
    for (target, &FlakBody(body), pose) in targets {
        let named = &arsenal.bodies()[target.place];
        if let Some((left, full)) = flak.body(body)?.health.zip(named.body.health) {
            hud.status += &format!("\n{} {}", bar(left / full), named.name);
        }
        for (index, part) in named.parts.iter().enumerate().filter(|&(at, _)| named.body.parts[at].integrity.is_some())
        {
            let left = flak.part(body.part(index))?.condition;
            hud.status += &format!("\n{} {}'s {}", bar(left), named.name, part.name);
        }
        if let Some(field) = named.body.field.filter(|field| field.density.is_some() || field.time < 1.0) {
            let shots = flak.projectiles().map(|shot| shot.position.to_bevy());
            let held = shots.filter(|shot| shot.distance(pose.translation) < field.radius as f32);
            hud.markers.extend(held.map(|position| Marker { position, size: 7.0, colour: Color::BLACK }));
        }
        if pose.translation.y > 10.0 && named.body.health.is_some() {
            hud.markers.push(Marker { position: pose.translation, size: 70.0, colour: AMBER });
        }
    }
    Ok(())
}

pub fn tell(
    mut events: MessageReader<FlakEvent>,
    (arsenal, mut hud): (Res<Arsenal>, ResMut<Hud>),
    targets: Query<&Target>,
    player: Single<Entity, With<Walker>>,
) {
    let name = |entity: Option<Entity>| Some(&arsenal.bodies()[targets.get(entity?).ok()?.place].name);
    for event in events.read() {
        match (event.kind, name(event.entity), name(event.killer), name(event.source)) {
            (EventKind::OutOfAction { .. }, Some(name), ..) => hud.note(format!("The {name} is out of action")),
            (EventKind::ShotDown { .. }, _, Some(name), _) => hud.note(format!("The {name} shot it down")),
            (EventKind::Enter { .. }, .., Some(name)) if event.entity == Some(*player) => {
                hud.note(format!("The {name} hit you"));
            }
            _ => {}
        }
    }
}
