//! Notices about what the feature columns hold: a giveaway of the label, wild numbers, blank rows and copies.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::Cells;
use super::leaks::LeakCheck;
use crate::notice::{Notice, Remedy};
use crate::stats::quantiles;
use crate::table::ClassCount;
use crate::table::layout::TableColumn;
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
    pub fn column(&mut self, column: TableColumn, cells: &Cells, notices: &mut Vec<Notice>) {
        let name = quoted(column.name);
        self.see_blanks(column);
        match cells {
            Cells::Numbers(values) => {
                self.absorb(values.iter().map(|value| value.to_bits()));
                let lines = |rows: Vec<usize>| {
                    places("line", &rows.into_iter().map(|row| column.grid.record(row).line()).collect::<Vec<_>>())
                };
                let huge: Vec<usize> = (0..values.len()).filter(|&row| values[row].abs() >= HUGE).collect();
                let far = outliers(values);
                if !huge.is_empty() {
                    let message =
                        format!("Column {name} has huge numbers, which drown any ordinary ones: {}.", lines(huge));
                    notices.push(Notice::new("huge-numbers", message).about([column.name]));
                } else if !far.is_empty() {
                    let message = format!("Column {name} has outliers, far beyond its other numbers: {}.", lines(far));
                    notices.push(Notice::new("outliers", message).about([column.name]));
                }
            }
            Cells::Categories(codes) => self.absorb(codes.iter().map(|&code| code.into())),
            Cells::Vectors(_) => {}
        }
        if let Some(leak) = (LeakCheck { labels: self.labels, classes: self.classes }).leak(column, cells) {
            let message = format!("Column {name} {leak}. If it would not be known before the label is, ignore it.");
            notices.push(Notice::new("leak", message).about([column.name]).with_remedy(ignore(column.name)));
        }
    }

    /// For sentences, vectors and pictures, which are alike only if they are the same.
    pub fn rich_column(&mut self, column: TableColumn) {
        self.see_blanks(column);
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let hash = |row: usize| match column.array().and_then(|array| array.list(row)) {
            Some(list) => hasher.hash_one(bytemuck::cast_slice::<f32, u8>(&list)),
            None => hasher.hash_one(column.grid.record(row).cell(column.at)),
        };
        self.absorb((0..column.grid.len()).map(hash));
    }

    /// Tells of rows whose features are all missing, or are those of an earlier row.
    pub fn rows(self, notices: &mut Vec<Notice>) {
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
            let message = format!("A row with only a label has a value that says little: {}.", places("row", &blanks));
            notices.push(Notice::new("blank-rows", message));
        }
        if !copies.is_empty() {
            let (count, rows) = (counted(copies.len(), "row"), places("row", &copies));
            let message = format!(
                "Identical rows share their value. The table has {count} with the same cells as an earlier row: {rows}."
            );
            notices.push(Notice::new("repeated-rows", message));
        }
        if !conflicts.is_empty() {
            let pairs = listed(conflicts.iter().map(|(first, second)| format!("{first} with {second}")));
            let message = format!("Some rows have the same features but different labels: row {pairs}.");
            notices.push(Notice::new("conflicting-rows", message));
        }
    }

    fn see_blanks(&mut self, column: TableColumn) {
        for (row, blank) in self.blank.iter_mut().enumerate().filter(|(_, blank)| **blank) {
            *blank = column.is_missing(row);
        }
    }

    fn absorb(&mut self, cells: impl Iterator<Item = u64>) {
        for (fingerprint, cell) in self.fingerprints.iter_mut().zip(cells) {
            let mixed = u128::from(*fingerprint ^ cell ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
            *fingerprint = (mixed >> 64) as u64 ^ mixed as u64;
        }
    }
}

pub(in crate::table) fn ignore(column: &str) -> Remedy {
    Remedy::new(format!("Ignore {}", quoted(column)), "ignore", column)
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
