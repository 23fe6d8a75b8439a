//! Weighs the witnesses, and estimates how many labels are wrong, by the likelihood of the labels as given.
//!
//! A row's true class has a chance proportional to the product of the witnesses' chances, each raised to its weight.
//! The given label is that class or, at some rate, any other. Training and dev rows have a rate each.

use nalgebra::{SMatrix, SVector};

use super::witness::WITNESSES;

const WEIGHTS: usize = WITNESSES.len();
/// The logarithm of each weight, then the log-odds of each rate within its range.
type Parameters = SVector<f64, { WEIGHTS + 2 }>;
type Curvature = SMatrix<f64, { WEIGHTS + 2 }, { WEIGHTS + 2 }>;

/// Added to every chance, so that no witness has a veto.
const DOUBT: f64 = 0.01;
/// Beyond this, two classes could as well swap their names.
const HIGHEST_RATE: f64 = 0.5;
/// How firmly the prior holds the weights to each other.
const ALIKE: f64 = 2.0;
/// How firmly it holds each to 1. With small weights, wrong labels would pass for classes that overlap.
const DECISIVE: f64 = 3.0;
/// The Beta prior of a rate's share of its range.
const RATE_PRIOR: (f64, f64) = (1.0, 4.0);
const MOST_STEPS: usize = 60;
const NEGLIGIBLE_GAIN: f64 = 1e-4;

/// All that is known about one row.
pub struct Case {
    /// For each class, the logarithm of each witness's chance.
    evidence: Vec<SVector<f64, WEIGHTS>>,
    label: usize,
    is_dev: bool,
}

impl Case {
    pub fn new(chances: [&[f64]; WEIGHTS], label: usize, is_dev: bool) -> Self {
        let of_class = |class: usize| chances.map(|chances| (chances[class] + DOUBT).ln()).into();
        Self { evidence: (0..chances[0].len()).map(of_class).collect(), label, is_dev }
    }
}

pub struct Pool {
    pub weights: SVector<f64, WEIGHTS>,
    rates: [f64; 2],
}

pub struct Judgement {
    /// Of each true class, before looking at the label.
    pub chances: Vec<f64>,
    /// The chance that the label is wrong.
    pub suspicion: f64,
    likelihood: f64,
}

impl Pool {
    fn at(parameters: &Parameters) -> Self {
        let rate = |index: usize| HIGHEST_RATE / (1.0 + (-parameters[WEIGHTS + index]).exp());
        Self { weights: parameters.fixed_rows::<WEIGHTS>(0).map(f64::exp), rates: [rate(0), rate(1)] }
    }

    /// Climbs the posterior by Fisher scoring, halving any step that overshoots.
    pub fn fit(cases: &[Case]) -> Self {
        let mut parameters = Parameters::repeat(-1.0);
        let mut here = Slope::at(&parameters, cases);
        for _ in 0..MOST_STEPS {
            let Some(step) = here.curvature.cholesky().map(|factor| factor.solve(&here.gradient)) else { break };
            let step = step / step.amax().max(1.0);
            let trials = (0..8).map(|halvings| parameters + step / f64::from(1 << halvings));
            let mut slopes = trials.map(|trial| (trial, Slope::at(&trial, cases)));
            match slopes.find(|(_, there)| there.height > here.height + NEGLIGIBLE_GAIN) {
                Some(higher) => (parameters, here) = higher,
                None => break,
            }
        }
        Self::at(&parameters)
    }

    pub fn judge(&self, case: &Case) -> Judgement {
        let mut chances: Vec<f64> = case.evidence.iter().map(|evidence| evidence.dot(&self.weights)).collect();
        let highest = chances.iter().copied().fold(f64::MIN, f64::max);
        chances.iter_mut().for_each(|score| *score = (*score - highest).exp());
        let sum: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= sum);
        // Summed, not subtracted from 1, so that rows that all look right still differ.
        let others: f64 = chances[..case.label].iter().chain(&chances[case.label + 1..]).sum();
        let rate = self.rates[usize::from(case.is_dev)];
        let wrong = others * rate / (chances.len() - 1) as f64;
        let likelihood = wrong + chances[case.label] * (1.0 - rate);
        Judgement { chances, suspicion: wrong / likelihood, likelihood }
    }
}

/// The log-posterior around one point.
struct Slope {
    height: f64,
    gradient: Parameters,
    curvature: Curvature,
}

impl Slope {
    fn at(parameters: &Parameters, cases: &[Case]) -> Self {
        let pool = Pool::at(parameters);
        let mut slope = Self::of_prior(parameters, &pool);
        for case in cases {
            let Judgement { chances, suspicion, likelihood } = pool.judge(case);
            let rate = pool.rates[usize::from(case.is_dev)];
            let expected: SVector<f64, WEIGHTS> = case.evidence.iter().zip(&chances).map(|(e, &p)| e * p).sum();
            let pull = (1.0 - rate - rate / (chances.len() - 1) as f64) * chances[case.label] / likelihood;
            let of_weights = (case.evidence[case.label] - expected).component_mul(&pool.weights) * pull;
            let mut gradient = Parameters::zeros();
            gradient.fixed_rows_mut::<WEIGHTS>(0).copy_from(&of_weights);
            gradient[WEIGHTS + usize::from(case.is_dev)] =
                (suspicion - rate) / (1.0 - rate) * (1.0 - rate / HIGHEST_RATE);
            slope.height += likelihood.ln();
            slope.gradient += gradient;
            slope.curvature += gradient * gradient.transpose();
        }
        slope
    }

    fn of_prior(parameters: &Parameters, pool: &Pool) -> Self {
        let curvature = Curvature::from_fn(|i, j| match i.max(j) < WEIGHTS {
            true => ALIKE * (f64::from(i == j) - 1.0 / WEIGHTS as f64) + DECISIVE * f64::from(i == j),
            false => 0.0,
        });
        let gradient = -curvature * parameters;
        let mut prior = Self { height: gradient.dot(parameters) / 2.0, gradient, curvature };
        let (wrong, right) = RATE_PRIOR;
        for (index, rate) in (WEIGHTS..).zip(pool.rates) {
            let share = rate / HIGHEST_RATE;
            prior.height += wrong * share.ln() + right * (1.0 - share).ln();
            prior.gradient[index] = wrong * (1.0 - share) - right * share;
            prior.curvature[(index, index)] = wrong * (1.0 - share) + right * share;
        }
        prior
    }
}
