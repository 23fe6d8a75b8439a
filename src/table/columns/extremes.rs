//! Stand-ins for blanks, such as -999, and wild numbers. Either would flatten the rest of its column when that is scaled.

use std::collections::HashSet;

use crate::notice::{Notice, Remedy};
use crate::table::layout::TableColumn;
use crate::table::source::Record;
use crate::wording::{places, quoted};

/// With fewer different numbers, a column has no range to judge by.
const FEWEST_VALUES: usize = 20;
/// One cell in this many may be wild.
const ROWS_A_WILD_CELL: usize = 100;
/// In ranges of the other cells.
const WILD: f64 = 300.0;

/// The range of a column's ordinary numbers.
#[derive(Debug, Clone, Copy)]
pub(in crate::table) struct Ordinary {
    low: f64,
    high: f64,
}

/// Three nines or more, such as 999, −9999 or 999.9.
fn is_nines(value: f64) -> bool {
    let size = value.abs();
    size > 99.5 && size % 100.0 >= 99.0 && size.to_string().bytes().all(|digit| matches!(digit, b'9' | b'.'))
}

fn span(values: &[f64]) -> f64 {
    let (low, high) =
        values.iter().fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), &x| (low.min(x), high.max(x)));
    high - low
}

impl Ordinary {
    /// `None` if the column has neither kind of cell.
    pub fn of(values: &[f64]) -> Option<Self> {
        let mut others: Vec<f64> =
            values.iter().copied().filter(|&value| !value.is_nan() && !is_nines(value)).collect();
        let most_wild = (values.len() / ROWS_A_WILD_CELL).max(1);
        // One of these stretches has no wild cell, which clears most columns without sorting them.
        let stretches = others.chunks_exact((others.len() / (most_wild + 1)).max(1));
        let is_tame = span(&others) <= WILD * stretches.map(span).fold(f64::INFINITY, f64::min);
        let mut seen = HashSet::new();
        if (is_tame && !values.iter().any(|&value| is_nines(value)))
            || !others.iter().any(|value| seen.insert(value.to_bits()) && seen.len() >= FEWEST_VALUES)
        {
            return None;
        }
        others.sort_unstable_by(f64::total_cmp);
        let median = others[others.len() / 2];
        let mut ordinary = Self { low: others[0], high: others[others.len() - 1] };
        let (mut rest, mut cut) = (&others[..], Vec::new());
        while let ([low, .., high], true) = (rest, cut.len() < most_wild) {
            let is_low = median - low > high - median;
            cut.push(if is_low { *low } else { *high });
            rest = if is_low { &rest[1..] } else { &rest[..rest.len() - 1] };
            let without = Self { low: rest[0], high: rest[rest.len() - 1] };
            if cut.iter().rev().all(|&value| without.is_beyond(value, WILD))
                && rest.chunk_by(f64::eq).count() >= FEWEST_VALUES
            {
                ordinary = without;
            }
        }
        values.iter().any(|&value| ordinary.tamed(value).is_some()).then_some(ordinary)
    }

    fn is_beyond(self, value: f64, ranges: f64) -> bool {
        (self.low - value).max(value - self.high) > ranges * (self.high - self.low)
    }

    /// What a stand-in or a wild number is read as.
    fn tamed(self, value: f64) -> Option<f64> {
        if self.is_beyond(value, 1.0) && is_nines(value) {
            Some(f64::NAN)
        } else {
            self.is_beyond(value, WILD).then(|| value.clamp(self.low, self.high))
        }
    }

    /// Makes stand-ins missing and holds wild numbers at the nearest ordinary one, and names both.
    pub fn tame(self, column: TableColumn, values: &mut [f64]) -> Vec<Notice> {
        let mut found = [Vec::new(), Vec::new()];
        for (record, value) in column.grid.records().zip(values) {
            if let Some(tamed) = self.tamed(*value) {
                found[usize::from(!tamed.is_nan())].push(record);
                *value = tamed;
            }
        }
        let kinds = [
            ("stand-ins", "was taken to stand for a blank"),
            ("wild-numbers", "is far beyond the rest, and was read as the nearest of them"),
        ];
        let name = quoted(column.name);
        let tell = |((code, fate), records): ((&str, &str), Vec<Record>)| {
            let cell = quoted(records.first()?.cell(column.at));
            let lines = places("line", &records.iter().map(|record| record.line()).collect::<Vec<_>>());
            let remedy = Remedy::new(format!("Keep the numbers of {name} as they are"), "keepExtremes", column.name);
            let message = format!("In column {name}, a number such as {cell} {fate}: {lines}.");
            Some(Notice::new(code, message).about([column.name]).with_remedy(remedy))
        };
        kinds.into_iter().zip(found).filter_map(tell).collect()
    }
}
