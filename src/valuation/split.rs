//! Folds that between them value every training row once: two halves that score each other, or all rows together.

use super::fold::{Fold, FoldOutput, Scaled};
use super::report::ClassReport;
use super::samplers::{Estimate, STREAMS};
use super::schedule::Block;
use super::settings::Plan;
use crate::data::{Dataset, Part, deal_rows};
use crate::random::{Purpose, derive, generator, shuffled};
use crate::refusal::Result;
use crate::stats::{counts, spearman};

/// A method with no model compares each training row with each dev row. One of many splits takes a sample of its dev rows
/// to stay within this, and the spread between the splits then holds that error too.
const MOST_PAIRS: usize = 40_000_000;

pub struct Split {
    pub folds: Vec<Fold>,
    pub block: Block,
    classwise: bool,
}

pub type SplitOutput = Vec<FoldOutput>;

#[derive(Debug, Clone)]
pub struct RowEstimate {
    /// The dataset's row.
    pub row: usize,
    /// The value before its class was scaled.
    pub raw: f64,
    pub scaled: Estimate,
}

/// Why a class's values in one fold are all 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unscaled {
    NoDevRows,
    NeverLearnt,
    NothingGained,
}

#[derive(Debug, Clone, Default)]
pub struct Findings {
    /// In the dataset's order.
    pub rows: Vec<RowEstimate>,
    /// The models trained on every row, with no names yet.
    pub classes: Vec<ClassReport>,
    /// Each with its class, and the share of the folds in which it holds.
    pub unscaled: Vec<(Unscaled, usize, f64)>,
}

impl Split {
    pub fn new(dataset: &Dataset, plan: &Plan, block: Block) -> Result<Self> {
        dataset.check_rows()?;
        let seed_for = |number: usize| match (plan.settings.seed.into(), number) {
            (seed, 0) => seed,
            (seed, _) => derive(seed, Purpose::Block, &[number]),
        };
        let dev = dataset.rows_in(Part::Dev);
        let parts = match dev.is_empty() && (plan.method.uses_dev || plan.settings.splits == Some(1)) {
            true => dataset.halves(seed_for(block.split)).map(|[a, b]| vec![(a.clone(), b.clone()), (b, a)])?,
            false => vec![(dataset.rows_in(Part::Train), dev)],
        };
        let fold = |(number, (train, dev)): (usize, (Vec<usize>, Vec<usize>))| {
            // Of two equally near neighbours the earlier counts, which must not let the file's order into the mean.
            let train = match block.units.is_some() && plan.uses_neighbours() {
                true => shuffled(train, &mut generator(seed_for(block.split), Purpose::Order, &[number])),
                false => train,
            };
            let affordable = MOST_PAIRS / train.len();
            let dev = match block.units.is_some() && !plan.method.uses_model && dev.len() > affordable {
                true => deal_rows(dataset, &dev, &[affordable], seed_for(block.split)).concat(),
                false => dev,
            };
            Fold::new(dataset, train, &dev, plan, derive(seed_for(block.number), Purpose::Fold, &[number]), block)
        };
        let folds = parts.into_iter().enumerate().map(fold).collect::<Result<_>>()?;
        Ok(Self { folds, block, classwise: plan.method.classwise })
    }

    pub fn is_halved(&self) -> bool {
        self.folds.len() > 1
    }

    pub fn exact_units(&self) -> Option<usize> {
        self.folds.iter().filter_map(Fold::exact_units).max()
    }

    pub fn run(&mut self, unit: usize) -> SplitOutput {
        self.folds.iter_mut().map(|fold| fold.run(unit)).collect()
    }

    pub fn absorb(&mut self, unit: usize, output: SplitOutput) {
        self.folds.iter_mut().zip(output).for_each(|(fold, output)| fold.absorb(unit, output));
    }

    /// The Spearman correlation to expect with fresh draws on this split: that of its two independent streams, stepped
    /// up to the whole run's length by the Spearman–Brown formula.
    pub fn agreement(&self) -> Option<f64> {
        let values = |stream| self.findings(Some(stream)).rows.iter().map(|row| row.scaled.value).collect();
        let [first, second]: [Vec<f64>; STREAMS] = std::array::from_fn(values);
        spearman(&first, &second).map(|half| 2.0 * half.max(0.0) / (1.0 + half.max(0.0)))
    }

    /// From one stream of units, or from all.
    pub fn findings(&self, stream: Option<usize>) -> Findings {
        let (mut rows, mut unscaled) = (Vec::new(), Vec::new());
        for fold in &self.folds {
            let (Scaled { raw, scales }, problem) = (fold.scaled(stream), &fold.utility.problem);
            let sizes = counts(problem.train.labels.iter().copied(), problem.classes);
            for ((estimate, &row), &class) in raw.into_iter().zip(&fold.rows).zip(&problem.train.labels) {
                // Normalisation fixes the value of a class's only row, whatever was sampled.
                let error = if self.classwise && sizes[class] == 1 { 0.0 } else { estimate.error * scales[class] };
                let value = estimate.value * scales[class] + 0.0;
                rows.push(RowEstimate { row, raw: estimate.value, scaled: Estimate { value, error, ..estimate } });
            }
            for class in (0..problem.classes).filter(|&class| scales[class] == 0.0) {
                let learnt = fold.full_model.as_ref().is_some_and(|model| model.correct[class] > 0);
                let cause = match (problem.dev.labels.contains(&class), learnt) {
                    (false, _) => Unscaled::NoDevRows,
                    (true, false) => Unscaled::NeverLearnt,
                    (true, true) => Unscaled::NothingGained,
                };
                unscaled.push((cause, class, 1.0 / self.folds.len() as f64));
            }
        }
        rows.sort_by_key(|estimate| estimate.row);
        Findings { rows, classes: self.classes(), unscaled }
    }

    /// Counts are summed over the folds, and shares averaged.
    fn classes(&self) -> Vec<ClassReport> {
        let mut classes = vec![ClassReport::default(); self.folds[0].utility.problem.classes];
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
