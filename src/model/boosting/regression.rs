//! Gradient boosting of a number.

use std::rc::Rc;

use wide::f32x4;

use super::columns::{Orders, Sorted, by_column};
use super::tree::Tree;
use super::{LEARNING_RATE, STAGES};
use crate::data::{Problem, Samples, Targets};
use crate::model::simd::{pack, scalars};
use crate::model::{Model, Predictions, TrainingSet};
use crate::pulse;
use crate::stats::mean;

/// Small trees that are fitted, one after another, to what is left of some rows' targets.
pub struct Booster {
    columns: Vec<Vec<f32x4>>,
    orders: Orders,
    is_row: Vec<f32x4>,
    rows: usize,
    residuals: Vec<f32x4>,
    trees: Vec<Tree>,
}

impl Booster {
    pub fn new(samples: &Samples, rows: &[usize], residuals: &[f64]) -> Self {
        Self::with_orders(samples, rows, Sorted::new(samples).orders(rows), residuals)
    }

    fn with_orders(samples: &Samples, rows: &[usize], orders: Orders, residuals: &[f64]) -> Self {
        let (is_row, residuals) = (pack(rows.iter().map(|_| 1.0)), pack(residuals.iter().map(|&left| left as f32)));
        Self { columns: by_column(samples, rows), orders, is_row, rows: rows.len(), residuals, trees: Vec::new() }
    }

    pub fn residuals(&self) -> &[f32] {
        &scalars(&self.residuals)[..self.rows]
    }

    /// Adds a tree. No residual counts for more than `cap`, so with a small one a wild target cannot steer it.
    pub fn grow(&mut self, rate: f32, cap: f32) {
        pulse::spend(8 * self.rows * self.columns.len());
        let largest = self.residuals().iter().fold(0.0, |largest: f32, left| largest.max(left.abs())).min(cap);
        if largest < f32::MIN_POSITIVE {
            return;
        }
        // A tree's sums are in whole numbers, and take residuals from −1 to 1.
        let scaled = pack(self.residuals().iter().map(|left| (left / largest).clamp(-1.0, 1.0)));
        let tree =
            Tree::grow(&self.columns, &self.orders, &scaled, self.rows, -rate * largest, |lane| self.is_row[lane]);
        tree.add_to(&mut self.residuals, &self.columns);
        self.trees.push(tree);
    }

    /// The sum of the trees so far, for each of these rows.
    pub fn predict(&self, samples: &Samples, rows: &[usize]) -> Vec<f64> {
        pulse::spend(self.trees.len() * rows.len());
        let (columns, mut taken) = (by_column(samples, rows), vec![f32x4::ZERO; rows.len().div_ceil(4)]);
        self.trees.iter().for_each(|tree| tree.add_to(&mut taken, &columns));
        // Each tree holds what it takes off a residual.
        scalars(&taken)[..rows.len()].iter().map(|&taken| -f64::from(taken)).collect()
    }
}

pub struct Regression {
    problem: Rc<Problem>,
    targets: Targets,
    unit: f64,
    sorted: Sorted,
    /// The mean target and the trees. They are made on first use, and kept until the set changes.
    trained: Option<(f64, Booster)>,
}

impl Regression {
    pub fn new(problem: Rc<Problem>) -> Self {
        let targets = problem.numbers();
        Self { unit: targets.unit(), targets, sorted: Sorted::new(&problem.train), trained: None, problem }
    }
}

impl Model for Regression {
    fn fit(&mut self, _rows: &[usize]) {
        self.trained = None;
    }

    fn add(&mut self, _row: usize) {
        self.trained = None;
    }

    fn predict(&mut self, set: &TrainingSet, samples: &Samples) -> Predictions {
        let (start, booster) = self.trained.get_or_insert_with(|| {
            let mut rows = set.rows.clone();
            rows.sort_unstable();
            let targets: Vec<f64> = rows.iter().map(|&row| self.targets.train[row]).collect();
            let start = mean(&targets);
            let residuals: Vec<f64> = targets.iter().map(|target| (target - start) / self.unit).collect();
            let mut booster = Booster::with_orders(&self.problem.train, &rows, self.sorted.orders(&rows), &residuals);
            (0..STAGES).for_each(|_| booster.grow(LEARNING_RATE, f32::INFINITY));
            (start, booster)
        });
        Predictions::of_numbers(
            booster.predict(samples, &samples.all()).iter().map(|sum| *start + self.unit * sum).collect(),
        )
    }
}
