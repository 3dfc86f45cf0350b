//! Parts that are knocked out, and ships that come apart.

use super::Destroyer;
use super::models::{Light, PartModel};
use crate::art::{Art, Paint, Pattern};
use crate::scene::InScene;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use fastrand::Rng;

/// A piece of a ship.
#[derive(Component)]
pub struct Adrift {
    velocity: Vec3,
    spin: Vec3,
    seconds: f32,
}

/// A magazine that goes up in so many seconds.
#[derive(Component)]
pub struct Smouldering(f32);

pub fn break_up(
    mut commands: Commands,
    mut events: MessageReader<FlakEvent>,
    (flak, mut art): (Res<Flak>, Art),
    ships: Query<(&FlakBody, &Transform, &Children, Has<Destroyer>)>,
    parts: Query<(&PartModel, &Transform, Option<&Children>)>,
    lights: Query<(), With<Light>>,
) {
    for event in events.read() {
        let destroyed = match event.kind {
            EventKind::Destroy { target, .. } => Some(target.part),
            EventKind::OutOfAction { .. } => None,
            _ => continue,
        };
        let Some((ship, (body, pose, children, large))) = event.entity.and_then(|it| Some((it, ships.get(it).ok()?)))
        else {
            continue;
        };
        let velocity = flak.body(body.0).map_or(Vec3::ZERO, |body| body.velocity.to_bevy());
        let rng = &mut Rng::with_seed(event.time.to_bits());
        for (nth, &entity) in children.into_iter().enumerate() {
            let Ok((part, place, fittings)) = parts.get(entity) else { continue };
            if destroyed.is_some_and(|destroyed| destroyed != part.0) {
                continue;
            }
            for &light in fittings.into_iter().flatten().filter(|&&fitting| lights.contains(fitting)) {
                commands.entity(light).try_despawn();
            }
            let mut piece = commands.entity(entity);
            if destroyed.is_some() || nth % 3 == 1 {
                piece.try_insert(art.paint(Paint(if large { Pattern::Plating } else { Pattern::Speckled }, 0x4a4644)));
            }
            if destroyed.is_none() || flak.part(part.0).is_ok_and(|part| !part.blocks) {
                let mut any = || Vec3::from([(); 3].map(|()| 2.0 * rng.f32() - 1.0));
                let outward = pose.rotation * (place.translation.normalize_or_zero() + 0.7 * any());
                let (speed, spin) = if large { (9.0, 0.22) } else { (22.0, 3.0) };
                let carried = velocity * if destroyed.is_some() { 1.0 } else { 0.35 };
                let adrift = Adrift {
                    velocity: carried + outward * speed,
                    spin: any() * spin,
                    seconds: if large { 60.0 } else { 8.0 },
                };
                piece.try_remove::<(ChildOf, PartModel)>().try_insert((InScene, adrift, *pose * *place));
                if large && destroyed.is_none() && nth % 11 == 0 {
                    piece.try_insert(Smouldering(0.9 + 0.05 * nth as f32));
                }
            }
        }
        if destroyed.is_none() {
            commands.entity(ship).try_despawn();
        }
    }
}

pub fn drift(mut commands: Commands, time: Res<Time>, mut pieces: Query<(Entity, &mut Adrift, &mut Transform)>) {
    let dt = time.delta_secs();
    for (entity, mut piece, mut transform) in &mut pieces {
        transform.translation += piece.velocity * dt;
        transform.rotation = (Quat::from_scaled_axis(piece.spin * dt) * transform.rotation).normalize();
        piece.seconds -= dt;
        transform.scale = Vec3::splat(piece.seconds.clamp(0.01, 1.0));
        if piece.seconds <= 0.0 {
            commands.entity(entity).try_despawn();
        }
    }
}

pub fn cook_off(
    mut commands: Commands,
    time: Res<Time>,
    mut pieces: Query<(Entity, &mut Smouldering, &Transform)>,
    mut explode: MessageWriter<Explode>,
) {
    for (entity, mut fuse, transform) in &mut pieces {
        fuse.0 -= time.delta_secs();
        if fuse.0 <= 0.0 {
            explode.write(Explode::at(transform.translation).size(9.0));
            commands.entity(entity).try_remove::<Smouldering>();
        }
    }
}
