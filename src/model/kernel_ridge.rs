//! Kernel ridge regression, whose leave-one-out predictions all follow from one factorisation.

use nalgebra::DMatrix;
use wide::f32x4;

use super::simd::{add_scaled, dot, pack, scalars, scalars_mut, total};
use crate::data::Samples;
use crate::pulse;

/// A lower triangle, each row padded with zeros to whole lanes.
type Triangle = Vec<Vec<f32x4>>;

/// Bound to some rows, and to no targets. K is their similarities, with the ridge on the diagonal.
pub struct KernelRidge {
    /// L⁻¹, where L Lᵀ = K.
    inverse: Triangle,
}

impl KernelRidge {
    /// The `ridge` also keeps K well enough conditioned for single precision.
    pub fn new(samples: &Samples, rows: &[usize], ridge: f32) -> Self {
        Self { inverse: inverse_factor(similarities(samples, rows, ridge), ridge) }
    }

    /// K⁻¹y, for targets y that are centred on 0.
    pub fn solve(&self, targets: impl ExactSizeIterator<Item = f32>) -> Vec<f32> {
        let targets = pack(targets);
        let mut solution = vec![f32x4::ZERO; targets.len()];
        self.inverse.iter().for_each(|row| add_scaled(&mut solution, dot(row, &targets), row));
        scalars(&solution)[..self.inverse.len()].to_vec()
    }

    /// (K⁻¹)_GG, for the rows G at these places. If they are left out, their residuals are its inverse times (K⁻¹y)_G.
    pub fn precision(&self, places: &[usize]) -> DMatrix<f32> {
        let cell = |row: usize, at: usize| scalars(&self.inverse[row]).get(places[at]).copied().unwrap_or(0.0);
        let factor = DMatrix::from_fn(self.inverse.len(), places.len(), cell);
        factor.tr_mul(&factor)
    }
}

/// exp(−distance ÷ the root mean square distance), with the ridge on the diagonal.
fn similarities(samples: &Samples, rows: &[usize], ridge: f32) -> Triangle {
    let points: Vec<_> = rows.iter().map(|&row| pack(samples.row(row).iter().map(|&cell| cell as f32))).collect();
    let squared = |a: &[f32x4], b: &[f32x4]| total(a.iter().zip(b).map(|(&a, &b)| (a - b) * (a - b)).sum());
    let to_earlier = |i: usize| {
        pulse::spend(i * samples.width);
        pack(points[..=i].iter().map(|other| squared(&points[i], other)))
    };
    let mut matrix: Triangle = (0..rows.len()).map(to_earlier).collect();
    let sum: f64 = matrix.iter().flat_map(|row| scalars(row)).map(|&cell| f64::from(cell)).sum();
    let typical = ((2.0 * sum / (rows.len() * rows.len()) as f64) as f32).max(f32::MIN_POSITIVE);
    for (i, row) in matrix.iter_mut().enumerate() {
        let cells = &mut scalars_mut(row)[..=i];
        cells.iter_mut().for_each(|cell| *cell = (-(*cell / typical).sqrt()).exp());
        cells[i] += ridge;
    }
    matrix
}

/// L⁻¹, where L Lᵀ is the matrix. Each row follows from those above it: with l = L⁻¹k and d² = kᵢᵢ − l·l, it is
/// (−lᵀL⁻¹, 1) / d.
fn inverse_factor(matrix: Triangle, ridge: f32) -> Triangle {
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
        let scale = f32x4::splat(pivot.max(ridge).sqrt().recip());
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
        let samples = Samples::new(2, (0..22).map(|cell| f64::from(cell * cell % 13) / 4.0).collect(), vec![0; 11]);
        let matrix = similarities(&samples, &samples.all(), 0.5);
        let kernel = DMatrix::from_fn(11, 11, |i, j| scalars(&matrix[i.max(j)])[i.min(j)]);
        let targets = DVector::from_fn(11, |row, _| f32::from(row % 3 == 0) - 4.0 / 11.0);
        let ridge = KernelRidge::new(&samples, &samples.all(), 0.5);
        let solution = DVector::from_vec(ridge.solve(targets.iter().copied()));
        for group in [vec![5], vec![0, 2, 6], vec![10, 1]] {
            let others: Vec<usize> = (0..11).filter(|row| !group.contains(row)).collect();
            let fitted = kernel.select_rows(&others).select_columns(&others).cholesky().unwrap();
            let refitted =
                kernel.select_rows(&group).select_columns(&others) * fitted.solve(&targets.select_rows(&others));
            let residuals = ridge.precision(&group).lu().solve(&solution.select_rows(&group)).unwrap();
            assert!((targets.select_rows(&group) - residuals - refitted).amax() < 1e-5, "{group:?}");
        }
    }
}
