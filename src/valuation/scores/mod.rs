//! One file a score. A score gives each dev row a weight, and a model earns the weights of the rows that it gets right.

use crate::data::Problem;
use crate::kinds::{kinds, named};
use crate::model::Learner;
use crate::refusal::Result;

kinds!(SCORES: ScoreKind = accuracy, balanced);

pub struct ScoreKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    /// The weights average 1. Sums of whole weights are exact, so models that tie on paper tie here.
    pub weigh: fn(labels: &[usize], classes: usize) -> Vec<f64>,
}

pub fn kind(name: &str) -> Result<&'static ScoreKind> {
    named("score", SCORES, |kind| kind.name, name)
}

/// A score, applied to one problem's dev rows.
pub struct Scoring {
    weights: Vec<f64>,
    /// The weight that all of a class's rows share, if they do. Classifiers count hits faster than they predict.
    class_weights: Option<Vec<f64>>,
    earned: Vec<f64>,
}

impl Scoring {
    pub fn new(kind: &ScoreKind, problem: &Problem) -> Self {
        let (labels, weights) = (&problem.dev.labels, (kind.weigh)(&problem.dev.labels, problem.classes));
        let mut by_class = vec![0.0; problem.classes];
        labels.iter().zip(&weights).for_each(|(&label, &weight)| by_class[label] = weight);
        let shared = labels.iter().zip(&weights).all(|(&label, &weight)| by_class[label] == weight);
        Self { weights, class_weights: shared.then_some(by_class), earned: vec![0.0; problem.classes] }
    }

    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// What a perfect model earns.
    pub fn total(&self) -> f64 {
        self.weights.len().max(1) as f64
    }

    /// What the learner's model earns on each dev class.
    pub fn earnings(&mut self, learner: &mut Learner) -> &[f64] {
        if let Some(weights) = &self.class_weights {
            let by_class = self.earned.iter_mut().zip(weights).zip(learner.hits());
            by_class.for_each(|((earned, weight), &hits)| *earned = weight * f64::from(hits));
        } else {
            self.earned.fill(0.0);
            for ((class, &label), weight) in
                learner.predict().iter().zip(&learner.problem.dev.labels).zip(&self.weights)
            {
                self.earned[label] += if *class == Some(label) { *weight } else { 0.0 };
            }
        }
        &self.earned
    }

    /// From 0 to 1.
    pub fn score(&mut self, learner: &mut Learner) -> f64 {
        self.earnings(learner).iter().sum::<f64>() / self.total()
    }
}
