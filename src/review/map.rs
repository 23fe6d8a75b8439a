//! The main file's rows on their first two principal components.

use serde::Serialize;
use tsify::Tsify;

use crate::data::{Dataset, Encoder, Part, principal_components};
use crate::stats::variance;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct RowMap {
    /// One for each of a result's rows; missing for a row that is held out for testing.
    pub points: Vec<Option<(f64, f64)>>,
    /// Each axis's share of the variance.
    pub shares: (f64, f64),
}

pub fn row_map(dataset: &Dataset) -> RowMap {
    let rows: Vec<usize> = (0..dataset.file_rows.len()).filter(|&row| dataset.parts[row] != Part::Test).collect();
    let samples = Encoder::fit(dataset, &rows).encode(dataset, &rows);
    let cells = |sample: usize| Some((0..).zip(samples.row(sample).iter().map(|&cell| cell as f32)).collect());
    let reduced = principal_components(cells, [rows.len(); 2], samples.width, 2);
    let along = |axis: usize| -> Vec<f64> {
        (0..rows.len()).map(|sample| reduced.vectors.row(sample).get(axis).map_or(0.0, |&cell| cell.into())).collect()
    };
    let (xs, ys) = (along(0), along(1));
    let mut points = vec![None; dataset.file_rows.len()];
    rows.iter().zip(xs.iter().zip(&ys)).for_each(|(&row, (&x, &y))| points[row] = Some((x, y)));
    let share = |axis: &[f64]| reduced.kept * variance(axis) / (variance(&xs) + variance(&ys)).max(f64::MIN_POSITIVE);
    RowMap { points, shares: (share(&xs), share(&ys)) }
}
