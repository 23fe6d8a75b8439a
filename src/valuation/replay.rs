//! One round of CS-Shapley for one class, step by step, read from the estimator's own traces.

use serde::Serialize;
use tsify::Tsify;

use super::fold::normaliser;
use super::methods::{Setup, cs};
use super::permutations::{Permutations, Step, steps};
use super::position::{Position, reach};
use super::run::fold_seed;
use super::{Mode, Settings, Valuation};
use crate::refusal::{Result, refuse};
use crate::table::Dataset;

/// Every earlier round is played again for the running means, so there is a limit.
pub const MOST_ROUNDS: usize = 240;

/// Rows are places among the training rows, from 0.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Replay {
    pub environment: Vec<usize>,
    /// With the environment alone.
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

/// Replays round `round`, counted from 1.
pub fn replay(dataset: Dataset, settings: &Settings, class: usize, round: usize) -> Result<Replay> {
    if !(1..=MOST_ROUNDS).contains(&round) {
        refuse!("Rounds 1 to {MOST_ROUNDS} can be replayed, not round {round}.");
    }
    let settings = &Settings { method: cs::KIND.name.into(), mode: Mode::Rounds, ..settings.clone() };
    let mut fold = Valuation::new(dataset, settings)?.folds.swap_remove(0);
    let (problem, mut learner) = (fold.problem.clone(), fold.new_learner(false));
    let setup = Setup { problem: &problem, settings, seed: fold_seed(settings, 0) };
    let permutations = Permutations::new(&setup, cs::contests(&setup));
    let Some(index) = permutations.contests.iter().position(|contest| contest.class == Some(class)) else {
        refuse!("That class has no training points, so it has no round to play. Choose another class.");
    };
    let contest = &permutations.contests[index];
    let marginal = |step: &Step| contest.worth(step.after) - contest.worth(step.before);

    let (mut sums, mut trace) = (vec![0.0; problem.train.count()], Vec::new());
    for played in 0..round {
        steps(&trace, problem.classes).for_each(|step| sums[step.row] += marginal(&step));
        trace = permutations.trace(index, played, &mut learner);
    }
    let dev_rows = problem.dev.count();
    let position = |hits: &[f64]| Position::of_hits(hits, class, dev_rows, settings.base);
    let mut steps: Vec<ReplayStep> = steps(&trace, problem.classes)
        .map(|step| ReplayStep {
            row: step.row,
            after: position(step.after),
            marginal: marginal(&step),
            earlier_mean: (round > 1).then(|| sums[step.row] / (round - 1) as f64),
            mean: (sums[step.row] + marginal(&step)) / round as f64,
            value: 0.0,
        })
        .collect();

    let (sum, target) = (steps.iter().map(|step| step.mean).sum(), fold.full_shares()[class]);
    let scale = normaliser(target, sum);
    steps.iter_mut().for_each(|step| step.value = step.mean * scale + 0.0);
    let correct = (target * dev_rows as f64).round() as usize;
    Ok(Replay {
        environment: permutations.environment(index, round - 1),
        start: position(&trace[..problem.classes]),
        reach: reach(&problem, class),
        normalisation: Normalisation { sum, target, correct, dev_rows, scale },
        steps,
    })
}
