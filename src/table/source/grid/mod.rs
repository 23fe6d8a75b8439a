//! Every cell of a file in one string, so that memory stays in proportion to the file.
//!
//! Browsers optimise a wasm function only for its next call, so the loops over cells are in functions that are called often.

mod picked;
mod record;

use std::collections::HashMap;
use std::ops::Range;

use memchr::memchr_iter;
use serde::{Deserialize, Serialize};

use super::data_frame::{Array, FrameCells};
use super::{MAX_BYTES, too_large};
use crate::refusal::{Result, refuse};
use crate::wording::fixed;
pub(crate) use record::Record;
use record::trim;

/// A vector of 4,096 numbers, and a few more.
pub(super) const MAX_COLUMNS: usize = 4_100;

/// These keep a table, and the copies that are made of its numbers, within wasm's memory.
pub(super) const MAX_RECORDS: usize = 5_000_000;
pub(super) const MAX_CELLS: usize = 50_000_000;

/// Columns. Fetching a record from memory takes far longer than copying a cell of it does.
const TURNED_AT_ONCE: usize = 32;

/// What a file holds a cell as. Projects store the letters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub(crate) enum CellType {
    /// A text file does not say.
    #[default]
    Plain = b'p',
    Text = b's',
    Number = b'n',
    Boolean = b'b',
    Date = b'd',
    Time = b't',
    Error = b'e',
    List = b'l',
}

pub(crate) type Typed = (String, CellType);

/// For a cell that is merged with some below it, by its line and column: the last of their lines.
pub(in crate::table) type MergedCells = HashMap<(usize, usize), usize>;

#[derive(Debug, Default)]
pub(crate) struct Grid {
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    /// Empty for text files.
    types: Vec<CellType>,
    /// By line and column, the cells that are written otherwise than they are read, such as `'a'` for `a`.
    originals: HashMap<(usize, usize), String>,
    spans: Vec<RecordSpan>,
    /// How many places further on than the next one a record's next cell is: 0 until the grid is turned.
    gap: usize,
    /// Lines that have cells, all of them blank.
    pub blank_lines: Vec<usize>,
    /// The cells of a program's frame, which has no `text`.
    lent: Option<FrameCells>,
}

#[derive(Debug, Clone, Copy)]
struct RecordSpan {
    line: u32,
    first: u32,
    filled: u16,
    written: u16,
}

impl Grid {
    /// Adds a record unless it is blank. Blank cells at its end are counted but not stored.
    #[inline(never)]
    pub(super) fn push(&mut self, line: usize, cells: impl Iterator<Item = impl AsRef<str>>) -> Result<()> {
        let (first, text_start) = (self.ends.len(), self.text.len());
        let (mut filled, mut written) = (0, 0);
        let mut padding = Vec::new();
        for cell in cells {
            let cell = cell.as_ref();
            written += 1;
            if written <= MAX_COLUMNS {
                self.push_cell(cell);
            }
            if !trim(cell).is_empty() {
                filled = written;
            } else if !cell.is_empty() && written <= MAX_COLUMNS {
                padding.push((written - 1, cell.to_owned()));
            }
            if filled > MAX_COLUMNS {
                refuse!("Line {line} has more columns than the limit of {MAX_COLUMNS}. Save fewer columns.");
            }
        }
        self.ends.truncate(first + filled);
        self.text.truncate(self.ends.last().map_or(text_start, |&end| end as usize));
        if filled > 0 {
            let written = written.min(MAX_COLUMNS) as u16;
            self.spans.push(RecordSpan { line: line as u32, first: first as u32, filled: filled as u16, written });
            padding.into_iter().filter(|it| it.0 >= filled).for_each(|(at, cell)| self.keep_original(line, at, cell));
        } else if written > 1 {
            self.blank_lines.push(line);
        }
        if self.len() + self.blank_lines.len() > MAX_RECORDS || self.ends.len() > MAX_CELLS {
            let (most, noun) = if self.ends.len() > MAX_CELLS { (MAX_CELLS, "cells") } else { (MAX_RECORDS, "lines") };
            refuse!("The file has more {noun} than the limit of {}. Save fewer rows.", fixed(most as f64, 0));
        }
        Ok(())
    }

    /// Records how a cell is written, where that is not how it is read.
    pub(super) fn keep_original(&mut self, line: usize, column: usize, written: String) {
        self.originals.insert((line, column), written);
    }

    #[inline(always)]
    fn push_cell(&mut self, cell: &str) {
        append(&mut self.text, cell);
        self.ends.push(self.text.len() as u32);
    }

    /// Adds a row of a format that can unpack to far more than its own size.
    pub(super) fn push_typed(&mut self, line: usize, cells: &[Typed]) -> Result<()> {
        self.push(line, cells.iter().map(|(text, _)| text.as_str()))?;
        self.types.extend(cells.iter().map(|cell| cell.1));
        self.types.truncate(self.ends.len());
        if self.size() > MAX_BYTES { Err(too_large()) } else { Ok(()) }
    }

    /// The same records, with each cell as `cell` gives it.
    pub fn mapped(&self, mut cell: impl FnMut(Record, usize) -> Typed) -> Result<Self> {
        let mut grid =
            Self { originals: self.originals.clone(), blank_lines: self.blank_lines.clone(), ..Self::default() };
        for record in self.records() {
            grid.push_typed(record.line(), &(0..record.written()).map(|at| cell(record, at)).collect::<Vec<_>>())?;
        }
        Ok(grid)
    }

    /// With each merged cell's value in all of its rows.
    pub fn filled_down(&self, merged: &MergedCells) -> Result<Self> {
        let mut above = HashMap::<usize, (usize, Typed)>::new();
        self.mapped(|record, column| {
            let own = record.typed(column);
            above.extend(merged.get(&(record.line(), column)).map(|&last| (column, (last, own.clone()))));
            above.get(&column).filter(|(last, _)| record.line() <= *last).map_or(own, |(_, cell)| cell.clone())
        })
    }

    /// Gives every record the width of the widest, as the rows of a sheet have.
    pub(super) fn square_off(&mut self, at_least: usize) {
        let widest = self.spans.iter().map(|span| span.filled).fold(at_least as u16, u16::max);
        self.spans.iter_mut().for_each(|span| span.written = widest);
    }

    /// These columns, stored one after another, which is how they are gone through from now on. No record can be added.
    pub fn turned(self, columns: Range<usize>) -> Self {
        let mut grid = Self::by_columns(self.records().map(Record::line), columns.len(), self.text.len());
        let mut strip: [Self; TURNED_AT_ONCE] = Default::default();
        for first in columns.clone().step_by(TURNED_AT_ONCE) {
            self.records().for_each(|record| record.deal(first..columns.end, &mut strip));
            for cells in &mut strip {
                let start = grid.text.len() as u32;
                grid.ends.extend(cells.ends.drain(..).map(|end| start + end));
                grid.text.push_str(cells.text.drain(..).as_str());
                grid.types.append(&mut cells.types);
            }
        }
        let originals = self.originals.into_iter().filter(|((_, at), _)| columns.contains(at));
        grid.originals = originals.map(|((line, at), cell)| ((line, at - columns.start), cell)).collect();
        grid
    }

    /// A turned grid of these lines, whose cells are yet to be added, column by column.
    pub(super) fn by_columns(lines: impl Iterator<Item = usize>, width: usize, size: usize) -> Self {
        let span = |(first, line)| RecordSpan { line: line as u32, first, filled: width as u16, written: width as u16 };
        let spans: Vec<RecordSpan> = (0..).zip(lines).map(span).collect();
        Self {
            text: String::with_capacity(size),
            ends: Vec::with_capacity(spans.len() * width),
            gap: spans.len().saturating_sub(1),
            spans,
            ..Self::default()
        }
    }

    /// A turned grid, with a line for each of the frame's rows.
    pub(super) fn lent(cells: FrameCells, rows: usize, width: usize) -> Self {
        Self { lent: Some(cells), ends: Vec::new(), ..Self::by_columns(1..=rows, width, 0) }
    }

    pub fn is_lent(&self) -> bool {
        self.lent.is_some()
    }

    /// The column's numbers, if a frame lent them.
    pub fn array(&self, at: usize) -> Option<&Array> {
        self.lent.as_ref()?.array(at)
    }

    pub(super) fn push_turned(&mut self, cell: &str, kind: CellType) {
        self.push_cell(cell);
        self.types.push(kind);
    }

    /// Makes room for the cells of a text, at once and not by doubling.
    pub(super) fn with_room(text: &str, separator: u8) -> Self {
        let cells = memchr_iter(separator, text.as_bytes()).count() + memchr_iter(b'\n', text.as_bytes()).count();
        Self {
            text: String::with_capacity(text.len() - cells),
            ends: Vec::with_capacity(cells.min(MAX_CELLS) + MAX_COLUMNS),
            ..Self::default()
        }
    }

    /// Keeps the records whose flag is set.
    pub fn retain(&mut self, keep: &[bool]) {
        let mut keep = keep.iter();
        self.spans.retain(|_| keep.next() == Some(&true));
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// How many records have two cells or more.
    pub fn table_rows(&self) -> usize {
        self.records().filter(|record| record.entries().nth(1).is_some()).count()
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
        let Some(&end) = self.ends.get(place) else { return self.lent.as_ref().map_or("", |cells| cells.text(place)) };
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    /// The number of cells that most records have; of two equally common, the larger.
    pub fn usual_width(&self) -> usize {
        let mut counts = vec![0_usize; MAX_COLUMNS + 1];
        self.spans.iter().for_each(|span| counts[usize::from(span.written)] += 1);
        (0..=MAX_COLUMNS).max_by_key(|&width| (width > 1 && counts[width] > 0, counts[width])).unwrap_or(0)
    }
}

/// In wasm, a bulk copy of a few letters takes longer than adding them one by one.
#[inline(always)]
pub(in crate::table) fn append(text: &mut String, cell: &str) {
    if cell.len() > 12 { text.push_str(cell) } else { cell.chars().for_each(|letter| text.push(letter)) }
}
