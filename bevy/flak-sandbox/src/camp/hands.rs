//! What the player does in the camp.

use super::site::Tree;
use crate::art::{Art, Paint, Pattern, lying, mesh};
use crate::hud::Hud;
use crate::scene::InScene;
use crate::walker::Walker;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::{Felling, ItemStatus, RayHit, UnitStatus};

const REACH: f64 = 3.2;
/// How many seconds a swing takes, and when in it the axe lands.
const SWING: f32 = 0.42;
const LANDS: f32 = 0.13;
/// Models for this many arrows, and as many bombs.
const MISSILES: usize = 24;

/// How many seconds it is into its swing.
#[derive(Component)]
pub struct Axe(f32);

/// A model for a projectile of this ammunition.
#[derive(Component)]
pub struct Missile(&'static str);

type Eye<'w, 's> = Single<'w, 's, &'static Transform, With<FlakCamera>>;

pub fn build(commands: &mut Commands, art: &mut Art) {
    let haft = (art.rod(0.016, 0.6, Paint(Pattern::Plain, 0xb08850)), Transform::from_xyz(0.0, 0.2, 0.0));
    let wedge = [-1.0, 1.0].map(|it| {
        [
            [0.02 * it, 0.03, 0.04],
            [0.02 * it, -0.03, 0.04],
            [0.012 * it, 0.03, -0.05],
            [0.012 * it, -0.03, -0.05],
            [0.0, 0.07 * it, -0.14],
        ]
    });
    let wedge = flak::Shape::hull(wedge.concat()).expect("it is not flat");
    let head =
        (art.model(mesh::of_shape(&wedge), Paint(Pattern::Metal, 0xaab0b8)), Transform::from_xyz(0.0, 0.45, 0.0));
    commands.spawn((
        InScene,
        Axe(SWING),
        Transform::default(),
        Visibility::default(),
        children![(haft, NotShadowCaster), (head, NotShadowCaster)],
    ));

    let shaft = (art.rod(0.008, 0.7, Paint(Pattern::Plain, 0xc9a86a)), lying([-0.33, 0.0, 0.0]));
    let feathers = (
        art.model(mesh::faceted(Cone::new(0.035, 0.14).mesh().resolution(3)), Paint(Pattern::Plain, 0xe8e4da)),
        lying([-0.62, 0.0, 0.0]),
    );
    let bomb = art.model(mesh::smooth(Sphere::new(0.06).mesh().uv(12, 8)), Paint(Pattern::Metal, 0x2c2e33));
    for _ in 0..MISSILES {
        commands.spawn((
            InScene,
            Missile("arrow"),
            Transform::default(),
            Visibility::Hidden,
            children![shaft.clone(), feathers.clone()],
        ));
        commands.spawn((InScene, Missile("bomb"), bomb.clone(), Visibility::Hidden));
    }
}

/// What is within reach: an item, a unit or a tree that is near the line of sight.
fn in_reach(flak: &Flak, eye: &Transform) -> Option<RayHit> {
    let ray = flak::Ray::new(eye.translation.to_flak(), eye.forward().to_flak(), REACH);
    [0.0, 0.25].into_iter().filter_map(|radius| flak.cast_ray(ray.radius(radius)).ok()?).find(|hit| {
        !flak
            .part(hit.target.part)
            .is_ok_and(|part| matches!(part.shape.geometry(), flak::Geometry::Heightfield { .. }))
    })
}

pub fn strike(
    (mouse, time, sounds): (Res<ButtonInput<MouseButton>>, Res<Time>, Res<Sounds>),
    mut flak: ResMut<Flak>,
    (eye, mut axe): (Eye, Single<&mut Axe>),
    mut trees: Query<&mut Tree>,
    mut play: MessageWriter<PlaySound>,
) -> Result {
    let before = if mouse.pressed(MouseButton::Left) && axe.0 >= SWING { 0.0 } else { axe.0 };
    axe.0 = before + time.delta_secs();
    let (chops, kicks) = ((before..axe.0).contains(&LANDS), mouse.just_pressed(MouseButton::Right));
    let Some(hit) = (chops || kicks).then(|| in_reach(&flak, &eye)).flatten() else { return Ok(()) };
    let (part, ahead) = (hit.target.part, eye.forward().with_y(0.0).normalize_or_zero());
    play.write(
        PlaySound::new(sounds.thud.clone(), Bus::Effects).position(hit.position.to_bevy()).volume(0.7).pitch(0.8),
    );

    if flak.unit(part.body()).is_ok_and(|unit| unit.status != UnitStatus::Dead) {
        let impulse = if kicks { ahead * 480.0 + Vec3::Y * 190.0 } else { ahead * 160.0 };
        flak.knock_back(part, hit.position, impulse.to_flak())?;
        return Ok(flak.damage_part(part, if chops { 1.6 } else { 0.0 })?);
    }
    // A blow is a short, heavy shot: it marks and pushes what it meets.
    let blow = flak.ammo_named(if chops { "axe" } else { "boot" })?;
    flak.fire(Shot::new(blow, hit.position + hit.normal * 0.02, eye.forward().to_flak() - hit.normal))?;
    if let Some(mut tree) =
        flak.entity(part.body()).and_then(|it| trees.get_mut(it).ok()).filter(|tree| chops && tree.0 > 0)
    {
        tree.0 -= 1;
        if tree.0 == 0 {
            flak.fell(part.body(), Felling::toward(ahead.to_flak()).push(0.5))?;
        }
    }
    Ok(())
}

pub fn carry(
    keys: Res<ButtonInput<KeyCode>>,
    mut flak: ResMut<Flak>,
    eye: Eye,
    walker: Single<&FlakBody, With<Walker>>,
) -> Result {
    let carried = flak.items().find(|item| item.status == ItemStatus::Carried).map(|item| item.body);
    let can_lift = |&body: &BodyId| {
        flak.item(body).is_ok_and(|item| matches!(item.status, ItemStatus::Awake | ItemStatus::Frozen))
    };
    let item = match (carried, keys.just_pressed(KeyCode::KeyE)) {
        (Some(item), true) => return Ok(flak.drop_item(item, (eye.forward() * 5.0 + Vec3::Y * 1.5).to_flak())?),
        (None, true) => in_reach(&flak, &eye).map(|hit| hit.target.part.body()).filter(can_lift),
        (carried, false) => carried,
    };
    let level = Transform::default().looking_to(eye.forward().with_y(0.0), Vec3::Y);
    Ok(item.map_or(Ok(()), |item| flak.pick_up(item, walker.0, (level * lying([0.0, 0.15, -1.25])).to_flak()))?)
}

pub fn throw(
    keys: Res<ButtonInput<KeyCode>>,
    mut flak: ResMut<Flak>,
    eye: Eye,
    (mut events, mut explode): (MessageReader<FlakEvent>, MessageWriter<Explode>),
) -> Result {
    for (key, name, lift) in [(KeyCode::KeyF, "arrow", 0.02), (KeyCode::KeyG, "bomb", 0.15)] {
        if keys.just_pressed(key) {
            let shot = Shot::new(
                flak.ammo_named(name)?,
                (**eye * Vec3::new(0.1, -0.1, -0.5)).to_flak(),
                (*eye.forward() + Vec3::Y * lift).to_flak(),
            );
            flak.fire(if name == "bomb" { shot.speed(8.0) } else { shot })?;
        }
    }
    let bursts = events.read().filter(|event| matches!(event.kind, EventKind::Detonate { .. }));
    explode.write_batch(bursts.map(|burst| Explode::at(burst.position.to_bevy() + Vec3::Y * 0.6).size(0.05)));
    Ok(())
}

pub fn hold(
    eye: Single<&Transform, (With<FlakCamera>, Without<Axe>)>,
    flak: Res<Flak>,
    hud: Res<Hud>,
    axe: Single<(&Axe, &mut Transform, &mut Visibility)>,
) {
    let (axe, mut transform, mut visibility) = axe.into_inner();
    let down = if axe.0 < LANDS {
        (axe.0 / LANDS).powi(2)
    } else {
        1.0 - EaseFunction::SmoothStep.sample_clamped((axe.0 - LANDS) / (SWING - LANDS))
    };
    let grip = Vec3::new(0.42, -0.52, -0.72).lerp(Vec3::new(0.25, -0.34, -0.6), down);
    *transform = **eye
        * Transform::from_translation(grip).with_rotation(Quat::from_euler(
            EulerRot::YXZ,
            0.55,
            -0.25 - 0.75 * down,
            0.1 * down,
        ));
    let put_away = hud.hidden || flak.items().any(|item| item.status == ItemStatus::Carried);
    visibility.set_if_neq(if put_away { Visibility::Hidden } else { Visibility::Visible });
}

pub fn draw_missiles(
    flak: Res<Flak>,
    fixed: Res<Time<Fixed>>,
    mut models: Query<(&Missile, &mut Transform, &mut Visibility)>,
) -> Result {
    let mut flying: Vec<_> = flak.drawn_projectiles(&fixed).collect();
    flying.sort_by_key(|(projectile, _)| projectile.id);
    for (model, mut transform, mut visibility) in &mut models {
        let ammo = flak.ammo_named(model.0)?;
        let newest =
            flying.iter().rposition(|(projectile, _)| projectile.ammo == ammo).map(|index| flying.remove(index));
        visibility.set_if_neq(if newest.is_some() { Visibility::Visible } else { Visibility::Hidden });
        if let Some((projectile, position)) = newest {
            let way =
                projectile.lodged.map_or(projectile.velocity, |held| held.heading).to_bevy().normalize_or(Vec3::X);
            *transform = Transform::from_translation(position).with_rotation(Quat::from_rotation_arc(Vec3::X, way));
        }
    }
    Ok(())
}

pub fn show(flak: Res<Flak>, mut hud: ResMut<Hud>, units: Query<&FlakBody, With<FlakUnit>>) {
    let items = |wanted| flak.items().filter(|item| item.status == wanted).count();
    let units = |wanted: &[UnitStatus]| {
        units.iter().filter(|body| flak.unit(body.0).is_ok_and(|unit| wanted.contains(&unit.status))).count()
    };
    hud.status = format!(
        "items   {} awake, {} frozen\nguards  {} up, {} down, {} dead",
        items(ItemStatus::Awake),
        items(ItemStatus::Frozen),
        units(&[UnitStatus::Standing, UnitStatus::GettingUp]),
        units(&[UnitStatus::Ragdoll]),
        units(&[UnitStatus::Dead]),
    );
}
