//! Files that we do not read, named for what they are.

use crate::refusal::{Result, refuse};

/// Where in the file a signature is, the signature, and what it marks.
const SIGNATURES: [(usize, &[u8], &str); 23] = [
    (0, b"%PDF", "a PDF"),
    (0, b"$FL2", "an SPSS file"),
    (0, b"$FL3", "an SPSS file"),
    (0, b"<stata_dta>", "a Stata file"),
    (12, b"\xC2\xEA\x81\x60", "a SAS file"),
    (0, b"HEADER RECORD*******", "a SAS transport file"),
    (0, b"RDX3\n", "an R data file"),
    (0, b"X\n\0\0\0", "an R data file"),
    (0, b"MATLAB 5.0 MAT-file", "a MATLAB file"),
    (0, b"SQLite format 3\0", "an SQLite database"),
    (4, b"Standard Jet DB", "an Access database"),
    (4, b"Standard ACE DB", "an Access database"),
    (8, b"DUCK@\0", "a DuckDB database"),
    (0, b"ARROW1\0", "an Arrow or Feather file"),
    (0, b"\x89HDF", "an HDF5 file"),
    (0, b"\x93NUMPY", "a NumPy array"),
    (0, b"\x80\x04\x95", "a Python pickle"),
    (0, b"\x80\x05\x95", "a Python pickle"),
    (4, b"1AY&SY", "a bzip2 archive"),
    (0, b"\xFD7zXZ", "an xz archive"),
    (0, b"7z\xBC\xAF", "a 7-Zip archive"),
    (0, b"Rar!\x1A", "a RAR archive"),
    (257, b"ustar\0", "a tar archive"),
];

/// A part that only one kind of zipped document has.
const PARTS: [(&str, &str); 4] = [
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint presentation"),
    ("xl/workbook.bin", "a binary workbook (.xlsb)"),
    ("Index/Document.iwa", "a Numbers or Pages document"),
];

fn refuse_as(kind: Option<&str>) -> Result<()> {
    match kind {
        Some(kind) => refuse!("This is {kind}, which Shapley Lab does not read. Save the table in it as CSV."),
        None => Ok(()),
    }
}

pub(super) fn refuse_by_name(bytes: &[u8]) -> Result<()> {
    if bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xFF\xD8\xFF") {
        refuse!("This is a picture. Give a folder or a zip of them, with a subfolder for each class.");
    }
    let is_there =
        |&&(at, signature, _): &&(usize, &[u8], &str)| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature));
    refuse_as(SIGNATURES.iter().find(is_there).map(|found| found.2))
}

pub(super) fn refuse_by_parts(has: impl Fn(&str) -> bool) -> Result<()> {
    refuse_as(PARTS.iter().find(|part| has(part.0)).map(|part| part.1))
}
