//! Which players arrive in which order in a round, and where a round may end early.

use rand::RngExt;

use crate::random::{Purpose, generator, shuffled};

/// Rounds alternate between this many independent streams, whose agreement tells how settled a ranking is.
pub const STREAMS: usize = 2;

/// A short tally needs a mean for every band, so about this many of its orders run to the end.
const WHOLE_A_BLOCK: f64 = 2.0;

/// A balanced order: every round is uniform, and in a stream each player takes each position once in `players` rounds.
pub fn order(players: usize, seed: u64, game: usize, round: usize) -> Vec<usize> {
    let n = players;
    let turn = round / STREAMS;
    let mut generator = generator(seed, Purpose::Order, &[game, round % STREAMS, turn / n]);
    let base = shuffled((0..n).collect(), &mut generator);
    shuffled((0..n).collect(), &mut generator).into_iter().map(|place| base[(place + turn) % n]).collect()
}

/// Neighbouring positions in an order, whose marginal contributions are of like size.
pub struct Band {
    pub positions: std::ops::Range<usize>,
    /// The probability that a round gets this far.
    pub reach: f64,
    /// What a tally divides by: the reach, less the part of a lead that the band's own mean takes up.
    pub divisor: f64,
}

/// How much of an order is played.
#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Whole,
    /// Late positions are reached less often, in one tally that grows until it settles.
    Thinned,
    /// The same, in one of many short tallies.
    ThinnedInBlocks,
}

impl Length {
    /// The probability that an order of `players` gets as far as `position`.
    fn reach(self, position: usize, players: usize) -> f64 {
        match self {
            Self::Whole => 1.0,
            // In step with the spread of one player's marginals.
            Self::Thinned => (6.0 / position as f64).powf(0.8),
            // A block is short, and needs each player to be seen a few times within it.
            Self::ThinnedInBlocks => (players as f64 / 10.0).clamp(12.0, 300.0) / position as f64,
        }
    }
}

/// Bands that widen by half each time. `block` is the number of orders in a tally that is one of many short ones.
pub fn bands(players: usize, length: Length, block: Option<usize>) -> Vec<Band> {
    let starts = std::iter::successors(Some(0), |&start: &usize| Some(start + (start / 2).max(1)));
    let band = |start: usize| {
        let positions = start..players.min(start + (start / 2).max(1));
        let least = block.filter(|_| length == Length::Thinned).map_or(0.0, |orders| WHOLE_A_BLOCK / orders as f64);
        let reach = length.reach(start, players).max(least).min(1.0);
        // A visit is part of the mean that it is measured from. A long tally outgrows that; a mean of short ones does not.
        let own_part = block.map_or(0.0, |orders| {
            let visits = (orders * positions.len()) as f64 * reach;
            (1.0 / visits - 1.0 / (STREAMS * players) as f64).clamp(0.0, 0.5)
        });
        Band { positions, reach, divisor: reach * (1.0 - own_part) }
    };
    starts.take_while(|&start| start < players).map(band).collect()
}

/// A uniform draw from 0 to 1. Steps of the golden ratio spread a stream's draws evenly.
pub fn even_draw(seed: u64, game: usize, round: usize) -> f64 {
    let start: f64 = generator(seed, Purpose::Length, &[game, round % STREAMS]).random();
    (start + (round / STREAMS) as f64 * 0.618_033_988_749_894_9).fract()
}

/// How many positions a round covers.
pub fn length(bands: &[Band], seed: u64, game: usize, round: usize) -> usize {
    let draw = even_draw(seed, game, round);
    bands.iter().take_while(|band| draw < band.reach).last().map_or(0, |band| band.positions.end)
}
