//! A valuation that ends a little before its ranking is settled. Several are averaged, so none need go all the way.

use crate::job::Job;
use crate::valuation::Valuation;

/// It ends at this share of the units that settling would take.
const ENOUGH: f64 = 0.7;
/// Foreseeing that number takes time, so it is done once in this many units.
const UNITS_A_LOOK: usize = 20;
const FEWEST_UNITS: usize = 60;

pub struct NearlySettled {
    valuation: Valuation,
    is_over: bool,
}

impl NearlySettled {
    pub fn new(valuation: Valuation) -> Self {
        Self { valuation, is_over: false }
    }
}

impl Job for NearlySettled {
    type Output = <Valuation as Job>::Output;
    type Report = <Valuation as Job>::Report;

    fn units(&self) -> Option<usize> {
        self.valuation.units()
    }

    fn run(&mut self, unit: usize) -> Self::Output {
        self.valuation.run(unit)
    }

    fn grain(&self) -> usize {
        self.valuation.grain()
    }

    fn absorb(&mut self, unit: usize, output: Self::Output) {
        self.valuation.absorb(unit, output);
        let done = unit + 1;
        let looks = done >= FEWEST_UNITS && done.is_multiple_of(UNITS_A_LOOK) && self.has_report();
        self.is_over = looks && self.units_to_settle().is_some_and(|units| done as f64 >= units);
    }

    fn waits_to_settle(&self) -> bool {
        self.valuation.waits_to_settle()
    }

    fn is_settled(&self) -> bool {
        self.is_over || self.valuation.is_settled()
    }

    fn units_to_settle(&self) -> Option<f64> {
        self.valuation.units_to_settle().map(|units| ENOUGH * units)
    }

    fn has_report(&self) -> bool {
        self.valuation.has_report()
    }

    fn report(&mut self) -> Option<Self::Report> {
        self.valuation.report()
    }
}
