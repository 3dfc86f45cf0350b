//! The camp's own ground, whose samples are close enough for craters.

use super::site::FIRE;
use crate::art::{Art, Paint, Pattern, mesh};
use crate::scene::InScene;
use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy_flak::prelude::*;
use flak::{Request, Shape};

/// It covers the four squares of the landscape that meet at the origin, which are sunk by this much there.
pub const SUNK: f32 = 8.0;
const SIDE: f32 = 50.0;
const SAMPLES: u32 = 101;

/// Its triangles are drawn by two entities: those with grass, and those of bare earth.
#[derive(Component)]
pub struct Ground([Entity; 2]);

impl Ground {
    fn draw(&self, commands: &mut Commands, art: &mut Art, shape: &Shape) {
        let point = |index: u32| {
            let (column, row) = (index % SAMPLES, index / SAMPLES);
            let at = (UVec2::new(column, row).as_vec2() / (SAMPLES - 1) as f32 - 0.5) * SIDE;
            Vec3::new(at.x, shape.height(column as usize, row as usize).unwrap_or(0.0) as f32, at.y)
        };
        let points: Vec<_> = (0..SAMPLES * SAMPLES).map(point).collect();
        let (earth, grass): (Vec<_>, Vec<_>) = mesh::grid(SAMPLES).partition(|triangle| {
            let middle = triangle.iter().map(|&corner| points[corner as usize]).sum::<Vec3>() / 3.0;
            middle.y < 0.0 || middle.distance(FIRE) < 3.2
        });
        for (entity, (triangles, colour)) in self.0.into_iter().zip([(grass, 0x66853f), (earth, 0x84704e)]) {
            let mesh = mesh::faceted(mesh::of_triangles(points.clone(), &triangles));
            commands.entity(entity).insert(art.model(mesh, Paint(Pattern::Grass, colour)));
        }
    }
}

pub fn build(commands: &mut Commands, art: &mut Art) -> Result {
    let level = Shape::heightfield(SAMPLES as usize, (0..SAMPLES * SAMPLES).map(|_| 0.0), [SIDE.into(); 2])?;
    let ground = Ground([(); 2].map(|()| commands.spawn((InScene, NotShadowCaster)).id()));
    ground.draw(commands, art, &level);
    commands.spawn((InScene, ground, Hittable::of("sand"), HitShape::from(level)));
    Ok(())
}

pub fn dig(
    mut commands: Commands,
    mut art: Art,
    mut requests: MessageReader<FlakRequest>,
    flak: Res<Flak>,
    grounds: Query<&Ground>,
) -> Result {
    for request in requests.read() {
        if let Request::Reshape { target, .. } = request.request
            && let Some(ground) = request.entity.and_then(|entity| grounds.get(entity).ok())
        {
            ground.draw(&mut commands, &mut art, flak.part(target.part)?.shape);
        }
    }
    Ok(())
}
