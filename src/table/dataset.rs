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
    /// How many of the rows come from the main file.
    pub file_rows: usize,
    pub warnings: Vec<String>,
}

impl Dataset {
    pub fn rows_in(&self, part: Part) -> Vec<usize> {
        (0..self.parts.len()).filter(|&row| self.parts[row] == part).collect()
    }
}
