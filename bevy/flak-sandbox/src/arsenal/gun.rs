//! The one gun, which fires every recipe.

use super::recipes::{Choice, Fires, RECIPES};
use crate::art::{Art, Paint, Pattern, lying, mesh};
use crate::hud::{Hud, gauge};
use crate::scene::{FOV, InScene};
use crate::walker::Walker;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::{Aim, Input, ProjectileId, Shooter, ShooterId};

/// In the camera's frame.
const BREECH: Vec3 = Vec3::new(0.22, -0.2, -0.45);
const BARREL: f32 = 0.6;
/// With nothing under the crosshair, it aims at a point this many metres away.
const FAR: f64 = 300.0;
/// Bombs are dropped from this many metres above their mark.
const ALTITUDE: f64 = 40.0;

#[derive(Component, Default)]
#[require(InScene, Transform, Visibility)]
pub struct Gun {
    /// Its place in [`RECIPES`].
    recipe: Option<usize>,
    shooter: Option<ShooterId>,
    beam: Option<ProjectileId>,
    /// The point under the crosshair.
    mark: Vec3,
    /// On the world's clock.
    ready_at: f64,
    is_pulled: bool,
    /// From 0 to 1.
    zoom: f32,
}

/// Along +X from the breech.
pub fn model(art: &mut Art) -> impl Bundle + use<> {
    let [steel, olive] = [Paint(Pattern::Metal, 0x4c5058), Paint(Pattern::Metal, 0x59633f)];
    let pieces = [
        (art.model(mesh::bevelled(Vec3::new(0.42, 0.085, 0.07)), olive), Transform::from_xyz(0.06, -0.008, 0.0)),
        (art.rod(0.024, BARREL, steel), lying([0.5 * BARREL, 0.0, 0.0])),
        (art.rod(0.034, 0.14, olive), lying([0.36, 0.0, 0.0])),
        (art.rod(0.031, 0.05, steel), lying([BARREL - 0.025, 0.0, 0.0])),
    ];
    (Gun::default(), Children::spawn(SpawnIter(pieces.into_iter().map(|piece| (piece, NotShadowCaster)))))
}

pub fn take_up(
    choice: Res<Choice>,
    mut flak: ResMut<Flak>,
    mut gun: Single<&mut Gun>,
    player: Single<&FlakBody, With<Walker>>,
) -> Result {
    if gun.recipe.replace(choice.weapon) == Some(choice.weapon) {
        return Ok(());
    }
    gun.shooter.take().map_or(Ok(()), |old| flak.remove_shooter(old))?;
    put_out(&mut gun, &mut flak);
    (gun.ready_at, gun.is_pulled) = (0.0, false);
    if let Fires::Weapon(name) = RECIPES[choice.weapon].fires {
        let shooter = Shooter::new(flak.weapon_named(name)?, Aim::default()).source(player.0);
        gun.shooter = Some(flak.add_shooter(shooter)?);
    }
    Ok(())
}

fn put_out(gun: &mut Gun, flak: &mut Flak) {
    if let Some(beam) = gun.beam.take() {
        // It may have run out by itself.
        _ = flak.remove_projectile(beam);
    }
}

/// Points the gun at what is under the crosshair.
pub fn hold(
    (mouse, time, flak): (Res<ButtonInput<MouseButton>>, Res<Time>, Res<Flak>),
    gun: Single<(&mut Gun, &mut Transform)>,
    camera: Single<(&Transform, &mut Projection), (With<FlakCamera>, Without<Gun>)>,
    player: Single<&FlakBody, With<Walker>>,
) -> Result {
    let ((mut gun, mut model), (camera, mut lens)) = (gun.into_inner(), camera.into_inner());
    let sight = flak::Ray::new(camera.translation.to_flak(), camera.forward().to_flak(), FAR).ignore(player.0);
    // Any nearer, and the gun would swing across the view.
    let distance = flak.cast_ray(sight)?.map_or(FAR, |hit| hit.distance.max(3.0));
    gun.mark = camera.translation + camera.forward() * distance as f32;
    let breech = *camera * BREECH;
    *model = Transform::from_translation(breech).aligned_by(Vec3::X, gun.mark - breech, Vec3::Y, camera.up());

    gun.zoom.smooth_nudge(&f32::from(mouse.pressed(MouseButton::Right)), 14.0, time.delta_secs());
    if let Projection::Perspective(lens) = &mut *lens {
        lens.fov = FOV / 1f32.lerp(3.0, gun.zoom);
    }
    Ok(())
}

pub fn fire(
    (mouse, time, mut flak): (Res<ButtonInput<MouseButton>>, Res<Time<Virtual>>, ResMut<Flak>),
    gun: Single<(&mut Gun, &Transform)>,
    player: Single<&FlakBody, With<Walker>>,
) -> Result {
    let (mut gun, model) = gun.into_inner();
    let Some(recipe) = gun.recipe.filter(|_| !time.is_paused()) else { return Ok(()) };
    let held = mouse.pressed(MouseButton::Left) || mouse.just_pressed(MouseButton::Left);
    let was_held = std::mem::replace(&mut gun.is_pulled, held);
    let (muzzle, mark) = ((*model * (Vec3::X * BARREL)).to_flak(), gun.mark.to_flak());
    let (now, is_ready) = (flak.time(), flak.time() >= gun.ready_at);
    match (RECIPES[recipe].fires, gun.shooter, gun.beam) {
        (Fires::Rounds(name, interval), ..) if held && is_ready => {
            let shot = Shot::toward(flak.ammo_named(name)?, muzzle, mark);
            flak.fire(shot.source(player.0))?;
            gun.ready_at = now + interval;
        }
        (Fires::Bombs(name, interval), ..) if held && is_ready => {
            let (bomb, way) = (flak.ammo_named(name)?, (model.rotation * Vec3::X).with_y(0.0).normalize_or(Vec3::X));
            let fall = (2.0 * ALTITUDE / flak.environment().gravity.length()).sqrt();
            let from = mark + flak::Vec3::Y * ALTITUDE - way.to_flak() * (flak.ammo(bomb)?.speed * fall);
            flak.fire(Shot::new(bomb, from, way.to_flak()))?;
            gun.ready_at = now + interval;
        }
        (Fires::Beam(_), ..) if !held => put_out(&mut gun, &mut flak),
        (Fires::Beam(_), _, Some(beam)) => {
            // One that has run out is lit again in the next frame.
            gun.beam = flak.aim_beam(beam, muzzle, mark - muzzle).ok().map(|()| beam);
        }
        (Fires::Beam(name), _, None) => {
            let shot = Shot::toward(flak.ammo_named(name)?, muzzle, mark);
            gun.beam = Some(flak.fire(shot.source(player.0).lifetime(60.0))?);
        }
        (Fires::Weapon(_), Some(shooter), _) => {
            flak.aim(shooter, Aim::toward(model.translation.to_flak(), mark), 0.0)?;
            if held != was_held {
                flak.operate(shooter, if held { Input::Pull } else { Input::Release }, 0.0)?;
            }
            let view = flak.shooter(shooter)?;
            if !view.loaded && view.busy.is_none() && is_ready {
                let is_empty = view.magazine.unwrap_or(0) + view.chambered == 0;
                flak.operate(shooter, if is_empty { Input::Reload } else { Input::Cock }, 0.0)?;
                // An input is not seen until the next tick.
                gun.ready_at = now + 1e-6;
            }
        }
        _ => {}
    }
    Ok(())
}

/// A missile that can turn but sees nothing by itself is on a wire, and follows the crosshair.
pub fn guide(mut flak: ResMut<Flak>, gun: Single<&Gun>, player: Single<&FlakBody, With<Walker>>) -> Result {
    let is_wired = |ammo| flak.ammo(ammo).is_ok_and(|ammo| ammo.homing.is_some_and(|homing| homing.range == 0.0));
    let wired = flak.projectiles().filter(|it| it.source == Some(player.0) && it.parent.is_none() && is_wired(it.ammo));
    for missile in wired.map(|missile| missile.id).collect::<Vec<_>>() {
        flak.steer_projectile(missile, gun.mark.to_flak())?;
    }
    Ok(())
}

pub fn show(flak: Res<Flak>, choice: Res<Choice>, gun: Single<&Gun>, mut hud: ResMut<Hud>) -> Result {
    let recipe = &RECIPES[choice.weapon];
    let mut lines = vec![format!("{}/{}  {}", choice.weapon + 1, RECIPES.len(), recipe.title)];
    lines.extend((choice.weapon == choice.lane).then(|| recipe.hint.to_owned()));
    if let Some(shooter) = gun.shooter {
        let view = flak.shooter(shooter)?;
        let weapon = flak.weapon(view.weapon)?;
        lines.extend(weapon.charge.map(|_| gauge("charge", view.charge)));
        lines.extend((weapon.spin_up > 0.0).then(|| gauge("spin", view.spin)));
        lines.extend(
            weapon.heat.map(|_| gauge("heat", view.heat.min(1.0)) + if view.overheated { " too hot" } else { "" }),
        );
    }
    hud.status = lines.join("\n");
    Ok(())
}
