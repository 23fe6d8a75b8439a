//! A file of votes: a line for each vote, or a line for each row with a column for each annotator.

use super::names::says_who_voted;
use super::poll::Poll;
use crate::refusal::{Refusal, Result, refuse};
use crate::table::Table;
use crate::table::options::{find_name, is_label_name};
use crate::table::source::{Line, records};

enum VoteLayout {
    Lines { annotator: usize, label: usize },
    Columns(Vec<usize>),
}

impl Table {
    pub(super) fn read_votes(&self, file: &[u8], poll: &mut Poll) -> Result<()> {
        let cast = records(file).and_then(|lines| self.votes_in(&lines, poll));
        cast.map_err(|cause| Refusal::new(format!("File of votes: {cause}")))
    }

    /// `key` is the place in `header` of the column that names the row.
    fn vote_layout(&self, header: &[String], key: usize) -> Option<VoteLayout> {
        let others: Vec<usize> = (0..header.len()).filter(|&at| at != key && !header[at].is_empty()).collect();
        let called = || others.iter().copied().find(|&at| is_label_name(&header[at]));
        let label = called().or_else(|| find_name(header, &self.names()[self.summary.label]));
        let voter = others.iter().copied().find(|&at| says_who_voted(&header[at]));
        // Of three columns, two names are enough to tell the third.
        let third = |known: usize| (others.len() == 2).then(|| others[usize::from(others[0] == known)]);
        match (voter.or_else(|| third(label?)), label.or_else(|| third(voter?))) {
            (Some(annotator), Some(label)) => Some(VoteLayout::Lines { annotator, label }),
            (None, None) if others.len() > 1 => Some(VoteLayout::Columns(others)),
            _ => None,
        }
    }

    fn votes_in(&self, lines: &[Line], poll: &mut Poll) -> Result<()> {
        let mut headers = lines.iter().enumerate().filter_map(|(top, (_, cells))| Some((top, self.row_key(cells)?)));
        let header = headers.find_map(|(top, key)| Some((top, self.vote_layout(&lines[top].1, key.column)?, key)));
        let Some((top, layout, key)) = header else {
            refuse!(
                "Its header must name the columns “row” (or “id”), “annotator” and “label”, or else “row” and a column \
                 for each annotator."
            );
        };
        let mut is_empty = true;
        for (line, cells) in &lines[top + 1..] {
            let cell = |column: usize| cells.get(column).map_or("", String::as_str);
            let mut votes: Vec<(&str, &str)> = match &layout {
                VoteLayout::Lines { annotator, label } => vec![(cell(*annotator), cell(*label))],
                VoteLayout::Columns(columns) => columns.iter().map(|&at| (&*lines[top].1[at], cell(at))).collect(),
            };
            votes.retain(|(_, label)| poll.key(label).is_some());
            if !votes.is_empty() {
                let row = key.row(*line, cells)? - 1;
                votes.into_iter().try_for_each(|(name, label)| poll.cast(*line, row, name, label))?;
                is_empty = false;
            }
        }
        if is_empty {
            refuse!("It has no votes under its header.");
        }
        Ok(())
    }
}
