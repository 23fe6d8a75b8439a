//! Text that a spreadsheet would run as a formula gets an apostrophe in front on its way out, and loses it on its way in.

use std::borrow::Cow;

use super::number;

/// A spreadsheet that is set to another separator than the file's starts a new cell after any of these, quoted or not.
pub(in crate::table) const BREAKS: [char; 5] = [',', ';', '\t', '\n', '\r'];

/// Numbers, such as -$5 or -5%, do not run.
pub(in crate::table) fn would_run(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '"']);
    let is_number = || number(text).is_some_and(|(_, unit)| unit.chars().count() <= 1);
    text.starts_with(['=', '+', '-', '@']) && !matches!(text, "-" | "+") && !is_number()
}

/// Each stretch up to a break, with all that is left of the cell from its start.
fn stretches(cell: &str) -> impl Iterator<Item = (&str, &str)> {
    cell.split_inclusive(BREAKS)
        .scan(cell, |rest, stretch| Some((stretch, std::mem::replace(rest, &rest[stretch.len()..]))))
}

pub(in crate::table) fn defused(cell: &str) -> String {
    stretches(cell).flat_map(|(stretch, rest)| [if would_run(rest) { "'" } else { "" }, stretch]).collect()
}

pub(in crate::table) fn restored(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    let is_defused = |rest: &str| rest.strip_prefix('\'').is_some_and(would_run);
    stretches(cell).map(|(stretch, rest)| &stretch[usize::from(is_defused(rest))..]).collect::<String>().into()
}
