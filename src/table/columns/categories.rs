//! Numbers the classes or categories of a column by first appearance, taking different spellings of one as one.

use std::collections::HashMap;

use crate::table::cell::{is_missing, to_ascii};
use crate::table::layout::Column;
use crate::wording::{listed, quoted};

/// A Mac may write "é" as "e" and an accent. Full normalisation is too large to ship, so this covers Latin-1.
const ACCENTS: [(char, &str, &str); 7] = [
    ('\u{300}', "àèìòù", "aeiou"),
    ('\u{301}', "áéíóúý", "aeiouy"),
    ('\u{302}', "âêîôû", "aeiou"),
    ('\u{303}', "ãñõ", "ano"),
    ('\u{308}', "äëïöüÿ", "aeiouy"),
    ('\u{30A}', "å", "a"),
    ('\u{327}', "ç", "c"),
];

#[derive(Debug, Default)]
pub(in crate::table) struct Categories {
    /// Each category as first written. The one for missing cells has an empty name.
    pub names: Vec<String>,
    codes: HashMap<String, u32>,
    /// Other spellings that were met, each with its category.
    merged: Vec<(String, u32)>,
}

impl Categories {
    /// The code of each cell. Categories that are new get the next codes.
    pub fn encode(&mut self, column: Column) -> Vec<u32> {
        let mut spellings: HashMap<&str, u32> = HashMap::new();
        let known_before = self.names.len();
        let mut codes = Vec::with_capacity(column.grid.len());
        for record in column.grid.records() {
            let written = record.padded_cell(column.at);
            codes.push(*spellings.entry(written).or_insert_with(|| {
                let cell = Some(record.cell(column.at)).filter(|cell| !is_missing(cell)).unwrap_or("");
                let next = self.names.len() as u32;
                let code = *self.codes.entry(key(cell)).or_insert(next);
                if code == next {
                    self.names.push(cell.to_owned());
                } else if !cell.is_empty() && (code as usize >= known_before || cell != self.names[code as usize]) {
                    self.merged.push((cell.to_owned(), code));
                }
                code
            }));
        }
        codes
    }

    /// How many categories there are, that of missing cells aside.
    pub fn present(&self) -> usize {
        self.names.len() - usize::from(self.codes.contains_key(""))
    }

    /// Tells of the spellings merged since the last notice.
    pub fn take_notice(&mut self, column: &str) -> Option<String> {
        let mut merged = std::mem::take(&mut self.merged);
        merged.sort_unstable();
        merged.dedup();
        let pairs = merged.iter().map(|(other, code)| match &self.names[*code as usize] {
            name if name == other => format!("{} however padded", quoted(name)),
            name => format!("{} with {}", quoted(other), quoted(name)),
        });
        (!merged.is_empty()).then(|| format!("In column {}, spellings were merged: {}.", quoted(column), listed(pairs)))
    }
}

/// Case, spacing, a full stop after a word and the ".0" of a whole number make no difference.
fn key(cell: &str) -> String {
    let whole_number = cell
        .split_once(['.', ','])
        .filter(|(whole, zeros)| whole.parse::<i64>().is_ok() && matches!(*zeros, "" | "0" | "00"))
        .map(|(whole, _)| whole);
    let word = || cell.strip_suffix('.').filter(|word| word.ends_with(char::is_alphanumeric));
    let lower = whole_number.or_else(word).unwrap_or(cell).to_lowercase();
    let spaced = lower.split_whitespace().collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() { spaced } else { spaced.chars().flat_map(plain_form).flatten().collect() }
}

/// The letter at its ordinary width, and its accent apart.
fn plain_form(letter: char) -> [Option<char>; 2] {
    let apart = ACCENTS.iter().find_map(|(accent, joined, bases)| {
        joined
            .chars()
            .zip(bases.chars())
            .find(|&(joined, _)| joined == letter)
            .map(|(_, base)| [Some(base), Some(*accent)])
    });
    apart.unwrap_or([Some(to_ascii(letter)), None])
}
