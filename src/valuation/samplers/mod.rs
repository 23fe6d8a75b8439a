//! A sampler chooses the coalitions to train, keeps a tally of what they earn, and estimates values from it.

mod dealer;
mod enumeration;
mod environment;
mod estimate;
pub mod permutations;
mod schedule;
mod subsets;
mod tally;
mod trace;
pub mod weighting;

use serde::{Serialize, de::DeserializeOwned};

pub use estimate::{Estimate, Gains};
pub use schedule::STREAMS;
pub use trace::Trace;

use super::schedule::Block;
use super::utility::Utility;
use crate::bytes::Bytes;
use crate::model::Pace;
use crate::options::Settings;
use crate::refusal::Result;
use enumeration::Enumeration;
use permutations::Permutations;
use subsets::Subsets;

pub struct Setup<'a> {
    pub utility: &'a Utility,
    pub settings: &'a Settings,
    pub seed: u64,
    /// The rounds that the tally will hold.
    pub block: Block,
}

/// Sums that can be added to others of their kind.
pub trait Tally {
    fn add(&mut self, other: &Self);
}

impl Tally for f64 {
    fn add(&mut self, other: &Self) {
        *self += other;
    }
}

impl<T: Tally> Tally for Vec<T> {
    fn add(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(sum, term)| sum.add(term));
    }
}

pub trait Sampler {
    type Output: Serialize + DeserializeOwned;
    type Tally: Tally;

    /// How many units an exact sampler needs; `None` for one that samples a round a unit.
    fn exact_units(&self) -> Option<usize> {
        None
    }

    /// True if its errors take no account of how evenly it samples, and are to be narrowed by what the streams show.
    fn overstates_errors(&self) -> bool {
        false
    }

    /// True if running one unit of a block does the work of its later ones too.
    fn runs_blocks_whole(&self) -> bool {
        false
    }

    fn run(&self, unit: usize, utility: &mut Utility) -> Self::Output;

    fn empty_tally(&self, utility: &Utility) -> Self::Tally;

    fn absorb(&self, unit: usize, output: Self::Output, utility: &Utility, tally: &mut Self::Tally);

    /// One for each player, from the tally of this many units.
    fn estimate(&self, tally: &Self::Tally, units: usize, utility: &Utility) -> Vec<Estimate>;
}

/// Any sampler with its tallies, one for each stream of units.
pub trait Estimator {
    fn exact_units(&self) -> Option<usize>;

    fn runs_blocks_whole(&self) -> bool;

    fn run(&self, unit: usize, utility: &mut Utility) -> Bytes;

    fn absorb(&mut self, unit: usize, output: &Bytes, utility: &Utility);

    /// The estimates from one stream, or from all.
    fn estimate(&self, stream: Option<usize>, utility: &Utility) -> Vec<Estimate>;
}

struct Streams<S: Sampler> {
    sampler: S,
    /// Made on first use, since workers never absorb.
    tallies: [Option<S::Tally>; STREAMS],
    units: [usize; STREAMS],
}

pub fn estimator(sampler: impl Sampler + 'static) -> Box<dyn Estimator> {
    Box::new(Streams { sampler, tallies: Default::default(), units: [0; STREAMS] })
}

impl<S: Sampler> Estimator for Streams<S> {
    fn exact_units(&self) -> Option<usize> {
        self.sampler.exact_units()
    }

    fn runs_blocks_whole(&self) -> bool {
        self.sampler.runs_blocks_whole()
    }

    fn run(&self, unit: usize, utility: &mut Utility) -> Bytes {
        Bytes::pack(&self.sampler.run(unit, utility))
    }

    fn absorb(&mut self, unit: usize, output: &Bytes, utility: &Utility) {
        let Ok(output) = output.unpack() else { return };
        let tally = self.tallies[unit % STREAMS].get_or_insert_with(|| self.sampler.empty_tally(utility));
        self.sampler.absorb(unit, output, utility, tally);
        self.units[unit % STREAMS] += 1;
    }

    fn estimate(&self, stream: Option<usize>, utility: &Utility) -> Vec<Estimate> {
        let streams = stream.map_or(0..STREAMS, |only| only..only + 1);
        let mut tally = self.sampler.empty_tally(utility);
        self.tallies[streams.clone()].iter().flatten().for_each(|part| tally.add(part));
        let mut estimates = self.sampler.estimate(&tally, self.units[streams].iter().sum::<usize>().max(1), utility);
        if stream.is_none() && self.sampler.overstates_errors() {
            let factor = narrowing(&estimates, std::array::from_fn(|stream| self.estimate(Some(stream), utility)));
            estimates.iter_mut().for_each(|estimate| estimate.error *= factor);
        }
        estimates
    }
}

/// Half the gap between two independent streams is as large as the error of their mean. This is its size over that of
/// the errors, across all players.
fn narrowing(estimates: &[Estimate], [first, second]: [Vec<Estimate>; STREAMS]) -> f64 {
    // A few players could agree by luck, so this many more are taken to bear their errors out.
    const BORROWED_PLAYERS: f64 = 30.0;
    let gaps = first.iter().zip(&second).map(|(first, second)| (first.value - second.value) / 2.0);
    let ratios = gaps.zip(estimates).map(|(gap, estimate)| gap / estimate.error).filter(|ratio| ratio.is_finite());
    let (squares, count) = ratios
        .fold((BORROWED_PLAYERS, BORROWED_PLAYERS), |(squares, count), ratio| (squares + ratio * ratio, count + 1.0));
    (squares / count).sqrt().min(1.0)
}

/// Values under a weighting of coalition sizes: by enumeration if they are to be exact, else by sampling.
pub fn semivalue(setup: &Setup, weighting: impl Fn(usize) -> Vec<f64>) -> Result<Box<dyn Estimator>> {
    let weights = setup.utility.games.iter().map(|game| weighting(game.players.len())).collect();
    let Settings { exact, whole_orders, truncation, .. } = *setup.settings;
    // Only orders can be truncated.
    let wants_orders = whole_orders || truncation > 0.0;
    Ok(match setup.utility.pace() {
        _ if exact => estimator(Enumeration::new(setup, weights)?),
        Pace::Refits if !wants_orders => estimator(Subsets::new(setup, weights)),
        _ => estimator(Permutations::new(setup, weights)),
    })
}

#[cfg(test)]
mod tests;
