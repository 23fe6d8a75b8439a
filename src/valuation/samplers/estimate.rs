//! What is known of one player.

use serde::{Deserialize, Serialize};

use crate::valuation::utility::Utility;

#[derive(Debug, Clone, Default)]
pub struct Estimate {
    pub value: f64,
    /// The value before its class was scaled.
    pub raw: f64,
    /// Not finite where it is unknown.
    pub error: f64,
    /// For a value that counts dev rows, what one of them adds. Otherwise 0.
    pub step: f64,
    /// The change to each class's part of the score; empty where a sampler does not measure it.
    pub by_class: Vec<f64>,
    pub gains: Gains,
}

/// What a set of rows adds to the coalitions that people ask about.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Gains {
    /// To nobody, and to all the others.
    pub first: f64,
    pub last: f64,
    /// The standard error of `last` over splits.
    pub last_error: f64,
    /// To each single player; empty unless every coalition was fitted.
    pub second: Vec<f64>,
}

fn add_weighted(sums: &mut Vec<f64>, terms: &[f64], weight: f64) {
    sums.resize(terms.len(), 0.0);
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += weight * term);
}

impl Estimate {
    pub fn exact(value: f64) -> Self {
        Self { value, ..Self::default() }
    }

    /// Adds one term of a weighted mean of independent estimates.
    pub fn add(&mut self, other: &Self, weight: f64) {
        self.value += weight * other.value;
        self.raw += weight * other.raw;
        self.error = self.error.hypot(weight * other.error);
        self.step += weight * other.step;
        self.gains.first += weight * other.gains.first;
        self.gains.last += weight * other.gains.last;
        add_weighted(&mut self.by_class, &other.by_class, weight);
        add_weighted(&mut self.gains.second, &other.gains.second, weight);
    }
}

impl Gains {
    /// Fits each player alone, and all but each.
    pub fn at_ends(utility: &mut Utility) -> Vec<Self> {
        let players = utility.players.count();
        let total = utility.scoring.total();
        let mut score = |coalition: Vec<usize>| utility.change_to(&coalition).iter().sum::<f64>() / total;
        let nobody = score(Vec::new());
        let firsts: Vec<f64> = (0..players).map(|player| score(vec![player]) - nobody).collect();
        let everyone = score((0..players).collect());
        let gains = |(player, first): (usize, f64)| Self {
            first,
            last: everyone - score((0..players).filter(|&other| other != player).collect()),
            ..Self::default()
        };
        firsts.into_iter().enumerate().map(gains).collect()
    }
}
