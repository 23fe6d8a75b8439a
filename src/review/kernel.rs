//! Kernel ridge regression on the labels, whose leave-one-out predictions all follow from one factorisation.

use wide::f32x4;

use crate::data::Samples;
use crate::model::simd::{add_scaled, dot, scalars, scalars_mut, total};
use crate::stats::counts;

/// Added to the diagonal. It also keeps the matrix well enough conditioned for single precision.
const RIDGE: f32 = 0.5;

/// A lower triangle, each row padded with zeros to whole lanes.
type Triangle = Vec<Vec<f32x4>>;

/// For each of `rows`, the chance of each class as predicted from the others.
pub fn left_out_chances(samples: &Samples, rows: &[usize], classes: usize) -> Vec<f64> {
    let inverse = inverse_factor(similarities(samples, rows));
    let labels: Vec<usize> = rows.iter().map(|&row| samples.labels[row]).collect();
    let mut diagonal = vec![f32x4::ZERO; rows.len().div_ceil(4)];
    inverse.iter().for_each(|row| diagonal.iter_mut().zip(row).for_each(|(sum, &cells)| *sum += cells * cells));
    let mut chances = vec![0.0; rows.len() * classes];
    for (class, count) in counts(labels.iter().copied(), classes).into_iter().enumerate() {
        let share = count as f32 / rows.len() as f32;
        let targets = lanes(labels.iter().map(|&label| f32::from(label == class) - share));
        let mut solution = vec![f32x4::ZERO; targets.len()];
        inverse.iter().for_each(|row| add_scaled(&mut solution, dot(row, &targets), row));
        for (place, &label) in labels.iter().enumerate() {
            // A row's leave-one-out residual is (K⁻¹y)ᵢ / (K⁻¹)ᵢᵢ.
            let residual = scalars(&solution)[place] / scalars(&diagonal)[place];
            chances[place * classes + class] = (f32::from(label == class) - residual).clamp(0.0, 1.0).into();
        }
    }
    chances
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
    let to_earlier = |i: usize| lanes(points[..=i].iter().map(|other| squared(&points[i], other)));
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
    use nalgebra::{DMatrix, DVector};

    use super::*;

    #[test]
    fn equals_refitting_without_each_row() {
        let values = (0..22).map(|cell| f64::from(cell * cell % 13) / 4.0).collect();
        let samples = Samples { width: 2, values, labels: (0..11).map(|row| row % 3).collect() };
        let matrix = similarities(&samples, &samples.all());
        let kernel = DMatrix::from_fn(11, 11, |i, j| f64::from(scalars(&matrix[i.max(j)])[i.min(j)]));
        let share = 4.0 / 11.0;
        let targets = DVector::from_fn(11, |row, _| f64::from(row % 3 == 0) - share);
        let chances = left_out_chances(&samples, &samples.all(), 3);
        for row in 0..11 {
            let others = kernel.clone().remove_row(row).remove_column(row).cholesky().unwrap();
            let weights = others.solve(&targets.clone().remove_row(row));
            let refitted = share + kernel.column(row).remove_row(row).dot(&weights);
            assert!((chances[3 * row] - refitted.clamp(0.0, 1.0)).abs() < 1e-5, "row {row}");
        }
    }
}
