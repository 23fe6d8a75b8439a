//! A valuation as a job: a unit is one round of every fold.

use super::fold::Fold;
use super::report::{self, Report};
use super::schedule::STREAMS;
use super::settings::{Mode, Plan, Settings};
use crate::job::{Job, parts, push_part};
use crate::random::{Purpose, derive};
use crate::refusal::Result;
use crate::stats::spearman;
use crate::table::{Dataset, Problem};

pub(super) const SETTLED_AGREEMENT: f64 = 0.95;
/// Later checkpoints are each an eighth further on.
const FIRST_CHECKPOINT: usize = 100;

pub struct Valuation {
    pub(super) dataset: Dataset,
    pub(super) plan: Plan,
    pub(super) folds: Vec<Fold>,
    pub(super) absorbed: usize,
    pub(super) failures: usize,
    checkpoint: usize,
    settled: bool,
}

pub(super) fn fold_seed(settings: &Settings, fold: usize) -> u64 {
    derive(settings.seed.into(), Purpose::Fold, &[fold])
}

impl Valuation {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        let plan = settings.check()?;
        let mut folds = Vec::new();
        for (train, dev) in dataset.folds(settings.seed.into())? {
            let problem = Problem::of(&dataset, &train, &dev);
            folds.push(Fold::new(train, problem, &plan, fold_seed(settings, folds.len()))?);
        }
        Ok(Self { dataset, plan, folds, absorbed: 0, failures: 0, checkpoint: FIRST_CHECKPOINT, settled: false })
    }

    /// The Spearman correlation to expect between this run and one with fresh draws: that of its two independent
    /// streams, stepped up to the whole run's length by the Spearman–Brown formula.
    pub(super) fn agreement(&mut self) -> Option<f64> {
        let units = self.absorbed;
        let [first, second]: [Vec<f64>; STREAMS] = std::array::from_fn(|stream| {
            self.folds.iter_mut().flat_map(|fold| fold.values(units, Some(stream))).collect()
        });
        spearman(&first, &second).map(|half| 2.0 * half.max(0.0) / (1.0 + half.max(0.0)))
    }
}

impl Job for Valuation {
    type Report = Report;

    fn units(&self) -> Option<usize> {
        self.folds.iter().filter_map(|fold| fold.method.exact_units()).max()
    }

    fn run(&mut self, unit: usize) -> Vec<f64> {
        let mut output = vec![0.0];
        for fold in &mut self.folds {
            let (part, failures) = fold.run(unit);
            output[0] += failures as f64;
            push_part(&mut output, &part);
        }
        output
    }

    fn absorb(&mut self, unit: usize, output: &[f64]) {
        let Some((&failures, output)) = output.split_first() else { return };
        self.failures += failures as usize;
        self.folds.iter_mut().zip(parts(output)).for_each(|(fold, part)| fold.absorb(unit, part));
        self.absorbed = unit + 1;
        let watching = self.plan.settings.mode == Mode::UntilStable && self.units().is_none();
        if watching && self.absorbed == self.checkpoint {
            self.checkpoint = (self.checkpoint + self.checkpoint / 8).next_multiple_of(STREAMS);
            // Values that are all equal leave nothing to settle.
            self.settled = self.agreement().is_none_or(|agreement| agreement >= SETTLED_AGREEMENT);
        }
    }

    fn is_settled(&self) -> bool {
        self.settled
    }

    fn report(&mut self) -> Report {
        report::of(self)
    }
}
