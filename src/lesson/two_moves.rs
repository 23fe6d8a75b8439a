//! Two moves from one place on the contour plot, judged by accuracy and by the class-wise value.

use serde::Serialize;
use tsify::Tsify;

use super::ROUNDING;
use crate::valuation::position::Position;

#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TwoMoves {
    pub changes: (Position, Position),
    /// Which move gains more, 0 or 1; `None` for a tie.
    pub by_accuracy: Option<usize>,
    pub by_worth: Option<usize>,
    /// 1/ln c. At equal accuracy, more a_in is worth more only up to here.
    pub turning_point: f64,
    /// The c at which the two moves change places, if there is one.
    pub reversal: Option<f64>,
}

fn leader(first: f64, second: f64) -> Option<usize> {
    ((first - second).abs() > ROUNDING).then_some(usize::from(second > first))
}

/// Places are (a_in, a_out).
pub fn two_moves(from: (f64, f64), to: [(f64, f64); 2], base: f64) -> TwoMoves {
    let [first, second] = to.map(|place| Position::at(place, base));
    let start = Position::at(from, base);
    let reversal = (first.inside / second.inside).powf(1.0 / (second.outside - first.outside));
    TwoMoves {
        changes: (first.since(&start), second.since(&start)),
        by_accuracy: leader(first.accuracy, second.accuracy),
        by_worth: leader(first.worth, second.worth),
        turning_point: 1.0 / base.ln(),
        reversal: (reversal.is_finite() && reversal > 1.0).then_some(reversal),
    }
}
