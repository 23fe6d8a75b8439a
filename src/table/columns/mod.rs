//! What each column is for, and its cells as numbers, categories or classes.

mod assemble;
pub(super) mod bands;
pub(super) mod categories;
pub(super) mod checks;
pub(super) mod choice;
pub(super) mod extremes;
pub(super) mod groups;
pub(super) mod guess;
pub(super) mod label;
mod leaks;
pub(crate) mod quantities;
pub(super) mod rich;
pub(crate) mod roles;

use indexmap::IndexMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::source::Array;
use crate::notice::Notice;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Cells {
    /// Finite, or NaN where missing.
    Numbers(Vec<f64>),
    /// Codes by first appearance; a missing cell is a category like any other.
    Categories(Vec<u32>),
    /// Reduced and scaled already.
    Vectors(Vectors),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Vectors {
    pub width: usize,
    /// Row after row. Threads that each have a copy of the dataset share these.
    pub values: Arc<Vec<f32>>,
}

impl Vectors {
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut Arc::make_mut(&mut self.values)[row * self.width..][..self.width]
    }
}

/// A column whose cells are yet to be made into features.
#[derive(Debug)]
pub enum Rich {
    Texts(Vec<String>),
    /// All of one length, or empty where missing.
    Lists(Vec<Vec<f32>>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub name: String,
    pub cells: Cells,
}

/// How to put a feature's cells into words, where they are not plain numbers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Legend {
    /// Days since 1970.
    Dates,
    /// What to call each code, ready for a sentence.
    Categories(Vec<String>),
}

/// The main file's rows in order, then the dev file's, then the test file's.
#[derive(Debug)]
pub struct Columns {
    pub features: Vec<Feature>,
    /// By the feature's name.
    pub legends: IndexMap<String, Legend>,
    pub rich: Vec<(String, Rich)>,
    /// Present if `features` are too many to be used as they are. For each, it has the main file's numbers if those were
    /// left in a frame's own memory. The feature then has the other files' alone.
    pub wide: Option<Vec<Option<Array>>>,
    /// Class names by first appearance.
    pub classes: Vec<String>,
    pub labels: Vec<Option<usize>>,
    /// Empty unless the label is a number.
    pub numbers: Vec<f64>,
    /// Empty if no column is the group.
    pub groups: Vec<usize>,
    /// How many rows each of the three files has.
    pub rows: [usize; 3],
    pub notices: Vec<Notice>,
}

/// Both are empty if no column is the source.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    pub names: Vec<String>,
    /// For the main file's rows.
    pub of_rows: Vec<usize>,
}

/// Rows of a dev file, to be shown as the table's own are.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct OtherRows {
    pub numbers: Vec<usize>,
    pub lines: Vec<String>,
    pub thumbnails: Vec<String>,
}
