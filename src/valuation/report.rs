//! A valuation's result, with all that the page draws.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Settings, Stability, contour, methods};
use crate::stats::{NORMAL_95, descending, mean, quantiles, tidy};

/// How far from its class's median an unusual row is, in mean absolute deviations. Clean tables have long tails.
const UNUSUAL: f64 = 3.75;
/// A class is rare below this part of an even share.
const RARE: f64 = 0.2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub rows: Vec<RowValue>,
    pub classes: Vec<ClassReport>,
    /// With the number of splits that were run; none if the table was not split.
    pub settings: Settings,
    pub classwise: bool,
    pub exact: bool,
    /// Rounds sampled; 0 when exact.
    pub rounds: usize,
    pub agreement: Option<f64>,
    pub stability: Stability,
    pub warnings: Vec<String>,
    /// This and the rest follow from the above.
    pub accuracy: f64,
    /// Classes that the score hardly rewards.
    pub rare: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct RowValue {
    /// The row's number in its file, from 1.
    pub row: usize,
    pub class: Option<usize>,
    pub worth: Option<Worth>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worth {
    pub value: f64,
    pub raw: f64,
    pub stderr: Option<f64>,
    pub change: Option<Change>,
    pub interval: Option<(f64, f64)>,
    /// 1 is the most valuable. Rows of one value share a rank.
    pub rank: usize,
    /// How many others share it.
    pub ties: usize,
    pub relative: f64,
    pub unusual: Option<Unusual>,
}

/// The value's whole interval is far from the median of the row's class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Unusual {
    Low,
    High,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    pub by_class: Vec<f64>,
    pub inside: f64,
    pub outside: f64,
}

/// The model trained on every row, seen from one class. Shares are the mean over such models, where there are several.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassReport {
    pub name: String,
    pub dev_rows: usize,
    pub correct: f64,
    /// The class's share of the score, which is the most that `inside` can be.
    pub share: f64,
    pub inside: f64,
    /// This and the rest follow from the above, and from the rows.
    pub rows: usize,
    pub recall: Option<f64>,
    pub outside: f64,
    pub worth: f64,
    pub quartiles: (f64, f64, f64),
}

impl Worth {
    /// What was measured; [`Report::summarised`] adds the rest. `by_class` is empty where a method does not measure it.
    pub fn new(value: f64, raw: f64, stderr: Option<f64>, by_class: Vec<f64>) -> Self {
        let change = (!by_class.is_empty()).then(|| Change { by_class, ..Change::default() });
        Self { value, raw, stderr, change, ..Self::default() }
    }
}

impl Report {
    /// The places in `rows` of the valued rows, and their values.
    pub fn values(&self) -> (Vec<usize>, Vec<f64>) {
        self.rows.iter().enumerate().filter_map(|(place, row)| Some((place, row.worth.as_ref()?.value))).unzip()
    }

    /// Fills in all that follows from what was measured, which is why a project file need not hold it.
    pub fn summarised(mut self) -> Self {
        self.accuracy = self.classes.iter().map(|class| class.inside).sum();
        for (class, report) in self.classes.iter_mut().enumerate() {
            let own = self.rows.iter_mut().filter(|row| row.class == Some(class));
            let worths: Vec<&mut Worth> = own.filter_map(|row| row.worth.as_mut()).collect();
            let values: Vec<f64> = worths.iter().map(|worth| worth.value).collect();
            report.rows = values.len();
            report.quartiles = quantiles(&values, [0.25, 0.5, 0.75]).into();
            report.recall = (report.dev_rows > 0).then(|| report.correct / report.dev_rows as f64);
            report.outside = self.accuracy - report.inside;
            report.worth = contour::worth(report.inside, report.outside, self.settings.base);
            let relative = standardiser(&values);
            for worth in worths {
                worth.interval =
                    worth.stderr.map(|error| (worth.value - NORMAL_95 * error, worth.value + NORMAL_95 * error));
                worth.relative = relative(worth.value);
                worth.unusual = match worth.interval {
                    Some((_, high)) if relative(high) <= -UNUSUAL => Some(Unusual::Low),
                    Some((low, _)) if relative(low) >= UNUSUAL => Some(Unusual::High),
                    _ => None,
                };
                if let Some(Change { by_class, inside, outside }) = &mut worth.change {
                    *inside = by_class.get(class).copied().unwrap_or_default();
                    *outside = by_class.iter().sum::<f64>() - *inside;
                }
            }
        }
        rank(&mut self.rows);
        let sizes: Vec<f64> = self.classes.iter().map(|class| class.rows as f64).collect();
        let even = mean(&sizes.iter().copied().filter(|&size| size > 0.0).collect::<Vec<_>>());
        let is_rare = |&class: &usize| sizes[class] > 0.0 && sizes[class] < RARE * even;
        let counts_rows =
            self.settings.score == "accuracy" && methods::kind(&self.settings.method).is_ok_and(|kind| kind.uses_dev);
        self.rare = (0..sizes.len()).filter(|_| counts_rows).filter(is_rare).collect();
        self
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
    let (mut rows, mut relative): (Vec<usize>, _) = ((0..values.len()).collect(), vec![0.0; values.len()]);
    rows.sort_by_key(|&row| labels[row]);
    for class in rows.chunk_by(|&a, &b| labels[a] == labels[b]) {
        let standardise = standardiser(&class.iter().map(|&row| values[row]).collect::<Vec<_>>());
        class.iter().for_each(|&row| relative[row] = standardise(values[row]));
    }
    relative
}

/// By value; raw values order the rows of a class whose values are all 0.
fn rank(rows: &mut [RowValue]) {
    let mut worths: Vec<&mut Worth> = rows.iter_mut().filter_map(|row| row.worth.as_mut()).collect();
    let key = |worth: &&mut Worth| if tidy(worth.value) == 0.0 { tidy(worth.raw) * 1e-30 } else { tidy(worth.value) };
    let (keys, mut above): (Vec<f64>, _) = (worths.iter().map(key).collect(), 0);
    for tied in descending(&keys).chunk_by(|&a, &b| keys[a] == keys[b]) {
        tied.iter().for_each(|&index| (worths[index].rank, worths[index].ties) = (above + 1, tied.len() - 1));
        above += tied.len();
    }
}
