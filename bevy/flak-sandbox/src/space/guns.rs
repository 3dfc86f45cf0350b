//! The player at the destroyer's main guns. Its light guns and its umbrella fight by themselves.

use super::fleet::{Battery, DESTROYER_HEALTH, Destroyer, Raider};
use super::{condition, gauge};
use crate::controls::Controls;
use crate::hud::{AMBER, Hud, Marker};
use crate::scene::FOV;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::Orders;

/// The fire control leads a raider that is within this angle of the crosshair.
const LOCK: f32 = 5f32.to_radians();
/// The point of the ship that the view turns about.
const STATION: Vec3 = Vec3::new(31.0, 11.0, 0.0);

type Raiders<'w, 's> = Query<'w, 's, (&'static FlakBody, &'static Transform), With<Raider>>;

fn locked(camera: &Transform, raiders: &Raiders) -> Option<BodyId> {
    let off = |at: &Transform| camera.forward().angle_between(at.translation - camera.translation);
    let nearest = raiders.iter().map(|(body, at)| (off(at), body.0)).min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.filter(|&(angle, _)| angle < LOCK).map(|(_, body)| body)
}

pub fn aim(
    mut flak: ResMut<Flak>,
    mouse: Res<ButtonInput<MouseButton>>,
    camera: Single<&Transform, With<FlakCamera>>,
    battery: Single<&Battery, With<Destroyer>>,
    raiders: Raiders,
) {
    let (target, mark) = (locked(&camera, &raiders), camera.translation + camera.forward() * 600.0);
    for &gun in &battery.0 {
        let Ok(turret) = flak.turret(gun) else { continue };
        let orders = Orders::default().hold_fire(!mouse.pressed(MouseButton::Left));
        let in_range =
            |&body: &BodyId| flak.body(body).is_ok_and(|it| (it.pose.position - turret.muzzle).length() < 560.0);
        let orders = target.filter(in_range).map_or(orders.aim(mark.to_flak() - turret.muzzle), |it| orders.target(it));
        // The ship may have died in this frame.
        _ = flak.order_turret(gun, orders);
    }
}

pub fn view(
    (controls, mouse, time): (Res<Controls>, Res<ButtonInput<MouseButton>>, Res<Time<Real>>),
    ship: Option<Single<&Transform, With<Destroyer>>>,
    mut camera: Single<(&mut Transform, &mut Projection), (With<FlakCamera>, Without<Destroyer>)>,
) {
    camera.0.rotation = controls.look();
    match ship {
        Some(ship) => {
            let behind = (-controls.forward() * 17.0).with_y(1.5);
            camera.0.translation = **ship * STATION + behind;
        }
        None => camera.0.translation -= controls.forward() * 25.0 * time.delta_secs(),
    }
    if let Projection::Perspective(lens) = &mut *camera.1 {
        let fov = if mouse.pressed(MouseButton::Right) { FOV / 2.5 } else { FOV };
        lens.fov.smooth_nudge(&fov, 12.0, time.delta_secs());
    }
}

pub fn show(
    (flak, mut hud): (Res<Flak>, ResMut<Hud>),
    camera: Single<&Transform, With<FlakCamera>>,
    ship: Query<&FlakBody, With<Destroyer>>,
    raiders: Raiders,
) {
    let Some(ship) = ship.iter().find_map(|ship| flak.body(ship.0).ok()) else { return hud.status.clear() };
    let hull = gauge("hull", ship.health.unwrap_or(0.0) / DESTROYER_HEALTH);
    hud.status = format!("{hull}\n{}\nraiders   {}", condition(&flak, ship.id), raiders.iter().count());
    let target = locked(&camera, &raiders);
    for (body, at) in &raiders {
        let distance = at.translation.distance(camera.translation);
        let colour = if Some(body.0) == target {
            AMBER
        } else {
            Color::srgba(1.0, 0.4, 0.35, if distance < 1200.0 { 0.7 } else { 0.3 })
        };
        hud.markers.push(Marker { position: at.translation, size: (14_000.0 / distance).clamp(12.0, 110.0), colour });
    }
}
