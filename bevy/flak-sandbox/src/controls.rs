//! Where the player looks, and the keys that every scene has.

use crate::scene::{FOV, Load, Scene, Stage};
use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use bevy_flak::prelude::*;

/// Radians for each pixel of the mouse, with no zoom.
const SENSITIVITY: f32 = 0.002;
const STEEPEST: f32 = 85f32.to_radians();

#[derive(Resource, Default)]
pub struct Controls {
    yaw: f32,
    pitch: f32,
    /// A recording's own camera, in place of the scene's.
    pub camera: Option<Transform>,
}

impl Controls {
    pub fn look(&self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, self.yaw, self.pitch, 0.0)
    }

    pub fn forward(&self) -> Vec3 {
        self.look() * Vec3::NEG_Z
    }

    pub fn look_along(&mut self, way: Vec3) {
        self.yaw = (-way.x).atan2(-way.z);
        self.pitch = way.y.atan2(way.xz().length()).clamp(-STEEPEST, STEEPEST);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(Startup, |mut gizmos: ResMut<GizmoConfigStore>| {
            gizmos.config_mut::<FlakGizmos>().0.enabled = false
        })
        .add_systems(Update, (look, keys).after(Stage::Load).before(Stage::Play))
        .add_systems(Update, direct.after(Stage::Camera).before(Stage::Show));
}

fn look(
    mut controls: ResMut<Controls>,
    mouse: Res<AccumulatedMouseMotion>,
    lens: Single<&Projection>,
    time: Res<Time<Virtual>>,
) {
    if let (Projection::Perspective(lens), false) = (*lens, time.is_paused()) {
        let turn = mouse.delta * SENSITIVITY * lens.fov / FOV;
        controls.yaw -= turn.x;
        controls.pitch = (controls.pitch - turn.y).clamp(-STEEPEST, STEEPEST);
    }
}

fn keys(
    keys: Res<ButtonInput<KeyCode>>,
    scene: Res<Scene>,
    mut load: ResMut<Load>,
    mut gizmos: ResMut<GizmoConfigStore>,
) {
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::F1 => load.0 = Some(Scene::Guns),
            KeyCode::F2 => load.0 = Some(Scene::Fighter),
            KeyCode::F3 => load.0 = Some(Scene::Range),
            KeyCode::F4 => load.0 = Some(Scene::Camp),
            KeyCode::F5 => load.0 = Some(Scene::Arsenal),
            KeyCode::Backspace => load.0 = Some(*scene),
            KeyCode::Tab => gizmos.config_mut::<FlakGizmos>().0.enabled ^= true,
            _ => {}
        }
    }
}

fn direct(controls: Res<Controls>, mut camera: Single<&mut Transform, With<FlakCamera>>) {
    if let Some(view) = controls.camera {
        **camera = view;
    }
}
