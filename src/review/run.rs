//! A review as a job: each unit is a share of one witness's work.

use serde::{Deserialize, Serialize};

use super::labelled::Labelled;
use super::report::{self, ReviewReport};
use super::witness::WITNESSES;
use crate::data::Dataset;
use crate::job::Job;
use crate::model::Forest;
use crate::refusal::Result;

pub struct Review {
    labelled: Labelled,
    /// For each unit, its witness and its number among that witness's units.
    plan: Vec<(usize, usize)>,
    /// Binned on first use, since the coordinator grows no trees.
    forest: Option<Forest>,
    /// For each witness, the sum of all the chances that it gave each sample for each class.
    sums: [Vec<f64>; WITNESSES.len()],
    absorbed: usize,
}

/// A witness's chance of each class for one sample.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Testimony {
    pub sample: usize,
    pub chances: Vec<f64>,
}

impl Review {
    pub fn new(dataset: Dataset, seed: u64) -> Result<Self> {
        let labelled = Labelled::new(dataset, seed)?;
        let units = |witness: usize| (0..WITNESSES[witness].units(&labelled)).map(move |unit| (witness, unit));
        let plan = (0..WITNESSES.len()).flat_map(units).collect();
        Ok(Self { labelled, plan, forest: None, sums: Default::default(), absorbed: 0 })
    }

    /// A witness's sums as chances that add up to 1 for each sample.
    fn chances(&self, witness: usize) -> Vec<f64> {
        let classes = self.labelled.classes.len();
        let mut chances = self.sums[witness].clone();
        for sample in chances.chunks_mut(classes) {
            let total: f64 = sample.iter().sum();
            sample.iter_mut().for_each(|sum| *sum = if total > 0.0 { *sum / total } else { 1.0 / classes as f64 });
        }
        chances
    }
}

impl Job for Review {
    type Output = Vec<Testimony>;
    type Report = ReviewReport;

    fn units(&self) -> Option<usize> {
        Some(self.plan.len())
    }

    fn run(&mut self, unit: usize) -> Vec<Testimony> {
        let (witness, unit) = self.plan[unit];
        let mut output = Vec::new();
        WITNESSES[witness].testify(unit, &self.labelled, &mut self.forest, |sample, chances| {
            output.push(Testimony { sample, chances: chances.to_vec() });
        });
        output
    }

    fn absorb(&mut self, unit: usize, output: Vec<Testimony>) {
        let (sums, classes) = (&mut self.sums[self.plan[unit].0], self.labelled.classes.len());
        sums.resize(self.labelled.samples.count() * classes, 0.0);
        for Testimony { sample, chances } in output {
            sums[sample * classes..].iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
        }
        self.absorbed = unit + 1;
    }

    fn report(&mut self) -> Option<ReviewReport> {
        let whole = self.absorbed == self.plan.len();
        whole.then(|| report::of(&self.labelled, &std::array::from_fn(|witness| self.chances(witness))))
    }
}
