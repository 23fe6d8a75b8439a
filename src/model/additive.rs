//! A trained model that sees a row only through sums with a term for each feature: its scores, or its squared distances
//! to some rows. A change to one cell then changes one term of each sum, which makes SHAP quick.

use crate::data::Samples;

/// Takes the sums of some rows, one row after another, and a class. Adds that class's output for each row to the list.
type Link = Box<dyn Fn(&[f64], usize, &mut Vec<f64>)>;

pub struct Additive {
    term: Term,
    /// For each feature, its weight in each sum, or its cell in each of the rows that are measured to.
    by_feature: Vec<Vec<f64>>,
    pub link: Link,
}

enum Term {
    Product,
    SquaredGap,
}

impl Additive {
    pub(super) fn of_scores(by_feature: Vec<Vec<f64>>, link: Link) -> Self {
        Self { term: Term::Product, by_feature, link }
    }

    pub(super) fn of_distances(samples: &Samples, rows: &[usize], link: Link) -> Self {
        let cells = |feature: usize| rows.iter().map(|&row| samples.row(row)[feature]).collect();
        Self { term: Term::SquaredGap, by_feature: (0..samples.width).map(cells).collect(), link }
    }

    /// How many sums a row has.
    pub fn sums(&self) -> usize {
        self.by_feature.first().map_or(0, Vec::len)
    }

    /// Adds a cell's term to each of the `sums`.
    pub fn add_terms(&self, feature: usize, cell: f64, sums: &mut [f64]) {
        let pairs = sums.iter_mut().zip(&self.by_feature[feature]);
        match self.term {
            Term::Product => pairs.for_each(|(sum, weight)| *sum += weight * cell),
            Term::SquaredGap => pairs.for_each(|(sum, other)| *sum += (cell - other) * (cell - other)),
        }
    }
}
