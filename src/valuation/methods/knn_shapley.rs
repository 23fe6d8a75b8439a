//! KNN-Shapley (Jia et al. 2019): exact Shapley values for the share of a dev row's neighbours that have its label.

use std::cell::OnceCell;

use super::MethodKind;
use crate::data::Takes;
use crate::model::simd::scalars;
use crate::model::{Distances, NEIGHBOURS};
use crate::valuation::samplers::{Estimate, Sampler, Tally, estimator};
use crate::valuation::utility::Utility;

pub const KIND: MethodKind = MethodKind {
    name: "knn-shapley",
    title: "KNN-Shapley",
    takes: Takes::Classes,
    advice: "Exact and almost instant, even on large tables, but only for nearest neighbours.",
    uses_model: false,
    uses_dev: true,
    samples: false,
    classwise: false,
    efficient: false,
    pass: "knn-shapley",
    build: |setup| Ok(estimator(KnnShapley { dev_rows: setup.utility.outline.dev.count(), to_train: OnceCell::new() })),
};

const DEV_ROWS_A_UNIT: usize = 64;

/// The closed form is for players that are single rows.
struct KnnShapley {
    dev_rows: usize,
    /// Laid out on first use, since the coordinator measures nothing.
    to_train: OnceCell<Distances>,
}

/// Sorts by the upper half, a byte at a time, and keeps equal ones in their order.
fn sort_nearest_first(keys: &mut Vec<u64>, spare: &mut Vec<u64>) {
    let digits = |key: u64| ((key >> 32) as u32).to_le_bytes().map(usize::from);
    let mut starts = [[0_u32; 256]; 4];
    keys.iter().for_each(|&key| starts.iter_mut().zip(digits(key)).for_each(|(counts, digit)| counts[digit] += 1));
    for (place, starts) in starts.iter_mut().enumerate() {
        starts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
        for &key in keys.iter() {
            let start = &mut starts[usize::from((key >> (32 + 8 * place)) as u8)];
            spare[*start as usize] = key;
            *start += 1;
        }
        std::mem::swap(keys, spare);
    }
}

/// Adds one dev row's game to `sums`. From the farthest row inwards, a value changes only where a match does.
fn credit(labels: &[usize], nearest_first: &[u64], shares: &[f64], (label, weight): (usize, f64), sums: &mut [f64]) {
    let (mut value, mut farther_match) = (0.0, 0.0);
    for (row, share) in nearest_first.iter().map(|&key| key as u32 as usize).zip(shares).rev() {
        let matches = f64::from(labels[row] == label);
        value += (matches - farther_match) * share;
        farther_match = matches;
        sums[row] += weight * value;
    }
}

impl Sampler for KnnShapley {
    /// What each row earns from the unit's dev rows.
    type Output = Vec<f64>;
    type Tally = Vec<f64>;

    fn exact_units(&self) -> Option<usize> {
        Some(self.dev_rows.div_ceil(DEV_ROWS_A_UNIT))
    }

    fn run(&self, unit: usize, utility: &mut Utility) -> Vec<f64> {
        let problem = utility.problem();
        let mut sums = self.empty_tally(utility);
        let to_train = self.to_train.get_or_init(|| Distances::to(&problem.train, &problem.train.all()));
        let shares: Vec<f64> = (1..=sums.len()).map(|rank| (rank.max(NEIGHBOURS) as f64).recip()).collect();
        let (mut keys, mut spare) = (vec![0; sums.len()], vec![0; sums.len()]);
        for dev in (unit * DEV_ROWS_A_UNIT..self.dev_rows).take(DEV_ROWS_A_UNIT) {
            let distances = to_train.from(problem.dev.row(dev));
            for ((key, distance), row) in keys.iter_mut().zip(scalars(&distances)).zip(0..) {
                *key = u64::from(distance.to_bits()) << 32 | row;
            }
            sort_nearest_first(&mut keys, &mut spare);
            credit(
                &problem.train.labels,
                &keys,
                &shares,
                (problem.dev.labels[dev], utility.scoring.weights()[dev]),
                &mut sums,
            );
        }
        sums
    }

    fn empty_tally(&self, utility: &Utility) -> Vec<f64> {
        vec![0.0; utility.outline.train.count()]
    }

    fn absorb(&self, _unit: usize, output: Vec<f64>, _utility: &Utility, tally: &mut Vec<f64>) {
        tally.add(&output);
    }

    fn estimate(&self, tally: &Vec<f64>, _units: usize, utility: &Utility) -> Vec<Estimate> {
        tally.iter().map(|sum| Estimate::exact(sum / utility.scoring.total())).collect()
    }
}
