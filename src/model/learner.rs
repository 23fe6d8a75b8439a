//! The rules that every classifier shares: the empty set gets nothing right, and a set of one class predicts it.

use std::rc::Rc;

use super::{Fitting, Model, ModelKind};
use crate::data::Problem;
use crate::pulse;
use crate::stats::counts;

pub struct Learner {
    pub problem: Rc<Problem>,
    model: Box<dyn Model>,
    present: Vec<usize>,
    dev_counts: Vec<usize>,
    hits: Vec<u32>,
}

impl Learner {
    pub fn new(kind: &ModelKind, problem: Rc<Problem>, fitting: Fitting) -> Self {
        Self {
            model: (kind.build)(problem.clone(), fitting),
            present: vec![0; problem.classes],
            dev_counts: counts(problem.dev.labels.iter().copied(), problem.classes),
            hits: vec![0; problem.classes],
            problem,
        }
    }

    pub fn fit(&mut self, rows: &[usize]) -> &mut Self {
        self.present = counts(rows.iter().map(|&row| self.problem.train.labels[row]), self.problem.classes);
        self.model.fit(rows);
        self
    }

    pub fn add(&mut self, row: usize) -> &mut Self {
        self.present[self.problem.train.labels[row]] += 1;
        pulse::spend(self.problem.dev.count() * self.problem.classes);
        self.model.add(row);
        self
    }

    pub fn mark(&mut self) {
        self.model.mark();
    }

    /// `rows` are those that it had when it was marked.
    pub fn return_to(&mut self, rows: &[usize]) {
        self.present = counts(rows.iter().map(|&row| self.problem.train.labels[row]), self.problem.classes);
        self.model.return_to(rows);
    }

    /// The first two classes that the set holds.
    fn first_classes(&self) -> (Option<usize>, Option<usize>) {
        let mut classes = (0..self.present.len()).filter(|&class| self.present[class] > 0);
        (classes.next(), classes.next())
    }

    /// The class of every dev row; `None` from the empty set.
    pub fn predict(&mut self) -> Vec<Option<usize>> {
        match self.first_classes() {
            (only, None) => vec![only; self.problem.dev.count()],
            _ => self.model.predict(&self.present).into_iter().map(Some).collect(),
        }
    }

    /// Correct dev rows in each class.
    pub fn hits(&mut self) -> &[u32] {
        self.hits.fill(0);
        match self.first_classes() {
            (None, _) => {}
            (Some(only), None) => self.hits[only] = self.dev_counts[only] as u32,
            _ => self.model.count_hits(&self.present, &self.problem.dev.labels, &mut self.hits),
        }
        &self.hits
    }

    pub fn accuracy(&mut self) -> f64 {
        f64::from(self.hits().iter().sum::<u32>()) / self.problem.dev.count().max(1) as f64
    }

    /// How many fits gave up before converging since the last call.
    pub fn take_failures(&mut self) -> usize {
        self.model.take_failures()
    }
}
