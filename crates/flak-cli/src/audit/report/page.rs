//! The report's HTML.

use flak_audit::{Kind, Rect};

use super::plot::Plot;
use crate::audit::args::Args;
use crate::audit::evidence::{ILLUSTRATED, Moment};
use crate::audit::outcome::{Outcome, scope};
use crate::audit::words::{self, percent, time};
use crate::html::{self, escape};

const PLOTS: [Plot; 3] = [
    Plot {
        title: "Share of the fullest field that flashes more than 3 times a second",
        unit: "%",
        curve: |curves| &curves.field_share,
        limit: Some(25.0),
    },
    Plot {
        title: "Share of the frame that did so in the second before",
        unit: "%",
        curve: |curves| &curves.frame_share,
        limit: None,
    },
    Plot {
        title: "Most flashes of any one pixel in the second before, which fails nothing by itself",
        unit: "",
        curve: |curves| &curves.flashes,
        limit: None,
    },
];

pub fn page(args: &Args, outcome: &Outcome) -> String {
    let verdict = &outcome.verdict;
    let name = escape(&args.video.file_name().unwrap_or(args.video.as_os_str()).to_string_lossy());
    let (headline, tone) = (words::headline(verdict), if verdict.failed() { "failed" } else { "" });
    let scope = scope(args, outcome);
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
<p class="key"><span><i class="luminance"></i>luminance</span> <span><i class="red"></i>red</span>
<span><i class="limit"></i>limit of 25%</span> <span><i class="failing"></i>failure</span></p>
{plots}
{stills}
<p class="quiet caveat">{caveat}</p>"#
    );
    html::page(&format!("{name}: {headline}"), style, &body)
}

const FIGURES: [&str; 3] = ["Flashes a second", "Share of a field", "Share of the frame"];

fn failures(outcome: &Outcome) -> String {
    let rows = outcome.verdict.failures.iter().zip(1..).map(|(failure, number)| {
        let [flashes, field, frame] = figures(failure.flashes, failure.field_share, failure.frame_share);
        let (kind, place) = (words::kind(failure.kind).to_owned(), words::place(failure.place, outcome.clip.size));
        [format!("{number}"), time(failure.start), time(failure.end), kind, place, flashes, field, frame]
    });
    table("Failures", ["Failure", "Start", "End", "Kind", "Place", FIGURES[0], FIGURES[1], FIGURES[2]], rows)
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

/// Nothing, if there are no rows. Each cell carries its heading, which a narrow screen shows beside it.
fn table<const N: usize>(title: &str, heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let cell = |(head, cell)| format!(r#"<td data-head="{head}">{cell}</td>"#);
    let row = |cells| format!("<tr>{}</tr>\n", String::from_iter(heads.iter().zip(cells).map(cell)));
    let rows: String = rows.map(row).collect();
    if rows.is_empty() {
        return rows;
    }
    let heads = heads.join("</th><th>");
    format!("<h2>{title}</h2>\n<table>\n<thead><tr><th>{heads}</th></tr></thead>\n{rows}</table>")
}

fn stills(outcome: &Outcome) -> String {
    let (evidence, failures) = (&outcome.evidence, &outcome.verdict.failures);
    let mut figures = String::new();
    for (moment, indices) in &evidence.failures {
        let numbers = Vec::from_iter(indices.iter().map(|index| (index + 1).to_string())).join(", ");
        let (kind, plural) = (words::kind(moment.kind), if indices.len() > 1 { "s" } else { "" });
        let outlines = String::from_iter(indices.iter().map(|&index| outline(failures[index].place)));
        figures += &figure(moment, &format!("{kind} flashes, failure{plural} {numbers}"), &outlines, outcome);
    }
    if evidence.failures.iter().map(|(_, indices)| indices.len()).sum::<usize>() < failures.len() {
        figures += &format!("<p class=\"quiet\">Only the first {ILLUSTRATED} failures of each kind have stills.</p>");
    }
    if let Some(nearest) = evidence.nearest.as_ref().filter(|_| failures.is_empty()) {
        figures += &figure(&nearest.moment, "the nearest that it came", "", outcome);
    }
    if figures.is_empty() {
        return figures;
    }
    let outlined = if failures.is_empty() { "" } else { r#" <span><i class="place"></i>a place that fails</span>"# };
    format!(
        r#"<h2>Stills</h2>
<p class="key"><span><i class="tint"></i>pixels that flash more than 3 times a second</span>{outlined}</p>
{figures}"#
    )
}

fn outline(Rect { x, y, width, height }: Rect) -> String {
    let rect = |class| format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#);
    rect("halo") + &rect("outline")
}

fn figure(moment: &Moment, what: &str, outlines: &str, outcome: &Outcome) -> String {
    let ([width, height], at) = (outcome.clip.size, time(moment.time));
    let shape = f64::from(width) * outcome.clip.pixel_aspect / f64::from(height);
    let pictures = moment.stills.iter().zip(["The frame before", "The frame at"]).map(|(still, which)| {
        let url = still.data_url();
        format!(
            r#"<svg viewBox="0 0 {width} {height}" preserveAspectRatio="none" role="img" aria-label="{which} {at}"><image width="{width}" height="{height}" preserveAspectRatio="none" href="{url}"/>{outlines}</svg>"#
        )
    });
    let pictures: String = pictures.collect();
    format!(
        "<figure style=\"--shape: {shape:.4}\"><figcaption>The frame before, then <b>{at}</b>: {what}</figcaption>{pictures}</figure>\n"
    )
}
