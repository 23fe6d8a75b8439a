//! The share of the absolute error of guessing the median that a model removes.

use super::ScoreKind;
use crate::data::Takes;
use crate::model::Loss;

pub const KIND: ScoreKind = ScoreKind {
    name: "mae",
    title: "Absolute error removed",
    advice: "Measured against always guessing the median. A few wild numbers do not rule it.",
    takes: Takes::Numbers,
    stake: |truth| (truth.number - truth.median).abs(),
    earn: |prediction, truth| (truth.number - truth.median).abs() - (truth.number - prediction.outputs[0]).abs(),
    shortcut: super::Shortcut::Losses(Loss::Absolute),
    ..super::accuracy::KIND
};
