//! The one texture: noise that tiles, from which the shader cuts billows, spikes and torn edges.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

const SIDE: u32 = 128;

/// A number from 0 to 1 for a cell of a grid that repeats after `cells`.
fn hash(x: i32, y: i32, cells: i32, salt: u64) -> f32 {
    let cell = (x.rem_euclid(cells) * cells + y.rem_euclid(cells)) as u64;
    fastrand::Rng::with_seed(cell << 16 ^ (cells as u64) << 8 ^ salt).f32()
}

/// Value noise.
fn smooth(u: f32, v: f32, cells: i32, salt: u64) -> f32 {
    let (x, y) = (u * cells as f32, v * cells as f32);
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let row = |y| hash(x as i32, y, cells, salt).lerp(hash(x as i32 + 1, y, cells, salt), ease(x.fract()));
    row(y as i32).lerp(row(y as i32 + 1), ease(y.fract()))
}

/// Worley's noise, upside down: round lumps.
fn lumps(u: f32, v: f32, cells: i32) -> f32 {
    let (x, y) = (u * cells as f32, v * cells as f32);
    let squared = |near: i32| {
        let (i, j) = (x as i32 + near % 3 - 1, y as i32 + near / 3 - 1);
        let (dx, dy) = (i as f32 + hash(i, j, cells, 1) - x, j as f32 + hash(i, j, cells, 2) - y);
        dx * dx + dy * dy
    };
    1.0 - (0..9).map(squared).fold(1.0, f32::min).powf(0.7)
}

/// Red is lumps, green is fine, and blue is cloudy.
pub(super) fn image() -> Image {
    let texel = |index: u32| {
        let (u, v) = ((index % SIDE) as f32 / SIDE as f32, (index / SIDE) as f32 / SIDE as f32);
        let fine = smooth(u, v, 24, 3);
        let billow = 0.7 * lumps(u, v, 6) + 0.35 * lumps(u, v, 15) + 0.12 * fine - 0.26;
        let cloud = 0.55 * smooth(u, v, 7, 4) + 0.3 * smooth(u, v, 16, 5) + 0.15 * smooth(u, v, 40, 6);
        [billow, fine, cloud, 1.0].map(|value| (value * 255.0) as u8)
    };
    let size = Extent3d { width: SIDE, height: SIDE, ..default() };
    let data = (0..SIDE * SIDE).flat_map(texel).collect();
    let mut image =
        Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::Repeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
