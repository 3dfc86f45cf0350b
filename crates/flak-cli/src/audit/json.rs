//! The summary for a program.

use flak_audit::{Concern, Failure, Flashing, Warning};
use serde_json::{Value, json};

use super::args::Args;
use super::outcome::Outcome;
use super::words;

pub fn summary(args: &Args, outcome: &Outcome) -> String {
    let verdict = &outcome.verdict;
    let summary = json!({
        "file": args.video.to_string_lossy(),
        "standard": args.standard,
        "verdict": if verdict.failed() { "fail" } else { "pass" },
        "width": outcome.clip.size[0],
        "height": outcome.clip.size[1],
        "field": { "width": verdict.field[0], "height": verdict.field[1] },
        "frames": verdict.frames,
        "start": seconds(outcome.span[0]),
        "end": seconds(outcome.span[1]),
        "failures": Vec::from_iter(verdict.failures.iter().map(failure)),
        "warnings": Vec::from_iter(verdict.warnings.iter().map(warning)),
        "peak": { "luminance": flashing(verdict.peak.luminance), "red": flashing(verdict.peak.red) },
        "notes": outcome.clip.notes,
    });
    format!("{summary}\n")
}

fn failure(failure: &Failure) -> Value {
    let place = failure.place;
    json!({
        "kind": words::kind(failure.kind),
        "start": seconds(failure.start),
        "end": seconds(failure.end),
        "worst_time": seconds(failure.worst_time),
        "place": { "x": place.x, "y": place.y, "width": place.width, "height": place.height },
        "flashes": failure.flashes,
        "field_share": failure.field_share,
        "frame_share": failure.frame_share,
    })
}

fn warning(warning: &Warning) -> Value {
    let kind = match warning.concern {
        Concern::Sustained(kind) => format!("sustained_{}", words::kind(kind)),
        _ => "stripes".to_owned(),
    };
    json!({ "kind": kind, "start": seconds(warning.start), "end": seconds(warning.end) })
}

fn flashing(flashing: Flashing) -> Value {
    json!({ "flashes": flashing.flashes, "field_share": flashing.field_share, "frame_share": flashing.frame_share })
}

/// To the millisecond, which is all that the audit resolves.
fn seconds(time: f64) -> f64 {
    (time * 1000.0).round() / 1000.0
}
