//! The player in a fighter. Its pilot flies where the mouse points, with whatever thrusters it has left.

use super::fleet::{self, Battery, DESTROYER_HEALTH, Destroyer, PLAYER_HEALTH};
use super::{condition, gauge};
use crate::art::Art;
use crate::controls::Controls;
use crate::hud::{AMBER, Hud, Marker};
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::Orders;

/// The cannon's fire crosses the line of sight this far ahead.
const CONVERGENCE: f32 = 350.0;

#[derive(Component)]
pub struct Missiles(pub u32);

pub fn fly(
    mut commands: Commands,
    (mut flak, mut art): (ResMut<Flak>, Art),
    (controls, mouse): (Res<Controls>, Res<ButtonInput<MouseButton>>),
    camera: Single<&Transform, With<FlakCamera>>,
    player: Single<(&FlakBody, &Transform, &Battery, &mut Missiles)>,
    destroyer: Query<&FlakBody, With<Destroyer>>,
) -> Result {
    let (&FlakBody(body), at, battery, mut missiles) = player.into_inner();
    if !flak.body(body).is_ok_and(|body| !body.out_of_action) {
        return Ok(());
    }
    flak.order_pilot(body, Orders::default().aim(controls.forward().to_flak()))?;
    let bore = camera.translation + controls.forward() * CONVERGENCE - at.translation;
    for &gun in &battery.0 {
        flak.order_turret(gun, Orders::default().aim(bore.to_flak()).hold_fire(!mouse.pressed(MouseButton::Left)))?;
    }
    if let (true, 1.., Ok(target)) = (mouse.just_pressed(MouseButton::Right), missiles.0, destroyer.single()) {
        missiles.0 -= 1;
        fleet::launch(&mut commands, &mut flak, &mut art, body, target.0)?;
    }
    Ok(())
}

/// flak moves ships through each other, so a crash is the game's to find.
pub fn collide(mut flak: ResMut<Flak>, time: Res<Time>, player: Single<&FlakBody, With<Missiles>>) -> Result {
    let ship = flak.body(player.0)?;
    let ahead = flak::Ray::new(ship.pose.position, ship.velocity, ship.velocity.length() * time.delta_secs_f64() + 4.0);
    if let Ok(Some(hit)) = flak.cast_ray(ahead.ignore(ship.id))
        && !ship.out_of_action
        && flak.body(hit.target.part.body())?.team != ship.team
    {
        flak.damage_part(hit.target.part, 3000.0)?;
        flak.defeat(ship.id)?;
    }
    Ok(())
}

pub fn view(
    controls: Res<Controls>,
    player: Option<Single<&Transform, With<Missiles>>>,
    mut camera: Single<&mut Transform, (With<FlakCamera>, Without<Missiles>)>,
) {
    camera.rotation = controls.look();
    if let Some(player) = player {
        camera.translation = player.translation + controls.look() * Vec3::new(0.0, 6.0, 23.0);
    }
}

pub fn show(
    (flak, mut hud): (Res<Flak>, ResMut<Hud>),
    player: Query<(&FlakBody, &Missiles)>,
    destroyer: Query<(&FlakBody, &Transform), With<Destroyer>>,
    camera: Single<&Transform, With<FlakCamera>>,
) {
    let (Ok((player, missiles)), Ok((target, at))) = (player.single(), destroyer.single()) else {
        return hud.status.clear();
    };
    let health = |body: &FlakBody| flak.body(body.0).ok().and_then(|it| it.health).unwrap_or(0.0);
    let [own, theirs] =
        [gauge("hull", health(player) / PLAYER_HEALTH), gauge("target", health(target) / DESTROYER_HEALTH)];
    hud.status = format!("{own}\n{}\nmissiles  {}\n\n{theirs}", condition(&flak, player.0), missiles.0);
    let way = at.translation - camera.translation;
    if way.length() > 900.0 || way.angle_between(*camera.forward()) > 0.7 {
        hud.markers.push(Marker { position: at.translation, size: 100.0, colour: AMBER.with_alpha(0.7) });
    }
}
