use indexmap::IndexMap;
use serde::Serialize;

use super::{Public, header, word};
use crate::table::{ColumnSummary, Summary};

#[derive(Debug, Serialize)]
pub struct InspectResult {
    rows: usize,
    columns: Vec<ColumnSummary>,
    classes: IndexMap<String, usize>,
    pub warnings: Vec<String>,
}

impl InspectResult {
    pub fn of(Summary { rows, columns, classes, warnings, problem, .. }: Summary) -> Self {
        let classes = classes.into_iter().map(|class| (class.name, class.count)).collect();
        Self { rows, columns, classes, warnings: warnings.into_iter().chain(problem).collect() }
    }
}

impl Public for InspectResult {
    fn table(&self) -> Vec<Vec<String>> {
        let line = |ColumnSummary { name, role, missing, reason }: &ColumnSummary| {
            vec![name.clone(), word(role), missing.to_string(), reason.clone()]
        };
        std::iter::once(header(&["name", "role", "missing", "reason"])).chain(self.columns.iter().map(line)).collect()
    }
}
