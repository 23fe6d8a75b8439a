//! Bytes → records of cells, in whichever format they came. Nothing here knows of headers or roles.

mod archive;
mod arff;
mod columnar;
mod delimited;
mod foreign;
mod grid;
mod json;
mod orange;
mod quotes;
mod split;
mod text;
mod workbook;

use super::album::Album;
use crate::notice::Notice;
use crate::options::ReadOptions;
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::quoted;
use archive::Zipped;
pub use archive::pictures_in_zip;
pub(super) use grid::{Grid, Record, append};
use workbook::{SheetMarks, WorkbookFormat};

const MAX_MEGABYTES: usize = 50;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;

/// A file's cells, and what its format says about them.
#[derive(Debug, Default)]
pub(super) struct Parsed {
    pub grid: Grid,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub marks: SheetMarks,
    /// The columns, where the format declares them apart from the data.
    pub declared: Vec<Declared>,
    /// Whether 1.234 is plainly a fraction, as it is in files that commas or spaces separate.
    pub point_is_usual: bool,
    /// The mark between cells, if it is another than the comma.
    pub separator: Option<char>,
    /// What was assumed in reading it.
    pub notices: Vec<Notice>,
    /// Whose pictures are the records.
    pub album: Option<Album>,
}

#[derive(Debug)]
pub(super) struct Declared {
    pub name: String,
    pub declares: Declares,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Declares {
    Nothing,
    Numbers,
    Categories,
    /// Some of which a loose reading would merge, or take for missing.
    ExactCategories,
    Label,
    Pictures,
    /// Not to be learnt from.
    Aside,
}

impl Parsed {
    fn of_album(album: Album) -> Result<Self> {
        let mut grid = Grid::default();
        for ((line, picture), class) in (1..).zip(&album.pictures).zip(album.classes()) {
            grid.push(line, [&picture.path, class].into_iter())?;
        }
        let declared = [("path", Declares::Pictures), ("label", Declares::Label)]
            .map(|(name, declares)| Declared { name: name.into(), declares });
        Ok(Self { grid, declared: declared.into(), notices: album.notices(), album: Some(album), ..Self::default() })
    }

    /// For a format whose columns have names, and nothing more is said of them.
    fn named(names: impl IntoIterator<Item = String>, mut grid: Grid) -> Self {
        let declared: Vec<Declared> =
            names.into_iter().map(|name| Declared { name, declares: Declares::Nothing }).collect();
        grid.square_off(declared.len());
        Self { grid, declared, point_is_usual: true, ..Self::default() }
    }
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Parsed> {
    if bytes.len() > MAX_BYTES {
        refuse!("The file is larger than the limit of {MAX_MEGABYTES} MB. Save fewer rows or columns.");
    }
    let source = read_within(bytes, options, false)?;
    match &source.sheet {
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
        [b'P', b'A', b'R', b'1', rest @ ..] if rest.contains(&0) => return columnar::read(bytes),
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

/// Names that the format declares come first, as a header.
pub fn records(bytes: &[u8]) -> Result<Vec<Line>> {
    let Parsed { grid, declared, .. } = read(bytes, &ReadOptions::default())?;
    let header = (!declared.is_empty()).then(|| (0, declared.into_iter().map(|column| column.name).collect()));
    Ok(header.into_iter().chain(lines(&grid)).collect())
}

/// For text that is typed or pasted, and so needs no decoding.
pub fn text_records(text: &str) -> Result<Vec<Line>> {
    Ok(lines(&delimited::read(text)?.grid))
}

fn lines(grid: &Grid) -> Vec<Line> {
    let widest = grid.records().map(Record::filled).max().unwrap_or(0);
    let cells = |record: Record| (0..record.written().min(widest)).map(|at| record.cell(at).to_owned()).collect();
    grid.records().map(|record| (record.line(), cells(record))).collect()
}
