//! Data-OOB (Kwon and Zou 2023): how often bagged trees that did not see a row predict its label.

use std::cell::OnceCell;

use super::MethodKind;
use crate::data::Takes;
use crate::model::Forest;
use crate::random::{Purpose, generator};
use crate::refusal::{Result, refuse};
use crate::stats::argmax;
use crate::valuation::samplers::{Estimate, Estimator, Sampler, Setup, Tally, estimator};
use crate::valuation::utility::Utility;

pub const KIND: MethodKind = MethodKind {
    name: "oob",
    title: "Data-OOB",
    takes: Takes::Classes,
    advice: "Quick, and good at wrong labels: how often trees that never saw a row agree with it.",
    uses_model: false,
    uses_dev: false,
    samples: true,
    classwise: false,
    efficient: false,
    pass: "oob",
    build,
};

/// A round is one tree. The players must be single rows.
struct OutOfBag {
    /// Binned on first use, since the coordinator grows no trees.
    forest: OnceCell<Forest>,
    seed: u64,
}

/// The trees that left a row out, and those of them that were right.
#[derive(Clone, Copy, Default)]
struct TreeVotes {
    trees: f64,
    right: f64,
}

impl Tally for TreeVotes {
    fn add(&mut self, other: &Self) {
        self.trees += other.trees;
        self.right += other.right;
    }
}

fn build(setup: &Setup) -> Result<Box<dyn Estimator>> {
    if setup.settings.exact {
        refuse!("Data-OOB averages over random trees, so it has no exact values. Sample rounds instead.");
    }
    Ok(estimator(OutOfBag { forest: OnceCell::new(), seed: setup.seed }))
}

impl Sampler for OutOfBag {
    /// The rows that the tree did not see, and whether it gets each right.
    type Output = Vec<(usize, bool)>;
    type Tally = Vec<TreeVotes>;

    fn run(&self, round: usize, utility: &mut Utility) -> Self::Output {
        let problem = utility.problem();
        let mut unseen = Vec::new();
        let forest = self.forest.get_or_init(|| Forest::new(&problem.train, &problem.groups, problem.classes, 1));
        forest.predict_unseen(generator(self.seed, Purpose::Tree, &[round]), |row, shares| {
            unseen.push((row, argmax(shares) == Some(problem.train.labels[row])));
        });
        unseen
    }

    fn empty_tally(&self, utility: &Utility) -> Vec<TreeVotes> {
        vec![TreeVotes::default(); utility.outline.train.count()]
    }

    fn absorb(&self, _round: usize, unseen: Self::Output, _utility: &Utility, tally: &mut Vec<TreeVotes>) {
        unseen.into_iter().for_each(|(row, right)| tally[row].add(&TreeVotes { trees: 1.0, right: right.into() }));
    }

    fn estimate(&self, tally: &Vec<TreeVotes>, _rounds: usize, _utility: &Utility) -> Vec<Estimate> {
        let mut all = TreeVotes::default();
        tally.iter().for_each(|votes| all.add(votes));
        let estimate = |&TreeVotes { trees, right }: &TreeVotes| {
            if trees == 0.0 {
                // No tree has left the row out yet: it stands at the mean, with an unknown error.
                return Estimate { error: f64::NAN, ..Estimate::exact(all.right / all.trees.max(1.0)) };
            }
            // Smoothed, so that a few trees that all agree do not pass for certainty.
            let smoothed = (right + 1.0) / (trees + 2.0);
            Estimate { error: (smoothed * (1.0 - smoothed) / trees).sqrt(), ..Estimate::exact(right / trees) }
        };
        tally.iter().map(estimate).collect()
    }
}
