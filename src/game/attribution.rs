//! Shapley values in floating point, for games whose worths come from a fitted model.

use num_traits::ToPrimitive;

use super::{has, size, weight};
use crate::random::{Purpose, generator, shuffled};

const MOST_EXACT_PLAYERS: usize = 12;
/// Sampling asks for about this many worths, or for more where that would be too few orders.
const SAMPLED_WORTHS: usize = 16_384;
const LEAST_PAIRS: usize = 16;

#[derive(Debug, Clone, PartialEq)]
pub struct Attribution {
    /// They sum to `total - base`.
    pub values: Vec<f64>,
    /// v(∅)
    pub base: f64,
    /// v(N)
    pub total: f64,
    pub exact: bool,
}

/// `worth` is told which players are present. Exact up to 12 players; beyond, the mean over seeded arrival orders.
pub fn attribute(players: usize, seed: u64, mut worth: impl FnMut(&[bool]) -> f64) -> Attribution {
    let (base, total) = (worth(&vec![false; players]), worth(&vec![true; players]));
    let exact = players <= MOST_EXACT_PLAYERS;
    let values = if exact { enumerate(players, worth) } else { sample(players, seed, base, worth) };
    Attribution { values, base, total, exact }
}

fn enumerate(players: usize, mut worth: impl FnMut(&[bool]) -> f64) -> Vec<f64> {
    let members = |coalition| (0..players).map(|player| has(coalition, player)).collect::<Vec<_>>();
    let worths: Vec<f64> = (0..1 << players).map(|coalition| worth(&members(coalition))).collect();
    let weights: Vec<f64> = (0..players).map(|size| weight(players, size).to_f64().unwrap_or(0.0)).collect();
    let value = |player: usize| {
        let others = (0..worths.len()).filter(|&before| !has(before, player));
        others.map(|before| weights[size(before)] * (worths[before | 1 << player] - worths[before])).sum()
    };
    (0..players).map(value).collect()
}

/// Each order is also walked backwards, which settles every interaction of two players exactly.
fn sample(players: usize, seed: u64, base: f64, mut worth: impl FnMut(&[bool]) -> f64) -> Vec<f64> {
    let pairs = (SAMPLED_WORTHS / (2 * players)).max(LEAST_PAIRS);
    let mut sums = vec![0.0; players];
    for pair in 0..pairs {
        let forwards = shuffled((0..players).collect(), &mut generator(seed, Purpose::Order, &[pair]));
        let backwards = forwards.iter().rev().copied().collect();
        for order in [forwards, backwards] {
            let (mut present, mut before) = (vec![false; players], base);
            for player in order {
                present[player] = true;
                let after = worth(&present);
                sums[player] += after - before;
                before = after;
            }
        }
    }
    sums.iter().map(|sum| sum / (2 * pairs) as f64).collect()
}
