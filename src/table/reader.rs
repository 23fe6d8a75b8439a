//! A file read as a table: its cells as written, each column's role, and what the user should know.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::album::Album;
use super::cell::Matching;
use super::columns::bands::Bands;
use super::columns::extremes::Ordinary;
use super::columns::quantities::{Spelling, Survey};
use super::columns::roles::{self, PinnedRoles};
use super::layout::Frame;
use super::options::Role;
use super::resolved::Resolved;
use super::source::{self, DataFrame};
use crate::notice::{Notice, Remedy, merged};
use crate::options::ReadOptions;
use crate::refusal::{Refusal, Result, refuse};

#[derive(Debug)]
pub struct Table {
    pub(crate) frame: Frame,
    pub(super) spellings: Vec<Spelling>,
    /// The columns of numbers that were examined, until the first dataset takes them.
    pub(super) numbers: RefCell<HashMap<usize, Vec<f64>>>,
    pub(super) summary: Summary,
    pub(super) matchings: Vec<Matching>,
    /// `None` if the table is too wide for pooling to help.
    pub(super) most_categories: Option<usize>,
    pub(super) bands: Option<Bands>,
    pub(super) options: ReadOptions,
    pub(crate) labels: Labels,
    /// By column, for those that have stand-ins or wild numbers.
    pub(super) ordinary: HashMap<usize, Ordinary>,
    /// The dev and test files, as a project stored them.
    pub(super) others: Vec<Resolved>,
    /// The CRC-32 of the file of votes that it was read with.
    pub(super) votes_file: Option<u32>,
}

/// The names of the classes, and each row's place among them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Labels {
    pub classes: Vec<String>,
    pub of_rows: Vec<Option<usize>>,
    /// True if the label is a number. The classes are then its thirds.
    #[serde(default)]
    pub numeric: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub rows: usize,
    pub columns: Vec<ColumnSummary>,
    /// By first appearance; empty if there are too many.
    pub classes: Vec<ClassCount>,
    /// The label's place in `columns`.
    pub label: usize,
    /// True if the label is valued as a number. `classes` are then its thirds.
    pub numeric: bool,
    /// True if the label's cells are numbers, so that it could be read as a number, as bands or as classes.
    pub label_holds_numbers: bool,
    /// How many votes the rows have, in all.
    pub votes: usize,
    /// The line that holds the column names. An ARFF file declares them and has no such line.
    pub header_row: Option<usize>,
    /// The mark between cells, if it is another than the comma.
    pub separator: Option<char>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Why the table cannot be valued with these roles.
    pub problem: Option<Refusal>,
    pub notices: Vec<Notice>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ColumnSummary {
    pub name: String,
    pub role: Role,
    pub reason: String,
    /// Cells that are blank or marked as missing. Stray words among numbers are named in a notice instead.
    pub missing: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassCount {
    pub name: String,
    pub count: usize,
}

impl Table {
    /// Refuses only what cannot be shown. Whatever another choice of roles could mend becomes [`Summary::problem`].
    pub fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Self> {
        Self::read_with_votes(bytes, None, options)
    }

    /// With a file of votes, the table needs no label.
    pub fn read_with_votes(bytes: impl AsRef<[u8]>, votes: Option<&[u8]>, options: &ReadOptions) -> Result<Self> {
        let source = source::read(bytes.as_ref(), options)?;
        // If they were handed over, their memory serves what follows.
        drop(bytes);
        Self::afresh(Frame::new(source, options.header_row)?, votes, options)
    }

    /// The same for a program's own table, whose numbers are not copied unless votes change its rows or labels.
    pub fn of_frame(frame: DataFrame, votes: Option<&[u8]>, options: &ReadOptions) -> Result<Self> {
        Self::afresh(Frame::new(frame.parsed(), None)?, votes, options)
    }

    fn afresh(frame: Frame, votes: Option<&[u8]>, options: &ReadOptions) -> Result<Self> {
        if frame.names.len() < 2 && votes.is_none() {
            refuse!("Only one column was found. Separate the features and the label by commas, semicolons or tabs.");
        }
        // A header that was taken for a row would move every vote.
        if frame.names.len() < 2 && !frame.has_names() && options.header_row.is_none() {
            let remedy = Remedy::new("Set the header row", "headerRow", ());
            return Err(Refusal::new("The table has one column, and its first line may be a header or a row.")
                .with_remedies([remedy]));
        }
        let table = Self::of(frame, options, &Vec::new(), None)?.with_votes(votes)?;
        Ok(Self { votes_file: votes.map(crc32fast::hash), ..table })
    }

    /// The pinned roles stand unless the options overrule them. The pinned labels are those of the column at that place.
    pub(crate) fn of(
        frame: Frame,
        options: &ReadOptions,
        pinned: &PinnedRoles,
        labels: Option<(usize, Labels)>,
    ) -> Result<Self> {
        let surveys = Survey::of_all(&frame, options.decimal);
        let (choice, roles) = roles::assign(&frame, &surveys, options, pinned)?;
        let label = choice.column;
        let describe = |index: usize| ColumnSummary {
            name: frame.names[index].clone(),
            role: roles[index].0,
            reason: roles[index].1.to_string(),
            missing: frame.rows() - surveys[index].present,
        };
        let columns = (0..roles.len()).map(describe).collect();
        let summary = Summary {
            rows: frame.rows(),
            columns,
            classes: Vec::new(),
            label,
            numeric: false,
            label_holds_numbers: surveys[label].holds_numbers(),
            votes: frame.votes.count(),
            header_row: frame.header_row,
            separator: frame.traits.separator,
            sheets: frame.traits.sheets.clone(),
            sheet: frame.traits.sheet.clone(),
            problem: None,
            notices: frame.notices.clone(),
        };
        let spellings = surveys.into_iter().map(|survey| survey.spelling).collect();
        let mut table = Self {
            matchings: roles::matchings(&frame, options)?,
            frame,
            spellings,
            summary,
            most_categories: None,
            bands: None,
            numbers: RefCell::default(),
            options: options.clone(),
            labels: Labels::default(),
            ordinary: HashMap::new(),
            others: Vec::new(),
            votes_file: None,
        };
        let labels = labels.filter(|(column, _)| *column == label).map(|(_, labels)| labels);
        table.summary.problem = table.examine_label(choice, labels).err();
        table.examine_features()?;
        table.suggest_group(&roles);
        table.tell_of_left_out(&roles);
        table.summary.notices = merged(std::mem::take(&mut table.summary.notices));
        Ok(table)
    }

    pub fn album(&self) -> Option<&Album> {
        self.frame.album.as_ref()
    }

    pub fn summary(&self) -> Summary {
        self.summary.clone()
    }

    pub fn names(&self) -> &[String] {
        &self.frame.names
    }

    pub(super) fn column_with(&self, role: Role) -> Option<usize> {
        self.summary.columns.iter().position(|column| column.role == role)
    }

    pub(super) fn columns_with(&self, role: Role) -> Vec<usize> {
        (0..self.names().len()).filter(|&column| self.has_role(column, role)).collect()
    }

    /// Each row's cell in the id column, or its picture's path; none if there is neither.
    pub fn ids(&self) -> Vec<String> {
        let cells = self
            .column_with(Role::Id)
            .or(self.album().map(|_| 0))
            .into_iter()
            .flat_map(|index| self.frame.column(index).cells());
        cells.map(Into::into).collect()
    }

    pub fn rows(&self) -> usize {
        self.frame.rows()
    }

    /// The cell as it is read, without its outer padding; empty outside the table. Both indices count from 0.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        if row >= self.rows() || column >= self.names().len() {
            return "";
        }
        self.frame.grid.record(row).cell(column)
    }
}
