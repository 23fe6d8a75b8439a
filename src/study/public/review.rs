use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Public, header, number, text, with_ids, word};
use crate::review::{Advice, EvidencePart, Findings, Mistake, Outlook, ReviewReport, ReviewRow, Wrongs};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewResult {
    pub rows: Vec<ReviewedRow>,
    pub warnings: Vec<String>,
    pub likely_wrong: Option<usize>,
    pub parts: Vec<EvidencePart>,
    pub seed: u32,
    #[serde(flatten, skip_deserializing)]
    pub whole: Option<Whole>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Whole {
    wrong_range: Option<(usize, usize)>,
    by_class: IndexMap<String, Count>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    by_source: IndexMap<String, Count>,
    outlook: Outlook,
    twins: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect: Option<Change>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Count {
    rows: usize,
    likely_wrong: Option<usize>,
    mistake: Option<Mistake>,
}

#[derive(Debug, Serialize)]
struct Change {
    before: f64,
    after: f64,
    low: f64,
    high: f64,
}

impl From<Findings> for Whole {
    fn from(Findings { wrong_range, by_class, by_source, outlook, twins, effect, .. }: Findings) -> Self {
        let count = |Wrongs { name, rows, likely_wrong, mistake }| (name, Count { rows, likely_wrong, mistake });
        let [by_class, by_source] = [by_class, by_source].map(|all| all.into_iter().map(count).collect());
        let effect = effect.map(|it| Change { before: it.before, after: it.after, low: it.low, high: it.high });
        Self { wrong_range, by_class, by_source, outlook, twins, effect }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewedRow {
    pub row: usize,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub id: Option<String>,
    pub label: Option<String>,
    pub suspicion: Option<f64>,
    pub suggested: Option<String>,
    pub advice: Option<Advice>,
    pub rank: Option<usize>,
    pub support: Option<IndexMap<String, f64>>,
}

impl ReviewResult {
    pub fn of(report: &ReviewReport) -> Self {
        let ranks: IndexMap<usize, usize> = report.queue.iter().copied().zip(1..).collect();
        let name = |class: usize| report.classes.get(class).cloned();
        let row = |(place, ReviewRow { row, class, verdict }): (usize, &ReviewRow)| ReviewedRow {
            row: *row,
            id: None,
            advice: verdict.as_ref().and_then(|verdict| Some(verdict.counsel?.advice)),
            label: class.and_then(name),
            suspicion: verdict.as_ref().map(|verdict| verdict.suspicion),
            suggested: verdict.as_ref().and_then(|verdict| name(verdict.suggested)),
            rank: ranks.get(&place).copied(),
            support: verdict.as_ref().map(|verdict| {
                report
                    .parts
                    .iter()
                    .zip(&verdict.evidence)
                    .map(|(part, said)| (part.name.clone(), said.support))
                    .collect()
            }),
        };
        Self {
            rows: report.rows.iter().enumerate().map(row).collect(),
            warnings: report.warnings.clone(),
            likely_wrong: report.likely_wrong,
            parts: report.parts.clone(),
            seed: report.seed,
            whole: report.findings.clone().map(Into::into),
        }
    }

    /// `ids` go by the rows, if there are any.
    pub fn named(mut self, ids: &[String]) -> Self {
        self.rows.iter_mut().zip(ids).for_each(|(row, id)| row.id = Some(id.clone()));
        self
    }

    /// Just the rows that have this label, if one is given.
    pub fn only(mut self, label: Option<&str>) -> Self {
        self.rows.retain(|row| label.is_none() || row.label.as_deref() == label);
        self
    }
}

impl Public for ReviewResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut names = header(&["row", "label", "suspicion", "suggested", "rank"]);
        names.extend(self.parts.iter().map(|part| format!("support:{}", part.name)));
        names.push("advice".into());
        let line = |ReviewedRow { row, label, suspicion, suggested, rank, support, advice, .. }: &ReviewedRow| {
            let support =
                |part: &EvidencePart| number(support.as_ref().and_then(|support| support.get(&part.name).copied()));
            let cells =
                [row.to_string(), text(label.as_ref()), number(*suspicion), text(suggested.as_ref()), text(*rank)];
            cells.into_iter().chain(self.parts.iter().map(support)).chain([text(advice.as_ref().map(word))]).collect()
        };
        with_ids(
            std::iter::once(names).chain(self.rows.iter().map(line)).collect(),
            self.rows.iter().map(|row| &row.id),
        )
    }
}
