//! A regression tree of depth two, whose leaves take a Newton step.

use bytemuck::{cast, cast_slice};
use wide::{f32x4, i32x4};

use super::columns::Orders;
use super::cuts::{Cut, best_cuts};
use crate::model::simd::total;

/// Rows by column, in lanes.
type ByColumn = [Vec<f32x4>];

pub struct Tree {
    root: Option<Cut>,
    branches: [Option<Cut>; 2],
    leaves: [f32; 4],
}

#[inline(always)]
fn goes_right(cut: Option<Cut>, columns: &ByColumn, lane: usize) -> f32x4 {
    cut.map_or(f32x4::ZERO, |cut| columns[cut.feature][lane].simd_gt(f32x4::splat(cut.threshold)))
}

impl Tree {
    /// `residuals` are from −1 to 1. They and each lane's `curvature` are 0 in the padding after the set's `rows`.
    pub fn grow(
        columns: &ByColumn,
        orders: &Orders,
        residuals: &[f32x4],
        rows: usize,
        rate: f32,
        curvature: impl Fn(usize) -> f32x4,
    ) -> Self {
        // As fine as whole numbers can be without their sum overflowing.
        let scale = f32x4::splat((1 << 28) as f32 / rows as f32);
        let mut words: Vec<i32x4> =
            residuals.iter().map(|&residual| (residual * scale).fast_round_int() << 1).collect();
        let [root] = best_cuts(orders, &cast_slice(&words)[..rows]);
        let mut tree = Self { root, branches: [None; 2], leaves: [0.0; 4] };
        if root.is_some() {
            // A true mask is −1.
            (0..).zip(&mut words).for_each(|(lane, word)| *word -= cast::<_, i32x4>(goes_right(root, columns, lane)));
            tree.branches = best_cuts(orders, &cast_slice(&words)[..rows]);
        }
        let (mut slopes, mut curvatures) = ([f32x4::ZERO; 4], [f32x4::ZERO; 4]);
        for (lane, &residual) in residuals.iter().enumerate() {
            let curvature = curvature(lane);
            let masks = tree.masks(columns, lane);
            for leaf in 0..4 {
                slopes[leaf] += masks[leaf] & residual;
                curvatures[leaf] += masks[leaf] & curvature;
            }
        }
        tree.leaves = std::array::from_fn(|leaf| match total(curvatures[leaf]) {
            0.0 => 0.0,
            curvature => rate * total(slopes[leaf]) / curvature,
        });
        tree
    }

    /// Which of four rows fall in each leaf.
    #[inline(always)]
    fn masks(&self, columns: &ByColumn, lane: usize) -> [f32x4; 4] {
        let right = goes_right(self.root, columns, lane);
        let (first, second) =
            (goes_right(self.branches[0], columns, lane), goes_right(self.branches[1], columns, lane));
        [!right & !first, !right & first, right & !second, right & second]
    }

    pub fn add_to(&self, scores: &mut [f32x4], columns: &ByColumn) {
        let leaves = self.leaves.map(f32x4::splat);
        for (lane, score) in scores.iter_mut().enumerate() {
            let masks = self.masks(columns, lane);
            *score += (masks[0] & leaves[0]) | (masks[1] & leaves[1]) | (masks[2] & leaves[2]) | (masks[3] & leaves[3]);
        }
    }
}
