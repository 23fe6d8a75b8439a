//! Columns of sentences, of vectors and of pictures.

use super::Rich;
use super::guess::words;
use crate::refusal::{Result, refuse};
use crate::table::cell::is_missing;
use crate::table::layout::{Frame, TableColumn};
use crate::table::options::Role;
use crate::wording::quoted;

const LONGEST_VECTOR: usize = 4_096;
const SAMPLED_CELLS: usize = 50;
const TEXT_NAMES: [&str; 12] = [
    "text",
    "sentence",
    "title",
    "headline",
    "tweet",
    "review",
    "message",
    "question",
    "description",
    "content",
    "body",
    "utterance",
];
const PROPER_NAMES: [&str; 10] =
    ["name", "names", "fullname", "author", "authors", "address", "adresse", "street", "location", "place"];
/// A name or an address has fewer words than these that are in small letters, and fewer words in all.
const SMALL_WORDS: usize = 3;
const MANY_WORDS: usize = 8;

/// As JSON, NumPy or a database writes one.
fn list(cell: &str) -> Option<Vec<f32>> {
    let inside = cell.trim_start_matches(['[', '(', '{']).trim_end_matches([']', ')', '}']);
    let numbers = inside.split([',', ';', ' ', '\n', '\t']).filter(|part| !part.is_empty());
    numbers.map(|part| part.parse().ok().filter(|number: &f32| number.is_finite())).collect()
}

/// Bare whole numbers may well be a telephone's. NumPy's dots are let through, so that their refusal names them.
fn looks_like_list(cell: &str) -> bool {
    let least = if cell.starts_with(['[', '(', '{']) {
        2
    } else if cell.contains('.') {
        4
    } else {
        usize::MAX
    };
    list(&cell.replace("...", "")).is_some_and(|numbers| numbers.len() >= least)
}

/// Some scripts have no spaces, and about two letters to a word.
fn word_count(cell: &str) -> usize {
    let spaced = cell.split_whitespace().filter(|word| word.chars().any(char::is_alphabetic)).count();
    spaced + cell.chars().filter(|&letter| is_unspaced(letter)).count() / 2
}

pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{E00}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' | '\u{3040}'..='\u{9FFF}')
}

/// Whether a column of phrases holds sentences, and not names or addresses.
pub(super) fn is_prose(column: TableColumn) -> bool {
    let is_called = |names: &[&str]| words(column.name).iter().any(|word| names.contains(&word.as_str()));
    let cells = sampled(column);
    let small = |cell: &&str| {
        let words =
            cell.split_whitespace().filter(|word| word.starts_with(|c: char| c.is_alphabetic() && !c.is_uppercase()));
        words.map(word_count).sum::<usize>()
    };
    let reads_so = cells.iter().map(small).sum::<usize>() >= SMALL_WORDS * cells.len()
        || possible_role(column, MANY_WORDS).is_some();
    is_called(&TEXT_NAMES) || (reads_so && !is_called(&PROPER_NAMES))
}

fn sampled(column: TableColumn<'_>) -> Vec<&str> {
    column.cells().filter(|cell| !is_missing(cell)).take(SAMPLED_CELLS).collect()
}

/// The role that a column whose cells mostly differ could have. `words` is how many make a sentence.
pub(in crate::table) fn possible_role(column: TableColumn, words: usize) -> Option<Role> {
    let cells = sampled(column);
    if 2 * cells.iter().filter(|cell| looks_like_list(cell)).count() > cells.len() {
        return Some(Role::Vector);
    }
    (!cells.is_empty() && cells.iter().map(|cell| word_count(cell)).sum::<usize>() >= words * cells.len())
        .then_some(Role::Text)
}

impl Rich {
    pub(in crate::table) fn of(role: Role) -> Option<Self> {
        match role {
            Role::Text => Some(Self::Texts(Vec::new())),
            Role::Vector | Role::Picture => Some(Self::Lists(Vec::new())),
            _ => None,
        }
    }

    /// Appends a file's rows.
    pub(in crate::table) fn add(&mut self, role: Role, frame: &Frame, column: TableColumn) -> Result<()> {
        let name = quoted(column.name);
        match (self, &frame.album) {
            (Self::Texts(texts), _) => {
                texts.extend(column.cells().map(|cell| if is_missing(cell) { "" } else { cell }.into()))
            }
            (Self::Lists(lists), Some(album)) if role == Role::Picture => {
                lists.extend(album.pictures.iter().map(|picture| picture.features.clone()));
                if lists.first().map(Vec::len) != lists.last().map(Vec::len) {
                    refuse!(
                        "Its pictures have other features than the main ones. Open both again, with the same weights."
                    );
                }
            }
            (_, None) if role == Role::Picture => {
                refuse!("Column {name} can hold pictures only if the file is a folder or a zip of them.")
            }
            (Self::Lists(lists), _) => add_lists(lists, column)?,
        }
        Ok(())
    }
}

fn add_lists(lists: &mut Vec<Vec<f32>>, column: TableColumn) -> Result<()> {
    let mut width = lists.iter().map(Vec::len).max().unwrap_or(0);
    for (row, record) in column.grid.records().enumerate() {
        let cell = || record.cell(column.at);
        let written = || if is_missing(cell()) { Some(Vec::new()) } else { list(cell()) };
        let place = || format!("On line {}, column {}", record.line(), quoted(column.name));
        let numbers = match column.array().and_then(|array| array.list(row)).or_else(written) {
            None if cell().contains("...") => {
                refuse!("{} has dots for most of its numbers. Save each list in full.", place())
            }
            None => refuse!("{} has {}, which is not a list of numbers.", place(), quoted(cell())),
            Some(numbers) => numbers,
        };
        match numbers.len() {
            0 => {}
            length if length > LONGEST_VECTOR => {
                refuse!("{} has {length} numbers, more than the limit of {LONGEST_VECTOR}.", place())
            }
            length if width > 0 && length != width => {
                refuse!("{} has {length} numbers, where earlier lists have {width}.", place())
            }
            length => width = length,
        }
        lists.push(numbers);
    }
    if width == 0 {
        refuse!("Column {} holds no lists of numbers. Change its role.", quoted(column.name));
    }
    Ok(())
}
