//! A target that is a number. Its low, middle and high thirds stand in for classes wherever rows are sorted into kinds.

use serde::{Deserialize, Serialize};

use super::Dataset;
use crate::stats::{mean, quantiles};

pub const THIRDS: [&str; 3] = ["low", "middle", "high"];
/// Larger targets are held at this, so that their squares stay finite.
const LARGEST: f64 = 1e150;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub column: String,
    /// Each row's target; NaN if it has none.
    pub numbers: Vec<f64>,
    thirds: [f64; 2],
    /// The highest of the targets that the thirds were cut by.
    highest: f64,
    deciles: [f64; 9],
}

impl Measured {
    /// `rows` says how many of the numbers are the main file's, and how many then the dev file's.
    pub(super) fn new(column: String, numbers: Vec<f64>, [main, dev]: [usize; 2]) -> Self {
        let numbers: Vec<f64> = numbers.into_iter().map(|number| number.clamp(-LARGEST, LARGEST)).collect();
        let known = |numbers: &[f64]| numbers.iter().copied().filter(|number| !number.is_nan()).collect::<Vec<_>>();
        let (main, dev) = (known(&numbers[..main]), known(&numbers[main..][..dev]));
        let scored = if dev.iter().any(|&number| number != dev[0]) { &dev } else { &main };
        let [first, second, highest] = quantiles(scored, [1.0 / 3.0, 2.0 / 3.0, 1.0]);
        let deciles = quantiles(&main, std::array::from_fn(|tenth| (tenth + 1) as f64 / 10.0));
        Self { column, numbers, thirds: [first, second], highest, deciles }
    }

    /// Equal numbers share a third. Those at a cut go below it, unless nothing would then be above.
    pub(super) fn third(&self, row: usize) -> Option<usize> {
        let number = self.numbers[row];
        let is_above = |&&cut: &&f64| number > cut || (number == cut && cut == self.highest);
        (!number.is_nan()).then(|| self.thirds.iter().filter(is_above).count())
    }

    pub(super) fn decile(&self, row: usize) -> usize {
        self.deciles.partition_point(|&cut| cut < self.numbers[row])
    }

    pub(super) fn set(&mut self, row: usize, number: f64) {
        self.numbers[row] = number.clamp(-LARGEST, LARGEST);
    }
}

/// The targets of one problem's rows.
#[derive(Debug, Clone)]
pub struct Targets {
    pub train: Vec<f64>,
    pub dev: Vec<f64>,
    /// Of the training rows. These are what a model that has learnt nothing can guess.
    pub median: f64,
    pub mean: f64,
}

impl Targets {
    pub fn new(train: Vec<f64>, dev: Vec<f64>) -> Self {
        Self { median: quantiles(&train, [0.5])[0], mean: mean(&train), train, dev }
    }

    pub fn of(dataset: &Dataset, train: &[usize], dev: &[usize]) -> Option<Self> {
        Some(Self::new(dataset.target.numbers(train)?, dataset.target.numbers(dev)?))
    }

    /// The mean distance from the median. Single precision works in this unit, measured from the median.
    pub fn unit(&self) -> f64 {
        let unit = mean(&self.train.iter().map(|target| (target - self.median).abs()).collect::<Vec<_>>());
        if unit > 0.0 { unit } else { 1.0 }
    }
}
