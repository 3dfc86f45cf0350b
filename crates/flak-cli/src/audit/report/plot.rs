//! One figure of the readings over time, as inline SVG.

use flak_audit::{Flashing, Reading};

use crate::audit::check::Outcome;
use crate::audit::words;
use crate::html::round_step;

const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 170.0;
const LEFT: f64 = 48.0;
const RIGHT: f64 = WIDTH - 56.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 24.0;

pub struct Plot {
    pub title: &'static str,
    pub unit: &'static str,
    pub value: fn(Flashing) -> f64,
    /// Where to draw the limit, if there is one.
    pub limit: Option<f64>,
}

impl Plot {
    pub fn html(&self, outcome: &Outcome) -> String {
        let Self { title, unit, value, limit } = *self;
        let (verdict, [first, last]) = (&outcome.verdict, outcome.span);
        let length = (last - first).max(0.1);
        let highest = value(verdict.peak.luminance.max(verdict.peak.red)).max(limit.map_or(1.0, |limit| limit * 1.2));
        let rise = round_step(highest / 5.0);
        let ceiling = (highest / rise).ceil() * rise;
        let x = |time: f64| LEFT + (RIGHT - LEFT) * (time - first) / length;
        let y = |value: f64| BOTTOM - (BOTTOM - TOP) * value / ceiling;

        let mut svg = String::new();
        for failure in &verdict.failures {
            let (left, width) = (x(failure.start), (x(failure.end) - x(failure.start)).max(2.0));
            svg += &format!(
                r#"<rect class="failing" x="{left:.1}" y="{TOP}" width="{width:.1}" height="{}"/>"#,
                BOTTOM - TOP
            );
        }
        for tick in 0..=(ceiling / rise).round() as u32 {
            let value = (f64::from(tick) * rise * 10.0).round() / 10.0;
            svg += &format!(r#"<path class="grid" d="M{LEFT} {0:.1}H{RIGHT}"/>"#, y(value));
            svg += &format!(r#"<text class="end" x="{}" y="{:.1}">{value}{unit}</text>"#, LEFT - 6.0, y(value) + 4.0);
        }
        let run = time_step(length / 9.0);
        for tick in (first / run).ceil() as i64..=((first + length) / run).floor() as i64 {
            let (at, label) = (x(tick as f64 * run), words::time(tick as f64 * run));
            let label = &label[..label.len() - if run >= 1.0 { 4 } else { usize::from(run >= 0.1) + 1 }];
            svg += &format!(r#"<path class="grid" d="M{at:.1} {BOTTOM}v4"/>"#);
            svg += &format!(r#"<text class="middle" x="{at:.1}" y="{}">{label}</text>"#, HEIGHT - 6.0);
        }
        if let Some(limit) = limit {
            svg += &format!(r#"<path class="limit" d="M{LEFT} {:.1}H{RIGHT}"/>"#, y(limit));
            svg += &format!(r#"<text x="{}" y="{:.1}">{limit}{unit}</text>"#, RIGHT + 6.0, y(limit) + 4.0);
        }
        let line = |class: &str, pick: fn(&Reading) -> Flashing| {
            let steps = outcome.evidence.timeline.steps.iter();
            let path: String = steps.map(|(time, it)| format!("H{:.1}V{:.1}", x(*time), y(value(pick(it))))).collect();
            format!(r#"<path class="{class}" d="M{LEFT} {BOTTOM}{path}H{RIGHT}"/>"#)
        };
        svg += &line("luminance", |reading| reading.luminance);
        svg += &line("red", |reading| reading.red);
        format!(
            r#"<h3>{title}</h3><div class="wide"><svg class="plot" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{svg}</svg></div>"#
        )
    }
}

/// As [`round_step`], in seconds up to half a minute and in minutes above.
fn time_step(least: f64) -> f64 {
    match round_step(least) {
        step if step <= 20.0 => step,
        _ => 60.0 * round_step(least / 60.0).max(0.5),
    }
}
