//! A file's columns as a program would have them in a frame, for a model that prepares its own features.

use serde::Serialize;

use super::options::find_name;
use super::{Role, Table};
use crate::refusal::Result;

/// Null where a cell is missing.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GivenColumn {
    Numbers(Vec<f64>),
    Texts(Vec<Option<String>>),
}

impl Table {
    /// The line on which each row begins. In a program's frame that is its number there, before any votes were folded.
    pub fn first_lines(&self) -> Vec<usize> {
        (0..self.rows()).map(|row| self.frame.grid.record(row).line()).collect()
    }

    /// The table's columns by name, or those of them that its dev or test file has.
    pub fn given_columns(&self, other: Option<&[u8]>) -> Result<Vec<(String, GivenColumn)>> {
        let other = other.map(|file| self.frame_of(file)).transpose()?;
        let frame = other.as_ref().unwrap_or(&self.frame);
        let mut columns = Vec::new();
        for (index, name) in self.names().iter().enumerate() {
            let place = if self.frame.has_names() { find_name(&frame.names, name) } else { Some(index) };
            let Some(column) = place.filter(|&at| at < frame.names.len()).map(|at| frame.column(at)) else { continue };
            let (spelling, matching) = (&self.spellings[index], self.matchings[index]);
            let is_number =
                self.has_role(index, Role::Number) || (self.has_role(index, Role::Ignored) && spelling.has_numbers);
            let text = |cell: &str| (!matching.is_missing(cell)).then(|| cell.into());
            let cells = match (is_number && !spelling.dates).then(|| spelling.read(column)) {
                Some(Ok(read)) => GivenColumn::Numbers(read.values),
                _ => GivenColumn::Texts(column.cells().map(text).collect()),
            };
            columns.push((name.clone(), cells));
        }
        Ok(columns)
    }
}
