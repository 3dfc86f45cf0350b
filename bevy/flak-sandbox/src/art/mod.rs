//! The art, all made in code.

pub mod mesh;
mod paint;

pub use paint::{Paint, Painted, Pattern};

use crate::scene::InScene;
use bevy::asset::embedded_asset;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::light::{CascadeShadowConfigBuilder, NotShadowCaster};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::{ShaderRef, load_shader_library};
use bevy_flak::prelude::*;

pub fn plugin(app: &mut App) {
    load_shader_library!(app, "noise.wgsl");
    embedded_asset!(app, "paint.wgsl");
    embedded_asset!(app, "sky.wgsl");
    app.add_plugins((MaterialPlugin::<Painted>::default(), MaterialPlugin::<Sky>::default())).init_resource::<Paints>();
}

pub type Model = (Mesh3d, MeshMaterial3d<Painted>);

#[derive(Resource, Default)]
pub struct Paints(HashMap<Paint, Handle<Painted>>);

#[derive(SystemParam)]
pub struct Art<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<Painted>>,
    paints: ResMut<'w, Paints>,
}

impl Art<'_> {
    pub fn paint(&mut self, paint: Paint) -> MeshMaterial3d<Painted> {
        MeshMaterial3d(self.paints.0.entry(paint).or_insert_with(|| self.materials.add(paint.material())).clone())
    }

    pub fn model(&mut self, mesh: Mesh, paint: Paint) -> Model {
        (Mesh3d(self.meshes.add(mesh)), self.paint(paint))
    }

    pub fn block(&mut self, size: impl Into<Vec3>, paint: Paint) -> Model {
        self.model(mesh::faceted(Cuboid::from_size(size.into())), paint)
    }

    /// A cylinder along Y.
    pub fn rod(&mut self, radius: f32, length: f32, paint: Paint) -> Model {
        self.model(mesh::smooth(Cylinder::new(radius, length).mesh().resolution(14)), paint)
    }
}

/// Lays what is along +Y along +X, with its middle at a point.
pub fn lying(at: impl Into<Vec3>) -> Transform {
    Transform::from_translation(at.into()).with_rotation(Quat::from_rotation_z(-std::f32::consts::FRAC_PI_2))
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Sky {
    #[uniform(0)]
    sun: Vec4,
}

impl Material for Sky {
    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

    fn fragment_shader() -> ShaderRef {
        "embedded://flak_sandbox/art/sky.wgsl".into()
    }

    /// So that it is drawn after all that is opaque, and only where that leaves a gap.
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Mask(0.5)
    }

    fn enable_prepass() -> bool {
        false
    }
}

/// Sets the sky, the light and the air, on the ground or in orbit.
pub fn weather(world: &mut World, orbit: bool) -> Result {
    let sun = if orbit { Vec3::new(-0.55, 0.5, 0.67) } else { Vec3::new(-0.62, 0.55, 0.56) }.normalize();
    let inside_out = Mesh::from(Cuboid::from_length(2.0)).with_inverted_winding()?;
    let sky = (
        Mesh3d(world.add_asset(inside_out)),
        MeshMaterial3d::<Sky>(world.add_asset(Sky { sun: sun.extend(f32::from(orbit)) })),
    );
    world.spawn((InScene, sky, NoFrustumCulling, NotShadowCaster));

    let [near, far] = if orbit { [70.0, 350.0] } else { [14.0, 80.0] };
    let cascades = CascadeShadowConfigBuilder {
        num_cascades: 2,
        first_cascade_far_bound: near,
        maximum_distance: far,
        ..default()
    };
    let light = DirectionalLight {
        color: Color::srgb(1.0, 0.94, 0.84),
        illuminance: 2900.0,
        shadow_maps_enabled: true,
        ..default()
    };
    world.spawn((InScene, light, cascades.build(), Transform::default().looking_to(-sun, Vec3::Y)));
    let brightness = if orbit { 110.0 } else { 560.0 };
    world.insert_resource(GlobalAmbientLight { color: Color::srgb(0.72, 0.84, 1.0), brightness, ..default() });

    let (camera, mut feel) = world.query::<(Entity, &mut FlakCamera)>().single_mut(world)?;
    let mut settings = *feel.settings();
    settings.burst.radius = if orbit { 8.0 } else { 2.2 };
    feel.set_settings(settings)?;
    let falloff = FogFalloff::Exponential { density: if orbit { 0.0 } else { 0.0016 } };
    world.entity_mut(camera).insert(DistanceFog {
        color: LinearRgba::rgb(0.56, 0.66, 0.76).into(),
        falloff,
        ..default()
    });

    let sounds = world.resource::<Sounds>();
    let bed = Loop::new(if orbit { &sounds.hum } else { &sounds.wind }.clone(), Bus::Ambient).volume(0.12);
    world.spawn((InScene, bed));
    let environment = if orbit { flak::Environment::SPACE } else { default() };
    Ok(world.resource_mut::<Flak>().set_environment(environment)?)
}
