//! What each source is worth, and what follows from that. Projects store it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::budget::share_budget;
use super::tally::{Draw, Tally};
use crate::data::{Copied, Dataset, Part, Supply};
use crate::refusal::Result;
use crate::stats::{NORMAL_95, argmax, mean, student_95, variance};
use crate::valuation::Settings;

/// A change of score within a point, or within this many dev rows, is taken for none.
const SLIGHT: f64 = 0.01;
const SLIGHT_ROWS: f64 = 3.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SourcesReport {
    pub sources: Vec<SourceValue>,
    pub copies: Vec<Copied>,
    pub classes: Vec<String>,
    pub guessing: f64,
    pub total: f64,
    /// Each class's part of the total.
    pub total_by_class: Vec<f64>,
    /// The eight scores by coalition, if there are three sources.
    pub worths: Vec<f64>,
    /// The orders that were sampled; 0 if every coalition was fitted.
    pub rounds: usize,
    pub settings: Settings,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SourceValue {
    pub name: String,
    pub rows: usize,
    pub value: f64,
    pub stderr: Option<f64>,
    pub interval: Option<(f64, f64)>,
    pub alone: f64,
    pub without: f64,
    pub by_class: Vec<f64>,
    pub usefulness: Usefulness,
    /// The other source that makes this one spare, if one alone does.
    pub partner: Option<usize>,
}

/// By what is lost without it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Usefulness {
    Needed,
    Spare,
    /// It has another's rows, and is missed only because having them twice gives them more weight.
    Repeated,
    Harmful,
}

/// Sums of hundreds of terms differ in their last digits, where they are equal on paper.
fn rounded(score: f64) -> f64 {
    (score * 1e12).round() / 1e12 + 0.0
}

impl SourcesReport {
    pub fn pay(&self, budget: f64) -> Result<Vec<f64>> {
        share_budget(&self.sources.iter().map(|source| source.value).collect::<Vec<_>>(), budget)
    }

    pub(super) fn new(
        tally: &Tally,
        supply: &Supply,
        dataset: &Dataset,
        settings: Settings,
        warnings: Vec<String>,
    ) -> Self {
        let each = |pick: &dyn Fn(&Draw) -> f64| tally.draws.iter().map(pick).collect::<Vec<_>>();
        let average = |pick: &dyn Fn(&Draw) -> f64| rounded(mean(&each(pick)));
        let freedom = tally.draws.len() as f64 - 1.0;
        let margin = |values: &[f64]| match freedom {
            _ if tally.is_exact() && settings.splits.is_none() => Some(0.0),
            ..1.0 => None,
            _ => Some(student_95(freedom) * (variance(values) / freedom).sqrt()),
        };
        let worths: Vec<f64> = (0..tally.draws[0].worths.len()).map(|set| average(&|draw| draw.worths[set])).collect();
        let dev_rows = dataset.rows_in(if settings.splits.is_some() { Part::Train } else { Part::Dev }).len();
        let slight = SLIGHT.max(SLIGHT_ROWS / dev_rows as f64);
        let suffices = |other: usize, source: usize| {
            let alone = *worths.get(1 << other)?;
            (other != source && worths[1 << other | 1 << source] - alone <= slight).then_some(alone)
        };
        let double = |source: usize| {
            let pairs = supply.copies.iter().flat_map(|copy| [(copy.source, copy.of), (copy.of, copy.source)]);
            let mut others = pairs.filter(|pair| pair.0 == source).map(|pair| pair.1);
            others.find(|&other| !tally.is_exact() || suffices(other, source).is_some())
        };
        let strongest = |source: usize| {
            let others = (0..supply.names.len()).filter(|_| tally.is_exact());
            argmax(others.map(|other| suffices(other, source))).filter(|&other| suffices(other, source).is_some())
        };
        let source = |(source, name): (usize, &String)| {
            let (values, withouts) =
                (each(&|draw| draw.values.column(source).sum()), each(&|draw| draw.without[source]));
            let (value, without, margin, doubt) =
                (rounded(mean(&values)), rounded(mean(&withouts)), margin(&values), margin(&withouts));
            let usefulness = match without {
                _ if without.abs() <= slight.max(doubt.unwrap_or(0.0)) => Usefulness::Spare,
                ..0.0 => Usefulness::Harmful,
                _ if tally.is_exact() && double(source).is_some() => Usefulness::Repeated,
                _ => Usefulness::Needed,
            };
            SourceValue {
                name: name.clone(),
                rows: supply.sizes[source],
                value,
                stderr: margin.map(|margin| margin / NORMAL_95),
                interval: margin.map(|margin| (value - margin, value + margin)),
                alone: average(&|draw| draw.alone[source]),
                without,
                by_class: (0..dataset.classes.len())
                    .map(|class| average(&|draw| draw.values[(class, source)]))
                    .collect(),
                usefulness,
                partner: double(source)
                    .or_else(|| strongest(source))
                    .filter(|_| matches!(usefulness, Usefulness::Spare | Usefulness::Repeated)),
            }
        };
        Self {
            sources: supply.names.iter().enumerate().map(source).collect(),
            copies: supply.copies.clone(),
            classes: dataset.classes.clone(),
            guessing: average(&|draw| draw.guessing.sum()),
            total_by_class: (0..dataset.classes.len())
                .map(|class| average(&|draw| draw.guessing[class] + draw.values.row(class).sum()))
                .collect(),
            total: average(&|draw| draw.total),
            worths: if supply.names.len() == 3 { worths.clone() } else { Vec::new() },
            rounds: tally.orders,
            settings: settings.clone(),
            warnings,
        }
    }
}
