//! Advice is tried on a few random rows before it is followed on the rest.

use serde::Deserialize;
use tsify::Tsify;

use crate::notice::Verdict;
use crate::table::{Check, Decision};

/// Advice that is wrong as often as right passes about one trial of ten rows in twenty.
const PASS: f64 = 0.8;

/// For each row of a trial: what was advised, its label as given, and what its check then said.
#[derive(Deserialize, Tsify)]
pub struct AdviceTrial(pub Vec<(Decision, String, Check)>);

pub fn judge_trial(AdviceTrial(tried): &AdviceTrial) -> Verdict {
    let was_right = |(advised, given, check): &&(Decision, String, Check)| match check.decision(Some(given)) {
        Some(Decision::Keep) | None => false,
        Some(due) => *advised == due || *advised == Decision::Drop,
    };
    let right = tried.iter().filter(was_right).count();
    let message = format!("The advice was right on {right} of the {} that you checked.", tried.len());
    if right > 0 && right as f64 >= PASS * tried.len() as f64 {
        Verdict::new("trial", "survives", message)
    } else {
        Verdict::new("trial", "fails", message)
            .because("That is too few to follow it on rows that nobody has seen. Check those one at a time instead.")
    }
}
