//! Which spellings are one category, and which stand for no value.

use super::{FIRST_MARKS, MISSING, is_among, is_missing, to_ascii};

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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::table) enum Matching {
    #[default]
    Loose,
    /// Loose, but TRUE is not 1, and fewer of a spreadsheet's errors are known.
    First,
    /// Every spelling is a value, but for a blank.
    Literal,
    /// The same, but for ARFF's question mark too.
    Declared,
}

impl Matching {
    pub fn is_missing(self, cell: &str) -> bool {
        match self {
            Self::Loose => is_missing(cell),
            Self::First => is_among(cell, &MISSING[..FIRST_MARKS]),
            Self::Literal => cell.is_empty(),
            Self::Declared => matches!(cell, "" | "?"),
        }
    }

    /// Cells with one key are one category.
    pub fn key(self, cell: &str) -> String {
        match self {
            Self::Literal | Self::Declared => cell.into(),
            Self::Loose => match plain(cell) {
                key if key == "true" => "1".into(),
                key if key == "false" => "0".into(),
                key => key,
            },
            Self::First => plain(cell),
        }
    }
}

/// Case, spacing, a full stop after a word and the ".0" of a whole number make no difference.
fn plain(cell: &str) -> String {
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
