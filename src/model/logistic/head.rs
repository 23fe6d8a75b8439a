//! One class against the rest: weights that follow the optimum as rows arrive, and know how far behind they may be.

use wide::f32x4;

use super::batch::Batch;
use super::inverse::Inverse;
use crate::model::simd::{add_scaled, dot, scalars_mut, sigmoid};
use crate::pulse;

/// About as small an error as single precision can confirm.
pub const CONVERGED: f32 = 2e-5;
/// The share of a step's length that typically remains as error after it.
const LEFT_BY_STEP: f32 = 0.2;
/// The same, just after the Hessian was computed at the optimum.
const LEFT_WHEN_FRESH: f32 = 0.1;
/// The weight of the newest observation in a running mean.
const RECENCY: f32 = 0.3;
/// The other rows are taken to hold at least this share of the curvature along one that is removed.
const LEAST_OF_OTHERS: f32 = 0.3;
const PASSES_PER_HESSIAN: usize = 10;
const MOST_PASSES: usize = 200;

/// How closely a head follows its optimum.
#[derive(Clone, Copy)]
struct Care {
    /// A dev score is trusted when it is this many typical errors from a tie.
    safety: f32,
    /// A row that would change the Hessian by less than this share is left for the next passes to find.
    slightest_update: f32,
}

const CAREFUL: Care = Care { safety: 6.0, slightest_update: 0.05 };
const RELAXED: Care = Care { safety: 2.0, slightest_update: 0.2 };

#[derive(Clone)]
pub struct Head {
    class: usize,
    pub weights: Vec<f32x4>,
    pub failures: usize,
    care: Care,
    inverse: Inverse,
    /// The last weights at which the gradient was computed, and that gradient, kept up to date as rows arrive.
    anchor: Vec<f32x4>,
    anchor_gradient: Vec<f32x4>,
    /// The estimated distance to the optimum, in the Hessian's norm; infinite before the first pass.
    error: f32,
    /// The mean of xᵀH⁻¹x / (width · xᵀx) over recent rows, which turns `error` into an error of scores.
    leverage: f32,
    width: f32,
    /// The squared lengths of the steps since the Hessian was last computed, which is how stale it has grown.
    drift: f32,
    /// The share of a step's length that has lately remained as error after it.
    left: f32,
    /// Passes over the rows since the set last changed.
    passes: usize,
    scratch: [Vec<f32x4>; 4],
}

impl Head {
    pub fn new(class: usize, width: usize) -> Self {
        let zeros = || vec![f32x4::ZERO; width.div_ceil(4)];
        Self {
            class,
            weights: zeros(),
            failures: 0,
            care: CAREFUL,
            inverse: Inverse::new(width.div_ceil(4)),
            anchor: zeros(),
            anchor_gradient: zeros(),
            error: f32::INFINITY,
            leverage: 1.0,
            width: width as f32,
            passes: 0,
            drift: 0.0,
            left: LEFT_BY_STEP,
            scratch: [zeros(), zeros(), zeros(), zeros()],
        }
    }

    pub fn forget(&mut self) {
        self.weights.fill(f32x4::ZERO);
        self.anchor.fill(f32x4::ZERO);
        self.anchor_gradient.fill(f32x4::ZERO);
        (self.error, self.leverage, self.passes) = (f32::INFINITY, 1.0 / self.width, 0);
        (self.left, self.care) = (LEFT_BY_STEP, CAREFUL);
    }

    /// A first guess for `rows`, of which `own` are of its class. With all `most_own` of those it had `usual` weights.
    pub fn guess(&mut self, usual: &[f32x4], own: usize, most_own: usize, rows: usize) {
        // Both rules were fitted by trial. A poor guess costs passes, since the fit is refined from it.
        match own {
            0 => scalars_mut(&mut self.weights)[self.width as usize - 1] = -0.65 * (rows as f32).ln_1p(),
            _ => add_scaled(&mut self.weights, (own as f32 / most_own as f32).sqrt().sqrt(), usual),
        }
    }

    /// How far the score of a dev row of unit length may be from its converged score.
    pub fn score_error(&self) -> f32 {
        self.care.safety * self.error * self.leverage.sqrt()
    }

    /// Whether a dev row's score is surely within `lead` of its converged score.
    pub fn is_surer_than(&mut self, lead: f32, row: &[f32x4]) -> bool {
        lead >= self.score_error() || {
            // The row's own leverage takes longer to find, but not as long as a pass does.
            self.inverse.multiply(row, &mut self.scratch[0]);
            lead >= self.care.safety * self.error * (dot(row, &self.scratch[0]) / self.width).sqrt()
        }
    }

    /// For a row that comes or goes: its xᵀH⁻¹x, its score, and its probability now and at the anchor. H⁻¹x is left in
    /// the first scratch. `None` before the first pass, when there is no fit to update.
    #[inline(always)]
    fn meet(&mut self, row: &[f32x4]) -> Option<[f32; 4]> {
        pulse::spend(16 * row.len() * row.len());
        self.passes = 0;
        if self.error.is_infinite() {
            return None;
        }
        self.inverse.multiply(row, &mut self.scratch[0]);
        let score = dot(&self.weights, row);
        let [probability, anchor_chance, ..] =
            sigmoid(f32x4::from_array([score, dot(&self.anchor, row), 0.0, 0.0])).to_array();
        Some([dot(row, &self.scratch[0]).max(0.0), score, probability, anchor_chance])
    }

    /// Takes the best step for the new row alone, as if the loss of the others were quadratic.
    pub fn add(&mut self, row: &[f32x4], label: usize) {
        let Some([reach, score, probability, anchor_chance]) = self.meet(row) else { return };
        let (direction, target) = (&self.scratch[0], f32::from(label == self.class));
        let (step, curvature) = solve_one_row(score, probability, target, reach);
        add_scaled(&mut self.weights, step, direction);
        add_scaled(&mut self.anchor_gradient, anchor_chance - target, row);
        if curvature * reach > self.care.slightest_update {
            self.inverse.add_square(-curvature / (1.0 + curvature * reach), direction);
        }
        self.note_step(step, reach);
        self.leverage += RECENCY * (reach / (self.width * dot(row, row)) - self.leverage);
    }

    /// Undoes the row's pull on the weights and its part in the Hessian.
    pub fn remove(&mut self, row: &[f32x4], label: usize) {
        let Some([reach, _, probability, anchor_chance]) = self.meet(row) else { return };
        let (direction, target) = (&self.scratch[0], f32::from(label == self.class));
        let curvature = probability * (1.0 - probability);
        // The inverse is only an estimate, and may have less of this row in it than is to be taken out.
        let others = (1.0 - curvature * reach).max(LEAST_OF_OTHERS);
        let step = (probability - target) / others;
        add_scaled(&mut self.weights, step, direction);
        add_scaled(&mut self.anchor_gradient, target - anchor_chance, row);
        self.inverse.add_square(curvature / others, direction);
        self.note_step(step, reach);
    }

    /// One row's step leaves some error, and makes the Hessian staler.
    fn note_step(&mut self, step: f32, reach: f32) {
        self.error = (self.error * self.error + (self.left * step).powi(2) * reach).sqrt();
        self.drift += step * step * reach;
    }

    /// Computes the Hessian at settled weights, which pays if many orders start from them.
    pub fn sharpen(&mut self, batch: &mut Batch) {
        self.inverse.reset(&batch.hessian(&self.weights), batch.width);
        self.drift = 0.0;
        self.freshen(batch);
    }

    /// Lets more close calls go wrong, until it forgets its rows. Along an order, such a slip cancels in the next step.
    pub fn relax(&mut self, batch: &mut Batch) {
        self.care = RELAXED;
        self.freshen(batch);
    }

    fn freshen(&mut self, batch: &mut Batch) {
        self.refine(batch);
        self.left = LEFT_WHEN_FRESH;
    }

    pub fn settle(&mut self, batch: &mut Batch, tolerance: f32) {
        while self.error > tolerance && self.refine(batch) {}
    }

    /// One pass over the rows and one quasi-Newton step. False when there is nothing more to gain.
    pub fn refine(&mut self, batch: &mut Batch) -> bool {
        if self.error <= CONVERGED || self.passes >= MOST_PASSES {
            return false;
        }
        self.passes += 1;
        self.failures += usize::from(self.passes == MOST_PASSES);
        let [gradient, moved, change, step] = &mut self.scratch;
        batch.gradient(self.class, &self.weights, gradient);
        for i in 0..gradient.len() {
            moved[i] = self.weights[i] - self.anchor[i];
            change[i] = gradient[i] - self.anchor_gradient[i];
        }
        let (curved, slope) = (dot(moved, change), dot(moved, gradient));
        let first_slope = slope - curved;
        if curved > 0.05 && first_slope < 0.0 && slope > -0.5 * first_slope {
            // Far past the lowest point on this line: go back towards it.
            add_scaled(&mut self.weights, -(slope / curved).min(0.9), moved);
            self.error = curved.sqrt();
            return true;
        }
        if self.error.is_infinite() || self.drift > self.width || self.passes.is_multiple_of(PASSES_PER_HESSIAN) {
            self.inverse.reset(&batch.hessian(&self.weights), batch.width);
            self.drift = 0.0;
        } else if curved > 1e-7 {
            // The BFGS update, written as one symmetric pair.
            self.inverse.multiply(change, step);
            let along = 0.5 * (1.0 + dot(change, step) / curved);
            let scale = f32x4::splat(curved.recip());
            step.iter_mut().zip(&*moved).for_each(|(step, &moved)| *step = (moved * along - *step) * scale);
            self.inverse.add_pair(moved, step);
        }
        self.inverse.multiply(gradient, step);
        let decrement = dot(gradient, step);
        if decrement.is_nan() || decrement < 0.0 {
            // Rounding has spoilt the inverse: compute it afresh on the next pass.
            self.error = f32::INFINITY;
            return true;
        }
        self.anchor.copy_from_slice(&self.weights);
        std::mem::swap(&mut self.anchor_gradient, gradient);
        add_scaled(&mut self.weights, -1.0, step);
        if self.error.is_finite() {
            let seen = (self.left * decrement.sqrt() / self.error).clamp(0.02, 0.9);
            self.left += RECENCY * (seen - self.left);
        }
        self.drift += decrement;
        self.error = self.left * decrement.sqrt();
        true
    }
}

/// Solves `step = target − σ(score + step · reach)` roughly, by bracketed Newton. Also gives the curvature there.
#[inline(always)]
fn solve_one_row(score: f32, mut probability: f32, target: f32, reach: f32) -> (f32, f32) {
    let mut low = target - 1.0;
    let mut high = target;
    let mut step = 0.0;
    let mut curvature = 0.0;
    for _ in 0..30 {
        curvature = probability * (1.0 - probability);
        let excess = step - target + probability;
        if excess > 0.0 {
            high = step
        } else {
            low = step
        }
        let newton = step - excess / (1.0 + reach * curvature);
        if (newton - step).abs() * reach < 0.1 {
            return (newton, curvature);
        }
        step = if low < newton && newton < high { newton } else { 0.5 * (low + high) };
        probability = sigmoid(f32x4::splat(score + step * reach)).to_array()[0];
    }
    (step, curvature)
}
