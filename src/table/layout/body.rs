//! Tells the rows of data from the titles, units, repeated headers, notes and totals among them.

use super::header::{ENOUGH_ROWS, Opening, is_comment, same_cells};
use crate::notice::Notice;
use crate::table::cell::{is_missing_number, is_quantity};
use crate::table::source::{Grid, Record};
use crate::wording::{places, quoted};

const TOTALS: [&str; 11] =
    ["total", "totals", "grand total", "sum", "mean", "average", "summe", "gesamt", "totale", "totaal", "合計"];
/// How many lines at the end may be totals or footnotes.
const LONGEST_FOOTER: usize = 8;

/// For each record, whether it is a row of data.
pub(in crate::table) fn data_rows(grid: &Grid, sample: &Opening, header: Option<usize>) -> Vec<bool> {
    let width = grid.usual_width();
    // In a table of one column, no row can be told from a note.
    if grid.table_rows() == 0 {
        return (0..grid.len()).map(|index| Some(index) > header).collect();
    }
    let repeats_header =
        |index: usize| index < grid.len() && header.is_some_and(|at| same_cells(grid.record(at), grid.record(index)));
    let is_data = |(index, record): (usize, Record)| {
        let note = lone_words(record).is_some_and(|(column, words)| {
            let opens_table = repeats_header(index + 1) || (header.is_none() && index == 0 && words.contains(' '));
            (record.written() == 1 && width > 1) || sample.is_numeric(column) || opens_table
        });
        let comment = is_comment(record) && (record.written() != width || record.filled() == 1);
        let heading = header.is_some_and(|at| index <= at || (index == at + 1 && sample.is_subheading(record)));
        !(heading || note || comment || is_rule(record) || repeats_header(index))
    };
    let mut keep: Vec<bool> = grid.records().enumerate().map(is_data).collect();
    for index in (0..grid.len()).rev().take(LONGEST_FOOTER) {
        if keep[index] && !is_footer(grid, sample, index) {
            break;
        }
        keep[index] = false;
    }
    keep
}

/// Says which lines were not taken as rows.
pub(in crate::table) fn left_out(grid: &Grid, keep: &[bool], header: Option<usize>) -> Vec<Notice> {
    let mut notices = Vec::new();
    let skipped = || (0..grid.len()).filter(|&index| !keep[index] && Some(index) != header).map(|at| grid.record(at));
    if let Some((_, opening)) = skipped().next().and_then(|record| record.entries().next()) {
        let lines: Vec<usize> = skipped().map(Record::line).collect();
        notices.push(Notice::new(
            "skipped-lines",
            format!(
                "Left out as a title, note, total, units or repeated header: {}, starting with {}.",
                places("line", &lines),
                quoted(opening)
            ),
        ));
    }
    let line_of = |index: Option<usize>| index.map_or(0, |index| grid.record(index).line());
    let table = line_of(keep.iter().position(|&kept| kept))..line_of(keep.iter().rposition(|&kept| kept));
    let blank: Vec<usize> = grid.blank_lines.iter().copied().filter(|line| table.contains(line)).collect();
    if !blank.is_empty() {
        notices.push(Notice::new(
            "blank-lines",
            format!("Left out as blank, and not counted among the rows: {}.", places("line", &blank)),
        ));
    }
    notices
}

/// The record's only cell, if it holds words.
fn lone_words(record: Record<'_>) -> Option<(usize, &str)> {
    let mut entries = record.entries();
    entries.next().filter(|(_, cell)| entries.next().is_none() && !is_quantity(cell) && !is_missing_number(cell))
}

/// A line drawn with dashes or the like.
fn is_rule(record: Record) -> bool {
    let drawn = |cell: &str| cell.bytes().all(|byte| b"-=_:+*".contains(&byte));
    record.entries().all(|(_, cell)| drawn(cell)) && record.entries().any(|(_, cell)| cell.len() >= 3)
}

fn is_footer(grid: &Grid, sample: &Opening, index: usize) -> bool {
    let record = grid.record(index);
    let mut words = record.entries().filter(|(_, cell)| !is_quantity(cell) && !is_missing_number(cell));
    let (Some((column, text)), None) = (words.next(), words.next()) else { return false };
    let leads = record.entries().next() == Some((column, text));
    let is_total = leads && TOTALS.contains(&text.trim_end_matches(':').to_lowercase().as_str());
    let is_footnote = lone_words(record).is_some() && text.contains(' ');
    // In a tiny table, a full row called "total" may be a real one.
    let incomplete = record.entries().count() < grid.record(index.saturating_sub(1)).entries().count();
    let out_of_place = grid.len() > ENOUGH_ROWS || sample.is_numeric(column) || incomplete;
    (is_footnote || (is_total && out_of_place))
        && !grid.records().take(index).any(|other| other.cell(column).eq_ignore_ascii_case(text))
}
