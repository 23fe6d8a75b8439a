//! One set of training rows with its dev rows: a valuation of its own, scaling and normalisation included.

use serde::{Deserialize, Serialize};

use super::players::Players;
use super::samplers::{Estimate, Estimator, Setup};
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
    /// Comes with the first unit.
    pub full_model: Option<FullModel>,
    estimator: Box<dyn Estimator>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FoldOutput {
    /// Fits that did not converge.
    pub failures: usize,
    sampled: Bytes,
    full_model: Option<FullModel>,
}

pub struct Scaled {
    pub raw: Vec<Estimate>,
    /// What each class's raw values are multiplied by; 0 where they cannot be normalised.
    pub scales: Vec<f64>,
}

impl Fold {
    pub fn new(dataset: &Dataset, rows: Vec<usize>, dev: &[usize], plan: &Plan, seed: u64) -> Result<Self> {
        let mut utility = Utility::new(Problem::of(dataset, &rows, dev), Players::each_row(rows.len()), plan);
        let estimator = (plan.method.build)(&Setup { utility: &utility, settings: &plan.settings, seed })?;
        utility.fitting.tight = estimator.exact_units().is_some() || plan.settings.mode == Mode::Exact;
        Ok(Self { rows, utility, seed, full_model: None, estimator })
    }

    pub fn exact_units(&self) -> Option<usize> {
        self.estimator.exact_units()
    }

    /// Nothing past the end of an exact method, since another fold may need more units than this one.
    pub fn run(&mut self, unit: usize) -> Option<FoldOutput> {
        self.exact_units().is_none_or(|units| unit < units).then(|| FoldOutput {
            sampled: self.estimator.run(unit, &mut self.utility),
            failures: self.utility.take_failures(),
            full_model: (unit == 0).then(|| self.utility.full_model()),
        })
    }

    pub fn absorb(&mut self, unit: usize, output: FoldOutput) {
        self.estimator.absorb(unit, &output.sampled, &self.utility);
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
