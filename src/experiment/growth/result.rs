//! Learning curves, and what they allow us to say.

use indexmap::IndexMap;
use serde::Serialize;
use tsify::Tsify;

use super::STEPS;
use crate::notice::{Notice, Remarks, Verdict};
use crate::wording::{counted, names, quoted, signed};

/// A gain of under a point is not worth doubling a table for.
const SLIGHT: f64 = 0.01;
/// The least that shows as more than 0.0 points.
const SHOWS: f64 = 0.0005;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GrowthResult {
    #[serde(flatten)]
    pub overall: LearningCurve,
    /// The score with a tenth of one class's rows, two tenths and so on, and all the rows of the others.
    pub by_class: IndexMap<String, Vec<f64>>,
    #[serde(flatten)]
    pub remarks: Remarks,
    /// Each class's name, and its curve in full.
    pub classes: Vec<(String, LearningCurve)>,
    pub draws: usize,
}

/// Its intervals are at 95%, for the luck of the draws and of the dev rows.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct LearningCurve {
    /// Numbers of the rows that grow, the score at each, and its interval.
    pub sizes: Vec<usize>,
    pub curve: Vec<f64>,
    pub low: Vec<f64>,
    pub high: Vec<f64>,
    /// The gain from half of the rows to all of them.
    pub gain: Interval,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl GrowthResult {
    pub(super) fn new(
        overall: LearningCurve,
        classes: Vec<(String, LearningCurve)>,
        draws: usize,
        notices: Vec<Notice>,
    ) -> Self {
        Self {
            by_class: classes.iter().map(|(name, curve)| (name.clone(), curve.curve.clone())).collect(),
            remarks: Remarks::new(vec![would_more_help(&overall), which_class(&classes)], notices),
            overall,
            classes,
            draws,
        }
    }
}

fn points(Interval { mean, low, high }: Interval) -> String {
    let [mean, low, high] = [mean, low, high].map(|share| signed(100.0 * share, 1));
    format!("{mean} points (95% interval {low} to {high})")
}

/// It never reaches past one more doubling.
fn would_more_help(LearningCurve { sizes, gain, .. }: &LearningCurve) -> Verdict {
    let (code, message) = match gain {
        _ if gain.high < SLIGHT => ("hardly", "More rows of the same kind would hardly help."),
        _ if gain.low < SHOWS => ("cannot-tell", "It is not clear that more rows would help."),
        _ if gain.mean < SLIGHT => ("slightly", "More rows would help a little."),
        _ => ("probably", "More rows would probably help."),
    };
    let rows = counted(sizes[STEPS - 1], "training row");
    Verdict::new("more-rows", code, message).because(format!(
        "Going from half of the {rows} to all of them gave {}. Doubling them again usually gives less than that.",
        points(*gain)
    ))
}

fn which_class(classes: &[(String, LearningCurve)]) -> Verdict {
    let mut helping: Vec<_> = classes.iter().filter(|(_, curve)| curve.gain.low >= SHOWS).collect();
    helping.sort_by(|a, b| b.1.gain.mean.total_cmp(&a.1.gain.mean));
    let Some((best, curve)) = helping.first() else {
        return Verdict::new("which-class", "none", "No one class clearly gained from more rows of its own.");
    };
    let all: Vec<&String> = helping.iter().map(|(name, _)| name).collect();
    let others = if all.len() > 1 { format!(" So did that of {}.", names(&all[1..])) } else { String::new() };
    let message = format!("The second half of the rows of {} helped, by {}.{others}", quoted(best), points(curve.gain));
    Verdict::new("which-class", "some", message).about(all)
}
