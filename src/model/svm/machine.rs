//! One class against another. Most rows stay at a bound, so only those near the margin are handed to the solver.

use std::ops::Range;

use wide::f32x4;

use super::dual::{Dual, Member};
use super::kernel::Kernel;
use super::smo::WorkingSet;
use crate::model::cache::RowCache;
use crate::model::simd::{highest, scalars};

/// About as small a gap as single precision can confirm.
pub const CONVERGED: f32 = 1e-5;
/// Where rows crowd the margin the last digits take millions of steps, so a slow fit may stop at libsvm's own gap.
const ACCEPTABLE: f32 = 1e-3;
const MOST_PASSES_ONCE_ACCEPTABLE: usize = 20;
/// A score this close to zero is a tie, which goes to the first class whatever the rounding.
const TIE: f32 = 2e-5;
/// A row at a bound joins the working set when it is within this share of the gap from the margin.
const REACH: f32 = 0.1;
/// The share of the gap that one working set may leave, since the rows outside it may turn out to matter.
const LEFT_BY_PASS: f32 = 0.001;
/// This many rows may move in each direction.
const MOST_WORKING_ROWS: usize = 256;
const MOST_PASSES: usize = 2000;

#[derive(Clone)]
pub struct Machine {
    pub classes: [usize; 2],
    /// The two runs of a kernel row that `dual` follows, end to end. It covers rows outside the set too, so a row
    /// that arrives beyond the margin costs nothing.
    lanes: [Range<usize>; 2],
    dual: Dual,
    members: Vec<Member>,
    /// The weights that `dev_scores` reflects.
    scored: Vec<f64>,
    /// Without the intercept. Positive favours the first class.
    dev_scores: Vec<f32x4>,
    /// The extremes of `dual`: their middle is the intercept, and their gap is how far the fit is from converged.
    top: f32,
    bottom: f32,
    intercept: f32,
    /// Whether a dev score has yet to be checked against the gap.
    unchecked: bool,
    /// Whether the fit has stopped at an acceptable gap because it was closing too slowly.
    stalled: bool,
    pub failures: usize,
}

impl Machine {
    pub fn new(classes: [usize; 2], kernel: &Kernel, dev_lanes: usize) -> Self {
        let lanes = classes.map(|class| kernel.class_lanes[class].clone());
        let mut dual = Dual::default();
        dual.reset(lanes[0].len() + lanes[1].len());
        dual.residuals.fill(-f32x4::ONE);
        dual.residuals[..lanes[0].len()].fill(f32x4::ONE);
        let places = 4 * dual.residuals.len();
        Self {
            members: vec![Member { row: 0, weight: 0.0, floor: 0.0 }; places],
            scored: vec![0.0; places],
            dev_scores: vec![f32x4::ZERO; dev_lanes],
            top: f32::NEG_INFINITY,
            bottom: f32::INFINITY,
            intercept: 0.0,
            unchecked: true,
            stalled: false,
            failures: 0,
            classes,
            lanes,
            dual,
        }
    }

    pub fn add(&mut self, row: usize, label: usize, kernel: &Kernel) {
        let side = usize::from(label == self.classes[1]);
        let place = kernel.columns[row] + 4 * side * self.lanes[0].len() - 4 * self.lanes[side].start;
        self.members[place] = Member { row, weight: 0.0, floor: -(side as f64) };
        self.dual.set_bars(place, &self.members[place]);
        let residual = scalars(&self.dual.residuals)[place];
        if side == 0 && residual > self.top {
            (self.top, self.unchecked, self.stalled) = (residual, true, false);
        } else if side == 1 && residual < self.bottom {
            (self.bottom, self.unchecked, self.stalled) = (residual, true, false);
        }
    }

    pub fn dev_scores(&self) -> impl Iterator<Item = f32x4> {
        let intercept = f32x4::splat(self.intercept + TIE);
        self.dev_scores.iter().map(move |&score| score + intercept)
    }

    /// The support vectors with their weights, and the intercept.
    pub fn support(&self) -> (Vec<(usize, f32)>, f32) {
        let support = self.members.iter().filter(|member| member.weight != 0.0);
        (support.map(|member| (member.row, member.weight as f32)).collect(), self.intercept + TIE)
    }

    /// The scores of any rows, given the kernel between the training rows and them.
    pub fn scores(&self, kernel: &mut RowCache, lanes: usize) -> Vec<f32x4> {
        let (terms, intercept) = self.support();
        let mut scores = vec![f32x4::splat(intercept); lanes];
        kernel.add_rows(&terms, [(&mut scores, 0)]);
        scores
    }

    /// Converges to `tolerance`, and further while that could flip a dev row of either class. True if scores changed.
    pub fn settle(&mut self, tolerance: f32, truth: &[f32x4], kernel: &mut Kernel, working: &mut WorkingSet) -> bool {
        let mut goal = tolerance;
        if !std::mem::take(&mut self.unchecked) && self.is_within(goal) {
            return false;
        }
        while self.converge(goal, kernel, working) {
            let (trusted_gap, gap) = (self.closest_call(truth), self.top - self.bottom);
            if self.is_within(trusted_gap.max(CONVERGED)) {
                return true;
            }
            goal = trusted_gap.max(0.1 * gap).max(CONVERGED);
        }
        self.failures += 1;
        true
    }

    fn is_within(&self, gap: f32) -> bool {
        self.stalled || self.top - self.bottom <= gap
    }

    fn closest_call(&self, truth: &[f32x4]) -> f32 {
        let [first, second] = self.classes.map(|class| f32x4::splat(class as f32));
        let distances = self
            .dev_scores()
            .zip(truth)
            .map(|(score, label)| (label.simd_eq(first) | label.simd_eq(second)).select(score.abs(), f32x4::ONE));
        -highest(-distances.fold(f32x4::ONE, f32x4::fast_min))
    }

    fn converge(&mut self, goal: f32, kernel: &mut Kernel, working: &mut WorkingSet) -> bool {
        let mut acceptable_passes = 0;
        for _ in 0..MOST_PASSES {
            if self.is_within(goal) {
                break;
            }
            let finished = self.improve(0.7 * goal, kernel, working);
            if self.top - self.bottom <= ACCEPTABLE {
                acceptable_passes += 1;
                self.stalled = !finished || acceptable_passes >= MOST_PASSES_ONCE_ACCEPTABLE;
            }
        }
        self.intercept = 0.5 * (self.top + self.bottom);
        let mut changes = Vec::with_capacity(MOST_WORKING_ROWS);
        for (member, scored) in self.members.iter().zip(&mut self.scored) {
            if member.weight != *scored {
                changes.push((member.row, (member.weight - *scored) as f32));
                *scored = member.weight;
            }
        }
        kernel.dev.add_rows(&changes, [(&mut self.dev_scores, 0)]);
        self.is_within(goal)
    }

    /// The places of the rows that are on the wrong side of the margin for their weight, or nearly so.
    fn likely_movers(&self) -> Vec<usize> {
        let centre = self.intercept.clamp(self.bottom, self.top);
        let reach = REACH * (self.top - self.bottom).min(1.0);
        let (low, high) = (f32x4::splat(centre - reach), f32x4::splat(centre + reach));
        let mut places = Vec::with_capacity(MOST_WORKING_ROWS);
        for (lane, (rising, falling)) in self.dual.movable().enumerate() {
            let mut near = (rising.simd_ge(low) | falling.simd_le(high)).to_bitmask();
            while near != 0 {
                places.push(4 * lane + near.trailing_zeros() as usize);
                near &= near - 1;
            }
        }
        if places.len() > 2 * MOST_WORKING_ROWS {
            let residuals = scalars(&self.dual.residuals);
            for (start, bars, sign) in [(0, &self.dual.rise_bars, -1.0), (MOST_WORKING_ROWS, &self.dual.fall_bars, 1.0)]
            {
                let rank = |&place: &usize| sign * residuals[place] + scalars(bars)[place];
                places[start..].sort_by(|a, b| rank(a).total_cmp(&rank(b)));
            }
            places.truncate(2 * MOST_WORKING_ROWS);
        }
        places
    }

    /// One pass: solves for the likely movers and takes over their weights. False if the solver ran out of steps.
    fn improve(&mut self, goal: f32, kernel: &mut Kernel, working: &mut WorkingSet) -> bool {
        let places = self.likely_movers();
        let residuals = scalars(&self.dual.residuals);
        working.load(places.iter().map(|&place| (self.members[place], residuals[place])), kernel);
        let finished = working.solve(kernel, goal.max(LEFT_BY_PASS * (self.top - self.bottom)));
        let mut changes = Vec::with_capacity(places.len());
        for (&place, moved) in places.iter().zip(&working.members) {
            if moved.weight != self.members[place].weight {
                changes.push((moved.row, (self.members[place].weight - moved.weight) as f32));
                self.members[place] = *moved;
                self.dual.set_bars(place, moved);
            }
        }
        let (first, second) = self.dual.residuals.split_at_mut(self.lanes[0].len());
        kernel.train.add_rows(&changes, [(first, self.lanes[0].start), (second, self.lanes[1].start)]);
        (self.top, self.bottom) = self.dual.extremes();
        self.intercept = 0.5 * (self.top + self.bottom);
        finished
    }
}
