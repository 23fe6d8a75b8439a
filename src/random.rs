//! Seeded randomness that is the same on every target: one named generator, one stream for each purpose.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_xoshiro::{SplitMix64, Xoshiro128PlusPlus};

pub type Generator = Xoshiro128PlusPlus;

/// Append only: the numbers decide what a seed gives.
#[derive(Clone, Copy)]
pub enum Purpose {
    Split,
    Fold,
    Order,
    Environment,
    Length,
    Subset,
    Tree,
    Network,
    Noise,
    Example,
    Review,
    Block,
}

/// A seed of its own for one purpose and one place, such as a class and a round.
pub fn derive(seed: u64, purpose: Purpose, place: &[usize]) -> u64 {
    let mix = |state: u64, word: usize| SplitMix64::seed_from_u64(state).next_u64() ^ word as u64;
    mix(place.iter().fold(mix(seed, purpose as usize), |state, &word| mix(state, word)), 0)
}

pub fn generator(seed: u64, purpose: Purpose, place: &[usize]) -> Generator {
    Generator::seed_from_u64(derive(seed, purpose, place))
}

pub fn shuffled(mut items: Vec<usize>, generator: &mut Generator) -> Vec<usize> {
    items.shuffle(generator);
    items
}
