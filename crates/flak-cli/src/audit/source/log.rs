//! ffmpeg's standard error, which carries each frame's stamp and any complaint.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::Sender;

/// How a stream begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Whole,
    /// With a key frame, and then pictures that are shown before it and need the frames that were cut off.
    OpenGop,
    /// Between key frames.
    MidGop,
}

/// Filters that log one number for each frame, at the level of errors: its time in µs, and three bits of flags.
/// The frames are then renumbered, so that no two can look alike to the raw output and be dropped.
pub const STAMP_FILTERS: &str = "settb=AVTB,select='1+0*print(8*pts+4*key+interlace_type,16)',setpts=N/TB";

/// What decoders say of pictures that depend on others from before the start of the file.
const LOST_REFERENCES: [&str; 15] = [
    "co located POCs unavailable",
    "Could not find ref with POC",
    "decode_slice_header error",
    "Error constructing the frame RPS",
    "first frame is no keyframe",
    "illegal short term buffer state",
    "Invalid frame dimensions 0x0",
    "Missing reference picture",
    "no frame!",
    "non-existing PPS",
    "non-existing SPS",
    "number of reference frames",
    "PPS id out of range",
    "reference picture missing during reorder",
    "SPS unavailable in decode_picture_timing",
];
/// What H.264's decoder says when it is told to forget a picture that it never had. That harms no frame.
const FORGOTTEN: &str = "mmco: unref short failure";
/// A decoder holds at most 16 pictures for reference, so those from before the start are soon gone.
const SETTLED: u64 = 32;

#[derive(Clone, Copy)]
pub struct Stamp {
    pub seconds: f64,
    /// Frames before the first key frame are not: they are made from pictures that the file lacks.
    pub whole: bool,
    /// For a frame that is marked as interlaced.
    pub top_field_first: Option<bool>,
}

#[derive(Default)]
pub struct Log {
    /// The first that a trimmed start does not explain.
    pub complaint: Option<String>,
    /// Whether a decoder missed a picture from before the start.
    pub missed_pictures: bool,
}

/// Sends on the stamps until the log ends.
pub fn read(log: impl Read, start: Start, stamps: &Sender<Stamp>) -> Log {
    let (mut found, mut frames) = (Log::default(), 0);
    for line in BufReader::new(log).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if let Ok(number) = without_source(&line).parse::<f64>() {
            let flags = number.rem_euclid(8.0) as u8;
            let top_field_first = (flags & 3 != 0).then_some(flags & 3 == 1);
            let whole = frames > 0 || flags & 4 != 0 || start != Start::MidGop;
            let _ = stamps.send(Stamp { seconds: (number / 8.0).floor() / 1e6, whole, top_field_first });
            frames += u64::from(whole);
        } else if (frames < SETTLED && line.contains(FORGOTTEN))
            || (start != Start::Whole && frames == 0 && LOST_REFERENCES.iter().any(|words| line.contains(words)))
        {
            found.missed_pictures = true;
        } else if !line.trim().is_empty() {
            found.complaint.get_or_insert_with(|| line.into_owned());
        }
    }
    found
}

/// A line without the `[h264 @ 0x55d0]` that ffmpeg puts before it.
fn without_source(line: &str) -> &str {
    let mut line = line.trim();
    while let Some((_, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once("] ")) {
        line = rest;
    }
    line
}

/// A complaint without its source or the file's name.
pub fn tidy(complaint: &str, path: &Path) -> String {
    let cause = without_source(complaint);
    cause.strip_prefix(&format!("file:{}: ", path.display())).unwrap_or(cause).trim_end_matches('.').to_owned()
}
