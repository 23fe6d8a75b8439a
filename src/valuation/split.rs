//! Folds that between them value every training row once: two halves that score each other, or all rows on a dev file.

use super::fold::{Fold, FoldOutput, Scaled};
use super::report::ClassReport;
use super::settings::Plan;
use crate::data::Dataset;
use crate::random::{Purpose, derive};
use crate::refusal::Result;
use crate::stats::counts;

pub struct Split {
    pub folds: Vec<Fold>,
    classwise: bool,
}

pub type SplitOutput = Vec<Option<FoldOutput>>;

#[derive(Debug, Clone)]
pub struct RowEstimate {
    /// The dataset's row.
    pub row: usize,
    pub value: f64,
    pub raw: f64,
    /// Not finite where it is unknown.
    pub error: f64,
    pub by_class: Vec<f64>,
}

/// A class whose values in one fold are all 0.
pub struct Unscaled {
    pub fold: usize,
    pub class: usize,
    pub cause: &'static str,
}

pub struct Findings {
    /// In the dataset's order.
    pub rows: Vec<RowEstimate>,
    pub unscaled: Vec<Unscaled>,
}

impl Split {
    pub fn new(dataset: &Dataset, plan: &Plan) -> Result<Self> {
        let seed = plan.settings.seed.into();
        let fold = |(number, (train, dev)): (usize, (Vec<usize>, Vec<usize>))| {
            Fold::new(dataset, train, &dev, plan, derive(seed, Purpose::Fold, &[number]))
        };
        let folds = dataset.folds(seed)?.into_iter().enumerate().map(fold).collect::<Result<_>>()?;
        Ok(Self { folds, classwise: plan.method.classwise })
    }

    pub fn exact_units(&self) -> Option<usize> {
        self.folds.iter().filter_map(Fold::exact_units).max()
    }

    pub fn run(&mut self, unit: usize) -> SplitOutput {
        self.folds.iter_mut().map(|fold| fold.run(unit)).collect()
    }

    pub fn absorb(&mut self, unit: usize, output: SplitOutput) {
        for (fold, output) in self.folds.iter_mut().zip(output) {
            output.into_iter().for_each(|output| fold.absorb(unit, output));
        }
    }

    /// From one stream of units, or from all.
    pub fn findings(&self, stream: Option<usize>) -> Findings {
        let (mut rows, mut unscaled) = (Vec::new(), Vec::new());
        for (number, fold) in self.folds.iter().enumerate() {
            let (Scaled { raw, scales }, problem) = (fold.scaled(stream), &fold.utility.problem);
            let sizes = counts(problem.train.labels.iter().copied(), problem.classes);
            for ((estimate, &row), &class) in raw.into_iter().zip(&fold.rows).zip(&problem.train.labels) {
                // Normalisation fixes the value of a class's only row, whatever was sampled.
                let error = if self.classwise && sizes[class] == 1 { 0.0 } else { estimate.error * scales[class] };
                let value = estimate.value * scales[class] + 0.0;
                rows.push(RowEstimate { row, value, raw: estimate.value, error, by_class: estimate.by_class });
            }
            for class in (0..problem.classes).filter(|&class| scales[class] == 0.0) {
                let learnt = fold.full_model.as_ref().is_some_and(|model| model.correct[class] > 0);
                let cause = match (problem.dev.labels.contains(&class), learnt) {
                    (false, _) => "no dev row has that class",
                    (true, false) => "the model trained on every row never gets that class right",
                    (true, true) => "its raw values sum to 0",
                };
                unscaled.push(Unscaled { fold: number, class, cause });
            }
        }
        rows.sort_by_key(|estimate| estimate.row);
        Findings { rows, unscaled }
    }

    /// The models trained on every row: counts are summed over the folds, and shares averaged.
    pub fn classes(&self, names: &[String]) -> Vec<ClassReport> {
        let mut classes: Vec<_> =
            names.iter().map(|name| ClassReport { name: name.clone(), ..Default::default() }).collect();
        let folds = self.folds.len() as f64;
        for Fold { utility, full_model, .. } in &self.folds {
            let Some(model) = full_model else { continue };
            for (&class, weight) in utility.problem.dev.labels.iter().zip(utility.scoring.weights()) {
                classes[class].dev_rows += 1;
                classes[class].share += weight / utility.scoring.total() / folds;
            }
            for ((report, &correct), share) in classes.iter_mut().zip(&model.correct).zip(&model.shares) {
                report.correct += f64::from(correct);
                report.inside += share / folds;
            }
        }
        classes
    }
}
