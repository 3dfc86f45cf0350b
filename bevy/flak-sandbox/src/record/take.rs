//! What a clip can do on one frame: work the mouse and the keys as a player would, or stage something.

use super::FRAME_RATE;
use crate::controls::Controls;
use crate::hud::Hud;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy_flak::flak_feel::Settings;
use bevy_flak::prelude::*;
use std::ops::Range;

pub struct Take<'w> {
    pub world: &'w mut World,
    frame: u32,
}

impl<'w> Take<'w> {
    pub fn new(world: &'w mut World, frame: u32) -> Self {
        Self { world, frame }
    }

    pub fn time(&self) -> f32 {
        self.frame as f32 / FRAME_RATE as f32
    }

    /// Whether this is the frame of that moment.
    pub fn at(&self, seconds: f32) -> bool {
        self.frame == (seconds * FRAME_RATE as f32).round() as u32
    }

    fn edge(&self, during: Range<f32>) -> Option<ButtonState> {
        [(during.start, ButtonState::Pressed), (during.end, ButtonState::Released)]
            .into_iter()
            .find_map(|(time, state)| self.at(time).then_some(state))
    }

    pub fn click(&mut self, button: MouseButton, during: Range<f32>) {
        if let Some(state) = self.edge(during) {
            self.world.write_message(MouseButtonInput { button, state, window: Entity::PLACEHOLDER });
        }
    }

    pub fn set(&mut self, key_code: KeyCode, pressed: bool) {
        let state = if pressed { ButtonState::Pressed } else { ButtonState::Released };
        let (logical_key, window) = (Key::Unidentified(NativeKey::Unidentified), Entity::PLACEHOLDER);
        self.world.write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }

    pub fn hold(&mut self, key: KeyCode, during: Range<f32>) {
        if let Some(state) = self.edge(during) {
            self.set(key, state.is_pressed());
        }
    }

    pub fn tap(&mut self, key: KeyCode, at: f32) {
        self.hold(key, at..at + 0.05);
    }

    pub fn positions<C: Component>(&mut self) -> Vec<Vec3> {
        self.world.query_filtered::<&Transform, With<C>>().iter(self.world).map(|it| it.translation).collect()
    }

    pub fn eye(&mut self) -> Vec3 {
        self.positions::<FlakCamera>()[0]
    }

    /// Moves the mouse toward a point, closing `rate` times the gap in a second.
    pub fn look_at(&mut self, point: Vec3, rate: f32) {
        let wanted = point - self.eye();
        let mut controls = self.world.resource_mut::<Controls>();
        let way = controls.forward().lerp(wanted.normalize_or_zero(), (rate / FRAME_RATE as f32).min(1.0));
        controls.look_along(way);
    }

    /// Films from somewhere else than the player's eye, with no words on screen.
    pub fn film(&mut self, from: Vec3, toward: Vec3) {
        self.world.resource_mut::<Controls>().camera =
            Some(Transform::from_translation(from).looking_at(toward, Vec3::Y));
        self.world.resource_mut::<Hud>().hidden = true;
    }

    pub fn tune(&mut self, change: impl Fn(&mut Settings)) {
        for mut camera in self.world.query::<&mut FlakCamera>().iter_mut(self.world) {
            let mut settings = *camera.settings();
            change(&mut settings);
            camera.set_settings(settings).expect("a clip's settings are valid");
        }
    }

    pub fn explode(&mut self, at: f32, position: impl Into<Vec3>) {
        if self.at(at) {
            self.world.write_message(Explode::at(position.into()));
        }
    }
}
