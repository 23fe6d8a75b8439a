//! A review as a job: each unit is a share of one model's work.

use serde::{Deserialize, Serialize};

use super::conclusion::conclusion;
use super::evidence::EVIDENCE_MODELS;
use super::labelled::Labelled;
use super::result::ReviewResult;
use crate::data::Dataset;
use crate::job::Job;
use crate::model::Forest;
use crate::options::Settings;
use crate::refusal::Result;
use crate::valuation::Plan;

pub struct Review {
    labelled: Labelled,
    /// For each unit, its model and its number among that model's units.
    plan: Vec<(usize, usize)>,
    /// Binned on first use, since the coordinator grows no trees.
    forest: Option<Forest>,
    /// For each model, the sum of all the probabilities that it gave each sample for each class.
    sums: [Vec<f64>; EVIDENCE_MODELS.len()],
    absorbed: usize,
    /// The settings measure the effect of the advice.
    settings: Settings,
    report: Option<ReviewResult>,
}

/// A model's probability of each class for one sample.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RowProbabilities {
    pub sample: usize,
    pub probabilities: Vec<f64>,
}

impl Review {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        Plan::of(settings)?;
        let labelled = Labelled::new(dataset, settings.seed.into())?;
        let units = |model: usize| (0..EVIDENCE_MODELS[model].units(&labelled)).map(move |unit| (model, unit));
        let plan = (0..EVIDENCE_MODELS.len()).flat_map(units).collect();
        Ok(Self {
            labelled,
            plan,
            forest: None,
            sums: Default::default(),
            absorbed: 0,
            settings: settings.clone(),
            report: None,
        })
    }

    fn conclude(&self) -> ReviewResult {
        let probabilities =
            (0..EVIDENCE_MODELS.len()).map(|model| self.probabilities(model)).chain(self.own_probabilities());
        conclusion(&self.labelled, &probabilities.collect::<Vec<_>>(), &self.settings)
    }

    /// The user's, if they gave any. They have none for dev rows.
    fn own_probabilities(&self) -> Option<Vec<f64>> {
        let Labelled { dataset, rows, classes, .. } = &self.labelled;
        let of = |row: usize, class: usize| match dataset.probabilities.get(row) {
            Some(probabilities) => probabilities.get(class).copied().unwrap_or(0.0),
            None => 1.0 / classes.len() as f64,
        };
        let all = rows.iter().flat_map(|&row| classes.iter().map(move |&class| of(row, class)));
        (!dataset.probabilities.is_empty()).then(|| all.collect())
    }

    /// A model's sums as probabilities that add up to 1 for each sample.
    fn probabilities(&self, model: usize) -> Vec<f64> {
        let classes = self.labelled.classes.len();
        let mut probabilities = self.sums[model].clone();
        for sample in probabilities.chunks_mut(classes) {
            let total: f64 = sample.iter().sum();
            sample.iter_mut().for_each(|sum| *sum = if total > 0.0 { *sum / total } else { 1.0 / classes as f64 });
        }
        probabilities
    }
}

impl Job for Review {
    type Output = Vec<RowProbabilities>;
    type Report = ReviewResult;

    fn units(&self) -> Option<usize> {
        Some(self.plan.len())
    }

    fn run(&mut self, unit: usize) -> Vec<RowProbabilities> {
        let (model, unit) = self.plan[unit];
        let mut output = Vec::new();
        EVIDENCE_MODELS[model].predict(unit, &self.labelled, &mut self.forest, |sample, probabilities| {
            output.push(RowProbabilities { sample, probabilities: probabilities.to_vec() });
        });
        output
    }

    fn absorb(&mut self, unit: usize, output: Vec<RowProbabilities>) {
        let sums = &mut self.sums[self.plan[unit].0];
        let classes = self.labelled.classes.len();
        sums.resize(self.labelled.samples.count() * classes, 0.0);
        for RowProbabilities { sample, probabilities } in output {
            sums[sample * classes..].iter_mut().zip(probabilities).for_each(|(sum, probability)| *sum += probability);
        }
        self.absorbed = unit + 1;
    }

    fn report(&mut self) -> Option<ReviewResult> {
        if self.absorbed == self.plan.len() && self.report.is_none() {
            self.report = Some(self.conclude());
        }
        self.report.clone()
    }
}
