//! Wrong labels and classes that overlap can look the same. This is how far the rows can tell them apart.

use super::noise_model::{Fit, NoiseModel, OPEN_MINDED, Posterior, RowEvidence};
use crate::stats::NORMAL_95;

/// Shares of wrong labels to try, closer together near 0.
const SHARES: usize = 24;
const HIGHEST_SHARE: f64 = 0.5;
const STEPS_A_SHARE: usize = 5;
/// A share that fits worse than the best by this much, in log-likelihood, is outside the range. It is above the usual
/// 1.92, since the models have errors of their own.
const WORSE_FIT: f64 = 2.5;
/// The probabilities are not quite calibrated, which can put the count out by this share of itself.
const MISCOUNT: f64 = 0.08;
/// Overlap does not explain a label that it gives less probability than this.
const FREAK: f64 = 0.01;

/// The fewest and the most wrong training labels that the rows allow, by profile likelihood.
pub fn range(fitted: &NoiseModel, rows: &[RowEvidence], likely: f64, variance: f64) -> (f64, f64) {
    let share = |step: usize| HIGHEST_SHARE * ((step + 1) as f64 / SHARES as f64).powi(2);
    let training_rows = rows.iter().filter(|row| row.is_training()).count() as f64;
    let start = (0..SHARES).position(|step| share(step) * training_rows >= likely).unwrap_or(SHARES - 1);
    let mut fits: Vec<Fit> = Vec::new();
    let best = |fits: &[Fit]| fits.iter().map(|fit| fit.support).fold(f64::MIN, f64::max);
    for outwards in [(0..start).rev().collect::<Vec<_>>(), (start..SHARES).collect()] {
        let mut noise = fitted.clone();
        for step in outwards {
            let fit = (0..STEPS_A_SHARE).fold(Fit::default(), |_, _| noise.step(rows, OPEN_MINDED, Some(share(step))));
            let is_hopeless = fit.support < best(&fits) - 4.0 * WORSE_FIT;
            fits.push(fit);
            if is_hopeless {
                break;
            }
        }
    }
    // What a share loses in fit leaves that much less room for luck in the count itself.
    let ends = |fit: &Fit| {
        let room = (2.0 * (WORSE_FIT - (best(&fits) - fit.support)) * fit.variance).sqrt();
        [fit.wrong - room, fit.wrong + room]
    };
    let luck = NORMAL_95 * variance.sqrt();
    let ends = fits.iter().flat_map(ends).filter(|end| !end.is_nan());
    let (low, high) = ends.fold((likely - luck, likely + luck), |(low, high), end| (low.min(end), high.max(end)));
    ((low - MISCOUNT * likely).max(0.0), (high + MISCOUNT * likely).min(training_rows))
}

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
