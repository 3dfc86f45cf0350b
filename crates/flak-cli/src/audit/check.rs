//! Takes a clip through the audit, and shows progress.

use flak_audit::{Audit, Options, Verdict};

use super::report::Evidence;
use super::source::{self, Clip};
use super::{Args, words};
use crate::progress::Progress;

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

pub fn check(args: &Args) -> Result<Outcome, String> {
    let (clip, source) = source::open(&args.video, args.fps)?;
    let mut options = Options::new(args.standard.standard());
    options.field = args.field;
    let mut audit = Audit::new(clip.size[0], clip.size[1], options).map_err(|error| error.to_string())?;

    let mut progress = Progress::new(clip.seconds.map(|seconds| seconds.ceil() as u64), "second");
    let mut evidence = Evidence::default();
    let mut span: Option<[f64; 2]> = None;
    let read = source.read(&mut |time, frame, before| {
        let reading = audit.push(time, frame).map_err(|error| error.to_string())?;
        if args.report.is_some() {
            evidence.note(&audit, time, reading, [before, frame]);
        }
        let first = span.map_or(time, |span| span[0]);
        span = Some([first, time]);
        progress.reach((time - first) as u64);
        Ok(())
    });

    let verdict = audit.verdict();
    match (read, verdict.failures.first()) {
        (Ok(()), _) => Ok(Outcome { clip, span: span.ok_or("it has no frames")?, verdict, evidence }),
        (Err(cause), None) => Err(cause),
        (Err(cause), Some(first)) => {
            Err(format!("{cause}; the part that was read already fails, from {}", words::time(first.start)))
        }
    }
}
