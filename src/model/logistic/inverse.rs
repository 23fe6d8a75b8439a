//! An estimate of the inverse Hessian, in 4 × 4 tiles.

use wide::f32x4;

use crate::model::simd::{Quad, ZERO_QUAD, dot, quad_dot, scalars_mut};
use crate::pulse;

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

    fn cell(&mut self, i: usize, j: usize) -> &mut f32 {
        &mut scalars_mut(&mut self.tiles[i / 4 * self.lanes + j / 4])[i % 4 * 4 + j % 4]
    }

    /// Replaces the estimate with the inverse of `hessian`, given by the rows of its lower triangle.
    pub fn reset(&mut self, hessian: &[f32], width: usize) {
        let entry = |i: usize, j: usize| hessian[i * (i + 1) / 2 + j];
        // Bordering: the inverse of the first i rows and columns gives that of one more.
        let (mut border, mut solved) = (vec![f32x4::ZERO; self.lanes], vec![f32x4::ZERO; self.lanes]);
        self.tiles.fill(ZERO_QUAD);
        for i in 0..width {
            pulse::spend(2 * i * i);
            let (border, solved) = (&mut border[..=i / 4], &mut solved[..=i / 4]);
            (0..i).for_each(|j| scalars_mut(border)[j] = entry(i, j));
            self.multiply(border, solved);
            let pivot = entry(i, i) - dot(border, solved);
            // The penalty alone makes a true pivot at least 1.
            if pivot.is_nan() || pivot < 0.5 {
                // Rounding can spoil a Hessian of huge, collinear rows; its diagonal still scales the steps.
                self.tiles.fill(ZERO_QUAD);
                return (0..width).for_each(|i| *self.cell(i, i) = entry(i, i).recip());
            }
            scalars_mut(solved)[i] = -1.0;
            self.add_square(pivot.recip(), solved);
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
