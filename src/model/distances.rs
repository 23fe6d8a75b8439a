//! Squared distances from one point to many rows.

use bytemuck::cast;
use wide::{f32x4, f64x2};

use super::simd::Quad;
use crate::data::Samples;
use crate::pulse;

pub struct Distances {
    width: usize,
    blocks: usize,
    /// Sixteen rows at a time, by column. The last block is padded with zeros.
    cells: Vec<[f64x2; 8]>,
}

impl Distances {
    pub fn to(samples: &Samples, rows: &[usize]) -> Self {
        let column = |block: &[usize], column: usize| {
            let cell = |place: usize| block.get(place).map_or(0.0, |&row| samples.row(row)[column]);
            cast(std::array::from_fn::<f64, 16, _>(cell))
        };
        let cells = rows.chunks(16).flat_map(|block| (0..samples.width).map(move |index| column(block, index)));
        Self { width: samples.width, blocks: rows.len().div_ceil(16), cells: cells.collect() }
    }

    /// The length of every answer.
    pub fn lanes(&self) -> usize {
        4 * self.blocks
    }

    /// Summed in double precision and then rounded, so that distances which are equal on paper come out equal.
    pub fn from(&self, point: &[f64]) -> Vec<f32x4> {
        pulse::spend(16 * self.cells.len());
        let mut distances = Vec::with_capacity(self.lanes());
        for block in 0..self.blocks {
            let mut sums = [f64x2::ZERO; 8];
            for (column, &cell) in self.cells[block * self.width..][..self.width].iter().zip(point) {
                let cell = f64x2::splat(cell);
                (0..8).for_each(|k| sums[k] += (column[k] - cell) * (column[k] - cell));
            }
            distances.extend(cast::<_, Quad>(cast::<_, [f64; 16]>(sums).map(|sum| sum as f32)));
        }
        distances
    }
}
