//! One round of CS-Shapley for one class, step by step, read from the estimator's own traces.

use serde::Serialize;
use tsify::Tsify;

use super::fold::{Fold, normaliser};
use super::methods::cs;
use super::position::{Position, reach};
use super::samplers::permutations::Permutations;
use super::samplers::{Setup, Trace, weighting};
use super::schedule::Block;
use super::split::Split;
use super::utility::Utility;
use super::{Plan, Players};
use crate::data::Dataset;
use crate::options::Settings;
use crate::refusal::{Result, refuse};

/// Every earlier round is played again for the running means, so there is a limit.
pub const MOST_ROUNDS: usize = 240;

/// Rows are places among the training rows, from 0.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Replay {
    pub environment: Vec<usize>,
    /// The position with the environment alone.
    pub start: Position,
    pub steps: Vec<ReplayStep>,
    /// The most that a_in and a_out can be.
    pub reach: (f64, f64),
    pub normalisation: Normalisation,
}

#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReplayStep {
    pub row: usize,
    pub after: Position,
    pub marginal: f64,
    /// The mean of the row's marginals in earlier rounds, if there were any, and with this one.
    pub earlier_mean: Option<f64>,
    pub mean: f64,
    /// The mean, normalised.
    pub value: f64,
}

#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Normalisation {
    /// The sum of the class's running means.
    pub sum: f64,
    /// The a_in of the model trained on every row: `correct` of `dev_rows`.
    pub target: f64,
    pub correct: usize,
    pub dev_rows: usize,
    /// 0 where the means cannot be normalised.
    pub scale: f64,
}

impl Normalisation {
    pub fn new(sum: f64, correct: usize, dev_rows: usize) -> Self {
        let target = correct as f64 / dev_rows as f64;
        Self { sum, target, correct, dev_rows, scale: normaliser(target, sum) }
    }
}

/// Replays round `round`, counted from 1.
pub fn replay(dataset: Dataset, settings: &Settings, class: usize, round: usize) -> Result<Replay> {
    if !(1..=MOST_ROUNDS).contains(&round) {
        refuse!("Rounds 1 to {MOST_ROUNDS} can be replayed, not round {round}.");
    }
    let settings = &Settings { method: cs::KIND.name.into(), exact: false, whole_orders: true, ..settings.clone() };
    let players = Players::each_row(&dataset);
    let mut split = Split::new(&dataset.into(), &players, &Plan::of(settings)?, Block::ONLY)?;
    let Fold { mut utility, seed, .. } = split.folds.swap_remove(0);
    let rows = utility.players.numbers.clone();
    let weights = utility.games.iter().map(|game| weighting::shapley(game.players.len())).collect();
    let permutations = Permutations::new(&Setup { utility: &utility, settings, seed, block: Block::ONLY }, weights);
    let Some(game) = utility.games.iter().position(|game| game.class == Some(class)) else {
        refuse!("That class has no training points, so it has no round to play. Choose another class.");
    };
    let players = utility.games[game].players.clone();
    let mut sums = vec![0.0; players.len()];
    for earlier in 0..round - 1 {
        let trace = permutations.traces(game, earlier..earlier + 1, &mut utility).swap_remove(0);
        trace.arrivals.iter().zip(marginals(&trace, game, &utility)).for_each(|(&place, gain)| sums[place] += gain);
    }

    let trace = permutations.traces(game, round - 1..round, &mut utility).swap_remove(0);
    let dev_rows = utility.outline.dev.count();
    let positions: Vec<_> =
        trace.earnings().map(|earned| Position::of_hits(earned, class, dev_rows, settings.base)).collect();
    let arrivals = trace.arrivals.iter().zip(marginals(&trace, game, &utility)).zip(&positions[1..]);
    let mut steps: Vec<ReplayStep> = arrivals
        .map(|((&place, marginal), &after)| ReplayStep {
            row: rows[players[place]],
            after,
            marginal,
            earlier_mean: (round > 1).then(|| sums[place] / (round - 1) as f64),
            mean: (sums[place] + marginal) / round as f64,
            value: 0.0,
        })
        .collect();
    let correct = utility.full_model().correct[class] as usize;
    let normalisation = Normalisation::new(steps.iter().map(|step| step.mean).sum(), correct, dev_rows);
    steps.iter_mut().for_each(|step| step.value = step.mean * normalisation.scale + 0.0);
    Ok(Replay {
        environment: permutations
            .environment(game, round - 1, &utility)
            .into_iter()
            .map(|player| rows[player])
            .collect(),
        start: positions[0],
        reach: reach(&utility.outline, class),
        normalisation,
        steps,
    })
}

fn marginals(trace: &Trace, game: usize, utility: &Utility) -> Vec<f64> {
    let worths: Vec<f64> = trace.earnings().map(|earnings| utility.worth(&utility.games[game], earnings)).collect();
    worths.array_windows().map(|[before, after]| after - before).collect()
}
