//! Wrong labels and classes that overlap can look the same. This is how far the rows can tell them apart.

use super::noise_model::Posterior;

/// Overlap does not explain a label that it gives less probability than this.
const FREAK: f64 = 0.01;

/// For each row, whether overlap explains it; `None` if a straight boundary with no wrong label at all fits the labels
/// worse than the noise model does. `straight` holds logistic regression's probabilities.
pub fn explained(straight: &[f64], labels: &[usize], posteriors: &[Posterior]) -> Option<Vec<bool>> {
    let probabilities = |sharpness: f64| -> Vec<f64> {
        let of_label = |(probabilities, &label): (&[f64], &usize)| {
            let sharpened = |probability: f64| (probability + 1e-9).powf(sharpness);
            sharpened(probabilities[label]) / probabilities.iter().copied().map(sharpened).sum::<f64>()
        };
        straight.chunks(straight.len() / labels.len()).zip(labels).map(of_label).collect()
    };
    let fit = |probabilities: &[f64]| probabilities.iter().map(|probability| probability.ln()).sum::<f64>();
    let best = [0.6, 0.8, 1.0, 1.25].map(probabilities).into_iter().max_by(|a, b| fit(a).total_cmp(&fit(b)))?;
    let with_mistakes: f64 = posteriors.iter().map(|posterior| posterior.likelihood.ln()).sum();
    (fit(&best) >= with_mistakes).then(|| best.iter().map(|&probability| probability >= FREAK).collect())
}
