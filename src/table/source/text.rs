//! Decodes a text file, and tells its format from how it opens.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Grid, Parsed, arff, delimited, json};
use crate::notice::{Notice, Remedy};
use crate::options::ReadOptions;
use crate::refusal::{Result, refuse};
use crate::wording::quoted;

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Parsed> {
    let (written, notice) = decode(bytes, options.encoding.as_deref())?;
    let text = with_line_feeds(&written);
    if let Some(line) = line_with(&text, '\0') {
        refuse!("Line {line} holds bytes that are not text. Save the table as CSV (UTF-8) or .xlsx.");
    }
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(9).collect::<String>().to_lowercase();
    let opens = |marks: &[&str]| marks.iter().any(|mark| opening.starts_with(mark));
    let source = if opens(&["<?xml", "<!doctype", "<html", "<table"]) {
        refuse!("This is XML or a web page, not a table. Save the table as CSV or .xlsx.");
    } else if opens(&["{\"", "[{", "[["]) {
        json::read(&text)?
    } else if arff::is_arff(&text) {
        arff::read(&text)?
    } else {
        let mut parsed = delimited::read(&text, options.quotes)?;
        if written.contains('\r') {
            keep_line_ends(&mut parsed.grid, &written);
        }
        parsed
    };
    Ok(Parsed { notices: notice.into_iter().collect(), ..source })
}

fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let text: Cow<str> = if text.contains('\r') { text.replace("\r\n", "\n").into() } else { text.into() };
    if text.contains('\r') { text.replace('\r', "\n").into() } else { text }
}

/// A line break within a cell is read as a line feed, and is exported as the file wrote it.
fn keep_line_ends(grid: &mut Grid, written: &str) {
    let end_at = |(at, mark): (usize, &str)| match mark {
        "\r" => Some(if written[at..].starts_with("\r\n") { "\r\n" } else { "\r" }),
        _ => (!written[..at].ends_with('\r')).then_some("\n"),
    };
    let mut ends = written.match_indices(['\r', '\n']).filter_map(end_at).zip(1..);
    let mut originals = Vec::new();
    for record in grid.records() {
        for at in (0..record.written()).filter(|&at| record.original(at).contains('\n')) {
            let mut next_end = || ends.find(|&(_, line)| line >= record.line()).map_or("\n", |end| end.0);
            let restore = |part: &str| part.strip_suffix('\n').map_or(part.into(), |part| [part, next_end()].concat());
            originals.push((record.line(), at, record.original(at).split_inclusive('\n').map(restore).collect()));
        }
    }
    originals.into_iter().for_each(|(line, at, cell)| grid.keep_original(line, at, cell));
}

fn line_with(text: &str, letter: char) -> Option<usize> {
    Some(with_line_feeds(&text[..text.find(letter)?]).matches('\n').count() + 1)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow beyond plain ASCII, and this much is plenty for it.
    let enough = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + (1 << 18));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..enough], enough == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// The text, and a notice if its encoding is a guess.
fn decode<'a>(bytes: &'a [u8], name: Option<&str>) -> Result<(Cow<'a, str>, Option<Notice>)> {
    let Some(encoding) =
        name.map_or_else(|| Some(guess(bytes)), |name| Encoding::for_label_no_replacement(name.as_bytes()))
    else {
        let name = quoted(name.unwrap_or_default());
        refuse!("There is no encoding {name}. Give a name such as utf-8, windows-1252, windows-1251 or shift_jis.");
    };
    let (text, used, has_errors) = encoding.decode(bytes);
    if let Some(line) = line_with(&text, char::REPLACEMENT_CHARACTER).filter(|_| has_errors && name.is_some()) {
        refuse!("Line {line} is not text in {}. Choose another encoding.", used.name());
    }
    let is_guess = name.is_none() && used == encoding && used != UTF_8;
    let example = is_guess.then(|| text.split([',', ';', '\t', '\n', '\r']).find(|cell| !cell.is_ascii())).flatten();
    let notice = example.map(|cell| {
        let message = format!("The text was assumed to be in {}, which gives {}.", used.name(), quoted(cell));
        Notice::new("guessed-encoding", message).with_remedy(Remedy::new("Name another encoding", "encoding", ()))
    });
    Ok((text, notice))
}
