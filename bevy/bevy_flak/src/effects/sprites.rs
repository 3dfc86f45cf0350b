//! The pool of sprites: one mesh, one buffer and one draw for each view, and no entity for any effect.

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::light::{NotShadowCaster, NotShadowReceiver};
use bevy::mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError};
use bevy::render::storage::ShaderBuffer;
use bevy::shader::ShaderRef;

/// The most sprites in one view. Past it, the smallest on screen are left out.
pub const SPRITES: usize = 12_288;
/// The mesh comes in these sizes, and the smallest that holds a frame's sprites is shown.
const SIZES: [usize; 3] = [384, 2048, SPRITES];
const BUFFER_BYTES: usize = 32 + 64 * SPRITES;

/// What the shader draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Glow,
    Fire,
    Smoke,
    Star,
    Ribbon,
    Hole,
    Chip,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sprite {
    pub kind: Kind,
    pub position: Vec3,
    pub radius: f32,
    /// A ribbon's other end and its radius there, or a hole's normal.
    pub other: Vec4,
    pub colour: Vec4,
    /// Seed, phase and turn. For a ribbon: how far along it each end is, and its greatest share of the screen's height.
    pub form: [f32; 3],
}

impl Sprite {
    pub fn new(kind: Kind, position: Vec3, radius: f32, colour: Vec4) -> Self {
        Self { kind, position, radius, other: Vec4::ZERO, colour, form: [0.0; 3] }
    }

    /// Gives it a shape and a turn of its own, from a number between 0 and 1.
    pub fn varied(self, seed: f32, phase: f32) -> Self {
        Self { form: [seed, phase, seed * 97.0 % std::f32::consts::TAU], ..self }
    }

    /// A piece of a ribbon, which fades from its head at 1 to its tail at 0.
    pub fn ribbon([tail, head]: [Vec3; 2], along: [f32; 2], radius: f32, colour: Vec3) -> Self {
        let [thin, thick] = along.map(|along| radius * (0.4 + 0.6 * along));
        let form = [along[0], along[1], 0.005];
        Self {
            kind: Kind::Ribbon,
            position: tail,
            radius: thin,
            other: head.extend(thick),
            colour: colour.extend(0.0),
            form,
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct SpriteMaterial {
    #[storage(0, read_only)]
    batch: Handle<ShaderBuffer>,
    #[texture(1)]
    #[sampler(2)]
    noise: Handle<Image>,
}

const SHADER: &str = "embedded://bevy_flak/effects/sprites.wgsl";

impl Material for SpriteMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Premultiplied
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = None;
        Ok(())
    }
}

/// What a camera's sprites are drawn with.
#[derive(Component)]
pub(super) struct Batch {
    buffer: Handle<ShaderBuffer>,
    pools: [Entity; 3],
    drawn: usize,
    pub sprites: Vec<Sprite>,
}

#[cfg(test)]
impl Batch {
    /// One that is filled, but never drawn.
    pub fn unbound() -> Self {
        Self { buffer: default(), pools: [Entity::PLACEHOLDER; 3], drawn: 0, sprites: Vec::new() }
    }
}

#[derive(Resource)]
struct Shared {
    quads: [Handle<Mesh>; 3],
    noise: Handle<Image>,
}

impl FromWorld for Shared {
    fn from_world(world: &mut World) -> Self {
        let corners = |quad| [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, y]| [x, y, quad as f32]);
        let quads = |count: usize| {
            let indices = (0..count as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, (0..count).flat_map(corners).collect::<Vec<_>>())
                .with_inserted_indices(Indices::U16(indices.collect()))
        };
        Self { quads: SIZES.map(|count| world.add_asset(quads(count))), noise: world.add_asset(super::noise::image()) }
    }
}

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "sprites.wgsl");
    app.add_plugins(MaterialPlugin::<SpriteMaterial>::default()).init_resource::<Shared>();
    app.add_systems(PreUpdate, equip);
}

fn equip(
    mut commands: Commands,
    cameras: Query<Entity, (With<crate::FlakCamera>, With<Camera>, Without<Batch>)>,
    shared: Res<Shared>,
    mut buffers: ResMut<Assets<ShaderBuffer>>,
    mut materials: ResMut<Assets<SpriteMaterial>>,
) {
    for camera in &cameras {
        let buffer = buffers.add(ShaderBuffer::new(&vec![0; BUFFER_BYTES], default()));
        let material = materials.add(SpriteMaterial { batch: buffer.clone(), noise: shared.noise.clone() });
        // As the camera's child it is the nearest of all that is transparent, and so is drawn last.
        let pools = shared.quads.clone().map(|quads| {
            let pool = (Mesh3d(quads), MeshMaterial3d(material.clone()), Name::new("flak sprites"), ChildOf(camera));
            commands.spawn((pool, NoFrustumCulling, NotShadowCaster, NotShadowReceiver)).id()
        });
        commands.entity(camera).insert(Batch { buffer, pools, drawn: 0, sprites: Vec::new() });
    }
}

pub(super) fn upload(
    mut cameras: Query<(&GlobalTransform, &mut Batch)>,
    mut buffers: ResMut<Assets<ShaderBuffer>>,
    mut visibilities: Query<&mut Visibility>,
) {
    for (camera, mut batch) in &mut cameras {
        let (eye, forward) = (camera.translation(), camera.forward());
        let Batch { buffer, pools, drawn, sprites } = &mut *batch;
        if sprites.len() > SPRITES {
            let size = |sprite: &Sprite| sprite.radius / sprite.position.distance(eye);
            sprites.select_nth_unstable_by(SPRITES, |a, b| size(b).total_cmp(&size(a)));
            sprites.truncate(SPRITES);
        }
        let fitting = SIZES.iter().position(|&size| size >= sprites.len());
        for (index, &pool) in pools.iter().enumerate() {
            if let Ok(mut visibility) = visibilities.get_mut(pool) {
                visibility.set_if_neq(if Some(index) == fitting { Visibility::Visible } else { Visibility::Hidden });
            }
        }
        if sprites.is_empty() && *drawn == 0 {
            continue;
        }
        // Holes lie on surfaces, under all else. The rest go from far to near.
        sprites.sort_by_cached_key(|sprite| match sprite.kind {
            Kind::Hole => 0,
            _ => !sprite.position.distance_squared(eye).to_bits(),
        });
        // A buffer of another size would be a new one, which the material is not bound to.
        let mut bytes = vec![0; BUFFER_BYTES];
        let mut words = bytes.as_chunks_mut().0.iter_mut();
        let mut put = |row: [f32; 4]| row.into_iter().zip(&mut words).for_each(|(x, word)| *word = x.to_le_bytes());
        put(eye.extend(sprites.len() as f32).into());
        put(forward.extend(0.0).into());
        for &Sprite { kind, position, radius, other, colour, form } in sprites.iter() {
            put(position.extend(radius).into());
            put(other.into());
            put(colour.into());
            put([kind as u8 as f32, form[0], form[1], form[2]]);
        }
        if let Some(mut buffer) = buffers.get_mut(&*buffer) {
            buffer.data = Some(bytes);
        }
        *drawn = sprites.len();
        sprites.clear();
    }
}
