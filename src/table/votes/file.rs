//! A file of votes: a line for each vote, or a line for each row with a column for each annotator.

use std::collections::HashSet;

use super::names::says_who_voted;
use super::poll::Poll;
use crate::notice::Notice;
use crate::options::ReadOptions;
use crate::refusal::{Refusal, Result, refuse};
use crate::table::Table;
use crate::table::cell::Matching;
use crate::table::options::{find_name, is_label_name};
use crate::table::source::{self, Line};
use crate::wording::names;

enum VoteLayout {
    Lines { annotator: usize, label: usize },
    Columns { annotators: Vec<usize>, left_out: Vec<usize> },
}

fn cell(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", String::as_str)
}

/// Those of the `columns` that share half of their cells with another, as columns of classes do.
fn alike(columns: &[usize], body: &[Line], poll: &Poll) -> Vec<usize> {
    let keys = |column: usize| body.iter().filter_map(move |(_, cells)| poll.key(cell(cells, column)));
    let kinds: Vec<HashSet<String>> = columns.iter().map(|&column| keys(column).collect()).collect();
    let is_alike = |&(place, &column): &(usize, &usize)| {
        let is_shared = |key: &String| (0..).zip(&kinds).any(|(other, kinds)| other != place && kinds.contains(key));
        2 * keys(column).filter(is_shared).count() >= keys(column).count()
    };
    columns.iter().enumerate().filter(is_alike).map(|(_, &column)| column).collect()
}

impl Table {
    pub(super) fn read_votes(&self, file: &[u8], poll: &mut Poll) -> Result<Option<Notice>> {
        let cast = source::read(file, &ReadOptions::default()).and_then(|parsed| {
            if let sheets @ [_, _, ..] = &parsed.visible_sheets[..] {
                refuse!("It has the sheets {}. Save the votes on one sheet, alone.", names(sheets));
            }
            // Classes are matched as the label's are. With no label, a frame of votes keeps its own spellings apart.
            if !self.has_named_label() && parsed.declared.iter().any(|column| column.declares.is_exact()) {
                *poll = Poll::new(self, Matching::Exact, self.rows());
            }
            self.votes_in(&parsed.records(), poll)
        });
        cast.map_err(|cause| Refusal::new(format!("File of votes: {cause}")))
    }

    /// `lines` begin with the header, in which `key` is the place of the column that names the row.
    fn vote_layout(&self, lines: &[Line], key: usize, poll: &Poll) -> Option<VoteLayout> {
        let ((_, header), body) = lines.split_first()?;
        let others: Vec<usize> = (0..header.len()).filter(|&at| at != key && !header[at].is_empty()).collect();
        let called = || others.iter().copied().find(|&at| is_label_name(&header[at]));
        let label = called().or_else(|| find_name(header, &self.names()[self.summary.label]));
        let voter = others.iter().copied().find(|&at| says_who_voted(&header[at]));
        // Of three columns, two names are enough to tell the third.
        let third = |known: usize| (others.len() == 2).then(|| others[usize::from(others[0] == known)]);
        // An annotator may be called "expert" or "Ann". Their column then holds classes, and each row comes once.
        let keys = || body.iter().map(|(_, cells)| cell(cells, key)).filter(|key| !key.is_empty());
        let comes_once = keys().collect::<HashSet<_>>().len() == keys().count();
        let holds_names = |column: &usize| !comes_once || !alike(&others, body, poll).contains(column);
        match (voter.or_else(|| third(label?)).filter(holds_names), label.or_else(|| third(voter?))) {
            (Some(annotator), Some(label)) => Some(VoteLayout::Lines { annotator, label }),
            (Some(_), None) => None,
            (None, _) => {
                let mut annotators = alike(&others, body, poll);
                annotators.retain(|&column| Some(column) != called());
                let left_out = others.iter().copied().filter(|column| !annotators.contains(column)).collect();
                (others.len() > 1 && !annotators.is_empty()).then_some(VoteLayout::Columns { annotators, left_out })
            }
        }
    }

    fn votes_in(&self, lines: &[Line], poll: &mut Poll) -> Result<Option<Notice>> {
        let mut headers = lines.iter().enumerate().filter_map(|(top, (_, cells))| Some((top, self.row_key(cells)?)));
        let found = headers.find_map(|(top, key)| Some((top, self.vote_layout(&lines[top..], key.column, poll)?, key)));
        let Some((top, layout, key)) = found else {
            refuse!(
                "Its header must name the columns “row” (or “id”), “annotator” and “label”, or else “row” and a column \
                 for each annotator."
            );
        };
        let (header, mut is_empty) = (&lines[top].1, true);
        for (line, cells) in &lines[top + 1..] {
            let mut votes: Vec<(&str, &str)> = match &layout {
                VoteLayout::Lines { annotator, label } => vec![(cell(cells, *annotator), cell(cells, *label))],
                VoteLayout::Columns { annotators, .. } => {
                    annotators.iter().map(|&at| (&*header[at], cell(cells, at))).collect()
                }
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
        let VoteLayout::Columns { left_out, .. } = layout else { return Ok(None) };
        let left_out: Vec<&String> = left_out.iter().map(|&at| &header[at]).collect();
        let message = format!("In the file of votes, these were not taken for annotators: {}.", names(&left_out));
        Ok((!left_out.is_empty()).then(|| Notice::new("unused-vote-columns", message)))
    }
}
