//! Looks at a valuation now and then, and says whether its ranking has settled. It has no say in how rounds are sampled.

use super::samplers::STREAMS;
use super::schedule::Schedule;
use super::stability::{Agreement, MOST_TO_SETTLE, SETTLED, Stability};

/// The first look comes after this many blocks or, where the whole run is one block, after this many rounds.
const FIRST_BLOCKS: usize = 4;
const FIRST_ROUNDS: usize = 100;
/// Rows that are all equal in fewer splits than this may yet differ.
pub const FEWEST_ALL_EQUAL: usize = 20;
/// Once each of a set number of splits has had this many blocks, what is left is the luck of the splits.
const BLOCKS_A_SET_SPLIT: usize = 5;

pub struct Settling {
    /// After how many units it looks next. Each look is an eighth further on than the last.
    pub checkpoint: usize,
    /// About how many units the run will want in all.
    pub units_needed: Option<f64>,
    pub is_over: bool,
}

impl Settling {
    pub fn new(schedule: &Schedule) -> Self {
        Self { checkpoint: schedule.units_in(FIRST_BLOCKS).unwrap_or(FIRST_ROUNDS), units_needed: None, is_over: false }
    }

    /// Looks at a run of one block. Values that are all equal have no agreement, and leave nothing to settle.
    pub fn look_within_split(&mut self, agreement: Option<f64>) {
        self.is_over = agreement.is_none_or(|agreement| agreement >= SETTLED);
        self.checkpoint = (self.checkpoint + self.checkpoint / 8).next_multiple_of(STREAMS);
    }

    pub fn look_across_splits(&mut self, agreement: Option<Agreement>, schedule: &Schedule) {
        let blocks = schedule.place(self.checkpoint).0.number;
        let ended = agreement.is_none_or(|found| matches!(found.stability(), Stability::Settled | Stability::Tied));
        self.is_over = match schedule.splits {
            Some(splits) => blocks >= splits && (ended || blocks >= BLOCKS_A_SET_SPLIT * splits),
            None => ended && (agreement.is_some() || blocks >= FEWEST_ALL_EQUAL),
        };
        let units_a_block = self.checkpoint / blocks;
        self.checkpoint += units_a_block * blocks.div_ceil(8);
        let most = schedule.splits.map_or(MOST_TO_SETTLE, |splits| BLOCKS_A_SET_SPLIT * splits);
        let blocks_needed = agreement.map(|found| found.splits_needed().min(most as f64));
        self.units_needed = blocks_needed.map(|blocks| (blocks * units_a_block as f64).max(self.checkpoint as f64));
    }
}
