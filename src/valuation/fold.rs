//! One set of training rows with its dev rows: a valuation of its own, scaling and normalisation included.

use std::rc::Rc;

use super::methods::{Estimate, Method, Setup};
use super::schedule::STREAMS;
use super::settings::{Mode, Plan};
use crate::model::{Fitting, Learner};
use crate::refusal::Result;
use crate::table::Problem;

/// Below this, a class's raw values are taken to sum to zero.
const NOTHING: f64 = 1e-11;

/// What takes a class's raw values from their `sum` to its `share`; 0 where nothing can.
pub fn normaliser(share: f64, sum: f64) -> f64 {
    if sum > NOTHING { share / sum } else { 0.0 }
}

pub struct Fold {
    /// The dataset's row for each training row.
    pub rows: Vec<usize>,
    pub problem: Rc<Problem>,
    pub method: Box<dyn Method>,
    plan: Plan,
    /// Built on first use, since the instance that merges results never trains and the others never merge.
    learner: Option<Learner>,
    tallies: [Vec<f64>; STREAMS],
    full_shares: Option<Vec<f64>>,
}

pub struct Valued {
    pub raw: Estimate,
    /// What each class's raw values are multiplied by; 0 where they cannot be normalised.
    pub scales: Vec<f64>,
}

impl Fold {
    pub fn new(rows: Vec<usize>, problem: Problem, plan: &Plan, seed: u64) -> Result<Self> {
        let method = (plan.method.build)(&Setup { problem: &problem, settings: &plan.settings, seed })?;
        let (problem, plan) = (Rc::new(problem), plan.clone());
        Ok(Self { rows, problem, method, plan, learner: None, tallies: Default::default(), full_shares: None })
    }

    pub fn new_learner(&self, tight: bool) -> Learner {
        Learner::new(self.plan.model, self.problem.clone(), Fitting { tight, seed: self.plan.settings.seed.into() })
    }

    /// A unit's output, and how many of its fits did not converge.
    pub fn run(&mut self, unit: usize) -> (Vec<f64>, usize) {
        let exact_units = self.method.exact_units();
        if exact_units.is_some_and(|units| unit >= units) {
            return (Vec::new(), 0);
        }
        let tight = exact_units.is_some() || self.plan.settings.mode == Mode::Exact;
        let mut learner = self.learner.take().unwrap_or_else(|| self.new_learner(tight));
        let result = (self.method.run(unit, &mut learner), learner.take_failures());
        self.learner = Some(learner);
        result
    }

    pub fn absorb(&mut self, unit: usize, output: &[f64]) {
        let tally = &mut self.tallies[unit % STREAMS];
        tally.resize(self.method.tally_size(), 0.0);
        if !output.is_empty() {
            self.method.absorb(unit, output, tally);
        }
    }

    /// Each class's correct dev rows, as a share of all dev rows, for the model trained on every row.
    pub fn full_shares(&mut self) -> Vec<f64> {
        let known = self.full_shares.take();
        let shares = known.unwrap_or_else(|| self.new_learner(true).fit(&self.problem.train.all()).shares());
        self.full_shares.insert(shares).clone()
    }

    /// The estimate from one stream of the first `units` units, or from all streams.
    pub fn valued(&mut self, units: usize, stream: Option<usize>) -> Valued {
        let mut tally = vec![0.0; self.method.tally_size()];
        let mut taken = 0;
        for (index, part) in
            self.tallies.iter().enumerate().filter(|&(index, _)| stream.is_none_or(|only| only == index))
        {
            tally.iter_mut().zip(part).for_each(|(sum, term)| *sum += term);
            taken += (units + STREAMS - 1 - index) / STREAMS;
        }
        let raw = self.method.estimate(&tally, taken.max(1));
        let mut scales = vec![1.0; self.problem.classes];
        if self.plan.method.classwise {
            let mut sums = vec![0.0; self.problem.classes];
            self.problem.train.labels.iter().zip(&raw.values).for_each(|(&label, value)| sums[label] += value);
            scales = self.full_shares().into_iter().zip(sums).map(|(share, sum)| normaliser(share, sum)).collect();
        }
        Valued { raw, scales }
    }

    pub fn values(&mut self, units: usize, stream: Option<usize>) -> Vec<f64> {
        let Valued { raw, scales } = self.valued(units, stream);
        raw.values.iter().zip(&self.problem.train.labels).map(|(raw, &label)| raw * scales[label]).collect()
    }
}
