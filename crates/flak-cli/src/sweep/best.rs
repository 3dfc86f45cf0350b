//! Which point is best for each measure, and which others the runs cannot tell from it.

use std::f64::consts::FRAC_2_PI;

use flak_scenario::Measure;

use super::estimate::{Estimate, terms};
use super::score::Run;

/// The chance that is allowed of ruling out a point that is truly the best.
const RISK: f64 = 0.05;

pub struct Best {
    pub measure: Measure,
    /// The first of those with the best value.
    pub point: usize,
    /// The others that may be as good, in order.
    pub tied: Vec<usize>,
}

/// Best is judged for the side that shoots at the targets.
pub fn is_higher_better(measure: Measure) -> bool {
    matches!(measure, Measure::KillProbability | Measure::Damage)
}

impl Best {
    /// Every point has played the same seeds, on so many `targets`. `None` if no two points differ in their values.
    pub fn of(measure: Measure, points: &[(&[Run], Estimate)], targets: usize) -> Option<Self> {
        let sign = if is_higher_better(measure) { -1.0 } else { 1.0 };
        let valued: Vec<_> = points.iter().zip(0..).filter_map(|((_, it), n)| Some((n, sign * it.value?))).collect();
        let &(point, least) = valued.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
        if valued.len() == points.len() && valued.iter().all(|&(_, value)| value == least) {
            return None;
        }
        let sample = |point: usize| Sample::new(points[point].0.iter().map(|run| terms(measure, run, 0, targets)));
        // Of many points, one looks best by luck. So the risk is shared among the comparisons (Bonferroni).
        let (best, risk) = (sample(point), RISK / (valued.len() - 1).max(1) as f64);
        let others = valued.iter().map(|&(other, _)| other).filter(|&other| other != point);
        Some(Self { measure, point, tied: others.filter(|&other| best.chance_of_gap(&sample(other)) > risk).collect() })
    }
}

/// One point's `Σy / Σx`, and how each seed pulls on it.
struct Sample {
    terms: Vec<(f64, f64)>,
    value: f64,
    /// `Σx`
    weight: f64,
    /// The runs that have a part in it.
    runs: usize,
}

impl Sample {
    fn new(terms: impl Iterator<Item = (f64, f64)>) -> Self {
        let terms: Vec<_> = terms.collect();
        let (y, weight) = terms.iter().fold((0.0, 0.0), |sum, (y, x)| (sum.0 + y, sum.1 + x));
        let runs = terms.iter().filter(|(_, x)| *x > 0.0).count();
        Self { value: if weight > 0.0 { y / weight } else { 0.0 }, terms, weight, runs }
    }

    /// The one-sided p-value of a paired t test, by the delta method. Luck that a seed brings to both cancels.
    fn chance_of_gap(&self, other: &Self) -> f64 {
        let runs = self.runs.min(other.runs);
        if runs < 2 || self.value == other.value {
            return 1.0;
        }
        let pull = |of: &Self, (y, x): (f64, f64)| (y - of.value * x) / of.weight;
        let pairs = || self.terms.iter().zip(&other.terms);
        let squares: f64 = pairs().map(|(&a, &b)| (pull(self, a) - pull(other, b)).powi(2)).sum();
        let t = (self.value - other.value).abs() / (squares * runs as f64 / (runs - 1) as f64).sqrt();
        // However alike they are, n seeds all fall one way by luck once in 2ⁿ.
        let differing = pairs().filter(|(a, b)| a != b).count().min(runs);
        student_tail(t, runs - 1).max(0.5_f64.powi(differing.min(1000) as i32))
    }
}

/// The chance that Student's t is over `t`, by the finite series of Abramowitz and Stegun, 26.7.3 and 26.7.4.
fn student_tail(t: f64, freedom: usize) -> f64 {
    let angle = libm::atan(t / (freedom as f64).sqrt());
    let (sin, cos, is_odd) = (libm::sin(angle), libm::cos(angle), freedom % 2 == 1);
    let (mut term, mut sum) = (if is_odd { cos } else { 1.0 }, 0.0);
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum += term;
        term *= cos * cos * (power + 1) as f64 / (power + 2) as f64;
    }
    0.5 - 0.5 * if is_odd { FRAC_2_PI * (angle + sin * sum) } else { sin * sum }
}

#[cfg(test)]
mod tests {
    use super::super::score::Score;
    use super::*;

    /// Each point's runs, as the time of the one target's death if it died.
    fn best(measure: Measure, points: &[Vec<Option<f64>>]) -> Option<Best> {
        let run = |kill: &Option<f64>| {
            let scores = vec![Score { kills: Vec::from_iter(*kill), rounds: 1, damage: 0.0 }];
            Run { run: 0, seed: 0, scores, friendly_fire: 0.0, all_fire: 0.0, friendly_kills: 0 }
        };
        let runs: Vec<Vec<_>> = points.iter().map(|kills| kills.iter().map(run).collect()).collect();
        let points: Vec<_> = runs.iter().map(|runs| (&runs[..], Estimate::of(measure, runs, 0, 1))).collect();
        Best::of(measure, &points, 1)
    }

    #[test]
    fn the_tail_of_t_agrees_with_the_published_table() {
        for (t, freedom, tail) in [(12.706, 1, 0.025), (2.920, 2, 0.05), (4.032, 5, 0.005), (3.385, 30, 0.001)] {
            assert!((student_tail(t, freedom) / tail - 1.0).abs() < 2e-3, "{freedom}");
        }
    }

    #[test]
    fn the_truly_best_point_is_kept_19_times_in_20_and_a_poor_one_is_ruled_out() {
        let mut random = fastrand::Rng::with_seed(1);
        for measure in [Measure::KillProbability, Measure::TimeToKill, Measure::RoundsPerKill] {
            let (mut kept, mut ruled_out) = (0, 0);
            for _ in 0..2000 {
                // Nine are alike, which is the hardest case for any one of them. The last is far worse.
                let mut point = |n| {
                    let (odds, start) = if n < 9 { (0.7, 2.0) } else { (0.35, 3.0) };
                    Vec::from_iter((0..100).map(|_| (random.f64() < odds).then(|| start + random.f64())))
                };
                let found = best(measure, &Vec::from_iter((0..10).map(&mut point))).unwrap();
                kept += u32::from(found.point == 0 || found.tied.contains(&0));
                ruled_out += u32::from(found.point != 9 && !found.tied.contains(&9));
            }
            println!("{}: kept {kept}, and ruled out {ruled_out}, of 2000", measure.name());
            assert!(kept >= 1900 && ruled_out >= 1900, "{kept} {ruled_out}");
        }
    }

    #[test]
    fn a_small_gap_is_told_when_every_seed_shows_it() {
        let times = |later: f64| Vec::from_iter((0..30).map(|seed| Some(f64::from(seed) + later)));
        let found = best(Measure::TimeToKill, &[times(0.1), times(0.0), times(0.0)]).unwrap();
        assert_eq!((found.point, found.tied), (1, vec![2]));
    }

    #[test]
    fn a_few_seeds_or_one_lucky_kill_rule_nothing_out() {
        assert_eq!(best(Measure::KillProbability, &[vec![Some(1.0); 3], vec![None; 3]]).unwrap().tied, [1]);
        let lucky = Vec::from_iter((0..50).map(|seed| (seed == 0).then_some(0.1)));
        assert_eq!(best(Measure::TimeToKill, &[lucky, vec![Some(5.0); 50], vec![None; 50]]).unwrap().tied, [1]);
    }
}
