//! What to do about a row, and what that should come to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::result::{ReviewResult, ReviewedRow};
use crate::table::{Decision, Decisions};

/// A label with less probability than this of being wrong is not worth a look.
pub const LOW_SUSPICION: f64 = 0.2;
/// About this many right rows of any class look like none of its others, and no model can vouch for them.
const ATYPICAL_ROWS: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    Keep,
    Check,
    Relabel,
    Drop,
}

impl Advice {
    /// Also says whether the label is only spared because its class is rare. `alternative` is the probability that the
    /// likeliest other class is the true one, and `sizes` are the estimated true sizes of the given class and of that one.
    pub fn on(suspicion: f64, alternative: f64, sizes: [f64; 2], is_ambiguous: bool) -> (Self, bool) {
        let is_likely = suspicion > 0.5 && !is_ambiguous;
        let may_be_right = 1.0 - suspicion + ATYPICAL_ROWS / sizes[0];
        let guarded = is_likely && alternative * sizes[0] <= may_be_right * sizes[1];
        (Self::by_odds(suspicion, alternative, is_ambiguous || guarded), guarded)
    }

    /// `alternative` is the probability that the one label which is suggested is the right one.
    pub fn by_odds(suspicion: f64, alternative: f64, is_ambiguous: bool) -> Self {
        match suspicion {
            ..LOW_SUSPICION => Self::Keep,
            _ if suspicion <= 0.5 || is_ambiguous => Self::Check,
            _ if alternative > 0.5 => Self::Relabel,
            _ => Self::Drop,
        }
    }

    /// The advice on a checked row is what follows from its check.
    pub fn after(decision: Option<Decision>) -> Self {
        match decision {
            Some(Decision::Keep) => Self::Keep,
            Some(Decision::Relabel { .. }) => Self::Relabel,
            Some(Decision::Drop) => Self::Drop,
            None => Self::Check,
        }
    }
}

/// How many labels some decisions should fix, break and leave wrong.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    pub fixed: f64,
    pub broken: f64,
    pub wrong_left: f64,
}

impl ReviewResult {
    /// Every relabel and drop that is advised.
    pub fn advised(&self) -> Decisions {
        let decision = |ReviewedRow { row, advice, alternative, .. }: &ReviewedRow| match (*advice)? {
            Advice::Drop => Some((*row, Decision::Drop)),
            Advice::Relabel => Some((*row, Decision::Relabel { label: alternative.clone()? })),
            Advice::Keep | Advice::Check => None,
        };
        self.rows.iter().filter_map(decision).collect()
    }

    pub fn outlook_of(&self, decisions: &[(usize, Decision)]) -> Outlook {
        let decided: BTreeMap<usize, &Decision> = decisions.iter().map(|(row, decision)| (*row, decision)).collect();
        let mut outlook = Outlook::default();
        for row in &self.rows {
            let Some(wrong) = row.suspicion else { continue };
            let probability = row.alternative_probability.unwrap_or(wrong);
            let relabelled = |right: f64| (right, 1.0 - wrong, 1.0 - right);
            let (fixed, broken, left) = match decided.get(&row.row) {
                Some(Decision::Drop) => (wrong, 1.0 - wrong, 0.0),
                Some(Decision::Relabel { label }) if row.alternative.as_ref() == Some(label) => relabelled(probability),
                Some(Decision::Relabel { label }) if row.label.as_ref() != Some(label) => {
                    relabelled(wrong - probability)
                }
                _ => (0.0, 0.0, wrong),
            };
            outlook.fixed += fixed;
            outlook.broken += broken;
            outlook.wrong_left += left;
        }
        outlook
    }
}
