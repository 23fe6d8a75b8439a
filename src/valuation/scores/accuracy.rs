//! Plain accuracy: every dev row weighs the same.

use super::{ScoreKind, Shortcut};
use crate::data::Takes;

pub const KIND: ScoreKind = ScoreKind {
    name: "accuracy",
    title: "Accuracy",
    advice: "Every dev row counts the same.",
    takes: Takes::Classes,
    weigh: |labels, _classes| vec![1.0; labels.len()],
    stake: |_| 1.0,
    earn: |prediction, truth| f64::from(prediction.class == Some(truth.label)),
    shortcut: Shortcut::Hits,
};
