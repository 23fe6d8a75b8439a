//! The main file's rows on their first two principal components.

use nalgebra::{DMatrix, DVector};
use serde::Serialize;
use tsify::Tsify;

use crate::data::{Dataset, Encoder, Part};
use crate::stats::argmax;

/// Only two axes of nearly equal variance need this many, and then either will do.
const MOST_ITERATIONS: usize = 1_000;
const CONVERGED: f64 = 1e-10;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct RowMap {
    /// One for each of a report's rows; missing for a row that is held out for testing.
    pub points: Vec<Option<(f64, f64)>>,
    /// Each axis's share of the variance.
    pub shares: (f64, f64),
}

pub fn row_map(dataset: &Dataset) -> RowMap {
    let rows: Vec<usize> = (0..dataset.file_rows.len()).filter(|&row| dataset.parts[row] != Part::Test).collect();
    let samples = Encoder::fit(dataset, &rows).encode(dataset, &rows);
    let mut cells = DMatrix::from_vec(samples.width, rows.len(), samples.values);
    let centre = cells.column_mean();
    let mut scatter = DMatrix::zeros(samples.width, samples.width);
    for mut point in cells.column_iter_mut() {
        point -= &centre;
        scatter.syger(1.0, &point, &point, 1.0);
    }
    scatter.fill_upper_triangle_with_lower_triangle();
    let total = scatter.trace();
    let [(first, first_share), (second, second_share)] = [(); 2].map(|()| take_axis(&mut scatter, total));
    let mut points = vec![None; dataset.file_rows.len()];
    for (&row, point) in rows.iter().zip(cells.column_iter()) {
        points[row] = Some((point.dot(&first), point.dot(&second)));
    }
    RowMap { points, shares: (first_share, second_share) }
}

/// Finds the direction of most variance by power iteration, with its share, and takes it out of `scatter`.
fn take_axis(scatter: &mut DMatrix<f64>, total: f64) -> (DVector<f64>, f64) {
    // An irregular start, which no symmetry of a table makes perpendicular to the answer.
    let mut axis = DVector::from_fn(scatter.nrows(), |feature, _| (feature as f64 + 1.0).sin()).normalize();
    let mut variance = 0.0;
    for _ in 0..MOST_ITERATIONS {
        let stretched = &*scatter * &axis;
        variance = stretched.norm();
        if variance <= CONVERGED * total {
            return (axis * 0.0, 0.0);
        }
        let previous = std::mem::replace(&mut axis, stretched / variance);
        if (previous - &axis).norm() < CONVERGED {
            break;
        }
    }
    scatter.ger(-variance, &axis, &axis, 1.0);
    // The sign is arbitrary, so the heaviest feature is made to grow along the axis.
    let sign = argmax(axis.iter().map(|weight| weight.abs())).map_or(1.0, |heaviest| axis[heaviest].signum());
    (axis * sign, variance / total)
}
