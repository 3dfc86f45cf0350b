//! Positional sound on buses, with ducking. Shots, hits, flak and blasts play by themselves, and are heard by the
//! first [`FlakCamera`].
//!
//! ```
//! use bevy::prelude::*;
//! use bevy_flak::prelude::*;
//!
//! fn start(mut commands: Commands, sounds: Res<Sounds>, mut play: MessageWriter<PlaySound>) {
//!     commands.spawn(Loop::new(sounds.wind.clone(), Bus::Ambient).volume(0.2));
//!     play.write(PlaySound::new(sounds.click.clone(), Bus::Effects).position(Vec3::new(2.0, 0.0, -5.0)));
//! }
//! ```

mod combat;
mod mixer;
mod output;
mod synth;

pub use mixer::Mixer;
pub use synth::Sounds;

use crate::feel::{self, FlakCamera, News};
use crate::{Flak, ToBevy};
use bevy::prelude::*;
use mixer::{Placing, Voice};
use std::sync::Arc;

const SPEED_OF_SOUND: f32 = 343.0;

/// Mixes the sound, and plays it through Bevy's `AudioPlugin` if that was added before it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct SoundPlugin;

/// What a sound is for, which decides its volume and whether a blast lowers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bus {
    /// Shots and hits. Those that start under a blast are lowered.
    Effects,
    /// Beds, such as wind and engines. They are lowered under a blast.
    Ambient,
    /// Blasts, which are never lowered.
    Blasts,
    /// What the player must hear, which is never lowered.
    Warnings,
}

/// The gain of each [`Bus`], and of all. Each is 1 by default.
#[derive(Resource, Clone, Copy, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named after its bus")]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub ambient: f32,
    pub blasts: f32,
    pub warnings: f32,
}

/// One channel of sound, at [`Mixer::RATE`] samples a second. A clone shares them.
#[derive(Clone, Debug)]
pub struct Clip(pub Arc<[f32]>);

/// Plays a clip once.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct PlaySound {
    /// What.
    pub clip: Clip,
    /// On which bus.
    pub bus: Bus,
    /// Where, in world space. By default it has no place, and is the same in both ears.
    pub position: Option<Vec3>,
    /// The distance in metres at which it is half as loud. By default 10.
    pub reach: f32,
    /// By default 1.
    pub volume: f32,
    /// How fast it plays. By default 1.
    pub pitch: f32,
    /// Seconds until it starts. By default 0.
    pub delay: f32,
}

/// Plays a clip over and over for as long as this component is there. Its fields may change as it plays.
#[derive(Component, Clone, Debug)]
#[require(Transform)]
#[non_exhaustive]
pub struct Loop {
    /// What.
    pub clip: Clip,
    /// On which bus.
    pub bus: Bus,
    /// It comes from its entity, and is half as loud this many metres away. By default it has no place.
    pub reach: Option<f32>,
    /// By default 1.
    pub volume: f32,
    /// How fast it plays. By default 1.
    pub pitch: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, effects: 1.0, ambient: 1.0, blasts: 1.0, warnings: 1.0 }
    }
}

impl PlaySound {
    /// A clip on a bus.
    pub fn new(clip: Clip, bus: Bus) -> Self {
        Self { clip, bus, position: None, reach: 10.0, volume: 1.0, pitch: 1.0, delay: 0.0 }
    }

    setters! { position: Vec3, reach: f32, volume: f32, pitch: f32, delay: f32, }
}

impl Loop {
    /// A clip on a bus.
    pub fn new(clip: Clip, bus: Bus) -> Self {
        Self { clip, bus, reach: None, volume: 1.0, pitch: 1.0 }
    }

    setters! { reach: f32, volume: f32, pitch: f32, }
}

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        feel::require(app);
        app.init_resource::<Mixer>()
            .init_resource::<Sounds>()
            .init_resource::<Volumes>()
            .add_message::<PlaySound>()
            .add_plugins(output::plugin)
            .add_systems(PostUpdate, (combat::sound_off, mix).chain().after(TransformSystems::Propagate));
    }
}

/// Keeps a number that is not one from silencing the whole mix.
fn sane(value: f32, least: f32, most: f32) -> f32 {
    if value.is_nan() { least } else { value.clamp(least, most) }
}

fn mix(
    (mixer, volumes, news, flak, time): (Res<Mixer>, Res<Volumes>, Res<News>, Res<Flak>, Res<Time<Virtual>>),
    cameras: Query<&FlakCamera>,
    loops: Query<(Entity, &Loop, &GlobalTransform)>,
    mut wanted: MessageReader<PlaySound>,
) {
    let frame = cameras.iter().next().map(|camera| camera.frame());
    let ears = frame.map_or(Transform::IDENTITY, |frame| frame.view.pose.to_bevy());
    let offset =
        |position: Vec3| Some(ears.rotation.inverse() * (position - ears.translation)).filter(|it| it.is_finite());
    let place =
        |offset: Option<Vec3>, reach| offset.map_or(Placing::IN_THE_HEAD, |it| Placing::at(it, sane(reach, 1e-3, 1e9)));

    let desk = &mut *mixer.lock();
    let Volumes { master, effects, ambient, blasts, warnings } = *volumes;
    desk.levels.buses = [effects, ambient, blasts, warnings].map(|bus| sane(bus * master, 0.0, 16.0));
    desk.levels.duck = frame.map_or(1.0, |frame| frame.duck as f32);
    desk.levels.pace = time.relative_speed().sqrt().clamp(0.65, 1.0);
    for voice in &mut desk.voices {
        let gone = |owner| !loops.get(owner).is_ok_and(|(_, it, _)| Arc::ptr_eq(&it.clip.0, &voice.clip.0));
        if voice.owner.map_or(news.reset, gone) {
            voice.volume = 0.0;
        }
    }
    for (entity, sound, transform) in &loops {
        let (volume, pitch) = (sane(sound.volume, 0.0, 16.0), sane(sound.pitch, 0.01, 16.0));
        let placing = place(sound.reach.and_then(|_| offset(transform.translation())), sound.reach.unwrap_or(1.0));
        let own = |voice: &&mut Voice| voice.owner == Some(entity) && Arc::ptr_eq(&sound.clip.0, &voice.clip.0);
        match desk.voices.iter_mut().find(own) {
            Some(voice) => (voice.bus, voice.volume, voice.pitch, voice.placing) = (sound.bus, volume, pitch, placing),
            None if volume > 0.0 => {
                desk.play(Voice::new(sound.clip.clone(), sound.bus, volume, pitch, placing, 0.0).looping(entity))
            }
            None => {}
        }
    }
    let air = flak.environment().air != flak::Air::Vacuum;
    for sound in wanted.read() {
        let offset = sound.position.and_then(offset);
        let on_the_way = offset.filter(|_| air).map_or(0.0, |offset| offset.length() / SPEED_OF_SOUND);
        let (volume, pitch) = (sane(sound.volume, 0.0, 16.0), sane(sound.pitch, 0.01, 16.0));
        let delay = sane(sound.delay + on_the_way, 0.0, 60.0);
        desk.play(Voice::new(sound.clip.clone(), sound.bus, volume, pitch, place(offset, sound.reach), delay));
    }
}
