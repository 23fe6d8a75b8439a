//! The RBF kernel between a training row and all other rows.

use std::ops::Range;
use std::rc::Rc;

use wide::f32x4;

use crate::data::Problem;
use crate::model::cache::RowCache;
use crate::model::distances::Distances;
use crate::model::simd::exp;

/// Each of the two caches may hold this much.
const CACHE_BYTES: usize = 80 << 20;

pub struct Kernel {
    /// Against the training rows sorted by class, so that a pair of classes is two runs of lanes.
    pub train: RowCache,
    pub dev: RowCache,
    pub class_lanes: Vec<Range<usize>>,
    /// Where each training row stands in a row of `train`.
    pub columns: Vec<usize>,
}

pub fn gamma(problem: &Problem) -> f32x4 {
    let spread = problem.train.width as f64 * problem.cell_variance;
    f32x4::splat(if spread > 1e-20 { spread.recip() as f32 } else { 1.0 })
}

/// The kernel between each training row and the rows that `targets` measures to.
pub fn cache(problem: &Rc<Problem>, targets: Distances) -> RowCache {
    let (gamma, source) = (gamma(problem), problem.clone());
    RowCache::new(problem.train.count(), CACHE_BYTES, move |row| {
        targets.from(source.train.row(row)).into_iter().map(|distance| exp(-gamma * distance)).collect()
    })
}

impl Kernel {
    pub fn new(problem: &Rc<Problem>) -> Self {
        let mut sorted = Vec::new();
        let mut class_lanes = Vec::new();
        let mut columns = vec![0; problem.train.count()];
        for class in 0..problem.classes {
            let start = sorted.len() / 4;
            for row in problem.train.of_class(class) {
                columns[row] = sorted.len();
                sorted.push(row);
            }
            sorted.resize(sorted.len().next_multiple_of(4), 0);
            class_lanes.push(start..sorted.len() / 4);
        }
        Self {
            train: cache(problem, Distances::to(&problem.train, &sorted)),
            dev: cache(problem, Distances::to(&problem.dev, &problem.dev.all())),
            class_lanes,
            columns,
        }
    }
}
