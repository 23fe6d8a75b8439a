//! Ridge regression. A new row is a rank-one update of the inverse of the centred, penalised scatter matrix.

use std::rc::Rc;

use wide::f32x4;

use super::simd::{Quad, total};
use super::{Additive, Fitting, Loss, Model, ModelKind, Pace, Predictions, TrainingSet};
use crate::data::{Problem, Samples, Takes, Targets};
use crate::pulse;
use crate::stats::dot;

pub const KIND: ModelKind = ModelKind {
    name: "ridge",
    title: "Ridge regression",
    advice: "A straight line through the columns. Very fast.",
    takes: Takes::Numbers,
    pace: Pace::Updates,
    gives_probabilities: false,
    most_quick_rows: 10_000,
    build: |problem, fitting| Box::new(Ridge::new(problem, fitting)),
};

/// The fit of some rows, with a penalty of 1 on the weights and none on the intercept.
#[derive(Clone)]
pub struct RidgeFit {
    rows: f64,
    centre: Vec<f64>,
    mean_target: f64,
    /// Row after row.
    inverse: Vec<f64>,
    weights: Vec<f64>,
    /// Room for the next row's gap from the centre, and for the inverse times that.
    gap: Vec<f64>,
    step: Vec<f64>,
}

impl RidgeFit {
    pub fn empty(width: usize) -> Self {
        let zeros = || vec![0.0; width];
        let inverse = (0..width * width).map(|cell| f64::from(cell % (width + 1) == 0)).collect();
        Self { rows: 0.0, centre: zeros(), mean_target: 0.0, inverse, weights: zeros(), gap: zeros(), step: zeros() }
    }

    pub fn add(&mut self, cells: &[f64], target: f64) {
        let Self { rows, centre, mean_target, inverse, weights, gap, step } = self;
        let width = cells.len().max(1);
        pulse::spend(inverse.len());
        gap.iter_mut().zip(cells.iter().zip(&*centre)).for_each(|(gap, (cell, centre))| *gap = cell - centre);
        step.fill(0.0);
        for (line, gap) in inverse.chunks(width).zip(&*gap) {
            step.iter_mut().zip(line).for_each(|(step, cell)| *step += gap * cell);
        }
        // Moving the centre towards the new row takes back a part of what that row adds to the scatter.
        let share = *rows / (*rows + 1.0);
        let gain = share / (1.0 + share * dot(gap, step));
        let miss = target - *mean_target - dot(weights, gap);
        for ((line, weight), own) in inverse.chunks_mut(width).zip(weights).zip(&*step) {
            *weight += gain * own * miss;
            line.iter_mut().zip(&*step).for_each(|(cell, other)| *cell -= gain * own * other);
        }
        *rows += 1.0;
        centre.iter_mut().zip(&*gap).for_each(|(centre, gap)| *centre += gap * (1.0 / *rows));
        *mean_target += (target - *mean_target) / *rows;
    }

    fn intercept(&self) -> f64 {
        self.mean_target - dot(&self.weights, &self.centre)
    }

    pub fn predict(&self, samples: &Samples, rows: impl Iterator<Item = usize>) -> Vec<f64> {
        let intercept = self.intercept();
        rows.map(|row| intercept + dot(&self.weights, samples.row(row))).collect()
    }
}

struct Ridge {
    problem: Rc<Problem>,
    targets: Targets,
    unit: f64,
    fit: RidgeFit,
    marked: RidgeFit,
    /// Each third's dev rows, sixteen at a time, by column: the features, a constant and the target. Padding is all 0.
    /// A tight fit has none, since single precision is too coarse for it.
    blocks: Vec<Vec<Quad>>,
    factors: Vec<f32x4>,
}

impl Ridge {
    fn new(problem: Rc<Problem>, fitting: Fitting) -> Self {
        let (dev, targets) = (&problem.dev, problem.numbers());
        let unit = targets.unit();
        let cell = |row: usize, column: usize| match dev.row(row).get(column) {
            Some(&cell) => cell,
            None if column == dev.width => 1.0,
            None => (targets.dev[row] - targets.median) / unit,
        };
        let column = |block: &[usize], column: usize| -> Quad {
            bytemuck::cast(std::array::from_fn::<_, 16, _>(|at| {
                block.get(at).map_or(0.0, |&row| cell(row, column) as f32)
            }))
        };
        let of_third = |third: usize| {
            let rows = dev.of_class(third);
            rows.chunks(16).flat_map(|block| (0..dev.width + 2).map(move |at| column(block, at))).collect()
        };
        let blocks = (0..problem.classes).filter(|_| !fitting.tight).map(of_third).collect();
        let fit = RidgeFit::empty(dev.width);
        Self { marked: fit.clone(), fit, blocks, factors: Vec::new(), unit, targets, problem }
    }
}

#[inline(always)]
fn summed(blocks: &[Quad], factors: &[f32x4], loss: impl Fn(f32x4) -> f32x4) -> f32 {
    let mut sum = f32x4::ZERO;
    for block in blocks.chunks_exact(factors.len()) {
        let mut misses = [f32x4::ZERO; 4];
        for (column, &factor) in block.iter().zip(factors) {
            (0..4).for_each(|lane| misses[lane] += factor * column[lane]);
        }
        sum += (loss(misses[0]) + loss(misses[1])) + (loss(misses[2]) + loss(misses[3]));
    }
    total(sum)
}

impl Model for Ridge {
    fn fit(&mut self, rows: &[usize]) {
        self.fit = RidgeFit::empty(self.problem.train.width);
        rows.iter().for_each(|&row| self.add(row));
    }

    fn add(&mut self, row: usize) {
        self.fit.add(self.problem.train.row(row), self.targets.train[row]);
    }

    fn mark(&mut self) {
        self.marked.clone_from(&self.fit);
    }

    fn return_to(&mut self, _rows: &[usize]) {
        self.fit.clone_from(&self.marked);
    }

    fn predict(&mut self, _set: &TrainingSet, samples: &Samples) -> Predictions {
        Predictions::of_numbers(self.fit.predict(samples, 0..samples.count()))
    }

    fn additive(&mut self, _set: &TrainingSet) -> Option<Additive> {
        let intercept = self.fit.intercept();
        let link =
            move |sums: &[f64], _, outputs: &mut Vec<f64>| outputs.extend(sums.iter().map(|sum| intercept + sum));
        Some(Additive::of_scores(self.fit.weights.iter().map(|&weight| vec![weight]).collect(), Box::new(link)))
    }

    fn sum_losses(&mut self, loss: Loss, by_class: &mut [f64]) -> bool {
        let per_unit = 1.0 / self.unit;
        let line = self.fit.weights.iter().copied().chain([self.fit.intercept() - self.targets.median]);
        self.factors.clear();
        self.factors.extend(line.map(|weight| f32x4::splat((weight * per_unit) as f32)).chain([-f32x4::ONE]));
        for (sum, blocks) in by_class.iter_mut().zip(&self.blocks) {
            let in_units = match loss {
                Loss::Absolute => summed(blocks, &self.factors, f32x4::abs),
                Loss::Squared => summed(blocks, &self.factors, |miss| miss * miss),
            };
            *sum = f64::from(in_units) * loss.of(self.unit);
        }
        !self.blocks.is_empty()
    }
}
