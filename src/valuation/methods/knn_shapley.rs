//! KNN-Shapley (Jia et al. 2019): exact Shapley values for the share of a dev row's neighbours that have its label.

use super::MethodKind;
use crate::data::Problem;
use crate::model::{Distances, NEIGHBOURS, Neighbour};
use crate::valuation::samplers::{Estimate, Sampler, Tally, estimator};
use crate::valuation::utility::Utility;

pub const KIND: MethodKind = MethodKind {
    name: "knn-shapley",
    title: "KNN-Shapley",
    advice: "Exact and almost instant, even on large tables, but only for nearest neighbours.",
    uses_model: false,
    uses_dev: true,
    classwise: false,
    pass: "knn-shapley",
    build: |setup| Ok(estimator(KnnShapley { dev_rows: setup.utility.problem.dev.count() })),
};

const DEV_ROWS_A_UNIT: usize = 64;

/// The closed form is for players that are single rows.
struct KnnShapley {
    dev_rows: usize,
}

/// Adds one dev row's game to `sums`. From the farthest row inwards, a value changes only where a match does.
fn credit(problem: &Problem, nearest_first: &[Neighbour], label: usize, weight: f64, sums: &mut [f64]) {
    let (mut value, mut farther_match) = (0.0, 0.0);
    for (nearer, neighbour) in nearest_first.iter().enumerate().rev() {
        let matches = f64::from(problem.train.labels[neighbour.row()] == label);
        value += (matches - farther_match) / (nearer + 1).max(NEIGHBOURS) as f64;
        farther_match = matches;
        sums[neighbour.row()] += weight * value;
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
        let (problem, mut sums) = (&utility.problem, self.empty_tally(utility));
        let to_train = Distances::to(&problem.train, &problem.train.all());
        for dev in (unit * DEV_ROWS_A_UNIT..self.dev_rows).take(DEV_ROWS_A_UNIT) {
            let distances = to_train.from(problem.dev.row(dev)).into_iter().flat_map(|lanes| lanes.to_array());
            let mut neighbours: Vec<_> = distances.zip(0..sums.len()).map(|(d, row)| Neighbour::new(d, row)).collect();
            neighbours.sort_unstable();
            credit(problem, &neighbours, problem.dev.labels[dev], utility.scoring.weights()[dev], &mut sums);
        }
        sums
    }

    fn empty_tally(&self, utility: &Utility) -> Vec<f64> {
        vec![0.0; utility.problem.train.count()]
    }

    fn absorb(&self, _unit: usize, output: Vec<f64>, _utility: &Utility, tally: &mut Vec<f64>) {
        tally.add(&output);
    }

    fn estimate(&self, tally: &Vec<f64>, _units: usize, utility: &Utility) -> Vec<Estimate> {
        tally.iter().map(|sum| Estimate::exact(sum / utility.scoring.total())).collect()
    }
}
