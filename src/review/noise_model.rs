//! Weighs the models, and estimates how often labels are wrong, by the likelihood of the labels as given.
//!
//! A row's true class has a probability proportional to the product of the models' probabilities, each raised to its weight.
//! The given label is that class or, at a rate for each pair of classes, another. Each source has rates of its own, and
//! so have the dev rows. Where a row has votes, they take the place of its label, each by its annotator's own rates.

use nalgebra::{DMatrix, SMatrix, SVector};

use super::evidence::OF_CLASSES;
use super::labelled::Labelled;
use super::panel::{Panel, VoteTally, tempering};
use crate::pulse;
use crate::table::Vote;

/// The last is for the user's own model.
const WEIGHTS: usize = OF_CLASSES.len() + 1;
type Weights = SVector<f64, WEIGHTS>;
type Curvature = SMatrix<f64, WEIGHTS, WEIGHTS>;

/// Added to every probability, so that no model has a veto.
const DOUBT: f64 = 0.01;
/// How firmly the prior holds the weights to each other.
const ALIKE: f64 = 2.0;
/// How firmly it holds each to 1. With small weights, wrong labels would pass for classes that overlap.
const DECISIVE: f64 = 3.0;
/// The prior counts one wrong label in this many rows.
const PRIOR_ROWS: f64 = 10.0;
/// How many rows it takes to show that one class is mistaken for another more often than classes are in general.
const ROWS_A_PAIR: f64 = 50.0;
/// One source's mistakes often go one way.
const ROWS_A_PAIR_OF_A_SOURCE: f64 = 10.0;
const STEPS: usize = 60;
const STEPS_AFTER_CHECKS: usize = 20;

/// All that is known about one row.
pub struct RowEvidence<'a> {
    /// For each class, the logarithm of each model's probability.
    evidence: Vec<Weights>,
    label: usize,
    /// 0 for a dev row, and then the sources.
    stratum: usize,
    votes: &'a [Vote],
    /// The class that a check gave, if it is to teach the annotators' rates.
    pub right: Option<usize>,
}

impl<'a> RowEvidence<'a> {
    pub fn new(probabilities: &[&[f64]], labelled: &'a Labelled, sample: usize) -> Self {
        let of_class = |class: usize| {
            Weights::from_fn(|part, _| probabilities.get(part).map_or(0.0, |said| (said[class] + DOUBT).ln()))
        };
        Self {
            evidence: (0..probabilities[0].len()).map(of_class).collect(),
            label: labelled.given[sample],
            stratum: labelled.source(sample).map_or(0, |source| source + 1),
            votes: labelled.votes(sample),
            right: None,
        }
    }
}

pub struct NoiseModel {
    pub weights: Weights,
    /// For each stratum, the probability that a true class (row) is given a label (column).
    rates: Vec<DMatrix<f64>>,
    panel: Panel,
}

#[derive(Clone, Default)]
pub struct Posterior {
    /// The probability of each true class, before looking at the row's label and after.
    pub before: Vec<f64>,
    pub after: Vec<f64>,
    /// The probability that the label is wrong.
    pub suspicion: f64,
    /// The probability of the label as given.
    pub likelihood: f64,
}

impl NoiseModel {
    pub fn fit(rows: &[RowEvidence], classes: usize) -> Self {
        let strata = rows.iter().map(|row| row.stratum + 1).max().unwrap_or(0);
        let mut unseen = VoteTally::default();
        let nothing = vec![0.0; classes];
        rows.iter().for_each(|row| unseen.add(row.votes, &nothing));
        let mut noise = Self {
            panel: Panel::new(unseen, classes),
            weights: Weights::repeat(1.0),
            rates: vec![rates(&DMatrix::zeros(classes, classes), ROWS_A_PAIR); strata],
        };
        for _ in 0..STEPS {
            noise.step(rows);
        }
        noise
    }

    /// Goes on from the fit so far, now that some rows have their right classes.
    pub fn learn_from_checks(&mut self, rows: &[RowEvidence]) {
        if rows.iter().any(|row| row.right.is_some()) {
            (0..STEPS_AFTER_CHECKS).for_each(|_| self.step(rows));
        }
    }

    /// Takes the rates by expectation–maximisation and the log-weights by damped Fisher scoring.
    fn step(&mut self, rows: &[RowEvidence]) {
        let classes = self.rates[0].nrows();
        let logarithms = self.weights.map(f64::ln);
        let prior = Curvature::from_diagonal_element(ALIKE + DECISIVE).add_scalar(-ALIKE / WEIGHTS as f64);
        let (mut gradient, mut curvature) = (-prior * logarithms, prior);
        let mut expected = vec![DMatrix::zeros(classes, classes); self.rates.len()];
        let (mut posterior, mut tally) = (Posterior::default(), VoteTally::default());
        for row in rows {
            posterior = self.judge_reusing(row, posterior);
            pulse::spend(32 * (1 + row.votes.len()) * classes);
            if let Some(right) = row.right {
                posterior.after.iter_mut().enumerate().for_each(|(class, it)| *it = f64::from(class == right));
            }
            tally.add(row.votes, &posterior.after);
            let mut pull = Weights::zeros();
            for (class, evidence) in row.evidence.iter().enumerate() {
                pull += evidence * (posterior.after[class] - posterior.before[class]);
                if row.votes.is_empty() {
                    expected[row.stratum][(class, row.label)] += posterior.after[class];
                }
            }
            pull.component_mul_assign(&self.weights);
            gradient += pull;
            curvature += pull * pull.transpose();
        }
        let step: Weights = curvature.try_inverse().unwrap_or_else(Curvature::zeros) * gradient;
        self.weights.component_mul_assign(&(step / (2.0 * step.amax().max(1.0))).map(f64::exp));
        let rows_a_pair = if expected.len() > 2 { ROWS_A_PAIR_OF_A_SOURCE } else { ROWS_A_PAIR };
        self.rates = expected.iter().map(|expected| rates(expected, rows_a_pair)).collect();
        self.panel = Panel::new(tally, classes);
    }

    pub fn judge(&self, row: &RowEvidence) -> Posterior {
        let mut posterior = self.judge_reusing(row, Posterior::default());
        if row.votes.len() > 1 {
            posterior
                .after
                .iter_mut()
                .for_each(|probability| *probability = probability.powf(tempering(row.votes.len())));
            normalise(&mut posterior.after);
            posterior.suspicion = 1.0 - posterior.after[row.label];
        }
        posterior
    }

    fn judge_reusing(&self, row: &RowEvidence, Posterior { mut before, mut after, .. }: Posterior) -> Posterior {
        before.clear();
        before.extend(row.evidence.iter().map(|evidence| evidence.dot(&self.weights)));
        let highest = before.iter().copied().fold(f64::MIN, f64::max);
        before.iter_mut().for_each(|score| *score = (*score - highest).exp());
        normalise(&mut before);
        after.resize(before.len(), 0.0);
        match row.votes {
            [] => after.copy_from_slice(self.rates[row.stratum].column(row.label).as_slice()),
            votes => self.panel.likelihoods(votes, &mut after),
        }
        after.iter_mut().zip(&before).for_each(|(likelihood, probability)| *likelihood *= probability);
        let likelihood = normalise(&mut after);
        Posterior { suspicion: 1.0 - after[row.label], before, after, likelihood }
    }
}

/// Gives what the parts added up to.
fn normalise(parts: &mut [f64]) -> f64 {
    let sum: f64 = parts.iter().sum();
    parts.iter_mut().for_each(|part| *part /= sum);
    sum
}

/// Turns expected rows by true class and label into rates, each drawn towards the overall rate.
fn rates(expected: &DMatrix<f64>, rows_a_pair: f64) -> DMatrix<f64> {
    let classes = expected.nrows();
    let overall = (expected.sum() - expected.trace() + 1.0) / (expected.sum() + PRIOR_ROWS);
    let prior_rows = rows_a_pair * (classes - 1) as f64;
    let sizes = expected.column_sum();
    DMatrix::from_fn(classes, classes, |class, label| {
        let imagined = if class == label { prior_rows * (1.0 - overall) } else { rows_a_pair * overall };
        (expected[(class, label)] + imagined) / (sizes[class] + prior_rows)
    })
}
