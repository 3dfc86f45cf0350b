//! A small copy of a frame, with the pixels that offend tinted.

use base64::prelude::*;
use flak_audit::Frame;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

/// The longer side, in pixels.
const SIDE: u32 = 400;
/// Magenta, which shows on black, on white and on red. Enough of the picture shows through it to see the flash.
const TINT: [f32; 3] = [255.0, 0.0, 220.0];
const TINT_OPACITY: f32 = 0.5;
/// Where a pixel's samples lie in it, in eighths. No two share a row or a column, so thin bars are not missed.
const SAMPLES: [(u32, u32); 4] = [(1, 3), (3, 7), (5, 1), (7, 5)];

pub struct Still(RgbImage);

impl Still {
    /// It is in sRGB, so HDR is clipped at 200 cd/m².
    pub fn of(frame: &Frame, offends: impl Fn(u32, u32) -> bool) -> Self {
        let [width, height] = frame.size();
        let longer = width.max(height);
        let [across, down] = [width, height].map(|side| (side * SIDE.min(longer) / longer).max(1));
        Self(RgbImage::from_fn(across, down, |x, y| {
            let (mut mean, mut tint) = ([0.0; 3], 0.0);
            for (right, lower) in SAMPLES {
                let (x, y) = ((8 * x + right) * width / (8 * across), (8 * y + lower) * height / (8 * down));
                let light = frame.light(x, y).unwrap_or_default();
                mean.iter_mut().zip(light).for_each(|(mean, light)| *mean += light.clamp(0.0, 1.0) / 4.0);
                tint += if offends(x, y) { TINT_OPACITY / 4.0 } else { 0.0 };
            }
            Rgb([0, 1, 2].map(|n| (srgb_code(mean[n]) * (1.0 - tint) + TINT[n] * tint).round() as u8))
        }))
    }

    pub fn data_url(&self) -> String {
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(&self.0).expect("a small image encodes into memory");
        format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))
    }
}

fn srgb_code(light: f32) -> f32 {
    255.0 * if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
}
