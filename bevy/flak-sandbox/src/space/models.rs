//! What the ships look like: a model for each part, with barrels and exhausts.

use crate::art::{Art, Paint, Pattern, lying, mesh};
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::flak_scenario::NamedBody;
use bevy_flak::prelude::*;
use flak::{Geometry, PartId, Role};

const GUNMETAL: Paint = Paint(Pattern::Metal, 0x4a505a);

#[derive(Component)]
pub struct PartModel(pub PartId);

#[derive(Component)]
pub struct Barrels(PartId);

/// It goes out when its part is destroyed.
#[derive(Component)]
pub struct Light;

/// `raider` says whether one is the player's.
pub fn dress(
    ship: &mut EntityCommands,
    art: &mut Art,
    flak: &Flak,
    named: &NamedBody,
    id: BodyId,
    raider: Option<bool>,
) -> Result {
    let (hull, trim, flame) = match raider {
        None => (Paint(Pattern::Plating, 0x99a3b0), Paint(Pattern::Plating, 0x3c5f8e), 0x3f8cff),
        Some(true) => (Paint(Pattern::Metal, 0xd9d5cc), Paint(Pattern::Metal, 0xd9822b), 0xff8a30),
        Some(false) => (Paint(Pattern::Metal, 0xb9b4ab), Paint(Pattern::Metal, 0xb03a2e), 0xff8a30),
    };
    for (index, (part, name)) in named.body.parts.iter().zip(&named.parts).enumerate() {
        let paint = match part.role {
            None => hull,
            Some(Role::Armour) => trim,
            Some(Role::Power) if raider.is_none() => Paint(Pattern::Plating, 0xc08a3c),
            Some(Role::Sensor) => Paint(Pattern::Plating, 0xc4c9cf),
            Some(Role::Weapon | Role::Propulsion) if raider.is_none() => Paint(Pattern::Plating, 0x6c7583),
            _ if name.name == "cockpit" => Paint(Pattern::Metal, 0x14405c),
            _ => GUNMETAL,
        };
        let model = art.model(mesh::of_shape(&part.shape), paint);
        let parent = ship.id();
        let commands = ship.commands_mut();
        let mut entity = commands.spawn((ChildOf(parent), PartModel(id.part(index)), model, part.pose.to_bevy()));

        if let (Some(Role::Propulsion), Geometry::Cylinder { radius, height, .. }) = (part.role, part.shape.geometry())
        {
            let (radius, end) = (radius as f32, -0.5 * height as f32);
            entity.with_child((
                Light,
                art.rod(0.78 * radius, 0.06, Paint(Pattern::Glowing, flame | 0x404040)),
                Transform::from_xyz(0.0, end, 0.0),
            ));
            for (width, length) in [(0.8, 2.2), (0.62, 3.6), (0.42, 5.5)] {
                let cone =
                    art.model(mesh::smooth(Cone::new(width * radius, length * radius)), Paint(Pattern::Flame, flame));
                let astern = Transform::from_xyz(0.0, end - 0.5 * length * radius, 0.0)
                    .with_rotation(Quat::from_rotation_x(std::f32::consts::PI));
                entity.with_child((Light, cone, astern, NotShadowCaster));
            }
        }
        if let (None, Ok(turret)) = (raider, flak.turret(id.part(index))) {
            let length = (turret.muzzle - flak.part(turret.part)?.pose.position).length() as f32;
            let barrels = [-0.1, 0.1]
                .map(|side| (art.rod(0.035 * length, length, GUNMETAL), lying([0.5 * length, 0.0, side * length])));
            entity.with_child((
                Barrels(turret.part),
                Transform::default(),
                Visibility::default(),
                Children::spawn(SpawnIter(barrels.into_iter())),
            ));
        }
    }
    Ok(())
}

pub fn train_barrels(flak: Res<Flak>, time: Res<Time>, mut barrels: Query<(&Barrels, &mut Transform)>) {
    for (barrels, mut transform) in &mut barrels {
        if let Ok(turret) = flak.turret(barrels.0) {
            let aim = Quat::from_rotation_y(turret.traverse as f32) * Quat::from_rotation_z(turret.elevation as f32);
            transform.rotation.smooth_nudge(&aim, 60.0, time.delta_secs());
        }
    }
}
