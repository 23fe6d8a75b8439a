//! Classifiers that learn a set of rows and then one more row at a time.

mod boosting;
mod cache;
mod distances;
mod forest;
mod knn;
mod learner;
mod logistic;
mod mlp;
mod refit;
pub(crate) mod simd;
mod svm;

use std::rc::Rc;

pub(crate) use distances::Distances;
pub(crate) use forest::Forest;
pub(crate) use knn::{NEIGHBOURS, Neighbour};
pub use learner::Learner;
pub(crate) use logistic::Linear;

use crate::refusal::{Refusal, Result};
use crate::table::Problem;

/// Every classifier on offer. The page and the command line take their lists from here.
pub const MODELS: &[ModelKind] = &[logistic::KIND, knn::KIND, svm::KIND, boosting::KIND, mlp::KIND];

pub struct ModelKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    pub pace: Pace,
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
    MODELS.iter().find(|kind| kind.name == name).ok_or_else(|| {
        let names: Vec<_> = MODELS.iter().map(|kind| kind.name).collect();
        Refusal(format!("There is no model called “{name}”. Choose from {}.", names.join(", ")))
    })
}

/// A classifier bound to one [`Problem`]. [`Learner`] answers for sets of fewer than two classes, so `predict` and
/// `count_hits` see at least two; `present` counts the set's rows in each class.
pub trait Model {
    /// Forgets everything and learns `rows`.
    fn fit(&mut self, rows: &[usize]);

    fn add(&mut self, row: usize);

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
