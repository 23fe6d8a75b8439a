//! Bytes → records of cells, in whichever format they came. Nothing here knows of headers or roles.

mod archive;
mod arff;
mod columnar;
mod data_frame;
mod delimited;
mod foreign;
mod grid;
mod json;
mod orange;
mod packed;
mod quotes;
mod split;
mod text;
mod workbook;

use serde::{Deserialize, Serialize};

use super::album::Album;
use crate::notice::Notice;
use crate::options::{Quotes, ReadOptions};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::quoted;
use archive::Zipped;
pub use archive::files_of_pictures;
pub use data_frame::{Array, DataColumn, DataFrame, Dtype, Holds};
pub(super) use grid::append;
pub(crate) use grid::{CellType, Grid, Record, Typed};
use workbook::{SheetMarks, WorkbookFormat};

const MAX_MEGABYTES: usize = 500;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;

/// A file's cells, and what its format says about them.
#[derive(Debug, Default)]
pub(crate) struct Parsed {
    pub grid: Grid,
    pub traits: FileTraits,
    /// The sheets that are not hidden.
    pub visible_sheets: Vec<String>,
    pub marks: SheetMarks,
    /// The columns, where the format declares them apart from the data.
    pub declared: Vec<Declared>,
    /// Why the cells are not to be trusted, though they could be read.
    pub doubt: Option<Refusal>,
    /// What was assumed in reading it.
    pub notices: Vec<Notice>,
    /// Whose pictures are the records.
    pub album: Option<Album>,
}

/// How a file is written, which exports follow. Projects store it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FileTraits {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Whether 1.234 is plainly a fraction, as it is in files that commas or spaces separate.
    pub point_is_usual: bool,
    /// The mark between cells, if it is another than the comma.
    pub separator: Option<char>,
    /// Whether quotation marks are letters like any other.
    pub bare_quotes: bool,
}

#[derive(Debug)]
pub(crate) struct Declared {
    pub name: String,
    pub declares: Declares,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Declares {
    Nothing,
    Numbers,
    Categories,
    /// Some of which a loose reading would merge, or take for missing.
    ExactCategories,
    /// A frame's strings. Each spelling is a value of its own, and none stands for a missing one.
    Strings,
    /// The same, where they are categories whatever they look like.
    Levels,
    Label,
    /// A label that was taken out of another column, and is no column of the file.
    Annotation,
    /// The names of those whose lines were made into the row.
    Voters,
    Pictures,
    /// Not to be learnt from.
    Aside,
    /// What a program keeps for itself, such as the index of a data frame.
    Bookkeeping,
}

impl Declares {
    pub fn is_categories(self) -> bool {
        matches!(self, Self::Categories | Self::ExactCategories | Self::Levels)
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Strings | Self::Levels)
    }
}

impl FileTraits {
    fn with_points() -> Self {
        Self { point_is_usual: true, ..Self::default() }
    }
}

impl Parsed {
    fn of_album(album: Album) -> Result<Self> {
        let mut grid = Grid::default();
        for (line, row) in (1..).zip(album.rows()) {
            grid.push(line, row.iter())?;
        }
        let names = if album.table.is_empty() { vec!["path".into(), "label".into()] } else { album.table[0].clone() };
        let mut parsed = Self::named(names, grid);
        parsed.declared.iter_mut().take(1).for_each(|paths| paths.declares = Declares::Pictures);
        Ok(Self { notices: album.notices(), album: Some(album), ..parsed })
    }

    /// For a format whose columns have names, and nothing more is said of them.
    fn named(names: impl IntoIterator<Item = String>, mut grid: Grid) -> Self {
        let declared: Vec<Declared> =
            names.into_iter().map(|name| Declared { name, declares: Declares::Nothing }).collect();
        grid.square_off(declared.len());
        Self { grid, declared, traits: FileTraits::with_points(), ..Self::default() }
    }
}

/// What [`parse`] finds, unless it is in doubt, with any header of Orange's taken as declarations.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Parsed> {
    match parse(bytes, options)? {
        Parsed { doubt: Some(doubt), .. } => Err(doubt),
        parsed if parsed.traits.sheet.is_some() || !parsed.declared.is_empty() || options.header_row.is_some() => {
            Ok(parsed)
        }
        parsed => Ok(orange::declared(parsed)),
    }
}

pub(crate) fn parse(bytes: &[u8], options: &ReadOptions) -> Result<Parsed> {
    if bytes.len() > MAX_BYTES {
        refuse!("The file is larger than the limit of {MAX_MEGABYTES} MB. Save fewer rows or columns.");
    }
    let source = read_within(bytes, options, false)?;
    match &source.traits.sheet {
        _ if source.grid.len() > 0 => Ok(source),
        Some(sheet) => refuse!("The sheet {} is empty.", quoted(sheet)),
        None => refuse!("The file is empty."),
    }
}

fn read_within(bytes: &[u8], options: &ReadOptions, is_unpacked: bool) -> Result<Parsed> {
    let inner = match bytes {
        [0x1F, 0x8B, ..] => archive::gunzip(bytes)?,
        [b'P', b'K', 3, 4, ..] => match archive::unzip(bytes)? {
            Zipped::Workbook(kind) => return workbook::read(bytes, kind, options),
            Zipped::File(inner) => inner,
        },
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return workbook::read(bytes, WorkbookFormat::Xls, options),
        _ if columnar::is_parquet(bytes) => return columnar::read(bytes),
        _ if DataFrame::is_saved(bytes) => return Ok(DataFrame::open(bytes)?.parsed()),
        _ if Album::is_saved(bytes) => return Parsed::of_album(Album::open(bytes)?),
        _ => return foreign::refuse_by_name(bytes).and_then(|()| text::read(bytes, options)),
    };
    if is_unpacked {
        refuse!("This is an archive within an archive. Unpack it first.");
    }
    read_within(&inner, options, true)
}

fn too_large() -> Refusal {
    Refusal::new(format!("The file unpacks to more than the limit of {MAX_MEGABYTES} MB. Save fewer rows or columns."))
}

/// A record that is not blank: its line number and its cells.
pub type Line = (usize, Vec<String>);

impl Parsed {
    /// Names that the format declares come first, as a header.
    pub fn records(&self) -> Vec<Line> {
        let names = || (0, self.declared.iter().map(|column| column.name.clone()).collect());
        (!self.declared.is_empty()).then(names).into_iter().chain(lines(&self.grid)).collect()
    }
}

pub fn records(bytes: &[u8]) -> Result<Vec<Line>> {
    Ok(read(bytes, &ReadOptions::default())?.records())
}

/// For text that is typed or pasted, and so needs no decoding.
pub fn text_records(text: &str) -> Result<Vec<Line>> {
    Ok(lines(&delimited::read(text, Some(Quotes::Double))?.grid))
}

fn lines(grid: &Grid) -> Vec<Line> {
    let widest = grid.records().map(Record::filled).max().unwrap_or(0);
    let cells = |record: Record| (0..record.written().min(widest)).map(|at| record.cell(at).to_owned()).collect();
    grid.records().map(|record| (record.line(), cells(record))).collect()
}
