//! Predictions of a numeric target by models that never saw the row, and that a few wild targets cannot steer.

use super::labelled::Labelled;
use crate::model::{Booster, RidgeFit};
use crate::stats::quantiles;

/// Boosting gives its predictions after each of these numbers of trees, and the best number is chosen afterwards.
pub const STAGES: [usize; 6] = [12, 25, 50, 100, 200, 400];
const LEARNING_RATE: f32 = 0.2;
/// No residual counts for more than this many times the median one.
const CAP: f64 = 2.5;
const RIDGE_PASSES: usize = 3;
/// A model learns from a sample of the rows, if they have more cells than this.
const MOST_CELLS: usize = 200_000;
const FEWEST_ROWS: usize = 1_000;
/// Targets are skewed if their median is this far from the middle of their first and last deciles, in half of that span.
const SKEWED: f64 = 0.25;

/// The scale on which targets are predicted and compared. For skewed ones it is like a logarithm, but allows any sign.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The scale is straight for numbers that are small beside this; `None` if it is straight throughout.
    bend: Option<f64>,
    centre: f64,
    unit: f64,
}

impl Scale {
    pub fn of(targets: &[f64]) -> Self {
        let marks = quantiles(targets, [0.1, 0.5, 0.9]);
        let [size] =
            quantiles(&targets.iter().map(|it| it.abs()).filter(|&size| size > 0.0).collect::<Vec<_>>(), [0.5]);
        let bent = |bend: Option<f64>| Self { bend, centre: 0.0, unit: 1.0 };
        let skew = |scale: &Self| {
            let [low, median, high] = marks.map(|mark| scale.to(mark));
            (low + high - 2.0 * median).abs() / (high - low).max(f64::MIN_POSITIVE)
        };
        let bends = [1.0, 0.3, 0.1, 0.01].map(|share| bent(Some(share * size)));
        let is_skewed = skew(&bent(None)) > SKEWED;
        let all = [bent(None)].into_iter().chain(bends.into_iter().filter(|_| is_skewed));
        let best = all.min_by(|a, b| skew(a).total_cmp(&skew(b))).unwrap_or(bent(None));
        let [lowest, low, centre, high, highest] = quantiles(targets, [0.0, 0.1, 0.5, 0.9, 1.0]).map(|it| best.to(it));
        let unit = [high - low, highest - lowest].into_iter().find(|&span| span > 0.0).unwrap_or(1.0);
        Self { centre, unit, ..best }
    }

    pub fn to(self, target: f64) -> f64 {
        (self.bend.map_or(target, |bend| (target / bend).asinh()) - self.centre) / self.unit
    }

    pub fn back(self, place: f64) -> f64 {
        let bent = place * self.unit + self.centre;
        self.bend.map_or(bent, |bend| bend * bent.clamp(-300.0, 300.0).sinh())
    }

    /// In proportion to how fast the scale moves at this target.
    pub fn slope(self, target: f64) -> f64 {
        self.bend.map_or(1.0, |bend| 1.0 / bend.hypot(target))
    }
}

/// The rows to learn from with their targets on the scale, and the rows of the fold.
fn parts(labelled: &Labelled, fold: usize) -> (Vec<usize>, Vec<f64>, Vec<usize>) {
    let (samples, scale) = (&labelled.samples, Scale::of(&labelled.numbers));
    let rows = labelled.outside(fold, FEWEST_ROWS.max(MOST_CELLS / samples.width.max(1)));
    // Single precision cannot hold any number.
    let targets = rows.iter().map(|&row| scale.to(labelled.numbers[row]).clamp(-1e6, 1e6)).collect();
    (rows, targets, (0..samples.count()).filter(|&sample| labelled.fold_of(sample) == fold).collect())
}

/// Where most residuals are 0, a higher quantile stands in for their median.
fn cap(residuals: impl Iterator<Item = f64>) -> f64 {
    let sizes = quantiles(&residuals.map(f64::abs).collect::<Vec<_>>(), [0.5, 0.8, 1.0]);
    (CAP * sizes[0]).max(sizes[1]).max(1e-3 * sizes[2].min(1.0))
}

/// Ridge regression, fitted several times. Each time, the targets are first drawn to within reach of the last fit.
pub fn by_ridge(labelled: &Labelled, fold: usize, mut tell: impl FnMut(usize, &[f64])) {
    let (samples, (rows, targets, judged)) = (&labelled.samples, parts(labelled, fold));
    let mut fit = RidgeFit::empty(samples.width);
    for _ in 0..RIDGE_PASSES {
        let fitted = fit.predict(samples, rows.iter().copied());
        let cap = cap(targets.iter().zip(&fitted).map(|(target, fitted)| target - fitted));
        fit = RidgeFit::empty(samples.width);
        for ((&row, target), fitted) in rows.iter().zip(&targets).zip(fitted) {
            fit.add(samples.row(row), target.clamp(fitted - cap, fitted + cap));
        }
    }
    judged.iter().zip(fit.predict(samples, judged.iter().copied())).for_each(|(&sample, it)| tell(sample, &[it]));
}

/// Gives each sample a prediction for each of [`STAGES`].
pub fn by_boosting(labelled: &Labelled, fold: usize, mut tell: impl FnMut(usize, &[f64])) {
    let (rows, targets, judged) = parts(labelled, fold);
    if rows.is_empty() {
        return;
    }
    let mut booster = Booster::new(&labelled.samples, &rows, &targets);
    let mut by_stage = Vec::new();
    for stage in 1..=STAGES[STAGES.len() - 1] {
        booster.grow(LEARNING_RATE, cap(booster.residuals().iter().map(|&left| left.into())) as f32);
        by_stage.extend(STAGES.contains(&stage).then(|| booster.predict(&labelled.samples, &judged)));
    }
    for (at, &sample) in judged.iter().enumerate() {
        tell(sample, &by_stage.iter().map(|predictions| predictions[at]).collect::<Vec<_>>());
    }
}
