use indexmap::IndexMap;
use serde::Serialize;

use super::{Public, header, number};
use crate::refusal::Result;
use crate::sources::{SourceValue, SourcesReport};

#[derive(Debug, Serialize)]
pub struct SourcesResult {
    sources: Vec<Source>,
    guessing: f64,
    total: f64,
    warnings: Vec<String>,
    settings: Settings,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Source {
    name: String,
    rows: usize,
    value: f64,
    stderr: Option<f64>,
    alone: f64,
    without: f64,
    delta_by_class: IndexMap<String, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pay: Option<f64>,
}

#[derive(Debug, Serialize)]
struct Settings {
    model: String,
    score: String,
    rounds: usize,
    splits: Option<usize>,
    seed: u32,
}

impl SourcesResult {
    pub fn of(report: &SourcesReport, budget: Option<f64>) -> Result<Self> {
        let pay = budget.map(|budget| report.pay(budget)).transpose()?;
        let source = |(place, source): (usize, &SourceValue)| {
            let SourceValue { name, rows, value, stderr, alone, without, by_class, .. } = source.clone();
            let delta_by_class = report.classes.iter().cloned().zip(by_class).collect();
            Source {
                name,
                rows,
                value,
                stderr,
                alone,
                without,
                delta_by_class,
                pay: pay.as_ref().map(|pay| pay[place]),
            }
        };
        let crate::valuation::Settings { model, score, splits, seed, .. } = report.settings.clone();
        Ok(Self {
            sources: report.sources.iter().enumerate().map(source).collect(),
            guessing: report.guessing,
            total: report.total,
            warnings: report.warnings.clone(),
            settings: Settings { model, score, rounds: report.rounds, splits, seed },
        })
    }
}

impl Public for SourcesResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut names = header(&["name", "rows", "value", "stderr", "alone", "without"]);
        if let Some(first) = self.sources.first() {
            names.extend(
                first
                    .delta_by_class
                    .keys()
                    .map(|class| format!("delta:{class}"))
                    .chain(first.pay.map(|_| "pay".into())),
            );
        }
        let line = |Source { name, rows, value, stderr, alone, without, delta_by_class, pay }: &Source| {
            let numbers = [*alone, *without].into_iter().chain(delta_by_class.values().copied()).chain(*pay);
            [name.clone(), rows.to_string(), number(*value), number(*stderr)]
                .into_iter()
                .chain(numbers.map(number))
                .collect()
        };
        std::iter::once(names).chain(self.sources.iter().map(line)).collect()
    }
}
