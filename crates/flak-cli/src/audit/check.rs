//! Takes a clip through the audit, and shows progress.

use flak_audit::{Audit, Options};

use super::args::Args;
use super::evidence::Evidence;
use super::outcome::Outcome;
use super::source::{self, Clip};
use super::variants::Variants;
use super::words;
use crate::progress::Progress;

/// Checks every video stream. Returns the outcome of the first that fails, or else of the first.
pub fn check(args: &Args) -> Result<Outcome, String> {
    let outcomes = source::open(args)?.into_iter().map(|clip| check_clip(args, clip));
    let mut outcomes = outcomes.collect::<Result<Vec<_>, _>>()?;
    let (count, failed) = (outcomes.len(), outcomes.iter().filter(|it| it.verdict.failed()).count());
    let shown = outcomes.iter().position(|it| it.verdict.failed()).unwrap_or(0);
    let mut outcome = outcomes.swap_remove(shown);
    if count > 1 {
        let note =
            format!("its {count} video streams were all checked, and {failed} failed; this is number {}", shown + 1);
        outcome.clip.notes.push(note);
    }
    Ok(outcome)
}

fn check_clip(args: &Args, mut clip: Clip) -> Result<Outcome, String> {
    let mut options = Options::new(args.standard.standard());
    (options.field, options.pixel_aspect) = (args.field, clip.pixel_aspect);
    let mut audit = Audit::new(clip.size[0], clip.size[1], options).map_err(|error| error.to_string())?;

    let mut progress = Progress::new(clip.seconds.map(|seconds| seconds.ceil() as u64), "second");
    let mut variants = Variants::new(clip.colours.clone());
    let mut evidence = Evidence::default();
    let mut span: Option<[f64; 2]> = None;
    let read = clip.read(&mut |time, picture| {
        variants.prepare(picture);
        let reading = variants.show(picture, |frames| audit.push_variants(time, frames))?;
        let reading = reading.map_err(|error| error.to_string())?;
        if args.report.is_some() {
            evidence.note(&audit, time, reading, picture, &variants)?;
        }
        let first = span.map_or(time, |span| span[0]);
        span = Some([first, time]);
        progress.reach((time - first) as u64);
        Ok(())
    });
    if variants.transparent {
        clip.notes.push("it has alpha, so it was checked over black, over white and with its alpha ignored".to_owned());
    }

    let verdict = audit.verdict();
    match (read, verdict.failures.first()) {
        (Ok(()), _) => {
            evidence.finish(&audit, &verdict);
            Ok(Outcome { clip, span: span.ok_or("it has no frames")?, verdict, evidence })
        }
        (Err(cause), None) => Err(cause),
        (Err(cause), Some(first)) => {
            Err(format!("{cause}; the part that was read already fails, from {}", words::time(first.start)))
        }
    }
}
