//! One figure of the readings over time, as inline SVG.

use flak_audit::{Flashing, Reading};

use crate::audit::check::Outcome;
use crate::audit::words;
use crate::html::axes::{self, Scale, round_step};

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
        let x = Scale { least: first, most: first + length, step: time_step(length / 9.0), ends: [LEFT, RIGHT] };
        let y = Scale::from_zero(highest, [BOTTOM, TOP]);

        let mut svg = String::new();
        for failure in &verdict.failures {
            let (left, width) = (x.at(failure.start), (x.at(failure.end) - x.at(failure.start)).max(2.0));
            svg += &format!(
                r#"<rect class="failing" x="{left:.1}" y="{TOP}" width="{width:.1}" height="{}"/>"#,
                BOTTOM - TOP
            );
        }
        svg += &axes::grid(&x, &y, unit, |tick| {
            let time = words::time(tick);
            time[..time.len() - if x.step >= 1.0 { 4 } else { usize::from(x.step >= 0.1) + 1 }].to_owned()
        });
        if let Some(limit) = limit {
            svg += &format!(r#"<path class="limit" d="M{LEFT} {:.1}H{RIGHT}"/>"#, y.at(limit));
            svg += &format!(r#"<text x="{}" y="{:.1}">{limit}{unit}</text>"#, RIGHT + 6.0, y.at(limit) + 4.0);
        }
        let line = |class: &str, pick: fn(&Reading) -> Flashing| {
            let steps = outcome.evidence.timeline.steps.iter();
            let path: String =
                steps.map(|(time, it)| format!("H{:.1}V{:.1}", x.at(*time), y.at(value(pick(it))))).collect();
            format!(r#"<path class="{class}" d="M{LEFT} {BOTTOM}{path}H{RIGHT}"/>"#)
        };
        svg += &line("luminance", |reading| reading.luminance);
        svg += &line("red", |reading| reading.red);
        axes::titled(title, [WIDTH, HEIGHT], &svg)
    }
}

/// As [`round_step`], in seconds up to half a minute and in minutes above.
fn time_step(least: f64) -> f64 {
    match round_step(least) {
        step if step <= 20.0 => step,
        _ => 60.0 * round_step(least / 60.0).max(0.5),
    }
}
