//! The summary for a person.

use flak_audit::Kind;

use super::args::Args;
use super::outcome::{Outcome, scope};
use super::words::{self, percent, time};

pub fn summary(args: &Args, outcome: &Outcome) -> String {
    let verdict = &outcome.verdict;
    let name = crate::layout::printable(&args.video.to_string_lossy());
    let mut lines = vec![format!("{name}: {}", words::headline(verdict))];
    lines.extend(scope(args, outcome).iter().chain(&outcome.clip.notes).map(|line| format!("  {line}")));

    for failure in &verdict.failures {
        let (kind, place) = (words::kind(failure.kind), words::place(failure.place, outcome.clip.size));
        lines.push(format!("\nFAIL {} to {}  {kind} flashes, {place}", time(failure.start), time(failure.end)));
        lines.push(format!(
            "     up to {} flashes a second, over {} of a field and {} of the frame",
            failure.flashes,
            percent(failure.field_share),
            percent(failure.frame_share)
        ));
    }
    if !verdict.failed() {
        lines.push("\n             most flashes   largest area with more than 3".to_owned());
        lines.push("              in a second   of a field     of the frame".to_owned());
        for (kind, peak) in [(Kind::Luminance, verdict.peak.luminance), (Kind::Red, verdict.peak.red)] {
            let (field, frame) = (percent(peak.field_share), percent(peak.frame_share));
            lines.push(format!("  {:<10} {:>12} {field:>12} {frame:>16}", words::kind(kind), peak.flashes));
        }
    }
    for warning in &verdict.warnings {
        let concern = words::concern(warning.concern);
        lines.push(format!("\nwarning {} to {}  {concern}", time(warning.start), time(warning.end)));
    }
    if !verdict.failed() {
        lines.push(format!("\n{}", words::CAVEAT));
    }
    lines.join("\n") + "\n"
}
