//! A review, as every door gives it, the page draws it and a project stores it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::advice::{Advice, Outlook};
use super::counts::WrongLabels;
use super::effect::Effect;
use super::remarks;
use crate::notice::{Notice, Remarks};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewResult {
    pub rows: Vec<ReviewedRow>,
    #[serde(flatten)]
    pub remarks: Remarks,
    /// Roughly how many of the whole file's labels are wrong; null where the columns do not predict the label.
    pub likely_wrong: Option<usize>,
    /// Its 95% range.
    pub wrong_range: Option<(usize, usize)>,
    /// True if classes that overlap would explain the labels as well as mistakes do.
    pub overlapping: bool,
    /// The wrong labels in each class, by the label as given.
    pub by_class: IndexMap<String, WrongLabels>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub by_source: Option<IndexMap<String, WrongLabels>>,
    /// What following every relabel and drop that is advised should do.
    pub outlook: Outlook,
    /// Sets of rows that are alike, or nearly so.
    pub twins: Vec<Vec<usize>>,
    /// With test rows: what following the advice does to their score.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub effect: Option<Effect>,
    pub classes: Vec<String>,
    pub parts: Vec<EvidencePart>,
    pub seed: u32,
}

/// A row that is not reviewed, for lack of a label or because it was dropped or held out, has nulls.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedRow {
    /// The row's number in the file, from 1.
    pub row: usize,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub id: Option<String>,
    pub label: Option<String>,
    /// The estimated probability that the label is wrong.
    pub suspicion: Option<f64>,
    /// The class that the evidence favours, which may be the given one.
    pub suggested: Option<String>,
    pub advice: Option<Advice>,
    /// 1 is the most suspect.
    pub rank: Option<usize>,
    /// By the name of each part: its probability of the given label, and the class that it favours.
    pub support: Option<IndexMap<String, f64>>,
    pub favours: Option<IndexMap<String, String>>,
    /// The likeliest class other than the given one, and the probability that it is the true one.
    pub alternative: Option<String>,
    pub alternative_probability: Option<f64>,
    /// True if the label is probably wrong, but its class is too rare to risk.
    pub guarded: Option<bool>,
}

/// One of the models whose evidence a review weighs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct EvidencePart {
    pub name: String,
    pub title: String,
    pub meaning: String,
    /// The weights sum to 1.
    pub weight: f64,
}

impl ReviewResult {
    pub fn remark(&mut self, notices: Vec<Notice>) {
        self.remarks = Remarks::new(remarks::verdicts(self), notices);
    }
}
