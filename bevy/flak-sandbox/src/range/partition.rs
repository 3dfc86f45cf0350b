//! A thin wall to shoot a window in. It is drawn as rows of small cells, less those that flak has holed.

use crate::art::{Art, Paint, Pattern, mesh};
use crate::scene::InScene;
use avian3d::prelude::*;
use bevy::prelude::*;
use bevy_flak::flak_scenario::{Definitions, FileSystem};
use bevy_flak::prelude::*;

const MATERIAL: &str = "[material.partition]\nbase = 'plasterboard'\nhole = 24";
const PLASTER: Paint = Paint(Pattern::Speckled, 0xd9cfa8);
pub const MIDDLE: Vec3 = Vec3::new(4.2, 1.1, -3.5);
const CELLS: UVec2 = UVec2::new(180, 220);
const CELL: f32 = 0.01;

/// Whether each cell is open, row by row.
#[derive(Component)]
pub struct Partition(Vec<bool>);

/// The low corner of a cell, in the wall's frame.
fn corner(column: usize, row: usize) -> Vec3 {
    ((Vec2::new(column as f32, row as f32) - 0.5 * CELLS.as_vec2()) * CELL).extend(0.0)
}

impl Partition {
    /// A rectangle, seen from both sides, for each run of closed cells.
    fn mesh(&self) -> Mesh {
        let mut corners = Vec::new();
        for (row, cells) in self.0.chunks(CELLS.x as usize).enumerate() {
            let mut left = 0;
            for run in cells.chunk_by(|a, b| a == b) {
                let right = left + run.len();
                if !run[0] {
                    corners.extend([
                        corner(left, row),
                        corner(right, row),
                        corner(right, row + 1),
                        corner(left, row + 1),
                    ]);
                }
                left = right;
            }
        }
        let faces = |a: u32| [[a, a + 1, a + 2], [a, a + 2, a + 3], [a, a + 2, a + 1], [a, a + 3, a + 2]];
        let triangles: Vec<_> = (0..corners.len() as u32).step_by(4).flat_map(faces).collect();
        mesh::faceted(mesh::of_triangles(corners, &triangles))
    }
}

pub fn build(commands: &mut Commands, art: &mut Art, flak: &mut Flak) -> Result {
    flak.define("range", Definitions::from_bytes("range.flak.toml", MATERIAL.as_bytes(), FileSystem)?)?;
    let (wall, size) = (Partition(vec![false; CELLS.element_product() as usize]), CELLS.as_vec2() * CELL);
    let solid = (RigidBody::Static, Collider::cuboid(size.x, size.y, 0.0125), Hittable::of("partition"));
    let place = Transform::from_translation(MIDDLE).with_rotation(Quat::from_rotation_y(-1.0));
    commands.spawn((InScene, art.model(wall.mesh(), PLASTER), wall, solid, place));
    Ok(())
}

pub fn cut(
    mut commands: Commands,
    mut art: Art,
    mut events: MessageReader<FlakEvent>,
    mut wall: Single<(Entity, &mut Partition)>,
) {
    let (entity, wall) = &mut *wall;
    let mut is_cut = false;
    for event in events.read().filter(|event| event.entity == Some(*entity)) {
        let EventKind::Hole { from, to, radius, .. } = event.kind else { continue };
        let axis = Segment3d::new(from.to_bevy(), to.to_bevy());
        for (place, is_open) in wall.0.iter_mut().enumerate() {
            let middle = corner(place % CELLS.x as usize, place / CELLS.x as usize) + Vec3::new(0.5, 0.5, 0.0) * CELL;
            *is_open |= axis.closest_point(middle).distance(middle) < radius as f32;
        }
        is_cut = true;
    }
    if is_cut {
        commands.entity(*entity).insert(art.model(wall.mesh(), PLASTER));
    }
}
