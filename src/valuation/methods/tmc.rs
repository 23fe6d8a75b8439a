//! Data Shapley (Ghorbani and Zou 2019): all rows play one game, for accuracy on the dev set.

use super::{MethodKind, Setup, play};
use crate::valuation::contest::{Contest, shapley_weights};

pub const KIND: MethodKind = MethodKind {
    name: "tmc",
    title: "Data Shapley",
    advice: "The classic: each row's fair share of overall accuracy.",
    uses_model: true,
    classwise: false,
    pass: "tmc",
    build: |setup| play(setup, contests(setup)),
};

pub(in crate::valuation) fn contests(Setup { problem, .. }: &Setup) -> Vec<Contest> {
    vec![Contest::for_accuracy(problem, shapley_weights(problem.train.count()))]
}
