//! The values of rows, as every door gives them, the page draws them and a project stores them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::findings::{ClassMatrix, Confusion, ModelCheck};
use super::run::Summing;
use super::{Stability, contour, remarks};
use crate::data::Part;
use crate::notice::{Notice, Remarks};
use crate::options::Settings;
use crate::stats::{NORMAL_95, descending, mean, quantiles, tidy};

/// How far from its class's median an unusual row is, in mean absolute deviations. Clean tables have long tails.
const UNUSUAL: f64 = 3.75;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ValueResult {
    pub rows: Vec<ValueRow>,
    #[serde(flatten)]
    pub remarks: Remarks,
    pub settings: RunSettings,
    /// The estimated Spearman correlation with a run from another seed.
    pub agreement: Option<f64>,
    pub stability: Stability,
    /// True if the ranking has not settled, so that values were drawn towards those of like rows.
    #[serde(default)]
    pub is_shrunk: bool,
    /// The score of the model trained on every row, and how each class fares under that model.
    pub score: f64,
    pub classes: Vec<ClassResult>,
    /// With the method cs, what each class's rows together do to each class's part of the score.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional, type = "Record<string, Record<string, number>>")]
    pub class_matrix: Option<ClassMatrix>,
    /// Missing only in projects of earlier releases.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub model_check: Option<ModelCheck>,
    /// The model's mistakes by kind, from the commonest.
    #[serde(default)]
    pub confusions: Vec<Confusion>,
}

/// What it takes to repeat the run. `splits` is the number that were run, or null if the table was not split.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct RunSettings {
    #[serde(flatten)]
    #[tsify(type = "Required<Settings>")]
    pub chosen: Settings,
    pub mode: Mode,
    /// The rounds that were sampled, which is 0 for values that need none.
    pub rounds: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Rounds,
    Exact,
    UntilStable,
}

/// A row that is not valued, for lack of a label or because it was dropped or held out, has nulls.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ValueRow {
    /// The row's number in the file, from 1.
    pub row: usize,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub id: Option<String>,
    pub label: Option<String>,
    /// With a numeric target: its third, which is "low", "middle" or "high" and stands in for a class, and what a model
    /// that never saw the row predicts.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub third: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub predicted: Option<f64>,
    pub value: Option<f64>,
    pub stderr: Option<f64>,
    /// How far the value is from the median of its class, in mean absolute deviations.
    pub relative: Option<f64>,
    /// With the method cs, the value before its class was scaled.
    pub raw: Option<f64>,
    /// With cs, tmc and beta, the mean change in the score of the row's own class, of the others, and of each.
    pub delta_in: Option<f64>,
    pub delta_out: Option<f64>,
    pub delta_by_class: Option<IndexMap<String, f64>>,
    /// The value's 95% interval.
    pub interval: Option<(f64, f64)>,
    /// 1 is the most valuable. Rows of one value share a rank, and `ties` counts the others that do.
    pub rank: Option<usize>,
    pub ties: Option<usize>,
    pub unusual: Option<Unusual>,
}

/// The value's whole interval is far from the median of the row's class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Unusual {
    Low,
    High,
}

/// One class under the model trained on every row, as a mean where there are several such models.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassResult {
    pub name: String,
    /// Its rows that were valued, and the quartiles of their values.
    pub rows: usize,
    pub quartiles: (f64, f64, f64),
    pub dev_rows: usize,
    pub correct: f64,
    pub recall: Option<f64>,
    /// The class's share of the score, which is the most that `inside` can be.
    pub share: f64,
    /// a_in, a_out, and the worth a_in · c^a_out.
    pub inside: f64,
    pub outside: f64,
    pub worth: f64,
}

impl RunSettings {
    /// True if nothing was left to luck but, at most, one split.
    pub fn is_exact(&self) -> bool {
        self.rounds == 0 && self.chosen.splits.is_none_or(|splits| splits == 1)
    }
}

impl ValueResult {
    pub(super) fn of(summing: Summing) -> Self {
        let Summing { dataset, plan, estimates, .. } = &summing;
        let names = &dataset.target.classes;
        let unvalued = |(place, &row): (usize, &usize)| ValueRow {
            row,
            id: dataset.ids.get(place).cloned(),
            label: dataset.target.name(place),
            third: dataset.target.measured.as_ref().and(dataset.target.labels[place]).map(|third| names[third].clone()),
            ..ValueRow::default()
        };
        let mut rows: Vec<ValueRow> = dataset.file_rows.iter().enumerate().map(unvalued).collect();
        for (place, estimate) in dataset.rows_in(Part::Train).into_iter().zip(&estimates.players) {
            let changes = names.iter().cloned().zip(estimate.by_class.iter().copied());
            let row = &mut rows[place];
            row.value = Some(estimate.value + 0.0);
            row.stderr = Some(estimate.error).filter(|error| error.is_finite());
            row.raw = plan.method.classwise.then_some(estimate.raw);
            row.delta_by_class = (!estimate.by_class.is_empty()).then(|| changes.collect());
        }
        let named = |(class, name): (&ClassResult, &String)| ClassResult { name: name.clone(), ..class.clone() };
        let mut result = Self {
            rows,
            remarks: Remarks::default(),
            settings: summing.settings.clone(),
            agreement: summing.agreement,
            stability: summing.stability,
            is_shrunk: false,
            score: 0.0,
            classes: estimates.classes.iter().zip(names).map(named).collect(),
            class_matrix: None,
            model_check: None,
            confusions: Vec::new(),
        };
        result.summarise();
        result.remark(remarks::notices(&summing, &result));
        result
    }

    /// The values of the rows that have one.
    pub fn values(&self) -> Vec<f64> {
        self.rows.iter().filter_map(|row| row.value).collect()
    }

    pub fn remark(&mut self, notices: Vec<Notice>) {
        self.remarks = Remarks::new(remarks::verdicts(self, &notices), notices);
    }

    /// Fills in all that follows from the rows' values and changes, and from the classes' scores.
    pub fn summarise(&mut self) {
        self.score = self.classes.iter().map(|class| class.inside).sum();
        let has_classes = self.rows.iter().all(|row| row.third.is_none());
        let mut by_class: IndexMap<String, Vec<&mut ValueRow>> = IndexMap::new();
        for row in self.rows.iter_mut().filter(|row| row.value.is_some()) {
            by_class.entry(row.third.clone().or(row.label.clone()).unwrap_or_default()).or_default().push(row);
        }
        for class in &mut self.classes {
            let rows = by_class.swap_remove(&class.name).unwrap_or_default();
            let values: Vec<f64> = rows.iter().filter_map(|row| row.value).collect();
            class.rows = values.len();
            class.quartiles = quantiles(&values, [0.25, 0.5, 0.75]).into();
            class.recall = (has_classes && class.dev_rows > 0).then(|| class.correct / class.dev_rows as f64);
            class.outside = self.score - class.inside;
            class.worth = contour::worth(class.inside, class.outside, self.settings.chosen.base);
            let relative = standardiser(&values);
            for (row, &value) in rows.into_iter().zip(&values) {
                row.interval = row.stderr.map(|error| (value - NORMAL_95 * error, value + NORMAL_95 * error));
                row.relative = Some(relative(value));
                row.unusual = match row.interval {
                    Some((_, high)) if relative(high) <= -UNUSUAL => Some(Unusual::Low),
                    Some((low, _)) if relative(low) >= UNUSUAL => Some(Unusual::High),
                    _ => None,
                };
                let changes = row.delta_by_class.as_ref();
                row.delta_in = changes.and_then(|changes| changes.get(&class.name).copied());
                row.delta_out = changes.zip(row.delta_in).map(|(changes, own)| changes.values().sum::<f64>() - own);
            }
        }
        rank(&mut self.rows);
    }
}

/// A number less the values' median, over their mean absolute deviation from it; 0 if they are all equal.
fn standardiser(values: &[f64]) -> impl Fn(f64) -> f64 + use<> {
    let [median] = quantiles(values, [0.5]);
    let spread = mean(&values.iter().map(|value| (value - median).abs()).collect::<Vec<_>>());
    move |value| if tidy(spread) > 0.0 { (value - median) / spread + 0.0 } else { 0.0 }
}

/// Each value, standardised within its class.
pub fn relative(values: &[f64], labels: &[usize]) -> Vec<f64> {
    let mut relative = vec![0.0; values.len()];
    let mut rows: Vec<usize> = (0..values.len()).collect();
    rows.sort_by_key(|&row| labels[row]);
    for class in rows.chunk_by(|&a, &b| labels[a] == labels[b]) {
        let standardise = standardiser(&class.iter().map(|&row| values[row]).collect::<Vec<_>>());
        class.iter().for_each(|&row| relative[row] = standardise(values[row]));
    }
    relative
}

/// Ranks go by value. Raw values order the rows of a class whose values are all 0.
fn rank(rows: &mut [ValueRow]) {
    let key = |row: &ValueRow| match tidy(row.value?) {
        0.0 => Some(tidy(row.raw.unwrap_or(0.0)) * 1e-30),
        value => Some(value),
    };
    let (keys, mut valued): (Vec<f64>, Vec<_>) = rows.iter_mut().filter_map(|row| Some((key(row)?, row))).unzip();
    let mut above = 0;
    for tied in descending(&keys).chunk_by(|&a, &b| keys[a] == keys[b]) {
        tied.iter().for_each(|&at| (valued[at].rank, valued[at].ties) = (Some(above + 1), Some(tied.len() - 1)));
        above += tied.len();
    }
}
