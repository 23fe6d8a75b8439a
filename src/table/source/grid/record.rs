//! One line of a grid, and its cells as they are read and as they are written.

use std::ops::Range;

use super::{CellType, Grid, RecordSpan, Typed};

/// One line of a file or sheet that is not blank.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    pub(super) grid: &'a Grid,
    pub(super) span: RecordSpan,
}

impl<'a> Record<'a> {
    pub fn line(self) -> usize {
        self.span.line as usize
    }

    /// How many cells the line has.
    pub fn written(self) -> usize {
        self.span.written.into()
    }

    /// How many cells there are up to the last one that is not blank.
    pub fn filled(self) -> usize {
        self.span.filled.into()
    }

    fn place(self, column: usize) -> usize {
        self.span.first as usize + column * (1 + self.grid.gap)
    }

    #[inline(always)]
    pub fn padded_cell(self, column: usize) -> &'a str {
        if column < self.filled() { self.grid.text_at(self.place(column)) } else { "" }
    }

    #[inline(always)]
    pub fn cell(self, column: usize) -> &'a str {
        trim(self.padded_cell(column))
    }

    pub fn cell_type(self, column: usize) -> CellType {
        match &self.grid.lent {
            _ if column >= self.filled() => CellType::Plain,
            Some(cells) => cells.cell_type(column),
            None => self.grid.types.get(self.place(column)).copied().unwrap_or_default(),
        }
    }

    pub fn is_stored_number(self, column: usize) -> bool {
        self.cell_type(column) == CellType::Number
    }

    pub fn typed(self, column: usize) -> Typed {
        (self.padded_cell(column).into(), self.cell_type(column))
    }

    /// The cell exactly as the file has it.
    pub fn original(self, column: usize) -> &'a str {
        self.grid.originals.get(&(self.line(), column)).map_or(self.padded_cell(column), String::as_str)
    }

    /// Adds one of its cells to each grid.
    #[inline(never)]
    pub(super) fn deal(self, columns: Range<usize>, grids: &mut [Grid]) {
        for (column, grid) in columns.zip(grids) {
            grid.push_cell(self.padded_cell(column));
            if !self.grid.types.is_empty() {
                grid.types.push(self.cell_type(column));
            }
        }
    }

    /// The cells that are not blank, each with its column.
    pub fn entries(self) -> impl Iterator<Item = (usize, &'a str)> {
        (0..self.filled()).map(move |column| (column, self.cell(column))).filter(|(_, cell)| !cell.is_empty())
    }
}

/// Zero-width spaces and stray byte-order marks come with pasted cells and joined files.
#[inline(always)]
pub(super) fn trim(cell: &str) -> &str {
    match cell.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => cell,
        [] | [b'!'..=b'~'] => cell,
        _ => trim_slowly(cell),
    }
}

fn trim_slowly(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}
