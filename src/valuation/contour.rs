//! The class-wise value function and its level sets.

use serde::Serialize;
use tsify::Tsify;

const POINTS_A_LINE: usize = 40;

/// a_in · c^a_out
pub fn worth(inside: f64, outside: f64, base: f64) -> f64 {
    inside * base.powf(outside)
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Contour {
    pub level: f64,
    /// (a_in, a_out), with a_out rising.
    pub points: Vec<(f64, f64)>,
}

/// Round levels that divide `low..high` into at most `count` bands.
pub fn round_levels(low: f64, high: f64, count: usize) -> Vec<f64> {
    let rough = (high - low) / count as f64;
    if !(rough > 0.0 && rough.is_finite()) {
        return Vec::new();
    }
    let scale = 10_f64.powf(-rough.log10().floor());
    let digit = [1.0, 2.0, 5.0].into_iter().find(|digit| digit / scale >= rough).unwrap_or(10.0);
    let first = (low * scale / digit).ceil();
    (0..=count).map(|step| (first + step as f64) * digit / scale).take_while(|&level| level <= high).collect()
}

/// Lines of the given levels across `outside`, where `inside_at(level, a_out)` solves for a_in.
pub fn level_lines(levels: Vec<f64>, outside: (f64, f64), inside_at: impl Fn(f64, f64) -> f64) -> Vec<Contour> {
    let heights = (0..=POINTS_A_LINE).map(|i| outside.0 + (outside.1 - outside.0) * i as f64 / POINTS_A_LINE as f64);
    let line = |level| Contour { level, points: heights.clone().map(|out| (inside_at(level, out), out)).collect() };
    levels.into_iter().map(line).collect()
}

/// The contours that cross a window: of a_in · c^a_out or, with no base, of plain accuracy.
pub fn contours(base: Option<f64>, inside: (f64, f64), outside: (f64, f64), count: usize) -> Vec<Contour> {
    let value = |inside, outside| base.map_or(inside + outside, |base| worth(inside, outside, base));
    let levels = round_levels(value(inside.0, outside.0), value(inside.1, outside.1), count);
    level_lines(levels, outside, |level, out| base.map_or(level - out, |base| level / worth(1.0, out, base)))
}
