//! Beta Shapley (Kwon and Zou 2022): Data Shapley's game, with more weight on joining small subsets.

use super::{MethodKind, Setup, play};
use crate::valuation::contest::{Contest, weights_from_ratios};

pub const KIND: MethodKind = MethodKind {
    name: "beta",
    title: "Beta Shapley",
    advice: "Judges a row by what it adds to small sets, where its effect is clearest.",
    uses_model: true,
    classwise: false,
    build: |setup| play(setup, contests(setup)),
};

/// All subsets of size k together weigh C(n−1, k) · B(k+β, n−1−k+α) / B(α, β).
pub(in crate::valuation) fn contests(Setup { problem, settings, .. }: &Setup) -> Vec<Contest> {
    let ratio = |inside: f64, outside: f64| {
        outside / (inside + 1.0) * (inside + settings.beta) / (outside - 1.0 + settings.alpha)
    };
    vec![Contest::for_accuracy(problem, weights_from_ratios(problem.train.count(), ratio))]
}
