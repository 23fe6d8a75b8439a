//! A valuation's result, with all that the page draws.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::run::SETTLED_AGREEMENT;
use super::{Settings, contour};
use crate::stats::{descending, quantiles};

const NORMAL_95: f64 = 1.96;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub rows: Vec<RowValue>,
    pub classes: Vec<ClassReport>,
    pub settings: Settings,
    pub classwise: bool,
    pub exact: bool,
    /// Rounds sampled; 0 when exact.
    pub rounds: usize,
    pub agreement: Option<f64>,
    pub settled: bool,
    /// Whether the rows were valued as two halves, for want of a dev file.
    pub halves: bool,
    pub warnings: Vec<String>,
    /// This and the rest follow from the above.
    pub accuracy: f64,
    /// Rows whose whole interval is above zero, and below it.
    pub helpful: usize,
    pub harmful: usize,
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
    /// 1 is the most valuable.
    pub rank: usize,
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
            for worth in worths {
                worth.interval =
                    worth.stderr.map(|error| (worth.value - NORMAL_95 * error, worth.value + NORMAL_95 * error));
                if let Some(Change { by_class, inside, outside }) = &mut worth.change {
                    *inside = by_class.get(class).copied().unwrap_or_default();
                    *outside = by_class.iter().sum::<f64>() - *inside;
                }
            }
        }
        rank(&mut self.rows);
        let intervals = || self.rows.iter().filter_map(|row| row.worth.as_ref()?.interval);
        self.helpful = intervals().filter(|interval| interval.0 > 0.0).count();
        self.harmful = intervals().filter(|interval| interval.1 < 0.0).count();
        self.settled |= self.settings.mode == super::Mode::Rounds && self.agreement >= Some(SETTLED_AGREEMENT);
        self
    }
}

/// By value; raw values order the rows of a class whose values are all 0.
fn rank(rows: &mut [RowValue]) {
    let mut worths: Vec<&mut Worth> = rows.iter_mut().filter_map(|row| row.worth.as_mut()).collect();
    let keys: Vec<f64> =
        worths.iter().map(|worth| if worth.value == 0.0 { worth.raw * 1e-30 } else { worth.value }).collect();
    descending(&keys).into_iter().enumerate().for_each(|(place, index)| worths[index].rank = place + 1);
}
