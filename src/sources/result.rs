//! What each source is worth, as every door gives it, the page draws it and a project stores it.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::budget::share_budget;
use super::remarks;
use crate::data::{Part, Supply};
use crate::notice::{Notice, Remarks};
use crate::stats::{NORMAL_95, argmax};
use crate::valuation::findings::no_signal;
use crate::valuation::{Estimate, RunSettings, Summing};

/// A change of score within a point, or within this many dev rows, is taken for none.
const SLIGHT: f64 = 0.01;
const SLIGHT_ROWS: f64 = 3.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SourcesResult {
    pub sources: Vec<SourceValue>,
    /// True if they are annotators. A set of them is worth the score of the model that learns their majority labels.
    #[serde(default)]
    pub are_annotators: bool,
    /// The scores of no source and of all. The values sum to their difference.
    pub guessing: f64,
    pub total: f64,
    #[serde(flatten)]
    pub remarks: Remarks,
    pub settings: RunSettings,
    pub classes: Vec<String>,
    /// Each class's part of the total.
    pub total_by_class: IndexMap<String, f64>,
    /// With three sources, the eight scores. Bit `i` of a score's place is set if source `i` is among those trained on.
    pub worths: Vec<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SourceValue {
    pub name: String,
    /// For an annotator, their votes.
    pub rows: usize,
    pub value: f64,
    pub stderr: Option<f64>,
    /// Its gain over guessing, with no other source.
    pub alone: f64,
    /// The score of all the sources, less the score without this one.
    pub without: f64,
    pub delta_by_class: IndexMap<String, f64>,
    /// Its part of `budget`.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub pay: Option<f64>,
    /// The value's 95% interval.
    pub interval: Option<(f64, f64)>,
    pub usefulness: Usefulness,
    /// The other source that makes this one spare, if one alone does.
    pub partner: Option<String>,
    /// The source whose rows it seems to have copied.
    pub copy_of: Option<String>,
}

/// What is lost without a source. A repeated one has another's rows, and is missed only for doubling their weight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Usefulness {
    Needed,
    Spare,
    Repeated,
    Harmful,
    /// The columns do not predict the label, so any gain or loss is luck.
    Unknown,
}

/// Sums of hundreds of terms differ in their last digits, where they are equal on paper.
fn rounded(score: f64) -> f64 {
    (score * 1e12).round() / 1e12 + 0.0
}

/// How useful a source is, and which other one can stand in for it.
fn usefulness(source: usize, all: &[Estimate], supply: &Supply, slight: f64) -> (Usefulness, Option<usize>) {
    let gains = &all[source].gains;
    let suffices = |other: usize| other != source && gains.second.get(other).is_some_and(|&gain| gain <= slight);
    let is_exact = !gains.second.is_empty();
    let pairs = supply.copies.iter().flat_map(|copy| [(copy.source, copy.of), (copy.of, copy.source)]);
    let double = pairs.filter(|pair| pair.0 == source).map(|pair| pair.1).find(|&other| !is_exact || suffices(other));
    let strongest = argmax((0..all.len()).map(|other| suffices(other).then(|| all[other].gains.first)));
    match gains.last {
        lost if lost.abs() <= slight.max(NORMAL_95 * gains.last_error) => {
            (Usefulness::Spare, double.or(strongest.filter(|&other| suffices(other))))
        }
        ..0.0 => (Usefulness::Harmful, None),
        _ if is_exact && double.is_some() => (Usefulness::Repeated, double),
        _ => (Usefulness::Needed, None),
    }
}

impl SourcesResult {
    pub(super) fn of(supply: &Supply, summing: Summing, has_signal: bool) -> Self {
        let Summing { dataset, estimates, settings, .. } = &summing;
        let by_class = |parts: Vec<f64>| dataset.target.classes.iter().cloned().zip(parts.into_iter().map(rounded));
        let scoring = if settings.chosen.splits.is_some() { Part::Train } else { Part::Dev };
        let slight = SLIGHT.max(SLIGHT_ROWS / dataset.rows_in(scoring).len() as f64);
        let name = |source: usize| supply.names[source].clone();
        let source = |(source, estimate): (usize, &Estimate)| {
            let value = rounded(estimate.value);
            let stderr = Some(estimate.error).filter(|error| error.is_finite() && settings.chosen.splits != Some(1));
            let (usefulness, partner) = if has_signal {
                usefulness(source, &estimates.players, supply, slight)
            } else {
                (Usefulness::Unknown, None)
            };
            SourceValue {
                name: name(source),
                rows: supply.sizes[source],
                value,
                stderr,
                alone: rounded(estimate.gains.first),
                without: rounded(estimate.gains.last),
                delta_by_class: by_class(estimate.by_class.clone()).collect(),
                pay: None,
                interval: stderr.map(|error| (value - NORMAL_95 * error, value + NORMAL_95 * error)),
                usefulness,
                partner: partner.map(name),
                copy_of: supply.copies.iter().find(|copy| copy.source == source).map(|copy| name(copy.of)),
            }
        };
        let sources: Vec<SourceValue> = estimates.players.iter().enumerate().map(source).collect();
        let guessing = rounded(estimates.empty);
        let total = rounded(guessing + estimates.players.iter().map(|estimate| estimate.value).sum::<f64>());
        let worths = <&[SourceValue; 3]>::try_from(&sources[..]).map_or(Vec::new(), |three| {
            let [a, b, c] = three.each_ref().map(|source| guessing + source.alone);
            let [bc, ac, ab] = three.each_ref().map(|source| total - source.without);
            [guessing, a, b, ab, c, ac, bc, total].map(rounded).into()
        });
        let mut result = Self {
            sources,
            are_annotators: dataset.has_annotators_for_sources(),
            guessing,
            total,
            remarks: Remarks::default(),
            settings: settings.clone(),
            classes: dataset.target.classes.clone(),
            total_by_class: by_class(estimates.classes.iter().map(|class| class.inside).collect()).collect(),
            worths,
        };
        let unsupervised = settings.chosen.splits.map(|_| remarks::no_dev_file(result.noun()));
        let noise = (!has_signal).then(no_signal);
        result.remark(
            noise.into_iter().chain(supply.notices.clone()).chain(unsupervised).chain(summing.notices()).collect(),
        );
        result
    }

    pub(super) fn noun(&self) -> &'static str {
        if self.are_annotators { "annotator" } else { "source" }
    }

    pub fn remark(&mut self, notices: Vec<Notice>) {
        self.remarks = Remarks::new(remarks::verdicts(self), notices);
    }

    pub fn with_budget(mut self, budget: Option<f64>) -> Self {
        let values: Vec<f64> = self.sources.iter().map(|source| source.value).collect();
        let pay = budget.map_or(Vec::new(), |budget| share_budget(&values, budget));
        self.sources.iter_mut().enumerate().for_each(|(place, source)| source.pay = pay.get(place).copied());
        self.remarks.verdicts = remarks::verdicts(&self);
        self
    }
}
