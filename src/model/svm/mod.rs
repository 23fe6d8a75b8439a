//! A support vector machine with an RBF kernel and C = 1, one class against one, warm-started as rows arrive.

mod additive;
mod dual;
mod kernel;
mod machine;
mod smo;

use std::rc::Rc;

use wide::f32x4;

use super::distances::Distances;
use super::simd::{scalars, scalars_mut, total};
use super::{Additive, Fitting, Model, ModelKind, Pace, Predictions, TrainingSet};
use crate::data::{Problem, Samples, Takes};
use kernel::Kernel;
use machine::{CONVERGED, Machine};
use smo::WorkingSet;

pub const KIND: ModelKind = ModelKind {
    name: "svm",
    title: "Support vector machine",
    advice: "Smooth, curved boundaries. Often the most accurate, but slower.",
    takes: Takes::Classes,
    pace: Pace::Updates,
    gives_probabilities: false,
    most_quick_rows: 5_000,
    build: |problem, fitting| Box::new(Svm::new(problem, fitting)),
};

/// The gap that every machine reaches, even when no dev row is close to its boundary.
const ROUGH: f32 = 3e-3;
const MOST_STEPS_A_PASS: usize = 10_000;

struct Svm {
    problem: Rc<Problem>,
    kernel: Kernel,
    working: WorkingSet,
    /// The set's rows in each class.
    rows: Vec<Vec<usize>>,
    /// One for each pair of classes in the set.
    machines: Vec<Machine>,
    /// The label of each dev row; −1 in the padding.
    truth: Vec<f32x4>,
    winners: Vec<f32x4>,
    /// The rows, the machines and the winners.
    marked: (Vec<Vec<usize>>, Vec<Machine>, Vec<f32x4>),
    tolerance: f32,
    failures: usize,
}

impl Svm {
    fn new(problem: Rc<Problem>, fitting: Fitting) -> Self {
        let mut truth = vec![-f32x4::ONE; problem.dev.count().div_ceil(4)];
        scalars_mut(&mut truth).iter_mut().zip(&problem.dev.labels).for_each(|(cell, &label)| *cell = label as f32);
        Self {
            kernel: Kernel::new(&problem),
            working: WorkingSet::new(MOST_STEPS_A_PASS),
            rows: vec![Vec::new(); problem.classes],
            machines: Vec::new(),
            winners: truth.clone(),
            marked: Default::default(),
            tolerance: if fitting.tight { CONVERGED } else { ROUGH },
            failures: 0,
            truth,
            problem,
        }
    }

    fn settle(&mut self, tolerance: f32) {
        let mut changed = false;
        for machine in &mut self.machines {
            changed |= machine.settle(tolerance, &self.truth, &mut self.kernel, &mut self.working);
            self.failures += std::mem::take(&mut machine.failures);
        }
        if changed {
            let mut votes = Votes::new(self.rows.len(), self.truth.len());
            self.machines.iter().for_each(|machine| votes.add(machine.classes, machine.dev_scores()));
            votes.elect(&mut self.winners);
        }
    }
}

/// For each class and lane of rows, how many of its pairs it wins, and the sum of its scores in them.
struct Votes {
    lanes: usize,
    tallies: Vec<[f32x4; 2]>,
}

impl Votes {
    fn new(classes: usize, lanes: usize) -> Self {
        Self { lanes, tallies: vec![[f32x4::ZERO; 2]; classes * lanes] }
    }

    fn add(&mut self, classes: [usize; 2], scores: impl Iterator<Item = f32x4>) {
        let (before, after) = self.tallies.split_at_mut(classes[1] * self.lanes);
        for ((first, second), score) in before[classes[0] * self.lanes..].iter_mut().zip(after).zip(scores) {
            let won = score.simd_ge(f32x4::ZERO) & f32x4::ONE;
            *first = [first[0] + won, first[1] + score];
            *second = [second[0] + (f32x4::ONE - won), second[1] - score];
        }
    }

    /// The class that wins most pairs takes a row; of tied classes, the one with the highest sum of scores.
    fn elect(&self, winners: &mut [f32x4]) {
        for (lane, winner) in winners.iter_mut().enumerate() {
            let (mut most, mut surest) = (-f32x4::ONE, f32x4::ZERO);
            for class in 0..self.tallies.len() / self.lanes {
                let [votes, sum] = self.tallies[class * self.lanes + lane];
                let better = votes.simd_gt(most) | (votes.simd_eq(most) & sum.simd_gt(surest));
                (most, surest) = (most.fast_max(votes), better.select(sum, surest));
                *winner = better.select(f32x4::splat(class as f32), *winner);
            }
        }
    }

    /// The margin is scikit-learn's `decision_function`: with more than two classes, scores only break ties of votes.
    fn margin(&self, row: usize, class: usize) -> f64 {
        let [votes, sum] = self.tallies[class * self.lanes + row / 4].map(|lane| f64::from(lane.to_array()[row % 4]));
        if self.tallies.len() == 2 * self.lanes { sum } else { votes + sum / (3.0 * (sum.abs() + 1.0)) }
    }
}

impl Model for Svm {
    fn fit(&mut self, rows: &[usize]) {
        self.rows.iter_mut().for_each(Vec::clear);
        self.machines.clear();
        rows.iter().for_each(|&row| self.add(row));
    }

    fn add(&mut self, row: usize) {
        let label = self.problem.train.labels[row];
        if self.rows[label].is_empty() {
            for (other, rows) in self.rows.iter().enumerate().filter(|(_, rows)| !rows.is_empty()) {
                let mut machine = Machine::new([label.min(other), label.max(other)], &self.kernel, self.truth.len());
                rows.iter().for_each(|&row| machine.add(row, other, &self.kernel));
                self.machines.push(machine);
            }
        }
        self.rows[label].push(row);
        for machine in self.machines.iter_mut().filter(|machine| machine.classes.contains(&label)) {
            machine.add(row, label, &self.kernel);
        }
    }

    fn mark(&mut self) {
        self.marked = (self.rows.clone(), self.machines.clone(), self.winners.clone());
    }

    fn return_to(&mut self, _rows: &[usize]) {
        (self.rows, self.machines, self.winners) = self.marked.clone();
    }

    fn predict(&mut self, _set: &TrainingSet, samples: &Samples) -> Predictions {
        self.settle(CONVERGED);
        let mut winners = vec![f32x4::ZERO; samples.count().div_ceil(4)];
        let mut votes = Votes::new(self.rows.len(), winners.len());
        if std::ptr::eq(samples, &self.problem.dev) {
            self.machines.iter().for_each(|machine| votes.add(machine.classes, machine.dev_scores()));
        } else {
            let mut kernel = kernel::cache(&self.problem, Distances::to(samples, &samples.all()));
            for machine in &self.machines {
                votes.add(machine.classes, machine.scores(&mut kernel, winners.len()).into_iter());
            }
        }
        votes.elect(&mut winners);
        let margins = |row: usize| (0..self.rows.len()).map(|class| votes.margin(row, class)).collect();
        (0..samples.count()).map(|row| (scalars(&winners)[row] as usize, margins(row))).collect()
    }

    fn additive(&mut self, _set: &TrainingSet) -> Option<Additive> {
        self.settle(CONVERGED);
        Some(self.as_sums())
    }

    fn count_hits(&mut self, _set: &TrainingSet, _dev: &Samples, hits: &mut [u32]) {
        self.settle(self.tolerance);
        for (class, hits) in hits.iter_mut().enumerate() {
            let class = f32x4::splat(class as f32);
            let pairs = self.winners.iter().zip(&self.truth);
            let correct = pairs.map(|(winner, label)| winner.simd_eq(class) & label.simd_eq(class) & f32x4::ONE);
            *hits += total(correct.fold(f32x4::ZERO, |sum, one| sum + one)) as u32;
        }
    }

    fn take_failures(&mut self) -> usize {
        std::mem::take(&mut self.failures)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_that_runs_out_of_steps_is_reported() {
        let values = (0..480).map(|cell| f64::from(cell * cell).sin()).collect();
        let rows = Samples::new(8, values, [0, 1].repeat(30));
        let mut svm = Svm::new(Rc::new(Problem::new(rows.clone(), rows.clone(), 2)), Fitting::default());
        svm.fit(&rows.all());
        svm.settle(CONVERGED);
        assert_eq!(svm.take_failures(), 0);
        svm.working = WorkingSet::new(0);
        svm.fit(&rows.all());
        svm.settle(CONVERGED);
        assert_eq!((svm.take_failures(), svm.take_failures()), (1, 0));
    }
}
