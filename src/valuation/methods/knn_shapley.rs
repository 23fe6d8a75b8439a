//! KNN-Shapley (Jia et al. 2019): exact Shapley values for the share of a dev row's neighbours that have its label.

use super::{Estimate, Method, MethodKind, Setup};
use crate::model::{Distances, Learner, NEIGHBOURS, Neighbour};
use crate::table::Problem;

pub const KIND: MethodKind = MethodKind {
    name: "knn-shapley",
    title: "KNN-Shapley",
    advice: "Exact and almost instant, even on large tables, but only for nearest neighbours.",
    uses_model: false,
    classwise: false,
    pass: "knn-shapley",
    build: |Setup { problem, .. }| {
        Ok(Box::new(KnnShapley { rows: problem.train.count(), dev_rows: problem.dev.count() }))
    },
};

const DEV_ROWS_A_UNIT: usize = 64;

struct KnnShapley {
    rows: usize,
    dev_rows: usize,
}

/// Adds one dev row's game to `sums`. From the farthest row inwards, a value changes only where a match does.
fn credit(problem: &Problem, nearest_first: &[Neighbour], label: usize, sums: &mut [f64]) {
    let (mut value, mut farther_match) = (0.0, 0.0);
    for (nearer, neighbour) in nearest_first.iter().enumerate().rev() {
        let matches = f64::from(problem.train.labels[neighbour.row()] == label);
        value += (matches - farther_match) / (nearer + 1).max(NEIGHBOURS) as f64;
        farther_match = matches;
        sums[neighbour.row()] += value;
    }
}

impl Method for KnnShapley {
    fn exact_units(&self) -> Option<usize> {
        Some(self.dev_rows.div_ceil(DEV_ROWS_A_UNIT))
    }

    fn run(&self, unit: usize, learner: &mut Learner) -> Vec<f64> {
        let problem = &learner.problem;
        let to_train = Distances::to(&problem.train, &problem.train.all());
        let mut sums = vec![0.0; self.rows];
        for dev in (unit * DEV_ROWS_A_UNIT..self.dev_rows).take(DEV_ROWS_A_UNIT) {
            let distances = to_train.from(problem.dev.row(dev)).into_iter().flat_map(|lanes| lanes.to_array());
            let mut neighbours: Vec<_> = distances.zip(0..self.rows).map(|(d, row)| Neighbour::new(d, row)).collect();
            neighbours.sort_unstable();
            credit(problem, &neighbours, problem.dev.labels[dev], &mut sums);
        }
        sums
    }

    fn tally_size(&self) -> usize {
        self.rows
    }

    fn estimate(&self, tally: &[f64], _units: usize) -> Estimate {
        Estimate::exact(tally.iter().map(|sum| sum / self.dev_rows as f64).collect())
    }
}
