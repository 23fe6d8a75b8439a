//! Leave-one-out: the accuracy of all rows, minus that of all rows but one.

use std::ops::Range;

use super::MethodKind;
use crate::data::Takes;
use crate::valuation::samplers::{Estimate, Sampler, Tally, estimator};
use crate::valuation::utility::Utility;

pub const KIND: MethodKind = MethodKind {
    name: "loo",
    title: "Leave-one-out",
    takes: Takes::Both,
    advice: "The simplest baseline. Most rows get 0, since one row seldom changes a model.",
    uses_model: true,
    uses_dev: true,
    samples: false,
    classwise: false,
    efficient: false,
    pass: "loo",
    build: |setup| Ok(estimator(LeaveOneOut { players: setup.utility.players.count() })),
};

/// Summed over a unit's fits.
const PLAYERS_A_UNIT: usize = 2000;

/// Fit i leaves out player i, and one last fit leaves out nobody.
struct LeaveOneOut {
    players: usize,
}

struct Scores {
    without: Vec<f64>,
    with_all: f64,
}

impl Tally for Scores {
    fn add(&mut self, other: &Self) {
        self.without.add(&other.without);
        self.with_all += other.with_all;
    }
}

impl LeaveOneOut {
    fn fits_a_unit(&self) -> usize {
        PLAYERS_A_UNIT.div_ceil(self.players)
    }

    fn fits(&self, unit: usize) -> Range<usize> {
        unit * self.fits_a_unit()..((unit + 1) * self.fits_a_unit()).min(self.players + 1)
    }
}

impl Sampler for LeaveOneOut {
    /// The score of each of the unit's fits.
    type Output = Vec<f64>;
    type Tally = Scores;

    fn exact_units(&self) -> Option<usize> {
        Some((self.players + 1).div_ceil(self.fits_a_unit()))
    }

    fn run(&self, unit: usize, utility: &mut Utility) -> Vec<f64> {
        let without = |left_out: usize| (0..self.players).filter(|&player| player != left_out).collect::<Vec<_>>();
        let total = utility.scoring.total();
        self.fits(unit).map(|left_out| utility.train(&without(left_out)).iter().sum::<f64>() / total).collect()
    }

    fn empty_tally(&self, _utility: &Utility) -> Scores {
        Scores { without: vec![0.0; self.players], with_all: 0.0 }
    }

    fn absorb(&self, unit: usize, output: Vec<f64>, _utility: &Utility, tally: &mut Scores) {
        for (fit, score) in self.fits(unit).zip(output) {
            *tally.without.get_mut(fit).unwrap_or(&mut tally.with_all) = score;
        }
    }

    fn estimate(&self, tally: &Scores, _units: usize, utility: &Utility) -> Vec<Estimate> {
        let step = 1.0 / utility.scoring.total();
        tally.without.iter().map(|without| Estimate { step, ..Estimate::exact(tally.with_all - without) }).collect()
    }
}
