use shapley_lab::data::{Dataset, Part, Target};
use shapley_lab::job::Job;
use shapley_lab::review::{Review, ReviewResult};

use shapley_lab::table::{Cells, Feature};

pub use crate::support::sample;

pub fn table(columns: &[Vec<f64>], labels: &[usize]) -> Dataset {
    let feature = |(index, cells): (usize, &Vec<f64>)| Feature {
        name: format!("x{index}"),
        cells: Cells::Numbers(cells.clone()),
    };
    Dataset {
        features: columns.iter().enumerate().map(feature).collect(),
        target: Target {
            measured: None,
            classes: (0..=*labels.iter().max().unwrap()).map(|class| format!("c{class}")).collect(),
            labels: labels.iter().copied().map(Some).collect(),
        },
        parts: vec![Part::Train; labels.len()],
        file_rows: (1..=labels.len()).collect(),
        ..Dataset::default()
    }
}

/// Evenly spread over 0 to 1, in an order that has nothing to do with another `column`'s.
pub fn scattered(rows: usize, column: usize) -> Vec<f64> {
    (0..rows).map(|row| (((row * 31 + column * 1_009 + 1) as f64).sin() * 43_758.545).rem_euclid(1.0)).collect()
}

/// Even rows and odd rows, far apart.
pub fn two_clusters(rows: usize) -> Dataset {
    let shifted = |column| scattered(rows, column).iter().zip(0..).map(|(x, row)| x + f64::from(row % 2 * 3)).collect();
    table(&[shifted(0), shifted(1)], &(0..rows).map(|row| row % 2).collect::<Vec<_>>())
}

/// Moves every `step`th row to the next class, and gives those rows.
pub fn flip(dataset: &mut Dataset, step: usize) -> Vec<usize> {
    let rows: Vec<usize> = (2..dataset.target.labels.len()).step_by(step).collect();
    rows.iter().for_each(|&row| {
        dataset.target.labels[row] = Some((dataset.target.label(row) + 1) % dataset.target.classes.len())
    });
    rows
}

pub fn review(dataset: &Dataset) -> ReviewResult {
    Review::new(dataset.clone(), &Default::default()).unwrap().complete().unwrap()
}

/// The places of the rows that were judged, the most suspect first.
pub fn queue(result: &ReviewResult) -> Vec<usize> {
    let mut places: Vec<usize> = (0..result.rows.len()).filter(|&place| result.rows[place].rank.is_some()).collect();
    places.sort_by_key(|&place| result.rows[place].rank);
    places
}
