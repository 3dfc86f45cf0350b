//! The mixer as one endless source for Bevy's audio.

use super::Mixer;
use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source};
use bevy::prelude::*;
use std::time::Duration;

/// About 5 ms.
const BLOCK: usize = 256;

#[derive(Asset, TypePath)]
struct Mix(Mixer);

struct Stream {
    mixer: Mixer,
    block: [[f32; 2]; BLOCK],
    next: usize,
}

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Mix>().add_systems(Startup, start);
    }
}

fn start(mut commands: Commands, mixer: Res<Mixer>, mut mixes: ResMut<Assets<Mix>>) {
    commands.spawn((Name::new("flak sound"), AudioPlayer(mixes.add(Mix(mixer.clone())))));
}

impl Decodable for Mix {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { mixer: self.0.clone(), block: [[0.0; 2]; BLOCK], next: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.mixer.render(&mut self.block);
        }
        let sample = self.block.as_flattened()[self.next];
        self.next = (self.next + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(Mixer::RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
