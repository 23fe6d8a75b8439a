//! How well the lowest values point at labels that were flipped.

use super::standings::Outcome;
use crate::stats::{ascending, mean, tidy};

/// Both are scored by average precision.
#[derive(Debug, Clone, PartialEq)]
pub struct Detection {
    /// Precision against recall, at each flipped row.
    pub precision: Outcome,
    /// The share of flips found against the share of rows inspected.
    pub found: Outcome,
}

/// Rows with equal values share a threshold, as in scikit-learn.
pub fn detection(values: &[f64], flipped: &[bool]) -> Detection {
    let values: &Vec<f64> = &values.iter().copied().map(tidy).collect();
    let is_flipped = |row: usize| flipped.get(row).is_some_and(|&flipped| flipped);
    let flips = (0..values.len()).filter(|&row| is_flipped(row)).count().max(1) as f64;
    let (mut precisions, mut found) = (Vec::new(), vec![0.0]);
    for tied in ascending(values).chunk_by(|&a, &b| values[a] == values[b]) {
        let (before, hits) = (precisions.len(), tied.iter().filter(|&&row| is_flipped(row)).count());
        found.extend((1..=tied.len()).map(|seen| (before as f64 + (hits * seen) as f64 / tied.len() as f64) / flips));
        precisions.resize(before + hits, (before + hits) as f64 / (found.len() - 1) as f64);
    }
    let score = mean(&precisions);
    let recalls = (1..=precisions.len()).map(|hits| hits as f64 / flips).collect();
    let inspected = (0..found.len()).map(|rows| rows as f64 / values.len().max(1) as f64).collect();
    Detection {
        precision: Outcome { score, x: recalls, curve: precisions },
        found: Outcome { score, x: inspected, curve: found },
    }
}
