//! Lines with confidence bands, as inline SVG.

use crate::html::axes::{self, Scale, round_step};
use crate::html::escape;

/// As many as the style sheet has colours and dashes.
pub const MOST_LINES: usize = 8;

const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 262.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 26.0;
const TOP: f64 = 28.0;
const BOTTOM: f64 = HEIGHT - 42.0;
/// About the width of a character of a label.
const CHARACTER: f64 = 6.8;

pub struct Plot {
    pub title: String,
    pub across: String,
    /// Labels for X = 0, 1, 2 and on, where X is not a number.
    pub names: Vec<String>,
    /// The unit of Y.
    pub up: &'static str,
    /// What it leaves out, in sentences.
    pub notes: Vec<String>,
    pub lines: Vec<Line>,
    /// The least and most that are expected.
    pub expected: Vec<[Option<f64>; 2]>,
}

pub struct Line {
    /// In the order of X.
    pub dots: Vec<Dot>,
}

#[derive(Default)]
pub struct Dot {
    pub x: f64,
    /// The line has a gap where there is none.
    pub y: Option<f64>,
    pub interval: Option<(f64, f64)>,
    /// With none, the dot is only a bend in the line.
    pub label: Option<String>,
    pub is_best: bool,
}

impl Plot {
    pub fn html(&self) -> String {
        let (x, y) = self.scales();
        let mut svg = String::new();
        for [min, max] in &self.expected {
            let (top, bottom) = (max.map_or(TOP, |max| y.at(max)), min.map_or(BOTTOM, |min| y.at(min)));
            let (width, height) = (RIGHT - LEFT, (bottom - top).max(2.0));
            svg += &format!(r#"<rect class="expected" x="{LEFT}" y="{top:.1}" width="{width}" height="{height:.1}"/>"#);
        }
        svg += &axes::grid(&x, &y, &self.labels(&x));
        svg += &format!(r#"<text class="unit" x="0" y="14">{}</text>"#, self.up);
        // A key's end says the most, and has the unit.
        let backward = |text: &str| text.chars().rev().collect::<String>();
        let (middle, across) = (WIDTH / 2.0, escape(&backward(&cut(&backward(&self.across), 56))));
        svg += &format!(r#"<text class="middle unit" x="{middle}" y="{}">{across}</text>"#, HEIGHT - 6.0);
        for (n, line) in self.lines.iter().enumerate() {
            // Names have no order to draw a line through, so their dots stand side by side.
            let aside =
                if self.names.is_empty() { 0.0 } else { 0.6 * ((n as f64 + 0.5) / self.lines.len() as f64 - 0.5) };
            let drawn = self.line(line, |value| x.at(value + aside), &y);
            svg += &format!(r#"<g class="line-{n}" style="--lines:{}">{drawn}</g>"#, self.lines.len());
        }
        let intervals = self.lines.iter().flat_map(|line| &line.dots).filter_map(|dot| dot.interval);
        let is_clipped = intervals.into_iter().any(|(_, high)| high > y.most * (1.0 + 1e-9));
        let notes = self.notes.iter().map(String::as_str).chain(is_clipped.then_some("An interval goes past the top."));
        let notes: String = notes.map(|note| format!("<small>{}</small>", escape(note))).collect();
        format!("<div>{}{notes}</div>", axes::titled(&self.title, [WIDTH, HEIGHT], &svg))
    }

    /// The places on X that have a label: both ends, and the round numbers that have room between them.
    fn labels(&self, x: &Scale) -> Vec<(f64, String)> {
        let room = ((RIGHT - LEFT) * x.step / (x.most - x.least) / CHARACTER) as usize;
        let label = |tick: f64| match self.names.get(tick as usize) {
            Some(name) => (tick, cut(name, room)),
            None => (tick, format!("{tick:.8e}").parse().map_or(tick, |short: f64| short + 0.0).to_string()),
        };
        let [first, last] = self.ends().map(label);
        let is_clear = |a: &(f64, String), b: &(f64, String)| {
            x.at(b.0) - x.at(a.0) >= CHARACTER * (0.5 * (a.1.chars().count() + b.1.chars().count()) as f64 + 0.5)
        };
        let mut labels = vec![first];
        for tick in x.ticks().map(label) {
            if is_clear(&labels[labels.len() - 1], &tick) && is_clear(&tick, &last) {
                labels.push(tick);
            }
        }
        labels.extend((last.0 > labels[0].0).then_some(last));
        labels
    }

    /// The least and the most X of any dot.
    fn ends(&self) -> [f64; 2] {
        let dots = self.lines.iter().flat_map(|line| &line.dots);
        dots.fold([f64::MAX, f64::MIN], |[least, most], dot| [least.min(dot.x), most.max(dot.x)])
    }

    fn line(&self, line: &Line, x: impl Fn(f64) -> f64, y: &Scale) -> String {
        let path = |points: &mut dyn Iterator<Item = (f64, f64)>| {
            points.map(|(across, up)| format!("{:.1} {:.1}", x(across), y.at(up))).collect::<Vec<_>>().join("L")
        };
        let mut svg = String::new();
        for run in line.dots.chunk_by(|a, b| self.names.is_empty() && a.interval.is_some() && b.interval.is_some()) {
            let edges = || run.iter().filter_map(|dot| Some((dot.x, dot.interval?)));
            let outline =
                path(&mut edges().map(|(x, (low, _))| (x, low)).chain(edges().rev().map(|(x, (_, high))| (x, high))));
            if !outline.is_empty() {
                svg += &format!(r#"<path class="{}" d="M{outline}"/>"#, if run.len() > 1 { "band" } else { "bar" });
            }
        }
        for run in line.dots.split(|dot| dot.y.is_none()).filter(|run| run.len() > 1 && self.names.is_empty()) {
            svg += &format!(
                r#"<path class="line" d="M{}"/>"#,
                path(&mut run.iter().filter_map(|dot| Some((dot.x, dot.y?))))
            );
        }
        let radius = if line.dots.len() > 40 { 1.5 } else { 3.0 };
        for dot in &line.dots {
            if let (Some(up), Some(label)) = (dot.y, &dot.label) {
                let (across, up, label) = (x(dot.x), y.at(up), escape(label));
                svg +=
                    &format!(r#"<circle cx="{across:.1}" cy="{up:.1}" r="{radius}"><title>{label}</title></circle>"#);
                if dot.is_best {
                    svg += &format!(r#"<circle class="ring" cx="{across:.1}" cy="{up:.1}" r="7"/>"#);
                }
            }
        }
        svg
    }

    fn scales(&self) -> (Scale, Scale) {
        let dots = || self.lines.iter().flat_map(|line| &line.dots);
        let [least, most] = self.ends();
        let (margin, step) = match self.names.len() {
            0 if most > least => (0.0, round_step((most - least) / 8.0)),
            names => (0.5, names.div_ceil(8).max(1) as f64),
        };
        let x = Scale { least: least - margin, most: most + margin, step, ends: [LEFT, RIGHT] };

        // One wild interval, from a point with a kill or two, must not flatten the rest.
        let highest = dots().filter_map(|dot| dot.y).fold(0.0, f64::max);
        let reach = dots().filter_map(|dot| dot.interval).fold(highest, |most, (_, high)| most.max(high));
        let reach = if highest > 0.0 { reach.min(highest * 1.6) } else { reach };
        let bounds = self.expected.iter().flatten().flatten().fold(0.0, |most: f64, &bound| most.max(bound));
        let most = Some(reach.max(bounds)).filter(|&most| most > 0.0).unwrap_or(1.0);
        (x, Scale::from_zero(most, [BOTTOM, TOP]))
    }
}

/// An entry of a plot's key: a piece of its `line`, and what that is.
pub fn key(line: usize, label: &str) -> String {
    let piece = format!(
        r#"<svg class="line-{line}" viewBox="0 0 36 8" aria-hidden="true"><path class="line" d="M0 4H36"/></svg>"#
    );
    format!("<span>{piece}{}</span> ", escape(label))
}

fn cut(text: &str, room: usize) -> String {
    if text.chars().count() <= room {
        text.to_owned()
    } else {
        text.chars().take(room.saturating_sub(1)).chain(['…']).collect()
    }
}
