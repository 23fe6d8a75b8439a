//! Kernel ridge regression on the labels, with each group of rows left out in turn.

use nalgebra::DMatrix;

use crate::data::Samples;
use crate::model::KernelRidge;
use crate::stats::counts;

const RIDGE: f32 = 0.5;

/// For each of `rows`, the probability of each class as predicted from those of other groups. `groups` goes by sample.
pub fn left_out_probabilities(samples: &Samples, rows: &[usize], groups: &[usize], classes: usize) -> Vec<f64> {
    let kernel = KernelRidge::new(samples, rows, RIDGE);
    let labels: Vec<usize> = rows.iter().map(|&row| samples.labels[row]).collect();
    let solve = |(class, count): (usize, usize)| {
        let share = count as f32 / rows.len() as f32;
        kernel.solve(labels.iter().map(|&label| f32::from(label == class) - share))
    };
    let solutions: Vec<_> = counts(labels.iter().copied(), classes).into_iter().enumerate().map(solve).collect();
    let mut places: Vec<usize> = (0..rows.len()).collect();
    places.sort_by_key(|&place| groups[rows[place]]);
    let mut probabilities = vec![0.0; rows.len() * classes];
    for group in places.chunk_by(|&a, &b| groups[rows[a]] == groups[rows[b]]) {
        let mut residuals = DMatrix::from_fn(group.len(), classes, |at, class| solutions[class][group[at]]);
        kernel.precision(group).lu().solve_mut(&mut residuals);
        for (&place, residuals) in group.iter().zip(residuals.row_iter()) {
            for (class, residual) in residuals.iter().enumerate() {
                probabilities[place * classes + class] =
                    (f32::from(labels[place] == class) - residual).clamp(0.0, 1.0).into();
            }
        }
    }
    probabilities
}
