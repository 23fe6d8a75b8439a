//! One file a score. A score gives each dev row a weight, and says how much of it a prediction earns.

use serde::Serialize;
use tsify::Tsify;

use crate::data::{Dataset, Problem};
use crate::kinds::{kinds, named};
use crate::model::{Learner, Prediction};
use crate::refusal::Result;
use crate::stats::counts;

kinds!(SCORES: ScoreKind = accuracy, balanced);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScoreKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    /// The weights average 1. Sums of whole weights are exact, so models that tie on paper tie here.
    #[serde(skip)]
    pub weigh: fn(labels: &[usize], classes: usize) -> Vec<f64>,
    /// What a prediction earns, from 0 to 1.
    #[serde(skip)]
    pub earn: fn(Prediction, label: usize) -> f64,
    /// True if the right class earns 1 and any other 0. Classifiers count hits far faster than they predict.
    pub is_hit_or_miss: bool,
}

pub fn kind(name: &str) -> Result<&'static ScoreKind> {
    named("score", SCORES, |kind| kind.name, name)
}

/// Accuracy says little where always guessing one class is right for four rows in five.
pub fn usual(dataset: &Dataset) -> &'static ScoreKind {
    let labels = dataset.target.labels[..dataset.file_rows.len()].iter().flatten().copied();
    let sizes = counts(labels, dataset.target.classes.len());
    let all: usize = sizes.iter().sum();
    if sizes.iter().any(|size| 5 * size >= 4 * all) { &balanced::KIND } else { &accuracy::KIND }
}

/// A score, applied to one problem's dev rows.
pub struct Scoring {
    earn: fn(Prediction, usize) -> f64,
    weights: Vec<f64>,
    /// The weight that all of a class's rows share, if they do and counting hits will do.
    class_weights: Option<Vec<f64>>,
    earned: Vec<f64>,
}

impl Scoring {
    pub fn new(kind: &ScoreKind, problem: &Problem) -> Self {
        let labels = &problem.dev.labels;
        let weights = (kind.weigh)(&problem.dev.labels, problem.classes);
        let mut by_class = vec![0.0; problem.classes];
        labels.iter().zip(&weights).for_each(|(&label, &weight)| by_class[label] = weight);
        let shared = labels.iter().zip(&weights).all(|(&label, &weight)| by_class[label] == weight);
        let class_weights = (shared && kind.is_hit_or_miss).then_some(by_class);
        Self { earn: kind.earn, weights, class_weights, earned: vec![0.0; problem.classes] }
    }

    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// What a perfect model earns.
    pub fn total(&self) -> f64 {
        self.weights.len().max(1) as f64
    }

    /// The share of each dev row's weight that the learner's model earns.
    pub fn by_row(&self, learner: &mut Learner) -> Vec<f64> {
        let predictions = learner.predict_dev();
        predictions.rows().zip(&learner.problem.dev.labels).map(|(row, &label)| (self.earn)(row, label)).collect()
    }

    /// What the learner's model earns on each dev class.
    pub fn earnings(&mut self, learner: &mut Learner) -> &[f64] {
        if let Some(weights) = &self.class_weights {
            let by_class = self.earned.iter_mut().zip(weights).zip(learner.hits());
            by_class.for_each(|((earned, weight), &hits)| *earned = weight * f64::from(hits));
        } else {
            self.earned.fill(0.0);
            for ((earned, &label), weight) in
                self.by_row(learner).iter().zip(&learner.problem.dev.labels).zip(&self.weights)
            {
                self.earned[label] += weight * earned;
            }
        }
        &self.earned
    }

    /// The model's score, from 0 to 1.
    pub fn score(&mut self, learner: &mut Learner) -> f64 {
        self.earnings(learner).iter().sum::<f64>() / self.total()
    }
}
