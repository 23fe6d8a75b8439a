//! Several people's labels for each row: from a file of votes, from a column each, or from a line for each vote.

mod file;
mod lines;
mod lookalikes;
mod names;
mod poll;
mod reading;

use serde::{Deserialize, Serialize};

/// An annotator and the class that they chose, each by its place.
pub type Vote = (usize, usize);

/// All are empty if the table has no votes. Projects store this.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Votes {
    pub annotators: Vec<String>,
    pub classes: Vec<String>,
    /// For each row of the main file.
    pub of_rows: Vec<Vec<Vote>>,
}

impl Votes {
    pub fn is_empty(&self) -> bool {
        self.annotators.is_empty()
    }

    pub fn count(&self) -> usize {
        self.of_rows.iter().map(Vec::len).sum()
    }

    /// The class with the most votes. Tied classes take turns from row to row, so that no annotator or class is favoured.
    pub fn majority(&self, row: usize) -> Option<&String> {
        let mut chosen: Vec<&String> = self.of_rows.get(row)?.iter().map(|vote| &self.classes[vote.1]).collect();
        // A class is spelt as it first came, which must not decide its turn.
        chosen.sort_by_cached_key(|&class| (class.to_lowercase(), class));
        let tallies = || chosen.chunk_by(|a, b| a == b);
        let most = tallies().map(<[_]>::len).max()?;
        let tied: Vec<&String> = tallies().filter(|tally| tally.len() == most).map(|tally| tally[0]).collect();
        Some(tied[row % tied.len()])
    }

    /// Whether these could be the votes on so many rows.
    pub(super) fn fit(&self, rows: usize) -> bool {
        let is_known = |&(annotator, class): &Vote| annotator < self.annotators.len() && class < self.classes.len();
        (self.is_empty() || self.of_rows.len() == rows) && self.of_rows.iter().flatten().all(is_known)
    }
}
