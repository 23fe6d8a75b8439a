//! Models that learn a set of rows and then one more row at a time.

mod additive;
mod cache;
mod distances;
pub mod guest;
mod kernel_ridge;
mod learner;
mod prediction;
mod refit;
pub(crate) mod simd;

use std::ops::Range;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

pub use additive::Additive;
pub(crate) use boosting::Booster;
pub(crate) use distances::Distances;
pub(crate) use forest::Forest;
pub(crate) use kernel_ridge::KernelRidge;
pub(crate) use knn::NEIGHBOURS;
pub use learner::Learner;
pub(crate) use logistic::Linear;
pub use prediction::{Loss, Prediction, Predictions};
pub(crate) use ridge::RidgeFit;

use crate::data::{Problem, Samples, Takes};
use crate::kinds::{kinds, named};
use crate::refusal::Result;

kinds!(MODELS: ModelKind = logistic, ridge, knn, svm, boosting, forest, mlp);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ModelKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    pub takes: Takes,
    pub pace: Pace,
    /// If false, its outputs for classes are margins.
    pub gives_probabilities: bool,
    /// With more rows of two classes than this, a ranking takes many minutes to settle. More classes allow fewer.
    pub most_quick_rows: usize,
    #[serde(skip)]
    pub build: fn(Rc<Problem>, Fitting) -> Box<dyn Model>,
}

/// What one more row costs, which decides what a classifier can be used for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Pace {
    Updates,
    /// It updates, returns to a mark without fitting, and scores one class far sooner than all.
    Rewinds,
    /// Removal curves retrain at checkpoints only.
    Refits,
    /// Too slow to value with: a target for transfer only.
    TargetOnly,
}

#[derive(Clone, Copy, Default)]
pub struct Fitting {
    /// Converge as far as the arithmetic allows, and not just far enough to settle the dev predictions.
    pub tight: bool,
    pub seed: u64,
}

pub fn kind(name: &str) -> Result<&'static ModelKind> {
    let hosted = guest::hosted().filter(|_| name == guest::NAME);
    hosted.map_or_else(|| named("model", MODELS, |kind| kind.name, name), Ok)
}

/// The rows that a model has learnt.
#[derive(Clone)]
pub struct TrainingSet {
    pub rows: Vec<usize>,
    /// How many of them each class has.
    pub by_class: Vec<usize>,
}

impl TrainingSet {
    fn classes(&self) -> impl Iterator<Item = usize> {
        (0..self.by_class.len()).filter(|&class| self.by_class[class] > 0)
    }

    fn first_classes(&self) -> (Option<usize>, Option<usize>) {
        let mut classes = self.classes();
        (classes.next(), classes.next())
    }
}

/// A model bound to one [`Problem`]. [`Learner`] answers for the empty set, and for a classifier of one class.
pub trait Model {
    /// Forgets everything and learns `rows`.
    fn fit(&mut self, rows: &[usize]);

    fn add(&mut self, row: usize);

    /// Forgets the rows that are `gone`, which leaves it those that are `kept`.
    fn remove(&mut self, _gone: &[usize], kept: &[usize]) {
        self.fit(kept);
    }

    /// Remembers its state. Worth overriding, with `return_to`, where that is cheaper than fitting.
    fn mark(&mut self) {}

    /// Forgets what was added since the mark, when it had `rows`.
    fn return_to(&mut self, rows: &[usize]) {
        self.fit(rows);
    }

    fn predict(&mut self, set: &TrainingSet, samples: &Samples) -> Predictions;

    /// The model as sums over the features, if it is of that form.
    fn additive(&mut self, _set: &TrainingSet) -> Option<Additive> {
        None
    }

    /// Adds each class's correct rows of the problem's `dev` to `hits`. Valuing spends most of its time here.
    fn count_hits(&mut self, set: &TrainingSet, dev: &Samples, hits: &mut [u32]) {
        for (predicted, &label) in self.predict(set, dev).classes.into_iter().zip(&dev.labels) {
            hits[label] += u32::from(predicted == Some(label));
        }
    }

    /// The same, where only the hits of these `classes` are wanted.
    fn count_hits_among(&mut self, _classes: Range<usize>, set: &TrainingSet, dev: &Samples, hits: &mut [u32]) {
        self.count_hits(set, dev, hits);
    }

    /// Writes the summed loss on each third of the dev rows, if it has a quicker way to that than predicting them.
    fn sum_losses(&mut self, _loss: Loss, _by_class: &mut [f64]) -> bool {
        false
    }

    /// How many fits gave up before converging since the last call.
    fn take_failures(&mut self) -> usize {
        0
    }
}
