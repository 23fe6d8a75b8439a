//! One file a score. A score gives each dev row a weight, and says how much of it a prediction earns.

use serde::Serialize;
use tsify::Tsify;

use crate::data::{Dataset, Problem, Takes, Targets};
use crate::kinds::{kinds, named};
use crate::model::{Learner, Loss, Prediction};
use crate::refusal::Result;
use crate::stats::counts;

kinds!(SCORES: ScoreKind = accuracy, balanced, mae, r2);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScoreKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    pub takes: Takes,
    /// The weights average 1. Sums of whole weights are exact, so models that tie on paper tie here.
    #[serde(skip)]
    pub weigh: fn(labels: &[usize], classes: usize) -> Vec<f64>,
    /// What a perfect prediction of a row earns, and what this one does. The score is the share of all stakes that is earned.
    #[serde(skip)]
    pub stake: fn(Truth) -> f64,
    #[serde(skip)]
    pub earn: fn(Prediction, Truth) -> f64,
    #[serde(skip)]
    pub shortcut: Shortcut,
}

/// A way to a score that is far quicker than predicting each row.
#[derive(Clone, Copy)]
pub enum Shortcut {
    None,
    /// The right class earns 1 and any other 0.
    Hits,
    /// A prediction earns the stake, less this loss.
    Losses(Loss),
}

/// What a prediction is judged by.
#[derive(Clone, Copy, Default)]
pub struct Truth {
    pub label: usize,
    /// For a numeric target: the row's own, and the median and the mean of the training rows'.
    pub number: f64,
    pub median: f64,
    pub mean: f64,
}

impl Truth {
    /// One for each dev row.
    pub fn all(labels: &[usize], targets: Option<&Targets>) -> Vec<Self> {
        let truth = |(row, &label): (usize, &usize)| match targets {
            Some(&Targets { ref dev, median, mean, .. }) => Self { label, number: dev[row], median, mean },
            None => Self { label, ..Self::default() },
        };
        labels.iter().enumerate().map(truth).collect()
    }
}

/// What makes the stakes average 1. Where guessing is perfect, nothing can be earned.
pub fn per_stake(stakes: impl ExactSizeIterator<Item = f64>) -> f64 {
    Some(stakes.len() as f64 / stakes.sum::<f64>()).filter(|scale| scale.is_finite()).unwrap_or(0.0)
}

pub fn kind(name: &str) -> Result<&'static ScoreKind> {
    named("score", SCORES, |kind| kind.name, name)
}

/// Accuracy says little where always guessing one class is right for four rows in five.
pub fn usual(dataset: &Dataset) -> &'static ScoreKind {
    if dataset.target.measured.is_some() {
        return &mae::KIND;
    }
    let labels = dataset.target.labels[..dataset.file_rows.len()].iter().flatten().copied();
    let sizes = counts(labels, dataset.target.classes.len());
    let all: usize = sizes.iter().sum();
    if sizes.iter().any(|size| 5 * size >= 4 * all) { &balanced::KIND } else { &accuracy::KIND }
}

/// A score, applied to one problem's dev rows.
pub struct Scoring {
    earn: fn(Prediction, Truth) -> f64,
    truths: Vec<Truth>,
    per_stake: f64,
    /// The loss that a model can sum for itself, with the stakes of each class.
    losses: Option<(Loss, Vec<f64>)>,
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
        let class_weights = (shared && matches!(kind.shortcut, Shortcut::Hits)).then_some(by_class);
        let truths = Truth::all(labels, problem.targets.as_ref());
        let mut stakes = vec![0.0; problem.classes];
        truths.iter().for_each(|&truth| stakes[truth.label] += (kind.stake)(truth));
        Self {
            earn: kind.earn,
            per_stake: per_stake(truths.iter().copied().map(kind.stake)),
            losses: if let Shortcut::Losses(loss) = kind.shortcut { Some((loss, stakes)) } else { None },
            earned: vec![0.0; problem.classes],
            truths,
            weights,
            class_weights,
        }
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
        predictions.rows().zip(&self.truths).map(|(row, &truth)| (self.earn)(row, truth) * self.per_stake).collect()
    }

    /// What the learner's model earns on each dev class.
    pub fn earnings(&mut self, learner: &mut Learner) -> &[f64] {
        if let Some(weights) = &self.class_weights {
            let by_class = self.earned.iter_mut().zip(weights).zip(learner.hits());
            by_class.for_each(|((earned, weight), &hits)| *earned = weight * f64::from(hits));
        } else if let Some((loss, stakes)) = &self.losses
            && learner.sum_losses(*loss, &mut self.earned)
        {
            self.earned.iter_mut().zip(stakes).for_each(|(lost, stake)| *lost = (stake - *lost) * self.per_stake);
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

    /// What it earns on one of them.
    pub fn earnings_on(&mut self, class: usize, learner: &mut Learner) -> f64 {
        match &self.class_weights {
            Some(weights) => weights[class] * f64::from(learner.hits_among(class..class + 1)[0]),
            None => self.earnings(learner)[class],
        }
    }

    /// The model's score, which is 1 at best.
    pub fn score(&mut self, learner: &mut Learner) -> f64 {
        self.earnings(learner).iter().sum::<f64>() / self.total()
    }
}
