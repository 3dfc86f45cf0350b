//! The scenes, the one camera, and going from one scene to the next.

use crate::controls::Controls;
use crate::hud::Hud;
use crate::{arsenal, camp, range, space, wall};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_flak::prelude::*;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Scene {
    /// Man the destroyer's guns
    #[default]
    Guns,
    /// Fly a fighter at the destroyer
    Fighter,
    /// Fit attachments, aim down sights and shoot through things
    Range,
    /// Fell trees, carry logs and kick units
    Camp,
    /// Fire twenty weapons, from a flamethrower to a wire-guided missile
    Arsenal,
    /// A chequered wall, for measuring waves and flashes
    #[value(skip)]
    Wall,
}

/// The scene to start in the next frame.
#[derive(Resource)]
pub struct Load(pub Option<Scene>);

/// It is despawned with its scene.
#[derive(Component, Clone, Copy, Default)]
pub struct InScene;

/// In `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Load,
    /// Only while the game is not paused.
    Play,
    Camera,
    Show,
}

pub const FOV: f32 = 55f32.to_radians();

pub fn plugin(app: &mut App) {
    let playing = |time: Res<Time<Virtual>>| !time.is_paused();
    app.init_resource::<Scene>()
        .configure_sets(Update, (Stage::Load, Stage::Play.run_if(playing), Stage::Camera, Stage::Show).chain())
        .add_systems(Update, load.in_set(Stage::Load));
    // With no tone mapping or bloom, a flash is exactly as bright as the limiter allowed.
    app.world_mut().spawn((Camera3d::default(), Tonemapping::None, FlakCamera::default(), IsDefaultUiCamera));
}

pub fn during(scenes: &'static [Scene]) -> impl Fn(Res<Scene>) -> bool + Clone {
    |scene| scenes.contains(&scene)
}

fn load(world: &mut World) -> Result {
    let Some(scene) = world.resource_mut::<Load>().0.take() else { return Ok(()) };
    let old: Vec<_> = world.query_filtered::<Entity, With<InScene>>().iter(world).collect();
    for entity in old {
        _ = world.try_despawn(entity);
    }
    world.resource_mut::<Flak>().reset(1);
    world.resource_mut::<Messages<FlakEvent>>().clear();
    world.resource_mut::<Messages<FlakRequest>>().clear();
    world.insert_resource(scene);
    world.insert_resource(Looks::default());
    world.insert_resource(Controls::default());
    world.insert_resource(Hud::default());
    *world.query::<&mut Projection>().single_mut(world)? =
        PerspectiveProjection { fov: FOV, near: 0.03, far: 20_000.0, ..default() }.into();
    crate::art::weather(world, !matches!(scene, Scene::Range | Scene::Camp | Scene::Arsenal))?;
    match scene {
        Scene::Guns | Scene::Fighter => world.run_system_cached(space::build)?,
        Scene::Range => world.run_system_cached(range::build)?,
        Scene::Camp => world.run_system_cached(camp::build)?,
        Scene::Arsenal => world.run_system_cached(arsenal::build)?,
        Scene::Wall => world.run_system_cached(wall::build)?,
    }
}
