//! An estimate of the inverse Hessian, in 4 × 4 tiles.

use nalgebra::DMatrix;
use wide::f32x4;

use crate::model::simd::{Quad, ZERO_QUAD, quad_dot, scalars_mut};

#[derive(Clone)]
pub struct Inverse {
    lanes: usize,
    /// One strip of `lanes` tiles for every four rows.
    tiles: Vec<Quad>,
}

#[inline(always)]
fn spread(lanes: f32x4) -> Quad {
    let [a, b, c, d] = lanes.to_array();
    [f32x4::splat(a), f32x4::splat(b), f32x4::splat(c), f32x4::splat(d)]
}

impl Inverse {
    pub fn new(lanes: usize) -> Self {
        Self { lanes, tiles: vec![ZERO_QUAD; lanes * lanes] }
    }

    /// Replaces the estimate with the inverse of `hessian`, given by its lower triangle.
    pub fn reset(&mut self, hessian: DMatrix<f32>) {
        let (width, diagonal) = (hessian.nrows(), hessian.diagonal());
        // Rounding can spoil a Hessian of huge, collinear rows; its diagonal still scales the steps.
        let inverse =
            hessian.cholesky().map_or_else(|| DMatrix::from_diagonal(&diagonal.map(f32::recip)), |c| c.inverse());
        self.tiles.fill(ZERO_QUAD);
        for i in 0..width {
            for j in 0..width {
                scalars_mut(&mut self.tiles[i / 4 * self.lanes + j / 4])[i % 4 * 4 + j % 4] = inverse[(i, j)];
            }
        }
    }

    #[inline(always)]
    pub fn multiply(&self, vector: &[f32x4], product: &mut [f32x4]) {
        product.fill(f32x4::ZERO);
        for (strip, &factors) in self.tiles.chunks_exact(self.lanes).zip(vector) {
            let factors = spread(factors);
            product.iter_mut().zip(strip).for_each(|(sum, tile)| *sum += quad_dot(tile, &factors));
        }
    }

    /// Adds `factor · a aᵀ`.
    #[inline(always)]
    pub fn add_square(&mut self, factor: f32, a: &[f32x4]) {
        for (strip, &factors) in self.tiles.chunks_exact_mut(self.lanes).zip(a) {
            let factors = spread(factors * f32x4::splat(factor));
            for (tile, &a) in strip.iter_mut().zip(a) {
                (0..4).for_each(|k| tile[k] += factors[k] * a);
            }
        }
    }

    /// Adds `a bᵀ + b aᵀ`.
    #[inline(always)]
    pub fn add_pair(&mut self, a: &[f32x4], b: &[f32x4]) {
        for ((strip, &of_a), &of_b) in self.tiles.chunks_exact_mut(self.lanes).zip(a).zip(b) {
            let (of_a, of_b) = (spread(of_a), spread(of_b));
            for ((tile, &a), &b) in strip.iter_mut().zip(a).zip(b) {
                (0..4).for_each(|k| tile[k] += of_a[k] * b + of_b[k] * a);
            }
        }
    }
}
