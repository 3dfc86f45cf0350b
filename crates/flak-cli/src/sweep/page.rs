//! A sweep's results as one HTML page, with no script.

use flak_scenario::Measure;

use super::plot::{Dot, Line, Plot};
use super::results::{Point, Results, amount, described, heading, interval};
use super::values::Decimal;
use crate::html::{self, escape};

/// As many as the style sheet has colours.
const MOST_LINES: usize = 8;
const MOST_CURVES: usize = 6;
const MOST_CHECKS: usize = 100;

pub fn page(results: &Results) -> String {
    let name = escape(&results.plan.scenario);
    let notes = results.notes().into_iter().map(str::to_owned);
    let scope: String =
        results.scope().into_iter().chain(notes).map(|line| format!("<li>{}</li>", escape(&line))).collect();
    let figures = if results.points.len() > 1 { plots(results) } else { tiles(&results.points[0]) };
    let body = format!(
        r#"<h1>Balance of {name}</h1><ul class="quiet">{scope}</ul>{}{figures}{}{}"#,
        expectations(results),
        curves(results),
        if results.points.len() > 1 { table(results) } else { String::new() },
    );
    html::page(&format!("Balance of {name}"), include_str!("style.css"), &body)
}

fn expectations(results: &Results) -> String {
    let Some(verdict) = results.verdict() else { return String::new() };
    let told = results.checks.iter().filter(|check| !check.met || results.points.len() == 1).take(MOST_CHECKS);
    let items = told.map(|check| {
        let mark = if check.met { "Met:" } else { r#"<b class="failed">Not met:</b>"# };
        format!("<li>{mark} {}</li>", escape(&results.sentence(check)))
    });
    let tone = if results.unmet().next().is_some() { "failed" } else { "" };
    format!(r#"<h2 class="{tone}">{verdict}</h2><ul>{}</ul>"#, items.collect::<String>())
}

fn tiles(point: &Point) -> String {
    let tiles = Measure::ALL.iter().zip(&point.estimates).map(|(&measure, &estimate)| {
        let value = estimate.value.map_or("–".into(), |value| amount(measure, value));
        format!(
            "<li>{}<b>{value}</b><small>{}</small></li>",
            heading(measure),
            interval(measure, estimate).unwrap_or_default()
        )
    });
    format!(
        r#"<h2>Measures</h2><p class="key">Under each is its 95% confidence interval.</p><ul class="tiles">{}</ul>"#,
        tiles.collect::<String>()
    )
}

fn swatch(colour: &str, label: &str) -> String {
    format!(r#"<span><i style="color:{colour}"></i>{}</span> "#, escape(label))
}

/// The key with the most values goes across, and each combination of the others is a line.
fn plots(results: &Results) -> String {
    let vary = &results.plan.vary;
    let across = (0..vary.len()).rev().max_by_key(|&axis| vary[axis].values.len()).unwrap_or(0);
    let values = &vary[across].values;
    let numbers: Option<Vec<_>> = values.iter().map(|value| Decimal::parse(value)).collect();
    let numbers = numbers.filter(|numbers| numbers.iter().all(|number| number.unit == numbers[0].unit));
    let unit = numbers.as_ref().map(|numbers| numbers[0].unit).filter(|unit| !unit.is_empty());

    // The points of one line lie `stride` apart.
    let stride: usize = vary[across + 1..].iter().map(|axis| axis.values.len()).product();
    let starts: Vec<_> =
        (0..results.points.len()).filter(|point| (point / stride).is_multiple_of(values.len())).collect();
    let colour = |line: usize| format!("var(--line-{line})");
    let plot = |(column, &measure): (usize, &Measure)| {
        let scale = if measure.is_share() { 100.0 } else { 1.0 };
        let line = |(line, &start): (usize, &usize)| {
            let dot = |n: usize| {
                let (point, x) =
                    (&results.points[start + n * stride], numbers.as_ref().map_or(n as f64, |all| all[n].value()));
                let estimate = point.estimates[column];
                let label = Some(format!("{}: {}", point.values.join(", "), described(measure, estimate)));
                let interval = estimate.low.zip(estimate.high).map(|(low, high)| (low * scale, high * scale));
                Dot { x, y: estimate.value.map(|value| value * scale), interval, label }
            };
            let mut dots: Vec<_> = (0..values.len()).map(dot).collect();
            dots.sort_by(|a, b| a.x.total_cmp(&b.x));
            Line { colour: colour(line), dots }
        };
        let expected =
            results.plan.expectations.iter().filter(|bounds| bounds.group == 0 && bounds.measure() == Some(measure));
        let plot = Plot {
            title: heading(measure),
            across: unit.map_or(vary[across].key.clone(), |unit| format!("{} ({unit})", vary[across].key)),
            names: if numbers.is_some() { Vec::new() } else { values.clone() },
            unit: if measure.is_share() {
                "%"
            } else if measure == Measure::TimeToKill {
                " s"
            } else {
                ""
            },
            lines: starts.iter().enumerate().take(MOST_LINES).map(line).collect(),
            expected: expected
                .map(|bounds| [bounds.min, bounds.max].map(|bound| bound.map(|bound| bound * scale)))
                .collect(),
        };
        (measure == Measure::KillProbability || is_telling(results, column)).then(|| plot.html())
    };
    let plots: String = Measure::ALL.iter().enumerate().filter_map(plot).collect();

    let mut key = String::new();
    for (line, &start) in starts.iter().enumerate().take(MOST_LINES).filter(|_| vary.len() > 1) {
        let others = vary.iter().zip(&results.points[start].values).enumerate().filter(|(axis, _)| *axis != across);
        let label: Vec<_> = others.map(|(_, (axis, value))| format!("{} = {value}", axis.key)).collect();
        key += &swatch(&colour(line), &label.join(", "));
    }
    if starts.len() > MOST_LINES {
        key += &format!("<span>The table has {} more.</span> ", starts.len() - MOST_LINES);
    }
    if results.plan.expectations.iter().any(|bounds| bounds.group == 0) {
        key += r#"<span><i class="expected"></i>expected</span> "#;
    }
    let idle = (1..Measure::ALL.len()).filter(|&column| !is_telling(results, column));
    let idle: Vec<_> = idle.map(|column| heading(Measure::ALL[column]).to_lowercase()).collect();
    let idle =
        if idle.is_empty() { String::new() } else { format!(" Not drawn, since there is none: {}.", idle.join(", ")) };
    format!(
        r#"<h2>Measures</h2><p class="key">Bands and bars are 95% confidence intervals.{idle}</p><p class="key">{key}</p><div class="plots">{plots}</div>"#
    )
}

/// Whether a measure is ever more than nothing.
fn is_telling(results: &Results, column: usize) -> bool {
    results.points.iter().any(|point| point.estimates[column].value.is_some_and(|value| value > 0.0))
}

/// The share of the targets that are dead, over time, for points spread evenly through the sweep.
fn curves(results: &Results) -> String {
    let times = |point: &Point| point.runs.iter().flat_map(|run| run.scores[0].kills.clone()).collect::<Vec<_>>();
    let end = 1.05 * results.points.iter().flat_map(times).fold(0.0, f64::max);
    if end <= 0.0 {
        return String::new();
    }
    let shown = results.points.len().min(MOST_CURVES);
    let (mut lines, mut key) = (Vec::new(), String::new());
    for n in 0..shown {
        let point = &results.points[n * (results.points.len() - 1) / (shown - 1).max(1)];
        let mut times = times(point);
        times.sort_by(f64::total_cmp);
        let targets = (point.runs.len() * results.plan.groups[0].len()).max(1) as f64;
        let dot = |step| {
            let x = end * f64::from(step) / 240.0;
            Dot { x, y: Some(100.0 * times.partition_point(|&time| time <= x) as f64 / targets), ..Dot::default() }
        };
        let colour = format!("oklch(var(--lightness) 0.15 {})", 255 - 230 * n / (shown - 1).max(1));
        key += &swatch(&colour, &point.values.join(", "));
        lines.push(Line { colour, dots: (0..=240).map(dot).collect() });
    }
    let (title, across) = ("Targets killed by each time".into(), "seconds".into());
    let plot = Plot { title, across, names: Vec::new(), unit: "%", lines, expected: Vec::new() }.html();
    let keys: Vec<_> = results.plan.vary.iter().map(|axis| escape(&axis.key)).collect();
    let key = if shown > 1 { format!(r#"<p class="key list">{}{key}</p>"#, keys.join(", ")) } else { String::new() };
    format!(r#"<h2>Over time</h2><div class="plots">{plot}{key}</div>"#)
}

fn table(results: &Results) -> String {
    let columns: Vec<_> = (0..Measure::ALL.len()).filter(|&column| column < 3 || is_telling(results, column)).collect();
    let keys = results.plan.vary.iter().map(|axis| escape(&axis.key).replace('.', ".<wbr>"));
    let header: String =
        keys.chain(columns.iter().map(|&n| heading(Measure::ALL[n]))).map(|name| format!("<th>{name}")).collect();
    let unmet: std::collections::BTreeSet<_> = results
        .unmet()
        .filter(|check| check.bounds.group == 0)
        .map(|check| (check.point, check.measure.name()))
        .collect();
    let row = |(n, point): (usize, &Point)| {
        let measures = columns.iter().map(|&column| {
            let (measure, estimate) = (Measure::ALL[column], point.estimates[column]);
            let tone = if unmet.contains(&(n, measure.name())) { r#" class="failed""# } else { "" };
            let value = estimate.value.map_or("–".into(), |value| amount(measure, value));
            format!("<td{tone}>{value} <small>{}</small>", interval(measure, estimate).unwrap_or_default())
        });
        let cells: String = point.values.iter().map(|value| format!("<td>{}", escape(value))).chain(measures).collect();
        format!("<tr>{cells}")
    };
    let rows: String = results.points.iter().enumerate().map(row).collect();
    format!(r#"<h2>Every point</h2><div class="wide"><table><tr>{header}{rows}</table></div>"#)
}
