//! Plays a clip frame by frame, as slowly as the machine needs, into a file.

mod capture;
mod clips;
mod encoder;
mod take;

use crate::settings::Settings;
use bevy::audio::AudioPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_flak::prelude::*;
use capture::Capture;
use clips::Clip;
use encoder::Encoder;
use std::error::Error;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;
use take::Take;

const FRAME_RATE: u32 = 60;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write: .mp4, a lossless .mkv, or a .png of the first frame
    file: PathBuf,
    /// What to play
    #[arg(long, value_enum, default_value_t)]
    clip: Clip,
    /// The width and height, in pixels
    #[arg(long, default_value = "1280x720", value_parser = size)]
    size: UVec2,
    /// The second of the clip at which the file starts
    #[arg(long, default_value_t = 0.0, value_parser = seconds)]
    from: f64,
    /// How long the file is [default: to the end of the clip]
    #[arg(long, value_parser = seconds)]
    seconds: Option<f64>,
    /// Keep only every Nth frame, for a quick look. Such a file is no use to an audit
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=600))]
    every: u32,
    /// Turn on Reduce flashes
    #[arg(long)]
    reduce_flashes: bool,
    /// Turn off the flash limiter, to see what it prevents. The file may flash dangerously
    #[arg(long, conflicts_with = "reduce_flashes")]
    no_limiter: bool,
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (16..=4096).contains(side) && side % 2 == 0);
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    sides.ok_or_else(|| "give two even numbers from 16 to 4096, such as 1280x720".into())
}

fn seconds(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|it| (0.0..=3600.0).contains(it)).ok_or_else(|| "give seconds from 0 to 3600".into())
}

fn studio(options: &Options) -> Outcome<App> {
    let bevy = DefaultPlugins
        .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(AssetPlugin { watch_for_changes_override: Some(false), ..default() })
        .set(LogPlugin { level: Level::WARN, filter: "wgpu=error,naga=error,bevy_render=error".into(), ..default() })
        .disable::<WinitPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .disable::<AudioPlugin>();
    let mut app = crate::game(bevy, options.clip.scene());
    app.insert_resource(Settings { reduce_flashes: options.reduce_flashes, ..default() });
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    while app.plugins_state() == bevy::app::PluginsState::Adding {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
    // A frame is mostly waiting for the renderer, and handing small systems from thread to thread only adds to it.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    Take::new(app.world_mut(), 0).tune(|settings| settings.limiter.enabled = !options.no_limiter);
    Ok(app)
}

pub fn record(options: &Options) -> Outcome {
    let frames = |seconds: f64| (seconds * f64::from(FRAME_RATE)).round() as u32;
    let first = frames(options.from);
    let mut encoder = Encoder::start(&options.file, options.size, options.every)?;
    let length = options.seconds.map_or(frames(options.clip.seconds()).saturating_sub(first), frames);
    let end = first + if encoder.is_still() { 1 } else { length };
    if end == first {
        return Err(format!("there is nothing to record: the clip is {} s long", options.clip.seconds()).into());
    }

    let mut app = studio(options)?;
    let capture = Capture::new(&mut app, options.size)?;
    capture.warm_up(&mut app)?;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        Duration::from_secs(1) / FRAME_RATE + Duration::from_nanos(1),
    ));
    let mut sound = [[0.0; 2]; (Mixer::RATE / FRAME_RATE) as usize];
    for frame in 0..end {
        let kept = |frame: u32| frame >= first && (frame - first).is_multiple_of(options.every);
        // A camera that has just been switched on takes a frame to show everything.
        capture.roll(&mut app, kept(frame) || kept(frame + 1));
        options.clip.direct(&mut Take::new(app.world_mut(), frame));
        capture::update(&mut app)?;
        app.world().resource::<Mixer>().render(&mut sound);
        if frame >= first {
            encoder.sound(&sound)?;
        }
        if kept(frame) {
            encoder.frame(&capture.pixels(&app)?)?;
        }
        if std::io::stderr().is_terminal() {
            eprint!("frame {} of {end}{}", frame + 1, if frame + 1 < end { '\r' } else { '\n' });
        }
    }
    encoder.finish()
}
