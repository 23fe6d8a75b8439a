//! Labelled rows as numbers and category codes: what a worker is sent. Nothing here is scaled yet.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use crate::refusal::Result;
use crate::table::{Cells, Columns, Feature, Table};

/// What a row is used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Train,
    Dev,
    Test,
    Unused,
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
    /// Rows with one number stay on one side of every split. Empty if the table has no groups.
    pub groups: Vec<usize>,
    /// For each row of the main file that is here, its number in that file, from 1.
    pub file_rows: Vec<usize>,
    pub warnings: Vec<String>,
}

impl Table {
    /// The table's rows are training rows, and the other two files' are dev and test rows.
    pub fn dataset(&self, dev: Option<&[u8]>, test: Option<&[u8]>) -> Result<Dataset> {
        let Columns { features, classes, labels, groups, rows, warnings } = self.columns(dev, test)?;
        let by_file =
            [Part::Train, Part::Dev, Part::Test].into_iter().zip(rows).flat_map(|(part, rows)| vec![part; rows]);
        let parts =
            by_file.zip(&labels).map(|(part, label)| if label.is_some() { part } else { Part::Unused }).collect();
        Ok(Dataset { features, classes, labels, parts, groups, file_rows: (1..=rows[0]).collect(), warnings })
    }
}

fn pick<T: Copy>(items: &[T], rows: &[usize]) -> Vec<T> {
    rows.iter().filter_map(|&row| items.get(row).copied()).collect()
}

impl Dataset {
    /// Forgets every row but `rows`, of which the main file's must come first.
    pub fn keep(&mut self, rows: &[usize]) {
        for feature in &mut self.features {
            feature.cells = match &feature.cells {
                Cells::Numbers(numbers) => Cells::Numbers(pick(numbers, rows)),
                Cells::Categories(codes) => Cells::Categories(pick(codes, rows)),
            };
        }
        self.labels = pick(&self.labels, rows);
        self.parts = pick(&self.parts, rows);
        self.groups = pick(&self.groups, rows);
        self.file_rows = pick(&self.file_rows, rows);
    }

    /// The class of a row that is in use.
    pub fn label(&self, row: usize) -> usize {
        self.labels[row].unwrap_or(0)
    }

    /// A row is its own group if the table has none.
    pub fn group(&self, row: usize) -> usize {
        self.groups.get(row).copied().unwrap_or(row)
    }

    /// The groups of these rows, numbered from 0 by first appearance.
    pub fn groups_of(&self, rows: &[usize]) -> Vec<usize> {
        let mut met = IndexSet::new();
        rows.iter().map(|&row| met.insert_full(self.group(row)).0).collect()
    }

    pub fn rows_in(&self, part: Part) -> Vec<usize> {
        (0..self.parts.len()).filter(|&row| self.parts[row] == part).collect()
    }
}
