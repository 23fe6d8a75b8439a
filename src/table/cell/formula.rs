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

/// After a space or a break, prose has dashes and @ signs too, so there only an equation or a call counts.
fn is_formula(stretch: &str) -> bool {
    let text = stretch.trim_start_matches([' ', '"']);
    let calls = |pair: &[u8]| pair[0].is_ascii_alphanumeric() && b"(|!".contains(&pair[1]);
    let first_word = text.split(' ').next().unwrap_or_default();
    would_run(text)
        && if text.starts_with('=') {
            first_word.len() > 1
        } else {
            first_word.trim_end_matches('!').as_bytes().windows(2).any(calls)
        }
}

pub(in crate::table) fn defused(cell: &str) -> String {
    let opens_formula = |rest: &str| rest.len() == cell.len() && !rest.starts_with([' ', '"']) && would_run(rest);
    let guard = |stretch: &str, rest: &str| opens_formula(rest) || (is_formula(stretch) && would_run(rest));
    stretches(cell).flat_map(|(stretch, rest)| [if guard(stretch, rest) { "'" } else { "" }, stretch]).collect()
}

pub(crate) fn restored(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    let is_defused = |rest: &str| rest.strip_prefix('\'').is_some_and(would_run);
    stretches(cell).map(|(stretch, rest)| &stretch[usize::from(is_defused(rest))..]).collect::<String>().into()
}
