//! A table as it was read, which a project stores beside the file so that no later reader can move a row.

use serde::{Deserialize, Serialize};

use super::Votes;
use super::album::Album;
use super::columns::roles::{chosen, label_role, matchings};
use super::layout::{Frame, Heading};
use super::options::Role;
use super::reader::{Labels, Table};
use super::source::{FileTraits, Grid};
use crate::notice::Notice;
use crate::options::ReadOptions;
use crate::refusal::{Refusal, Result};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Resolved {
    /// The CRC-32 of the file that it was read from.
    checksum: u32,
    /// Those that it was made under.
    pub(crate) options: ReadOptions,
    traits: FileTraits,
    header_row: Option<usize>,
    /// What was assumed or left out on the way to these rows.
    notices: Vec<Notice>,
    columns: Vec<ResolvedColumn>,
    /// Each row's line in the file.
    lines: Vec<usize>,
    /// A dev or test file has none, and no roles, since it follows the main file.
    pub(crate) labels: Option<Labels>,
    pub(crate) cells: String,
    #[serde(default)]
    votes: Votes,
    /// The CRC-32 of the file that they were read from, if they are not the table's own.
    #[serde(default)]
    votes_file: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct ResolvedColumn {
    name: String,
    heading: Heading,
    /// With its reason.
    role: Option<(Role, String)>,
}

fn damaged() -> Refusal {
    Refusal::new("This project file is damaged: the rows that it stores do not fit its table.")
}

impl Resolved {
    pub(crate) fn of_frame(frame: &Frame, file: &[u8], options: &ReadOptions) -> Self {
        let column = |(name, heading): (&String, &Heading)| ResolvedColumn {
            name: name.clone(),
            heading: heading.clone(),
            role: None,
        };
        Self {
            checksum: crc32fast::hash(file),
            options: options.clone(),
            traits: frame.traits.clone(),
            header_row: frame.header_row,
            notices: frame.notices.clone(),
            columns: frame.names.iter().zip(&frame.headings).map(column).collect(),
            lines: frame.grid.records().map(|record| record.line()).collect(),
            labels: None,
            cells: frame.grid.packed(frame.names.len()),
            votes: frame.votes.clone(),
            votes_file: None,
        }
    }

    pub(crate) fn is_of(&self, file: &[u8]) -> bool {
        self.checksum == crc32fast::hash(file)
    }

    pub(crate) fn has_votes_of(&self, file: Option<&[u8]>) -> bool {
        self.votes_file == file.map(crc32fast::hash)
    }

    /// Whether these options find the same cells in the file as those that it was made under.
    fn has_layout(&self, now: &ReadOptions) -> bool {
        let then = &self.options;
        // Any role may bear on which lines and columns are votes.
        (self.votes.is_empty() || then == now)
            && (&then.sheet, then.header_row, &then.encoding, then.quotes, &then.annotator)
                == (&now.sheet, now.header_row, &now.encoding, now.quotes, &now.annotator)
    }

    /// The file is opened only if it holds pictures' features, which are no cells.
    pub(super) fn frame(&self, file: &[u8]) -> Result<Frame> {
        let album = Album::is_saved(file).then(|| Album::open(file)).transpose()?;
        if self.columns.is_empty()
            || !self.votes.fit(self.lines.len())
            || album.as_ref().is_some_and(|album| album.pictures.len() != self.lines.len())
        {
            return Err(damaged());
        }
        Ok(Frame {
            grid: Grid::unpacked(&self.cells, &self.lines, self.columns.len(), file.len()).ok_or_else(damaged)?,
            traits: self.traits.clone(),
            names: self.columns.iter().map(|column| column.name.clone()).collect(),
            headings: self.columns.iter().map(|column| column.heading.clone()).collect(),
            header_row: self.header_row,
            notices: self.notices.clone(),
            album,
            votes: self.votes.clone(),
        })
    }

    /// A role or a class stands for as long as the options that bore on it do.
    fn table(&self, file: &[u8], now: &ReadOptions) -> Result<Table> {
        let frame = self.frame(file)?;
        let then = &self.options;
        let was_chosen = chosen(&frame.names, then)?;
        let [matched_then, matched_now] = [matchings(&frame, then)?, matchings(&frame, now)?];
        let is_matched_alike = |index: usize| matched_then[index] == matched_now[index];
        let role = |(index, column): (usize, &ResolvedColumn)| {
            let stands = |(role, _): &(Role, String)| *role == Role::Label || is_matched_alike(index);
            column.role.clone().filter(|role| was_chosen[index].is_none() && stands(role))
        };
        let roles = self.columns.iter().enumerate().map(role).collect();
        let fits = |labels: &Labels| {
            let is_class = |&class: &usize| labels.classes.get(class).is_some_and(|name| !name.is_empty());
            labels.of_rows.len() == frame.rows() && labels.of_rows.iter().flatten().all(is_class)
        };
        if !self.labels.iter().all(fits) {
            return Err(damaged());
        }
        let is_cut_alike = (then.bands, then.decimal, &then.unlabelled) == (now.bands, now.decimal, &now.unlabelled);
        let label = self.columns.iter().position(|column| matches!(column.role, Some((Role::Label, _))));
        let is_read_alike =
            |label: usize| label_role(&frame.names, then, label) == label_role(&frame.names, now, label);
        let labels = label
            .filter(|&label| is_cut_alike && is_matched_alike(label) && is_read_alike(label))
            .zip(self.labels.clone());
        Ok(Table { votes_file: self.votes_file, ..Table::of(frame, now, &roles, labels)? })
    }
}

impl Table {
    /// As [`Self::read`], but from `stored`, which [`Self::resolved`] gave, unless that is of another file or layout.
    pub fn reopen(
        file: impl AsRef<[u8]>,
        votes: Option<&[u8]>,
        options: &ReadOptions,
        mut stored: Vec<Resolved>,
    ) -> Result<Self> {
        let stands =
            |main: &Resolved| main.is_of(file.as_ref()) && main.has_votes_of(votes) && main.has_layout(options);
        if !stored.first().is_some_and(stands) {
            drop(stored);
            return Self::read_with_votes(file, votes, options);
        }
        let table = stored.remove(0).table(file.as_ref(), options)?;
        Ok(Self { others: stored, ..table })
    }

    /// This table, which was read from `file`, and then its dev and test files.
    pub fn resolved(&self, file: &[u8], others: &[&[u8]]) -> Result<Vec<Resolved>> {
        let mut main = Resolved::of_frame(&self.frame, file, &self.options);
        (main.labels, main.votes_file) = (Some(self.labels.clone()), self.votes_file);
        for (column, summary) in main.columns.iter_mut().zip(&self.summary.columns) {
            column.role = Some((summary.role, summary.reason.clone()));
        }
        let other = |file: &&[u8]| Ok(Resolved::of_frame(&self.frame_of(file)?, file, &self.options));
        [Ok(main)].into_iter().chain(others.iter().map(other)).collect()
    }
}
