//! Every cell of a file in one string, so that memory stays in proportion to the file.
//!
//! Browsers optimise a wasm function only for its next call, so the loops over cells are in functions that are called often.

use std::collections::HashMap;

use memchr::memchr_iter;

use super::{MAX_BYTES, too_large};
use crate::refusal::{Result, refuse};

/// A vector of 4,096 numbers, and a few more.
pub(super) const MAX_COLUMNS: usize = 4_100;

/// Columns. Fetching a record from memory takes far longer than copying a cell of it does.
const TURNED_AT_ONCE: usize = 32;

/// A cell's text, and whether its file holds it as a number.
pub(super) type Typed = (String, bool);

/// For a cell that is merged with some below it, by its line and column: the last of their lines.
pub(in crate::table) type MergedCells = HashMap<(usize, usize), usize>;

#[derive(Debug, Default)]
pub(in crate::table) struct Grid {
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    /// For each cell, whether a workbook holds it as a number. Empty for text files.
    stored_numbers: Vec<bool>,
    spans: Vec<Span>,
    /// How many places further on than the next one a record's next cell is: 0 until the grid is turned.
    gap: usize,
    /// Lines that have cells, all of them blank.
    pub blank_lines: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
struct Span {
    line: u32,
    first: u32,
    filled: u16,
    written: u16,
}

/// One line of a file or sheet that is not blank.
#[derive(Clone, Copy)]
pub(in crate::table) struct Record<'a> {
    grid: &'a Grid,
    span: Span,
}

impl Grid {
    /// Adds a record unless it is blank. Blank cells at its end are counted but not stored.
    #[inline(never)]
    pub(super) fn push(&mut self, line: usize, cells: impl Iterator<Item = impl AsRef<str>>) -> Result<()> {
        let (first, text_start) = (self.ends.len(), self.text.len());
        let (mut filled, mut written) = (0, 0);
        for cell in cells {
            let cell = cell.as_ref();
            written += 1;
            if written <= MAX_COLUMNS {
                self.push_cell(cell);
            }
            if !trim(cell).is_empty() {
                filled = written;
            }
            if filled > MAX_COLUMNS {
                refuse!("Line {line} has more columns than the limit of {MAX_COLUMNS}. Save fewer columns.");
            }
        }
        self.ends.truncate(first + filled);
        self.text.truncate(self.ends.last().map_or(text_start, |&end| end as usize));
        if filled > 0 {
            let written = written.min(MAX_COLUMNS) as u16;
            self.spans.push(Span { line: line as u32, first: first as u32, filled: filled as u16, written });
        } else if written > 1 {
            self.blank_lines.push(line);
        }
        Ok(())
    }

    #[inline(always)]
    fn push_cell(&mut self, cell: &str) {
        append(&mut self.text, cell);
        self.ends.push(self.text.len() as u32);
    }

    /// Adds a row of a format that can unpack to far more than its own size.
    pub(super) fn push_typed(&mut self, line: usize, cells: &[Typed]) -> Result<()> {
        self.push(line, cells.iter().map(|(text, _)| text.as_str()))?;
        self.stored_numbers.extend(cells.iter().map(|&(_, stored)| stored));
        self.stored_numbers.truncate(self.ends.len());
        if self.size() > MAX_BYTES { Err(too_large()) } else { Ok(()) }
    }

    /// With each merged cell's value in all of its rows.
    pub fn filled_down(&self, merged: &MergedCells) -> Result<Self> {
        let (mut grid, mut above) = (Self::default(), HashMap::<usize, (usize, Typed)>::new());
        for record in self.records() {
            let cell = |column: usize| {
                let own = (record.padded_cell(column).to_owned(), record.is_stored_number(column));
                above.extend(merged.get(&(record.line(), column)).map(|&last| (column, (last, own.clone()))));
                above.get(&column).filter(|(last, _)| record.line() <= *last).map_or(own, |(_, cell)| cell.clone())
            };
            grid.push_typed(record.line(), &(0..record.written()).map(cell).collect::<Vec<_>>())?;
        }
        Ok(grid)
    }

    /// Gives every record the width of the widest, as the rows of a sheet have.
    pub(super) fn square_off(&mut self, at_least: usize) {
        let widest = self.spans.iter().map(|span| span.filled).fold(at_least as u16, u16::max);
        self.spans.iter_mut().for_each(|span| span.written = widest);
    }

    /// The same records, stored column by column, which is how they are gone through from now on. None can be added.
    pub fn turned(&self, width: usize) -> Self {
        let rows = self.len();
        let spans = (0..).zip(&self.spans).map(|(first, &span)| Span { first, ..span }).collect();
        let (text, ends) = (String::with_capacity(self.text.len()), Vec::with_capacity(rows * width));
        let mut grid = Self { text, ends, spans, gap: rows.saturating_sub(1), ..Self::default() };
        let mut strip: [Self; TURNED_AT_ONCE] = Default::default();
        for first in (0..width).step_by(TURNED_AT_ONCE) {
            self.records().for_each(|record| record.deal(first..width, &mut strip));
            for cells in &mut strip {
                let start = grid.text.len() as u32;
                grid.ends.extend(cells.ends.drain(..).map(|end| start + end));
                grid.text.push_str(cells.text.drain(..).as_str());
                grid.stored_numbers.append(&mut cells.stored_numbers);
            }
        }
        grid
    }

    /// Makes room for the cells of a text, at once and not by doubling.
    pub(super) fn with_room(text: &str, separator: u8) -> Self {
        let cells = memchr_iter(separator, text.as_bytes()).count() + memchr_iter(b'\n', text.as_bytes()).count();
        Self { text: String::with_capacity(text.len() - cells), ends: Vec::with_capacity(cells + 1), ..Self::default() }
    }

    /// Keeps the records whose flag is set.
    pub fn retain(&mut self, keep: &[bool]) {
        let mut keep = keep.iter();
        self.spans.retain(|_| keep.next() == Some(&true));
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// In bytes, as text with a mark after each cell.
    pub fn size(&self) -> usize {
        self.text.len() + self.ends.len()
    }

    pub fn record(&self, index: usize) -> Record<'_> {
        Record { grid: self, span: self.spans[index] }
    }

    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        self.spans.iter().map(|&span| Record { grid: self, span })
    }

    /// A column of a grid that has been turned.
    pub fn column(&self, at: usize) -> impl ExactSizeIterator<Item = &str> {
        (at * self.len()..(at + 1) * self.len()).map(
            #[inline(always)]
            |place| trim(self.text_at(place)),
        )
    }

    #[inline(always)]
    fn text_at(&self, place: usize) -> &str {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[place] as usize]
    }

    /// The number of cells that most records have; of two equally common, the larger.
    pub fn usual_width(&self) -> usize {
        let mut counts = vec![0_usize; MAX_COLUMNS + 1];
        self.spans.iter().for_each(|span| counts[usize::from(span.written)] += 1);
        (0..=MAX_COLUMNS).max_by_key(|&width| (width > 1 && counts[width] > 0, counts[width])).unwrap_or(0)
    }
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

    pub fn is_stored_number(self, column: usize) -> bool {
        column < self.filled() && self.grid.stored_numbers.get(self.place(column)) == Some(&true)
    }

    /// Adds one of its cells to each grid.
    #[inline(never)]
    fn deal(self, columns: std::ops::Range<usize>, grids: &mut [Grid]) {
        for (column, grid) in columns.zip(grids) {
            grid.push_cell(self.padded_cell(column));
            if !self.grid.stored_numbers.is_empty() {
                grid.stored_numbers.push(self.is_stored_number(column));
            }
        }
    }

    /// The cells that are not blank, each with its column.
    pub fn entries(self) -> impl Iterator<Item = (usize, &'a str)> {
        (0..self.filled()).map(move |column| (column, self.cell(column))).filter(|(_, cell)| !cell.is_empty())
    }
}

/// In wasm, a bulk copy of a few letters takes longer than adding them one by one.
#[inline(always)]
pub(in crate::table) fn append(text: &mut String, cell: &str) {
    if cell.len() > 12 { text.push_str(cell) } else { cell.chars().for_each(|letter| text.push(letter)) }
}

/// Zero-width spaces and stray byte-order marks come with pasted cells and joined files.
#[inline(always)]
fn trim(cell: &str) -> &str {
    match cell.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => cell,
        [] | [b'!'..=b'~'] => cell,
        _ => trim_slowly(cell),
    }
}

fn trim_slowly(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}
