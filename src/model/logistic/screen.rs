//! Scores all dev rows in 16-bit integers, at twice the speed of floats, and hands back those too close to call.

use bytemuck::{cast, cast_slice_mut};
use wide::{f32x4, i16x8, i32x4};

use super::head::Head;
use super::{Rows, TIE};
use crate::data::Problem;
use crate::model::simd::{Quad, ROUNDER, dot, scalars};

/// Rows and weights are scaled to this length, so no sum can overflow 32 bits.
const LENGTH: f32 = 32_000.0;
/// About four standard deviations of the rounding error in a score, for weights of unit length.
const ROUNDING: f32 = 5e-5;

/// Two columns of sixteen rows, interleaved.
type Pairs = [i16x8; 4];

/// The dev rows of one class.
struct Group {
    rows: Vec<usize>,
    cells: Vec<Pairs>,
}

pub struct Screen {
    pairs: usize,
    groups: Vec<Group>,
    /// Each head's rounded weights, two to a word, and what turns its integer scores back into floats.
    rounded: Vec<(Vec<i32>, f32)>,
}

#[inline(always)]
fn scores(block: &[Pairs], weights: &[i32], scale: f32) -> Quad {
    let mut sums = [i32x4::ZERO; 4];
    for (columns, &pair) in block.iter().zip(weights) {
        let pair: i16x8 = cast(i32x4::splat(pair));
        (0..4).for_each(|k| sums[k] += columns[k].dot(pair));
    }
    let float = |k: usize| sums[k].round_float() * f32x4::splat(scale);
    [float(0), float(1), float(2), float(3)]
}

impl Group {
    /// Counts the rows whose class leads by more than `margin`, and lists those within it.
    #[inline(always)]
    fn sort_out(&self, pairs: usize, margin: f32, doubtful: &mut Vec<usize>, leads: impl Fn(&[Pairs]) -> Quad) -> u32 {
        let (margin, mut sure) = (f32x4::splat(margin), i32x4::ZERO);
        for (index, block) in self.cells.chunks_exact(pairs).enumerate() {
            let leads = leads(block);
            (0..4).for_each(|k| sure -= cast::<_, i32x4>(leads[k].simd_gt(margin)));
            let closest = leads[0].abs().fast_min(leads[1].abs()).fast_min(leads[2].abs().fast_min(leads[3].abs()));
            if closest.simd_le(margin).any() {
                let mut close = (0..4).fold(0, |bits, k| bits | leads[k].abs().simd_le(margin).to_bitmask() << (4 * k));
                while let Some(&row) = self.rows.get(index * 16 + close.trailing_zeros() as usize).filter(|_| close > 0)
                {
                    doubtful.push(row);
                    close &= close - 1;
                }
            }
        }
        sure.reduce_add() as u32
    }
}

impl Screen {
    pub fn new(dev: &Rows, problem: &Problem) -> Self {
        let pairs = (problem.dev.width + 1).div_ceil(2);
        let group = |class| {
            let rows = problem.dev.of_class(class);
            let mut cells = vec![[i16x8::ZERO; 4]; rows.len().div_ceil(16) * pairs];
            for (place, &row) in rows.iter().enumerate() {
                for (column, &cell) in scalars(dev.row(row))[..2 * pairs].iter().enumerate() {
                    let target: &mut [i16] = cast_slice_mut(&mut cells[place / 16 * pairs + column / 2]);
                    target[place % 16 * 2 + column % 2] = (cell * LENGTH).round() as i16;
                }
            }
            Group { rows, cells }
        };
        let rounded = vec![(vec![0; dev.lanes * 2], 0.0); problem.classes];
        Self { pairs, groups: (0..problem.classes).map(group).collect(), rounded }
    }

    /// Rounds every head's weights, and gives the largest error that a score may have.
    fn round(&mut self, heads: &[Head]) -> f32 {
        let mut margin = 0.0;
        for (head, (words, scale)) in heads.iter().zip(&mut self.rounded) {
            let length = dot(&head.weights, &head.weights).sqrt() + 1e-20;
            for (words, &weights) in words.chunks_exact_mut(2).zip(&head.weights) {
                let whole: [i32; 4] = cast(weights * f32x4::splat(LENGTH / length) + f32x4::splat(ROUNDER));
                words[0] = (whole[0] & 0xffff) | whole[1] << 16;
                words[1] = (whole[2] & 0xffff) | whole[3] << 16;
            }
            *scale = length / (LENGTH * LENGTH);
            let error = head.score_error() + ROUNDING * length + TIE;
            margin = if error > margin { error } else { margin };
        }
        margin
    }

    pub fn count_sure_hits(&mut self, heads: &[Head], present: &[usize], hits: &mut [u32], doubtful: &mut Vec<usize>) {
        let margin = self.round(heads);
        for (class, group) in self.groups.iter().enumerate().filter(|&(class, _)| present[class] > 0) {
            hits[class] += if heads.len() == 1 {
                let (weights, scale) = &self.rounded[0];
                let scale = if class == 0 { -scale } else { *scale };
                group.sort_out(self.pairs, margin, doubtful, |block| scores(block, weights, scale))
            } else {
                group.sort_out(self.pairs, margin, doubtful, |block| self.leads(block, class, present))
            };
        }
    }

    #[inline(always)]
    fn leads(&self, block: &[Pairs], class: usize, present: &[usize]) -> Quad {
        let mut best = [f32x4::splat(f32::NEG_INFINITY); 4];
        for (rival, (weights, scale)) in self.rounded.iter().enumerate() {
            if rival != class && present[rival] > 0 {
                let scores = scores(block, weights, *scale);
                (0..4).for_each(|k| best[k] = best[k].fast_max(scores[k]));
            }
        }
        let own = scores(block, &self.rounded[class].0, self.rounded[class].1);
        [own[0] - best[0], own[1] - best[1], own[2] - best[2], own[3] - best[3]]
    }
}
