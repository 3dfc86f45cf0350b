//! Clips that start again when they end.

use std::path::Path;

use super::picture::Picture;
use super::png;
use super::probe::Probe;
use super::sink::{Sink, Source};

/// The seconds that are checked after the first pass. One would hold every second that spans the join. The other lets
/// those seconds begin with the peaks and valleys that the pass before has left.
pub const OVERLAP: f64 = 2.0;
/// The most bytes of the opening that are kept. A larger one is decoded again.
const KEPT: usize = 128 << 20;

/// Whether a file asks to be played more than once.
pub fn loops(path: &Path, probe: &Probe) -> Result<bool, String> {
    Ok(match probe.demuxer() {
        "gif" => {
            let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
            bytes.windows(11).any(|name| name == b"NETSCAPE2.0" || name == b"ANIMEXTS1.0")
        }
        // The number of frames, and then of plays.
        "apng" => png::chunk::<8>(path, b"acTL").is_none_or(|counts| counts[4..] != 1_u32.to_be_bytes()),
        // These animations nearly always do, and ffprobe does not say.
        "mov" => probe.format.tags.get("major_brand").is_some_and(|brand| brand == "avis"),
        demuxer => demuxer.ends_with("_anim"),
    })
}

/// Reads a source through, and then for [`OVERLAP`] more from its start.
pub fn read(source: &dyn Source, sink: &mut Sink, notes: &mut Vec<String>) -> Result<(), String> {
    let (mut first, mut count) = (None, 0);
    let mut opening: Option<Vec<(f64, Picture)>> = Some(Vec::new());
    let keep = &mut |time, picture: &Picture| {
        count += 1;
        if time - *first.get_or_insert(time) <= OVERLAP {
            opening.take_if(|_| count * picture.bytes.len() > KEPT);
            opening.iter_mut().for_each(|opening| opening.push((time, picture.clone())));
        }
        sink(time, picture)
    };
    let end = source.read(keep, notes)?;
    let Some(period) = first.map(|first| end - first).filter(|&period| period > 0.0 && count > 1) else {
        return Ok(());
    };
    notes.push(format!("it loops every {period:.3} s, so {OVERLAP} s more were checked, across the join"));

    let mut done = false;
    for pass in 1.. {
        // An error is the only way to stop a source.
        let again = &mut |time, picture: &Picture| {
            let time = time + f64::from(pass) * period;
            done = time > end + OVERLAP;
            if done { Err(String::new()) } else { sink(time, picture) }
        };
        let read = match &opening {
            Some(opening) => opening.iter().try_for_each(|(time, picture)| again(*time, picture)),
            None => source.read(again, &mut Vec::new()).map(drop),
        };
        if done {
            break;
        }
        read?;
    }
    Ok(())
}
