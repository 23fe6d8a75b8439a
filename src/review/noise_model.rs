//! Weighs the witnesses, and estimates how often labels are wrong, by the likelihood of the labels as given.
//!
//! A row's true class has a chance proportional to the product of the witnesses' chances, each raised to its weight.
//! The given label is that class or, at a rate for each pair of classes, another. Dev rows have rates of their own.

use nalgebra::{DMatrix, SMatrix, SVector};

use super::witness::WITNESSES;

const WEIGHTS: usize = WITNESSES.len();
type Weights = SVector<f64, WEIGHTS>;
type Curvature = SMatrix<f64, WEIGHTS, WEIGHTS>;

/// Added to every chance, so that no witness has a veto.
const DOUBT: f64 = 0.01;
/// How firmly the prior holds the weights to each other.
const ALIKE: f64 = 2.0;
/// How firmly it holds each to 1. With small weights, wrong labels would pass for classes that overlap.
const DECISIVE: f64 = 3.0;
/// The prior counts one wrong label in this many rows.
const PRIOR_ROWS: f64 = 10.0;
/// How many rows it takes to show that one class is mistaken for another more often than classes are in general.
const ROWS_A_PAIR: f64 = 50.0;
const STEPS: usize = 60;

/// All that is known about one row.
pub struct Case {
    /// For each class, the logarithm of each witness's chance.
    evidence: Vec<Weights>,
    label: usize,
    is_dev: bool,
}

impl Case {
    pub fn new(chances: [&[f64]; WEIGHTS], label: usize, is_dev: bool) -> Self {
        let of_class = |class: usize| chances.map(|chances| (chances[class] + DOUBT).ln()).into();
        Self { evidence: (0..chances[0].len()).map(of_class).collect(), label, is_dev }
    }
}

pub struct NoiseModel {
    pub weights: Weights,
    /// For training rows and for dev rows, the chance that a true class (row) is given a label (column).
    rates: [DMatrix<f64>; 2],
}

pub struct Judgement {
    /// The chance of each true class, before looking at the row's label and after.
    pub before: Vec<f64>,
    after: Vec<f64>,
    /// The chance that the label is wrong.
    pub suspicion: f64,
}

impl NoiseModel {
    /// Each step takes the rates by expectation–maximisation and the log-weights by damped Fisher scoring.
    pub fn fit(cases: &[Case], classes: usize) -> Self {
        let no_rows = [(); 2].map(|()| DMatrix::zeros(classes, classes));
        let mut noise = Self { weights: Weights::repeat(1.0), rates: no_rows.each_ref().map(rates) };
        let prior = Curvature::from_diagonal_element(ALIKE + DECISIVE).add_scalar(-ALIKE / WEIGHTS as f64);
        for _ in 0..STEPS {
            let (mut gradient, mut curvature) = (-prior * noise.weights.map(f64::ln), prior);
            let mut expected = no_rows.clone();
            for case in cases {
                let Judgement { before, after, .. } = noise.judge(case);
                let mut pull = Weights::zeros();
                for (class, evidence) in case.evidence.iter().enumerate() {
                    pull += evidence.component_mul(&noise.weights) * (after[class] - before[class]);
                    expected[usize::from(case.is_dev)][(class, case.label)] += after[class];
                }
                gradient += pull;
                curvature += pull * pull.transpose();
            }
            let step: Weights = curvature.try_inverse().unwrap_or_else(Curvature::zeros) * gradient;
            noise.weights.component_mul_assign(&(step / (2.0 * step.amax().max(1.0))).map(f64::exp));
            noise.rates = expected.each_ref().map(rates);
        }
        noise
    }

    pub fn judge(&self, case: &Case) -> Judgement {
        let scores = case.evidence.iter().map(|evidence| evidence.dot(&self.weights));
        let highest = scores.clone().fold(f64::MIN, f64::max);
        let before = normalised(scores.map(|score| (score - highest).exp()).collect());
        let rates = self.rates[usize::from(case.is_dev)].column(case.label);
        let after = normalised(before.iter().zip(&rates).map(|(chance, rate)| chance * rate).collect());
        // Summed, not subtracted from 1, so that rows that all look right still differ.
        let others: f64 = after[..case.label].iter().chain(&after[case.label + 1..]).sum();
        Judgement { before, after, suspicion: others.min(1.0) }
    }
}

fn normalised(mut parts: Vec<f64>) -> Vec<f64> {
    let sum: f64 = parts.iter().sum();
    parts.iter_mut().for_each(|part| *part /= sum);
    parts
}

/// Turns expected rows by true class and label into rates, each drawn towards the overall rate.
fn rates(expected: &DMatrix<f64>) -> DMatrix<f64> {
    let classes = expected.nrows();
    let overall = (expected.sum() - expected.trace() + 1.0) / (expected.sum() + PRIOR_ROWS);
    let (prior_rows, sizes) = (ROWS_A_PAIR * (classes - 1) as f64, expected.column_sum());
    DMatrix::from_fn(classes, classes, |class, label| {
        let imagined = if class == label { prior_rows * (1.0 - overall) } else { ROWS_A_PAIR * overall };
        (expected[(class, label)] + imagined) / (sizes[class] + prior_rows)
    })
}
