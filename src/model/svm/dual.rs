//! The state of the dual problem, laid out for scanning.
//!
//! A row's weight is its α times its sign, and its residual is its sign minus its score without the intercept. At the
//! optimum, no row whose weight can rise has a larger residual than a row whose weight can fall.

use wide::f32x4;

use crate::model::simd::{highest, scalars_mut};

const BARRED: f32 = f32::INFINITY;

#[derive(Clone, Default)]
pub struct Dual {
    pub residuals: Vec<f32x4>,
    /// 0 where a weight can move that way, and infinite where it cannot.
    pub rise_bars: Vec<f32x4>,
    pub fall_bars: Vec<f32x4>,
}

/// A row in the set. Weights are in double precision so that they keep summing to zero.
#[derive(Clone, Copy)]
pub struct Member {
    pub row: usize,
    pub weight: f64,
    /// The weight lies between this and one more: 0 in the first class, −1 in the second.
    pub floor: f64,
}

impl Member {
    pub fn room_to_rise(&self) -> f64 {
        self.floor + 1.0 - self.weight
    }

    pub fn room_to_fall(&self) -> f64 {
        self.weight - self.floor
    }
}

impl Dual {
    /// Makes room for `lanes` of rows, none of which can move.
    pub fn reset(&mut self, lanes: usize) {
        for (values, start) in
            [(&mut self.residuals, 0.0), (&mut self.rise_bars, BARRED), (&mut self.fall_bars, BARRED)]
        {
            values.clear();
            values.resize(lanes, f32x4::splat(start));
        }
    }

    #[inline(always)]
    pub fn set_bars(&mut self, place: usize, member: &Member) {
        // Less room than this is rounding dust, which must not pin the intercept to one end of its interval.
        let bar = |room: f64| if room > 1e-10 { 0.0 } else { BARRED };
        scalars_mut(&mut self.rise_bars)[place] = bar(member.room_to_rise());
        scalars_mut(&mut self.fall_bars)[place] = bar(member.room_to_fall());
    }

    /// The residuals of the rows that can rise and of those that can fall; the others are infinitely unattractive.
    #[inline(always)]
    pub fn movable(&self) -> impl Iterator<Item = (f32x4, f32x4)> {
        let bars = self.rise_bars.iter().zip(&self.fall_bars);
        self.residuals.iter().zip(bars).map(|(&residual, (&rise, &fall))| (residual - rise, residual + fall))
    }

    /// The largest residual that can rise and the smallest that can fall.
    pub fn extremes(&self) -> (f32, f32) {
        let (mut top, mut bottom) = (f32x4::splat(-BARRED), f32x4::splat(BARRED));
        self.movable().for_each(|(rising, falling)| (top, bottom) = (top.fast_max(rising), bottom.fast_min(falling)));
        (highest(top), -highest(-bottom))
    }
}
