//! Learning curves, and what they allow us to say.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::STEPS;
use crate::notice::{Notice, Remarks, Verdict};
use crate::stats::NORMAL_95;
use crate::valuation::findings::lacks_signal;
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
    /// The gain from doubling the rows that grow, in a table of half the size.
    pub gain: Interval,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl GrowthResult {
    pub(super) fn new(
        is_numeric: bool,
        overall: LearningCurve,
        classes: Vec<(String, LearningCurve)>,
        draws: usize,
        notices: Vec<Notice>,
    ) -> Self {
        let kind = if is_numeric { "third of the target’s range" } else { "class" };
        let verdicts = match lacks_signal(&notices) {
            true => vec![
                Verdict::new("more-rows", "cannot-tell", "We cannot tell whether more rows would help."),
                no_class(kind),
            ],
            false => vec![would_more_help(&overall), which_class(&classes, kind)],
        };
        Self {
            by_class: classes.iter().map(|(name, curve)| (name.clone(), curve.curve.clone())).collect(),
            remarks: Remarks::new(verdicts, notices),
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

fn no_class(kind: &str) -> Verdict {
    Verdict::new("which-class", "cannot-tell", format!("We cannot tell that more rows of any one {kind} would help."))
}

/// A class is named if doubling it helped in half of the table, and its curve still rises in the whole.
fn which_class(classes: &[(String, LearningCurve)], kind: &str) -> Verdict {
    // Every class gets a try, so each must clear a higher bar. This is close to Bonferroni's.
    let widening = (1.0 + 1.8 * (classes.len() as f64).ln() / NORMAL_95.powi(2)).sqrt();
    let helps = |(_, LearningCurve { gain, curve, .. }): &&(String, LearningCurve)| {
        let rise = curve[STEPS - 1] - curve[STEPS / 2 - 1];
        gain.mean - widening * (gain.mean - gain.low) >= SHOWS && gain.mean.min(rise) >= SLIGHT
    };
    let mut helping: Vec<_> = classes.iter().filter(helps).collect();
    helping.sort_by(|a, b| b.1.gain.mean.total_cmp(&a.1.gain.mean));
    let Some((best, curve)) = helping.first() else { return no_class(kind) };
    let all: Vec<&String> = helping.iter().map(|(name, _)| name).collect();
    let grounds = format!("In half of the table, doubling the rows of {} gave {}.", quoted(best), points(curve.gain));
    let message = format!("More rows of {} would probably help.", names(&all));
    Verdict::new("which-class", "some", message).because(grounds).about(all)
}
