//! What the checked rows teach about the others.
//!
//! It is multinomial logistic regression of the right label, with the logarithm of the noise model's posterior as its
//! offset. Every weight has a standard normal prior, so an input's scale says how much it may move a score.

use nalgebra::DVector;

use super::labelled::Labelled;
use super::minimise::minimise;
use super::noise_model::Posterior;
use crate::pulse;
use crate::stats::{dot, mean, variance};

/// The scales of the inputs that have a weight for each class: all the columns together, the given label and a constant.
const COLUMNS: f64 = 2.0;
const GIVEN_LABEL: f64 = 0.3;
const CONSTANT: f64 = 0.7;
/// Those inputs count in full once mistakes follow them by the second of these many standard errors, and not at all
/// below the first. Where mistakes are scattered, their many weights would only learn luck.
const PATTERN: [f64; 2] = [-1.0, 3.0];
const MOST_COMPARED: usize = 400;
/// The scales of the inputs that all classes share a weight for. They ask how far to trust the label as given, the
/// posterior, the models that never saw the label, and the row's value.
const SHARED: [f64; 4] = [2.5, 0.3, 0.4, 1.0];
/// Added to the posterior and to the models' probability, so that checks can overrule both.
const DOUBTS: [f64; 2] = [0.003, 0.01];
/// More checks than this add time, and little else.
const MOST_LEARNT_FROM: usize = 2_000;
/// Values join if they lower the loss by this much, which is what two standard errors come to.
const BEYOND_LUCK: f64 = 2.0;

pub struct CheckModel<'a> {
    labelled: &'a Labelled,
    posteriors: &'a [Posterior],
    /// How many answers a check can have. The labels of `labelled` come first.
    answers: usize,
    /// Each sample's value against the spot checks, relative to its class. Empty unless values have joined.
    values: &'a [f64],
    centre: Vec<f64>,
    spread: f64,
    /// From 0 to 1, how much the inputs with a weight for each class count.
    pattern: f64,
    weights: DVector<f64>,
}

/// One sample as the regression sees it.
struct Inputs {
    own: Vec<f64>,
    /// For each answer.
    shared: Vec<[f64; SHARED.len()]>,
    offsets: Vec<f64>,
}

impl<'a> CheckModel<'a> {
    /// `checks` pairs a sample with its right answer. `values` may be empty, and join only if the checks show that they help.
    pub fn fit(
        labelled: &'a Labelled,
        posteriors: &'a [Posterior],
        answers: usize,
        checks: &[(usize, usize)],
        values: &'a [f64],
    ) -> Self {
        let samples = &labelled.samples;
        let column = |at: usize| (0..samples.count()).map(|sample| samples.row(sample)[at]).collect::<Vec<_>>();
        let (centre, variances): (Vec<f64>, Vec<f64>) =
            (0..samples.width).map(column).map(|cells| (mean(&cells), variance(&cells))).unzip();
        let spread = variances.iter().sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
        let checks = &checks[..checks.len().min(MOST_LEARNT_FROM)];
        let fitted = |pattern: f64, values| {
            let (centre, weights) = (centre.clone(), DVector::zeros(0));
            let model = Self { labelled, posteriors, answers, values, centre, spread, pattern, weights };
            let (weights, loss) = model.best_weights(checks);
            (Self { weights, ..model }, loss)
        };
        let evidence = fitted(0.0, &[]).0.evidence_of_pattern(&checks[..checks.len().min(MOST_COMPARED)]);
        let pattern = ((evidence - PATTERN[0]) / (PATTERN[1] - PATTERN[0])).clamp(0.0, 1.0);
        let (plain, plain_loss) = fitted(pattern, &[]);
        let helps =
            |(model, loss): &(Self, f64)| model.weights[SHARED.len() - 1] > 0.0 && loss + BEYOND_LUCK < plain_loss;
        (!values.is_empty()).then(|| fitted(pattern, values)).filter(helps).map_or(plain, |(model, _)| model)
    }

    pub fn uses_values(&self) -> bool {
        !self.values.is_empty()
    }

    /// The probability of each answer.
    pub fn predict(&self, sample: usize) -> Vec<f64> {
        self.inputs(sample).probabilities(self.weights.as_slice())
    }

    /// A score test, in standard errors: do checked rows that are alike surprise this model in the same way?
    fn evidence_of_pattern(&self, checks: &[(usize, usize)]) -> f64 {
        let surprise = |&(sample, right): &(usize, usize)| {
            let mut errors = self.predict(sample);
            errors[right] -= 1.0;
            (self.own_inputs(sample).collect::<Vec<f64>>(), errors)
        };
        let rows: Vec<_> = checks.iter().map(surprise).collect();
        let pairs =
            rows.iter().enumerate().flat_map(|(place, row)| rows[..place].iter().map(move |other| (row, other)));
        let terms: Vec<f64> = pairs.map(|(row, other)| dot(&row.0, &other.0) * dot(&row.1, &other.1)).collect();
        terms.iter().sum::<f64>() / dot(&terms, &terms).sqrt().max(f64::MIN_POSITIVE)
    }

    fn own_inputs(&self, sample: usize) -> impl Iterator<Item = f64> {
        let Labelled { samples, classes, .. } = self.labelled;
        let cells = samples.row(sample).iter().zip(&self.centre);
        let cells = cells.map(|(cell, centre)| COLUMNS * (cell - centre) / self.spread);
        let given = (0..classes.len()).map(move |class| GIVEN_LABEL * f64::from(class == samples.labels[sample]));
        cells.chain(given).chain([CONSTANT])
    }

    fn inputs(&self, sample: usize) -> Inputs {
        let (label, Posterior { before, after, .. }) = (self.labelled.samples.labels[sample], &self.posteriors[sample]);
        let logarithm = |all: &[f64], answer: usize, doubt: f64| (all.get(answer).unwrap_or(&0.0) + doubt).ln();
        let offsets: Vec<f64> = (0..self.answers).map(|answer| logarithm(after, answer, DOUBTS[0])).collect();
        let value = self.values.get(sample).map_or(0.0, |value| value.tanh());
        let shared = |answer: usize| {
            let is_given = f64::from(answer == label);
            let inputs = [is_given, offsets[answer], logarithm(before, answer, DOUBTS[1]), is_given * value];
            std::array::from_fn(|at| SHARED[at] * inputs[at])
        };
        let shared = (0..self.answers).map(shared).collect();
        Inputs { own: self.own_inputs(sample).map(|input| self.pattern * input).collect(), shared, offsets }
    }

    /// The shared weights come first, and then each answer's own.
    fn best_weights(&self, checks: &[(usize, usize)]) -> (DVector<f64>, f64) {
        let checks: Vec<(Inputs, usize)> = checks.iter().map(|&(sample, right)| (self.inputs(sample), right)).collect();
        let width = self.centre.len() + self.labelled.classes.len() + 1;
        minimise(SHARED.len() + self.answers * width, |weights| {
            let (mut loss, mut gradient) = (weights.norm_squared() / 2.0, weights.clone());
            let (shared, own) = gradient.as_mut_slice().split_at_mut(SHARED.len());
            for (inputs, right) in &checks {
                let probabilities = inputs.probabilities(weights.as_slice());
                loss -= probabilities[*right].ln();
                for (answer, own) in own.chunks_mut(width).enumerate() {
                    let error = probabilities[answer] - f64::from(answer == *right);
                    own.iter_mut().zip(&inputs.own).for_each(|(slope, input)| *slope += error * input);
                    shared.iter_mut().zip(inputs.shared[answer]).for_each(|(slope, input)| *slope += error * input);
                }
            }
            (loss, gradient)
        })
    }
}

impl Inputs {
    fn probabilities(&self, weights: &[f64]) -> Vec<f64> {
        pulse::spend(weights.len());
        let (shared, own) = weights.split_at(SHARED.len());
        let score = |answer: usize, own| self.offsets[answer] + dot(shared, &self.shared[answer]) + dot(own, &self.own);
        let scores: Vec<f64> = own.chunks(self.own.len()).enumerate().map(|(answer, own)| score(answer, own)).collect();
        let highest = scores.iter().copied().fold(f64::MIN, f64::max);
        let total: f64 = scores.iter().map(|score| (score - highest).exp()).sum();
        scores.iter().map(|score| (score - highest).exp() / total).collect()
    }
}
