//! Frames from a folder of images, in the order of the numbers in their names.

use std::path::{Path, PathBuf};

use flak_audit::{Channels, Matrix, Primaries, Transfer};
use image::{DynamicImage, ImageFormat, ImageReader};
use rayon::prelude::*;

use super::clip::Clip;
use super::picture::{Colour, Layout, Picture};
use super::sink::{Sink, Source};
use super::{colour, png};
use crate::audit::args::Args;

/// The most frames that are decoded at once.
const BATCH: usize = 4;

struct Folder {
    frames: Vec<PathBuf>,
    rate: Option<f64>,
    coding: (Transfer, Primaries),
}

pub fn open(args: &Args) -> Result<Clip, String> {
    let mut frames = Vec::new();
    for entry in args.video.read_dir().map_err(|error| error.to_string())? {
        let path = entry.map_err(|error| error.to_string())?.path();
        match ImageFormat::from_path(&path) {
            _ if name(&path).starts_with('.') => {}
            Ok(ImageFormat::OpenExr | ImageFormat::Hdr) => {
                return Err(format!(
                    "{} is HDR in floating point, which the audit cannot read; use PQ or HLG",
                    name(&path)
                ));
            }
            Ok(format) if format.reading_enabled() => frames.push(path),
            Ok(_) => return Err(format!("{} is not PNG, JPEG, BMP, TGA or PNM", name(&path))),
            Err(_) => {}
        }
    }
    frames.sort_by_cached_key(|path| (in_number_order(&name(path)), path.clone()));
    let first = frames.first().ok_or("the folder has no PNG, JPEG, BMP, TGA or PNM images")?;
    let coding @ (transfer, primaries) = coding(first);
    Ok(Clip {
        size: decode(first)?.size,
        pixel_aspect: 1.0,
        seconds: args.fps.map(|rate| frames.len() as f64 / rate),
        colours: vec![Colour { matrix: Matrix::Bt709, transfer, primaries }],
        notes: Vec::from_iter(transfer.is_hdr().then(|| colour::hdr_note(transfer))),
        loops: args.loops,
        source: Box::new(Folder { frames, rate: args.fps, coding }),
    })
}

impl Source for Folder {
    fn read(&self, sink: &mut Sink, _: &mut Vec<String>) -> Result<f64, String> {
        // Too low a rate would pass a clip that fails, so none is assumed.
        let rate = self.rate.ok_or("a folder gives no frame rate; give the true one with --fps")?;
        let pictures =
            self.frames.chunks(BATCH).flat_map(|paths| paths.par_iter().map(|path| decode(path)).collect::<Vec<_>>());
        for (index, (picture, path)) in pictures.zip(&self.frames).enumerate() {
            let picture = picture?;
            if coding(path) != self.coding {
                return Err(format!("{} is not in the colour space of the first frame", name(path)));
            }
            sink(index as f64 / rate, &picture).map_err(|cause| format!("{}: {cause}", name(path)))?;
        }
        Ok(self.frames.len() as f64 / rate)
    }
}

/// An image is sRGB unless it is a PNG that gives other code points of ITU-T H.273.
fn coding(path: &Path) -> (Transfer, Primaries) {
    let [primaries, transfer] = path.is_file().then(|| png::chunk(path, b"cICP")).flatten().unwrap_or_default();
    let transfer = match transfer {
        8 => Transfer::Linear,
        16 => Transfer::Pq,
        18 => Transfer::Hlg,
        _ => Transfer::Srgb,
    };
    let primaries = match primaries {
        9 => Primaries::Bt2020,
        11 | 12 => Primaries::P3,
        _ => Primaries::Srgb,
    };
    (transfer, primaries)
}

fn picture(image: DynamicImage) -> Picture {
    let (size, colour) = ([image.width(), image.height()], image.color());
    let (channels, bytes) = if colour.bytes_per_pixel() > colour.channel_count() {
        (Channels::Rgba16, image.into_rgba16().iter().flat_map(|code| code.to_le_bytes()).collect())
    } else if colour.has_alpha() {
        (Channels::Rgba, image.into_rgba8().into_raw())
    } else {
        (Channels::Rgb, image.into_rgb8().into_raw())
    };
    Picture { size, layout: Layout::Packed { channels, alpha: colour.has_alpha() }, bytes }
}

fn decode(path: &Path) -> Result<Picture, String> {
    let decoded = || -> Result<_, Box<dyn std::error::Error>> {
        if !path.is_file() {
            return Err("it is not a file".into());
        }
        if png::chunk(path, b"acTL").is_some_and(|frames| u32::from_be_bytes(frames) > 1) {
            return Err("it is an animation; check it by itself".into());
        }
        let reader = ImageReader::open(path)?.with_guessed_format()?;
        // The JPEG decoder fills in whatever is missing.
        if reader.format() == Some(ImageFormat::Jpeg)
            && !std::fs::read(path)?.windows(2).rev().take(64).any(|end| end == [0xFF, 0xD9])
        {
            return Err("it is cut off".into());
        }
        Ok(picture(reader.decode()?))
    };
    decoded().map_err(|cause| format!("{} could not be read: {cause}", name(path)))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name with each number padded to one length, so that `shot9` sorts before `shot10`.
fn in_number_order(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 20_usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}
