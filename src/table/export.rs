//! Rows as CSV or a workbook that a spreadsheet opens safely, and that reads back as the same table.

use std::collections::BTreeMap;

use serde::Deserialize;
use tsify::Tsify;

use super::cell::formula::{BREAKS, defused};
use super::cell::{COMMA, POINT, number};
use super::source::{CellType, Typed};
use super::xlsx::{is_plain_number, write_workbook};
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
fn write<Row: IntoIterator<Item = impl AsRef<str>>>(
    rows: impl IntoIterator<Item = Row>,
    separator: char,
    bare_quotes: bool,
) -> String {
    // Many readers of tab-separated text know no quoting, so it gets none that it can do without.
    let needs_quotes = |cell: &str| match separator {
        _ if cell.contains([separator, '\n', '\r']) => true,
        _ if bare_quotes => false,
        '\t' => cell.starts_with('"'),
        _ => cell.contains(BREAKS) || cell.contains('"'),
    };
    let field = |cell: &str| match defused(cell) {
        cell if needs_quotes(&cell) => format!("\"{}\"", cell.replace('"', "\"\"")),
        cell => cell,
    };
    let line = |row: Row| row.into_iter().map(|cell| field(cell.as_ref())).collect::<Vec<_>>();
    rows.into_iter().map(|row| line(row).join(&separator.to_string()) + "\n").collect()
}

pub fn write_csv<Row: IntoIterator<Item = impl AsRef<str>>>(rows: impl IntoIterator<Item = Row>) -> String {
    write(rows, ',', false)
}

/// More columns for a table: their names, and cells for some rows, by row number.
#[derive(Debug, Clone, Default)]
pub struct Extra {
    pub names: Vec<String>,
    pub rows: Vec<(usize, Vec<String>)>,
}

impl Table {
    /// Every column and row in order, with `decisions` carried out and `extra` at the right, in place of what an earlier
    /// export put there. A cell that was not decided on keeps its text and its type.
    pub fn export(&self, decisions: &[(usize, Decision)], extra: &Extra, dialect: Dialect) -> Result<Vec<u8>> {
        let separator = self.summary.separator.filter(|_| dialect == Dialect::Own);
        let decided: BTreeMap<usize, &Decision> = decisions.iter().map(|(row, decision)| (*row, decision)).collect();
        let added: BTreeMap<usize, &[String]> = extra.rows.iter().map(|(row, cells)| (*row, &cells[..])).collect();
        let earlier = self.names().iter().position(|name| extra.names.first() == Some(name)).unwrap_or(usize::MAX);
        let is_replaced = |column: usize| {
            column >= earlier && self.has_role(column, Role::Ignored) && extra.names.contains(&self.names()[column])
        };
        let kept: Vec<usize> = (0..self.names().len()).filter(|&column| !is_replaced(column)).collect();
        // With nothing added, a file of commas has nothing to be brought in line with.
        let is_as_it_was = self.summary.separator.is_none() && self.summary.sheet.is_none() && extra.names.is_empty();
        let keeps_marks = dialect == Dialect::Own || (dialect == Dialect::Commas && is_as_it_was);
        let decimal = if keeps_marks && kept.iter().any(|&column| self.has_commas(column)) { "," } else { "." };
        let examples = self.examples();
        let cell = |row: usize, column: usize| self.exported(row, column, keeps_marks, dialect == Dialect::Workbook);
        let line = |row: usize| {
            let number = |cell: &String| match is_plain_number(cell) {
                true => (cell.replace('.', decimal), CellType::Number),
                false => (cell.clone(), CellType::Text),
            };
            let own = |&column: &usize| match decided.get(&(row + 1)) {
                Some(Decision::Relabel { label }) if column == self.summary.label => match examples.get(label.as_str())
                {
                    Some(&example) => cell(example, column),
                    None if self.summary.numeric => number(label),
                    None => (label.clone(), CellType::Text),
                },
                _ => cell(row, column),
            };
            let mut cells: Vec<Typed> = kept.iter().map(own).collect();
            cells.extend(added.get(&(row + 1)).into_iter().copied().flatten().map(number));
            cells.resize(kept.len() + extra.names.len(), Typed::default());
            cells
        };
        let named = |name: &String| (name.clone(), CellType::Text);
        let heading = |&column: &usize| {
            self.frame.headings[column].written.clone().unwrap_or_else(|| named(&self.names()[column]))
        };
        let has_header = self.frame.has_names() || !extra.names.is_empty();
        let header = has_header.then(|| kept.iter().map(heading).chain(extra.names.iter().map(named)).collect());
        let rows = (0..self.rows()).filter(|row| decided.get(&(row + 1)) != Some(&&Decision::Drop));
        let lines = header.into_iter().chain(rows.map(line));
        if dialect == Dialect::Workbook {
            return write_workbook(lines, self.summary.sheet.as_deref());
        }
        let texts = lines.map(|cells| cells.into_iter().map(|(text, _)| text));
        Ok(write(texts, separator.unwrap_or(','), separator.is_some() && self.frame.traits.bare_quotes).into_bytes())
    }

    /// For each class, a row that spells it as its name does. A relabelled row gets a copy of that cell.
    fn examples(&self) -> BTreeMap<&str, usize> {
        let is_class = |(cell, _): &(&str, usize)| self.labels.classes.iter().any(|class| class == cell);
        let cells = (0..self.rows()).rev().map(|row| (self.cell(row, self.summary.label), row));
        cells.filter(is_class).collect()
    }

    fn has_commas(&self, column: usize) -> bool {
        let spelling = &self.spellings[column];
        (spelling.has_numbers || self.has_role(column, Role::Number))
            && !spelling.dates
            && spelling.convention == Some(COMMA)
    }

    /// The cell as written, but with a decimal point unless it `keeps_marks`. A text file's cell gets its column's type.
    fn exported(&self, row: usize, column: usize, keeps_marks: bool, is_typed: bool) -> Typed {
        let record = self.frame.grid.record(row);
        let (written, kind) = (record.original(column), record.cell_type(column));
        let is_feature = self.has_role(column, Role::Number);
        let may_change = !keeps_marks && (kind == CellType::Plain || (kind == CellType::Text && !is_typed));
        let has_comma = || {
            number(written.trim()).is_some_and(|(quantity, _)| {
                quantity.evidence() != Some(POINT)
                    && quantity.0[POINT] != quantity.0[COMMA]
                    && (is_feature || written.contains(','))
            })
        };
        let text = match may_change && self.has_commas(column) && has_comma() {
            true => written.replace('.', "").replace(',', "."),
            false => written.into(),
        };
        let spelling = &self.spellings[column];
        let holds_numbers = is_feature || (spelling.has_numbers && !self.has_role(column, Role::Category));
        let kind = match kind {
            CellType::Plain if spelling.dates => CellType::Date,
            CellType::Plain if holds_numbers && is_plain_number(&text) => CellType::Number,
            kind => kind,
        };
        (text, kind)
    }

    /// A row's cells as they are read.
    pub fn row(&self, row: usize) -> Vec<&str> {
        (0..self.names().len()).map(|column| self.cell(row, column)).collect()
    }
}
