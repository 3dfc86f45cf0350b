//! The best settings in words, for the text and the page.

use flak_scenario::Measure;

use super::best::{Best, is_higher_better};
use super::results::{Results, amount, heading};

/// A longer list of settings is cut short.
const MOST_LISTED: usize = 12;

pub const HOW_JUDGED: &str = "Best is for the side that shoots. With 95% confidence, the true best is that one or one that cannot be told from it.";

pub struct Verdict {
    /// "Highest kill probability"
    pub title: String,
    pub setting: String,
    pub value: String,
    /// The settings that cannot be told from it.
    pub tied: String,
}

pub fn all(results: &Results) -> Vec<Verdict> {
    results.best.iter().map(|best| verdict(results, best)).collect()
}

fn verdict(results: &Results, &Best { measure, point, ref tied }: &Best) -> Verdict {
    let way = if is_higher_better(measure) { "Highest" } else { "Lowest" };
    let mut value = results.points[point].estimate(measure).value.map(|it| amount(measure, it)).unwrap_or_default();
    if let Some(share) = results.points[point].survivors().filter(|_| measure == Measure::TimeToKill) {
        value += &format!(", but {} survive", amount(Measure::KillProbability, share));
    }
    let mut listed: Vec<_> = tied.iter().take(MOST_LISTED).map(|&other| results.setting(other)).collect();
    listed.extend((tied.len() > MOST_LISTED).then(|| format!("and {} more", tied.len() - MOST_LISTED)));
    let tied = match tied.len() {
        0 => "none".to_owned(),
        count if count > 1 && count + 1 == results.distinct_points().len() => "all the others".to_owned(),
        _ => listed.join(", "),
    };
    Verdict {
        title: format!("{way} {}", heading(measure).to_lowercase()),
        setting: results.setting(point),
        value,
        tied,
    }
}
