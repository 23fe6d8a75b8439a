//! How a file of checks or votes says which of the table's rows a line is about.

use std::collections::HashMap;

use super::cell::number;
use super::columns::guess::is_identifier_name;
use super::options::find_name;
use super::{Role, Table};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::{counted, places, quoted};

pub(super) struct RowKey {
    /// Its place in the other file.
    pub column: usize,
    rows: usize,
    /// The numbers of the rows that have each id; missing if the key is the row's number.
    by_id: Option<HashMap<String, Vec<usize>>>,
}

impl Table {
    /// The key, if `header` names one: "row", "id", or the table's own name for an identifier.
    pub(super) fn row_key(&self, header: &[String]) -> Option<RowKey> {
        let rows = self.rows();
        if let Some(column) = find_name(header, "row") {
            return Some(RowKey { column, rows, by_id: None });
        }
        let own = self.column_with(Role::Id).or(self.album().map(|_| 0));
        let alike = |index: usize| Some((find_name(header, &self.names()[index])?, Some(index)));
        let mut identifiers = (0..self.names().len()).filter(|&index| is_identifier_name(&self.names()[index]));
        let as_id = || find_name(header, "id").map(|column| (column, own));
        let (column, ids) = match own {
            Some(own) => alike(own).or_else(as_id)?,
            None => identifiers.find_map(alike).or_else(as_id)?,
        };
        let mut by_id: HashMap<String, Vec<usize>> = HashMap::new();
        let ids = ids.into_iter().flat_map(|index| self.frame.column(index).cells());
        ids.zip(1..).for_each(|(id, row)| by_id.entry(whole(id).into()).or_default().push(row));
        Some(RowKey { column, rows, by_id: Some(by_id) })
    }
}

impl RowKey {
    /// The number, from 1, of the row that this line is about.
    pub fn row(&self, line: usize, cells: &[String]) -> Result<usize> {
        let cell = cells.get(self.column).map_or("", |cell| cell.trim());
        let row = self.by_id.as_ref().map_or_else(|| self.numbered(cell), |by_id| named(cell, by_id));
        row.map_err(|cause| Refusal::new(format!("On line {line}, {cause}")))
    }

    fn numbered(&self, cell: &str) -> Result<usize> {
        let readings = number(cell).filter(|(_, unit)| unit.is_empty()).map(|(reading, _)| reading.0);
        let is_row = |row: &f64| row.fract() == 0.0 && (1.0..=self.rows as f64).contains(row);
        // A spreadsheet may have marked the thousands.
        match readings.into_iter().flatten().flatten().filter(is_row).reduce(f64::max) {
            Some(row) => Ok(row as usize),
            None => refuse!("there is no row {}. The table has {}, from 1.", quoted(cell), counted(self.rows, "row")),
        }
    }
}

/// A program may save the id 7 as 7.0.
fn whole(id: &str) -> &str {
    id.strip_suffix(".0").filter(|digits| digits.parse::<i64>().is_ok()).unwrap_or(id)
}

fn named(id: &str, by_id: &HashMap<String, Vec<usize>>) -> Result<usize> {
    match by_id.get(whole(id)).map(Vec::as_slice) {
        Some(&[row]) => Ok(row),
        Some(rows) => refuse!("{} have the id {}. Give row numbers instead.", places("row", rows), quoted(id)),
        None if by_id.is_empty() => refuse!("a row is named by its id, but no column of the table has the role of id."),
        None => refuse!("no row has the id {}.", quoted(id)),
    }
}
