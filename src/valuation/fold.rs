//! One set of training rows with its dev rows: a valuation of its own, scaling and normalisation included.

use serde::{Deserialize, Serialize};

use super::players::Players;
use super::samplers::{Estimate, Estimator, Setup};
use super::schedule::Block;
use super::settings::{Mode, Plan};
use super::utility::{FullModel, Utility};
use crate::bytes::Bytes;
use crate::data::{Dataset, Problem};
use crate::refusal::Result;

/// Below this, a class's raw values are taken to sum to zero.
const NOTHING: f64 = 1e-11;

/// What takes a class's raw values from their `sum` to its `share`; 0 where nothing can.
pub fn normaliser(share: f64, sum: f64) -> f64 {
    if sum > NOTHING { share / sum } else { 0.0 }
}

pub struct Fold {
    /// The dataset's row for each training row.
    pub rows: Vec<usize>,
    pub utility: Utility,
    pub seed: u64,
    /// Comes with the first unit, if the method has a model.
    pub full_model: Option<FullModel>,
    estimator: Box<dyn Estimator>,
    has_model: bool,
    block: Block,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FoldOutput {
    /// Fits that did not converge.
    pub failures: usize,
    sampled: Vec<Bytes>,
    full_model: Option<FullModel>,
}

pub struct Scaled {
    pub raw: Vec<Estimate>,
    /// What each class's raw values are multiplied by; 0 where they cannot be normalised.
    pub scales: Vec<f64>,
}

impl Fold {
    pub fn new(
        dataset: &Dataset,
        rows: Vec<usize>,
        dev: &[usize],
        plan: &Plan,
        seed: u64,
        block: Block,
    ) -> Result<Self> {
        let mut utility = Utility::new(Problem::of(dataset, &rows, dev), Players::each_row(rows.len()), plan);
        let estimator =
            (plan.method.build)(&Setup { utility: &utility, settings: &plan.settings, seed, block: block.units })?;
        utility.fitting.tight = estimator.exact_units().is_some() || plan.settings.mode == Mode::Exact;
        Ok(Self { rows, utility, seed, full_model: None, estimator, has_model: plan.method.uses_model, block })
    }

    pub fn exact_units(&self) -> Option<usize> {
        self.estimator.exact_units()
    }

    /// The sampler's units that make up one of the block's. An exact sampler may need more or fewer than the block has.
    fn parts(&self, unit: usize) -> impl Iterator<Item = usize> + use<> {
        (unit..self.exact_units().unwrap_or(unit + 1)).step_by(self.block.units.unwrap_or(usize::MAX))
    }

    pub fn run(&mut self, unit: usize) -> FoldOutput {
        FoldOutput {
            sampled: self.parts(unit).map(|part| self.estimator.run(part, &mut self.utility)).collect(),
            failures: self.utility.take_failures(),
            full_model: (unit == 0 && self.has_model).then(|| self.utility.full_model()),
        }
    }

    pub fn absorb(&mut self, unit: usize, output: FoldOutput) {
        for (part, sampled) in self.parts(unit).zip(&output.sampled) {
            self.estimator.absorb(part, sampled, &self.utility);
        }
        self.full_model = self.full_model.take().or(output.full_model);
    }

    /// The estimate from one stream of units, or from all.
    pub fn scaled(&self, stream: Option<usize>) -> Scaled {
        let raw = self.estimator.estimate(stream, &self.utility);
        let mut scales = vec![1.0; self.utility.problem.classes];
        for game in &self.utility.games {
            if let Some((class, full_model)) = game.class.zip(self.full_model.as_ref()) {
                let sum = game.players.iter().map(|&player| raw[player].value).sum();
                scales[class] = normaliser(full_model.shares[class], sum);
            }
        }
        Scaled { raw, scales }
    }
}
