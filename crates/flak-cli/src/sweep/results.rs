//! The measures at each point, and how they stand against the expectations.

use flak_scenario::Measure;

use super::best::Best;
use super::estimate::Estimate;
use super::plan::{Bounds, Plan};
use super::score::Run;
use super::values::Shard;
use crate::layout::{counted, figure};

pub struct Results<'a> {
    pub plan: &'a Plan,
    pub shard: Shard,
    pub points: Vec<Point<'a>>,
    pub checks: Vec<Check<'a>>,
    /// The varied keys, by their places, whose values all gave the same runs, whatever the other keys had.
    pub idle: Vec<usize>,
    /// For each measure in which the points differ. It names only points that have the first value of each idle key.
    pub best: Vec<Best>,
}

pub struct Point<'a> {
    pub values: Vec<&'a str>,
    pub runs: &'a [Run],
    /// One for each of [`Measure::ALL`].
    pub estimates: Vec<Estimate>,
}

impl Point<'_> {
    pub fn estimate(&self, measure: Measure) -> Estimate {
        Measure::ALL.iter().position(|&it| it == measure).map(|column| self.estimates[column]).unwrap_or_default()
    }

    /// The share of the targets that the time to kill leaves out, if it has a value and leaves out any.
    pub fn survivors(&self) -> Option<f64> {
        self.estimate(Measure::KillProbability).value.filter(|&killed| killed > 0.0 && killed < 1.0).map(|it| 1.0 - it)
    }
}

/// One expectation at one point.
pub struct Check<'a> {
    pub bounds: &'a Bounds,
    pub measure: Measure,
    pub point: usize,
    pub estimate: Estimate,
    pub met: bool,
}

impl<'a> Results<'a> {
    /// `runs` are in order. A shard has only some of them, so it is not judged.
    pub fn new(plan: &'a Plan, shard: Shard, runs: &'a [Run]) -> Self {
        let estimate = |measure, runs, group: usize| Estimate::of(measure, runs, group, plan.groups[group].len());
        let point = |point| {
            let start = |point| runs.partition_point(|run| run.run < point * plan.seeds);
            let runs = &runs[start(point)..start(point + 1)];
            let estimates = Measure::ALL.iter().map(|&measure| estimate(measure, runs, 0)).collect();
            Point { values: plan.values(point), runs, estimates }
        };
        let points: Vec<_> = (0..plan.points()).map(point).collect();
        let mut checks = Vec::new();
        for bounds in plan.expectations.iter().filter(|_| shard == Shard::WHOLE) {
            let Some(measure) = bounds.measure() else { continue };
            for (point, Point { runs, .. }) in points.iter().enumerate() {
                let estimate = estimate(measure, runs, bounds.group);
                let within =
                    |value| bounds.min.is_none_or(|min| value >= min) && bounds.max.is_none_or(|max| value <= max);
                checks.push(Check { bounds, measure, point, estimate, met: estimate.value.is_some_and(within) });
            }
        }
        let is_idle = |&axis: &usize| {
            let is_alike = |n: usize| are_alike(points[n].runs, points[plan.with_first_value(n, axis)].runs);
            shard == Shard::WHOLE && plan.vary[axis].values.len() > 1 && (0..points.len()).all(is_alike)
        };
        let idle = (0..plan.vary.len()).filter(is_idle).collect();
        let mut results = Self { plan, shard, idle, best: Vec::new(), points, checks };
        if shard == Shard::WHOLE {
            results.best = Measure::ALL.iter().filter_map(|&measure| results.find_best(measure)).collect();
        }
        results
    }

    fn find_best(&self, measure: Measure) -> Option<Best> {
        let places = self.distinct_points();
        let points: Vec<_> = places.iter().map(|&n| (self.points[n].runs, self.points[n].estimate(measure))).collect();
        let Best { point, tied, .. } = Best::of(measure, &points, self.plan.groups[0].len())?;
        Some(Best { measure, point: places[point], tied: tied.into_iter().map(|n| places[n]).collect() })
    }

    /// The first of the points that differ from this one only in idle keys.
    pub fn first_alike(&self, point: usize) -> usize {
        self.idle.iter().fold(point, |point, &axis| self.plan.with_first_value(point, axis))
    }

    /// One point for each setting of the keys that are not idle.
    pub fn distinct_points(&self) -> Vec<usize> {
        (0..self.points.len()).filter(|&point| self.first_alike(point) == point).collect()
    }

    /// The places of the varied keys that are not idle.
    pub fn telling_axes(&self) -> impl Iterator<Item = usize> {
        (0..self.plan.vary.len()).filter(|axis| !self.idle.contains(axis))
    }

    /// A point by its values alone, less those of idle keys: "3 m", or "(3 m, oak)".
    pub fn setting(&self, point: usize) -> String {
        let with_unit = |axis: usize| match (self.points[point].values[axis], self.plan.units.get(axis)) {
            (value, Some(Some(unit))) => format!("{value} {unit}"),
            (value, _) => value.to_owned(),
        };
        let values: Vec<_> = self.telling_axes().map(with_unit).collect();
        if let [value] = &values[..] { value.clone() } else { format!("({})", values.join(", ")) }
    }

    /// What those values are of.
    pub fn keys(&self) -> String {
        let keys: Vec<_> = self.telling_axes().map(|axis| self.plan.vary[axis].key.as_str()).collect();
        if let [key] = keys[..] { key.to_owned() } else { format!("({})", keys.join(", ")) }
    }

    /// Says that the time to kill leaves out survivors, if there are any.
    pub fn survivors(&self) -> Option<String> {
        let shares = self.points.iter().zip(0..).filter_map(|(point, n)| Some((point.survivors()?, n)));
        let (share, point) = shares.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let share = amount(Measure::KillProbability, share);
        let which = match self.distinct_points().len() {
            1 => format!("{share} of the targets"),
            _ => format!("up to {share} of the targets, with {} = {}", self.keys(), self.setting(point)),
        };
        Some(format!("The time to kill leaves out survivors: {which}."))
    }

    pub fn unmet(&self) -> impl Iterator<Item = &Check<'a>> {
        self.checks.iter().filter(|check| !check.met)
    }

    /// "2 of 3 expectations not met", if there are any.
    pub fn verdict(&self) -> Option<String> {
        let all = counted(self.checks.len() as u64, "expectation", "expectations");
        let verdict = match self.unmet().count() {
            0 => format!("{all} met"),
            unmet => format!("{unmet} of {all} not met"),
        };
        (!self.checks.is_empty()).then_some(verdict)
    }

    /// What was played, and on whom.
    pub fn scope(&self) -> Vec<String> {
        let plan = self.plan;
        let runs = counted(self.points.iter().map(|point| point.runs.len() as u64).sum(), "run", "runs");
        let each = if plan.points() > 1 { format!(", at each of {} points", plan.points()) } else { String::new() };
        let shard = if self.shard.of > 1 {
            format!("shard {}/{} of ", self.shard.number, self.shard.of)
        } else {
            String::new()
        };
        let mut lines =
            vec![format!("{runs}: {shard}seeds {} to {}{each}", plan.first_seed, plan.seed(plan.seeds - 1))];
        lines.push(format!("Targets: {}", self.group(0)));
        let set = plan.set.iter().filter(|(key, _)| key != "sweep.target");
        lines.extend(set.map(|(key, value)| format!("With {key} = {value}")));
        lines
    }

    /// What a reader might otherwise take the wrong way.
    pub fn notes(&self) -> Vec<String> {
        let whole = self.shard == Shard::WHOLE;
        let runs = || self.points.iter().flat_map(|point| point.runs);
        let seeds_idle = self.points.iter().all(|point| point.runs.iter().all(|run| is_same(run, &point.runs[0])));
        let values_idle = self.distinct_points().len() == 1;
        let unkilled = runs().all(|run| run.scores[0].kills.is_empty());
        let unhurt = runs().all(|run| run.scores[0].damage == 0.0);
        let notes = [
            (unkilled && unhurt, "No target was killed, or even hurt."),
            (unkilled && !unhurt, "No target was killed before the scenario ended."),
            (self.plan.seeds > 1 && seeds_idle, "Every seed gave the same result."),
            (self.points.len() > 1 && values_idle, "Every value gave the same result."),
        ];
        let notes = notes.into_iter().filter(|&(applies, _)| whole && applies).map(|(_, note)| note.to_owned());
        let idle = self.idle.iter().filter(|_| !values_idle).map(|&axis| {
            format!("{} made no difference: every value of it gave the same result.", self.plan.vary[axis].key)
        });
        self.survivors().into_iter().chain(notes).chain(idle).collect()
    }

    fn group(&self, group: usize) -> String {
        match &self.plan.groups[group][..] {
            [] => "none".to_owned(),
            names if names.len() > 12 => format!("{}, and {} more", names[..10].join(", "), names.len() - 10),
            names => names.join(", "),
        }
    }

    /// "kill_probability is 40% (31% to 50%) with ammo.aa.speed = 900, and should be at least 60%"
    pub fn sentence(&self, check: &Check) -> String {
        let Check { bounds, measure, estimate, .. } = *check;
        let of = if bounds.group == 0 { String::new() } else { format!(" of {}", self.group(bounds.group)) };
        let values = self.plan.vary.iter().zip(&self.points[check.point].values);
        let with: Vec<_> = values.map(|(axis, value)| format!("{} = {value}", axis.key)).collect();
        let with = if with.is_empty() { String::new() } else { format!(" with {}", with.join(", ")) };
        let wanted = match [bounds.min, bounds.max].map(|bound| bound.map(|bound| amount(measure, bound))) {
            [Some(min), Some(max)] => format!("from {min} to {max}"),
            [Some(min), None] => format!("at least {min}"),
            [None, max] => format!("at most {}", max.unwrap_or_default()),
        };
        let found = if estimate.value.is_some() { described(measure, estimate) } else { "unknown (no kills)".into() };
        format!("{}{of} is {found}{with}, and should be {wanted}", measure.name())
    }
}

/// Whether two runs are the same in every measure.
fn is_same(a: &Run, b: &Run) -> bool {
    let friendly =
        |run: &Run| (run.friendly_fire, run.friendly_kills, (run.friendly_fire > 0.0).then_some(run.all_fire));
    a.scores == b.scores && friendly(a) == friendly(b)
}

/// Whether the runs of two points are the same, seed by seed.
fn are_alike(a: &[Run], b: &[Run]) -> bool {
    a.iter().zip(b).all(|(a, b)| is_same(a, b))
}

/// "Time to kill"
pub fn heading(measure: Measure) -> String {
    measure.name()[..1].to_uppercase() + &measure.name()[1..].replace('_', " ")
}

/// A measure's value to three figures, with its unit.
pub fn amount(measure: Measure, value: f64) -> String {
    let short = |value: f64| {
        figure(if value < 100.0 { format!("{value:.2e}").parse().unwrap_or(value) } else { value.round() })
    };
    match measure {
        _ if measure.is_share() => format!("{}%", short(value * 100.0)),
        Measure::TimeToKill => format!("{} s", short(value)),
        _ => short(value),
    }
}

/// "31% to 50%", unless there is no interval or it has no width.
pub fn interval(measure: Measure, estimate: Estimate) -> Option<String> {
    let (low, high) = estimate.low.zip(estimate.high).filter(|(low, high)| low < high)?;
    Some(format!("{} to {}", amount(measure, low).trim_end_matches([' ', 's', '%']), amount(measure, high)))
}

/// "40% (31 to 50%)"
pub fn described(measure: Measure, estimate: Estimate) -> String {
    let value = estimate.value.map_or("-".to_owned(), |value| amount(measure, value));
    interval(measure, estimate).map_or(value.clone(), |interval| format!("{value} ({interval})"))
}
