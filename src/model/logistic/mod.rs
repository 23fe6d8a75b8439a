//! One-against-the-rest logistic regression, C = 1, with the intercept penalised like a weight.
//!
//! Only the dev predictions matter, so a fit is refined just until the error left in it could not change one.

mod additive;
mod batch;
mod head;
mod inverse;
mod linear;
mod screen;
mod span;

use std::ops::Range;
use std::rc::Rc;

use wide::f32x4;

use super::simd::{dot, scalars_mut};
use super::{Additive, Fitting, Model, ModelKind, Pace, Predictions, TrainingSet};
use crate::data::{Problem, Samples, Takes};
use crate::stats::{ascending, counts};
use batch::Batch;
use head::{CONVERGED, Head};
pub use linear::Linear;
use screen::Screen;
use span::RowSpace;

pub const KIND: ModelKind = ModelKind {
    name: "logistic",
    title: "Logistic regression",
    advice: "Fast and steady, with straight boundaries. Start here.",
    takes: Takes::Classes,
    pace: Pace::Rewinds,
    gives_probabilities: true,
    most_quick_rows: 20_000,
    build: |problem, fitting| Box::new(Logistic::narrowed(problem, fitting)),
};

/// Beyond this much error, refining first is cheaper than rechecking all the dev rows that it puts in doubt. With more
/// classes, fewer dev rows hang on any one head, so each may lag further.
fn worth_screening(classes: usize) -> f32 {
    0.01 * (classes.clamp(2, 11) - 1) as f32
}

/// Scores this close are a tie, which goes to the earlier class whatever the rounding.
const TIE: f32 = 2e-5;

/// Rows with a 1 appended for the intercept, padded to whole lanes.
struct Rows {
    lanes: usize,
    values: Vec<f32x4>,
}

impl Rows {
    fn new(samples: &Samples, unit_length: bool) -> Self {
        let lanes = (samples.width + 1).div_ceil(4);
        let mut values = vec![f32x4::ZERO; lanes * samples.count()];
        for (row, target) in values.chunks_mut(lanes).enumerate() {
            let cells = || samples.row(row).iter().chain(&[1.0]);
            let length = if unit_length { cells().map(|x| x * x).sum::<f64>().sqrt() } else { 1.0 };
            scalars_mut(target).iter_mut().zip(cells()).for_each(|(target, x)| *target = (x / length) as f32);
        }
        Self { lanes, values }
    }

    fn row(&self, row: usize) -> &[f32x4] {
        &self.values[row * self.lanes..][..self.lanes]
    }
}

pub struct Logistic {
    problem: Rc<Problem>,
    /// Where there is one, `problem` is in its coordinates.
    span: Option<RowSpace>,
    train: Rows,
    /// A row's length cannot change its prediction, and unit lengths let one error bound serve all rows.
    dev: Rows,
    batch: Batch,
    /// One for each class; with two classes, one for the second.
    heads: Vec<Head>,
    marked: Vec<Head>,
    /// Each class's weights with every training row, to start fits from. Empty for tight fits and for two classes.
    usual: Vec<Vec<f32x4>>,
    class_sizes: Vec<usize>,
    screen: Screen,
    doubtful: Vec<usize>,
    tolerance: f32,
}

impl Logistic {
    fn narrowed(problem: Rc<Problem>, fitting: Fitting) -> Self {
        let Some(span) = RowSpace::of(&problem.train) else { return Self::new(problem, fitting) };
        let narrow = Problem::new(span.coordinates(&problem.train), span.coordinates(&problem.dev), problem.classes);
        Self { span: Some(span), ..Self::new(Rc::new(narrow), fitting) }
    }

    fn new(problem: Rc<Problem>, fitting: Fitting) -> Self {
        let width = problem.train.width + 1;
        let dev = Rows::new(&problem.dev, true);
        let first_head = usize::from(problem.classes == 2);
        let mut model = Self {
            train: Rows::new(&problem.train, false),
            batch: Batch::new(width),
            heads: (first_head..problem.classes).map(|class| Head::new(class, width)).collect(),
            marked: Vec::new(),
            usual: Vec::new(),
            class_sizes: counts(problem.train.labels.iter().copied(), problem.classes),
            screen: Screen::default(),
            doubtful: Vec::new(),
            tolerance: if fitting.tight { CONVERGED } else { worth_screening(problem.classes) },
            dev,
            span: None,
            problem: problem.clone(),
        };
        let order = if fitting.tight { problem.dev.all() } else { model.learn_the_usual() };
        model.screen = Screen::new(&model.dev, &order, &problem, model.heads.len());
        model
    }

    /// Fits every training row, and gives the dev rows in order of their class's lead under that fit.
    fn learn_the_usual(&mut self) -> Vec<usize> {
        self.fit(&self.problem.train.all());
        self.settle(self.tolerance);
        self.take_failures();
        if self.heads.len() > 1 {
            self.usual = self.heads.iter().map(|head| head.weights.clone()).collect();
        }
        let present = vec![1; self.problem.classes];
        let leads = (0..).zip(&self.problem.dev.labels).map(|(row, &label)| self.lead(row, label, &present).0.into());
        ascending(&leads.collect::<Vec<f64>>())
    }

    fn fill_batch(&mut self, rows: &[usize]) {
        self.batch.clear();
        rows.iter().for_each(|&row| self.batch.push(self.train.row(row), self.problem.train.labels[row]));
    }

    fn settle(&mut self, tolerance: f32) {
        self.heads.iter_mut().for_each(|head| head.settle(&mut self.batch, tolerance));
    }

    fn score(&self, cells: &[f32x4], class: usize, present: &[usize]) -> f32 {
        match &self.heads[..] {
            _ if present[class] == 0 => f32::NEG_INFINITY,
            [_] if class == 0 => 0.0,
            [only] => dot(&only.weights, cells),
            heads => dot(&heads[class].weights, cells),
        }
    }

    fn classify(&self, cells: &[f32x4], present: &[usize]) -> usize {
        let scored = (0..present.len()).map(|class| (self.score(cells, class, present), class));
        scored.reduce(|best, next| if next.0 > best.0 + TIE { next } else { best }).map_or(0, |best| best.1)
    }

    /// How far a dev row's own class is ahead of its best rival, and that rival.
    fn lead(&self, row: usize, label: usize, present: &[usize]) -> (f32, usize) {
        let cells = self.dev.row(row);
        let rivals = (0..present.len()).filter(|&class| class != label);
        let scored = rivals.map(|class| (self.score(cells, class, present), class));
        let (best, rival) = scored.fold((f32::NEG_INFINITY, 0), |best, next| if next.0 > best.0 { next } else { best });
        (self.score(cells, label, present) - best, rival)
    }

    /// Refines the heads that a dev row hangs on until they can tell whether it is predicted correctly.
    fn is_correct(&mut self, row: usize, label: usize, present: &[usize]) -> bool {
        loop {
            let (lead, rival) = self.lead(row, label, present);
            let last = self.heads.len() - 1;
            let (own, other) = (label.min(last), rival.min(last));
            let shakier = if self.heads[own].score_error() >= self.heads[other].score_error() { own } else { other };
            let head = &mut self.heads[shakier];
            if head.is_surer_than(lead.abs() - TIE, self.dev.row(row)) || !head.refine(&mut self.batch) {
                return if lead.abs() > TIE { lead > 0.0 } else { self.classify(self.dev.row(row), present) == label };
            }
        }
    }
}

impl Model for Logistic {
    fn fit(&mut self, rows: &[usize]) {
        self.fill_batch(rows);
        self.heads.iter_mut().for_each(Head::forget);
        let present = counts(rows.iter().map(|&row| self.problem.train.labels[row]), self.problem.classes);
        for (class, (head, usual)) in self.heads.iter_mut().zip(&self.usual).enumerate() {
            head.guess(usual, present[class], self.class_sizes[class], rows.len());
        }
    }

    fn add(&mut self, row: usize) {
        let cells = self.train.row(row);
        let label = self.problem.train.labels[row];
        self.batch.push(cells, label);
        self.heads.iter_mut().for_each(|head| head.add(cells, label));
    }

    fn remove(&mut self, gone: &[usize], kept: &[usize]) {
        self.fill_batch(kept);
        for &row in gone {
            self.heads.iter_mut().for_each(|head| head.remove(self.train.row(row), self.problem.train.labels[row]));
        }
    }

    fn mark(&mut self) {
        self.settle(self.tolerance);
        match &mut self.heads[..] {
            [only] => only.sharpen(&mut self.batch),
            // These began from the usual weights, so their Hessians need no second look.
            heads => heads.iter_mut().for_each(|head| head.relax(&mut self.batch)),
        }
        self.marked.clone_from(&self.heads);
    }

    fn return_to(&mut self, rows: &[usize]) {
        self.batch.truncate(rows.len());
        let failures = self.take_failures();
        self.heads.clone_from(&self.marked);
        self.take_failures();
        self.heads[0].failures = failures;
    }

    fn predict(&mut self, set: &TrainingSet, samples: &Samples) -> Predictions {
        self.settle(CONVERGED);
        let narrowed = self.span.as_ref().map(|span| span.coordinates(samples));
        let [rows, unit_rows] = [false, true].map(|unit| Rows::new(narrowed.as_ref().unwrap_or(samples), unit));
        let predict = |row: usize| {
            let score = |head: &Head| f64::from(dot(&head.weights, rows.row(row)));
            let scores: Vec<f64> = self.heads.iter().map(score).collect();
            let mut probabilities = vec![0.0; set.by_class.len()];
            set.classes().for_each(|class| probabilities[class] = Linear::probability(&scores, class));
            let total: f64 = probabilities.iter().sum();
            (
                self.classify(unit_rows.row(row), &set.by_class),
                probabilities.into_iter().map(|part| part / total).collect(),
            )
        };
        (0..samples.count()).map(predict).collect()
    }

    fn additive(&mut self, set: &TrainingSet) -> Option<Additive> {
        self.settle(CONVERGED);
        Some(self.as_sums(set))
    }

    fn count_hits(&mut self, set: &TrainingSet, dev: &Samples, hits: &mut [u32]) {
        self.count_hits_among(0..hits.len(), set, dev, hits);
    }

    fn count_hits_among(&mut self, classes: Range<usize>, set: &TrainingSet, dev: &Samples, hits: &mut [u32]) {
        let present = &set.by_class;
        let truth = &dev.labels;
        self.settle(self.tolerance);
        let mut doubtful = std::mem::take(&mut self.doubtful);
        self.screen.count_sure_hits(classes, &self.heads, present, hits, &mut doubtful);
        for row in doubtful.drain(..) {
            hits[truth[row]] += u32::from(self.is_correct(row, truth[row], present));
        }
        self.doubtful = doubtful;
    }

    fn take_failures(&mut self) -> usize {
        self.heads.iter_mut().map(|head| std::mem::take(&mut head.failures)).sum()
    }
}
