//! Leave-one-out: the accuracy of all rows, minus that of all rows but one.

use std::ops::Range;

use super::{Estimate, Method, MethodKind};
use crate::model::Learner;

pub const KIND: MethodKind = MethodKind {
    name: "loo",
    title: "Leave-one-out",
    advice: "The simplest baseline. Most rows get 0, since one row seldom changes a model.",
    uses_model: true,
    classwise: false,
    pass: "loo",
    build: |setup| Ok(Box::new(LeaveOneOut { rows: setup.problem.train.count() })),
};

/// Summed over a unit's fits.
const ROWS_A_UNIT: usize = 2000;

/// Fit i leaves out row i, and one last fit leaves out nothing. The tally holds their accuracies.
struct LeaveOneOut {
    rows: usize,
}

impl LeaveOneOut {
    fn fits_a_unit(&self) -> usize {
        ROWS_A_UNIT.div_ceil(self.rows)
    }

    fn fits(&self, unit: usize) -> Range<usize> {
        unit * self.fits_a_unit()..((unit + 1) * self.fits_a_unit()).min(self.tally_size())
    }
}

impl Method for LeaveOneOut {
    fn exact_units(&self) -> Option<usize> {
        Some(self.tally_size().div_ceil(self.fits_a_unit()))
    }

    fn run(&self, unit: usize, learner: &mut Learner) -> Vec<f64> {
        let without = |left_out: usize| (0..self.rows).filter(|&row| row != left_out).collect::<Vec<_>>();
        self.fits(unit).map(|left_out| learner.fit(&without(left_out)).accuracy()).collect()
    }

    fn tally_size(&self) -> usize {
        self.rows + 1
    }

    fn absorb(&self, unit: usize, output: &[f64], tally: &mut [f64]) {
        tally[self.fits(unit)].copy_from_slice(output);
    }

    fn estimate(&self, tally: &[f64], _units: usize) -> Estimate {
        Estimate::exact(tally[..self.rows].iter().map(|without| tally[self.rows] - without).collect())
    }
}
