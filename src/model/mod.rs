//! Classifiers that learn a set of rows and then one more row at a time.

mod cache;
mod distances;
mod forest;
pub mod guest;
mod learner;
mod refit;
pub(crate) mod simd;

use std::rc::Rc;

pub(crate) use distances::Distances;
pub(crate) use forest::Forest;
pub(crate) use knn::NEIGHBOURS;
pub use learner::Learner;
pub(crate) use logistic::Linear;

use crate::data::Problem;
use crate::kinds::{kinds, named};
use crate::refusal::Result;

kinds!(MODELS: ModelKind = logistic, knn, svm, boosting, mlp);

pub struct ModelKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    pub pace: Pace,
    /// With more rows of two classes than this, a ranking takes many minutes to settle. More classes allow fewer.
    pub most_quick_rows: usize,
    pub build: fn(Rc<Problem>, Fitting) -> Box<dyn Model>,
}

/// What one more row costs, which decides what a classifier can be used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Updates,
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
    if name == guest::KIND.name && guest::is_hosted() {
        return Ok(&guest::KIND);
    }
    named("model", MODELS, |kind| kind.name, name)
}

/// A classifier bound to one [`Problem`]. [`Learner`] answers for sets of fewer than two classes, so `predict` and
/// `count_hits` see at least two; `present` counts the set's rows in each class.
pub trait Model {
    /// Forgets everything and learns `rows`.
    fn fit(&mut self, rows: &[usize]);

    fn add(&mut self, row: usize);

    /// Remembers its state. Worth overriding, with `return_to`, where that is cheaper than fitting.
    fn mark(&mut self) {}

    /// Forgets what was added since the mark, when it had `rows`.
    fn return_to(&mut self, rows: &[usize]) {
        self.fit(rows);
    }

    /// The class of every dev row.
    fn predict(&mut self, present: &[usize]) -> Vec<usize>;

    /// Adds each class's correct dev rows to `hits`. Worth overriding when there is a shortcut.
    fn count_hits(&mut self, present: &[usize], truth: &[usize], hits: &mut [u32]) {
        for (predicted, &label) in self.predict(present).into_iter().zip(truth) {
            hits[label] += u32::from(predicted == label);
        }
    }

    /// How many fits gave up before converging since the last call.
    fn take_failures(&mut self) -> usize {
        0
    }
}
