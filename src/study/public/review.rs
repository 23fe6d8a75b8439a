use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Public, header, number, text};
use crate::review::{EvidencePart, ReviewReport, ReviewRow};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewResult {
    pub rows: Vec<ReviewedRow>,
    pub warnings: Vec<String>,
    pub likely_wrong: Option<usize>,
    pub parts: Vec<EvidencePart>,
    pub seed: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewedRow {
    pub row: usize,
    pub label: Option<String>,
    pub suspicion: Option<f64>,
    pub suggested: Option<String>,
    pub rank: Option<usize>,
    pub support: Option<IndexMap<String, f64>>,
}

impl ReviewResult {
    pub fn of(report: &ReviewReport) -> Self {
        let ranks: IndexMap<usize, usize> = report.queue.iter().copied().zip(1..).collect();
        let name = |class: usize| report.classes.get(class).cloned();
        let row = |(place, ReviewRow { row, class, verdict }): (usize, &ReviewRow)| ReviewedRow {
            row: *row,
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
        }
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
        let line = |ReviewedRow { row, label, suspicion, suggested, rank, support }: &ReviewedRow| {
            let support =
                |part: &EvidencePart| number(support.as_ref().and_then(|support| support.get(&part.name).copied()));
            let cells =
                [row.to_string(), text(label.as_ref()), number(*suspicion), text(suggested.as_ref()), text(*rank)];
            cells.into_iter().chain(self.parts.iter().map(support)).collect()
        };
        std::iter::once(names).chain(self.rows.iter().map(line)).collect()
    }
}
