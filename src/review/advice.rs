//! What to do about a row, and what that should come to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::report::{ReviewReport, ReviewRow};
use crate::table::{Decision, Decisions};

/// A label with less chance than this of being wrong is not worth a look.
const LOW_SUSPICION: f64 = 0.2;
/// About this many right rows of any class look like none of its others, and no model can vouch for them.
const STRANGERS: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    Keep,
    Check,
    Relabel,
    Drop,
}

/// The advice on one row, and its grounds. Projects store it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Counsel {
    pub advice: Advice,
    /// That the likeliest other class is the true one.
    pub chance: f64,
    /// The label is probably wrong, but its class is too rare to risk.
    pub guarded: bool,
}

impl Counsel {
    /// `sizes` are the estimated true sizes of the given class and of the likeliest other one.
    pub fn new(suspicion: f64, chance: f64, sizes: [f64; 2], is_ambiguous: bool) -> Self {
        let is_likely = suspicion > 0.5 && !is_ambiguous;
        let may_be_right = 1.0 - suspicion + STRANGERS / sizes[0];
        let guarded = is_likely && chance * sizes[0] <= may_be_right * sizes[1];
        let advice = match suspicion {
            ..LOW_SUSPICION => Advice::Keep,
            _ if !is_likely || guarded => Advice::Check,
            _ if chance > 0.5 => Advice::Relabel,
            _ => Advice::Drop,
        };
        Self { advice, chance, guarded }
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

impl ReviewReport {
    /// Every relabel and drop that is advised.
    pub fn advised(&self) -> Decisions {
        let decision = |ReviewRow { row, verdict, .. }: &ReviewRow| match verdict.as_ref().map(|it| (it.counsel, it))? {
            (Some(Counsel { advice: Advice::Drop, .. }), _) => Some((*row, Decision::Drop)),
            (Some(Counsel { advice: Advice::Relabel, .. }), verdict) => {
                Some((*row, Decision::Relabel { label: self.classes[verdict.alternative].clone() }))
            }
            _ => None,
        };
        self.rows.iter().filter_map(decision).collect()
    }

    /// By this review's chances, which must be from before the decisions: a later one would only see its own opinion.
    pub fn outlook(&self, decisions: &[(usize, Decision)]) -> Outlook {
        let decided: BTreeMap<usize, &Decision> = decisions.iter().map(|(row, decision)| (*row, decision)).collect();
        let mut outlook = Outlook::default();
        for (ReviewRow { row, class, .. }, verdict) in
            self.rows.iter().filter_map(|row| Some((row, row.verdict.as_ref()?)))
        {
            let (wrong, chance) =
                (verdict.suspicion, verdict.counsel.map_or(verdict.suspicion, |counsel| counsel.chance));
            let is =
                |label: &String, class: Option<usize>| class.and_then(|class| self.classes.get(class)) == Some(label);
            let relabelled = |right: f64| (right, 1.0 - wrong, 1.0 - right);
            let (fixed, broken, left) = match decided.get(row) {
                Some(Decision::Drop) => (wrong, 1.0 - wrong, 0.0),
                Some(Decision::Relabel { label }) if is(label, Some(verdict.alternative)) => relabelled(chance),
                Some(Decision::Relabel { label }) if !is(label, *class) => relabelled(wrong - chance),
                _ => (0.0, 0.0, wrong),
            };
            outlook = Outlook {
                fixed: outlook.fixed + fixed,
                broken: outlook.broken + broken,
                wrong_left: outlook.wrong_left + left,
            };
        }
        outlook
    }
}
