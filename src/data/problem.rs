//! Scaled, one-hot rows: what a classifier sees. Everything is learnt from the training rows alone.

use super::{Dataset, Targets};
use crate::stats::{mean, quantiles, variance};
use crate::table::Cells;

/// A scaled cell further out than this is clipped, so that single precision cannot overflow.
const FURTHEST: f64 = 1e6;

#[derive(Debug, Clone, Default)]
pub struct Samples {
    pub width: usize,
    /// Row after row.
    pub values: Vec<f64>,
    pub labels: Vec<usize>,
    /// Each row's [`Dataset::origins`], for a model that reads the user's own cells. Made-up rows have none.
    pub origins: Vec<usize>,
}

impl Samples {
    /// Rows that are no table's.
    pub fn new(width: usize, values: Vec<f64>, labels: Vec<usize>) -> Self {
        Self { width, values, labels, origins: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.labels.len()
    }

    pub fn row(&self, row: usize) -> &[f64] {
        &self.values[row * self.width..][..self.width]
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.count()).collect()
    }

    pub fn of_class(&self, class: usize) -> Vec<usize> {
        (0..self.count()).filter(|&row| self.labels[row] == class).collect()
    }
}

/// Rows to train on and rows to score on.
#[derive(Debug, Clone)]
pub struct Problem {
    pub train: Samples,
    pub dev: Samples,
    pub classes: usize,
    /// Empty unless the rows are a table's.
    pub class_names: Vec<String>,
    /// The group of each training row, numbered from 0.
    pub groups: Vec<usize>,
    /// The variance of all training cells, fixed once.
    pub cell_variance: f64,
    /// Missing unless the target is a number. The labels of the samples are then its thirds.
    pub targets: Option<Targets>,
}

impl Problem {
    pub fn new(train: Samples, dev: Samples, classes: usize) -> Self {
        let (cell_variance, groups) = (variance(&train.values), train.all());
        Self { cell_variance, groups, train, dev, classes, class_names: Vec::new(), targets: None }
    }

    pub fn of(dataset: &Dataset, train: &[usize], dev: &[usize]) -> Self {
        Self::encoded(&Encoder::fit(dataset, train), dataset, train, dev)
    }

    /// The same with no features, for whoever only counts rows and classes.
    pub fn outline(dataset: &Dataset, train: &[usize], dev: &[usize]) -> Self {
        Self::encoded(&Encoder(Vec::new()), dataset, train, dev)
    }

    fn encoded(encoder: &Encoder, dataset: &Dataset, train: &[usize], dev: &[usize]) -> Self {
        let problem =
            Self::new(encoder.encode(dataset, train), encoder.encode(dataset, dev), dataset.target.classes.len());
        let class_names = dataset.target.classes.clone();
        Self { class_names, groups: dataset.groups_of(train), targets: Targets::of(dataset, train, dev), ..problem }
    }

    /// Replaces the training rows with these: each is a row's place, and the class to give it.
    pub fn train_on(&mut self, rows: &[(usize, usize)]) {
        self.train.values = rows.iter().flat_map(|&(row, _)| self.train.row(row)).copied().collect();
        self.train.labels = rows.iter().map(|&(_, class)| class).collect();
        for of_rows in [&mut self.groups, &mut self.train.origins] {
            *of_rows = rows.iter().filter_map(|&(row, _)| of_rows.get(row)).copied().collect();
        }
    }

    /// The numbers for a model of numbers to learn. Classes count by their places.
    pub fn numbers(&self) -> Targets {
        let places = |samples: &Samples| samples.labels.iter().map(|&label| label as f64).collect();
        self.targets.clone().unwrap_or_else(|| Targets::new(places(&self.train), places(&self.dev)))
    }
}

enum Encoding {
    /// Cells are divided by `unit` first, so that squares of huge numbers stay finite.
    Standardised {
        unit: f64,
        median: f64,
        mean: f64,
        deviation: f64,
    },
    OneHot(Vec<u32>),
    /// A vector of this width, which was scaled as a whole.
    Whole(usize),
}

impl Encoding {
    fn fit(cells: &Cells, rows: &[usize]) -> Self {
        match cells {
            Cells::Numbers(numbers) => {
                let mut known: Vec<f64> = rows.iter().map(|&row| numbers[row]).filter(|x| !x.is_nan()).collect();
                let largest = known.iter().fold(1e-300, |largest: f64, x| largest.max(x.abs()));
                let unit = largest.log2().floor().min(1023.0).exp2();
                known.iter_mut().for_each(|x| *x /= unit);
                let [lowest, median, highest] = quantiles(&known, [0.0, 0.5, 1.0]);
                known.resize(rows.len(), median);
                let deviation = if lowest < highest { variance(&known).sqrt() } else { 0.0 };
                Self::Standardised { unit, median, mean: mean(&known), deviation }
            }
            Cells::Categories(codes) => {
                let mut seen: Vec<u32> = rows.iter().map(|&row| codes[row]).collect();
                seen.sort_unstable();
                seen.dedup();
                Self::OneHot(seen)
            }
            Cells::Vectors(all) => Self::Whole(all.width),
        }
    }

    fn width(&self) -> usize {
        match self {
            Self::Standardised { .. } => 1,
            Self::OneHot(seen) => seen.len(),
            Self::Whole(width) => *width,
        }
    }
}

pub struct Encoder(Vec<Encoding>);

impl Encoder {
    pub fn fit(dataset: &Dataset, rows: &[usize]) -> Self {
        Self(dataset.features.iter().map(|feature| Encoding::fit(&feature.cells, rows)).collect())
    }

    /// How many encoded features each original column became.
    pub fn widths(&self) -> Vec<usize> {
        self.0.iter().map(Encoding::width).collect()
    }

    pub fn encode(&self, dataset: &Dataset, rows: &[usize]) -> Samples {
        let width = self.widths().iter().sum();
        let mut values = Vec::with_capacity(width * rows.len());
        for &row in rows {
            for (column, feature) in self.0.iter().zip(&dataset.features) {
                match (column, &feature.cells) {
                    (&Encoding::Standardised { unit, median, mean, deviation }, Cells::Numbers(numbers)) => {
                        let cell = if numbers[row].is_nan() { median } else { numbers[row] / unit };
                        let scaled = if deviation > 0.0 { (cell - mean) / deviation } else { 0.0 };
                        values.push(scaled.clamp(-FURTHEST, FURTHEST));
                    }
                    (Encoding::OneHot(seen), Cells::Categories(codes)) => {
                        values.extend(seen.iter().map(|&code| f64::from(code == codes[row])));
                    }
                    (Encoding::Whole(_), Cells::Vectors(all)) => {
                        values.extend(all.row(row).iter().map(|&cell| f64::from(cell)))
                    }
                    _ => values.resize(values.len() + column.width(), 0.0),
                }
            }
        }
        Samples { width, values, labels: dataset.labels_of(rows), origins: dataset.origins_of(rows) }
    }
}
