//! The built-in sounds, made from noise and sine waves.

use super::{Clip, Mixer};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use fastrand::Rng;
use std::f32::consts::TAU;

const RATE: f32 = Mixer::RATE as f32;

/// The clips that flak plays by itself, and a few for a game to use. Put your own in their places.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct Sounds {
    /// A firearm.
    pub shot: Clip,
    /// A suppressed one, or a bow.
    pub quiet_shot: Clip,
    /// A gun of 20 mm or more.
    pub cannon: Clip,
    /// A hit on something soft or brittle.
    pub thud: Clip,
    /// A hit on metal.
    pub clang: Clip,
    /// A ricochet.
    pub whine: Clip,
    /// A shell or a cloud of flak.
    pub burst: Clip,
    /// Bomblets.
    pub crackle: Clip,
    /// A reactor.
    pub blast: Clip,
    /// A missile leaving.
    pub launch: Clip,
    /// An action being worked.
    pub click: Clip,
    /// Two notes of alarm, which loop.
    pub warning: Clip,
    /// A ship's drone, which loops.
    pub hum: Clip,
    /// Wind, which loops.
    pub wind: Clip,
    /// Shots of your own, by the name of a weapon's or an attachment's `sound`. By default there are none.
    pub named: HashMap<String, Clip>,
}

/// White noise through a resonant filter (Chamberlin's state-variable one).
struct Noise {
    rng: Rng,
    low: f32,
    band: f32,
}

impl Noise {
    fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), low: 0.0, band: 0.0 }
    }

    fn white(&mut self) -> f32 {
        self.rng.f32() * 2.0 - 1.0
    }

    /// What lies under `hertz`, at about the same loudness whatever that is.
    fn below(&mut self, hertz: f32) -> f32 {
        let tuning = (TAU * hertz / RATE).min(0.9);
        self.low += tuning * self.band;
        self.band += tuning * (self.white() - self.low - 1.2 * self.band);
        self.low / tuning.sqrt()
    }

    fn around(&mut self, hertz: f32) -> f32 {
        self.below(hertz);
        self.band / (TAU * hertz / RATE).min(0.9).sqrt()
    }
}

fn decay(t: f32, life: f32) -> f32 {
    if t < 0.0 { 0.0 } else { (-t / life).exp() }
}

fn sine(t: f32, hertz: f32) -> f32 {
    (TAU * hertz * t).sin()
}

/// A tone that falls from one pitch to another. Its phase is the integral of that fall.
fn fall(t: f32, from: f32, to: f32, life: f32) -> f32 {
    (TAU * (to * t + (from - to) * life * (1.0 - decay(t, life)))).sin()
}

fn sample(seconds: f32, mut wave: impl FnMut(f32, &mut [Noise; 3]) -> f32) -> Vec<f32> {
    let mut noises = [1, 2, 3].map(Noise::new);
    (0..(seconds * RATE) as usize).map(|index| wave(index as f32 / RATE, &mut noises)).collect()
}

fn normalised(samples: Vec<f32>) -> Clip {
    let peak = samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| sample.abs().max(peak));
    Clip(samples.into_iter().map(|sample| sample / peak).collect())
}

/// A sound that is driven a little into saturation, and fades to nothing at its end.
fn once(seconds: f32, mut wave: impl FnMut(f32, &mut [Noise; 3]) -> f32) -> Clip {
    let edges = |t: f32| (t / 0.0003).min(1.0) * (4.0 * (1.0 - t / seconds)).min(1.0);
    normalised(sample(seconds, |t, noises| wave(t, noises).tanh() * edges(t)))
}

/// A sound whose end runs into its start. Its tones must fit it a whole number of times.
fn looped(seconds: f32, wave: impl FnMut(f32, &mut [Noise; 3]) -> f32) -> Clip {
    let mut samples = sample(seconds + 0.1, wave);
    let overlap = samples.split_off((seconds * RATE) as usize);
    for (index, (start, end)) in samples.iter_mut().zip(&overlap).enumerate() {
        *start = end.lerp(*start, index as f32 / overlap.len() as f32);
    }
    normalised(samples)
}

/// A crack, a thump and a rolling tail. `scale` is 1 for a rifle, and more for what is larger and slower.
fn report(seconds: f32, scale: f32, crack: f32) -> Clip {
    once(seconds, |t, [a, b, c]| {
        let slow = t / scale;
        crack * a.white() * decay(t, 0.004 * scale.sqrt())
            + 2.2 * b.below(200.0 / scale.sqrt() + 3500.0 * decay(slow, 0.018)) * decay(slow, 0.035)
            + 1.4 * fall(t, 190.0 / scale.sqrt(), 30.0 + 30.0 / scale, 0.025 * scale) * decay(slow, 0.045)
            + 0.5 * c.below(90.0 + 700.0 * decay(slow, 0.1)) * decay(slow, 0.16)
    })
}

impl Default for Sounds {
    fn default() -> Self {
        let ring = |t: f32, modes: &[(f32, f32)]| -> f32 {
            modes.iter().map(|&(hertz, life)| sine(t, hertz) * decay(t, life)).sum()
        };
        Self {
            named: HashMap::new(),
            shot: report(0.6, 1.0, 2.0),
            quiet_shot: once(0.2, |t, [a, b, _]| {
                a.around(1400.0) * decay(t, 0.018)
                    + 0.7 * b.around(3200.0) * decay(t - 0.035, 0.004)
                    + 0.5 * fall(t, 240.0, 90.0, 0.01) * decay(t, 0.03)
            }),
            cannon: report(0.9, 1.8, 1.0),
            thud: once(0.2, |t, [a, ..]| {
                a.below(300.0 + 2500.0 * decay(t, 0.008)) * decay(t, 0.025)
                    + fall(t, 260.0, 110.0, 0.01) * decay(t, 0.03)
            }),
            clang: once(0.6, |t, [a, ..]| {
                a.white() * decay(t, 0.004)
                    + 0.3 * ring(t, &[(620.0, 0.16), (1370.0, 0.11), (2290.0, 0.07), (3710.0, 0.04)])
            }),
            whine: once(0.5, |t, [a, b, _]| {
                let tumble = 0.7 + 0.3 * sine(t, 85.0);
                a.white() * decay(t, 0.003)
                    + (0.4 * fall(t, 3600.0, 900.0, 0.22) + 0.2 * b.around(900.0 + 2700.0 * decay(t, 0.22)))
                        * tumble
                        * decay(t, 0.15)
            }),
            burst: report(1.3, 2.8, 1.5),
            crackle: once(0.5, |t, [a, b, _]| {
                let pops: f32 = [0.0, 0.03, 0.075, 0.1, 0.16, 0.19, 0.25].iter().map(|at| decay(t - at, 0.012)).sum();
                (a.below(1800.0) + b.below(250.0)) * pops
            }),
            blast: report(3.2, 6.5, 2.5),
            launch: once(1.2, |t, [a, b, _]| {
                (a.around(500.0 + 1500.0 * t) * 0.6 + b.below(160.0)) * (t / 0.04).min(1.0) * decay(t, 0.35)
            }),
            click: once(0.16, |t, [a, ..]| {
                a.around(2800.0) * (decay(t, 0.005) + decay(t - 0.07, 0.008)) + 0.2 * ring(t, &[(1900.0, 0.015)])
            }),
            warning: looped(0.8, |t, _| {
                let (note, within) = (if t % 0.8 < 0.4 { 880.0 } else { 660.0 }, t % 0.4);
                (sine(t, note) + 0.25 * sine(t, 2.0 * note))
                    * (within / 0.01).min((0.3 - within) / 0.03).clamp(0.0, 1.0)
            }),
            hum: looped(2.0, |t, [a, b, _]| {
                sine(t, 55.0)
                    + 0.5 * sine(t, 82.5)
                    + 0.3 * sine(t, 110.5)
                    + 1.2 * a.below(140.0)
                    + 0.1 * b.around(900.0)
            }),
            wind: looped(5.0, |t, [a, b, _]| {
                let gust = 0.65 + 0.25 * sine(t, 0.2) + 0.1 * sine(t, 0.6);
                (a.below(350.0 * gust) + 0.15 * b.around(1500.0 * gust)) * gust
            }),
        }
    }
}
