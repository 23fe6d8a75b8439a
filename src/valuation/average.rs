//! The mean of many blocks' findings. Its errors come from the spread between splits.

use std::collections::BTreeMap;

use super::samplers::Tally;
use super::split::{Findings, Unscaled};
use crate::stats::{NORMAL_95, counts, mean, student_95, tidy};

/// Later splits share a bin with earlier ones, which bounds the memory.
const MOST_BINS: usize = 64;
/// A few splits say little of one row's spread, so its class's spread counts as this many more.
const BORROWED_SPLITS: f64 = 2.0;

/// The weighted sum of each row's values over some splits.
#[derive(Clone, Default)]
pub struct Bin {
    pub weight: f64,
    pub sums: Vec<f64>,
}

#[derive(Clone, Default)]
pub struct Average {
    /// Weighted sums, but for the errors, which are the first block's.
    sums: Findings,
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

fn times(findings: &mut Findings, factor: f64) {
    for row in &mut findings.rows {
        let numbers = [&mut row.raw, &mut row.scaled.value].into_iter().chain(&mut row.scaled.by_class);
        numbers.for_each(|number| *number *= factor);
    }
    for class in &mut findings.classes {
        [&mut class.correct, &mut class.share, &mut class.inside].into_iter().for_each(|number| *number *= factor);
    }
}

impl Average {
    /// Splits first come in order. A whole block weighs 1.
    pub fn add(&mut self, split: usize, weight: f64, mut findings: Findings) {
        times(&mut findings, weight);
        self.splits = self.splits.max(split + 1);
        self.bins.resize(self.splits.min(MOST_BINS), Bin::default());
        let bin = &mut self.bins[split % MOST_BINS];
        *bin = Bin::pooled([&*bin, &Bin { weight, sums: findings.rows.iter().map(|row| row.scaled.value).collect() }]);
        for &(cause, class, share) in &findings.unscaled {
            *self.unscaled.entry((cause, class)).or_default() += weight * share;
        }
        if self.sums.rows.is_empty() {
            self.sums = findings;
            return;
        }
        for (sum, row) in self.sums.rows.iter_mut().zip(&findings.rows) {
            sum.raw += row.raw;
            sum.scaled.by_class.add(&row.scaled.by_class);
        }
        for (sum, class) in self.sums.classes.iter_mut().zip(&findings.classes) {
            sum.correct += class.correct;
            sum.share += class.share;
            sum.inside += class.inside;
        }
    }

    /// `labels` holds the class of each valued row.
    pub fn findings(&self, labels: &[usize]) -> Findings {
        let (all, mut findings) = (Bin::pooled(&self.bins), self.sums.clone());
        times(&mut findings, 1.0 / all.weight);
        let values = all.means();
        findings.rows.iter_mut().zip(&values).for_each(|(row, &value)| row.scaled.value = value);
        if self.splits > 1 {
            for (row, error) in findings.rows.iter_mut().zip(self.errors(&values, all.weight, labels)) {
                // What never happened in S splits may still happen in one of S.
                row.scaled.error = error.max(row.scaled.step / self.splits as f64);
            }
        }
        findings.unscaled =
            self.unscaled.iter().map(|(&(cause, class), sum)| (cause, class, sum / all.weight)).collect();
        findings
    }

    /// Widened for few splits, so that 1.96 of them either way make a 95% interval.
    fn errors(&self, means: &[f64], weight: f64, labels: &[usize]) -> Vec<f64> {
        let freedom = self.bins.len() as f64 - 1.0;
        let variance = |(row, mean): (usize, &f64)| {
            self.bins.iter().map(|bin| bin.weight * (bin.sums[row] / bin.weight - mean).powi(2)).sum::<f64>() / freedom
        };
        let variances: Vec<f64> = means.iter().enumerate().map(variance).collect();
        let sizes = counts(labels.iter().copied(), self.sums.classes.len());
        let mut by_class = vec![0.0; sizes.len()];
        labels.iter().zip(&variances).for_each(|(&class, variance)| by_class[class] += variance / sizes[class] as f64);
        let (overall, widening) = (mean(&variances), student_95(freedom + 2.0 * BORROWED_SPLITS) / NORMAL_95);
        let error = |(&class, own): (&usize, &f64)| {
            let borrowed = if by_class[class] > 0.0 { by_class[class] } else { overall };
            widening * ((freedom * own + BORROWED_SPLITS * borrowed) / (freedom + BORROWED_SPLITS) / weight).sqrt()
        };
        labels.iter().zip(&variances).map(error).collect()
    }
}
