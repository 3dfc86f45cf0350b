//! A plain renderer: scenery, glows as flat discs, and the warp. What it draws goes to the flash audit.

use flak::Vec3;
use flak_audit::{Audit, Channels, Options, Verdict};
use flak_feel::{Frame, GlowKind, SPARSE, View, warp};

pub const PIXELS: [u32; 2] = [320, 180];
const WIDTH: usize = PIXELS[0] as usize;
const HEIGHT: usize = PIXELS[1] as usize;

#[derive(Clone, Copy, Debug)]
pub enum Scenery {
    Plain(f64),
    /// A wall of black and white stripes, this many screen heights wide.
    Stripes(f64),
    Squares(f64),
}

pub struct Screen {
    scenery: Scenery,
    audit: Audit,
    light: Vec<[f32; 3]>,
    srgb: Vec<u8>,
}

fn point(index: usize) -> [f64; 2] {
    let [x, y] = [index % WIDTH, index / WIDTH].map(|n| n as f64 + 0.5);
    [(x - WIDTH as f64 / 2.0) / HEIGHT as f64, 0.5 - y / HEIGHT as f64]
}

/// The mean of a square wave of ±1 over one pixel.
fn bars(at: f64, width: f64) -> f64 {
    let integral = |at: f64| width - (at - 2.0 * width * (at / (2.0 * width)).floor() - width).abs();
    (integral(at + 0.5 / HEIGHT as f64) - integral(at - 0.5 / HEIGHT as f64)) * HEIGHT as f64
}

impl Screen {
    pub fn new(scenery: Scenery) -> Self {
        let encode = |v: f64| if v < 0.003_130_8 { 12.92 * v } else { 1.055 * v.powf(1.0 / 2.4) - 0.055 };
        let srgb = (0..4096).map(|n| (encode(f64::from(n) / 4095.0) * 255.0).round() as u8).collect();
        let audit = Audit::new(PIXELS[0], PIXELS[1], Options::default()).unwrap();
        Self { scenery, audit, light: vec![[0.0; 3]; WIDTH * HEIGHT], srgb }
    }

    /// Starts a picture with the scenery and a frame's glows.
    pub fn draw(&mut self, frame: &Frame) {
        let view = &frame.view;
        let on_wall = |index| {
            let [x, y] = warp(view, &frame.waves, point(index));
            let ray = view.pose.rotation * Vec3::new(x, y, -view.focal());
            [ray.x, ray.y].map(|part| part * view.focal() / -ray.z)
        };
        for (index, pixel) in self.light.iter_mut().enumerate() {
            let grey = match self.scenery {
                Scenery::Plain(grey) => grey,
                Scenery::Stripes(width) => 0.5 + 0.48 * bars(on_wall(index)[0], width),
                Scenery::Squares(width) => {
                    0.5 + 0.48 * on_wall(index).map(|at| bars(at, width)).iter().product::<f64>()
                }
            };
            *pixel = [grey as f32; 3];
        }
        for glow in &frame.glows {
            // Its brightness is luminance, whatever its colour.
            let luminance = 0.2126 * glow.colour[0] + 0.7152 * glow.colour[1] + 0.0722 * glow.colour[2];
            let sparse = matches!(glow.kind, GlowKind::Sparks | GlowKind::Bomblets);
            let colour = glow.colour.map(|part| part * glow.brightness / luminance);
            self.sphere(view, glow.position, glow.radius, colour, sparse.then_some(glow.seed));
        }
    }

    /// Adds light to each pixel whose ray meets a sphere, or to a few of them if there is a seed.
    pub fn sphere(&mut self, view: &View, position: Vec3, radius: f64, colour: [f64; 3], seed: Option<u64>) {
        let Some(disc) = view.cover(position, radius) else { return };
        let (at, focal) = (view.pose.rotation.inverse() * (position - view.pose.position), view.focal());
        let span = |centre: f64, size: usize| {
            let pixel = |at: f64| at * HEIGHT as f64 + size as f64 / 2.0;
            pixel(centre - disc.radius) as usize..(pixel(centre + disc.radius).ceil() as usize).min(size)
        };
        for row in span(-disc.centre[1], HEIGHT) {
            for index in span(disc.centre[0], WIDTH).map(|column| row * WIDTH + column) {
                let ray = Vec3::new(point(index)[0], point(index)[1], -focal);
                let along = at.dot(ray).max(0.0);
                if at.dot(at) - along * along / ray.dot(ray) <= radius * radius
                    && seed.is_none_or(|seed| fastrand::Rng::with_seed(seed ^ index as u64).f64() < SPARSE)
                {
                    (0..3).for_each(|channel| self.light[index][channel] += colour[channel] as f32);
                }
            }
        }
    }

    pub fn show(&mut self, real: f64) {
        let bytes: Vec<_> =
            self.light.as_flattened().iter().map(|v| self.srgb[(v.min(1.0) * 4095.0) as usize]).collect();
        self.audit
            .push(real, &flak_audit::Frame::packed(PIXELS[0], PIXELS[1], Channels::Rgb, &bytes).unwrap())
            .unwrap();
    }

    pub fn verdict(self) -> Verdict {
        self.audit.verdict()
    }
}
