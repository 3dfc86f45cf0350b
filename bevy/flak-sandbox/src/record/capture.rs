//! Draws into an image instead of a window, and reads that back.

use super::Outcome;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    BufferDescriptor, BufferUsages, CachedPipelineState, MapMode, PipelineCache, PollType, TexelCopyBufferInfo,
    TexelCopyBufferLayout, TextureFormat, TextureUsages,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::{RenderApp, texture::GpuImage};
use bevy_flak::FlakCamera;
use std::time::{Duration, Instant};

pub struct Capture {
    camera: Entity,
    image: Handle<Image>,
    size: UVec2,
}

pub fn update(app: &mut App) -> Outcome {
    app.update();
    app.should_exit().map_or(Ok(()), |_| Err("the renderer failed".into()))
}

impl Capture {
    pub fn new(app: &mut App, size: UVec2) -> Outcome<Self> {
        let world = app.world_mut();
        let mut image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let image = world.add_asset(image);
        let camera = world.query_filtered::<Entity, With<FlakCamera>>().single(world)?;
        world.entity_mut(camera).insert(RenderTarget::Image(image.clone().into()));
        Ok(Self { camera, image, size })
    }

    /// Draws the standing scene until its shaders have loaded.
    pub fn warm_up(&self, app: &mut App) -> Outcome {
        let (start, mut ready) = (Instant::now(), 0);
        while ready < 6 {
            update(app)?;
            let pipelines = app.sub_app(RenderApp).world().resource::<PipelineCache>();
            let built = pipelines.pipelines().all(|it| matches!(it.state, CachedPipelineState::Ok(_)));
            if !built && pipelines.waiting_pipelines().next().is_none() || start.elapsed() > Duration::from_secs(300) {
                return Err("a shader could not be built".into());
            }
            ready = if built { ready + 1 } else { 0 };
        }
        Ok(())
    }

    pub fn roll(&self, app: &mut App, rolling: bool) {
        if let Some(mut camera) = app.world_mut().get_mut::<Camera>(self.camera) {
            camera.is_active = rolling;
        }
    }

    /// The last frame, as RGBA.
    pub fn pixels(&self, app: &App) -> Outcome<Vec<u8>> {
        let world = app.sub_app(RenderApp).world();
        let (device, queue) = (world.resource::<RenderDevice>(), world.resource::<RenderQueue>());
        let image = world.resource::<RenderAssets<GpuImage>>().get(&self.image).ok_or("nothing was drawn")?;
        let row = 4 * self.size.x as usize;
        let padded = RenderDevice::align_copy_bytes_per_row(row);
        let (size, usage) = (padded as u64 * u64::from(self.size.y), BufferUsages::MAP_READ | BufferUsages::COPY_DST);
        let buffer = device.create_buffer(&BufferDescriptor { label: None, size, usage, mapped_at_creation: false });

        let mut encoder = device.create_command_encoder(&default());
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(padded as u32), ..default() };
        let into = TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(image.texture.as_image_copy(), into, image.texture_descriptor.size);
        queue.submit([encoder.finish()]);
        let (done, mapped) = std::sync::mpsc::channel();
        buffer.slice(..).map_async(MapMode::Read, move |result| _ = done.send(result));
        device.poll(PollType::wait_indefinitely())?;
        mapped.recv()??;
        Ok(buffer.slice(..).get_mapped_range().chunks(padded).map(|line| &line[..row]).collect::<Vec<_>>().concat())
    }
}
