//! Weka's ARFF: `@attribute` lines, then `@data` and one row a line, dense or sparse.

mod attribute;

use super::grid::{MAX_COLUMNS, Typed};
use super::split::LineSplitter;
use super::{CellType, Declared, FileTraits, Parsed};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::quoted;
use attribute::Attribute;

const BY_SPACES: LineSplitter = LineSplitter { separator: None, arff_quotes: true };
const BY_COMMAS: LineSplitter = LineSplitter { separator: Some(','), arff_quotes: true };

pub(super) fn is_arff(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, first)| after_keyword(first, "@relation").is_some())
}

pub(super) fn read(text: &str) -> Result<Parsed> {
    let (mut lines, mut attributes) = (lines(text), Vec::new());
    for (_, text) in lines.by_ref().take_while(|(_, text)| after_keyword(text, "@data").is_none()) {
        attributes.extend(after_keyword(text, "@attribute").map(Attribute::of).transpose()?);
        if attributes.len() > MAX_COLUMNS {
            refuse!("The file has more columns than the limit of {MAX_COLUMNS}. Save fewer columns.");
        }
    }
    let mut source = Parsed { traits: FileTraits::with_points(), ..Parsed::default() };
    for (line, text) in lines {
        let on_line = |cause: Refusal| Refusal::new(format!("Line {line} {cause}"));
        let mut cells = cells(text, &attributes).map_err(on_line)?;
        let written = cells.clone();
        for (cell, attribute) in cells.iter_mut().zip(&attributes) {
            if let Err(cause) = attribute.conform(cell) {
                source.doubt.get_or_insert_with(|| on_line(cause));
            }
        }
        for (at, written) in written.into_iter().enumerate().filter(|(at, written)| cells[*at] != *written) {
            source.grid.keep_original(line, at, written);
        }
        let row: Vec<Typed> = cells.into_iter().map(|cell| (cell, CellType::Plain)).collect();
        source.grid.push_typed(line, &row)?;
    }
    if attributes.is_empty() || source.grid.len() == 0 {
        refuse!("This ARFF file lacks its @attribute lines or the rows after @data.");
    }
    source.declared = attributes.into_iter().map(|it| Declared { declares: it.declares(), name: it.name }).collect();
    Ok(source)
}

/// A refusal goes on from "Line 7".
fn cells(text: &str, attributes: &[Attribute]) -> Result<Vec<String>> {
    let text = unweighted(text)?;
    match text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        Some(entries) => sparse(entries, attributes),
        None => Ok(if text.contains(',') { BY_COMMAS } else { BY_SPACES }.split(text)),
    }
}

fn unweighted(text: &str) -> Result<&str> {
    let parts = text.strip_suffix('}').and_then(|rest| rest.rsplit_once('{')).filter(|(row, _)| !row.is_empty());
    match parts.and_then(|(row, weight)| Some((row, weight.trim().parse::<f64>().ok()?))) {
        None => Ok(text),
        Some((row, 1.0)) => Ok(row.trim_end().trim_end_matches(',').trim_end()),
        Some((_, weight)) => {
            refuse!("gives its row the weight {weight}. Rows cannot be weighted here: remove the weights in braces.")
        }
    }
}

fn sparse(entries: &str, attributes: &[Attribute]) -> Result<Vec<String>> {
    let mut cells: Vec<String> = attributes.iter().map(Attribute::zero).collect();
    let mut rest = Some(entries);
    while let Some(text) = rest.filter(|text| !text.trim().is_empty()) {
        let (index, after) = BY_SPACES.first_cell(text);
        let Some((cell, after)) = index.parse().ok().and_then(|index: usize| cells.get_mut(index)).zip(after) else {
            refuse!("has {} where a sparse row needs an attribute's number, from 0, and its value.", quoted(&index));
        };
        (*cell, rest) = BY_COMMAS.first_cell(after);
    }
    Ok(cells)
}

/// The numbered lines that are not blank, without their comments.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().map(|line| uncommented(line).trim());
    (1..).zip(lines).filter(|(_, text)| !text.is_empty() && !text.starts_with('%'))
}

/// A sign that follows a digit is a per cent sign, which some writers forget to quote.
fn uncommented(line: &str) -> &str {
    let (mut quote, mut last) = (None, ' ');
    for (at, letter) in line.char_indices() {
        match (quote, letter) {
            (None, '%') if !last.is_ascii_digit() => return &line[..at],
            (None, '\'' | '"') if !last.is_alphanumeric() => quote = Some(letter),
            (Some(open), _) if letter == open && last != '\\' => quote = None,
            _ => {}
        }
        last = if last == '\\' { '_' } else { letter };
    }
    line
}

fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    line.split_at_checked(keyword.len()).filter(|(start, _)| start.eq_ignore_ascii_case(keyword)).map(|(_, rest)| rest)
}
