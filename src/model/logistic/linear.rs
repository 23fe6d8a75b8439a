//! A converged fit as plain weights, for callers that need probabilities and not just classes.

use std::rc::Rc;

use super::{CONVERGED, Logistic};
use crate::data::{Problem, Samples};
use crate::model::simd::scalars;
use crate::model::{Fitting, Model};

pub struct Linear {
    /// For each head its weights, then its intercept. Two classes share one head, that of the second.
    pub heads: Vec<Vec<f64>>,
}

impl Linear {
    pub fn fit(train: Samples, classes: usize) -> Self {
        let width = train.width;
        let rows = train.all();
        let problem = Problem::new(train, Samples { width, ..Samples::default() }, classes);
        let mut model = Logistic::new(Rc::new(problem), Fitting { tight: true, seed: 0 });
        model.fit(&rows);
        model.settle(CONVERGED);
        let weights =
            model.heads.iter().map(|head| scalars(&head.weights)[..=width].iter().map(|&w| w.into()).collect());
        Self { heads: weights.collect() }
    }

    /// One for each head.
    pub fn scores(&self, cells: &[f64]) -> Vec<f64> {
        self.heads.iter().map(|head| head.iter().zip(cells.iter().chain(&[1.0])).map(|(w, x)| w * x).sum()).collect()
    }

    /// The probability of `class`: its head's share of all heads' probabilities.
    pub fn probability(scores: &[f64], class: usize) -> f64 {
        let sigmoid = |score: f64| 1.0 / (1.0 + (-score).min(100.0).exp());
        match *scores {
            [second] => sigmoid(if class == 1 { second } else { -second }),
            _ => sigmoid(scores[class]) / scores.iter().map(|&score| sigmoid(score)).sum::<f64>(),
        }
    }
}
