//! The rules that every model shares. The empty set gets no class right, or guesses the median. A set of one class predicts it.

use std::ops::Range;
use std::rc::Rc;

use super::{Additive, Fitting, Loss, Model, ModelKind, Predictions, TrainingSet};
use crate::data::{Problem, Samples, Takes};
use crate::pulse;
use crate::stats::counts;

pub struct Learner {
    pub problem: Rc<Problem>,
    model: Box<dyn Model>,
    gives_probabilities: bool,
    /// The median target, if this is a model of a number.
    median: Option<f64>,
    set: TrainingSet,
    marked: TrainingSet,
    dev_counts: Vec<usize>,
    hits: Vec<u32>,
}

impl Learner {
    pub fn new(kind: &ModelKind, problem: Rc<Problem>, fitting: Fitting) -> Self {
        let empty = TrainingSet { rows: Vec::new(), by_class: vec![0; problem.classes] };
        Self {
            model: (kind.build)(problem.clone(), fitting),
            gives_probabilities: kind.gives_probabilities,
            median: problem.targets.as_ref().filter(|_| kind.takes != Takes::Classes).map(|targets| targets.median),
            marked: empty.clone(),
            set: empty,
            dev_counts: counts(problem.dev.labels.iter().copied(), problem.classes),
            hits: vec![0; problem.classes],
            problem,
        }
    }

    pub fn fit(&mut self, rows: &[usize]) -> &mut Self {
        self.set = self.set_of(rows.to_vec());
        self.model.fit(rows);
        self
    }

    fn set_of(&self, rows: Vec<usize>) -> TrainingSet {
        let by_class = counts(rows.iter().map(|&row| self.problem.train.labels[row]), self.problem.classes);
        TrainingSet { rows, by_class }
    }

    /// Like [`Self::fit`], but builds on the last fit if it has most of the rows. A mark no longer holds after it.
    pub fn change_to(&mut self, rows: &[usize]) -> &mut Self {
        let [was_in, is_in] =
            [&self.set.rows[..], rows].map(|rows| counts(rows.iter().copied(), self.problem.train.count()));
        let (kept, gone): (Vec<usize>, Vec<usize>) = self.set.rows.iter().partition(|&&row| is_in[row] > 0);
        if gone.len() + rows.len() >= 2 * kept.len() {
            return self.fit(rows);
        }
        if !gone.is_empty() {
            self.model.remove(&gone, &kept);
            self.set = self.set_of(kept);
        }
        rows.iter().filter(|&&row| was_in[row] == 0).fold(self, |learner, &row| learner.add(row))
    }

    pub fn add(&mut self, row: usize) -> &mut Self {
        self.set.rows.push(row);
        self.set.by_class[self.problem.train.labels[row]] += 1;
        pulse::spend(self.problem.dev.count() * self.problem.classes);
        self.model.add(row);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.set.rows.is_empty()
    }

    /// False if the shared rules answer for the model.
    fn is_trained(&self) -> bool {
        if self.median.is_some() { !self.is_empty() } else { self.set.first_classes().1.is_some() }
    }

    pub fn mark(&mut self) {
        self.marked.clone_from(&self.set);
        self.model.mark();
    }

    /// Forgets the rows that were added since the mark.
    pub fn return_to_mark(&mut self) {
        self.set.clone_from(&self.marked);
        self.model.return_to(&self.set.rows);
    }

    /// The rows must be scaled as the problem's own are. Their labels are not looked at.
    pub fn predict(&mut self, samples: &Samples) -> Predictions {
        if self.is_trained() {
            return self.model.predict(&self.set, samples);
        } else if let Some(median) = self.median {
            return Predictions::of_numbers(vec![median; samples.count()]);
        }
        let (only, _) = self.set.first_classes();
        let classes = self.problem.classes;
        let output = |class: usize| match (only, self.gives_probabilities) {
            (Some(only), true) => f64::from(class == only),
            (Some(only), false) => 2.0 * f64::from(class == only) - 1.0,
            (None, true) => 1.0 / classes as f64,
            (None, false) => 0.0,
        };
        let outputs = (0..classes).map(output).collect::<Vec<_>>().repeat(samples.count());
        Predictions { classes: vec![only; samples.count()], outputs }
    }

    pub fn predict_dev(&mut self) -> Predictions {
        self.predict(&self.problem.clone().dev)
    }

    /// The model as sums over the features, if it is of that form.
    pub fn additive(&mut self) -> Option<Additive> {
        self.is_trained().then(|| self.model.additive(&self.set))?
    }

    /// Correct dev rows in each class. This is far quicker than predicting them.
    pub fn hits(&mut self) -> &[u32] {
        self.hits_among(0..self.hits.len())
    }

    /// Those of some classes alone, which may be quicker still.
    pub fn hits_among(&mut self, classes: Range<usize>) -> &[u32] {
        self.hits.fill(0);
        match self.set.first_classes() {
            _ if self.median.is_some() => {}
            (None, _) => {}
            (Some(only), None) => self.hits[only] = self.dev_counts[only] as u32,
            _ => self.model.count_hits_among(classes.clone(), &self.set, &self.problem.dev, &mut self.hits),
        }
        &self.hits[classes]
    }

    /// Writes the summed loss on each third of the dev rows, if the model has a quick way to that.
    pub fn sum_losses(&mut self, loss: Loss, by_class: &mut [f64]) -> bool {
        self.is_trained() && self.model.sum_losses(loss, by_class)
    }

    /// How many fits gave up before converging since the last call.
    pub fn take_failures(&mut self) -> usize {
        self.model.take_failures()
    }
}
