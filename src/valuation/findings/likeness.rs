//! Predicts each row's value from the values of like rows of its class.

use crate::data::{Dataset, Part, Problem, Samples};
use crate::model::{KernelRidge, ModelKind, Pace};
use crate::stats::{dot, mean, ranks, variance};

/// A smaller class cannot support a fit. A larger one is dealt into parts, since the work grows with the cube of the rows.
const ROWS_A_FIT: (usize, usize) = (30, 500);
const MOST_ROWS: usize = 20_000;
const RIDGE: f32 = 0.2;
/// A tree's values jump at its thresholds, so less of one row's value carries over to the next.
const RIDGE_FOR_TREES: f32 = 2.0;
/// The facts about a row count this much beside its features, by their variance.
const WEIGHT_OF_FACTS: f64 = 0.5;

/// Training rows of one class that are fitted together.
pub struct Kin {
    /// Their places among the training rows.
    pub players: Vec<usize>,
    kernel: KernelRidge,
    precisions: Vec<f32>,
}

impl Kin {
    pub fn all(dataset: &Dataset, model: &ModelKind) -> Vec<Self> {
        let rows = dataset.rows_in(Part::Train);
        if rows.len() > MOST_ROWS {
            return Vec::new();
        }
        let mut problem = Problem::of(dataset, &rows, &[]);
        // Our models that refit are trees, which see only the order of a column's cells.
        let is_trees = model.pace == Pace::Refits;
        if is_trees {
            rank_cells(&mut problem.train);
        }
        let ridge = if is_trees { RIDGE_FOR_TREES } else { RIDGE };
        let classes: Vec<Vec<usize>> = (0..problem.classes).map(|class| problem.train.of_class(class)).collect();
        let centres: Vec<Vec<f64>> = classes.iter().map(|rows| centre(&problem.train, rows)).collect();
        let mut all = Vec::new();
        for class in classes.iter().filter(|class| class.len() >= ROWS_A_FIT.0) {
            let parts = class.len().div_ceil(ROWS_A_FIT.1);
            for part in 0..parts {
                let players: Vec<usize> = class.iter().copied().skip(part).step_by(parts).collect();
                let described = described(&problem, &players, &centres);
                let kernel = KernelRidge::new(&described, &described.all(), ridge);
                let precisions = (0..players.len()).map(|place| kernel.precision(&[place])[0]).collect();
                all.push(Self { players, kernel, precisions });
            }
        }
        all
    }

    /// For each of the centred `values`, what the others predict.
    pub fn left_out(&self, values: &[f64]) -> Vec<f64> {
        let solution = self.kernel.solve(values.iter().map(|&value| value as f32));
        let residuals = solution.iter().zip(&self.precisions).map(|(solved, precision)| solved / precision);
        values.iter().zip(residuals).map(|(value, residual)| value - f64::from(residual)).collect()
    }
}

/// Puts each cell's rank in its place. A feature keeps its spread, and so its weight among the others.
fn rank_cells(samples: &mut Samples) {
    for feature in 0..samples.width {
        let cells: Vec<f64> = (0..samples.count()).map(|row| samples.row(row)[feature]).collect();
        let ranks = ranks(&cells);
        let (middle, scale) = (mean(&ranks), (variance(&cells) / variance(&ranks).max(1e-9)).sqrt());
        let cells = samples.values.iter_mut().skip(feature).step_by(samples.width);
        cells.zip(ranks).for_each(|(cell, rank)| *cell = scale * (rank - middle));
    }
}

fn centre(samples: &Samples, rows: &[usize]) -> Vec<f64> {
    let column = |column: usize| rows.iter().map(|&row| samples.row(row)[column]).collect::<Vec<_>>();
    (0..samples.width).map(|place| mean(&column(place))).collect()
}

/// How a row lies among the classes' centres, and its target if that is a number.
fn facts(problem: &Problem, row: usize, centres: &[Vec<f64>]) -> Vec<f64> {
    let (cells, class) = (problem.train.row(row), problem.train.labels[row]);
    let squared = |centre: &Vec<f64>| cells.iter().zip(centre).map(|(cell, mean)| (cell - mean).powi(2)).sum::<f64>();
    let own = squared(&centres[class]);
    let others = centres.iter().enumerate().filter(|other| other.0 != class).map(|other| squared(other.1));
    let lead = others.reduce(f64::min).map_or(0.0, |nearest| nearest - own);
    let target = problem.targets.as_ref().map(|targets| targets.train[row]);
    [lead, own.sqrt(), dot(cells, &centres[class]), dot(cells, cells).sqrt()].into_iter().chain(target).collect()
}

/// The rows' features, and then their facts.
fn described(problem: &Problem, rows: &[usize], centres: &[Vec<f64>]) -> Samples {
    let features: Vec<&[f64]> = rows.iter().map(|&row| problem.train.row(row)).collect();
    let facts: Vec<Vec<f64>> = rows.iter().map(|&row| facts(problem, row, centres)).collect();
    let spreads = |lines: &[&[f64]]| -> Vec<f64> {
        (0..lines[0].len()).map(|at| variance(&lines.iter().map(|line| line[at]).collect::<Vec<_>>())).collect()
    };
    let of_facts = spreads(&facts.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let each = WEIGHT_OF_FACTS * spreads(&features).iter().sum::<f64>() / of_facts.len() as f64;
    let scales: Vec<f64> = of_facts.iter().map(|&own| if own > 1e-12 { (each / own).sqrt() } else { 0.0 }).collect();
    let mut values = Vec::new();
    for (features, facts) in features.iter().zip(&facts) {
        values.extend(features.iter().copied().chain(facts.iter().zip(&scales).map(|(fact, scale)| fact * scale)));
    }
    Samples::new(problem.train.width + scales.len(), values, vec![0; rows.len()])
}
