//! Units that walk round the fire, on bones that are named after flak's built-in person.

use super::site::FIRE;
use crate::art::{Art, Paint, Pattern, mesh};
use crate::scene::InScene;
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::{Skeleton, UnitStatus};

const PACE: f32 = 1.1;
const SKIN: Paint = Paint(Pattern::Plain, 0xd9a47c);
const LEATHER: Paint = Paint(Pattern::Plain, 0x4a3626);
const IRON: Paint = Paint(Pattern::Metal, 0x9aa2ac);

#[derive(Component)]
pub struct Guard {
    /// How far from the fire it walks. It is negative to go the other way round.
    orbit: f32,
    /// Metres walked.
    stride: f32,
    /// From 0 when it stands to 1 at its pace.
    walking: f32,
}

/// A bone that swings about X by `mean + reach · sin(stride + phase)`.
#[derive(Component)]
pub struct Swinging {
    guard: Entity,
    mean: f32,
    reach: f32,
    phase: f32,
}

pub fn build(commands: &mut Commands, art: &mut Art) {
    for (angle, orbit, tunic) in [
        (1.9, 2.6, 0x3f6aa8),
        (4.6, 2.6, 0xa8433a),
        (0.9, -5.6, 0xc9a23c),
        (3.0, -5.6, 0x3f6aa8),
        (5.0, -5.6, 0xa8433a),
    ] {
        let at = FIRE.xz() + Vec2::from_angle(angle) * f32::abs(orbit);
        let guard = Guard { orbit, stride: angle, walking: 0.0 };
        let unit = (
            FlakUnit::default().health(3.0),
            TransformInterpolation,
            Transform::from_xyz(at.x, 0.9, at.y),
            Visibility::default(),
        );
        let guard = commands.spawn((InScene, guard, unit)).id();
        dress(commands, art, guard, Paint(Pattern::Speckled, tunic));
    }
}

fn dress(commands: &mut Commands, art: &mut Art, guard: Entity, tunic: Paint) {
    let mut bones: Vec<(Entity, Vec3)> = Vec::new();
    for limb in Skeleton::default().limbs() {
        let joint = (limb.pose * limb.bone).position.to_bevy();
        let (parent, origin) = limb.joint.map_or((guard, Vec3::Y * 0.9), |it| bones[it.parent]);
        let kind = limb.name.trim_start_matches("left_").trim_start_matches("right_");
        let (paint, [mean, reach, lag]) = match kind {
            "head" => (SKIN, [0.0; 3]),
            "upper_arm" => (tunic, [0.0, -0.35, 0.0]),
            "forearm" => (SKIN, [-0.35, -0.2, 0.0]),
            "thigh" => (Paint(Pattern::Plain, 0x5c5648), [-0.1, 0.42, 0.0]),
            "shin" => (LEATHER, [0.35, 0.35, -1.3]),
            _ => (tunic, [0.0; 3]),
        };
        let phase = lag + if limb.name.starts_with("left") { 0.0 } else { std::f32::consts::PI };
        let place = (ChildOf(parent), Transform::from_translation(joint - origin), Visibility::default());
        let mut bone = commands.spawn((Name::new(limb.name.clone()), place, Swinging { guard, mean, reach, phase }));
        bone.with_child((art.model(mesh::of_shape(&limb.shape), paint), limb.bone.inverse().to_bevy()));
        let gear: &[([f32; 3], [f32; 3], Paint)] = match kind {
            "head" => &[
                ([0.235, 0.13, 0.235], [0.0, 0.235, 0.0], IRON),
                ([0.025, 0.09, 0.02], [0.0, 0.14, 0.11], IRON),
                ([0.13, 0.02, 0.03], [0.0, 0.145, 0.085], LEATHER),
            ],
            "pelvis" => {
                &[([0.37, 0.07, 0.27], [0.0, 0.16, 0.0], LEATHER), ([0.06, 0.06, 0.02], [0.0, 0.16, 0.14], IRON)]
            }
            "upper_arm" => &[([0.14, 0.09, 0.15], [0.0, 0.01, 0.0], IRON)],
            "forearm" => &[([0.1, 0.11, 0.11], [0.0, -0.35, 0.0], LEATHER)],
            "shin" => &[([0.12, 0.08, 0.24], [0.0, -0.455, 0.05], LEATHER)],
            _ => &[],
        };
        for &(size, at, paint) in gear {
            bone.with_child((art.model(mesh::bevelled(size.into()), paint), Transform::from_translation(at.into())));
        }
        bones.push((bone.id(), joint));
    }
}

pub fn patrol(
    flak: Res<Flak>,
    time: Res<Time>,
    mut guards: Query<(&Guard, &FlakBody, &Position, &mut Rotation, &mut LinearVelocity)>,
) {
    for (guard, body, position, mut rotation, mut velocity) in &mut guards {
        if flak.unit(body.0).is_ok_and(|unit| unit.status == UnitStatus::Standing) {
            let (out, distance) = (position.xz() - FIRE.xz()).normalize_and_length();
            let way = (out.perp() * guard.orbit.signum() + out * (guard.orbit.abs() - distance)).normalize_or(Vec2::Y);
            rotation.0 = rotation.0.rotate_towards(Quat::from_rotation_y(way.x.atan2(way.y)), 3.0 * time.delta_secs());
            velocity.0 = (rotation.0 * Vec3::Z * PACE).with_y(velocity.y);
        }
    }
}

pub fn animate(
    time: Res<Time>,
    mut guards: Query<(&mut Guard, &LinearVelocity)>,
    mut bones: Query<(&Swinging, &mut Transform)>,
) {
    for (mut guard, velocity) in &mut guards {
        guard.stride += velocity.xz().length() * time.delta_secs();
        guard.walking.smooth_nudge(&(velocity.xz().length() / PACE).min(1.0), 8.0, time.delta_secs());
    }
    for (bone, mut transform) in &mut bones {
        if let Ok((guard, _)) = guards.get(bone.guard) {
            transform.rotation = Quat::from_rotation_x(
                guard.walking * (bone.mean + bone.reach * (4.8 * guard.stride + bone.phase).sin()),
            );
        }
    }
}
