//! What there is to shoot, and what became of the last shot.

use crate::art::{Art, Paint, Pattern, mesh};
use crate::hud::Hud;
use crate::landscape::{self, TIMBER, loose, slab};
use crate::scene::InScene;
use avian3d::prelude::*;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use std::fmt::Write;

const CONCRETE: Paint = Paint(Pattern::Speckled, 0x9b9890);
const POST: Paint = Paint(Pattern::Bark, 0x6b5238);
/// Each one's material, thickness and paint.
const PANELS: [(&str, f32, Paint); 6] = [
    ("glass", 0.006, Paint(Pattern::Glass, 0x9fd0d8)),
    ("plasterboard", 0.0125, Paint(Pattern::Speckled, 0xdcd8cc)),
    ("plywood", 0.018, Paint(Pattern::Speckled, 0xc9a56c)),
    ("pine", 0.08, TIMBER),
    ("brick", 0.11, Paint(Pattern::Bricks, 0x9c5138)),
    ("steel", 0.006, Paint(Pattern::Metal, 0x6f8496)),
];

#[derive(Component)]
pub struct Fuel;

pub fn build(commands: &mut Commands, art: &mut Art) -> Result {
    commands.spawn(slab(art, [14.0, 0.2, 17.0], [0.0, -0.19, -4.0], "concrete", CONCRETE));
    for (nth, (material, thickness, paint)) in PANELS.into_iter().enumerate() {
        let x = [-5.0, -3.4, -1.8, 1.8, 3.4, 5.0][nth];
        commands
            .spawn(slab(art, [1.2, 1.5, thickness], [x, 0.55, -8.0], material, paint))
            .insert_if(NotShadowCaster, || nth == 0);
        for side in [-0.64, 0.64] {
            commands.spawn(slab(art, [0.08, 2.15, 0.13], [x + side, 0.0, -8.0], "oak", POST));
        }
    }
    // Boards behind the panels show what came through.
    for x in [-4.6, 4.6] {
        commands.spawn(slab(art, [4.6, 2.3, 0.02], [x, 0.0, -11.5], "plywood", Paint(Pattern::Planks, 0xb9b6a8)));
    }
    for (x, z) in [(-1.6, -22.0), (-0.5, -22.0), (0.6, -22.0), (-3.5, -50.0), (3.0, -50.0), (0.0, -100.0)] {
        let side = 0.3 - z / 200.0;
        commands.spawn(slab(art, [0.3, 1.0, 0.16], [x, 0.0, z], "oak", POST));
        let plate = slab(art, [side, side, 0.04], [x, 1.001, z], "hard_steel", Paint(Pattern::Speckled, 0xf0ece0));
        let spot = (
            art.rod(0.28 * side, 0.041, Paint(Pattern::Plain, 0xd8622a)),
            Transform::from_rotation(Quat::from_rotation_arc(Vec3::Y, Vec3::Z)),
        );
        commands.spawn(plate).insert(loose(3.0)).with_child(spot);
    }
    landscape::crates(commands, art, Vec3::new(1.3, 0.0, -27.0), 3);
    for (x, z) in [(0.1, -24.5), (-2.9, -33.0), (9.0, -14.0), (-9.5, -15.0)] {
        let hoops = [-0.17, 0.17]
            .map(|y| (art.rod(0.305, 0.04, Paint(Pattern::Metal, 0xe8dcc0)), Transform::from_xyz(0.0, y, 0.0)));
        let drum = (
            art.rod(0.3, 0.9, Paint(Pattern::Metal, 0xb5342a)),
            Transform::from_xyz(x, 0.45, z),
            Collider::cylinder(0.3, 0.9),
        );
        commands.spawn((
            InScene,
            Fuel,
            drum,
            loose(30.0),
            Hittable::of("aluminium").health(1.0).size(0.12),
            Children::spawn(SpawnIter(hoops.into_iter())),
        ));
    }
    let berm = [-1.0, 1.0].map(|x| [[24.0 * x, 0.0, 7.0], [24.0 * x, 0.0, -7.0], [19.0 * x, 5.5, 0.0]]).concat();
    let model = art.model(mesh::of_shape(&flak::Shape::hull(berm.clone())?), Paint(Pattern::Speckled, 0xb59a6c));
    let collider = Collider::convex_hull(berm.into_iter().map(Vec3::from).collect()).ok_or("the berm is flat")?;
    commands.spawn((
        InScene,
        model,
        RigidBody::Static,
        collider,
        Hittable::of("sand"),
        Transform::from_xyz(0.0, 0.0, -112.0),
    ));
    Ok(())
}

pub fn blow_up(
    mut commands: Commands,
    mut events: MessageReader<FlakEvent>,
    fuel: Query<(), With<Fuel>>,
    mut flak: ResMut<Flak>,
) -> Result {
    for event in events.read().filter(|event| matches!(event.kind, EventKind::OutOfAction { .. })) {
        if let Some(drum) = event.entity.filter(|&entity| fuel.contains(entity)) {
            commands.entity(drum).try_despawn();
            let vapour = Ammo::default().fuze(flak::Fuze::timed(0.0)).blast(flak::Blast::new(7.0, 45.0, 8.0));
            let vapour = flak.add_ammo(vapour)?;
            flak.fire(Shot::new(vapour, event.position, [0.0, 1.0, 0.0]).speed(0.0))?;
        }
    }
    Ok(())
}

/// Follows one shot from part to part, in words.
pub fn tell(
    mut events: MessageReader<FlakEvent>,
    flak: Res<Flak>,
    mut hud: ResMut<Hud>,
    mut story: Local<(u64, String)>,
) -> Result {
    for event in events.read() {
        let Some(shot) = event.projectile.map(|origin| origin.id.to_bits()) else { continue };
        let part = event.kind.target().and_then(|target| flak.part(target.part).ok());
        let name = part.and_then(|part| flak.material_name(part.material)).unwrap_or("a drum").replace('_', " ");
        match event.kind {
            EventKind::Fire { velocity, discharge: Some(_), .. } => {
                *story = (shot, format!("{:.0} m/s", velocity.length()))
            }
            _ if shot != story.0 || story.1.len() > 110 => continue,
            EventKind::Exit { contact, .. } => write!(story.1, " > through {name}, {:.0}", contact.velocity.length())?,
            EventKind::Ricochet { velocity_out, .. } => write!(story.1, " > off {name}, {:.0}", velocity_out.length())?,
            EventKind::Stop { .. } => write!(story.1, " > stops in {name}")?,
            _ => continue,
        }
        if story.1.contains('>') {
            hud.note(story.1.clone());
        }
    }
    Ok(())
}
