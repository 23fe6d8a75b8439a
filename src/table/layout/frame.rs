//! Records → named columns of data rows, without the titles, notes and totals around them.

use std::collections::HashSet;

use super::body::{data_rows, left_out};
use super::header::Opening;
use crate::notice::{Notice, Remedy};
use crate::refusal::{Result, refuse};
use crate::table::source::{Declares, Grid, Parsed, Record};
use crate::wording::{counted, places, quoted};

#[derive(Debug)]
pub(in crate::table) struct Frame {
    /// Its grid holds the data rows only.
    pub source: Parsed,
    pub names: Vec<String>,
    pub header_row: Option<usize>,
    pub notices: Vec<Notice>,
    /// Whether there is a header whose first name is blank.
    pub starts_unnamed: bool,
    /// Empty columns to the left of the table.
    margin: usize,
}

#[derive(Clone, Copy)]
pub(in crate::table) struct TableColumn<'a> {
    pub name: &'a str,
    /// The column's place in the records.
    pub at: usize,
    pub grid: &'a Grid,
}

impl<'a> TableColumn<'a> {
    pub fn cells(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.grid.column(self.at)
    }
}

impl Frame {
    pub fn new(mut source: Parsed, header_row: Option<usize>) -> Result<Self> {
        let grid = &source.grid;
        let sample = Opening::of(grid);
        let header_index = match header_row {
            _ if !source.declared.is_empty() => None,
            None => sample.header(),
            Some(0) => None,
            Some(line) => match grid.records().position(|record| record.line() == line) {
                None => refuse!("Line {line} is blank or past the end, so it cannot be the header row."),
                found => found,
            },
        };
        let header = header_index.map(|index| grid.record(index));
        let keep =
            if source.declared.is_empty() { data_rows(grid, &sample, header_index) } else { vec![true; grid.len()] };
        let mut notices: Vec<Notice> =
            source.notices.iter().cloned().chain(left_out(grid, &keep, header_index)).collect();
        if header.is_none() && header_row.is_none() && source.declared.is_empty() {
            let notice = Notice::new("no-header", "No header was found, so the columns are numbered.");
            notices.push(notice.with_remedy(Remedy::new("Set the header row", "headerRow", ())));
        }
        if let (Some(sheet), 2..) = (&source.sheet, source.sheets.len()) {
            let message = format!("Of the workbook's {} sheets, {} was read.", source.sheets.len(), quoted(sheet));
            let remedy = Remedy::new("Choose another sheet", "sheet", ());
            notices.push(Notice::new("several-sheets", message).about([sheet]).with_remedy(remedy));
        }
        let header_row = header.map(Record::line);
        let written: Vec<String> = match header {
            Some(header) => (0..header.written()).map(|at| header.cell(at).to_owned()).collect(),
            None => source.declared.iter().map(|column| column.name.clone()).collect(),
        };
        source.grid.retain(&keep);
        if source.grid.len() == 0 {
            refuse!("The file has no rows of data{}.", if header_row.is_some() { " below its header" } else { "" });
        }
        if !source.marks.merged.is_empty() {
            source.grid = source.grid.filled_down(&source.marks.merged)?;
        }
        let written = with_row_names(written, &source.grid);
        let width = width(&source.grid, &written)?;
        source.grid = source.grid.turned(width);
        let name = |at: usize| written.get(at).map_or("", String::as_str);
        let unused = |&at: &usize| name(at).is_empty() && source.grid.records().all(|row| row.cell(at).is_empty());
        let margin = (0..width).take_while(unused).count();
        let names = distinct_names((margin..width).map(name));
        let starts_unnamed = !written.is_empty() && name(margin).is_empty();
        Ok(Self { source, names, header_row, notices, starts_unnamed, margin })
    }

    pub fn rows(&self) -> usize {
        self.source.grid.len()
    }

    pub fn has_names(&self) -> bool {
        self.header_row.is_some() || !self.source.declared.is_empty()
    }

    pub fn declares(&self, index: usize) -> Declares {
        self.source.declared.get(self.margin + index).map_or(Declares::Nothing, |column| column.declares)
    }

    pub fn is_hidden(&self, index: usize) -> bool {
        self.source.marks.hidden.iter().any(|columns| columns.contains(&(self.margin + index)))
    }

    /// Tells of the column's formulas that were saved without their values.
    pub fn unsaved(&self, column: TableColumn) -> Option<Notice> {
        let unsaved = &self.source.marks.unsaved;
        let lines = column.grid.records().map(Record::line).filter(|&line| unsaved.contains(&(line, column.at)));
        let lines: Vec<usize> = if unsaved.is_empty() { Vec::new() } else { lines.collect() };
        (!lines.is_empty()).then(|| {
            let (name, lines) = (quoted(column.name), places("line", &lines));
            let message = format!("Column {name} has formulas with no saved value, which are missing until a spreadsheet opens and saves the file: {lines}.");
            Notice::new("unsaved-formulas", message).about([column.name])
        })
    }

    pub fn column(&self, index: usize) -> TableColumn<'_> {
        TableColumn { name: &self.names[index], at: self.margin + index, grid: &self.source.grid }
    }
}

/// How many columns the table has. Separators at the end of a line add none; any other mismatch is refused.
fn width(grid: &Grid, header: &[String]) -> Result<usize> {
    let usual = grid.usual_width();
    let named = header.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    let filled = grid.records().filter(|row| row.written() == usual).map(Record::filled).max().unwrap_or(0);
    let width = if header.is_empty() { filled } else { filled.clamp(named, header.len()) };
    if width < 2 && grid.records().all(|row| row.filled() < 2) {
        refuse!("Only one column was found. Separate the features and the label by commas, semicolons or tabs.");
    }
    let too_long = |row: &Record| row.filled() > width;
    match grid.records().find(|row| too_long(row) || row.written() < width) {
        None => Ok(width),
        Some(row) => refuse!(
            "Line {} has {} where {} {width}. Add or remove a separator there, or put quotes around text that holds one.",
            row.line(),
            counted(if too_long(&row) { row.filled() } else { row.written() }, "cell"),
            if header.is_empty() { "the other lines have" } else { "the header has" },
        ),
    }
}

/// R writes no name above its row numbers, which leaves the header one cell short.
fn with_row_names(mut header: Vec<String>, grid: &Grid) -> Vec<String> {
    let numbered =
        |(number, row): (usize, Record)| row.filled() == header.len() + 1 && row.cell(0).parse() == Ok(number);
    if !header.is_empty() && grid.len() > 2 && (1..).zip(grid.records()).all(numbered) {
        header.insert(0, "row".into());
    }
    header
}

fn distinct_names<'a>(written: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |(number, written): (usize, &str)| {
        let mut name = if written.is_empty() { format!("column {number}") } else { written.replace('\n', " ") };
        while !taken.insert(name.clone()) {
            name = format!("{name} ({number})");
        }
        name
    };
    (1..).zip(written).map(name).collect()
}
