//! Several methods valued from one pass over the same arrival orders, for a comparison.

use serde::{Deserialize, Serialize};

use crate::data::Dataset;
use crate::job::Job;
use crate::notice::Notice;
use crate::options::{Settings, StoppingRule};
use crate::refusal::{Result, refuse};
use crate::valuation::{Valuation, methods};

pub struct Rankings(Vec<Valuation>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The values of the training rows, in order, as a valuation of their own gives them.
    pub values: Vec<f64>,
    pub notices: Vec<Notice>,
}

impl Rankings {
    pub fn new(dataset: &Dataset, settings: &Settings, names: &[String], stop: &StoppingRule) -> Result<Self> {
        let start = |method: &String| {
            Valuation::of_rows(dataset.clone(), &Settings { method: method.clone(), ..settings.clone() }, stop)
        };
        let runs: Vec<Valuation> = names.iter().map(start).collect::<Result<_>>()?;
        let pass = |name: &String| methods::kind(name).map(|kind| kind.pass);
        if runs.is_empty() || names.iter().any(|name| pass(name) != pass(&names[0])) {
            refuse!("These methods cannot share one pass: {}.", names.join(", "));
        }
        Ok(Self(runs))
    }
}

impl Job for Rankings {
    type Output = <Valuation as Job>::Output;
    type Report = Vec<Ranking>;

    fn units(&self) -> Option<usize> {
        self.0[0].units()
    }

    fn run(&mut self, unit: usize) -> Self::Output {
        self.0[0].run(unit)
    }

    fn grain(&self) -> usize {
        self.0[0].grain()
    }

    fn absorb(&mut self, unit: usize, output: Self::Output) {
        self.0.iter_mut().filter(|run| !run.is_settled()).for_each(|run| run.absorb(unit, output.clone()));
    }

    fn waits_to_settle(&self) -> bool {
        self.0[0].waits_to_settle()
    }

    fn units_to_settle(&self) -> Option<f64> {
        self.0.iter().filter_map(Job::units_to_settle).reduce(f64::max)
    }

    fn is_settled(&self) -> bool {
        self.0.iter().all(Job::is_settled)
    }

    fn has_report(&self) -> bool {
        self.0[0].has_report()
    }

    fn report(&mut self) -> Option<Vec<Ranking>> {
        let reports = self.0.iter_mut().map(Job::report);
        reports
            .map(|report| report.map(|report| Ranking { values: report.values(), notices: report.remarks.notices }))
            .collect()
    }
}
