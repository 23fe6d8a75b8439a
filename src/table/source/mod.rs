//! Bytes → records of cells, in whichever format they came. Nothing here knows of headers or roles.

mod arff;
mod delimited;
mod grid;
mod split;
mod workbook;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::refusal::{Result, refuse};
pub(super) use grid::{Grid, Record};

const MAX_MEGABYTES: usize = 50;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// A file's cells, and what its format says about them.
#[derive(Debug, Default)]
pub(super) struct Source {
    pub grid: Grid,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The columns, where the format declares them apart from the data.
    pub declared: Vec<Declared>,
    /// Whether 1.234 is plainly a fraction, as it is in files that commas or spaces separate.
    pub point_is_usual: bool,
    /// The mark between cells, if it is another than the comma.
    pub separator: Option<char>,
}

#[derive(Debug)]
pub(super) struct Declared {
    pub name: String,
    pub nominal: bool,
}

pub(super) fn read(bytes: &[u8], sheet: Option<&str>) -> Result<Source> {
    if bytes.len() > MAX_BYTES {
        refuse!("The file is larger than the limit of {MAX_MEGABYTES} MB. Save fewer rows or columns.");
    }
    if bytes.starts_with(OLD_OFFICE_SIGNATURE) {
        refuse!("This is an old (.xls) or password-protected Office file. Save it as a plain .xlsx or as CSV.");
    }
    let source = if bytes.starts_with(ZIP_SIGNATURE) { workbook::read(bytes, sheet)? } else { read_text(bytes)? };
    match &source.sheet {
        _ if source.grid.len() > 0 => Ok(source),
        Some(sheet) => refuse!("The sheet {} is empty.", crate::wording::quoted(sheet)),
        None => refuse!("The file is empty."),
    }
}

/// A record that is not blank: its line number and its cells.
pub type Line = (usize, Vec<String>);

pub fn records(bytes: &[u8]) -> Result<Vec<Line>> {
    Ok(lines(&read(bytes, None)?.grid))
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

fn read_text(bytes: &[u8]) -> Result<Source> {
    let text = decode(bytes);
    if let Some(at) = text.find('\0') {
        let line = text[..at].matches('\n').count() + 1;
        refuse!("Line {line} holds bytes that are not text. Save the table as CSV (UTF-8) or .xlsx.");
    }
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(9).collect::<String>().to_lowercase();
    if ["{\"", "[{", "[[", "<?xml", "<!doctype", "<html", "%pdf"].iter().any(|mark| opening.starts_with(mark)) {
        refuse!("This looks like JSON, XML, a web page or a PDF, not a table. Save the table as CSV or .xlsx.");
    }
    if arff::is_arff(&text) { arff::read(&text) } else { delimited::read(&text) }
}

/// The text, with every line ending in a line feed.
fn decode(bytes: &[u8]) -> String {
    // The detector is slow beyond plain ASCII, and this much is plenty for it.
    let enough = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + (1 << 18));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..enough], enough == bytes.len());
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let text = text.replace("\r\n", "\n");
    if text.contains('\r') { text.replace('\r', "\n") } else { text }
}
