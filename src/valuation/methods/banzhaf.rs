//! Data Banzhaf (Wang and Jia 2023): the mean accuracy of subsets with a row, minus that of subsets without it.

use rand::RngExt;

use super::MethodKind;
use crate::data::Takes;
use crate::random::{Purpose, generator};
use crate::refusal::Result;
use crate::valuation::samplers::{Estimate, Estimator, Sampler, Setup, Tally, estimator, semivalue, weighting};
use crate::valuation::utility::Utility;

pub const KIND: MethodKind = MethodKind {
    name: "banzhaf",
    title: "Data Banzhaf",
    takes: Takes::Both,
    advice: "Judges a row by what it adds to a random half of the data. Needs many rounds.",
    uses_model: true,
    uses_dev: true,
    samples: true,
    classwise: false,
    efficient: false,
    pass: "banzhaf",
    build,
};

const SUBSETS_A_ROUND: usize = 10;

fn build(setup: &Setup) -> Result<Box<dyn Estimator>> {
    if setup.settings.exact {
        return semivalue(setup, |players| weighting::from_ratios(players, |inside, outside| outside / (inside + 1.0)));
    }
    Ok(estimator(RandomHalves { players: setup.utility.players.count(), seed: setup.seed }))
}

/// Every subset serves every player.
struct RandomHalves {
    players: usize,
    seed: u64,
}

/// The moments of some subsets' earnings.
#[derive(Clone, Copy, Default)]
struct Moments {
    count: f64,
    sum: f64,
    squares: f64,
}

struct SubsetTally {
    with_player: Vec<Moments>,
    all: Moments,
}

impl Moments {
    fn less(self, part: Self) -> Self {
        Self { count: self.count - part.count, sum: self.sum - part.sum, squares: self.squares - part.squares }
    }

    /// The mean and its sampling variance, which is infinite with fewer than two subsets.
    fn summary(self) -> (f64, f64) {
        let Self { count, sum, squares } = self;
        let mean = sum / count.max(1.0);
        (mean, if count < 2.0 { f64::INFINITY } else { (squares - sum * mean).max(0.0) / (count * (count - 1.0)) })
    }
}

impl Tally for Moments {
    fn add(&mut self, other: &Self) {
        *self =
            Self { count: self.count + other.count, sum: self.sum + other.sum, squares: self.squares + other.squares };
    }
}

impl Tally for SubsetTally {
    fn add(&mut self, other: &Self) {
        self.with_player.add(&other.with_player);
        self.all.add(&other.all);
    }
}

impl RandomHalves {
    fn of_round(&self, round: usize) -> impl Iterator<Item = Vec<usize>> {
        let mut generator = generator(self.seed, Purpose::Subset, &[round]);
        (0..SUBSETS_A_ROUND).map(move |_| (0..self.players).filter(|_| generator.random()).collect())
    }
}

impl Sampler for RandomHalves {
    /// What each subset earns in all.
    type Output = Vec<f64>;
    type Tally = SubsetTally;

    fn run(&self, round: usize, utility: &mut Utility) -> Vec<f64> {
        self.of_round(round).map(|subset| utility.train(&subset).iter().sum()).collect()
    }

    fn empty_tally(&self, _utility: &Utility) -> SubsetTally {
        SubsetTally { with_player: vec![Moments::default(); self.players], all: Moments::default() }
    }

    fn absorb(&self, round: usize, output: Vec<f64>, _utility: &Utility, tally: &mut SubsetTally) {
        for (subset, earned) in self.of_round(round).zip(output) {
            let one = Moments { count: 1.0, sum: earned, squares: earned * earned };
            subset.into_iter().for_each(|player| tally.with_player[player].add(&one));
            tally.all.add(&one);
        }
    }

    fn estimate(&self, tally: &SubsetTally, _rounds: usize, utility: &Utility) -> Vec<Estimate> {
        let total = utility.scoring.total();
        let compare = |&with: &Moments| {
            let without = tally.all.less(with);
            let ((high, high_variance), (low, low_variance)) = (with.summary(), without.summary());
            let difference = if with.count > 0.0 && without.count > 0.0 { high - low } else { 0.0 };
            Estimate { error: (high_variance + low_variance).sqrt() / total, ..Estimate::exact(difference / total) }
        };
        tally.with_player.iter().map(compare).collect()
    }
}
