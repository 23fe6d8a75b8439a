//! Quotation marks that strict CSV takes otherwise than people meant them.

use std::borrow::Cow;

use super::Grid;
use crate::refusal::Result;
use crate::table::cell::{formula, is_quantity};

/// How many of a file's records show what its rows are like.
const KNOWN_RECORDS: usize = 100;

/// Adds a record whose cells are read as [`unquoted`] gives them.
pub(super) fn push_unquoted<'a>(
    grid: &mut Grid,
    line: usize,
    cells: impl Iterator<Item = &'a str> + Clone,
) -> Result<()> {
    grid.push(line, cells.clone().map(unquoted))?;
    for (at, cell) in cells.enumerate().filter(|(_, cell)| cell.contains('\'') && unquoted(cell) != *cell) {
        grid.keep_original(line, at, cell.into());
    }
    Ok(())
}

/// The cell without single quotes round it, or the apostrophe that an export put before it.
fn unquoted(cell: &str) -> Cow<'_, str> {
    let inside = cell.trim().strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    match inside.filter(|inside| !inside.replace("''", "").contains('\'') && !formula::would_run(inside)) {
        Some(inside) => inside.replace("''", "'").into(),
        None => formula::restored(cell),
    }
}

/// Whether tab-separated text has quotes that enclose no cell, all on lines that are whole rows as they stand.
pub(super) fn has_bare_quotes(text: &str) -> bool {
    if !text.contains('\t') || !text.contains('"') {
        return false;
    }
    let is_bare = |cell: &str| {
        let inside = cell.strip_prefix('"').map(|rest| rest.trim_end_matches(' ').strip_suffix('"'));
        inside.is_some_and(|inside| inside.is_none_or(|inside| inside.replace("\"\"", "").contains('"')))
    };
    let lines = text.lines().filter(|line| !line.is_empty());
    let lines: Vec<(usize, bool)> =
        lines.map(|line| (line.matches('\t').count(), line.split('\t').any(is_bare))).collect();
    let mut widths: Vec<usize> = lines.iter().map(|line| line.0).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    let mut bare = (0..lines.len()).filter(|&at| lines[at].1).peekable();
    usual > 0 && bare.peek().is_some() && bare.all(|at| lines[at..].iter().take(2).all(|line| line.0 == usual))
}

/// Whether one record's text is really several rows of the grid's kind, which two stray quotes have joined.
pub(super) fn joins_rows(written: &str, separator: char, grid: &Grid, width: usize) -> bool {
    let is_usual = |(column, cell): (usize, &str)| {
        let (cell, known) = (cell.trim(), grid.records().take(KNOWN_RECORDS).map(|record| record.cell(column)));
        if is_quantity(cell) { known.clone().any(is_quantity) } else { known.clone().any(|other| other == cell) }
    };
    let lines = || written.lines().filter(|line| !line.is_empty()).map(|line| line.split(separator));
    lines().all(|cells| cells.count() == width)
        && lines().all(|cells| 2 * cells.enumerate().filter(|&cell| is_usual(cell)).count() + 1 >= width)
}
