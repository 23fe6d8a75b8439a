//! Kernel ridge regression on the labels, whose leave-one-out predictions all follow from one factorisation.

use nalgebra::DMatrix;
use wide::f32x4;

use crate::data::Samples;
use crate::model::simd::{add_scaled, dot, scalars, scalars_mut, total};
use crate::pulse;
use crate::stats::counts;

/// Added to the diagonal. It also keeps the matrix well enough conditioned for single precision.
const RIDGE: f32 = 0.5;

/// A lower triangle, each row padded with zeros to whole lanes.
type Triangle = Vec<Vec<f32x4>>;

/// For each of `rows`, the probability of each class as predicted from those of other groups. `groups` goes by sample.
pub fn left_out_probabilities(samples: &Samples, rows: &[usize], groups: &[usize], classes: usize) -> Vec<f64> {
    let inverse = inverse_factor(similarities(samples, rows));
    let labels: Vec<usize> = rows.iter().map(|&row| samples.labels[row]).collect();
    let solve = |(class, count): (usize, usize)| {
        let share = count as f32 / rows.len() as f32;
        let targets = lanes(labels.iter().map(|&label| f32::from(label == class) - share));
        let mut solution = vec![f32x4::ZERO; targets.len()];
        inverse.iter().for_each(|row| add_scaled(&mut solution, dot(row, &targets), row));
        solution
    };
    let solutions: Vec<_> = counts(labels.iter().copied(), classes).into_iter().enumerate().map(solve).collect();
    let mut places: Vec<usize> = (0..rows.len()).collect();
    places.sort_by_key(|&place| groups[rows[place]]);
    let mut probabilities = vec![0.0; rows.len() * classes];
    for group in places.chunk_by(|&a, &b| groups[rows[a]] == groups[rows[b]]) {
        // The residuals of a group G that is left out are ((K⁻¹)_GG)⁻¹ (K⁻¹y)_G.
        let factor = DMatrix::from_fn(rows.len(), group.len(), |row, at| {
            scalars(&inverse[row]).get(group[at]).copied().unwrap_or(0.0)
        });
        let mut residuals = DMatrix::from_fn(group.len(), classes, |at, class| scalars(&solutions[class])[group[at]]);
        factor.tr_mul(&factor).lu().solve_mut(&mut residuals);
        for (&place, residuals) in group.iter().zip(residuals.row_iter()) {
            for (class, residual) in residuals.iter().enumerate() {
                probabilities[place * classes + class] =
                    (f32::from(labels[place] == class) - residual).clamp(0.0, 1.0).into();
            }
        }
    }
    probabilities
}

fn lanes(cells: impl ExactSizeIterator<Item = f32>) -> Vec<f32x4> {
    let mut lanes = vec![f32x4::ZERO; cells.len().div_ceil(4)];
    scalars_mut(&mut lanes).iter_mut().zip(cells).for_each(|(target, cell)| *target = cell);
    lanes
}

/// exp(−distance ÷ the root mean square distance), with the ridge on the diagonal.
fn similarities(samples: &Samples, rows: &[usize]) -> Triangle {
    let points: Vec<_> = rows.iter().map(|&row| lanes(samples.row(row).iter().map(|&cell| cell as f32))).collect();
    let squared = |a: &[f32x4], b: &[f32x4]| total(a.iter().zip(b).map(|(&a, &b)| (a - b) * (a - b)).sum());
    let to_earlier = |i: usize| {
        pulse::spend(i * samples.width);
        lanes(points[..=i].iter().map(|other| squared(&points[i], other)))
    };
    let mut matrix: Triangle = (0..rows.len()).map(to_earlier).collect();
    let sum: f64 = matrix.iter().flat_map(|row| scalars(row)).map(|&cell| f64::from(cell)).sum();
    let typical = ((2.0 * sum / (rows.len() * rows.len()) as f64) as f32).max(f32::MIN_POSITIVE);
    for (i, row) in matrix.iter_mut().enumerate() {
        let cells = &mut scalars_mut(row)[..=i];
        cells.iter_mut().for_each(|cell| *cell = (-(*cell / typical).sqrt()).exp());
        cells[i] += RIDGE;
    }
    matrix
}

/// L⁻¹, where L Lᵀ is the matrix. Each row follows from those above it: with l = L⁻¹k and d² = kᵢᵢ − l·l, it is
/// (−lᵀL⁻¹, 1) / d.
fn inverse_factor(matrix: Triangle) -> Triangle {
    let mut inverse: Triangle = Vec::with_capacity(matrix.len());
    for (i, similarities) in matrix.into_iter().enumerate() {
        let mut row = vec![f32x4::ZERO; similarities.len()];
        let mut pivot = scalars(&similarities)[i];
        pulse::spend(i * i);
        for earlier in &inverse {
            let factor = dot(earlier, &similarities);
            pivot -= factor * factor;
            add_scaled(&mut row, -factor, earlier);
        }
        scalars_mut(&mut row)[i] = 1.0;
        let scale = f32x4::splat(pivot.max(RIDGE).sqrt().recip());
        row.iter_mut().for_each(|cells| *cells *= scale);
        inverse.push(row);
    }
    inverse
}

#[cfg(test)]
mod tests {
    use nalgebra::DVector;

    use super::*;

    #[test]
    fn equals_refitting_without_each_group() {
        let values = (0..22).map(|cell| f64::from(cell * cell % 13) / 4.0).collect();
        let samples = Samples::new(2, values, (0..11).map(|row| row % 3).collect());
        let matrix = similarities(&samples, &samples.all());
        let kernel = DMatrix::from_fn(11, 11, |i, j| f64::from(scalars(&matrix[i.max(j)])[i.min(j)]));
        let share = 4.0 / 11.0;
        let targets = DVector::from_fn(11, |row, _| f64::from(row % 3 == 0) - share);
        for groups in [samples.all(), vec![0, 1, 0, 2, 2, 3, 0, 4, 1, 2, 5]] {
            let probabilities = left_out_probabilities(&samples, &samples.all(), &groups, 3);
            for row in 0..11 {
                let others: Vec<usize> = (0..11).filter(|&other| groups[other] != groups[row]).collect();
                let fitted = kernel.select_rows(&others).select_columns(&others).cholesky().unwrap();
                let weights = fitted.solve(&targets.select_rows(&others));
                let refitted = share + kernel.column(row).select_rows(&others).dot(&weights);
                assert!((probabilities[3 * row] - refitted.clamp(0.0, 1.0)).abs() < 1e-5, "row {row}");
            }
        }
    }
}
