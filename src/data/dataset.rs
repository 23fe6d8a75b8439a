//! Labelled rows as numbers and category codes: what a worker is sent. Nothing here is scaled yet.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::features::{Made, Words};
use super::mismatch::mismatches;
use super::{Target, Times, joined};
use crate::notice::Notice;
use crate::refusal::Result;
use crate::table::{Cells, Check, Columns, Feature, Legend, Sources, Table, Vectors, Votes};

/// What a row is used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Train,
    Dev,
    Test,
    Unused,
}

/// The main file's rows in order, then the dev file's, then the test file's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dataset {
    pub features: Vec<Feature>,
    pub legends: IndexMap<String, Legend>,
    pub target: Target,
    /// A row with no label is always [`Part::Unused`].
    pub parts: Vec<Part>,
    /// Rows with one number stay on one side of every split. Empty if the table has no groups.
    pub groups: Vec<usize>,
    /// For each row of the main file that is here, its number in that file, from 1.
    pub file_rows: Vec<usize>,
    /// The same for the dev file's rows, which follow those.
    pub dev_rows: Vec<usize>,
    /// Each row's place among all the rows of the three files, whichever are left out or reordered.
    pub origins: Vec<usize>,
    /// The names of the main file's rows, and the user's own model's probability of each class, if they were given.
    pub ids: Vec<String>,
    pub probabilities: Vec<Vec<f64>>,
    /// A person's verdicts, by the rows' numbers in the main file.
    pub checks: BTreeMap<usize, Check>,
    pub sources: Sources,
    pub votes: Votes,
    pub times: Times,
    pub words: Words,
    pub notices: Vec<Notice>,
}

impl Table {
    /// The table's rows are training rows, and the other two files' are dev and test rows.
    pub fn dataset(&self, dev: Option<&[u8]>, test: Option<&[u8]>) -> Result<Dataset> {
        let Columns { features, mut legends, rich, wide, classes, labels, numbers, groups, rows, mut notices } =
            self.columns(dev, test)?;
        legends.retain(|_, _| wide.is_none());
        let Made { features, words, notices: reductions } = Made::of(features, wide, rich, [rows[0], labels.len()]);
        let target = match numbers.is_empty() {
            true => Target::of_classes(classes, labels),
            false => Target::of_numbers(self.names()[self.summary().label].clone(), numbers, [rows[0], rows[1]]),
        };
        let by_file =
            [Part::Train, Part::Dev, Part::Test].into_iter().zip(rows).flat_map(|(part, rows)| vec![part; rows]);
        let parts = by_file
            .zip(&target.labels)
            .map(|(part, label)| if label.is_some() { part } else { Part::Unused })
            .collect();
        let (sources, notice) = self.sources();
        notices.extend(notice.into_iter().chain(reductions));
        let mut dataset = Dataset {
            features,
            legends,
            times: Times::default(),
            target,
            parts,
            groups,
            file_rows: (1..=rows[0]).collect(),
            dev_rows: (1..=rows[1]).collect(),
            origins: (0..rows.iter().sum()).collect(),
            ids: self.ids(),
            probabilities: Vec::new(),
            checks: BTreeMap::new(),
            sources,
            votes: Votes::default(),
            words,
            notices,
        };
        dataset.take_votes(self.votes(&dataset.target.classes))?;
        dataset.notices.extend(mismatches(&dataset));
        Ok(dataset)
    }
}

fn pick<T: Clone>(items: &[T], rows: &[usize]) -> Vec<T> {
    rows.iter().filter_map(|&row| items.get(row).cloned()).collect()
}

impl Dataset {
    /// Forgets every row but `rows`, of which the main file's must come first.
    pub fn keep(&mut self, rows: &[usize]) {
        for feature in &mut self.features {
            feature.cells = match &feature.cells {
                Cells::Numbers(numbers) => Cells::Numbers(pick(numbers, rows)),
                Cells::Categories(codes) => Cells::Categories(pick(codes, rows)),
                Cells::Vectors(all) => Cells::Vectors(Vectors {
                    width: all.width,
                    values: Vec::from_iter(rows.iter().flat_map(|&row| all.row(row)).copied()).into(),
                }),
            };
        }
        self.target.labels = pick(&self.target.labels, rows);
        self.target.measured.iter_mut().for_each(|measured| measured.numbers = pick(&measured.numbers, rows));
        self.parts = pick(&self.parts, rows);
        self.groups = pick(&self.groups, rows);
        self.origins = pick(&self.origins, rows);
        self.ids = pick(&self.ids, rows);
        self.probabilities = pick(&self.probabilities, rows);
        self.sources.of_rows = pick(&self.sources.of_rows, rows);
        self.votes.of_rows = pick(&self.votes.of_rows, rows);
        let after_main: Vec<usize> = rows.iter().filter_map(|row| row.checked_sub(self.file_rows.len())).collect();
        self.dev_rows = pick(&self.dev_rows, &after_main);
        self.times.of_rows = pick(&self.times.of_rows, rows);
        self.file_rows = pick(&self.file_rows, rows);
    }

    /// The number of a row of the table or the dev file, in that file.
    pub fn number(&self, row: usize) -> usize {
        self.file_rows.get(row).copied().unwrap_or_else(|| self.dev_rows[row - self.file_rows.len()])
    }

    /// In how many ways the rows can differ: once for each column, and for each number of a vector.
    pub fn dimensions(&self) -> usize {
        self.features.iter().map(|feature| if let Cells::Vectors(all) = &feature.cells { all.width } else { 1 }).sum()
    }

    /// The class of each of these rows, which are in use.
    pub fn labels_of(&self, rows: &[usize]) -> Vec<usize> {
        rows.iter().map(|&row| self.target.label(row)).collect()
    }

    pub fn origins_of(&self, rows: &[usize]) -> Vec<usize> {
        pick(&self.origins, rows)
    }

    /// A row is its own group if the table has none.
    pub fn group(&self, row: usize) -> usize {
        self.groups.get(row).copied().unwrap_or(row)
    }

    /// Joins the groups of these pairs of rows.
    pub fn group_with(&mut self, links: impl ExactSizeIterator<Item = (usize, usize)>) {
        if links.len() > 0 {
            let mut firsts = IndexMap::new();
            let declared = (0..self.parts.len()).map(|row| (row, *firsts.entry(self.group(row)).or_insert(row)));
            self.groups = joined(self.parts.len(), declared.chain(links));
        }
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
