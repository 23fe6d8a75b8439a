//! Labelled rows as numbers and category codes: what a worker is sent. Nothing here is scaled yet.

use serde::{Deserialize, Serialize};

/// What a row is used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Train,
    Dev,
    Test,
    Unused,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Cells {
    /// Finite, or NaN where missing.
    Numbers(Vec<f64>),
    /// Codes by first appearance; a missing cell is a category like any other.
    Categories(Vec<u32>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub name: String,
    pub cells: Cells,
}

/// The main file's rows in order, then the dev file's, then the test file's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dataset {
    pub features: Vec<Feature>,
    /// Class names by first appearance.
    pub classes: Vec<String>,
    /// A row with no label is always [`Part::Unused`].
    pub labels: Vec<Option<usize>>,
    pub parts: Vec<Part>,
    /// For each row of the main file that is here, its number in that file, from 1.
    pub file_rows: Vec<usize>,
    pub warnings: Vec<String>,
}

fn pick<T: Copy>(items: &[T], rows: &[usize]) -> Vec<T> {
    rows.iter().filter_map(|&row| items.get(row).copied()).collect()
}

impl Dataset {
    /// Forgets every row but `rows`, which must be in order.
    pub fn keep(&mut self, rows: &[usize]) {
        for feature in &mut self.features {
            feature.cells = match &feature.cells {
                Cells::Numbers(numbers) => Cells::Numbers(pick(numbers, rows)),
                Cells::Categories(codes) => Cells::Categories(pick(codes, rows)),
            };
        }
        self.labels = pick(&self.labels, rows);
        self.parts = pick(&self.parts, rows);
        self.file_rows = pick(&self.file_rows, rows);
    }

    /// The class of a row that is in use.
    pub fn label(&self, row: usize) -> usize {
        self.labels[row].unwrap_or(0)
    }

    pub fn rows_in(&self, part: Part) -> Vec<usize> {
        (0..self.parts.len()).filter(|&row| self.parts[row] == part).collect()
    }
}
