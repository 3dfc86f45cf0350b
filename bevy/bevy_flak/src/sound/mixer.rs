//! A small software mixer, so that a recording hears exactly what a player does.

use super::{Bus, Clip};
use bevy::prelude::*;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The most sounds at once. A new one takes the place of the faintest, if it is louder.
const VOICES: usize = 48;
/// A change of gain is spread over about this many samples, so that it does not click.
const GLIDE: f32 = 96.0;
/// Below this the output is untouched. Above it, it bends toward 1.
const KNEE: f32 = 0.8;

/// Mixes all that is playing. Bevy's audio drains it by itself; without that, call [`render`](Self::render).
#[derive(Resource, Clone, Default)]
pub struct Mixer(Arc<Mutex<Desk>>);

impl Mixer {
    /// Samples a second, of each channel.
    pub const RATE: u32 = 48_000;

    /// Plays on for as long as `frames` lasts, and writes the left and right samples there.
    pub fn render(&self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
        let desk = &mut *self.lock();
        desk.voices.retain_mut(|voice| voice.add_to(frames, &desk.levels));
        for sample in frames.as_flattened_mut().iter_mut().filter(|sample| sample.abs() > KNEE) {
            *sample = (KNEE + (1.0 - KNEE) * ((sample.abs() - KNEE) / (1.0 - KNEE)).tanh()).copysign(*sample);
        }
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(super) struct Desk {
    pub voices: Vec<Voice>,
    pub levels: Levels,
}

pub(super) struct Levels {
    /// By [`Bus`].
    pub buses: [f32; 4],
    /// 1, or less after a blast.
    pub duck: f32,
    /// How fast effects and blasts play, in slow motion.
    pub pace: f32,
}

impl Default for Levels {
    fn default() -> Self {
        Self { buses: [1.0; 4], duck: 1.0, pace: 1.0 }
    }
}

/// How a sound reaches the ears.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub gains: [f32; 2],
    /// The share of each new sample that a one-pole filter lets in: 1 is clear, less is dull.
    pub clarity: f32,
}

impl Placing {
    pub const IN_THE_HEAD: Self = Self { gains: [1.0; 2], clarity: 1.0 };

    /// For a sound at `offset` in the listener's frame, which is half as loud `reach` metres away.
    pub fn at(offset: Vec3, reach: f32) -> Self {
        let distance = offset.length();
        let near = reach / (reach + distance).max(f32::MIN_POSITIVE);
        let way = offset / (distance + 0.5);
        let side = 0.85 * way.x;
        let gains = [1.0 - side, 1.0 + side].map(|power| near * power.sqrt());
        Self { gains, clarity: (0.06 + 0.94 * near) * (1.0 - 0.4 * way.z.max(0.0)) }
    }
}

pub(super) struct Voice {
    pub clip: Clip,
    pub bus: Bus,
    /// The entity whose [`Loop`](super::Loop) it is.
    pub owner: Option<Entity>,
    pub volume: f32,
    pub pitch: f32,
    pub placing: Placing,
    /// In samples of its clip. It is negative until it starts.
    cursor: f64,
    duck: f32,
    gains: Option<[f32; 2]>,
    filtered: f32,
}

impl Desk {
    pub fn play(&mut self, mut voice: Voice) {
        voice.duck = self.levels.duck;
        if self.voices.len() < VOICES {
            return self.voices.push(voice);
        }
        let faintest = self.voices.iter_mut().min_by(|a, b| a.worth().total_cmp(&b.worth()));
        if let Some(faintest) = faintest.filter(|faintest| faintest.worth() < voice.worth()) {
            *faintest = voice;
        }
    }
}

impl Voice {
    pub fn new(clip: Clip, bus: Bus, volume: f32, pitch: f32, placing: Placing, delay: f32) -> Self {
        let cursor = -f64::from(delay * pitch) * f64::from(Mixer::RATE);
        Self { clip, bus, owner: None, volume, pitch, placing, cursor, duck: 1.0, gains: None, filtered: 0.0 }
    }

    /// A loop that fades in.
    pub fn looping(self, owner: Entity) -> Self {
        Self { owner: Some(owner), gains: Some([0.0; 2]), ..self }
    }

    fn worth(&self) -> f32 {
        let left = if self.owner.is_some() { 1.0 } else { 1.0 - self.cursor.max(0.0) / self.clip.0.len() as f64 };
        let rank = match self.bus {
            Bus::Effects => 1.0,
            Bus::Ambient | Bus::Blasts => 20.0,
            Bus::Warnings => 1000.0,
        };
        rank * self.volume * self.placing.gains[0].max(self.placing.gains[1]) * (left * left) as f32
    }

    /// Says whether there is more of it.
    fn add_to(&mut self, frames: &mut [[f32; 2]], levels: &Levels) -> bool {
        let (duck, pace) = match self.bus {
            // One that began before the blast is left alone.
            Bus::Effects => {
                self.duck = self.duck.max(levels.duck);
                (self.duck, levels.pace)
            }
            Bus::Ambient => (levels.duck, 1.0),
            Bus::Blasts => (1.0, levels.pace),
            Bus::Warnings => (1.0, 1.0),
        };
        let wanted = self.placing.gains.map(|gain| gain * self.volume * duck * levels.buses[self.bus as usize]);
        let mut gains = self.gains.unwrap_or(wanted);
        let (samples, step) = (&self.clip.0, f64::from(self.pitch * pace));
        let length = samples.len();
        for frame in frames {
            if self.cursor >= length as f64 {
                if self.owner.is_none() || length == 0 {
                    return false;
                }
                self.cursor %= length as f64;
            }
            if self.cursor >= 0.0 {
                let index = self.cursor as usize;
                let (this, next) = (samples[index], samples[(index + 1) % length]);
                let sample = this + (next - this) * (self.cursor - index as f64) as f32;
                self.filtered += (sample - self.filtered) * self.placing.clarity;
                gains = [gains[0] + (wanted[0] - gains[0]) / GLIDE, gains[1] + (wanted[1] - gains[1]) / GLIDE];
                *frame = [frame[0] + self.filtered * gains[0], frame[1] + self.filtered * gains[1]];
            }
            self.cursor += step;
        }
        self.gains = Some(gains);
        self.volume > 0.0 || gains[0].max(gains[1]) > 1e-4
    }
}
