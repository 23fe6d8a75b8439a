//! Sequential minimal optimisation on a few rows, with the second-order choice of pairs of Fan, Chen and Lin (2005).

use wide::f32x4;

use super::dual::{Dual, Member};
use super::kernel::Kernel;
use crate::model::simd::{Peak, scalars, scalars_mut};
use crate::pulse;

/// Stands in for the zero curvature between duplicates.
const FLATTEST: f32 = 1e-7;

/// A dense copy of the rows that are likely to move. One serves all machines in turn.
#[derive(Default)]
pub struct WorkingSet {
    pub members: Vec<Member>,
    dual: Dual,
    columns: Vec<usize>,
    /// The kernel among the members, gathered a row at a time as needed.
    kernel: Vec<f32x4>,
    gathered: Vec<bool>,
    most_steps: usize,
}

impl WorkingSet {
    pub fn new(most_steps: usize) -> Self {
        Self { most_steps, ..Self::default() }
    }

    pub fn load(&mut self, rows: impl ExactSizeIterator<Item = (Member, f32)>, kernel: &Kernel) {
        let lanes = rows.len().div_ceil(4);
        self.dual.reset(lanes);
        self.members.clear();
        self.columns.clear();
        self.gathered.clear();
        self.gathered.resize(rows.len(), false);
        self.kernel.resize(self.kernel.len().max(rows.len() * lanes), f32x4::ZERO);
        for (place, (member, residual)) in rows.enumerate() {
            scalars_mut(&mut self.dual.residuals)[place] = residual;
            self.dual.set_bars(place, &member);
            self.columns.push(kernel.columns[member.row]);
            self.members.push(member);
        }
        self.columns.resize(4 * lanes, 0);
    }

    /// Where a member's row lies in `self.kernel`.
    #[inline(always)]
    fn gather(&mut self, place: usize, kernel: &mut Kernel) -> std::ops::Range<usize> {
        let lanes = place * self.dual.residuals.len()..(place + 1) * self.dual.residuals.len();
        if !std::mem::replace(&mut self.gathered[place], true) {
            let whole = scalars(kernel.train.row(self.members[place].row));
            for (target, &[a, b, c, d]) in self.kernel[lanes.clone()].iter_mut().zip(self.columns.as_chunks().0) {
                *target = f32x4::from_array([whole[a], whole[b], whole[c], whole[d]]);
            }
        }
        lanes
    }

    /// The row to lower that gains most when paired with the one to raise.
    #[inline(always)]
    fn partner(&self, top: f32, similarities: &[f32x4], tolerance: f32) -> Option<usize> {
        let (mut best, mut widest) = (Peak::new(), f32x4::ZERO);
        for ((_, falling), &similarity) in self.dual.movable().zip(similarities) {
            let gap = f32x4::splat(top) - falling;
            widest = widest.fast_max(gap);
            best.see(gap * gap.abs() / (f32x4::ONE - similarity).fast_max(f32x4::splat(FLATTEST)));
        }
        widest.simd_gt(f32x4::splat(tolerance)).any().then(|| best.found().0)
    }

    /// Moves weight between pairs of members until they are within `tolerance` of their optimum. False if it gives up.
    pub fn solve(&mut self, kernel: &mut Kernel, tolerance: f32) -> bool {
        let mut peak = Peak::new();
        self.dual.movable().for_each(|(rising, _)| peak.see(rising));
        for _ in 0..self.most_steps {
            pulse::spend(4 * self.members.len());
            let (up, top) = peak.found();
            let up_row = self.gather(up, kernel);
            let Some(down) = self.partner(top, &self.kernel[up_row.clone()], tolerance) else { return true };
            let down_row = self.gather(down, kernel);
            let (up_row, down_row) = (&self.kernel[up_row], &self.kernel[down_row]);

            let curvature = 2.0 * (1.0 - scalars(up_row)[down]).abs() + FLATTEST;
            let wanted = f64::from((top - scalars(&self.dual.residuals)[down]) / curvature);
            let room = smaller(self.members[up].room_to_rise(), self.members[down].room_to_fall());
            let step = smaller(wanted, room);
            for (place, change) in [(up, step), (down, -step)] {
                self.members[place].weight += change;
                self.dual.set_bars(place, &self.members[place]);
            }
            let step = f32x4::splat(step as f32);
            peak = Peak::new();
            let rows = self.dual.residuals.iter_mut().zip(&self.dual.rise_bars);
            for ((residual, &bar), (&up, &down)) in rows.zip(up_row.iter().zip(down_row)) {
                *residual -= step * (up - down);
                peak.see(*residual - bar);
            }
        }
        false
    }
}

/// `f64::min` is a library call in WebAssembly.
#[inline(always)]
fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
