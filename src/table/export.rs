//! Rows as CSV that a spreadsheet opens safely.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::cell::number;
use super::{Decision, Table};

/// Text that a spreadsheet would run as a formula gets an apostrophe in front. Numbers, such as -$5 or -5%, do not.
fn defused(cell: &str) -> Cow<'_, str> {
    let text = cell.trim_start();
    let is_number = || number(text).is_some_and(|(_, unit)| unit.chars().count() <= 1);
    let harmless = !text.starts_with(['=', '+', '-', '@']) || matches!(text, "-" | "+") || is_number();
    if harmless { cell.into() } else { format!("'{cell}").into() }
}

pub fn write_csv<Row: IntoIterator<Item = impl AsRef<str>>>(rows: impl IntoIterator<Item = Row>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.into_iter().map(|cell| defused(cell.as_ref()).into_owned()));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// More columns for a table: their names, and cells for some rows, by row number.
#[derive(Debug, Clone, Default)]
pub struct Extra {
    pub names: Vec<String>,
    pub rows: Vec<(usize, Vec<String>)>,
}

impl Table {
    /// Every column as it was written and every row in order, with `decisions` carried out and `extra` at the right.
    pub fn export(&self, decisions: &[(usize, Decision)], extra: &Extra) -> String {
        let decided: BTreeMap<usize, &Decision> = decisions.iter().map(|(row, decision)| (*row, decision)).collect();
        let added: BTreeMap<usize, &[String]> = extra.rows.iter().map(|(row, cells)| (*row, &cells[..])).collect();
        let header: Vec<&str> = self.names().iter().chain(&extra.names).map(String::as_str).collect();
        let width = header.len();
        let line = |row: usize| {
            let mut cells = self.row(row);
            match decided.get(&(row + 1)) {
                Some(Decision::Drop) => return None,
                Some(Decision::Relabel { label }) => cells[self.summary.label] = label,
                Some(Decision::Keep) | None => {}
            }
            cells.extend(added.get(&(row + 1)).into_iter().copied().flatten().map(String::as_str));
            cells.resize(width, "");
            Some(cells)
        };
        write_csv(std::iter::once(header).chain((0..self.rows()).filter_map(line)))
    }

    /// A row's cells as they were written.
    pub fn row(&self, row: usize) -> Vec<&str> {
        (0..self.names().len()).map(|column| self.cell(row, column)).collect()
    }
}
