//! A review as a job: each unit is a share of one witness's work.

use super::labelled::Labelled;
use super::report::{self, ReviewReport};
use super::witness::WITNESSES;
use crate::job::Job;
use crate::model::Forest;
use crate::refusal::Result;
use crate::table::Dataset;

pub struct Review {
    labelled: Labelled,
    /// For each unit, its witness and its number among that witness's units.
    plan: Vec<(usize, usize)>,
    /// Binned on first use, since the instance that merges results grows no trees.
    forest: Option<Forest>,
    /// For each witness, the sum of all the chances that it gave each sample for each class.
    sums: [Vec<f64>; WITNESSES.len()],
    absorbed: usize,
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
    type Report = ReviewReport;

    fn units(&self) -> Option<usize> {
        Some(self.plan.len())
    }

    /// Records of a sample's number followed by its chances.
    fn run(&mut self, unit: usize) -> Vec<f64> {
        let (witness, unit) = self.plan[unit];
        let mut output = Vec::new();
        WITNESSES[witness].testify(unit, &self.labelled, &mut self.forest, |sample, chances| {
            output.push(sample as f64);
            output.extend_from_slice(chances);
        });
        output
    }

    fn absorb(&mut self, unit: usize, output: &[f64]) {
        let (sums, classes) = (&mut self.sums[self.plan[unit].0], self.labelled.classes.len());
        sums.resize(self.labelled.samples.count() * classes, 0.0);
        for record in output.chunks_exact(classes + 1) {
            let sums = &mut sums[record[0] as usize * classes..];
            sums.iter_mut().zip(&record[1..]).for_each(|(sum, chance)| *sum += chance);
        }
        self.absorbed = unit + 1;
    }

    fn report(&mut self) -> ReviewReport {
        if self.absorbed < self.plan.len() {
            return report::pending(&self.labelled);
        }
        report::of(&self.labelled, &std::array::from_fn(|witness| self.chances(witness)))
    }
}
