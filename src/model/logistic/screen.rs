//! Scores all dev rows in 16-bit integers, at twice the speed of floats, and hands back those too close to call.
//!
//! Dev rows have unit length, so no score moves further than its head's weights do. Two classes are thus compared again
//! over a block of rows only once their heads have travelled as far as its closest call.

use std::ops::Range;

use bytemuck::{cast, cast_slice_mut};
use wide::{f32x4, i16x8, i32x4};

use super::head::Head;
use super::{Rows, TIE};
use crate::data::Problem;
use crate::model::simd::{Quad, ROUNDER, ZERO_QUAD, dot, highest, scalars, total};

/// Rows and weights are scaled to this length, so no sum can overflow 32 bits.
const LENGTH: f32 = 32_000.0;
/// About four standard deviations of the rounding error in a score, for weights of unit length.
const ROUNDING: f32 = 5e-5;
/// Well over the most by which two roundings of such weights can differ in a score.
const ROUNDING_AT_WORST: f32 = 2e-3;

/// Two columns of sixteen rows, interleaved.
type Pairs = [i16x8; 4];

/// Up to sixteen dev rows of one class.
struct DevBlock {
    class: usize,
    rows: Vec<usize>,
    cells: Vec<Pairs>,
    /// One with each head.
    pairings: Vec<Pairing>,
}

#[derive(Clone, Default)]
struct Pairing {
    /// A bit for each row that the rival took.
    lost: u32,
    /// The sum of the two heads' `travelled` at which a row may change sides.
    holds_until: f64,
}

/// A head's weights as they were last seen.
#[derive(Clone)]
struct Rounded {
    weights: Vec<f32x4>,
    /// Two weights to a word.
    words: Vec<i32>,
    /// What turns integer scores back into floats.
    scale: f32,
    /// The length of the weights' path so far.
    travelled: f64,
    /// The largest error that a score may have.
    error: f32,
    /// `travelled`, with room for that error and for rounding.
    reach: f64,
}

#[derive(Default)]
pub struct Screen {
    /// For each class.
    blocks: Vec<Vec<DevBlock>>,
    heads: Vec<Rounded>,
}

#[inline(always)]
fn less(a: Quad, b: Quad) -> Quad {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]]
}

impl Rounded {
    fn follow(&mut self, head: &Head) {
        let moves = self.weights.iter().zip(&head.weights).map(|(&old, &new)| (new - old) * (new - old));
        // `min` turns a NaN into a distance that has every pairing called again.
        self.travelled += f64::from(total(moves.fold(f32x4::ZERO, |sum, square| sum + square)).sqrt().min(f32::MAX));
        self.weights.copy_from_slice(&head.weights);
        let length = dot(&head.weights, &head.weights).sqrt() + 1e-20;
        for (words, &weights) in self.words.chunks_exact_mut(2).zip(&head.weights) {
            let whole: [i32; 4] = cast(weights * f32x4::splat(LENGTH / length) + f32x4::splat(ROUNDER));
            words[0] = (whole[0] & 0xffff) | whole[1] << 16;
            words[1] = (whole[2] & 0xffff) | whole[3] << 16;
        }
        self.scale = length / (LENGTH * LENGTH);
        self.error = head.score_error() + ROUNDING * length + TIE;
        self.reach = self.travelled + f64::from(self.error + ROUNDING_AT_WORST * length);
    }

    #[inline(always)]
    fn scores(&self, cells: &[Pairs]) -> Quad {
        let mut sums = [i32x4::ZERO; 4];
        for (columns, &pair) in cells.iter().zip(&self.words) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            (0..4).for_each(|k| sums[k] += columns[k].dot(pair));
        }
        let float = |k: usize| sums[k].round_float() * f32x4::splat(self.scale);
        [float(0), float(1), float(2), float(3)]
    }
}

impl Pairing {
    /// Takes the rows' fresh leads over the rival, and gives a bit for each row that is too close to call.
    #[inline(always)]
    fn call(&mut self, leads: Quad, margin: f32, travelled: f64) -> u32 {
        let below =
            |limit: f32| (0..4).fold(0, |bits, k| bits | leads[k].simd_lt(f32x4::splat(limit)).to_bitmask() << (4 * k));
        let closest =
            -highest(-leads[0].abs().fast_min(leads[1].abs()).fast_min(leads[2].abs().fast_min(leads[3].abs())));
        let close = if closest > margin { 0 } else { below(margin) & !below(-margin) };
        *self = Self { lost: below(0.0), holds_until: travelled + f64::from(closest) };
        close
    }
}

impl DevBlock {
    fn new(class: usize, rows: &[usize], dev: &Rows, pairs: usize, heads: usize) -> Self {
        let mut cells = vec![[i16x8::ZERO; 4]; pairs];
        // Repeats fill a short block, since rows of zeros would always tie.
        for (place, &row) in rows.iter().cycle().take(16).enumerate() {
            for (column, &cell) in scalars(dev.row(row))[..2 * pairs].iter().enumerate() {
                let target: &mut [i16] = cast_slice_mut(&mut cells[column / 2]);
                target[place * 2 + column % 2] = (cell * LENGTH).round() as i16;
            }
        }
        Self { class, rows: rows.to_vec(), cells, pairings: vec![Pairing::default(); heads] }
    }

    /// A bit for each row that is surely lost to a rival, and for each that is too close to call against one.
    #[inline(always)]
    fn calls(&mut self, heads: &[Rounded], present: &[usize]) -> (u32, u32) {
        if let ([only], [pairing]) = (heads, &mut self.pairings[..]) {
            let mut close = 0;
            if only.reach >= pairing.holds_until {
                let scores = only.scores(&self.cells);
                let leads = if self.class == 0 { less(ZERO_QUAD, scores) } else { scores };
                close = pairing.call(leads, only.error, only.travelled);
            }
            return (pairing.lost & !close, close);
        }
        let own = &heads[self.class];
        let mut lost = 0;
        let mut all_close = 0;
        let scores = own.scores(&self.cells);
        for (class, ((pairing, rival), &rows)) in self.pairings.iter_mut().zip(heads).zip(present).enumerate() {
            if class == self.class || rows == 0 {
                continue;
            }
            let mut close = 0;
            if own.reach + rival.reach >= pairing.holds_until {
                let margin = if own.error > rival.error { own.error } else { rival.error };
                close = pairing.call(less(scores, rival.scores(&self.cells)), margin, own.travelled + rival.travelled);
            }
            (lost, all_close) = (lost | pairing.lost & !close, all_close | close);
        }
        (lost, all_close)
    }
}

impl Screen {
    /// `order` should have the rows that are often close to a tie together.
    pub fn new(dev: &Rows, order: &[usize], problem: &Problem, heads: usize) -> Self {
        let pairs = (problem.dev.width + 1).div_ceil(2);
        let mut blocks = Vec::new();
        for class in 0..problem.classes {
            let rows: Vec<usize> = order.iter().copied().filter(|&row| problem.dev.labels[row] == class).collect();
            blocks.push(rows.chunks(16).map(|rows| DevBlock::new(class, rows, dev, pairs, heads)).collect());
        }
        let (weights, words) = (vec![f32x4::ZERO; dev.lanes], vec![0; 2 * dev.lanes]);
        Self {
            blocks,
            heads: vec![Rounded { weights, words, scale: 0.0, travelled: 0.0, error: 0.0, reach: 0.0 }; heads],
        }
    }

    /// Counts the rows of `classes` whose class surely leads, and lists those that are too close to call.
    pub fn count_sure_hits(
        &mut self,
        classes: Range<usize>,
        heads: &[Head],
        present: &[usize],
        hits: &mut [u32],
        doubtful: &mut Vec<usize>,
    ) {
        self.heads.iter_mut().zip(heads).for_each(|(rounded, head)| rounded.follow(head));
        for block in self.blocks[classes].iter_mut().flatten().filter(|block| present[block.class] > 0) {
            let (lost, close) = block.calls(&self.heads, present);
            let open = ((1 << block.rows.len()) - 1) & !lost;
            hits[block.class] += (open & !close).count_ones();
            let mut close = open & close;
            while close != 0 {
                doubtful.push(block.rows[close.trailing_zeros() as usize]);
                close &= close - 1;
            }
        }
    }
}
