//! When each picture of a video is shown.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::log::Stamp;
use super::picture::{Lines, Picture};
use super::probe::{self, Probe};
use super::sink::Sink;
use super::stream::Stream;

/// ffmpeg plays a stream that gives no rate at whatever rate it is told. This one is too fast to be real, so frames
/// that come at it show that the stream gave none.
pub const MARKER_RATE: u32 = 977;

const NO_RATE: &str = "it gives no frame rate; give the true one with --fps";
const OWN_RATE: &str = "--fps is for a folder or a stream that gives no frame rate; these frames carry their own times";

/// Where a file's times come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Times {
    /// The container has a time for each frame.
    Stamped,
    /// A bare stream, such as H.264 with no container. It may or may not give a rate.
    Bare,
    Missing,
}

impl Times {
    pub fn of(path: &Path, probe: &Probe) -> Result<Self, String> {
        Ok(match probe.demuxer() {
            "mov" | "matroska" => Self::Stamped,
            "mpjpeg" => Self::Missing,
            "yuv4mpegpipe" => {
                let mut header = Vec::new();
                File::open(path)
                    .and_then(|file| file.take(256).read_to_end(&mut header))
                    .map_err(|it| it.to_string())?;
                let line = header.split(|&byte| byte == b'\n').next().unwrap_or_default();
                let mut words = line.split(|&byte| byte == b' ');
                if words.any(|word| matches!(word, [b'F', b'1'..=b'9', ..])) { Self::Stamped } else { Self::Missing }
            }
            demuxer => {
                let help = probe::command("ffprobe").args(["-h", &format!("demuxer={demuxer}")]).output();
                let help = help.map_err(|error| probe::cannot_start("ffprobe", &error))?.stdout;
                if String::from_utf8_lossy(&help).contains("-framerate ") { Self::Bare } else { Self::Stamped }
            }
        })
    }
}

/// Gives frames their times, and splits interlaced ones into their fields.
pub struct Timer<'a> {
    stream: &'a Stream,
    times: Times,
    fps: Option<f64>,
    frames: u64,
    last_stamp: f64,
    /// The times of the first and the last frame.
    pub span: Option<[f64; 2]>,
    /// The seconds between the last two frames.
    pub interval: f64,
    /// The last frame's second field, whose time depends on the next frame's.
    waiting: Option<Picture>,
    pub found_fields: bool,
}

impl<'a> Timer<'a> {
    pub fn new(stream: &'a Stream, times: Times, fps: Option<f64>) -> Result<Self, String> {
        if times == Times::Stamped && fps.is_some() {
            return Err(OWN_RATE.to_owned());
        }
        let (span, waiting) = (None, None);
        Ok(Self { stream, times, fps, frames: 0, last_stamp: 0.0, span, interval: 0.0, waiting, found_fields: false })
    }

    pub fn show(&mut self, stamp: Stamp, picture: &Picture, sink: &mut Sink) -> Result<(), String> {
        if self.frames == 1 {
            // A frame that is stored as two fields takes two steps of the marker.
            let steps = (stamp.seconds - self.last_stamp) * f64::from(MARKER_RATE);
            match (self.times == Times::Missing || (self.times == Times::Bare && steps < 2.1), self.fps) {
                (true, None) => return Err(NO_RATE.to_owned()),
                (false, Some(_)) => return Err(OWN_RATE.to_owned()),
                _ => {}
            }
        }
        let time = self.fps.map_or(stamp.seconds, |fps| self.frames as f64 / fps);
        let [first, last] = self.span.unwrap_or([time; 2]);
        self.interval = time - last;
        self.finish(sink)?;
        (self.span, self.last_stamp, self.frames) = (Some([first, time]), stamp.seconds, self.frames + 1);

        let Some(top_first) = stamp.top_field_first.or(self.stream.top_field_first()) else {
            return sink(time, picture);
        };
        let turn = self.stream.turn();
        let field = |odd| picture.field(Lines { odd, sideways: turn.sideways, reversed: turn.reversed });
        (self.waiting, self.found_fields) = (Some(field(top_first)), true);
        sink(time, &field(!top_first))
    }

    /// Shows the second field of the last frame, if it has one.
    pub fn finish(&mut self, sink: &mut Sink) -> Result<(), String> {
        match (self.waiting.take(), self.span) {
            (Some(field), Some([_, last])) => sink(last + self.interval / 2.0, &field),
            _ => Ok(()),
        }
    }
}
