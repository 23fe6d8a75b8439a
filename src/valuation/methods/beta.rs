//! Beta Shapley (Kwon and Zou 2022): Data Shapley's game, with more weight on joining small subsets.

use super::MethodKind;
use crate::data::Takes;
use crate::valuation::samplers::{semivalue, weighting};

pub const KIND: MethodKind = MethodKind {
    name: "beta",
    title: "Beta Shapley",
    takes: Takes::Both,
    advice: "Judges a row by what it adds to small sets, where its effect is clearest.",
    uses_model: true,
    uses_dev: true,
    samples: true,
    classwise: false,
    efficient: false,
    pass: "tmc",
    build: |setup| semivalue(setup, |players| weights(players, setup.settings.alpha, setup.settings.beta)),
};

/// All subsets of size k together weigh C(n−1, k) · B(k+β, n−1−k+α) / B(α, β).
fn weights(players: usize, alpha: f64, beta: f64) -> Vec<f64> {
    weighting::from_ratios(players, |inside, outside| {
        outside / (inside + 1.0) * (inside + beta) / (outside - 1.0 + alpha)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_have_the_beta_binomial_mean_at_twenty_thousand_rows() {
        for (alpha, beta) in [(16.0, 1.0), (1.0, 1.0), (1e-3, 1e6), (1e6, 1e-3), (1e6, 1e6), (1e-3, 1e-3)] {
            let mean: f64 =
                weights(20_000, alpha, beta).iter().enumerate().map(|(size, weight)| size as f64 * weight).sum();
            assert!((mean - 19_999.0 * beta / (alpha + beta)).abs() < 1e-4, "{alpha}, {beta}: {mean}");
        }
    }
}
