//! Each row as one string, which is far quicker to pass to a page than a string a cell.

use std::hint::black_box;

use super::Table;
use super::source::append;

const BETWEEN_CELLS: u8 = 0x1f;
/// Cells are stored by column, so neighbouring rows are best gone through together.
const ROWS_AT_ONCE: usize = 64;

impl Table {
    /// These rows' cells, joined by U+001F. A cell that holds one ends there.
    pub fn lines(&self, rows: &[usize]) -> Vec<String> {
        // Each time that wasm memory grows, the host may stop to collect garbage. This makes it grow once.
        drop(black_box(Vec::<u8>::with_capacity(self.frame.grid.size() / self.rows() * rows.len())));
        let (mut lines, mut drafts) = (Vec::with_capacity(rows.len()), vec![String::new(); ROWS_AT_ONCE]);
        for rows in rows.chunks(ROWS_AT_ONCE) {
            self.write_lines(rows, &mut drafts);
            lines.extend_from_slice(&drafts[..rows.len()]);
        }
        lines
    }

    #[inline(never)]
    fn write_lines(&self, rows: &[usize], lines: &mut [String]) {
        lines.iter_mut().for_each(String::clear);
        for index in 0..self.names().len() {
            let column = self.frame.column(index);
            for (line, &row) in lines.iter_mut().zip(rows) {
                if index > 0 {
                    line.push(BETWEEN_CELLS.into());
                }
                let cell = column.grid.record(row).cell(column.at);
                append(line, cell.bytes().position(|byte| byte == BETWEEN_CELLS).map_or(cell, |end| &cell[..end]));
            }
        }
    }
}
