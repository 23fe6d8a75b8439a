//! Text whose cells are separated by commas, semicolons, tabs, bars or runs of spaces.

use super::quotes::{has_bare_quotes, joins_rows, push_unquoted};
use super::split::LineSplitter;
use super::{FileTraits, Grid, Parsed};
use crate::notice::Remedy;
use crate::options::Quotes;
use crate::refusal::{Refusal, Result, refuse};
use crate::table::cell::number;

const SNIFFED_LINES: usize = 100;
const SNIFFED_BYTES: usize = 1 << 20;
const LONGEST_LINE: usize = 1 << 20;
const DOUBT_OF_SPACES: f64 = 0.3;
/// A syntax that finds too many columns beats a poor fit, so that the true cause is reported.
const FAULT_SCORE: f64 = 0.35;
/// One column of sentences beats the few lines of it that happen to have equally many words.
const ONE_COLUMN_SCORE: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Csv(u8),
    /// As in `1, "a, b"`, where strict CSV would not see the quotes.
    PaddedCsv(u8),
    /// As in `1,'a, b'`.
    SingleQuoted(u8),
    /// As in `1,5" disk`, where a quote is a letter like any other.
    Bare(u8),
    Spaces,
}

/// On a tie the earlier wins. Commas come last because they may be decimal commas.
const SYNTAXES: [Syntax; 14] = [
    Syntax::Bare(b'\t'),
    Syntax::Csv(b'\t'),
    Syntax::Bare(b';'),
    Syntax::Csv(b';'),
    Syntax::PaddedCsv(b';'),
    Syntax::Bare(b'|'),
    Syntax::Csv(b'|'),
    Syntax::Spaces,
    Syntax::Bare(b','),
    Syntax::Csv(b','),
    Syntax::PaddedCsv(b','),
    Syntax::SingleQuoted(b'\t'),
    Syntax::SingleQuoted(b';'),
    Syntax::SingleQuoted(b','),
];

impl Syntax {
    fn separator(self) -> Option<u8> {
        match self {
            Self::Csv(mark) | Self::PaddedCsv(mark) | Self::SingleQuoted(mark) | Self::Bare(mark) => Some(mark),
            Self::Spaces => None,
        }
    }

    fn quotes(self) -> Quotes {
        match self {
            Self::SingleQuoted(_) => Quotes::Single,
            Self::Bare(_) => Quotes::None,
            _ => Quotes::Double,
        }
    }
}

pub(super) fn read(text: &str, quotes: Option<Quotes>) -> Result<Parsed> {
    // A line is split whole, which takes many times its size in memory.
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        refuse!("Line {} is longer than the limit of 1 MB. Save fewer or shorter columns.", index + 1);
    }
    let (syntax, text) = announced(text, quotes).unwrap_or_else(|| (sniff(text, quotes), text));
    let separator = syntax.separator().filter(|&mark| mark != b',').map(char::from);
    let bare_quotes = syntax.quotes() == Quotes::None;
    let traits = FileTraits { point_is_usual: separator.is_none(), separator, bare_quotes, ..FileTraits::default() };
    let (grid, doubt) = parse(text, syntax, usize::MAX)?;
    Ok(Parsed { grid, traits, doubt: doubt.filter(|_| quotes.is_none()), ..Parsed::default() })
}

/// Excel's `sep=;` first line. Its line end stays, to keep the line numbers.
fn announced(text: &str, quotes: Option<Quotes>) -> Option<(Syntax, &str)> {
    let (first, rest) = text.split_at(text.find('\n')?);
    match (first.trim_matches('"').strip_prefix("sep=")?.as_bytes(), quotes) {
        (&[separator], Some(Quotes::None)) => Some((Syntax::Bare(separator), rest)),
        (&[separator], Some(Quotes::Single)) => Some((Syntax::SingleQuoted(separator), rest)),
        (&[separator], _) => Some((Syntax::Csv(separator), rest)),
        _ => None,
    }
}

fn sniff(text: &str, quotes: Option<Quotes>) -> Syntax {
    let comments = text.split_inclusive('\n').take_while(|line| line.starts_with('#')).map(str::len).sum();
    let text = if comments < text.len() { &text[comments..] } else { text };
    let sample = &text[..text.floor_char_boundary(SNIFFED_BYTES)];
    let mut best = (Syntax::Csv(b','), 0.0);
    let pads_quotes = sample.contains(", \"") || sample.contains("; \"");
    let has_bare_quotes = quotes.is_none() && has_bare_quotes(text);
    let sniffed = |syntax: Syntax| parse(sample, syntax, SNIFFED_LINES).map(|parsed| parsed.0);
    let regularity = |syntax: Syntax| sniffed(syntax).map_or(0.0, |grid| regular_share(&grid));
    let is_possible = |&syntax: &Syntax| match (syntax, quotes) {
        (Syntax::PaddedCsv(_), _) if !pads_quotes => false,
        (_, Some(quotes)) => syntax.quotes() == quotes,
        (Syntax::Bare(b'\t'), _) => has_bare_quotes,
        (Syntax::Csv(b'\t'), _) => !has_bare_quotes,
        (Syntax::Bare(_) | Syntax::SingleQuoted(b'\t'), _) => false,
        // Beside double quotes, an apostrophe is a letter unless it makes the lines more even.
        (Syntax::SingleQuoted(mark), _) => {
            sample.contains('\'') && (!sample.contains('"') || regularity(syntax) > regularity(Syntax::Csv(mark)))
        }
        _ => true,
    };
    for syntax in SYNTAXES.into_iter().filter(is_possible) {
        let score = sniffed(syntax).map_or(FAULT_SCORE, |grid| fit(&grid, syntax));
        if score > best.1 {
            best = (syntax, score);
        }
    }
    best.0
}

fn regular_share(grid: &Grid) -> f64 {
    let width = grid.usual_width();
    grid.records().filter(|record| record.written() == width).count() as f64 / grid.len() as f64
}

/// From 0 to 1: the right syntax gives lines of one width, with no other separator left inside the cells.
fn fit(grid: &Grid, syntax: Syntax) -> f64 {
    let width = grid.usual_width();
    let regular = || grid.records().filter(|record| record.written() == width);
    if width < 2 || grid.len() == 0 {
        return if syntax == Syntax::Csv(b',') && width == 1 { ONE_COLUMN_SCORE } else { 0.0 };
    }
    let unsplit =
        |cell: &str| cell.starts_with('"') || (cell.contains([',', ';', '\t', '|']) && number(cell).is_none());
    let cells = || regular().flat_map(|record| record.entries());
    let clean = 1.0 - 0.5 * cells().filter(|(_, cell)| unsplit(cell)).count() as f64 / cells().count() as f64;
    let share = regular_share(grid);
    // Spaces also occur inside cells. To beat a real separator they must explain every line, or every comma.
    let convincing = clean == 1.0 && (share == 1.0 || cells().any(|(_, cell)| cell.contains(',')));
    let doubt = if syntax == Syntax::Spaces && !convincing { DOUBT_OF_SPACES } else { 1.0 };
    share * clean * doubt
}

/// The records, and any doubt of their quotes.
fn parse(text: &str, syntax: Syntax, most_records: usize) -> Result<(Grid, Option<Refusal>)> {
    let separator = match syntax {
        Syntax::Csv(mark) | Syntax::SingleQuoted(mark) | Syntax::Bare(mark) => {
            return parse_csv(text, mark, syntax.quotes(), most_records);
        }
        Syntax::PaddedCsv(separator) => Some(char::from(separator)),
        Syntax::Spaces => None,
    };
    let splitter = LineSplitter { separator, arff_quotes: false };
    let mut grid = Grid::default();
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.is_empty()) {
        push_unquoted(&mut grid, line, splitter.split(text).iter().map(String::as_str))?;
        if grid.len() == most_records {
            break;
        }
    }
    Ok((grid, None))
}

fn parse_csv(text: &str, separator: u8, quotes: Quotes, most_records: usize) -> Result<(Grid, Option<Refusal>)> {
    let quote = if quotes == Quotes::Single { b'\'' } else { b'"' };
    let as_letters = || Remedy::new("Read quotation marks as letters", "quotes", "none");
    let bytes = text.as_bytes();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quote(quote)
        .quoting(quotes != Quotes::None)
        .from_reader(bytes);
    let mut grid = if most_records == usize::MAX { Grid::with_room(text, separator) } else { Grid::default() };
    let mut record = csv::StringRecord::new();
    let mut spanning = Vec::new();
    while grid.len() < most_records {
        let start = reader.position().clone();
        // The reader's position lies before the empty lines that it is about to skip.
        let empty_lines = bytes[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let line = start.line() as usize + empty_lines;
        match reader.read_record(&mut record) {
            Ok(true) if record.as_slice().contains('\'') => push_unquoted(&mut grid, line, record.iter())?,
            Ok(true) => grid.push(line, record.iter())?,
            Ok(false) => break,
            Err(_) => refuse!("Line {line} could not be read as text. Save the table as CSV (UTF-8)."),
        }
        if most_records == usize::MAX && record.as_slice().trim_end().contains('\n') {
            let written = text.get(start.byte() as usize..reader.position().byte() as usize).unwrap_or_default();
            if written.bytes().filter(|&byte| byte == quote).count() % 2 == 1 {
                let message = format!("A quotation mark on line {line} is never closed. Close it or remove it.");
                return Err(Refusal::new(message).with_remedies([as_letters()]));
            }
            spanning.push((line, written));
        }
    }
    let width = grid.usual_width();
    let joined = spanning.into_iter().find(|(_, written)| joins_rows(written, separator.into(), &grid, width));
    let doubt = joined.map(|(line, written)| {
        let last = line + written.trim().lines().count() - 1;
        let message =
            format!("Quotation marks on line {line} and line {last} join the rows between them into one cell.");
        Refusal::new(message).with_remedies([as_letters(), Remedy::new("Keep them as one cell", "quotes", "double")])
    });
    Ok((grid, doubt))
}
