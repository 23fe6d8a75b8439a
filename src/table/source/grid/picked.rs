//! A turned grid made from some rows of another.

use super::{CellType, Grid};
use crate::refusal::Result;
use crate::table::source::{MAX_BYTES, too_large};

impl Grid {
    /// Wherever `changed` gives a text for a new row and a column, that replaces the cell. `width` may add blank columns.
    pub fn picked(
        &self,
        rows: &[usize],
        width: usize,
        changed: impl Fn(usize, usize) -> Option<String>,
    ) -> Result<Self> {
        let records = || rows.iter().map(|&row| self.record(row));
        let mut grid = Self::by_columns(records().map(|record| record.line()), width, 0);
        for at in 0..width {
            for (row, record) in records().enumerate() {
                if let Some(text) = changed(row, at) {
                    grid.push_turned(&text, CellType::Plain);
                    continue;
                }
                grid.push_turned(record.padded_cell(at), record.cell_type(at));
                if record.original(at) != record.padded_cell(at) {
                    grid.keep_original(record.line(), at, record.original(at).into());
                }
            }
            if grid.size() > MAX_BYTES {
                return Err(too_large());
            }
        }
        Ok(grid)
    }
}
