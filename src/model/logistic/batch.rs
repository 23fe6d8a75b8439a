//! The rows learnt so far, stored sixteen at a time by column, and the sums over them that a fit needs.

use wide::f32x4;

use crate::model::simd::{Quad, ZERO_QUAD, quad_dot, scalars, scalars_mut, sigmoid, total};
use crate::pulse;

pub struct Batch {
    pub width: usize,
    count: usize,
    /// `width` quads a block. Unused places hold zeros, which add nothing to any sum.
    cells: Vec<Quad>,
    labels: Vec<Quad>,
    sums: Vec<f32x4>,
}

#[inline(always)]
fn probabilities(block: &[Quad], weights: &[f32]) -> Quad {
    let mut scores = ZERO_QUAD;
    for (column, &weight) in block.iter().zip(weights) {
        let weight = f32x4::splat(weight);
        (0..4).for_each(|k| scores[k] += column[k] * weight);
    }
    [sigmoid(scores[0]), sigmoid(scores[1]), sigmoid(scores[2]), sigmoid(scores[3])]
}

impl Batch {
    pub fn new(width: usize) -> Self {
        Self { width, count: 0, cells: Vec::new(), labels: Vec::new(), sums: vec![f32x4::ZERO; width] }
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.cells.clear();
        self.labels.clear();
    }

    /// Keeps the first `count` rows.
    pub fn truncate(&mut self, count: usize) {
        self.count = count;
        self.cells.truncate(count.div_ceil(16) * self.width);
        self.labels.truncate(count.div_ceil(16));
        self.cells[count / 16 * self.width..].iter_mut().for_each(|column| scalars_mut(column)[count % 16..].fill(0.0));
    }

    pub fn push(&mut self, row: &[f32x4], label: usize) {
        let (block, place) = (self.count / 16, self.count % 16);
        if place == 0 {
            self.cells.resize(self.cells.len() + self.width, ZERO_QUAD);
            self.labels.push(ZERO_QUAD);
        }
        for (column, &cell) in self.cells[block * self.width..].iter_mut().zip(scalars(row)) {
            scalars_mut(column)[place] = cell;
        }
        scalars_mut(&mut self.labels[block])[place] = label as f32;
        self.count += 1;
    }

    /// The gradient of the penalised loss, in one pass over the rows.
    pub fn gradient(&mut self, class: usize, weights: &[f32x4], gradient: &mut [f32x4]) {
        pulse::spend(self.count * self.width);
        let class = f32x4::splat(class as f32);
        self.sums.fill(f32x4::ZERO);
        for (block, labels) in self.cells.chunks_exact(self.width).zip(&self.labels) {
            let mut residuals = probabilities(block, scalars(weights));
            (0..4).for_each(|k| residuals[k] -= labels[k].simd_eq(class) & f32x4::ONE);
            for (sum, column) in self.sums.iter_mut().zip(block) {
                *sum += quad_dot(column, &residuals);
            }
        }
        gradient.copy_from_slice(weights);
        scalars_mut(gradient).iter_mut().zip(&self.sums).for_each(|(target, &sum)| *target += total(sum));
    }

    /// The lower triangle of the penalised loss's Hessian, row after row.
    pub fn hessian(&self, weights: &[f32x4]) -> Vec<f32> {
        let mut sums = vec![f32x4::ZERO; self.width * (self.width + 1) / 2];
        for block in self.cells.chunks_exact(self.width) {
            pulse::spend(16 * sums.len());
            let curvatures =
                probabilities(block, scalars(weights)).map(|probability| probability * (f32x4::ONE - probability));
            for (i, column) in block.iter().enumerate() {
                let weighted = std::array::from_fn(|k| column[k] * curvatures[k]);
                for (sum, other) in sums[i * (i + 1) / 2..][..=i].iter_mut().zip(block) {
                    *sum += quad_dot(other, &weighted);
                }
            }
        }
        let mut triangle: Vec<f32> = sums.into_iter().map(total).collect();
        (0..self.width).for_each(|i| triangle[i * (i + 3) / 2] += 1.0);
        triangle
    }
}
