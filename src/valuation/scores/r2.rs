//! The share of the squared error of guessing the mean that a model removes.

use super::ScoreKind;
use crate::model::Loss;

pub const KIND: ScoreKind = ScoreKind {
    name: "r2",
    title: "Squared error removed",
    advice: "R², measured against always guessing the mean. Large misses count most.",
    stake: |truth| (truth.number - truth.mean).powi(2),
    earn: |prediction, truth| (truth.number - truth.mean).powi(2) - (truth.number - prediction.outputs[0]).powi(2),
    shortcut: super::Shortcut::Losses(Loss::Squared),
    ..super::mae::KIND
};
