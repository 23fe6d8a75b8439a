//! Rows as CSV or a workbook that a spreadsheet opens safely, and that reads back as the same table.

use std::collections::BTreeMap;

use serde::Deserialize;
use tsify::Tsify;

use super::cell::formula::{BREAKS, defused};
use super::cell::{COMMA, POINT, number};
use super::xlsx::write_workbook;
use super::{Decision, Role, Table};
use crate::refusal::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// Commas between cells, and decimal points.
    Commas,
    /// The file's own separator, and its numbers as it wrote them.
    Own,
    Workbook,
}

/// The csv crate quotes for one separator only, and a reader may guess another.
fn write<Row: IntoIterator<Item = impl AsRef<str>>>(rows: impl IntoIterator<Item = Row>, separator: char) -> String {
    let field = |cell: &str| match defused(cell) {
        cell if cell.contains(BREAKS) || cell.contains(['"', separator]) => {
            format!("\"{}\"", cell.replace('"', "\"\""))
        }
        cell => cell,
    };
    let line = |row: Row| row.into_iter().map(|cell| field(cell.as_ref())).collect::<Vec<_>>();
    rows.into_iter().map(|row| line(row).join(&separator.to_string()) + "\n").collect()
}

pub fn write_csv<Row: IntoIterator<Item = impl AsRef<str>>>(rows: impl IntoIterator<Item = Row>) -> String {
    write(rows, ',')
}

/// More columns for a table: their names, and cells for some rows, by row number.
#[derive(Debug, Clone, Default)]
pub struct Extra {
    pub names: Vec<String>,
    pub rows: Vec<(usize, Vec<String>)>,
}

impl Table {
    /// Every column and row in order, with `decisions` carried out and `extra` at the right, in place of what an earlier
    /// export put there.
    pub fn export(&self, decisions: &[(usize, Decision)], extra: &Extra, dialect: Dialect) -> Result<Vec<u8>> {
        let separator = self.summary.separator.filter(|_| dialect == Dialect::Own);
        let decided: BTreeMap<usize, &Decision> = decisions.iter().map(|(row, decision)| (*row, decision)).collect();
        let added: BTreeMap<usize, &[String]> = extra.rows.iter().map(|(row, cells)| (*row, &cells[..])).collect();
        let earlier = self.names().iter().position(|name| extra.names.first() == Some(name)).unwrap_or(usize::MAX);
        let is_replaced = |column: usize| {
            column >= earlier && self.has_role(column, Role::Ignored) && extra.names.contains(&self.names()[column])
        };
        let kept: Vec<usize> = (0..self.names().len()).filter(|&column| !is_replaced(column)).collect();
        let has_commas = |column: usize| self.holds_numbers(column) && self.spellings[column].convention == Some(COMMA);
        let decimal = if separator.is_some() && kept.iter().any(|&column| has_commas(column)) { "," } else { "." };
        let line = |row: usize| {
            let own = |&column: &usize| match decided.get(&(row + 1)) {
                Some(Decision::Relabel { label }) if column == self.summary.label => label.clone(),
                _ if separator.is_none() => self.with_point(row, column),
                _ => self.cell(row, column).into(),
            };
            let more =
                |cell: &String| if cell.parse::<f64>().is_ok() { cell.replace('.', decimal) } else { cell.clone() };
            let mut cells: Vec<String> = kept.iter().map(own).collect();
            cells.extend(added.get(&(row + 1)).into_iter().copied().flatten().map(more));
            cells.resize(kept.len() + extra.names.len(), String::new());
            cells
        };
        let header = kept.iter().map(|&column| &self.names()[column]).chain(&extra.names).cloned().collect();
        let rows = (0..self.rows()).filter(|row| decided.get(&(row + 1)) != Some(&&Decision::Drop));
        let lines = std::iter::once(header).chain(rows.map(line));
        if dialect == Dialect::Workbook {
            let holds_dates = |place: usize| kept.get(place).is_some_and(|&column| self.spellings[column].dates);
            return write_workbook(lines, self.summary.sheet.as_deref(), holds_dates);
        }
        Ok(write(lines, separator.unwrap_or(',')).into_bytes())
    }

    fn holds_numbers(&self, column: usize) -> bool {
        self.has_role(column, Role::Number) && !self.spellings[column].dates
    }

    /// The cell as written, unless it is a number that a reader who expects decimal points would get wrong.
    fn with_point(&self, row: usize, column: usize) -> String {
        let (cell, record) = (self.cell(row, column), self.frame.source.grid.record(row));
        let is_typed = self.holds_numbers(column) && !record.is_stored_number(self.frame.column(column).at);
        let Some((reading, _)) = number(cell).filter(|_| is_typed) else { return cell.into() };
        match reading.evidence().or(self.spellings[column].convention) {
            Some(COMMA) if reading.0[POINT] != reading.0[COMMA] => cell.replace('.', "").replace(',', "."),
            _ if reading.evidence().is_none() => cell.replace(',', ""),
            _ => cell.into(),
        }
    }

    /// A row's cells as they were written.
    pub fn row(&self, row: usize) -> Vec<&str> {
        (0..self.names().len()).map(|column| self.cell(row, column)).collect()
    }
}
