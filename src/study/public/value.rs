use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Public, header, number, text, with_ids};
use crate::valuation::{Report, RowValue, Settings};

#[derive(Debug, Serialize, Deserialize)]
pub struct ValueResult {
    pub rows: Vec<ValueRow>,
    pub warnings: Vec<String>,
    pub settings: RunSettings,
    pub agreement: Option<f64>,
}

/// What it takes to repeat the run.
#[derive(Debug, Serialize, Deserialize)]
pub struct RunSettings {
    #[serde(flatten)]
    pub chosen: Settings,
    pub rounds: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ValueRow {
    pub row: usize,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub id: Option<String>,
    pub label: Option<String>,
    pub value: Option<f64>,
    pub stderr: Option<f64>,
    pub relative: Option<f64>,
    #[serde(flatten)]
    pub classwise: Option<Classwise>,
}

/// The fields that come with CS-Shapley alone. They are read back only if all are there, though they may be null.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Classwise {
    #[serde(deserialize_with = "Option::deserialize")]
    pub raw: Option<f64>,
    pub delta_in: Option<f64>,
    pub delta_out: Option<f64>,
    pub delta_by_class: Option<IndexMap<String, f64>>,
}

impl ValueResult {
    /// `ids` go by the rows, if there are any.
    pub fn named(mut self, ids: &[String]) -> Self {
        self.rows.iter_mut().zip(ids).for_each(|(row, id)| row.id = Some(id.clone()));
        self
    }

    pub fn of(report: &Report) -> Self {
        let names = || report.classes.iter().map(|class| class.name.clone());
        let row = |RowValue { row, class, worth }: &RowValue| {
            let (worth, change) = (worth.as_ref(), worth.as_ref().and_then(|worth| worth.change.as_ref()));
            ValueRow {
                row: *row,
                id: None,
                label: class.and_then(|class| Some(report.classes.get(class)?.name.clone())),
                value: worth.map(|worth| worth.value),
                stderr: worth.and_then(|worth| worth.stderr),
                relative: worth.map(|worth| worth.relative),
                classwise: report.classwise.then(|| Classwise {
                    raw: worth.map(|worth| worth.raw),
                    delta_in: change.map(|change| change.inside),
                    delta_out: change.map(|change| change.outside),
                    delta_by_class: change.map(|change| names().zip(change.by_class.iter().copied()).collect()),
                }),
            }
        };
        Self {
            rows: report.rows.iter().map(row).collect(),
            warnings: report.warnings.clone(),
            settings: RunSettings { chosen: report.settings.clone(), rounds: report.rounds },
            agreement: report.agreement,
        }
    }
}

impl Public for ValueResult {
    fn table(&self) -> Vec<Vec<String>> {
        let deltas = self.rows.iter().find_map(|row| row.classwise.as_ref()?.delta_by_class.as_ref());
        let classes = || deltas.into_iter().flat_map(IndexMap::keys);
        let mut names = header(&["row", "label", "value", "stderr"]);
        if deltas.is_some() {
            names.extend(header(&["raw", "deltaIn", "deltaOut"]));
            names.extend(classes().map(|class| format!("delta:{class}")));
        }
        names.push("relative".into());
        let line = |row: &ValueRow| {
            let mut cells = vec![row.row.to_string(), text(row.label.as_ref()), number(row.value), number(row.stderr)];
            if let Some(Classwise { raw, delta_in, delta_out, delta_by_class }) = &row.classwise {
                cells.extend([*raw, *delta_in, *delta_out].map(number));
                cells.extend(
                    classes().map(|class| number(delta_by_class.as_ref().and_then(|all| all.get(class).copied()))),
                );
            }
            cells.push(number(row.relative));
            cells
        };
        with_ids(
            std::iter::once(names).chain(self.rows.iter().map(line)).collect(),
            self.rows.iter().map(|row| &row.id),
        )
    }
}
