//! A game played by training rows: who plays, what a trained set is worth, and how subset sizes are weighed.

use rand::RngExt;

use super::{Environment, contour};
use crate::random::{Generator, shuffled};
use crate::table::Problem;

pub struct Contest {
    pub players: Vec<usize>,
    /// The weight of joining a subset of each size. They sum to 1; Shapley's are all equal.
    pub size_weights: Vec<f64>,
    /// The class that plays, or `None` when all rows play for plain accuracy.
    pub class: Option<usize>,
    /// The rows of each other class, from which environments are drawn.
    pub others: Vec<Vec<usize>>,
    environment: Environment,
    /// What one in-class hit is worth, for each count of out-of-class hits.
    hit_worth: Vec<f64>,
}

pub fn shapley_weights(players: usize) -> Vec<f64> {
    vec![1.0 / players as f64; players]
}

/// Size weights from the `ratio` of the next size's weight to this one's, given how many of the other players are inside
/// the subset and outside it. In logarithms, since the products overflow with a thousand players.
pub fn weights_from_ratios(players: usize, ratio: impl Fn(f64, f64) -> f64) -> Vec<f64> {
    let mut logs = vec![0.0];
    (1..players).for_each(|size| logs.push(logs[size - 1] + ratio((size - 1) as f64, (players - size) as f64).ln()));
    let largest = logs.iter().copied().fold(0.0, f64::max);
    let total: f64 = logs.iter().map(|log| (log - largest).exp()).sum();
    logs.iter().map(|log| (log - largest).exp() / total).collect()
}

/// C(n, k), for the small n of exact enumeration.
pub fn binomial(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |product, i| product * (n - i) as f64 / (i + 1) as f64)
}

impl Contest {
    pub fn for_accuracy(problem: &Problem, size_weights: Vec<f64>) -> Self {
        Self {
            players: problem.train.all(),
            size_weights,
            class: None,
            others: Vec::new(),
            environment: Environment::Canonical,
            hit_worth: vec![1.0 / problem.dev.count() as f64],
        }
    }

    pub fn for_class(problem: &Problem, class: usize, environment: Environment, base: f64) -> Self {
        let (players, dev) = (problem.train.of_class(class), problem.dev.count());
        let others = (0..problem.classes).filter(|&other| other != class).map(|other| problem.train.of_class(other));
        Self {
            size_weights: shapley_weights(players.len()),
            players,
            class: Some(class),
            others: others.filter(|rows| !rows.is_empty()).collect(),
            environment,
            hit_worth: (0..=dev).map(|out| contour::worth(1.0 / dev as f64, out as f64 / dev as f64, base)).collect(),
        }
    }

    /// The hits that truncation watches: those of the class, or all of them.
    pub fn own_hits(&self, hits: &[f64]) -> f64 {
        self.class.map_or_else(|| hits.iter().sum(), |class| hits[class])
    }

    /// The value function, from each class's correct dev rows.
    pub fn worth(&self, hits: &[f64]) -> f64 {
        let own = self.own_hits(hits);
        own * self.hit_worth[(hits.iter().sum::<f64>() - own) as usize]
    }

    pub fn draw_environment(&self, generator: &mut Generator) -> Vec<usize> {
        let mut drawn = Vec::new();
        for rows in &self.others {
            match self.environment {
                Environment::Canonical => drawn.extend(rows.iter().filter(|_| generator.random::<bool>())),
                Environment::BySize => {
                    let size = generator.random_range(1..=rows.len());
                    drawn.extend(&shuffled(rows.clone(), generator)[..size]);
                }
            }
        }
        drawn
    }

    /// The chance that [`Self::draw_environment`] takes exactly the out-of-class rows that `holds` accepts.
    pub fn environment_chance(&self, holds: impl Fn(usize) -> bool) -> f64 {
        let chance = |rows: &Vec<usize>| match (self.environment, rows.iter().filter(|&&row| holds(row)).count()) {
            (Environment::Canonical, _) => 0.5_f64.powi(rows.len() as i32),
            (Environment::BySize, 0) => 0.0,
            (Environment::BySize, taken) => 1.0 / (rows.len() as f64 * binomial(rows.len(), taken)),
        };
        self.others.iter().map(chance).product()
    }
}
