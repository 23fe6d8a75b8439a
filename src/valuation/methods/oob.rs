//! Data-OOB (Kwon and Zou 2023): how often bagged trees that did not see a row predict its label.

use super::{Estimate, Method, MethodKind, Setup};
use crate::model::{Forest, Learner};
use crate::random::{Purpose, generator};
use crate::refusal::{Result, refuse};
use crate::stats::argmax;
use crate::valuation::Mode;

pub const KIND: MethodKind = MethodKind {
    name: "oob",
    title: "Data-OOB",
    advice: "Quick, and good at wrong labels: how often trees that never saw a row agree with it.",
    uses_model: false,
    classwise: false,
    pass: "oob",
    build,
};

/// A round is one tree. The tally holds, for each row, the trees that left it out and those of them that were right.
struct OutOfBag {
    forest: Forest,
    labels: Vec<usize>,
    seed: u64,
}

fn build(&Setup { problem, settings, seed }: &Setup) -> Result<Box<dyn Method>> {
    if settings.mode == Mode::Exact {
        refuse!("Data-OOB averages over random trees, so it has no exact values. Choose a number of rounds instead.");
    }
    let forest = Forest::new(&problem.train, problem.classes, 1);
    Ok(Box::new(OutOfBag { forest, labels: problem.train.labels.clone(), seed }))
}

impl Method for OutOfBag {
    fn run(&self, round: usize, _learner: &mut Learner) -> Vec<f64> {
        let mut output = vec![[0.0; 2]; self.labels.len()];
        self.forest.predict_unseen(generator(self.seed, Purpose::Tree, &[round]), |row, shares| {
            output[row] = [1.0, f64::from(argmax(shares) == Some(self.labels[row]))];
        });
        output.into_flattened()
    }

    fn tally_size(&self) -> usize {
        2 * self.labels.len()
    }

    fn estimate(&self, tally: &[f64], _rounds: usize) -> Estimate {
        let (rows, _) = tally.as_chunks();
        let [all_trees, all_right] = rows.iter().fold([0.0; 2], |sum, [trees, right]| [sum[0] + trees, sum[1] + right]);
        let estimate = |&[trees, right]: &[f64; 2]| {
            if trees == 0.0 {
                // No tree has left the row out yet: it stands at the mean, with an unknown error.
                return (all_right / all_trees.max(1.0), f64::NAN);
            }
            // Smoothed, so that a few trees that all agree do not pass for certainty.
            let smoothed = (right + 1.0) / (trees + 2.0);
            (right / trees, (smoothed * (1.0 - smoothed) / trees).sqrt())
        };
        let (values, errors) = rows.iter().map(estimate).unzip();
        Estimate { values, errors, by_class: Vec::new() }
    }
}
