//! Records → named columns of data rows, without the titles, notes and totals around them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::body::{data_rows, left_out};
use super::header::Opening;
use crate::notice::{Notice, Remedy};
use crate::refusal::{Result, refuse};
use crate::table::Votes;
use crate::table::album::Album;
use crate::table::cell::is_missing;
use crate::table::source::{Array, CellType, Declares, FileTraits, Grid, Parsed, Record, Typed};
use crate::wording::{counted, places, quoted};

#[derive(Debug)]
pub(crate) struct Frame {
    /// The data rows only, turned.
    pub grid: Grid,
    pub traits: FileTraits,
    pub names: Vec<String>,
    pub headings: Vec<Heading>,
    pub header_row: Option<usize>,
    pub notices: Vec<Notice>,
    pub album: Option<Album>,
    pub votes: Votes,
}

/// What a file says of a column, besides its cells. Projects store it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heading {
    /// Its name as written; none if the file has no header.
    pub written: Option<Typed>,
    pub declares: Declares,
    pub hidden: bool,
    /// The lines of its formulas that have no saved value.
    pub unsaved: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct TableColumn<'a> {
    pub name: &'a str,
    /// The column's place in the records.
    pub at: usize,
    pub grid: &'a Grid,
    declares: Declares,
}

impl<'a> TableColumn<'a> {
    pub fn cells(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.grid.column(self.at)
    }

    /// A frame's own numbers. Whatever goes through every row should use them, and not have each one spelled.
    pub fn array(self) -> Option<&'a Array> {
        self.grid.array(self.at)
    }

    pub fn is_missing(self, row: usize) -> bool {
        let cell = || self.grid.record(row).cell(self.at);
        match self.array() {
            Some(array) => array.is_blank(row),
            None if self.declares.is_exact() => cell().is_empty(),
            None => is_missing(cell()),
        }
    }
}

impl Frame {
    pub fn new(mut source: Parsed, header_row: Option<usize>) -> Result<Self> {
        if source.grid.is_lent() {
            return Ok(Self::lent(source));
        }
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
        if let (Some(sheet), 2..) = (&source.traits.sheet, source.traits.sheets.len()) {
            let message =
                format!("Of the workbook's {} sheets, {} was read.", source.traits.sheets.len(), quoted(sheet));
            let remedy = Remedy::new("Choose another sheet", "sheet", ());
            notices.push(Notice::new("several-sheets", message).about([sheet]).with_remedy(remedy));
        }
        let header_row = header.map(Record::line);
        let written: Vec<String> = match header {
            Some(header) => (0..header.written()).map(|at| header.cell(at).to_owned()).collect(),
            None => source.declared.iter().map(|column| column.name.clone()).collect(),
        };
        let originals: Vec<Typed> = match header {
            Some(header) => {
                (0..header.written()).map(|at| (header.original(at).into(), header.cell_type(at))).collect()
            }
            None => written.iter().map(|name| (name.clone(), CellType::Text)).collect(),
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
        let name = |at: usize| written.get(at).map_or("", String::as_str);
        let unused = |&at: &usize| name(at).is_empty() && source.grid.records().all(|row| row.cell(at).is_empty());
        let columns = (0..width).take_while(unused).count()..width;
        let Parsed { grid, traits, marks, declared, album, .. } = source;
        let heading = |at: usize| {
            let original = (at + originals.len()).checked_sub(written.len()).and_then(|at| originals.get(at));
            let lines = grid.records().map(Record::line).take_while(|_| !marks.unsaved.is_empty());
            Heading {
                written: (!written.is_empty()).then(|| original.cloned().unwrap_or_default()),
                declares: declared.get(at).map_or(Declares::Nothing, |column| column.declares),
                hidden: marks.hidden.iter().any(|columns| columns.contains(&at)),
                unsaved: lines.filter(|&line| marks.unsaved.contains(&(line, at))).collect(),
            }
        };
        let headings = columns.clone().map(heading).collect();
        let names = distinct_names(columns.clone().map(name));
        Ok(Self {
            grid: grid.turned(columns),
            traits,
            names,
            headings,
            header_row,
            notices,
            album,
            votes: Votes::default(),
        })
    }

    /// Adds a name at the right, for a column that the grid is about to gain.
    pub fn name_column(&mut self, name: &str, declares: Declares) {
        let written = self.has_names().then(|| (name.to_owned(), CellType::Text));
        self.names = distinct_names(self.names.iter().map(String::as_str).chain([name]));
        self.headings.push(Heading { written, declares, hidden: false, unsaved: Vec::new() });
    }

    /// A program's frame has rows of data and nothing else.
    fn lent(Parsed { grid, traits, declared, .. }: Parsed) -> Self {
        let names = distinct_names(declared.iter().map(|column| column.name.as_str()));
        let headings = declared.into_iter().map(|column| Heading {
            written: Some((column.name, CellType::Text)),
            declares: column.declares,
            hidden: false,
            unsaved: Vec::new(),
        });
        let (headings, votes) = (headings.collect(), Votes::default());
        Self { grid, traits, names, headings, header_row: None, notices: Vec::new(), album: None, votes }
    }

    pub fn rows(&self) -> usize {
        self.grid.len()
    }

    pub fn has_names(&self) -> bool {
        self.headings.iter().any(|heading| heading.written.is_some())
    }

    /// Whether there is a header, which leaves this column's name blank.
    pub fn is_unnamed(&self, index: usize) -> bool {
        self.headings[index].written.as_ref().is_some_and(|(name, _)| name.trim().is_empty())
    }

    pub fn declares(&self, index: usize) -> Declares {
        self.headings[index].declares
    }

    /// Tells of the column's formulas that were saved without their values.
    pub fn unsaved(&self, column: TableColumn) -> Option<Notice> {
        let lines = &self.headings[column.at].unsaved;
        (!lines.is_empty()).then(|| {
            let (name, lines) = (quoted(column.name), places("line", lines));
            let message = format!("Column {name} has formulas with no saved value, which are missing until a spreadsheet opens and saves the file: {lines}.");
            Notice::new("unsaved-formulas", message).about([column.name])
        })
    }

    pub fn column(&self, index: usize) -> TableColumn<'_> {
        TableColumn { name: &self.names[index], at: index, grid: &self.grid, declares: self.declares(index) }
    }
}

/// How many columns the table has. Separators at the end of a line add none; any other mismatch is refused.
fn width(grid: &Grid, header: &[String]) -> Result<usize> {
    let usual = grid.usual_width();
    let named = header.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    let filled = grid.records().filter(|row| row.written() == usual).map(Record::filled).max().unwrap_or(0);
    let width = if header.is_empty() { filled } else { filled.clamp(named, header.len()) };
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
