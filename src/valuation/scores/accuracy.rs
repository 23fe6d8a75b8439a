//! Plain accuracy: every dev row weighs the same.

use super::ScoreKind;

pub const KIND: ScoreKind = ScoreKind {
    name: "accuracy",
    title: "Accuracy",
    advice: "Every dev row counts the same.",
    weigh: |labels, _classes| vec![1.0; labels.len()],
    earn: |prediction, label| f64::from(prediction.class == Some(label)),
    is_hit_or_miss: true,
};
