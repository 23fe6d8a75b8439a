//! Gradient boosting, on the log loss or the squared error: forty stages of small trees, grown afresh for every set.

mod columns;
mod cuts;
mod regression;
mod tree;

use std::rc::Rc;

use wide::f32x4;

use super::refit::{Logits, refitted};
use super::simd::{exp, pack, scalars};
use super::{ModelKind, Pace};
use crate::data::{Problem, Takes};
use crate::pulse;
use columns::{Sorted, by_column};
pub use regression::Booster;
use regression::Regression;
use tree::Tree;

pub const KIND: ModelKind = ModelKind {
    name: "boosting",
    title: "Gradient boosting",
    advice: "Small decision trees, good with thresholds and mixed columns. Slow to value with.",
    takes: Takes::Both,
    pace: Pace::Refits,
    gives_probabilities: true,
    most_quick_rows: 1_000,
    build: |problem, _| {
        if problem.targets.is_some() {
            return Box::new(Regression::new(problem));
        }
        let boosting = Rc::new(Boosting::new(problem));
        refitted(move |rows, classes| boosting.clone().trained(rows, classes))
    },
};

const STAGES: usize = 40;
const LEARNING_RATE: f32 = 0.1;

struct Boosting {
    problem: Rc<Problem>,
    sorted: Sorted,
    dev: Vec<Vec<f32x4>>,
}

/// Replaces each row's scores, which run down the classes, with their softmax.
fn softmax(scores: &mut [Vec<f32x4>]) {
    for lane in 0..scores[0].len() {
        let highest = scores.iter().fold(scores[0][lane], |highest, class| highest.fast_max(class[lane]));
        scores.iter_mut().for_each(|class| class[lane] = exp(class[lane] - highest));
        let share = f32x4::ONE / scores.iter().fold(f32x4::ZERO, |sum, class| sum + class[lane]);
        scores.iter_mut().for_each(|class| class[lane] *= share);
    }
}

impl Boosting {
    fn new(problem: Rc<Problem>) -> Self {
        Self { sorted: Sorted::new(&problem.train), dev: by_column(&problem.dev, &problem.dev.all()), problem }
    }

    fn trained(self: Rc<Self>, rows: &[usize], classes: &[usize]) -> Logits {
        let train = &self.problem.train;
        let columns = by_column(train, rows);
        let orders = self.sorted.orders(rows);
        let is_row = pack(rows.iter().map(|_| 1.0));
        let is_class = |&class: &usize| pack(rows.iter().map(|&row| f32::from(train.labels[row] == class)));
        let targets: Vec<_> = classes.iter().map(is_class).collect();
        let priors: Vec<f32x4> =
            targets.iter().map(|target| f32x4::splat(scalars(target).iter().sum::<f32>().ln())).collect();
        let start = move |lanes: usize| -> Vec<Vec<f32x4>> { priors.iter().map(|&prior| vec![prior; lanes]).collect() };
        let (mut scores, mut trees) = (start(is_row.len()), Vec::with_capacity(STAGES * classes.len()));
        // Two classes need trees for only one. With more, Friedman (2001) shortens the steps.
        let (first, shortening) = if classes.len() == 2 { (1, 1.0) } else { (0, 1.0 - 1.0 / classes.len() as f32) };
        let mut residuals = scores.clone();
        for _ in 0..STAGES {
            residuals.clone_from(&scores);
            softmax(&mut residuals);
            for class in first..classes.len() {
                pulse::spend(8 * rows.len() * train.width);
                let cells = residuals[class].iter_mut().zip(&targets[class]).zip(&is_row);
                cells.for_each(|((probability, &target), &is_row)| *probability = is_row * (target - *probability));
                let residuals = &residuals[class];
                let curvature = |lane: usize| residuals[lane].abs() * (f32x4::ONE - residuals[lane].abs());
                let tree = Tree::grow(&columns, &orders, residuals, rows.len(), LEARNING_RATE * shortening, curvature);
                tree.add_to(&mut scores[class], &columns);
                trees.push((class, tree));
            }
        }
        Box::new(move |samples| {
            // The dev rows are asked about after every fit, so they are laid out once.
            let other_rows = (!std::ptr::eq(samples, &self.problem.dev)).then(|| by_column(samples, &samples.all()));
            let asked = other_rows.as_ref().unwrap_or(&self.dev);
            let mut logits = start(samples.count().div_ceil(4));
            pulse::spend(trees.len() * samples.count());
            trees.iter().for_each(|(class, tree)| tree.add_to(&mut logits[*class], asked));
            (0..samples.count()).flat_map(|row| logits.iter().map(move |class| scalars(class)[row])).collect()
        })
    }
}
