//! Which spellings are one category, and which stand for no value.

use unicode_normalization::UnicodeNormalization;

use super::{is_missing, to_ascii};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Matching {
    #[default]
    Loose,
    /// Loose, but `NA` is a name like any other.
    Names,
    /// Every spelling is a value, but for a blank.
    Literal,
    /// The same, but for ARFF's question mark too.
    Declared,
    /// Literal, because a frame holds the cells, and not because the user asked.
    Exact,
}

impl Matching {
    pub fn is_missing(self, cell: &str) -> bool {
        match self {
            Self::Loose => is_missing(cell),
            Self::Literal | Self::Names | Self::Exact => cell.is_empty(),
            Self::Declared => matches!(cell, "" | "?"),
        }
    }

    /// Cells with one key are one category.
    pub fn key(self, cell: &str) -> String {
        match self {
            Self::Literal | Self::Declared | Self::Exact => cell.into(),
            Self::Loose | Self::Names => match plain(cell) {
                key if key == "true" => "1".into(),
                key if key == "false" => "0".into(),
                key => key,
            },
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
    if spaced.is_ascii() { spaced } else { plain_letters(spaced.chars()).collect() }
}

/// Letters that look alike made the same: composed, at their ordinary width, and with straight quotes.
pub fn plain_letters(letters: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    letters.nfc().map(|letter| match letter {
        '‘' | '’' | '‚' | 'ʼ' => '\'',
        '“' | '”' | '„' => '"',
        _ => to_ascii(letter),
    })
}
