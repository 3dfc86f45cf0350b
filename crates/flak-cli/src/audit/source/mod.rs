//! Where frames come from. An error's text is its cause, and the caller puts the clip's name before it.

mod clip;
mod colour;
mod ending;
mod folder;
mod log;
mod looping;
mod picture;
mod png;
mod probe;
mod raw;
mod sink;
mod stream;
mod timing;
mod video;

use std::io::ErrorKind;

use crate::audit::args::Args;
pub use clip::Clip;
pub use picture::{Colour, Picture};

/// The clips in a file or a folder. There is at least one.
pub fn open(args: &Args) -> Result<Vec<Clip>, String> {
    let path = &args.video;
    let metadata = path.metadata().map_err(|error| match error.kind() {
        ErrorKind::NotFound => "no such file or folder".to_owned(),
        _ => error.to_string(),
    })?;
    if metadata.is_dir() {
        Ok(vec![folder::open(args)?])
    } else if !metadata.is_file() {
        Err("it is a pipe or a device; save the recording to a file first".to_owned())
    } else if metadata.len() == 0 {
        Err("the file is empty".to_owned())
    } else {
        video::open(args)
    }
}
