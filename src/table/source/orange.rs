//! Orange's header of three lines: the names, the types, and flags such as `class`.

use super::{Declared, Declares, Parsed, Record};

const TYPES: [&str; 4] = ["continuous", "discrete", "string", "time"];
const FLAGS: [&str; 4] = ["class", "meta", "ignore", "weight"];

/// Each may be cut to its first letter.
fn word(cell: &str, words: [&'static str; 4]) -> Option<&'static str> {
    words.into_iter().find(|word| cell == *word || cell == &word[..1])
}

/// A discrete column's type may be a list of its values.
fn type_of(cell: &str) -> Option<&'static str> {
    word(cell, TYPES).or(cell.contains(' ').then_some("discrete"))
}

fn flag_of(cell: &str) -> Option<&'static str> {
    word(cell.split(' ').next()?, FLAGS)
}

/// The source with its columns declared, if it opens with such a header.
pub(super) fn declared(mut source: Parsed) -> Parsed {
    let [names, types, third] = source.grid.records().take(3).collect::<Vec<Record>>()[..] else { return source };
    let has_flags = third.entries().all(|(_, cell)| flag_of(cell).is_some() || cell.contains('='));
    let is_spelt_out = |record: Record, words: [&str; 4]| record.entries().any(|(_, cell)| words.contains(&cell));
    // Rows of data may be single letters too, but they are not followed by a line that is all but blank.
    let flags_are_blank = third.line() > types.line() + 1;
    let is_plain =
        flags_are_blank || (has_flags && (is_spelt_out(third, FLAGS) || 2 * third.entries().count() <= names.filled()));
    let names_a_type = types.entries().any(|(_, cell)| word(cell, TYPES).is_some());
    if !is_plain || !names_a_type || types.entries().any(|(_, cell)| type_of(cell).is_none()) {
        return source;
    }
    let column = |at: usize| {
        let declares = match (flag_of(third.cell(at)).filter(|_| !flags_are_blank), type_of(types.cell(at))) {
            (Some("class"), _) => Declares::Label,
            (Some(_), _) | (_, Some("string")) => Declares::Aside,
            (_, Some("discrete")) => Declares::Categories,
            (_, Some("continuous")) => Declares::Numbers,
            _ => Declares::Nothing,
        };
        Declared { name: names.cell(at).into(), declares }
    };
    source.declared = (0..names.filled()).map(column).collect();
    source
        .grid
        .retain(&(0..source.grid.len()).map(|index| index >= 3 - usize::from(flags_are_blank)).collect::<Vec<_>>());
    source.traits.point_is_usual = true;
    source
}
