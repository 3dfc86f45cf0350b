//! Frames from the `ffmpeg` program.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::clip::Clip;
use super::log::{self, Stamp, Start};
use super::picture::Picture;
use super::probe::{self, Probe};
use super::raw::Raw;
use super::sink::{Sink, Source};
use super::stream::Stream;
use super::timing::{MARKER_RATE, Timer, Times};
use super::{colour, ending, looping};
use crate::audit::args::Args;
use crate::audit::words::time;

/// Frames in memory: the one being checked, and two read ahead.
const BUFFERS: usize = 3;

/// One stream of a file.
struct Video {
    path: PathBuf,
    probe: Rc<Probe>,
    stream: Stream,
    raw: Raw,
    times: Times,
    fps: Option<f64>,
    loops: bool,
}

/// A clip for each video stream.
pub fn open(args: &Args) -> Result<Vec<Clip>, String> {
    let path = &args.video;
    File::open(path).map_err(|error| error.to_string())?;
    let probe = Rc::new(Probe::of(path)?);
    if probe.videos().next().is_none() {
        let cause = if probe.has_sound() { "it has sound only" } else { "it is cut off or not a recording" };
        return Err(format!("no video was found: {cause}"));
    }
    let (times, loops) = (Times::of(path, &probe)?, args.loops || looping::loops(path, &probe)?);
    let clips = probe.videos().map(|stream| {
        let format = probe.pixel_format(stream).filter(|_| stream.width > 0 && stream.height > 0);
        let format =
            format.ok_or("it is cut off, damaged or in a codec that ffmpeg lacks: no frame could be decoded")?;
        let (raw, mut notes) = (Raw::choose(stream, format), Vec::new());
        if stream.turn().slanted {
            notes.push("it is turned by an angle that is no multiple of 90°, and was checked unturned".to_owned());
        }
        Ok(Clip {
            size: stream.shown_size(),
            pixel_aspect: stream.pixel_aspect(),
            seconds: stream.seconds().or(probe.seconds()),
            colours: colour::readings(stream, raw.layout, args.standard.standard(), &mut notes)?,
            notes,
            loops,
            source: Box::new(Video {
                path: path.clone(),
                probe: probe.clone(),
                stream: stream.clone(),
                raw,
                times,
                fps: args.fps,
                loops,
            }),
        })
    });
    clips.collect()
}

impl Source for Video {
    fn read(&self, sink: &mut Sink, notes: &mut Vec<String>) -> Result<f64, String> {
        let mut timer = Timer::new(&self.stream, self.times, self.fps)?;
        let start = self.probe.start(&self.stream);
        let (pixels, output) = channel().map_err(|error| error.to_string())?;
        let mut ffmpeg = self.start(output)?;
        let complaints = ffmpeg.stderr.take().expect("it was piped");
        let (send_stamp, stamps) = mpsc::channel();
        let (send_full, full) = mpsc::channel();
        let (send_empty, empty) = mpsc::channel();
        let (delivered, log, status) = thread::scope(|scope| {
            let log = scope.spawn(move || log::read(complaints, start, &send_stamp));
            scope.spawn(move || fill_buffers(pixels, &empty, &send_full));
            let show = |stamp: Stamp, picture: &_| if stamp.whole { timer.show(stamp, picture, sink) } else { Ok(()) };
            let delivered = self.deliver(full, send_empty, &stamps, show);
            if delivered.is_err() {
                let _ = ffmpeg.kill();
            }
            (delivered, log.join().expect("reading the log does not panic"), ffmpeg.wait())
        });

        delivered?;
        timer.finish(sink)?;
        let status = status.map_err(|error| error.to_string())?;
        let stopped = timer.span.map_or("no frame could be read".to_owned(), |it| format!("read to {}", time(it[1])));
        if let Some(complaint) = log.complaint {
            return Err(format!("it is cut off or damaged ({}); {stopped}", log::tidy(&complaint, &self.path)));
        }
        if !status.success() || stamps.try_recv().is_ok() {
            return Err(format!("ffmpeg stopped before the end ({status}); {stopped}"));
        }
        let [first, last] = timer.span.ok_or("it has no whole frame")?;
        ending::check(&self.path, &self.probe, last - first)?;

        if start != Start::Whole || log.missed_pictures {
            let first = time(first);
            notes.push(format!(
                "it was trimmed without being encoded again, and was read from its first whole frame, at {first}"
            ));
        }
        if timer.found_fields {
            notes.push(
                "it is interlaced, so its odd and even lines were checked and counted as separate frames".to_owned(),
            );
        }
        let stated = match self.loops && self.times == Times::Stamped {
            true => ending::last_frame_seconds(&self.path, &self.probe, self.stream.index)?,
            false => None,
        };
        // A second field is shown half an interval after its frame, however briefly the file says that lasts.
        let least = if timer.found_fields { timer.interval } else { 0.0 };
        Ok(last + stated.unwrap_or(timer.interval).max(least))
    }
}

impl Video {
    fn start(&self, output: Stdio) -> Result<Child, String> {
        let mut command = probe::command("ffmpeg");
        command.args(self.probe.demuxer_options());
        if self.times == Times::Bare {
            command.args(["-framerate", &MARKER_RATE.to_string()]);
        }
        if let Some(decoder) = self.stream.alpha_decoder() {
            command.args([&format!("-c:{}", self.stream.index), decoder]);
        }
        if self.stream.turn().slanted {
            command.arg("-noautorotate");
        }
        command
            .args(["-nostdin", "-xerror", "-reinit_filter", "0", "-i"])
            .arg(probe::url(&self.path))
            .args(["-map", &format!("0:{}", self.stream.index)])
            .args(["-vf", &format!("{},{}", self.raw.filters, log::STAMP_FILTERS)])
            .args([if self.probe.has_fps_mode() { "-fps_mode" } else { "-vsync" }, "passthrough"])
            .args(["-threads", "1", "-avioflags", "direct", "-f", "rawvideo", "pipe:1"])
            .stdout(output)
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|error| probe::cannot_start("ffmpeg", &error))
    }

    /// Pairs frames with their stamps until the frames end.
    fn deliver(
        &self,
        full: Receiver<Picture>,
        empty: Sender<Picture>,
        stamps: &Receiver<Stamp>,
        mut show: impl FnMut(Stamp, &Picture) -> Result<(), String>,
    ) -> Result<(), String> {
        for _ in 0..BUFFERS {
            let _ = empty.send(Picture::blank(self.stream.shown_size(), self.raw.layout));
        }
        for picture in full {
            // A stamp is printed before its frame is written, so this waits only for the log's thread.
            let stamp = stamps.recv_timeout(Duration::from_secs(30)).ok().filter(|stamp| stamp.seconds.is_finite());
            show(stamp.ok_or("ffmpeg gave a frame with no time")?, &picture)?;
            let _ = empty.send(picture);
        }
        Ok(())
    }
}

/// Reads whole frames until ffmpeg or the receiver ends. A frame that stops partway leaves its stamp unclaimed.
fn fill_buffers(mut pixels: impl Read, empty: &Receiver<Picture>, full: &Sender<Picture>) -> io::Result<()> {
    for mut picture in empty {
        pixels.read_exact(&mut picture.bytes)?;
        if full.send(picture).is_err() {
            break;
        }
    }
    Ok(())
}

/// The two ends of ffmpeg's output. A socket with a large buffer moves frames for less work than a pipe does.
#[cfg(unix)]
fn channel() -> io::Result<(impl Read + Send, Stdio)> {
    let (ours, theirs) = std::os::unix::net::UnixStream::pair()?;
    let _ = rustix::net::sockopt::set_socket_send_buffer_size(&theirs, 1 << 20);
    Ok((ours, std::os::fd::OwnedFd::from(theirs).into()))
}

#[cfg(not(unix))]
fn channel() -> io::Result<(impl Read + Send, Stdio)> {
    io::pipe().map(|(ours, theirs)| (ours, theirs.into()))
}
