//! The mean of many blocks' estimates. Its errors come from the spread between splits.

use std::collections::BTreeMap;

use super::result::ClassResult;
use super::samplers::{Estimate, Tally};
use super::split::{Estimates, Unscaled};
use crate::stats::{NORMAL_95, counts, mean, student_95, tidy};

/// Later splits share a bin with earlier ones, which bounds the memory.
const MOST_BINS: usize = 64;
/// A few splits say little of one player's spread, so its class's spread counts as this many more.
const BORROWED_SPLITS: f64 = 2.0;

/// The weighted sum of each player's values over some splits.
#[derive(Clone, Default)]
pub struct Bin {
    pub weight: f64,
    pub sums: Vec<f64>,
}

#[derive(Clone, Default)]
pub struct Average {
    /// The weighted sums over the even splits and over the odd ones, with no `unscaled`, and their weights.
    halves: [(Estimates, f64); 2],
    /// For each player, the weighted sum of the squares of its last gain.
    last_squares: Vec<f64>,
    unscaled: BTreeMap<(Unscaled, usize), f64>,
    pub bins: Vec<Bin>,
    pub splits: usize,
}

impl Bin {
    pub fn pooled<'a>(bins: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for bin in bins {
            all.sums.resize(bin.sums.len(), 0.0);
            all.sums.add(&bin.sums);
            all.weight += bin.weight;
        }
        all
    }

    pub fn means(&self) -> Vec<f64> {
        self.sums.iter().map(|sum| tidy(sum / self.weight)).collect()
    }
}

impl Estimates {
    fn add(&mut self, other: &Self, weight: f64) {
        self.players.resize(other.players.len(), Estimate::default());
        self.players.iter_mut().zip(&other.players).for_each(|(sum, estimate)| sum.add(estimate, weight));
        self.classes.resize(other.classes.len(), ClassResult::default());
        for (sum, class) in self.classes.iter_mut().zip(&other.classes) {
            sum.dev_rows = class.dev_rows;
            sum.correct += weight * class.correct;
            sum.share += weight * class.share;
            sum.inside += weight * class.inside;
        }
        self.empty += weight * other.empty;
    }
}

impl Average {
    /// Splits first come in order. A whole block weighs 1.
    pub fn add(&mut self, split: usize, weight: f64, estimates: Estimates) {
        let weighted = |number: fn(&Estimate) -> f64| estimates.players.iter().map(|it| weight * number(it)).collect();
        self.splits = self.splits.max(split + 1);
        self.bins.resize(self.splits.min(MOST_BINS), Bin::default());
        let bin = &mut self.bins[split % MOST_BINS];
        *bin = Bin::pooled([&*bin, &Bin { weight, sums: weighted(|estimate| estimate.value) }]);
        self.last_squares.resize(estimates.players.len(), 0.0);
        self.last_squares.add(&weighted(|estimate| estimate.gains.last.powi(2)));
        for &(cause, class, share) in &estimates.unscaled {
            *self.unscaled.entry((cause, class)).or_default() += weight * share;
        }
        let (sums, weights) = &mut self.halves[split % 2];
        sums.add(&estimates, weight);
        *weights += weight;
    }

    /// Two means that share no split.
    pub fn halves(&self) -> [Vec<Estimate>; 2] {
        self.halves.each_ref().map(|(sums, weight)| {
            let mut means = Estimates::default();
            means.add(sums, weight.recip());
            means.players
        })
    }

    /// `classes` holds the class of each player.
    pub fn estimates(&self, classes: &[usize]) -> Estimates {
        let all = Bin::pooled(&self.bins);
        let values = all.means();
        let mut means = Estimates::default();
        self.halves.iter().filter(|half| half.1 > 0.0).for_each(|(sums, _)| means.add(sums, 1.0 / all.weight));
        means.players.iter_mut().zip(&values).for_each(|(estimate, &value)| estimate.value = value);
        means.unscaled = self.unscaled.iter().map(|(&(cause, class), sum)| (cause, class, sum / all.weight)).collect();
        if self.splits > 1 {
            let freedom = self.splits as f64 - 1.0;
            let errors = self.errors(&values, all.weight, classes);
            for ((estimate, error), squares) in means.players.iter_mut().zip(errors).zip(&self.last_squares) {
                // What never happened in S splits may still happen in one of S.
                estimate.error = error.max(estimate.step / self.splits as f64);
                let variance = (squares / all.weight - estimate.gains.last.powi(2)).max(0.0);
                estimate.gains.last_error = student_95(freedom) / NORMAL_95 * (variance / freedom).sqrt();
            }
        }
        means
    }

    /// Widened for few splits, so that 1.96 of them either way make a 95% interval.
    fn errors(&self, means: &[f64], weight: f64, classes: &[usize]) -> Vec<f64> {
        let freedom = self.bins.len() as f64 - 1.0;
        let variance = |(player, mean): (usize, &f64)| {
            self.bins.iter().map(|bin| bin.weight * (bin.sums[player] / bin.weight - mean).powi(2)).sum::<f64>()
                / freedom
        };
        let variances: Vec<f64> = means.iter().enumerate().map(variance).collect();
        let sizes = counts(classes.iter().copied(), self.halves[0].0.classes.len());
        let mut by_class = vec![0.0; sizes.len()];
        classes.iter().zip(&variances).for_each(|(&class, variance)| by_class[class] += variance / sizes[class] as f64);
        let overall = mean(&variances);
        let widening = student_95(freedom + 2.0 * BORROWED_SPLITS) / NORMAL_95;
        let error = |(&class, own): (&usize, &f64)| {
            let borrowed = if by_class[class] > 0.0 { by_class[class] } else { overall };
            widening * ((freedom * own + BORROWED_SPLITS * borrowed) / (freedom + BORROWED_SPLITS) / weight).sqrt()
        };
        classes.iter().zip(&variances).map(error).collect()
    }
}
