//! Quotation marks that strict CSV takes otherwise than people meant them.

use std::borrow::Cow;

use super::Grid;
use crate::table::cell::{formula, is_quantity};

/// How many of a file's records show what its rows are like.
const KNOWN_RECORDS: usize = 100;

/// The cell without single quotes round it, or the apostrophe that an export put before it.
pub(super) fn unquoted(cell: &str) -> Cow<'_, str> {
    let inside = cell.trim().strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    match inside.filter(|inside| !inside.replace("''", "").contains('\'') && !formula::would_run(inside)) {
        Some(inside) => inside.replace("''", "'").into(),
        None => formula::restored(cell),
    }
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
