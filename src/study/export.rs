//! The tables that an analyst leaves with.

use std::collections::BTreeMap;

use serde::Deserialize;
use tsify::Tsify;

use super::project::Project;
use super::public::{Format, Public, ReviewResult, ValueResult, number, text};
use crate::refusal::{Result, refuse};
use crate::table::{Decision, Extra, Table};

const ADDED_COLUMNS: [&str; 6] =
    ["shapley_value", "shapley_stderr", "suspicion", "suggested_label", "decision", "new_label"];

#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Export {
    /// What the command line prints.
    Values,
    /// The whole table, with values and decisions at its right.
    Annotated,
    /// The table with the decisions carried out.
    Cleaned,
}

pub fn export(project: &Project, kind: Export) -> Result<String> {
    let table = || Table::read(&project.files.file, &project.request.data.options);
    match (kind, &project.values) {
        (Export::Values, Some(values)) => Ok(ValueResult::of(values).print(Format::Csv)),
        (Export::Values, None) => refuse!("There are no values yet."),
        (Export::Annotated, _) => Ok(table()?.export(&[], &annotations(project))),
        (Export::Cleaned, _) => Ok(table()?.export(&project.decisions, &Extra::default())),
    }
}

fn annotations(project: &Project) -> Extra {
    let mut rows: BTreeMap<usize, [String; ADDED_COLUMNS.len()]> = BTreeMap::new();
    let mut fill = |row: usize, first: usize, cells: [String; 2]| {
        rows.entry(row).or_default()[first..first + 2].clone_from_slice(&cells);
    };
    for row in project.values.iter().flat_map(|values| ValueResult::of(values).rows) {
        fill(row.row, 0, [number(row.value), number(row.stderr)]);
    }
    for row in project.review.iter().flat_map(|review| ReviewResult::of(review).rows) {
        fill(row.row, 2, [number(row.suspicion), text(row.suggested)]);
    }
    for (row, decision) in &project.decisions {
        let cells = match decision {
            Decision::Keep => ["keep", ""],
            Decision::Drop => ["drop", ""],
            Decision::Relabel { label } => ["relabel", label],
        };
        fill(*row, 4, cells.map(String::from));
    }
    Extra {
        names: ADDED_COLUMNS.map(String::from).into(),
        rows: rows.into_iter().map(|(row, cells)| (row, cells.into())).collect(),
    }
}
