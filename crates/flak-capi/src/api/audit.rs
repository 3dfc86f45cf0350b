//! The check of rendered frames against the limits on flashes.

use super::*;

/// The check of one clip against the limits on flashes. A pass does not show that it is safe.
#[object(flak_audit::Audit)]
pub struct Audit(flak_audit::Audit);

#[choice(flak_audit::Standard)]
pub enum Standard {}

#[definition(flak_audit::Options = flak_audit::Options::new(flak_audit::Standard::Wcag))]
pub struct AuditOptions {
    field: Maybe<Pixels>,
}

#[choice(flak_audit::Channels)]
pub enum Channels {}

#[choice(flak_audit::Transfer)]
pub enum Transfer {}

#[choice(flak_audit::Primaries)]
pub enum Primaries {}

/// How the bytes of a frame are laid out. The top row is first.
#[definition]
#[derive(Default)]
pub struct Picture {
    /// It must be that of the audit.
    size: Pixels,
    /// By default RGB.
    channels: Channels,
    /// By default sRGB.
    transfer: Transfer,
    /// The bytes from one row to the next. By default there is no gap.
    stride: Maybe<Count>,
    /// By default BT.2020's in HDR, and else sRGB's.
    primaries: Maybe<Primaries>,
}

#[view(flak_audit::Flashing)]
pub struct Flashing;

#[view(flak_audit::Reading)]
pub struct Reading;

#[choice(flak_audit::Kind)]
pub enum FlashKind {}

#[view(flak_audit::Rect)]
pub struct PixelRect;

#[view(flak_audit::Failure)]
pub struct Failure {
    kind: FlashKind,
    place: PixelRect,
}

/// What a warning is about.
#[choice]
pub enum Concern {
    /// Flashes of luminance stayed near the limit for over 5 s.
    SustainedLuminance,
    /// Flashes of red did.
    SustainedRed,
    /// More than five pairs of bold, regular stripes filled over a quarter of the frame for 0.5 s or more.
    Stripes,
}

impl Give for Concern {
    type Core<'a> = flak_audit::Concern;

    fn give(concern: &flak_audit::Concern) -> Self {
        match concern {
            flak_audit::Concern::Sustained(flak_audit::Kind::Luminance) => Self::SustainedLuminance,
            flak_audit::Concern::Sustained(flak_audit::Kind::Red) => Self::SustainedRed,
            flak_audit::Concern::Stripes => Self::Stripes,
            _ => Self(u32::MAX),
        }
    }
}

#[view(flak_audit::Warning)]
pub struct Warning;

/// All that was found in the frames so far. It has failed if there are `failures`.
#[view(flak_audit::Verdict)]
pub struct Verdict {
    field: Pixels,
}

#[export]
impl Audit {
    fn new(width: u32, height: u32, options: &AuditOptions) -> Result<Ref<Audit>>;

    fn push(&mut self, time: f64, picture: &Picture, pixels: Many<u8>) -> Result<Reading> {
        let (Pixels { width, height }, channels) = (picture.size, picture.channels.take()?);
        let frame = match picture.stride.take()? {
            Some(stride) => flak_audit::Frame::padded(width, height, channels, pixels.bytes(), stride),
            None => flak_audit::Frame::packed(width, height, channels, pixels.bytes()),
        };
        let frame = frame?.with_transfer(picture.transfer.take()?);
        let frame = picture.primaries.take()?.map_or(frame, |primaries| frame.with_primaries(primaries));
        Ok(Give::give(&self.0.push(time, &frame)?))
    }

    fn offends(&self, kind: FlashKind, x: u32, y: u32) -> Bool;

    fn verdict(&self) -> Verdict;
}
