//! Why the model disagrees: marginal SHAP values of its probability for a row's label, with original columns as players.

use serde::Serialize;
use tsify::Tsify;

use super::labelled::Labelled;
use crate::game::{Interventional, attribute, column_ranges};
use crate::model::Linear;
use crate::stats::descending;

/// Background rows, of which a model of many classes can afford fewer.
const MOST_BACKGROUND: usize = 100;
const LEAST_BACKGROUND: usize = 32;
const MOST_LEADING: usize = 9;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Waterfall {
    /// The mean probability of the row's label over the background rows.
    pub base: f64,
    /// Its probability for this row: `base` plus every column's value.
    pub total: f64,
    /// Every column's effect, in the file's order.
    pub columns: Vec<ColumnEffect>,
    /// As many effects as a picture can hold, the largest first, and the sum of the others.
    pub leading: Vec<ColumnEffect>,
    pub rest: f64,
    /// False when arrival orders were sampled.
    pub exact: bool,
    /// How many rows stand in for the columns that are left out.
    pub background: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct ColumnEffect {
    pub name: String,
    pub value: f64,
}

/// `model` must be the one that was fitted without the sample's fold.
pub fn waterfall(labelled: &Labelled, model: &Linear, sample: usize) -> Waterfall {
    let samples = &labelled.samples;
    let heads = model.heads.len();
    let affordable = (3 * MOST_BACKGROUND / heads).clamp(LEAST_BACKGROUND, MOST_BACKGROUND);
    let background = labelled.outside(labelled.fold_of(sample), affordable);
    let cells: Vec<f64> = background.iter().flat_map(|&row| samples.row(row)).copied().collect();
    let output = |cells: &[f64]| Linear::probability(&model.scores(cells), samples.labels[sample]);
    let mut game = Interventional {
        row: samples.row(sample),
        background: &cells,
        columns: &column_ranges(&labelled.widths),
        predict: |rows: Vec<f64>| rows.chunks(samples.width).map(output).collect(),
    };
    let attribution = attribute(&mut game, labelled.seed);
    let named = labelled.dataset.features.iter().zip(attribution.values);
    let columns: Vec<ColumnEffect> =
        named.map(|(feature, value)| ColumnEffect { name: feature.name.clone(), value }).collect();
    let order = descending(&columns.iter().map(|column| column.value.abs()).collect::<Vec<_>>());
    let (leading, rest) = order.split_at(order.len().min(MOST_LEADING));
    Waterfall {
        leading: leading.iter().map(|&column| columns[column].clone()).collect(),
        rest: rest.iter().map(|&column| columns[column].value).sum(),
        base: attribution.base,
        total: attribution.total,
        columns,
        exact: attribution.exact,
        background: background.len(),
    }
}
