//! Measures over many runs, with 95% confidence intervals. Runs are independent, but the kills in one run are not.

use flak_scenario::Measure;
use serde::Serialize;

use super::score::Run;

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// A measure that the runs do not give has no `value`. One that too few of them give has no interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
    pub value: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Estimate {
    /// A measure of one group, which has so many targets.
    pub fn of(measure: Measure, runs: &[Run], group: usize, targets: usize) -> Self {
        let pairs: Vec<_> =
            runs.iter().map(|run| terms(measure, run, group, targets)).filter(|&pair| pair != (0.0, 0.0)).collect();
        match (measure, Ratio::new(&pairs)) {
            (Measure::FriendlyFireShare, None) if !runs.is_empty() => Self { value: Some(0.0), ..Self::default() },
            (_, None) => Self::default(),
            (Measure::KillProbability, Some(ratio)) => ratio.wilson(targets as f64),
            (Measure::RoundsPerKill, Some(ratio)) if ratio.value > 0.0 => {
                // It is skewed, so the interval is even about its logarithm.
                ratio.interval(|value, reach| value * (reach / value).exp())
            }
            (_, Some(ratio)) if measure.is_share() => ratio.interval(|value, reach| (value + reach).clamp(0.0, 1.0)),
            (_, Some(ratio)) => ratio.interval(|value, reach| (value + reach).max(0.0)),
        }
    }
}

/// The `y` and `x` that one run adds to a measure, which is `Σy / Σx`.
pub fn terms(measure: Measure, run: &Run, group: usize, targets: usize) -> (f64, f64) {
    let (score, kills) = (&run.scores[group], run.scores[group].kills.len() as f64);
    match measure {
        Measure::KillProbability => (kills, targets as f64),
        Measure::TimeToKill => (score.kills.iter().sum(), kills),
        Measure::RoundsPerKill => (score.rounds as f64, kills),
        Measure::Damage => (score.damage, 1.0),
        Measure::FriendlyFire => (run.friendly_fire, 1.0),
        Measure::FriendlyFireShare => (run.friendly_fire, run.all_fire),
        Measure::FriendlyKills => (run.friendly_kills as f64, 1.0),
        _ => (0.0, 0.0),
    }
}

/// `Σy / Σx` over the runs. A mean is the case of `x` = 1.
struct Ratio {
    value: f64,
    runs: f64,
    /// `Σ(y − value·x)² / (Σx)²`, which is its variance by the delta method, less the factor `n / (n − 1)`.
    variance: f64,
}

impl Ratio {
    fn new(pairs: &[(f64, f64)]) -> Option<Self> {
        let (y, x) = pairs.iter().fold((0.0, 0.0), |sum, pair| (sum.0 + pair.0, sum.1 + pair.1));
        let value = y / x;
        let squares: f64 = pairs.iter().map(|(y, x)| (y - value * x) * (y - value * x)).sum();
        (x > 0.0).then_some(Self { value, runs: pairs.len() as f64, variance: squares / (x * x) })
    }

    fn interval(&self, end: impl Fn(f64, f64) -> f64) -> Estimate {
        let reach = (self.runs > 1.0)
            .then(|| student(self.runs - 1.0) * (self.variance * self.runs / (self.runs - 1.0)).sqrt());
        let [low, high] = [-1.0, 1.0].map(|sign| reach.map(|reach| rounded(end(self.value, sign * reach))));
        Estimate { value: Some(rounded(self.value)), low, high }
    }

    /// Wilson's score interval, for the number of independent trials that would vary as much as these runs do.
    fn wilson(&self, targets: f64) -> Estimate {
        let (p, spread) = (self.value, self.value * (1.0 - self.value));
        // Few runs tell their own variance poorly, so they count for less.
        let trust = (Z / student((self.runs - 1.0).max(1.0))).powi(2);
        let trials = if spread > 0.0 && self.runs > 1.0 { trust * spread / self.variance } else { 0.0 };
        let trials = trials.clamp(self.runs, self.runs * targets);
        let k = Z * Z / trials;
        let end = |sign: f64| ((p + k / 2.0 + sign * (k * spread + k * k / 4.0).sqrt()) / (1.0 + k)).clamp(0.0, 1.0);
        let [value, low, high] = [p, if p == 0.0 { 0.0 } else { end(-1.0) }, end(1.0)].map(|end| Some(rounded(end)));
        Estimate { value, low, high }
    }
}

/// Nine figures, which is more than any sweep can tell, and hides the last bits of a machine's own `exp`.
fn rounded(number: f64) -> f64 {
    format!("{number:.8e}").parse().unwrap_or(number) + 0.0
}

/// The 97.5th percentile of Student's t. Past the table, it is the Cornish–Fisher series in 1 / `freedom`.
fn student(freedom: f64) -> f64 {
    let series =
        [Z, 2.372_271, 2.822_499, 2.555_850, 1.589_534].iter().rev().fold(0.0, |sum, term| sum / freedom + term);
    [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582].get(freedom as usize - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use super::super::score::Score;
    use super::*;

    fn run(kills: Vec<f64>, rounds: u64) -> Run {
        let scores = vec![Score { kills, rounds, damage: 0.0 }];
        Run { run: 0, seed: 0, scores, friendly_fire: 0.0, all_fire: 0.0, friendly_kills: 0 }
    }

    #[test]
    fn student_agrees_with_the_published_table() {
        for (freedom, table) in
            [(1.0, 12.706), (5.0, 2.571), (6.0, 2.447), (10.0, 2.228), (30.0, 2.042), (120.0, 1.980)]
        {
            assert!((student(freedom) - table).abs() < 6e-4, "{freedom}");
        }
    }

    #[test]
    fn intervals_hold_the_truth_19_times_in_20_though_targets_die_together() {
        let mut random = fastrand::Rng::with_seed(1);
        // Half of the runs go well, with odds of 0.8 for each of four targets, and the others have odds of 0.2.
        let truths = [
            (Measure::KillProbability, 0.5),
            (Measure::TimeToKill, 0.8 * 2.5 + 0.2 * 5.5),
            (Measure::RoundsPerKill, 15.0),
        ];
        let mut held = [0; 3];
        for _ in 0..2000 {
            let mut one = |_| {
                let (odds, start) = if random.bool() { (0.8, 2.0) } else { (0.2, 5.0) };
                let draws = (0..4).map(|_| (random.f64(), start + random.f64()));
                let kills = draws.filter(|(luck, _)| *luck < odds).map(|(_, time)| time).collect();
                run(kills, random.u64(20..=40))
            };
            let runs: Vec<_> = (0..100).map(&mut one).collect();
            for ((measure, truth), held) in truths.into_iter().zip(&mut held) {
                let estimate = Estimate::of(measure, &runs, 0, 4);
                *held += u32::from((estimate.low.unwrap()..=estimate.high.unwrap()).contains(&truth));
            }
        }
        println!("{held:?} of 2000");
        assert!(held.iter().all(|held| (1870..=1930).contains(held)), "{held:?}");
    }
}
