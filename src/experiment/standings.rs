//! Scores and curves over several seeds, and who won.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::notice::Verdict;
use crate::stats::{ascending, descending, mean, student_95, variance};
use crate::wording::fixed;

/// One method's result on one seed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: f64,
    pub x: Vec<f64>,
    pub curve: Vec<f64>,
}

/// Means over seeds. A spread is a sample standard deviation, and needs two seeds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Standing {
    pub score: f64,
    pub spread: Option<f64>,
    pub scores: Vec<f64>,
    pub x: Vec<f64>,
    pub curve: Vec<f64>,
    /// The curve less and plus its spread, kept between 0 and 1.
    pub band: Vec<(f64, f64)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lead {
    pub winner: usize,
    pub runner_up: usize,
    pub lead: f64,
    /// The lead's 95% interval, from the differences seed by seed. One seed gives none.
    pub interval: Option<(f64, f64)>,
}

impl Lead {
    /// `titles` has a name for each entrant.
    pub fn verdict(&self, titles: &[String]) -> Verdict {
        let [winner, runner_up] = [self.winner, self.runner_up].map(|place| &titles[place]);
        let two_digits = |number: f64| fixed(number, (1.0 - number.abs().log10().floor()).clamp(0.0, 6.0) as usize);
        let leads = format!("{winner} leads {runner_up} by {}", two_digits(self.lead));
        let (code, message) = match self.interval {
            _ if self.lead == 0.0 => ("tie", format!("{winner} and {runner_up} tie.")),
            None => ("one-seed", format!("{leads}. One seed cannot tell whether that is luck.")),
            Some((low, high)) => {
                let (code, call) = if low > 0.0 { ("clear", "a clear lead") } else { ("close", "too close to call") };
                (code, format!("{leads} (95% interval {} to {}): {call}.", two_digits(low), two_digits(high)))
            }
        };
        Verdict::new("lead", code, message).about([winner, runner_up])
    }
}

fn spread(values: &[f64]) -> Option<f64> {
    let count = values.len() as f64;
    (count > 1.0).then(|| (variance(values) * count / (count - 1.0)).sqrt())
}

fn standing(outcomes: &[Outcome]) -> Standing {
    let scores: Vec<f64> = outcomes.iter().map(|outcome| outcome.score).collect();
    // Groups make splits of unequal size.
    let x = outcomes.iter().map(|outcome| &outcome.x).min_by_key(|x| x.len()).cloned().unwrap_or_default();
    let at = |point: usize| {
        let heights: Vec<f64> = outcomes.iter().filter_map(|outcome| outcome.curve.get(point).copied()).collect();
        let (centre, spread) = (mean(&heights), spread(&heights).unwrap_or(0.0));
        (centre, ((centre - spread).max(0.0), (centre + spread).min(1.0)))
    };
    let (curve, band) = (0..x.len()).map(at).unzip();
    Standing { score: mean(&scores), spread: spread(&scores), scores, x, curve, band }
}

/// `entrants` holds each method's outcomes, seed by seed.
pub fn standings(entrants: &[Vec<Outcome>], highest_wins: bool) -> (Vec<Standing>, Option<Lead>) {
    let standings: Vec<Standing> = entrants.iter().map(|outcomes| standing(outcomes)).collect();
    let scores: Vec<f64> = standings.iter().map(|standing| standing.score).collect();
    let order = if highest_wins { descending(&scores) } else { ascending(&scores) };
    let verdict = order.first_chunk().map(|&[winner, runner_up]| {
        let lead = (scores[winner] - scores[runner_up]).abs();
        let pairs = standings[winner].scores.iter().zip(&standings[runner_up].scores);
        let differences: Vec<f64> = pairs.map(|(a, b)| a - b).collect();
        let seeds = differences.len() as f64;
        let margin = spread(&differences).map(|spread| student_95(seeds - 1.0) * spread / seeds.sqrt());
        let interval = margin.map(|margin| (lead - margin, lead + margin));
        Lead { winner, runner_up, lead, interval }
    });
    (standings, verdict)
}
