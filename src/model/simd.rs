//! Four-lane arithmetic for the inner loops.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{f32x4, i32x4};

/// Sixteen numbers: enough independent work to keep the processor's pipelines full.
pub type Quad = [f32x4; 4];

pub const ZERO_QUAD: Quad = [f32x4::ZERO; 4];

/// Adding this rounds a small float to a whole number, which is left in its low bits.
pub const ROUNDER: f32 = 12_582_912.0;

pub fn scalars(lanes: &[f32x4]) -> &[f32] {
    cast_slice(lanes)
}

pub fn scalars_mut(lanes: &mut [f32x4]) -> &mut [f32] {
    cast_slice_mut(lanes)
}

/// Numbers as lanes, padded with zeros.
pub fn pack(numbers: impl ExactSizeIterator<Item = f32>) -> Vec<f32x4> {
    let mut lanes = vec![f32x4::ZERO; numbers.len().div_ceil(4)];
    scalars_mut(&mut lanes).iter_mut().zip(numbers).for_each(|(place, number)| *place = number);
    lanes
}

#[inline(always)]
pub fn total(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + b) + (c + d)
}

/// The largest lane, in every lane.
#[inline(always)]
fn spread_highest(lanes: f32x4) -> f32x4 {
    let pairs = lanes.fast_max(lanes.shuffle_consts::<1, 0, 3, 2>());
    pairs.fast_max(pairs.shuffle_consts::<2, 3, 0, 1>())
}

#[inline(always)]
pub fn highest(lanes: f32x4) -> f32 {
    spread_highest(lanes).to_array()[0]
}

/// Finds the first of the largest numbers in a run of lanes, without branching.
#[derive(Clone, Copy)]
pub struct Peak {
    values: f32x4,
    /// Negated, so that the earliest is the highest.
    places: f32x4,
    next: f32x4,
}

impl Peak {
    #[inline(always)]
    pub fn new() -> Self {
        let places = f32x4::from_array([0.0, -1.0, -2.0, -3.0]);
        Self { values: f32x4::splat(f32::NEG_INFINITY), places, next: places }
    }

    #[inline(always)]
    pub fn see(&mut self, values: f32x4) {
        self.places = self.places.fast_min(values.simd_gt(self.values) & self.next);
        self.values = self.values.fast_max(values);
        self.next -= f32x4::splat(4.0);
    }

    /// The place and the number.
    #[inline(always)]
    pub fn found(&self) -> (usize, f32) {
        let value = spread_highest(self.values);
        let place = highest(self.values.simd_eq(value).select(self.places, f32x4::splat(f32::NEG_INFINITY)));
        (((ROUNDER - place).to_bits() - ROUNDER.to_bits()) as usize, value.to_array()[0])
    }
}

#[inline(always)]
pub fn dot(a: &[f32x4], b: &[f32x4]) -> f32 {
    total(a.iter().zip(b).fold(f32x4::ZERO, |sum, (&a, &b)| sum + a * b))
}

#[inline(always)]
pub fn quad_dot(a: &Quad, b: &Quad) -> f32x4 {
    (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3])
}

/// `target += factor · source`
#[inline(always)]
pub fn add_scaled(target: &mut [f32x4], factor: f32, source: &[f32x4]) {
    let factor = f32x4::splat(factor);
    target.iter_mut().zip(source).for_each(|(target, &source)| *target += factor * source);
}

/// eˣ to about three parts in a million. Clamped, because denormal results would slow every later product.
#[inline(always)]
pub fn exp(x: f32x4) -> f32x4 {
    let splat = f32x4::splat;
    let power = (x * splat(std::f32::consts::LOG2_E)).fast_max(splat(-40.0)).fast_min(splat(40.0));
    let shifted = power + splat(ROUNDER);
    let rest = power - (shifted - splat(ROUNDER));
    let square = rest * rest;
    let high = splat(0.240_223_5) + splat(0.055_921_976) * rest + splat(0.009_666_368) * square;
    let fraction = (f32x4::ONE + splat(0.693_121) * rest) + high * square;
    cast(cast::<_, i32x4>(fraction) + (cast::<_, i32x4>(shifted) << 23))
}

#[inline(always)]
pub fn sigmoid(x: f32x4) -> f32x4 {
    f32x4::ONE / (f32x4::ONE + exp(-x))
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_is_close_to_the_library_function() {
        for step in -2500..2500 {
            let x = step as f32 / 100.0;
            let ours = super::exp(wide::f32x4::splat(x)).to_array()[0];
            assert!((ours / x.exp() - 1.0).abs() < 1e-5, "at {x}");
        }
    }
}
