//! How pictures pass from a source to the audit.

use super::picture::Picture;

/// Takes a picture and its time in seconds.
pub type Sink<'a> = dyn FnMut(f64, &Picture) -> Result<(), String> + 'a;

pub trait Source {
    /// Gives every picture to `sink`. `Ok` means that the clip was read to its end, and has the time of that end.
    fn read(&self, sink: &mut Sink, notes: &mut Vec<String>) -> Result<f64, String>;
}
