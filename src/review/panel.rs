//! Each annotator's confusion matrix, after Dawid and Skene (1979).
//!
//! Most annotators cast too few votes to fill a matrix. So each one's is drawn towards the pooled matrix, with the odds of
//! a right vote moved to match their own.

use std::collections::BTreeMap;

use nalgebra::{DMatrix, DVector};

use crate::table::Vote;

/// Each prior counts as this many votes: on each cell of the pooled matrix, on an annotator's accuracy, and on each row
/// of their matrix.
const VOTES_A_CELL: f64 = 20.0;
const VOTES_AN_ANNOTATOR: f64 = 10.0;
const VOTES_A_CLASS: f64 = 50.0;
/// Before any vote is seen, annotators are taken to be right three times in four.
const PRIOR_ACCURACY: [f64; 2] = [3.0, 4.0];
/// A hard row misleads everyone, so votes on it are taken to be this alike, and to say less than their number suggests.
const CORRELATION: f64 = 0.3;

/// For each kind of vote that was cast, a number for each true class.
type ByVote = BTreeMap<Vote, DVector<f64>>;

/// How many votes of each kind fell on rows of each true class, as far as is known.
#[derive(Default)]
pub struct VoteTally(pub ByVote);

impl VoteTally {
    /// `truth` is the probability of each class for the row that got these votes.
    pub fn add(&mut self, votes: &[Vote], truth: &[f64]) {
        for vote in votes {
            let sums = self.0.entry(*vote).or_insert_with(|| DVector::zeros(truth.len()));
            sums.iter_mut().zip(truth).for_each(|(sum, probability)| *sum += probability);
        }
    }
}

/// The logarithm of each vote's probability, given each true class.
#[derive(Default)]
pub struct Panel(ByVote);

fn odds(probability: f64) -> f64 {
    probability / (1.0 - probability)
}

impl Panel {
    pub fn new(VoteTally(tally): VoteTally, classes: usize) -> Self {
        let mut pooled = DMatrix::zeros(classes, classes);
        // For each annotator, their right votes, and their votes on each true class.
        let mut annotators: BTreeMap<usize, (f64, DVector<f64>)> = BTreeMap::new();
        for (&(annotator, label), truths) in &tally {
            pooled.column_mut(label).axpy(1.0, truths, 1.0);
            let (right, seen) = annotators.entry(annotator).or_insert_with(|| (0.0, DVector::zeros(classes)));
            *right += truths[label];
            *seen += truths;
        }
        let accuracy = (pooled.trace() + PRIOR_ACCURACY[0]) / (pooled.sum() + PRIOR_ACCURACY[1]);
        let (sizes, imagined) = (pooled.column_sum(), VOTES_A_CELL * classes as f64);
        let pooled = pooled.map_with_location(|truth, label, votes| {
            let even = if truth == label { accuracy } else { (1.0 - accuracy) / (classes - 1) as f64 };
            (votes + imagined * even) / (sizes[truth] + imagined)
        });
        let logarithms = |((annotator, label), truths): (Vote, DVector<f64>)| {
            let (right, seen) = &annotators[&annotator];
            let own = (right + VOTES_AN_ANNOTATOR * accuracy) / (seen.sum() + VOTES_AN_ANNOTATOR);
            let skill = odds(own) / odds(accuracy);
            let logarithm = |truth: usize, _, votes: f64| {
                let moved = pooled[(truth, label)] * if truth == label { skill } else { 1.0 };
                let usual = moved / (1.0 + (skill - 1.0) * pooled[(truth, truth)]);
                ((votes + VOTES_A_CLASS * usual) / (seen[truth] + VOTES_A_CLASS)).ln()
            };
            ((annotator, label), truths.map_with_location(logarithm))
        };
        Self(tally.into_iter().map(logarithms).collect())
    }

    /// Writes a number for each class, in proportion to the probability of these votes on a row of that class.
    pub fn likelihoods(&self, votes: &[Vote], of_classes: &mut [f64]) {
        of_classes.fill(0.0);
        for logarithms in votes.iter().filter_map(|vote| self.0.get(vote)) {
            of_classes.iter_mut().zip(logarithms).for_each(|(sum, logarithm)| *sum += logarithm);
        }
        let highest = of_classes.iter().copied().fold(f64::MIN, f64::max);
        of_classes.iter_mut().for_each(|sum| *sum = (*sum - highest).exp());
    }
}

/// The power to which to raise a posterior that counted so many votes as independent. It changes no class's rank.
pub fn tempering(votes: usize) -> f64 {
    1.0 / (1.0 + CORRELATION * votes.saturating_sub(1) as f64)
}
