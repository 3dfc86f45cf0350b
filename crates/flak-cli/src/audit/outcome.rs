//! What the audit of a clip came to.

use flak_audit::Verdict;

use super::args::Args;
use super::evidence::Evidence;
use super::source::Clip;
use super::words::{percent, time};
use crate::layout::counted;

/// All that is known of a clip that was read to its end.
pub struct Outcome {
    pub clip: Clip,
    /// The times in seconds of its first and last frames.
    pub span: [f64; 2],
    pub verdict: Verdict,
    /// Empty unless a report was asked for.
    pub evidence: Evidence,
}

impl Outcome {
    /// The share of the frame that may flash inside one field.
    pub fn allowed_share(&self) -> f64 {
        let area = |[width, height]: [u32; 2]| f64::from(width) * f64::from(height);
        0.25 * area(self.verdict.field) / area(self.clip.size)
    }
}

/// What was checked, and against what.
pub fn scope(args: &Args, outcome: &Outcome) -> [String; 2] {
    let ([width, height], [across, down]) = (outcome.clip.size, outcome.verdict.field);
    let frames = counted(outcome.verdict.frames, "frame", "frames");
    let area = if outcome.verdict.field == outcome.clip.size {
        "25% of the frame".to_owned()
    } else {
        format!("25% of any {across}x{down} field ({} of the frame)", percent(outcome.allowed_share()))
    };
    [
        format!("{frames} of {width}x{height}, from {} to {}", time(outcome.span[0]), time(outcome.span[1])),
        format!("{}: more than 3 flashes a second may cover at most {area}", args.standard.title()),
    ]
}
