//! Balanced accuracy: every class of the dev rows weighs the same.

use super::ScoreKind;
use crate::stats::counts;

pub const KIND: ScoreKind = ScoreKind {
    name: "balanced",
    title: "Balanced accuracy",
    advice: "Every class counts the same, however rare it is.",
    weigh,
    ..super::accuracy::KIND
};

fn weigh(labels: &[usize], classes: usize) -> Vec<f64> {
    let sizes = counts(labels.iter().copied(), classes);
    let present = sizes.iter().filter(|&&size| size > 0).count();
    labels.iter().map(|&label| labels.len() as f64 / (present * sizes[label]) as f64).collect()
}
