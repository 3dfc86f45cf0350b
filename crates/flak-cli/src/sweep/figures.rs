//! The plots of a sweep's page, and their keys.

use flak_scenario::Measure;

use super::plot::{self, Dot, Line, MOST_LINES, Plot};
use super::results::{Point, Results, described, heading};
use super::values::Decimal;
use crate::html::axes::Scale;
use crate::html::escape;

const MOST_CURVES: usize = 6;

/// What the axis of a measure is counted in.
fn unit_of(measure: Measure) -> &'static str {
    match measure {
        Measure::KillProbability => "% of the targets",
        Measure::TimeToKill => "seconds",
        Measure::RoundsPerKill => "rounds",
        Measure::Damage | Measure::FriendlyFire => "N·s in a run",
        Measure::FriendlyFireShare => "% of all damage",
        Measure::FriendlyKills => "bodies in a run",
        _ => "",
    }
}

fn some_points(drawn: usize, results: &Results) -> Option<String> {
    let all = results.points.len();
    (drawn < all).then(|| format!("Draws {drawn} of the {all} points. The table has them all."))
}

/// The key with the most values goes across, and each combination of the others is a line.
pub fn plots(results: &Results) -> String {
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
    let drawn = starts.len().min(MOST_LINES) * values.len();
    let plot = |(column, &measure): (usize, &Measure)| {
        let scale = if measure.is_share() { 100.0 } else { 1.0 };
        let best = results.best.iter().find(|best| best.measure == measure).map(|best| best.point);
        let line = |&start: &usize| {
            let dot = |n: usize| {
                let (point, x) =
                    (&results.points[start + n * stride], numbers.as_ref().map_or(n as f64, |all| all[n].value()));
                let estimate = point.estimates[column];
                let label = Some(format!("{}: {}", point.values.join(", "), described(measure, estimate)));
                let interval = estimate.low.zip(estimate.high).map(|(low, high)| (low * scale, high * scale));
                Dot {
                    x,
                    y: estimate.value.map(|value| value * scale),
                    interval,
                    label,
                    is_best: best == Some(results.first_alike(start + n * stride)),
                }
            };
            let mut dots: Vec<_> = (0..values.len()).map(dot).collect();
            dots.sort_by(|a, b| a.x.total_cmp(&b.x));
            Line { dots }
        };
        let expected =
            results.plan.expectations.iter().filter(|bounds| bounds.group == 0 && bounds.measure() == Some(measure));
        let survivors = results.survivors().filter(|_| measure == Measure::TimeToKill);
        let plot = Plot {
            title: heading(measure),
            across: unit.map_or(results.plan.titled_key(across), |unit| format!("{} ({unit})", vary[across].key)),
            names: if numbers.is_some() { Vec::new() } else { values.clone() },
            up: unit_of(measure),
            notes: some_points(drawn, results).into_iter().chain(survivors).collect(),
            lines: starts.iter().take(MOST_LINES).map(line).collect(),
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
        key += &plot::key(line, &label.join(", "));
    }
    if !results.best.is_empty() {
        key += r#"<span><i class="ring"></i>best</span> "#;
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
pub fn is_telling(results: &Results, column: usize) -> bool {
    results.points.iter().any(|point| point.estimates[column].value.is_some_and(|value| value > 0.0))
}

/// The share of the targets that are dead, over time, for points spread evenly through the sweep.
pub fn curves(results: &Results) -> String {
    let times = |point: &Point| point.runs.iter().flat_map(|run| run.scores[0].kills.clone()).collect::<Vec<_>>();
    let last = results.points.iter().flat_map(times).fold(0.0, f64::max);
    if last <= 0.0 {
        return String::new();
    }
    let end = Scale::from_zero(1.02 * last, [0.0, 1.0]).most;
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
        key += &plot::key(n, &point.values.join(", "));
        lines.push(Line { dots: (0..=240).map(dot).collect() });
    }
    let (title, across) = ("Targets killed by each time".into(), "time (s)".into());
    let (up, notes) = (unit_of(Measure::KillProbability), Vec::from_iter(some_points(shown, results)));
    let plot = Plot { title, across, names: Vec::new(), up, notes, lines, expected: Vec::new() }.html();
    let keys: Vec<_> = (0..results.plan.vary.len()).map(|axis| escape(&results.plan.titled_key(axis))).collect();
    let key = if shown > 1 { format!(r#"<p class="key list">{}{key}</p>"#, keys.join(", ")) } else { String::new() };
    format!(r#"<h2>Over time</h2><div class="plots">{plot}{key}</div>"#)
}
