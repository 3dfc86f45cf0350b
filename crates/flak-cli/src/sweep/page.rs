//! A sweep's results as one HTML page, with no script.

use flak_scenario::Measure;

use super::figures::{curves, is_telling, plots};
use super::results::{Point, Results, amount, heading, interval};
use super::verdicts::{self, Verdict};
use crate::html::{self, escape};

const MOST_CHECKS: usize = 100;

pub fn page(results: &Results) -> String {
    let name = escape(&results.plan.scenario);
    let scope: String =
        results.scope().into_iter().chain(results.notes()).map(|line| format!("<li>{}</li>", escape(&line))).collect();
    let figures = if results.points.len() > 1 { plots(results) } else { tiles(&results.points[0]) };
    let body = format!(
        r#"<h1>Balance of {name}</h1><ul class="quiet">{scope}</ul>{}{}{figures}{}{}"#,
        expectations(results),
        best(results),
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

fn best(results: &Results) -> String {
    if results.best.is_empty() {
        return String::new();
    }
    let tile = |Verdict { title, setting, value, tied }| {
        let [setting, tied] = [escape(&setting), escape(&tied)];
        format!("<li>{title}<b>{setting}</b>gives {value}<small>Cannot be told from it: {tied}</small></li>")
    };
    let tiles: String = verdicts::all(results).into_iter().map(tile).collect();
    let (keys, how) = (escape(&results.keys()), verdicts::HOW_JUDGED);
    format!(r#"<h2>Best {keys}</h2><p class="key">{how}</p><ul class="tiles best">{tiles}</ul>"#)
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

fn table(results: &Results) -> String {
    let columns: Vec<_> = (0..Measure::ALL.len()).filter(|&column| column < 3 || is_telling(results, column)).collect();
    let keys: Vec<_> = (0..results.plan.vary.len()).map(|axis| escape(&results.plan.titled_key(axis))).collect();
    let names =
        keys.iter().map(|key| key.replace('.', ".<wbr>")).chain(columns.iter().map(|&n| heading(Measure::ALL[n])));
    let header: String = names.map(|name| format!("<th>{name}")).collect();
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
            let mark = match results.best.iter().find(|best| best.measure == measure) {
                Some(best) if best.point == results.first_alike(n) => " <mark>best</mark>",
                Some(best) if best.tied.binary_search(&results.first_alike(n)).is_ok() => {
                    r#" <mark class="tied">≈ best</mark>"#
                }
                _ => "",
            };
            let (name, interval) = (heading(measure), interval(measure, estimate).unwrap_or_default());
            format!(r#"<td{tone} data-name="{name}">{value}{mark} <small>{interval}</small>"#)
        });
        let setting =
            |(key, value): (&String, &&str)| format!(r#"<td class="setting" data-name="{key}">{}"#, escape(value));
        let cells: String = keys.iter().zip(&point.values).map(setting).chain(measures).collect();
        format!("<tr>{cells}")
    };
    let rows: String = results.points.iter().enumerate().map(row).collect();
    format!(
        r#"<h2>Every point</h2><div class="wide" tabindex="0" role="group" aria-label="Every point"><table><tr>{header}{rows}</table></div>"#
    )
}
