//! A clip, whatever it is read from.

use super::looping;
use super::picture::Colour;
use super::sink::{Sink, Source};

/// A stream of pictures, and what is known of it before it is read.
pub struct Clip {
    /// Width and height in pixels, once it is turned as it is shown.
    pub size: [u32; 2],
    /// A pixel's width over its height.
    pub pixel_aspect: f64,
    /// Its length, if it declares one.
    pub seconds: Option<f64>,
    /// The ways in which its codes may be read.
    pub colours: Vec<Colour>,
    /// What had to be assumed about it.
    pub notes: Vec<String>,
    pub(super) loops: bool,
    pub(super) source: Box<dyn Source>,
}

impl Clip {
    /// Gives `sink` every picture as it is shown. `Ok` means that the clip was read to its end.
    pub fn read(&mut self, sink: &mut Sink) -> Result<(), String> {
        if self.loops {
            looping::read(&*self.source, sink, &mut self.notes)
        } else {
            self.source.read(sink, &mut self.notes).map(drop)
        }
    }
}
