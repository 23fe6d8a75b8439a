//! Where a model stands from one class's point of view, under plain accuracy and under the class-wise value.

use serde::Serialize;
use tsify::Tsify;

use super::contour::worth;
use crate::data::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct Position {
    pub inside: f64,
    pub outside: f64,
    pub accuracy: f64,
    pub worth: f64,
}

impl Position {
    pub fn at((inside, outside): (f64, f64), base: f64) -> Self {
        Self { inside, outside, accuracy: inside + outside, worth: worth(inside, outside, base) }
    }

    /// From each class's correct dev rows. Accuracy comes from the whole count, so that equal counts tie exactly.
    pub fn of_hits(hits: &[f64], class: usize, dev_rows: usize, base: f64) -> Self {
        let (all, rows) = (hits.iter().sum::<f64>(), dev_rows as f64);
        Self { accuracy: all / rows, ..Self::at((hits[class] / rows, (all - hits[class]) / rows), base) }
    }

    pub fn since(&self, earlier: &Self) -> Self {
        Self {
            inside: self.inside - earlier.inside,
            outside: self.outside - earlier.outside,
            accuracy: self.accuracy - earlier.accuracy,
            worth: self.worth - earlier.worth,
        }
    }
}

/// The a_in and a_out of a perfect model: the shares of the dev rows in the class and outside it.
pub fn reach(problem: &Problem, class: usize) -> (f64, f64) {
    let share = problem.dev.of_class(class).len() as f64 / problem.dev.count() as f64;
    (share, 1.0 - share)
}
