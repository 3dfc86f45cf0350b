//! A sweep's results as text, CSV and JSON.

use flak_scenario::Measure;
use serde_json::{Map, Value, json};

use super::results::{Point, Results, described, heading};
use super::verdicts;
use crate::layout::{columns, lines};
use crate::output;

/// The text has room for these. The files have all.
const SHOWN: [Measure; 4] =
    [Measure::KillProbability, Measure::TimeToKill, Measure::RoundsPerKill, Measure::FriendlyFire];
const MOST_CHECKS: usize = 40;

pub fn text(results: &Results) -> String {
    let mut scope = results.scope();
    scope[0] = format!("{}, {}", results.plan.scenario, scope[0]);
    let measures = |point: &Point| Measure::ALL.iter().copied().zip(point.estimates.clone()).collect::<Vec<_>>();
    let table = if results.plan.vary.is_empty() {
        let rows = measures(&results.points[0]).into_iter();
        columns(
            &["measure", "value"],
            rows.map(|(measure, it)| vec![heading(measure).to_lowercase(), described(measure, it)]),
        )
    } else {
        let keys = results.plan.vary.iter().map(|axis| axis.key.clone());
        let header: Vec<_> = keys.chain(SHOWN.map(|measure| heading(measure).to_lowercase())).collect();
        let row = |point: &Point| {
            let shown = measures(point).into_iter().filter(|(measure, _)| SHOWN.contains(measure));
            point
                .values
                .iter()
                .map(|&value| value.to_owned())
                .chain(shown.map(|(measure, it)| described(measure, it)))
                .collect()
        };
        columns(&header.iter().map(String::as_str).collect::<Vec<_>>(), results.points.iter().map(row))
    };
    let mut rest = vec!["In brackets are 95% confidence intervals.".to_owned()];
    rest.extend(results.notes());
    if !results.best.is_empty() {
        let rows =
            verdicts::all(results).into_iter().map(|it| vec![it.title.to_lowercase(), it.setting, it.value, it.tied]);
        rest.extend([String::new(), format!("Best {}", results.keys())]);
        rest.extend(columns(&["for the", "best", "gives", "cannot be told from it"], rows).lines().map(str::to_owned));
        rest.extend([String::new(), verdicts::HOW_JUDGED.to_owned()]);
    }
    if let Some(verdict) = results.verdict() {
        rest.extend([String::new(), verdict]);
        let worth_telling = results.checks.iter().filter(|check| !check.met || results.points.len() == 1);
        let told = worth_telling.take(MOST_CHECKS);
        rest.extend(
            told.map(|check| format!("  {} {}", if check.met { "ok  " } else { "FAIL" }, results.sentence(check))),
        );
    }
    format!("{}\n{table}\n{}", lines(&scope), lines(&rest))
}

pub fn csv(results: &Results) -> String {
    let names =
        Measure::ALL.iter().flat_map(|measure| ["", "_low", "_high"].map(|end| format!("{}{end}", measure.name())));
    let keys = results.plan.vary.iter().map(|axis| cell(&axis.key));
    let header: Vec<_> = keys.chain(["runs".into(), "kills".into()]).chain(names).collect();
    let row = |point: &Point| {
        let figures = point.estimates.iter().flat_map(|it| [it.value, it.low, it.high]);
        let figures = figures.map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
        let counts = [point.runs.len(), kills(point)].map(|count| count.to_string());
        point.values.iter().map(|value| cell(value)).chain(counts).chain(figures).collect()
    };
    std::iter::once(header).chain(results.points.iter().map(row)).map(|row| row.join(",") + "\n").collect()
}

/// Text that a spreadsheet will not take for a formula, nor for more than one cell.
fn cell(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '\t', '\r']) && number(text).is_none();
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', '"', '\n', '\r', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn number(text: &str) -> Option<serde_json::Number> {
    text.parse().ok()
}

fn kills(point: &Point) -> usize {
    point.runs.iter().map(|run| run.scores[0].kills.len()).sum()
}

pub fn json(results: &Results) -> String {
    let plan = results.plan;
    let values = |point: &Point| -> Map<_, _> {
        let value = |text: &str| number(text).map_or_else(|| text.into(), Value::Number);
        plan.vary.iter().zip(&point.values).map(|(axis, text)| (axis.key.clone(), value(text))).collect()
    };
    let point = |point: &Point| {
        let mut object = json!({ "values": values(point), "runs": point.runs.len(), "kills": kills(point) });
        Measure::ALL
            .iter()
            .zip(&point.estimates)
            .for_each(|(measure, estimate)| object[measure.name()] = json!(estimate));
        object
    };
    let checks = results.checks.iter().map(|check| {
        json!({
            "measure": check.measure.name(), "min": check.bounds.min, "max": check.bounds.max,
            "targets": plan.groups[check.bounds.group], "values": values(&results.points[check.point]),
            "value": check.estimate.value, "met": check.met,
        })
    });
    let idle: Vec<_> = results.idle.iter().map(|&axis| &plan.vary[axis].key).collect();
    let best = results.best.iter().map(|best| {
        let mut values = values(&results.points[best.point]);
        values.retain(|key, _| !idle.contains(&key));
        let found = json!({ "point": best.point, "values": values, "tied": best.tied });
        (best.measure.name().to_owned(), found)
    });
    output::json_line(&json!({
        "best": Map::from_iter(best), "no_difference": idle,
        "scenario": plan.scenario, "first_seed": plan.first_seed, "seeds": plan.seeds, "targets": plan.groups[0],
        "confidence": 0.95, "points": Vec::from_iter(results.points.iter().map(point)),
        "expectations": Vec::from_iter(checks), "passed": results.unmet().next().is_none(), "notes": results.notes(),
    }))
}
