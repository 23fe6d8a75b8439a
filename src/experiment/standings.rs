//! Scores and curves over several seeds, and who won.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::stats::{ascending, descending, mean, variance};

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lead {
    pub winner: usize,
    pub runner_up: usize,
    pub lead: f64,
    /// Whether the lead exceeds the spreads of both; unknown from one seed.
    pub clear: Option<bool>,
}

fn spread(values: &[f64]) -> Option<f64> {
    let count = values.len() as f64;
    (count > 1.0).then(|| (variance(values) * count / (count - 1.0)).sqrt())
}

fn standing(outcomes: &[Outcome]) -> Standing {
    let scores: Vec<f64> = outcomes.iter().map(|outcome| outcome.score).collect();
    let x = outcomes.first().map_or(Vec::new(), |outcome| outcome.x.clone());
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
        let spreads = standings[winner].spread.zip(standings[runner_up].spread);
        Lead { winner, runner_up, lead, clear: spreads.map(|(a, b)| lead > a.max(b)) }
    });
    (standings, verdict)
}
