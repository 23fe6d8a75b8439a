//! One set of training rows with its dev rows: a valuation of its own, scaling and normalisation included.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::players::Players;
use super::samplers::{Estimate, Estimator, Gains, Setup};
use super::schedule::Block;
use super::split::Unscaled;
use super::utility::{FullModel, Utility};
use crate::bytes::Bytes;
use crate::data::{Dataset, Problem};
use crate::options::Settings;
use crate::refusal::Result;

/// Below this, a class's raw values are taken to sum to zero.
const NOTHING: f64 = 1e-11;

/// What takes a class's raw values from their `sum` to its `share`; 0 where nothing can.
pub fn normaliser(share: f64, sum: f64) -> f64 {
    if sum > NOTHING { share / sum } else { 0.0 }
}

pub struct Fold {
    pub utility: Utility,
    pub seed: u64,
    /// Comes with the first unit, if the method has a model.
    pub full_model: Option<FullModel>,
    /// So do these, for sets of rows whose sampler would not come across them.
    gains: Vec<Gains>,
    estimator: Box<dyn Estimator>,
    has_model: bool,
    /// True if shortcuts leave the sum of the values to luck, though it is known.
    mends_sum: bool,
    block: Block,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FoldOutput {
    /// Fits that did not converge.
    pub failures: usize,
    sampled: Vec<Bytes>,
    full_model: Option<FullModel>,
    gains: Vec<Gains>,
}

impl Fold {
    pub fn new(
        dataset: Rc<Dataset>,
        players: &Players,
        [train, dev]: [Vec<usize>; 2],
        plan: &Plan,
        seed: u64,
        block: Block,
    ) -> Result<Self> {
        let (outline, lineup) = (Problem::outline(&dataset, &train, &dev), players.lineup(&train));
        let utility = Utility::new(outline, move || Problem::of(&dataset, &train, &dev), lineup, plan);
        let setup = Setup { utility: &utility, settings: &plan.settings, seed, block };
        let estimator = (plan.method.build)(&setup)?;
        let has_model = plan.method.uses_model;
        let Settings { exact, whole_orders, truncation, .. } = plan.settings;
        let mends_sum = plan.method.efficient && !exact && !whole_orders && truncation == 0.0;
        Ok(Self { utility, seed, full_model: None, gains: Vec::new(), estimator, has_model, mends_sum, block })
    }

    pub fn exact_units(&self) -> Option<usize> {
        self.estimator.exact_units()
    }

    pub fn runs_blocks_whole(&self) -> bool {
        self.estimator.runs_blocks_whole()
    }

    /// The sampler's units that make up one of the block's. An exact sampler may need more or fewer than the block has.
    fn parts(&self, unit: usize) -> impl Iterator<Item = usize> + use<> {
        (unit..self.exact_units().unwrap_or(unit + 1)).step_by(self.block.units.unwrap_or(usize::MAX))
    }

    pub fn run(&mut self, unit: usize) -> FoldOutput {
        let wants_gains = unit == 0 && self.utility.players.are_sets && self.exact_units().is_none();
        // This model is gone before the sampler's is made.
        let full_model = (unit == 0 && self.has_model).then(|| self.utility.full_model());
        let output = FoldOutput {
            sampled: self.parts(unit).map(|part| self.estimator.run(part, &mut self.utility)).collect(),
            gains: if wants_gains { Gains::at_ends(&mut self.utility) } else { Vec::new() },
            failures: self.utility.take_failures(),
            full_model,
        };
        if self.runs_blocks_whole() {
            self.utility.rest();
        }
        output
    }

    pub fn absorb(&mut self, unit: usize, output: FoldOutput) {
        for (part, sampled) in self.parts(unit).zip(&output.sampled) {
            self.estimator.absorb(part, sampled, &self.utility);
        }
        self.full_model = self.full_model.take().or(output.full_model);
        self.gains.extend(output.gains);
    }

    /// The estimates from one stream of units, or from all, and the classes whose values cannot be normalised.
    pub fn estimates(&self, stream: Option<usize>) -> (Vec<Estimate>, Vec<(Unscaled, usize)>) {
        let mut estimates = self.estimator.estimate(stream, &self.utility);
        if let Some(full_model) = self.full_model.as_ref().filter(|_| self.mends_sum) {
            let empty = self.utility.empty.iter().map(|earned| earned / self.utility.scoring.total());
            share_shortfall(&mut estimates, full_model.shares.iter().zip(empty).map(|(all, none)| all - none));
        }
        estimates.iter_mut().for_each(|estimate| estimate.raw = estimate.value);
        estimates.iter_mut().zip(&self.gains).for_each(|(estimate, gains)| estimate.gains.clone_from(gains));
        let mut unscaled = Vec::new();
        for game in &self.utility.games {
            let Some((class, full_model)) = game.class.zip(self.full_model.as_ref()) else { continue };
            let sum = game.players.iter().map(|&player| estimates[player].raw).sum();
            let scale = normaliser(full_model.shares[class], sum);
            for &player in &game.players {
                estimates[player].value *= scale;
                // Normalisation fixes the value of a class's only row, whatever was sampled.
                estimates[player].error = if game.players.len() == 1 { 0.0 } else { estimates[player].error * scale };
            }
            let cause = match (self.utility.outline.dev.labels.contains(&class), full_model.correct[class]) {
                _ if scale != 0.0 => continue,
                (false, _) => Unscaled::NoDevRows,
                (true, 0) => Unscaled::NeverLearnt,
                (true, _) => Unscaled::NothingGained,
            };
            unscaled.push((cause, class));
        }
        (estimates, unscaled)
    }
}

/// Moves every estimate alike, so that the changes in each class sum to what all the players gain in it.
fn share_shortfall(estimates: &mut [Estimate], gains: impl Iterator<Item = f64>) {
    for (class, gain) in gains.enumerate() {
        let sum: f64 = estimates.iter().map(|estimate| estimate.by_class[class]).sum();
        let each = (gain - sum) / estimates.len() as f64;
        for estimate in estimates.iter_mut() {
            estimate.by_class[class] += each;
            estimate.value += each;
        }
    }
}
