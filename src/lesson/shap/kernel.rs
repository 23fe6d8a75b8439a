//! Two ways to estimate SHAP values from a few coalitions, beside the exact values of a wine with thirteen features.

use nalgebra::{DMatrix, DVector};
use rand::RngExt;
use serde::Serialize;
use tsify::Tsify;

use super::{Classifier, Output, Sample};
use crate::game::{Attribution, Coalition, ModelGame};
use crate::random::{Generator, Purpose, derive, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::{argmax, mean};

const FEATURES: usize = 13;
/// Every ninth wine is the background.
const BACKGROUND_STEP: usize = 9;
/// An order and its reverse pass through this many coalitions, besides nobody and everyone.
const WORTHS_A_PAIR: usize = 2 * (FEATURES - 1);
const PAIRS: [usize; 6] = [2, 4, 8, 16, 32, 64];
const RUNS: usize = 20;
/// Keeps the regression solvable when the drawn coalitions never part two features.
const RIDGE: f64 = 1e-9;

#[derive(Debug, Serialize, Tsify)]
pub struct Approach {
    pub coalitions: usize,
    pub exact: Vec<f64>,
    pub budgets: Vec<Budget>,
    pub runs: usize,
}

/// What each way makes of the same number of worths.
#[derive(Debug, Serialize, Tsify)]
pub struct Budget {
    pub worths: usize,
    pub orders: Guess,
    pub kernel: Guess,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Guess {
    /// Of the first run.
    pub values: Vec<f64>,
    /// The root mean square distance from the exact values, over all the runs.
    pub error: f64,
}

/// A game whose worths are all known, so that the runs cost nothing.
struct Solved<'a>(&'a [f64]);

impl ModelGame for Solved<'_> {
    fn players(&self) -> usize {
        FEATURES
    }

    fn backgrounds(&self) -> usize {
        1
    }

    fn walk(&mut self, _: usize, turns: &[usize]) -> Vec<f64> {
        let mut present = 0;
        let turn = |player: &usize| {
            present ^= 1 << player;
            self.0[present]
        };
        std::iter::once(self.0[0]).chain(turns.iter().map(turn)).collect()
    }
}

/// KernelSHAP: the values whose sums best fit the worths of these weighted coalitions, and fit everyone's exactly.
pub fn regress(worths: &[f64], coalitions: &[(Coalition, f64)]) -> Vec<f64> {
    // The last player gets what the others leave, so it is not among the unknowns.
    let last = worths.len().trailing_zeros() as usize - 1;
    let surplus = worths[worths.len() - 1] - worths[0];
    let (mut squares, mut products) = (DMatrix::identity(last, last) * RIDGE, DVector::zeros(last));
    for &(coalition, weight) in coalitions {
        let member = |player: usize| (coalition >> player & 1) as f64;
        let design = DVector::from_fn(last, |player, _| member(player) - member(last));
        squares.ger(weight, &design, &design, 1.0);
        products.axpy(weight * (worths[coalition] - worths[0] - member(last) * surplus), &design, 1.0);
    }
    let others = squares.cholesky().map_or_else(|| DVector::zeros(last), |factor| factor.solve(&products));
    others.iter().copied().chain([surplus - others.sum()]).collect()
}

/// Drawn as often as the Shapley kernel weighs them, so that all then count alike. Each comes with its complement.
fn draw(count: usize, generator: &mut Generator) -> Vec<(Coalition, f64)> {
    let weight = |size: usize| 1.0 / (size * (FEATURES - size)) as f64;
    let pair = |_| {
        let mut left = generator.random::<f64>() * (1..FEATURES).map(weight).sum::<f64>();
        let is_reached = |&size: &usize| {
            left -= weight(size);
            left < 0.0
        };
        let size = (1..FEATURES).find(is_reached).unwrap_or(1);
        let members = &shuffled((0..FEATURES).collect(), generator)[..size];
        let coalition: Coalition = members.iter().map(|player| 1 << player).sum();
        [coalition, coalition ^ ((1 << FEATURES) - 1)].map(|coalition| (coalition, 1.0))
    };
    (0..count / 2).flat_map(pair).collect()
}

/// Explains the wine that the model is least sure is of the second cultivar or not.
pub fn approach(csv: &str, seed: u32) -> Result<Approach> {
    let sample = Sample::read(csv)?;
    if sample.header.len() != FEATURES + 1 {
        refuse!("The sample must have {FEATURES} features.");
    }
    let columns = sample.header[..FEATURES].iter().map(|name| sample.numbers(name)).collect::<Result<Vec<_>>>()?;
    let model = Classifier::fit(&columns, &sample.is("cultivar", "cultivar 2")?)?;
    let wine = argmax(model.probabilities().into_iter().map(|chance| chance * (1.0 - chance))).unwrap_or(0);
    let background: Vec<usize> = (0..model.train.count()).step_by(BACKGROUND_STEP).collect();
    let worths = model.worths(model.train.row(wine), &background, Output::Probability);
    let exact = Attribution::of(&worths).values;

    let guess = |estimate: &dyn Fn(u64) -> Vec<f64>| {
        let mut runs: Vec<_> = (0..RUNS).map(|run| estimate(derive(seed.into(), Purpose::Example, &[run]))).collect();
        let misses = runs.iter().flat_map(|values| values.iter().zip(&exact).map(|(a, b)| (a - b).powi(2)));
        Guess { error: mean(&misses.collect::<Vec<_>>()).sqrt(), values: runs.swap_remove(0) }
    };
    let budget = |pairs: usize| Budget {
        worths: pairs * WORTHS_A_PAIR,
        orders: guess(&|seed| Attribution::sampled(&mut Solved(&worths), pairs, seed).values),
        kernel: guess(&|seed| {
            regress(&worths, &draw(pairs * WORTHS_A_PAIR, &mut generator(seed, Purpose::Subset, &[])))
        }),
    };
    Ok(Approach { coalitions: worths.len(), budgets: PAIRS.map(budget).into(), exact, runs: RUNS })
}
