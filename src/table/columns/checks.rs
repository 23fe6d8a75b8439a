//! Warnings about what the feature columns hold: a giveaway of the label, wild numbers, blank rows and copies.

use std::collections::HashMap;

use super::Cells;
use crate::table::cell::is_missing;
use crate::table::layout::Column;
use crate::wording::{counted, listed, places, quoted};

/// With fewer rows than this, or than four a class, a column can match the label by chance.
const ROWS_TO_SHOW_A_LEAK: usize = 20;
/// Larger than any count, amount or timestamp in ordinary use.
const HUGE: f64 = 1e20;

/// Looks at one column at a time, so that no more than one is held as values.
pub(in crate::table) struct Checks<'a> {
    labels: &'a [Option<usize>],
    classes: usize,
    /// A hash of each row's features so far.
    fingerprints: Vec<u64>,
    /// Whether each row's features so far are all missing.
    blank: Vec<bool>,
}

impl<'a> Checks<'a> {
    pub fn new(labels: &'a [Option<usize>], classes: usize) -> Self {
        Self { labels, classes, fingerprints: vec![0; labels.len()], blank: vec![true; labels.len()] }
    }

    pub fn column(&mut self, column: Column, cells: &Cells, warnings: &mut Vec<String>) {
        let name = quoted(column.name);
        self.blank.iter_mut().zip(column.cells()).for_each(|(blank, cell)| *blank = *blank && is_missing(cell));
        let gives_away = match cells {
            Cells::Numbers(values) => {
                self.absorb(values.iter().map(|value| value.to_bits()));
                let huge = column.grid.records().zip(values).filter(|(_, value)| value.abs() >= HUGE);
                let lines: Vec<usize> = huge.map(|(record, _)| record.line()).collect();
                if !lines.is_empty() {
                    let lines = places("line", &lines);
                    warnings.push(format!("Column {name} has huge numbers, which drown any ordinary ones: {lines}."));
                }
                self.ranges_are_apart(values)
            }
            Cells::Categories(codes) => {
                self.absorb(codes.iter().map(|&code| code.into()));
                self.categories_are_pure(codes)
            }
        };
        if gives_away && self.classes > 1 && self.labels.len() >= ROWS_TO_SHOW_A_LEAK.max(4 * self.classes) {
            warnings.push(format!(
                "Column {name} alone gives the label away. If it would not be known before the label is, ignore it."
            ));
        }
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

    fn absorb(&mut self, cells: impl Iterator<Item = u64>) {
        for (fingerprint, cell) in self.fingerprints.iter_mut().zip(cells) {
            let mixed = u128::from(*fingerprint ^ cell ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
            *fingerprint = (mixed >> 64) as u64 ^ mixed as u64;
        }
    }

    /// Whether each class keeps to its own stretch of the number line.
    fn ranges_are_apart(&self, values: &[f64]) -> bool {
        let mut ranges = vec![(f64::INFINITY, f64::NEG_INFINITY); self.classes];
        for (&value, class) in values.iter().zip(self.labels).filter_map(|(value, &label)| Some((value, label?))) {
            ranges[class] = (ranges[class].0.min(value), ranges[class].1.max(value));
        }
        let apart = |(index, one): (usize, &(f64, f64))| {
            one.0 <= one.1 && ranges[..index].iter().all(|other| one.1 < other.0 || other.1 < one.0)
        };
        2 * values.iter().filter(|value| value.is_nan()).count() < values.len() && ranges.iter().enumerate().all(apart)
    }

    /// Whether each category goes with one class, other than by being rare.
    fn categories_are_pure(&self, codes: &[u32]) -> bool {
        let mut classes = HashMap::new();
        let mut labelled = codes.iter().zip(self.labels).filter(|(_, label)| label.is_some());
        labelled.all(|(code, label)| *classes.entry(code).or_insert(label) == label) && 4 * classes.len() <= codes.len()
    }
}
