//! A black and white wall that fills the view: the worst case for waves, and a ruler for their stretch.

use crate::art::{Art, Paint, Pattern};
use crate::hud::Hud;
use crate::scene::InScene;
use bevy::prelude::*;
use bevy_flak::prelude::*;

/// Its squares are a twentieth of the screen's height from here.
const DISTANCE: f32 = 9.605;

pub fn build(
    mut commands: Commands,
    mut art: Art,
    mut hud: ResMut<Hud>,
    mut camera: Single<&mut Transform, With<FlakCamera>>,
) -> Result {
    let wall = art.block([40.0, 20.0, 0.001], Paint(Pattern::Chequered, 0xffffff));
    // Three times as large and as far, so that blasts come in front of it, with a square in the middle of the view.
    commands.spawn((InScene, wall, Transform::from_xyz(0.75, 0.75, -3.0 * DISTANCE).with_scale(Vec3::splat(3.0))));
    **camera = Transform::IDENTITY;
    hud.hidden = true;
    Ok(())
}
