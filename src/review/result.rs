//! A review, as every door gives it, the page draws it and a project stores it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::advice::{Advice, Outlook};
use super::checked::CheckFindings;
use super::consensus::{Annotator, ConsensusFindings};
use super::counts::WrongLabels;
use super::effect::Effect;
use super::remarks;
use crate::data::spot_key;
use crate::notice::{Notice, Remarks};

/// A file of rows to check has this many of each kind.
const ROWS_TO_CHECK: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewResult {
    pub rows: Vec<ReviewedRow>,
    #[serde(flatten)]
    pub remarks: Remarks,
    /// Before any check, how many labels look wrong from the columns alone; null if they do not predict the label. After
    /// spot checks, the estimate of how many were wrong as given.
    pub likely_wrong: Option<usize>,
    /// A 95% range for the number that were wrong, from the checks alone. With none, it runs from 0 to every row.
    pub wrong_range: (usize, usize),
    pub checks: CheckFindings,
    /// True if classes that overlap would explain the labels as well as mistakes do.
    pub overlapping: bool,
    /// The wrong labels in each class, by the label as given.
    pub by_class: IndexMap<String, WrongLabels>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub by_source: Option<IndexMap<String, WrongLabels>>,
    /// With votes: how far the consensus can be trusted, and each annotator’s record.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub consensus: Option<ConsensusFindings>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub by_annotator: Option<IndexMap<String, Annotator>>,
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
    /// The estimated probability that the label is wrong. A check makes it 0 or 1.
    pub suspicion: Option<f64>,
    /// The class that the evidence favours, which may be the given one. After a check it is the right one, if any fits.
    /// For a numeric target it is a number.
    #[tsify(type = "string | number | null")]
    pub suggested: Option<serde_json::Value>,
    /// For a numeric target: the range that holds 95% of the right numbers of such rows, and a slip that would explain
    /// this one, such as "ten times too large".
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub suggested_range: Option<(f64, f64)>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub slip: Option<String>,
    pub advice: Option<Advice>,
    /// 1 is the most suspect of the unchecked rows, or with votes the least sure of its consensus. Checked rows come last.
    pub rank: Option<usize>,
    /// By the name of each part: its probability of the given label, and the class that it favours.
    pub support: Option<IndexMap<String, f64>>,
    pub favours: Option<IndexMap<String, String>>,
    /// The likeliest class other than the given one, and the probability that it is the true one.
    pub alternative: Option<String>,
    pub alternative_probability: Option<f64>,
    /// True if the label is probably wrong, but its class is too rare to risk.
    pub guarded: Option<bool>,
    /// The row's place, from 1, in the random order for spot checks.
    pub spot: Option<usize>,
    /// True if a person has checked it.
    pub checked: Option<bool>,
    /// For a row that has votes: its likeliest class given them and its columns, the probability of that, and how many
    /// votes each class got. A check overrules the votes.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub consensus: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub confidence: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub votes: Option<IndexMap<String, usize>>,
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
    /// Gives each reviewed row its `spot`, and says how many there are.
    pub fn number_spots(&mut self) -> usize {
        let mut reviewed: Vec<&mut ReviewedRow> = self.rows.iter_mut().filter(|row| row.suspicion.is_some()).collect();
        reviewed.sort_by_cached_key(|row| spot_key(row.row));
        reviewed.iter_mut().zip(1..).for_each(|(row, spot)| row.spot = Some(spot));
        reviewed.len()
    }

    /// The numbers of the next spot checks, and then of the head of the queue. A row may be both.
    pub fn rows_to_check(&self) -> Vec<usize> {
        let next = |order: fn(&ReviewedRow) -> Option<usize>| {
            let mut open: Vec<&ReviewedRow> = self.rows.iter().filter(|row| order(row).is_some()).collect();
            open.retain(|row| row.checked != Some(true));
            open.sort_by_key(|row| order(row));
            open.into_iter().take(ROWS_TO_CHECK).map(|row| row.row)
        };
        next(|row| row.spot).chain(next(|row| row.rank)).collect()
    }

    pub fn remark(&mut self, notices: Vec<Notice>) {
        self.remarks = Remarks::new(remarks::verdicts(self), notices);
    }
}
