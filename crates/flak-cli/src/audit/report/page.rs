//! The report's HTML.

use std::collections::HashMap;

use flak_audit::{Kind, Rect};

use super::evidence::{ILLUSTRATED, Moment};
use super::plot::Plot;
use crate::audit::Args;
use crate::audit::check::Outcome;
use crate::audit::words::{self, percent, time};
use crate::html::{self, escape};

const PLOTS: [Plot; 3] = [
    Plot {
        title: "Most flashes of any pixel in the last second",
        unit: "",
        value: |flashing| flashing.flashes,
        limit: Some(3.0),
    },
    Plot {
        title: "Share of the fullest field with more than 3 flashes: above the line is a failure",
        unit: "%",
        value: |flashing| 100.0 * flashing.field_share,
        limit: Some(25.0),
    },
    Plot {
        title: "Share of the frame with more than 3 flashes",
        unit: "%",
        value: |flashing| 100.0 * flashing.frame_share,
        limit: None,
    },
];

pub fn page(args: &Args, outcome: &Outcome) -> String {
    let verdict = &outcome.verdict;
    let name = escape(&args.video.file_name().unwrap_or(args.video.as_os_str()).to_string_lossy());
    let (headline, tone) = (words::headline(verdict), if verdict.failed() { "failed" } else { "" });
    let scope = words::scope(args, outcome);
    let scope: String =
        scope.iter().chain(&outcome.clip.notes).map(|line| format!("<li>{}</li>", escape(line))).collect();
    let findings = if verdict.failed() { failures(outcome) } else { nearness(outcome) };
    let plots: String = PLOTS.iter().map(|plot| plot.html(outcome)).collect();
    let (style, warnings, stills, caveat) =
        (include_str!("style.css"), warnings(outcome), stills(outcome), words::CAVEAT);
    let body = format!(
        r#"<p class="quiet">Flash audit</p>
<h1>{name}: <span class="{tone}">{headline}</span></h1>
<ul class="quiet">{scope}</ul>
{findings}
{warnings}
<h2>Over time</h2>
<p class="key"><i class="luminance"></i>luminance <i class="red"></i>red <i class="limit"></i>limit <i class="failing"></i>failure</p>
{plots}
{stills}
<p class="quiet caveat">{caveat}</p>"#
    );
    html::page(&format!("{name}: {headline}"), style, &body)
}

const FIGURES: [&str; 3] = ["Flashes a second", "Share of a field", "Share of the frame"];

fn failures(outcome: &Outcome) -> String {
    let rows = outcome.verdict.failures.iter().map(|failure| {
        let [flashes, field, frame] = figures(failure.flashes, failure.field_share, failure.frame_share);
        let (kind, place) = (words::kind(failure.kind).to_owned(), words::place(failure.place, outcome.clip.size));
        [time(failure.start), time(failure.end), kind, place, flashes, field, frame]
    });
    table("Failures", ["Start", "End", "Kind", "Place", FIGURES[0], FIGURES[1], FIGURES[2]], rows)
}

fn nearness(outcome: &Outcome) -> String {
    let peak = outcome.verdict.peak;
    let rows = [(Kind::Luminance, peak.luminance), (Kind::Red, peak.red)].map(|(kind, peak)| {
        let [flashes, field, frame] = figures(peak.flashes, peak.field_share, peak.frame_share);
        [words::kind(kind).to_owned(), flashes, field, frame]
    });
    table("How near it came", ["Kind", FIGURES[0], FIGURES[1], FIGURES[2]], rows.into_iter())
}

fn figures(flashes: f64, field_share: f64, frame_share: f64) -> [String; 3] {
    [flashes.to_string(), percent(field_share), percent(frame_share)]
}

fn warnings(outcome: &Outcome) -> String {
    let rows = outcome.verdict.warnings.iter().map(|it| [time(it.start), time(it.end), words::concern(it.concern)]);
    table("Warnings", ["Start", "End", "Concern"], rows)
}

/// Nothing, if there are no rows.
fn table<const N: usize>(title: &str, heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String = rows.map(|cells| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))).collect();
    if rows.is_empty() {
        return rows;
    }
    let heads = heads.join("</th><th>");
    format!("<h2>{title}</h2>\n<div class=\"wide\"><table>\n<tr><th>{heads}</th></tr>\n{rows}</table></div>")
}

fn stills(outcome: &Outcome) -> String {
    let (evidence, size) = (&outcome.evidence, outcome.clip.size);
    let mut counts = HashMap::new();
    let mut figures = String::new();
    for failure in &outcome.verdict.failures {
        let index = *counts.entry(failure.kind).and_modify(|count| *count += 1).or_insert(0);
        if let Some(moment) = evidence.failures.get(&(failure.kind, index)) {
            let what = format!("{} flashes, outlined", words::kind(failure.kind));
            figures += &figure(moment, &what, size);
        }
    }
    if evidence.failures.len() < outcome.verdict.failures.len() {
        figures += &format!("<p class=\"quiet\">Only the first {ILLUSTRATED} failures of each kind have stills.</p>");
    }
    if let Some(moment) = evidence.nearest.as_ref().filter(|_| !outcome.verdict.failed()) {
        figures += &figure(moment, "the nearest that it came", size);
    }
    if figures.is_empty() { figures } else { format!("<h2>Stills</h2>\n{figures}") }
}

fn figure(moment: &Moment, what: &str, [width, height]: [u32; 2]) -> String {
    let outline = moment.place.map_or(String::new(), |Rect { x, y, width, height }| {
        let rect = |class| format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#);
        rect("halo") + &rect("outline")
    });
    let at = time(moment.time);
    let pictures = moment.stills.iter().zip(["The frame before", "The frame at"]).map(|(still, which)| {
        let image = format!(
            r#"<image width="{width}" height="{height}" preserveAspectRatio="none" href="{}"/>"#,
            still.data_url()
        );
        format!(r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{which} {at}">{image}{outline}</svg>"#)
    });
    let pictures: String = pictures.collect();
    format!("<figure><figcaption><b>{at}</b> and the frame before it: {what}</figcaption>{pictures}</figure>\n")
}
