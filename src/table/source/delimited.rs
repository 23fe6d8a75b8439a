//! Text whose cells are separated by commas, semicolons, tabs, bars or runs of spaces.

use super::quotes::{joins_rows, unquoted};
use super::split::LineSplitter;
use super::{Grid, Parsed};
use crate::refusal::{Result, refuse};
use crate::table::cell::number;

const SNIFFED_LINES: usize = 100;
const SNIFFED_BYTES: usize = 1 << 20;
const LONGEST_LINE: usize = 1 << 20;
const DOUBT_OF_SPACES: f64 = 0.3;
/// A syntax that finds too many columns beats a poor fit, so that the true cause is reported.
const FAULT_SCORE: f64 = 0.35;

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Csv(u8),
    /// As in `1, "a, b"`, where strict CSV would not see the quotes.
    PaddedCsv(u8),
    /// As in `1,'a, b'`.
    SingleQuoted(u8),
    Spaces,
}

/// On a tie the earlier wins. Commas come last because they may be decimal commas.
const SYNTAXES: [Syntax; 9] = [
    Syntax::Csv(b'\t'),
    Syntax::Csv(b';'),
    Syntax::PaddedCsv(b';'),
    Syntax::Csv(b'|'),
    Syntax::Spaces,
    Syntax::Csv(b','),
    Syntax::PaddedCsv(b','),
    Syntax::SingleQuoted(b';'),
    Syntax::SingleQuoted(b','),
];

pub(super) fn read(text: &str) -> Result<Parsed> {
    let (syntax, text) = announced(text).unwrap_or_else(|| (sniff(text), text));
    // A line is split whole, which takes many times its size in memory.
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        refuse!("Line {} is longer than the limit of 1 MB. Save fewer or shorter columns.", index + 1);
    }
    let separator = match syntax {
        Syntax::Csv(separator) | Syntax::PaddedCsv(separator) | Syntax::SingleQuoted(separator)
            if separator != b',' =>
        {
            Some(separator.into())
        }
        _ => None,
    };
    Ok(Parsed {
        grid: parse(text, syntax, usize::MAX)?,
        point_is_usual: separator.is_none(),
        separator,
        ..Parsed::default()
    })
}

/// Excel's `sep=;` first line. Its line end stays, to keep the line numbers.
fn announced(text: &str) -> Option<(Syntax, &str)> {
    let (first, rest) = text.split_at(text.find('\n')?);
    match first.trim_matches('"').strip_prefix("sep=")?.as_bytes() {
        &[separator] => Some((Syntax::Csv(separator), rest)),
        _ => None,
    }
}

fn sniff(text: &str) -> Syntax {
    let comments = text.split_inclusive('\n').take_while(|line| line.starts_with('#')).map(str::len).sum();
    let text = if comments < text.len() { &text[comments..] } else { text };
    let sample = &text[..text.floor_char_boundary(SNIFFED_BYTES)];
    let mut best = (Syntax::Csv(b','), 0.0);
    let pads_quotes = sample.contains(", \"") || sample.contains("; \"");
    let is_possible = |syntax: &Syntax| match syntax {
        Syntax::PaddedCsv(_) => pads_quotes,
        Syntax::SingleQuoted(_) => sample.contains('\''),
        _ => true,
    };
    for syntax in SYNTAXES.into_iter().filter(is_possible) {
        let score = parse(sample, syntax, SNIFFED_LINES).map_or(FAULT_SCORE, |grid| fit(&grid, syntax));
        if score > best.1 {
            best = (syntax, score);
        }
    }
    best.0
}

/// From 0 to 1: the right syntax gives lines of one width, with no other separator left inside the cells.
fn fit(grid: &Grid, syntax: Syntax) -> f64 {
    let width = grid.usual_width();
    let regular = || grid.records().filter(|record| record.written() == width);
    if width < 2 || grid.len() == 0 {
        return 0.0;
    }
    let unsplit =
        |cell: &str| cell.starts_with('"') || (cell.contains([',', ';', '\t', '|']) && number(cell).is_none());
    let cells = || regular().flat_map(|record| record.entries());
    let clean = 1.0 - 0.5 * cells().filter(|(_, cell)| unsplit(cell)).count() as f64 / cells().count() as f64;
    let share = regular().count() as f64 / grid.len() as f64;
    // Spaces also occur inside cells. To beat a real separator they must explain every line, or every comma.
    let convincing = clean == 1.0 && (share == 1.0 || cells().any(|(_, cell)| cell.contains(',')));
    let doubt = if syntax == Syntax::Spaces && !convincing { DOUBT_OF_SPACES } else { 1.0 };
    share * clean * doubt
}

fn parse(text: &str, syntax: Syntax, most_records: usize) -> Result<Grid> {
    let separator = match syntax {
        Syntax::Csv(separator) => return parse_csv(text, [separator, b'"'], most_records),
        Syntax::SingleQuoted(separator) => return parse_csv(text, [separator, b'\''], most_records),
        Syntax::PaddedCsv(separator) => Some(char::from(separator)),
        Syntax::Spaces => None,
    };
    let splitter = LineSplitter { separator, arff_quotes: false };
    let mut grid = Grid::default();
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.is_empty()) {
        grid.push(line, splitter.split(text).iter().map(|cell| unquoted(cell)))?;
        if grid.len() == most_records {
            break;
        }
    }
    Ok(grid)
}

fn parse_csv(text: &str, [separator, quote]: [u8; 2], most_records: usize) -> Result<Grid> {
    let bytes = text.as_bytes();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quote(quote)
        .from_reader(bytes);
    let (mut grid, mut record) = (
        if most_records == usize::MAX { Grid::with_room(text, separator) } else { Grid::default() },
        csv::StringRecord::new(),
    );
    let mut spanning = Vec::new();
    while grid.len() < most_records {
        let start = reader.position().clone();
        // The reader's position lies before the empty lines that it is about to skip.
        let empty_lines = bytes[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let line = start.line() as usize + empty_lines;
        match reader.read_record(&mut record) {
            Ok(true) if record.as_slice().contains('\'') => grid.push(line, record.iter().map(unquoted))?,
            Ok(true) => grid.push(line, record.iter())?,
            Ok(false) => break,
            Err(_) => refuse!("Line {line} could not be read as text. Save the table as CSV (UTF-8)."),
        }
        if most_records == usize::MAX && record.as_slice().trim_end().contains('\n') {
            let written = text.get(start.byte() as usize..reader.position().byte() as usize).unwrap_or_default();
            if written.bytes().filter(|&byte| byte == quote).count() % 2 == 1 {
                refuse!("A quotation mark on line {line} is never closed. Close it or remove it.");
            }
            spanning.push((line, written));
        }
    }
    let width = grid.usual_width();
    match spanning.into_iter().find(|(_, written)| joins_rows(written, separator.into(), &grid, width)) {
        Some((line, written)) => {
            let last = line + written.trim().lines().count() - 1;
            refuse!(
                "Quotation marks on line {line} and line {last} join the rows between them into one cell. Remove them, or double them inside quotes."
            )
        }
        None => Ok(grid),
    }
}
