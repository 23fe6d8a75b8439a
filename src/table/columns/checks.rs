//! Warnings about what the feature columns hold: a giveaway of the label, wild numbers, blank rows and copies.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Cells;
use super::leaks::Labelled;
use crate::stats::quantiles;
use crate::table::ClassCount;
use crate::table::cell::is_missing;
use crate::table::layout::Column;
use crate::wording::{counted, listed, places, quoted};

const FEWEST_TO_SHOW_OUTLIERS: usize = 20;
/// In spans of the middle 96%. For normal numbers, that is 16 standard deviations.
const FAR: f64 = 4.0;
/// Larger than any count, amount or timestamp in ordinary use.
const HUGE: f64 = 1e20;

/// Looks at one column at a time, so that no more than one is held as values.
pub(in crate::table) struct Checks<'a> {
    labels: &'a [Option<usize>],
    classes: &'a [ClassCount],
    /// A hash of each row's features so far.
    fingerprints: Vec<u64>,
    /// Whether each row's features so far are all missing.
    blank: Vec<bool>,
}

impl<'a> Checks<'a> {
    pub fn new(labels: &'a [Option<usize>], classes: &'a [ClassCount]) -> Self {
        Self { labels, classes, fingerprints: vec![0; labels.len()], blank: vec![true; labels.len()] }
    }

    #[inline(never)]
    pub fn column(&mut self, column: Column, cells: &Cells, warnings: &mut Vec<String>) {
        let name = quoted(column.name);
        self.see_blanks(column);
        match cells {
            Cells::Numbers(values) => {
                self.absorb(values.iter().map(|value| value.to_bits()));
                let lines = |rows: Vec<usize>| {
                    places("line", &rows.into_iter().map(|row| column.grid.record(row).line()).collect::<Vec<_>>())
                };
                match ((0..values.len()).filter(|&row| values[row].abs() >= HUGE).collect::<Vec<_>>(), outliers(values))
                {
                    (huge, _) if !huge.is_empty() => warnings.push(format!(
                        "Column {name} has huge numbers, which drown any ordinary ones: {}.",
                        lines(huge)
                    )),
                    (_, far) if !far.is_empty() => warnings
                        .push(format!("Column {name} has outliers, far beyond its other numbers: {}.", lines(far))),
                    _ => {}
                }
            }
            Cells::Categories(codes) => self.absorb(codes.iter().map(|&code| code.into())),
            Cells::Vectors(_) => {}
        }
        let labelled = Labelled { labels: self.labels, classes: self.classes };
        warnings.extend(
            labelled
                .leak(column, cells)
                .map(|leak| format!("Column {name} {leak}. If it would not be known before the label is, ignore it.")),
        );
    }

    /// For sentences, vectors and pictures, which count by their text alone.
    pub fn rich_column(&mut self, column: Column) {
        self.see_blanks(column);
        self.absorb(column.cells().map(|cell| BuildHasherDefault::<DefaultHasher>::default().hash_one(cell)));
    }

    /// Tells of rows whose features are all missing, or are those of an earlier row.
    pub fn rows(self, warnings: &mut Vec<String>) {
        let mut firsts = HashMap::new();
        let (mut blanks, mut copies, mut conflicts) = (Vec::new(), Vec::new(), Vec::new());
        for (row, label) in self.labels.iter().enumerate().filter(|(_, label)| label.is_some()) {
            let first = *firsts.entry(self.fingerprints[row]).or_insert(row);
            if self.blank[row] {
                blanks.push(row + 1);
            } else if self.labels[first] != *label {
                conflicts.push((first + 1, row + 1));
            } else if first != row {
                copies.push(row + 1);
            }
        }
        if !blanks.is_empty() {
            warnings.push(format!("A row with only a label has a value that says little: {}.", places("row", &blanks)));
        }
        if !copies.is_empty() {
            let (count, rows) = (counted(copies.len(), "row"), places("row", &copies));
            warnings.push(format!("Identical rows share their worth. An earlier row is repeated by {count}: {rows}."));
        }
        if !conflicts.is_empty() {
            let pairs = listed(conflicts.iter().map(|(first, second)| format!("{first} with {second}")));
            warnings.push(format!("Some rows have the same features but different labels: row {pairs}."));
        }
    }

    fn see_blanks(&mut self, column: Column) {
        for (row, blank) in self.blank.iter_mut().enumerate().filter(|(_, blank)| **blank) {
            *blank = is_missing(column.grid.record(row).cell(column.at));
        }
    }

    fn absorb(&mut self, cells: impl Iterator<Item = u64>) {
        for (fingerprint, cell) in self.fingerprints.iter_mut().zip(cells) {
            let mixed = u128::from(*fingerprint ^ cell ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
            *fingerprint = (mixed >> 64) as u64 ^ mixed as u64;
        }
    }
}

/// Of numbers that vary freely, those far beyond the span of all but the outermost.
fn outliers(values: &[f64]) -> Vec<usize> {
    let known: Vec<f64> = values.iter().copied().filter(|value| !value.is_nan()).collect();
    let mut seen = HashSet::new();
    if !known.iter().any(|value| seen.insert(value.to_bits()) && seen.len() > FEWEST_TO_SHOW_OUTLIERS) {
        return Vec::new();
    }
    let outermost = (2.0 / known.len() as f64).max(0.02);
    let [low, median, high] = quantiles(&known, [outermost, 0.5, 1.0 - outermost]);
    (0..values.len()).filter(|&row| low < high && (values[row] - median).abs() > FAR * (high - low)).collect()
}
