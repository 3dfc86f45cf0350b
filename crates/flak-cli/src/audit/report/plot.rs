//! One figure over time, as inline SVG. Places along it are percentages, so it fits any width and its text keeps
//! its size.

use crate::audit::evidence::timeline::Timeline;
use crate::audit::evidence::{Curves, KINDS};
use crate::audit::outcome::Outcome;
use crate::audit::words;
use crate::html::axes::{Scale, round_step};
use crate::layout::figure;

/// In CSS pixels.
const HEIGHT: f64 = 140.0;

pub struct Plot {
    pub title: &'static str,
    pub unit: &'static str,
    pub curve: fn(&Curves) -> &Timeline,
    /// The value above which a clip fails, if this figure decides that. The failures are then shaded.
    pub limit: Option<f64>,
}

impl Plot {
    pub fn html(&self, outcome: &Outcome) -> String {
        let Self { title, unit, curve, limit } = *self;
        let (timelines, [first, last]) = (outcome.evidence.curves.each_ref().map(curve), outcome.span);
        let length = (last - first).max(0.1);
        let values = timelines.iter().flat_map(|timeline| timeline.values.iter().copied());
        let x = Scale { least: first, most: first + length, step: time_step(length / 9.0), ends: [0.0, 100.0] };
        let y = Scale::from_zero(values.fold(limit.map_or(1.0, |limit| limit * 1.2), f64::max), [HEIGHT, 0.0]);

        let (mut drawing, mut labels) = (String::new(), String::new());
        for failure in outcome.verdict.failures.iter().filter(|_| limit.is_some()) {
            let [left, right] = timelines[0].covering([failure.start, failure.end]).map(|time| x.at(time));
            let width = right - left;
            drawing += &format!(r#"<rect class="failing" x="{left:.2}" width="{width:.2}" height="{HEIGHT}"/>"#);
        }
        for tick in y.ticks() {
            let (at, number) = (y.at(tick), figure(tick));
            drawing += &format!(r#"<path class="grid" d="M0 {at:.1}H100"/>"#);
            labels += &format!(r#"<text class="end" x="-6" y="{:.1}">{number}{unit}</text>"#, at + 4.0);
        }
        for (index, tick) in x.ticks().enumerate() {
            let (at, time, class) = (x.at(tick), words::time(tick), if index % 2 == 1 { " minor" } else { "" });
            let time = &time[..time.len() - if x.step >= 1.0 { 4 } else { usize::from(x.step >= 0.1) + 1 }];
            drawing += &format!(r#"<path class="grid" d="M{at:.2} {HEIGHT}v4"/>"#);
            labels += &format!(r#"<text class="middle{class}" x="{at:.2}%" y="{}">{time}</text>"#, HEIGHT + 17.0);
        }
        if let Some(limit) = limit {
            drawing += &format!(r#"<path class="limit" d="M0 {:.1}H100"/>"#, y.at(limit));
        }
        for (kind, timeline) in KINDS.into_iter().zip(timelines) {
            let (mut path, mut height) = (String::new(), 0.0);
            for (step, &value) in timeline.values.iter().enumerate() {
                if std::mem::replace(&mut height, value) != value {
                    path += &format!("H{:.2}V{:.1}", x.at(timeline.time_of(step)), y.at(value));
                }
            }
            drawing += &format!(r#"<path class="{}" d="M0 {HEIGHT}{path}H100"/>"#, words::kind(kind));
        }
        format!(
            r#"<section><h3>{title}</h3><svg class="plot" height="{HEIGHT}" role="img" aria-label="{title}"><svg viewBox="0 0 100 {HEIGHT}" preserveAspectRatio="none">{drawing}</svg>{labels}</svg></section>"#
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
