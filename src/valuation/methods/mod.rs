//! One file a method.

use serde::Serialize;
use tsify::Tsify;

use super::samplers::{Estimator, Setup};
use crate::data::Takes;
use crate::kinds::{kinds, named};
use crate::refusal::Result;

kinds!(METHODS: MethodKind = cs, tmc, beta, loo, banzhaf, knn_shapley, oob);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MethodKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    pub takes: Takes,
    /// False for a method that brings its own classifier.
    pub uses_model: bool,
    /// False for a method that needs no dev rows, and so no split and no score.
    pub uses_dev: bool,
    /// False for a method whose values on one split are always exact.
    pub samples: bool,
    /// Whether each class plays a game of its own, and its values are scaled to sum to its in-class accuracy.
    pub classwise: bool,
    /// Whether the values sum to the score of the model trained on every row.
    pub efficient: bool,
    /// Methods with the same pass train the very same models, so a comparison trains them once.
    pub pass: &'static str,
    #[serde(skip)]
    pub(super) build: fn(&Setup) -> Result<Box<dyn Estimator>>,
}

pub fn kind(name: &str) -> Result<&'static MethodKind> {
    named("method", METHODS, |kind| kind.name, name)
}
