//! Beta Shapley (Kwon and Zou 2022): Data Shapley's game, with more weight on joining small subsets.

use super::{MethodKind, Setup, play};
use crate::valuation::contest::{Contest, weights_from_ratios};

pub const KIND: MethodKind = MethodKind {
    name: "beta",
    title: "Beta Shapley",
    advice: "Judges a row by what it adds to small sets, where its effect is clearest.",
    uses_model: true,
    classwise: false,
    pass: "tmc",
    build: |setup| play(setup, contests(setup)),
};

/// All subsets of size k together weigh C(n−1, k) · B(k+β, n−1−k+α) / B(α, β).
pub(in crate::valuation) fn contests(Setup { problem, settings, .. }: &Setup) -> Vec<Contest> {
    let ratio = |inside: f64, outside: f64| {
        outside / (inside + 1.0) * (inside + settings.beta) / (outside - 1.0 + settings.alpha)
    };
    vec![Contest::for_accuracy(problem, weights_from_ratios(problem.train.count(), ratio))]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Problem, Samples};
    use crate::valuation::Settings;

    #[test]
    fn weights_have_the_beta_binomial_mean_at_twenty_thousand_rows() {
        let rows = Samples { width: 0, values: Vec::new(), labels: vec![0; 20_000] };
        let problem = &Problem::new(rows.clone(), rows, 1);
        for (alpha, beta) in [(16.0, 1.0), (1.0, 1.0), (1e-3, 1e6), (1e6, 1e-3), (1e6, 1e6), (1e-3, 1e-3)] {
            let settings = &Settings { alpha, beta, ..Settings::default() };
            let weights = &contests(&Setup { problem, settings, seed: 0 })[0].size_weights;
            let mean: f64 = weights.iter().enumerate().map(|(size, weight)| size as f64 * weight).sum();
            assert!((mean - 19_999.0 * beta / (alpha + beta)).abs() < 1e-4, "{alpha}, {beta}: {mean}");
        }
    }
}
