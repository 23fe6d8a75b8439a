//! Which split each unit belongs to. Units come in blocks, each valued on a split as a valuation of its own.

use std::ops::Range;

use crate::options::{Settings, StoppingRule};

/// Errors at a given cost are alike from 10 to 40. Fewer rounds unsettle a class's scale, and more leave fewer splits.
const ROUNDS_A_BLOCK: usize = 20;
/// A method that needs no sampling takes this many splits in a run of a set length.
const USUAL_SPLITS: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Block {
    pub number: usize,
    pub split: usize,
    /// Missing for a block that is the whole valuation.
    pub units: Option<usize>,
}

impl Block {
    pub const ONLY: Self = Self { number: 0, split: 0, units: None };

    /// The units from this one on that are best run together. A valuation's first runs alone, to show something soon.
    pub fn run_from(self, unit: usize) -> Range<usize> {
        unit..self.units.filter(|_| (self.number, unit) != (0, 0)).unwrap_or(0).max(unit + 1)
    }
}

pub struct Schedule {
    units_a_block: Option<usize>,
    /// Blocks take these in turn. If missing, every block has a fresh one.
    pub splits: Option<usize>,
}

impl Schedule {
    pub const ONE_BLOCK: Self = Self { units_a_block: None, splits: Some(1) };

    /// The schedule of a table that is halved. `exact_units` is what one split needs, if the method does not sample.
    pub fn of(settings: &Settings, exact_units: Option<usize>, stop: &StoppingRule) -> Self {
        let usual = if settings.exact { Some(1) } else { stop.rounds.and(exact_units).and(Some(USUAL_SPLITS)) };
        let splits = settings.splits.or(usual);
        if splits == Some(1) {
            return Self::ONE_BLOCK;
        }
        // Blocks are shorter only if that is the way to give each of a set number of splits its turn.
        let rounds = stop.rounds.or(stop.max_rounds);
        let every_split_counts = |&length: &usize| {
            splits.zip(rounds).is_none_or(|(splits, rounds)| (splits - 1) * length + length.div_ceil(2) <= rounds)
        };
        let sampled = || (1..=ROUNDS_A_BLOCK).rev().find(every_split_counts).unwrap_or(1);
        Self { units_a_block: Some(exact_units.unwrap_or_else(sampled)), splits }
    }

    /// The unit's block, and its number in that block.
    pub fn place(&self, unit: usize) -> (Block, usize) {
        let Some(length) = self.units_a_block else { return (Block::ONLY, unit) };
        let number = unit / length;
        let split = self.splits.map_or(number, |splits| number % splits);
        (Block { number, split, units: Some(length) }, unit % length)
    }

    pub fn units_in(&self, blocks: usize) -> Option<usize> {
        self.units_a_block.map(|length| length.saturating_mul(blocks))
    }
}
