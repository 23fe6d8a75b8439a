//! What one cell says, before its column is known.

mod date;
pub(crate) mod formula;
mod matching;
mod number;

pub(super) use date::date;
pub(super) use matching::Matching;
pub use matching::plain_letters;
pub(super) use number::{number, strange_sign, to_ascii};

const MISSING: [&str; 26] = [
    "",
    "?",
    "na",
    "n/a",
    "n.a.",
    "nan",
    "nat",
    "null",
    "<na>",
    "\\n",
    "#n/a",
    "#div/0!",
    "#value!",
    "#ref!",
    "#num!",
    "#name?",
    "#null!",
    "#spill!",
    "#calc!",
    "#field!",
    "#blocked!",
    "#connect!",
    "#busy!",
    "#unknown!",
    "#python!",
    "#getting_data",
];
/// These can be real categories, so they mean "missing" only among numbers.
const NO_NUMBER: [&str; 8] = ["-", "--", "–", "—", ".", "..", "none", "missing"];

/// A cell's value under each of two conventions: decimal point or decimal comma; day first or month first.
/// At least one is present.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct CellValue(pub [Option<f64>; 2]);

/// An index into a [`CellValue`].
pub(super) type Convention = usize;
pub(super) const POINT: Convention = 0;
pub(super) const COMMA: Convention = 1;

impl CellValue {
    fn of(values: [Option<f64>; 2]) -> Option<Self> {
        values.iter().any(Option::is_some).then_some(Self(values))
    }

    pub fn plain(value: f64) -> Self {
        Self([Some(value); 2])
    }

    /// The convention that the cell proves, if only one can read it.
    pub fn evidence(self) -> Option<Convention> {
        self.0.iter().position(Option::is_none).map(|ruled_out| 1 - ruled_out)
    }

    /// `None` if the cell is ambiguous and no convention is known.
    pub fn value(self, convention: Option<Convention>) -> Option<f64> {
        match self.0 {
            [Some(first), Some(second)] if first != second => self.0[convention?],
            [first, second] => first.or(second),
        }
    }
}

pub(super) fn is_missing(cell: &str) -> bool {
    is_among(cell, &MISSING)
}

#[inline(always)]
pub(super) fn is_missing_number(cell: &str) -> bool {
    is_among(cell, &MISSING) || is_among(cell, &NO_NUMBER)
}

/// No mark ends in a digit, which settles most cells at once.
#[inline(always)]
fn is_among(cell: &str, marks: &[&str]) -> bool {
    !cell.as_bytes().last().is_some_and(u8::is_ascii_digit) && marks.iter().any(|mark| cell.eq_ignore_ascii_case(mark))
}

/// Whether the cell is a number or a date, with or without a unit.
pub(super) fn is_quantity(cell: &str) -> bool {
    number(cell).is_some() || date(cell).is_some()
}
