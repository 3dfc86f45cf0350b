//! The frame of a plot, as inline SVG: its scales, its grid and their labels.

use crate::layout::{escape, figure};

/// Maps values to places on the page.
pub struct Scale {
    pub least: f64,
    pub most: f64,
    /// From one tick to the next.
    pub step: f64,
    /// The places of `least` and `most`.
    pub ends: [f64; 2],
}

impl Scale {
    /// From 0 to a round number that is at least `most`.
    pub fn from_zero(most: f64, ends: [f64; 2]) -> Self {
        let step = round_step(most / 5.0);
        Self { least: 0.0, most: (most / step - 1e-9).ceil() * step, step, ends }
    }

    pub fn at(&self, value: f64) -> f64 {
        self.ends[0] + (self.ends[1] - self.ends[0]) * ((value - self.least) / (self.most - self.least)).clamp(0.0, 1.0)
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        let first = (self.least / self.step - 1e-9).ceil();
        (0..40)
            .map(move |n| (first + f64::from(n)) * self.step)
            .take_while(|&tick| tick <= self.most + self.step * 1e-9)
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0, 10.0].map(|times| times * decade).into_iter().find(|&step| step >= least).unwrap_or(least)
}

/// A line at each tick of `y`, with its number, and a mark on `x` for each of the `labels`.
pub fn grid(x: &Scale, y: &Scale, labels: &[(f64, String)]) -> String {
    let ([left, right], [bottom, _]) = (x.ends, y.ends);
    let mut svg = String::new();
    for tick in y.ticks() {
        let (at, number) = (y.at(tick), figure(tick));
        svg += &format!(r#"<path class="grid" d="M{left} {at:.1}H{right}"/>"#);
        svg += &format!(r#"<text class="end" x="{}" y="{:.1}">{number}</text>"#, left - 10.0, at + 4.0);
    }
    for (tick, label) in labels {
        let (at, label) = (x.at(*tick), escape(label));
        svg += &format!(r#"<path class="grid" d="M{at:.1} {bottom}v4"/>"#);
        svg += &format!(r#"<text class="middle" x="{at:.1}" y="{}">{label}</text>"#, bottom + 17.0);
    }
    svg
}

/// A plot under its title.
pub fn titled(title: &str, [width, height]: [f64; 2], svg: &str) -> String {
    let title = escape(title);
    format!(
        r#"<section><h3>{title}</h3><div class="wide"><svg class="plot" viewBox="0 0 {width} {height}" role="img" aria-label="{title}">{svg}</svg></div></section>"#
    )
}
