//! Starts ffmpeg's programs, and asks `ffprobe` what a file holds.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};

use serde::Deserialize;

use super::log::{self, Start};
use super::stream::Stream;

#[derive(Deserialize)]
pub struct Probe {
    pub format: Container,
    #[serde(default)]
    streams: Vec<Stream>,
    /// The first few.
    #[serde(default)]
    packets: Vec<Packet>,
    pixel_formats: Vec<PixelFormat>,
    #[serde(default)]
    library_versions: Vec<Library>,
}

#[derive(Deserialize)]
pub struct Container {
    pub format_name: String,
    duration: Option<String>,
    #[serde(default)]
    pub tags: HashMap<String, String>,
}

#[derive(Deserialize)]
struct Packet {
    stream_index: usize,
    pts: Option<i64>,
    flags: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PixelFormat {
    pub name: String,
    pub log2_chroma_w: u32,
    pub log2_chroma_h: u32,
    flags: HashMap<String, u8>,
    pub components: Vec<Component>,
}

#[derive(Deserialize)]
pub struct Component {
    bit_depth: u32,
}

#[derive(Deserialize)]
struct Library {
    name: String,
    major: u32,
    minor: u32,
}

/// `ffmpeg` or `ffprobe`, printing only errors and opening only files, whatever a playlist may name.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["-hide_banner", "-loglevel", "repeat+error", "-protocol_whitelist", "file"]);
    command.env_remove("FFREPORT").env("AV_LOG_FORCE_NOCOLOR", "1").stdin(Stdio::null());
    command
}

pub fn cannot_start(program: &str, error: &io::Error) -> String {
    if error.kind() != ErrorKind::NotFound {
        return format!("cannot start {program}: {error}");
    }
    format!(
        "reading video needs ffmpeg, and `{program}` is not on the PATH. Install it with `sudo apt install ffmpeg`, \
         `brew install ffmpeg` or `winget install ffmpeg`, or from https://ffmpeg.org/download.html"
    )
}

/// The path in the form that ffmpeg takes for a file and for nothing else: no option, protocol or address.
pub fn url(path: &Path) -> OsString {
    let mut url = OsString::from("file:");
    url.push(path);
    url
}

impl Probe {
    pub fn of(path: &Path) -> Result<Self, String> {
        let output = command("ffprobe")
            .args(["-of", "json", "-show_format", "-show_streams", "-show_library_versions", "-show_pixel_formats"])
            .args(["-show_entries", "packet=stream_index,pts,flags", "-read_intervals", "%+#32"])
            .arg(url(path))
            .output()
            .map_err(|error| cannot_start("ffprobe", &error))?;
        if !output.status.success() {
            let complaints = String::from_utf8_lossy(&output.stderr);
            let cause = log::tidy(complaints.lines().next().unwrap_or("ffprobe gave no reason"), path);
            return Err(format!("it is cut off, damaged or not a video ({cause})"));
        }
        serde_json::from_str(&String::from_utf8_lossy(&output.stdout))
            .map_err(|error| format!("ffprobe's answer could not be read: {error}"))
    }

    /// The streams of moving pictures. Cover art is not one, nor is text that ffmpeg offers to draw.
    pub fn videos(&self) -> impl Iterator<Item = &Stream> {
        self.streams.iter().filter(|stream| {
            stream.codec_type == "video"
                && stream.disposition.get("attached_pic") != Some(&1)
                && !["ansi", "bintext", "xbin", "idf"].contains(&&*stream.codec_name)
        })
    }

    /// The first of the names of the container.
    pub fn demuxer(&self) -> &str {
        self.format.format_name.split(',').next().unwrap_or_default()
    }

    /// The options with which to open the file.
    pub fn demuxer_options(&self) -> &'static [&'static str] {
        match self.demuxer() {
            // Otherwise a frame of 10 ms is stretched to 100 ms, which slows the flashing.
            "gif" => &["-min_delay", "1"],
            "image2" => &["-f", "image2", "-pattern_type", "none"],
            _ => &[],
        }
    }

    pub fn pixel_format(&self, stream: &Stream) -> Option<&PixelFormat> {
        self.pixel_formats.iter().find(|format| format.name == stream.pix_fmt)
    }

    pub fn start(&self, stream: &Stream) -> Start {
        if !["h264", "hevc", "vvc", "mpeg1video", "mpeg2video", "mpeg4", "vc1"].contains(&&*stream.codec_name) {
            return Start::Whole;
        }
        let mut packets = self.packets.iter().filter(|packet| packet.stream_index == stream.index);
        match (packets.next(), packets.next()) {
            (Some(first), _) if !first.flags.contains('K') => Start::MidGop,
            // Matroska gives no time to a picture from before its start. `None` is less than any time.
            (Some(first), Some(second)) if second.pts < first.pts && !second.flags.contains('K') => Start::OpenGop,
            _ => Start::Whole,
        }
    }

    pub fn has_sound(&self) -> bool {
        self.streams.iter().any(|stream| stream.codec_type == "audio")
    }

    /// Whether `-vsync` has become `-fps_mode`, as it did in ffmpeg 5.1.
    pub fn has_fps_mode(&self) -> bool {
        !self.library_versions.iter().any(|it| it.name == "libavformat" && (it.major, it.minor) < (59, 27))
    }

    /// The seconds that the file declares for all its streams together.
    pub fn seconds(&self) -> Option<f64> {
        self.format.duration.as_ref()?.parse().ok()
    }
}

impl PixelFormat {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.get(flag) == Some(&1)
    }

    pub fn bits(&self) -> u32 {
        self.components.iter().map(|component| component.bit_depth).max().unwrap_or(8)
    }
}
