//! Sampling by arrival orders: one model grows a row at a time, and each row is credited with the change.

use super::Mode;
use super::contest::Contest;
use super::methods::{Estimate, Method, Setup};
use super::schedule::{self, Band};
use super::tally::Layout;
use crate::job::{parts, push_part};
use crate::model::Learner;
use crate::random::{Purpose, generator};

pub struct Permutations {
    pub contests: Vec<Contest>,
    bands: Vec<Vec<Band>>,
    layout: Layout,
    seed: u64,
    /// In dev rows.
    truncation: f64,
}

/// One arrival: the row, and each class's correct dev rows before and after it.
pub struct Step<'a> {
    pub row: usize,
    pub before: &'a [f64],
    pub after: &'a [f64],
}

/// Reads a trace: the environment's hits, then a row and the new hits for each arrival.
pub fn steps(trace: &[f64], classes: usize) -> impl Iterator<Item = Step<'_>> {
    trace.windows(2 * classes + 1).step_by(classes + 1).map(move |window| Step {
        row: window[classes] as usize,
        before: &window[..classes],
        after: &window[classes + 1..],
    })
}

fn record(trace: &mut Vec<f64>, learner: &mut Learner) {
    trace.extend(learner.hits().iter().map(|&hits| f64::from(hits)));
}

impl Permutations {
    pub fn new(setup: &Setup, contests: Vec<Contest>) -> Self {
        let thin = setup.settings.mode == Mode::UntilStable;
        let bands: Vec<_> = contests.iter().map(|contest| schedule::bands(contest.players.len(), thin)).collect();
        Self {
            layout: Layout::new(setup.problem, &bands),
            truncation: setup.settings.truncation * setup.problem.dev.count() as f64,
            seed: setup.seed,
            contests,
            bands,
        }
    }

    pub fn environment(&self, contest: usize, round: usize) -> Vec<usize> {
        self.contests[contest].draw_environment(&mut generator(self.seed, Purpose::Environment, &[contest, round]))
    }

    pub fn trace(&self, index: usize, round: usize, learner: &mut Learner) -> Vec<f64> {
        let (contest, classes) = (&self.contests[index], learner.problem.classes);
        let environment = self.environment(index, round);
        let goal = (self.truncation > 0.0).then(|| {
            let mut hits = Vec::new();
            record(&mut hits, learner.fit(&[&environment[..], &contest.players].concat()));
            contest.own_hits(&hits)
        });
        let order = schedule::order(&contest.players, self.seed, index, round);
        let mut trace = Vec::with_capacity((order.len() + 1) * (classes + 1));
        record(&mut trace, learner.fit(&environment));
        for &row in &order[..schedule::length(&self.bands[index], self.seed, index, round)] {
            let latest = trace.len() - classes..trace.len();
            trace.push(row as f64);
            if goal.is_some_and(|goal| (goal - contest.own_hits(&trace[latest.clone()])).abs() < self.truncation) {
                trace.extend_from_within(latest);
            } else {
                record(&mut trace, learner.add(row));
            }
        }
        trace
    }
}

impl Method for Permutations {
    fn run(&self, round: usize, learner: &mut Learner) -> Vec<f64> {
        let mut output = Vec::new();
        (0..self.contests.len()).for_each(|contest| push_part(&mut output, &self.trace(contest, round, learner)));
        output
    }

    fn tally_size(&self) -> usize {
        self.layout.size()
    }

    fn absorb(&self, _round: usize, output: &[f64], tally: &mut [f64]) {
        for (index, trace) in parts(output).enumerate() {
            let steps = steps(trace, self.layout.classes);
            self.layout.absorb(index, &self.contests[index], &self.bands[index], steps, tally);
        }
    }

    fn estimate(&self, tally: &[f64], rounds: usize) -> Estimate {
        let mut estimate = Estimate::zeros(self.layout.rows, self.layout.classes);
        for (index, contest) in self.contests.iter().enumerate() {
            self.layout.estimate(index, contest, &self.bands[index], tally, rounds as f64, &mut estimate);
        }
        estimate
    }
}
