//! The standards, and the numbers in which they differ.

use crate::Error;

/// Transitions in one second with which a pixel offends: more than three flashes.
pub(crate) const OFFENDING: u16 = 7;
/// Transitions in one second with which a pixel is near the limit: two flashes, as in EA's IRIS.
pub(crate) const NEAR: u16 = 4;

/// The limits to check against. Each allows three flashes a second, and counts luminance and red apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standard {
    /// WCAG 2.2, success criterion 2.3.1. The field is a third of the frame's width by a third of its height.
    #[default]
    Wcag,
    /// ITU-R BT.1702 on a screen of 200 cd/m². The field is the whole frame.
    Broadcast,
    /// Jordan and Vanderheiden's 2024 proposal. The field is 416 × 416 at 1080p and scales with the frame's shorter
    /// side. A change slower than 66 ms is no transition.
    Trace24,
}

/// What an audit checks against.
///
/// ```
/// use flak_audit::{Options, Standard};
///
/// let options = Options::new(Standard::Wcag).with_field(341, 256);
/// assert_eq!(options.field, Some([341, 256]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The limits.
    pub standard: Standard,
    /// Width and height in pixels of 10° of view, in place of the standard's own field.
    pub field: Option<[u32; 2]>,
}

impl Options {
    /// A standard with its own field.
    pub fn new(standard: Standard) -> Self {
        Self { standard, field: None }
    }

    /// Sets [`field`](Self::field).
    #[must_use]
    pub fn with_field(self, width: u32, height: u32) -> Self {
        Self { field: Some([width, height]), ..self }
    }
}

/// A standard worked out for one frame size.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub frame: [u32; 2],
    pub field: [u32; 2],
    /// Whether a change counts by its Michelson contrast when its darker end is 0.8 or more.
    pub michelson: bool,
    /// A change that takes this many ms is too slow to count.
    pub too_slow: Option<u32>,
    /// The side in pixels of the smallest square that is not under 0.1°.
    pub grain: usize,
}

impl Rules {
    pub fn new(frame: [u32; 2], options: Options) -> Result<Self, Error> {
        let standard = options.standard;
        let ten_degrees = options.field.unwrap_or(match standard {
            Standard::Trace24 => [((frame[0].min(frame[1]) * 416 + 540) / 1080).max(1); 2],
            Standard::Wcag | Standard::Broadcast => frame.map(|side| (side / 3).max(1)),
        });
        let field = if standard == Standard::Broadcast { options.field.unwrap_or(frame) } else { ten_degrees };
        if (0..2).any(|axis| field[axis] == 0 || field[axis] > frame[axis]) {
            return Err(Error::Field { field, frame });
        }
        // Pixels are square and the field covers 10° × 10°, so 0.1° = √(width · height) / 100 pixels.
        let grain = (f64::from(ten_degrees[0] * ten_degrees[1]).sqrt() / 100.0).ceil() as usize;
        let too_slow = (standard == Standard::Trace24).then_some(66);
        Ok(Self { frame, field, michelson: standard != Standard::Wcag, too_slow, grain })
    }

    pub fn frame_pixels(&self) -> u32 {
        self.frame[0] * self.frame[1]
    }

    pub fn field_pixels(&self) -> u32 {
        self.field[0] * self.field[1]
    }

    /// The most pixels of one field that may offend together: 25% of it.
    pub fn allowed_pixels(&self) -> u32 {
        self.field_pixels() / 4
    }
}
