//! The shockwave's pass over the finished image.

use crate::ToBevy;
use crate::feel::{FeelSystems, FlakCamera};
use bevy::asset::embedded_asset;
use bevy::core_pipeline::fullscreen_material::{
    FullscreenMaterial, FullscreenMaterialBindGroup, FullscreenMaterialPlugin,
};
use bevy::core_pipeline::{Core3dSystems, tonemapping::tonemapping};
use bevy::ecs::{schedule::ScheduleConfigs, system::BoxedSystem};
use bevy::prelude::*;
use bevy::render::{
    Render, RenderApp, RenderSystems, extract_component::ExtractComponent, render_resource::ShaderType,
};
use bevy::shader::ShaderRef;

/// The strongest this many are drawn.
const WAVES: usize = 16;

#[derive(Component, ExtractComponent, ShaderType, Clone, Copy, Default)]
pub(super) struct Waves {
    viewport: Vec4,
    lens: Vec4,
    directions: [Vec4; WAVES],
    bands: [Vec4; WAVES],
}

impl FullscreenMaterial for Waves {
    fn fragment_shader() -> ShaderRef {
        "embedded://bevy_flak/effects/shockwave.wgsl".into()
    }

    /// After tone mapping, so that an edge that moves by a part of a pixel changes by that part of its contrast.
    fn schedule_configs(system: ScheduleConfigs<BoxedSystem>) -> ScheduleConfigs<BoxedSystem> {
        let any = |views: Query<&Waves>| views.iter().any(|waves| waves.lens.w > 0.0);
        system.in_set(Core3dSystems::PostProcess).after(tonemapping).run_if(any)
    }
}

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "shockwave.wgsl");
    app.add_plugins(FullscreenMaterialPlugin::<Waves>::default()).add_systems(PostUpdate, describe.after(FeelSystems));
    app.sub_app_mut(RenderApp).add_systems(Render, rebind.in_set(RenderSystems::Cleanup));
}

/// Bevy keeps the bind groups when a second camera makes it move the uniforms to a larger buffer.
fn rebind(mut commands: Commands, views: Query<Entity, With<FullscreenMaterialBindGroup<Waves>>>) {
    for view in &views {
        commands.entity(view).remove::<FullscreenMaterialBindGroup<Waves>>();
    }
}

fn describe(mut cameras: Query<(&FlakCamera, &Camera, &Projection, &mut Waves)>) {
    for (flak, camera, projection, mut waves) in &mut cameras {
        let (Some(part), Some(whole)) = (camera.physical_viewport_rect(), camera.physical_target_size()) else {
            continue;
        };
        let frame = flak.frame();
        let count = if matches!(projection, Projection::Perspective(_)) { frame.waves.len().min(WAVES) } else { 0 };
        let [corner, size] = [part.min, part.size()].map(|pixels| pixels.as_vec2() / whole.as_vec2());
        waves.viewport = (corner, size).into();
        waves.lens =
            [frame.view.focal(), frame.view.aspect(), flak_feel::BORDER, count as f64].map(|x| x as f32).into();
        for (index, wave) in frame.waves.iter().take(count).enumerate() {
            waves.directions[index] = wave.direction.to_bevy().extend(0.0);
            waves.bands[index] = [wave.angle, wave.width, wave.push, 0.0].map(|x| x as f32).into();
        }
    }
}
