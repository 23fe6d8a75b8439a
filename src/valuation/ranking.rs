//! Several methods valued from one pass over the same arrival orders, for a comparison.

use serde::Serialize;
use tsify::Tsify;

use super::{Settings, Valuation};
use crate::job::Job;
use crate::refusal::{Result, refuse};
use crate::table::Dataset;

pub struct Rankings(Vec<Valuation>);

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Ranking {
    /// Of the training rows, in order: the same numbers as a valuation of its own gives.
    pub values: Vec<f64>,
    pub warnings: Vec<String>,
}

impl Rankings {
    pub fn new(dataset: &Dataset, settings: &Settings, methods: &[String]) -> Result<Self> {
        let start =
            |method: &String| Valuation::new(dataset.clone(), &Settings { method: method.clone(), ..settings.clone() });
        let runs: Vec<Valuation> = methods.iter().map(start).collect::<Result<_>>()?;
        if runs.is_empty() || runs.iter().any(|run| run.plan.method.pass != runs[0].plan.method.pass) {
            refuse!("These methods cannot share one pass: {}.", methods.join(", "));
        }
        Ok(Self(runs))
    }
}

impl Job for Rankings {
    type Report = Vec<Ranking>;

    fn units(&self) -> Option<usize> {
        self.0[0].units()
    }

    fn run(&mut self, unit: usize) -> Vec<f64> {
        self.0[0].run(unit)
    }

    fn absorb(&mut self, unit: usize, output: &[f64]) {
        self.0.iter_mut().filter(|run| !run.is_settled()).for_each(|run| run.absorb(unit, output));
    }

    fn is_settled(&self) -> bool {
        self.0.iter().all(Job::is_settled)
    }

    fn report(&mut self) -> Vec<Ranking> {
        let reports = self.0.iter_mut().map(Job::report);
        reports.map(|report| Ranking { values: report.values().1, warnings: report.warnings }).collect()
    }
}
