//! Votes as they are met, with different spellings of one name or one class taken as one.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::Votes;
use crate::refusal::{Result, refuse};
use crate::table::cell::Matching;
use crate::table::layout::TableColumn;
use crate::table::{MAX_CLASSES, Table};
use crate::wording::{fixed, quoted};

const MOST_VOTES: usize = 1_000_000;
const MOST_ANNOTATORS: usize = 10_000;
/// The review keeps a number for each class beside each vote.
const MOST_VOTES_BY_CLASSES: usize = 40_000_000;

pub(super) struct Poll {
    pub matching: Matching,
    /// The key of the spelling that stands for no label.
    unlabelled: Option<String>,
    /// Each by its key, as it was first written.
    annotators: IndexMap<String, String>,
    classes: IndexMap<String, String>,
    /// By row and annotator, the line of the vote.
    lines: HashMap<(usize, usize), usize>,
    of_rows: Vec<Vec<super::Vote>>,
}

fn place_among(met: &mut IndexMap<String, String>, key: String, spelling: &str) -> usize {
    met.get_index_of(&key).unwrap_or_else(|| met.insert_full(key, spelling.into()).0)
}

impl Poll {
    pub fn new(table: &Table, matching: Matching, rows: usize) -> Self {
        Self {
            matching,
            unlabelled: table.options.unlabelled.as_ref().map(|mark| matching.key(mark)),
            annotators: IndexMap::new(),
            classes: IndexMap::new(),
            lines: HashMap::new(),
            of_rows: vec![Vec::new(); rows],
        }
    }

    /// The key of the class that a cell names; none if it is no vote.
    pub fn key(&self, cell: &str) -> Option<String> {
        (!self.matching.is_missing(cell))
            .then(|| self.matching.key(cell))
            .filter(|key| self.unlabelled.as_ref() != Some(key))
    }

    /// `row` counts from 0.
    pub fn cast(&mut self, line: usize, row: usize, name: &str, cell: &str) -> Result<()> {
        let Some(key) = self.key(cell) else { return Ok(()) };
        if name.is_empty() {
            refuse!("On line {line}, the vote {} has no annotator. Say who cast it.", quoted(cell));
        }
        let annotator = place_among(&mut self.annotators, Matching::Names.key(name), name);
        if let Some(earlier) = self.lines.insert((row, annotator), line) {
            let (name, row) = (quoted(name), row + 1);
            refuse!(
                "On line {line}, {name} votes on row {row} again, after line {earlier}. Keep one of the two votes."
            );
        }
        self.of_rows[row].push((annotator, place_among(&mut self.classes, key, cell)));
        let most_votes = MOST_VOTES.min(MOST_VOTES_BY_CLASSES / self.classes.len());
        let sizes = [
            (self.classes.len(), MAX_CLASSES, "The votes name more classes"),
            (self.annotators.len(), MOST_ANNOTATORS, "There are more annotators"),
            (self.lines.len(), most_votes, "There are more votes"),
        ];
        match sizes.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, excess)) => refuse!("{excess} than the limit of {}.", fixed(most as f64, 0)),
            None => Ok(()),
        }
    }

    /// Adds the votes of one annotator who has a column of the table.
    pub fn cast_column(&mut self, column: TableColumn) -> Result<()> {
        let mut records = column.grid.records().enumerate();
        records.try_for_each(|(row, record)| self.cast(record.line(), row, column.name, record.cell(column.at)))
    }

    pub fn votes(&self) -> Votes {
        let [annotators, classes] = [&self.annotators, &self.classes].map(|met| met.values().cloned().collect());
        if self.lines.is_empty() {
            Votes::default()
        } else {
            Votes { annotators, classes, of_rows: self.of_rows.clone() }
        }
    }
}
