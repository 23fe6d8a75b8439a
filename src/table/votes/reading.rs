//! A table with its votes: one row for each item, no annotator among the features, and a label for every row that has a vote.

use super::Votes;
use super::lines::VoteLines;
use super::lookalikes::Reference;
use super::names::{may_be_no_vote, names_a_voter};
use super::poll::Poll;
use crate::notice::{Notice, Remedy};
use crate::refusal::{Refusal, Result};
use crate::table::cell::Matching;
use crate::table::columns::checks::ignore;
use crate::table::columns::roles::{self, PinnedRoles};
use crate::table::options::is_label_name;
use crate::table::source::Declares;
use crate::table::{Role, Table};
use crate::wording::{counted, names, places, quoted};

const MAJORITY: &str = "the majority of the votes";
const LOOKALIKE: &str = "it holds the label’s classes, as an annotator’s column would";

/// A table on its way to having its votes.
struct Polling {
    table: Table,
    poll: Poll,
    pinned: PinnedRoles,
}

fn as_feature(column: &str) -> Remedy {
    Remedy::new(format!("Use {} as a feature", quoted(column)), "category", column)
}

impl Table {
    /// A table that has no votes, and no column that looks like its label, stays as it is.
    pub(in crate::table) fn with_votes(self, file: Option<&[u8]>) -> Result<Self> {
        let lines = if file.is_none() { self.vote_lines()? } else { None };
        let has_other_votes = file.is_some() || lines.is_some();
        let mut polling = match lines {
            Some(lines) => Polling::folded(self, &lines)?,
            None => Polling::new(self),
        };
        if let Some(file) = file {
            let notice = polling.table.read_votes(file, &mut polling.poll)?;
            polling.table.frame.notices.extend(notice);
        }
        polling.finish(has_other_votes)
    }

    /// The votes, with each class spelt as `classes` spells it if they have it.
    pub fn votes(&self, classes: &[String]) -> Votes {
        let key = |class: &str| self.matchings[self.summary.label].key(class);
        let spelt = |class: &String| classes.iter().find(|known| key(known) == key(class)).unwrap_or(class).clone();
        Votes { classes: self.frame.votes.classes.iter().map(spelt).collect(), ..self.frame.votes.clone() }
    }

    pub(super) fn has_named_label(&self) -> bool {
        let label = self.summary.label;
        self.options.label.is_some()
            || is_label_name(&self.names()[label])
            || matches!(self.frame.declares(label), Declares::Label | Declares::Annotation)
    }

    /// The column whose classes annotators would have: the label, or the likeliest annotator if the guess at it is poor.
    fn model_column(&self) -> Option<usize> {
        let label = self.summary.label;
        let has_classes = self.bands.is_none() && self.summary.classes.len() > 1;
        if self.has_named_label() || (has_classes && self.summary.problem.is_none()) {
            return has_classes.then_some(label);
        }
        let may_vote = |&index: &usize| match self.summary.columns[index].role {
            Role::Label => has_classes,
            Role::Category => index > label || names_a_voter(&self.names()[index]),
            _ => false,
        };
        (0..self.names().len()).rfind(may_vote)
    }
}

impl Polling {
    fn new(table: Table) -> Self {
        let like = table.column_with(Role::Annotator).unwrap_or(table.summary.label);
        Self {
            poll: Poll::new(&table, table.matchings[like], table.rows()),
            pinned: vec![None; table.names().len()],
            table,
        }
    }

    /// Each item keeps the cells of its first line, with all its annotators' names and their majority.
    fn folded(table: Table, VoteLines { voter, label, id, items, doubles }: &VoteLines) -> Result<Self> {
        let mut poll = Poll::new(&table, table.matchings[*label], items.len());
        let mut lines: Vec<(usize, usize)> = Vec::new();
        items.iter().enumerate().for_each(|(row, places)| lines.extend(places.iter().map(|&place| (place, row))));
        lines.sort_unstable();
        for (place, row) in lines {
            poll.cast(
                table.frame.grid.record(place).line(),
                row,
                table.cell(place, *voter),
                table.cell(place, *label),
            )?;
        }
        let role = |column: usize| match column {
            _ if column == *label => Some((Role::Label, MAJORITY.into())),
            _ if Some(column) == *id => Some((Role::Id, "it says which item a vote is on".into())),
            _ => table.varies(column, items).then(|| (Role::Ignored, "it differs from vote to vote".into())),
        };
        let pinned: PinnedRoles = (0..table.names().len()).map(role).collect();
        let (name, votes) = (table.names()[*voter].clone(), poll.votes());
        let message = format!(
            "Each line was read as a vote by the annotator in column {}. So the {} make {}, numbered in order from 1.",
            quoted(&name),
            counted(table.rows(), "line"),
            counted(items.len(), "row"),
        );
        let is_guess = ![Role::Annotator, Role::Source].iter().any(|&role| table.has_role(*voter, role));
        let remedy = is_guess.then(|| Remedy::new("Make each line a row", "ignore", &*name));
        let cell = |row: usize, column: usize| match column {
            _ if column == *label => Some(votes.majority(row).cloned().unwrap_or_default()),
            _ if column != *voter => None,
            _ => Some(items[row].iter().map(|&place| table.cell(place, column)).collect::<Vec<_>>().join(" ")),
        };
        let grid =
            table.frame.grid.picked(&items.iter().map(|lines| lines[0]).collect::<Vec<_>>(), pinned.len(), cell)?;
        let Table { mut frame, options, .. } = table;
        (frame.grid, frame.headings[*voter].declares) = (grid, Declares::Voters);
        frame.notices.push(Notice::new("vote-lines", message).about([name]).with_remedy(remedy));
        if !doubles.is_empty() {
            let message = format!(
                "An annotator votes again on the very same cells, which were taken for another row: {}. A column of ids would tell.",
                places("line", doubles)
            );
            frame.notices.push(Notice::new("repeated-votes", message));
        }
        Ok(Self { table: Table::of(frame, &options, &pinned, None)?, poll, pinned })
    }

    /// Beside votes from elsewhere, columns that only look like annotators are left out.
    fn finish(mut self, has_other_votes: bool) -> Result<Table> {
        // If every column is an annotator's, the last has been made the label for now.
        let roles = roles::chosen(self.table.names(), &self.table.options)?;
        let mut chosen: Vec<usize> = (0..roles.len()).collect();
        chosen.retain(|&column| roles[column] == Some(Role::Annotator) || self.table.has_role(column, Role::Annotator));
        chosen.retain(|&column| self.table.frame.declares(column) != Declares::Voters);
        chosen.iter().try_for_each(|&column| self.poll.cast_column(self.table.frame.column(column)))?;
        let (label, lookalikes) = self.label_and_lookalikes(&chosen)?;
        let are_annotators = !has_other_votes && chosen.len() + lookalikes.len() > 1;
        let mut notices = Vec::new();
        for &index in &lookalikes {
            let column = self.table.frame.column(index);
            self.pinned[index] = Some((if are_annotators { Role::Annotator } else { Role::Ignored }, LOOKALIKE.into()));
            if are_annotators {
                self.poll.cast_column(column)?;
            } else {
                notices.push(left_out(column.name));
            }
        }
        let guessed: Vec<&String> = lookalikes.iter().map(|&index| &self.table.names()[index]).collect();
        notices.extend((are_annotators && !guessed.is_empty()).then(|| taken_for_annotators(&guessed)));
        let votes = self.poll.votes();
        if votes.is_empty() && lookalikes.is_empty() {
            return Ok(self.table);
        }
        notices.extend(votes.classes.iter().find(|class| may_be_no_vote(class)).map(|class| doubtful_class(class)));
        self.table.frame.notices.extend(notices);
        self.labelled(label, votes)
    }

    /// The label is missing if every column that holds the classes is an annotator's.
    fn label_and_lookalikes(&self, chosen: &[usize]) -> Result<(Option<usize>, Vec<usize>)> {
        let (table, votes) = (&self.table, self.poll.votes());
        let guess = table.summary.label;
        let reference = match table.model_column() {
            _ if !votes.is_empty() => Reference::of_majority(table, &self.poll, &votes),
            Some(column) => Reference::of_column(table, &self.poll, column),
            None => return Ok((Some(guess), Vec::new())),
        };
        let mut found = reference.lookalikes()?;
        let panel = [chosen, &found].concat();
        let apart: Vec<usize> = found.iter().copied().filter(|&column| !table.is_one_of(column, &panel)).collect();
        let is_settled = table.has_named_label() || self.pinned[guess].is_some();
        let classes = &table.labels.classes;
        if is_settled && !votes.is_empty() && !classes.is_empty() && !reference.shares_a_class_with(classes) {
            return Err(other_classes(&table.names()[guess], classes, &votes));
        }
        let label = match apart[..] {
            _ if is_settled || apart.contains(&guess) => Some(guess),
            _ if votes.is_empty()
                && (found.is_empty() || table.model_column().is_some_and(|it| apart.contains(&it))) =>
            {
                return Ok((Some(guess), Vec::new()));
            }
            [only] if !votes.is_empty() => Some(only),
            _ => None,
        };
        found.retain(|&column| Some(column) != label);
        Ok((label, found))
    }

    /// Reads the table again, with the majority wherever a row has no label.
    fn labelled(mut self, label: Option<usize>, votes: Votes) -> Result<Table> {
        let Table { mut frame, options, summary, .. } = self.table;
        let column = label.unwrap_or(frame.names.len());
        if label.is_none() {
            let is_loose = self.poll.matching == Matching::Loose;
            frame.name_column("label", if is_loose { Declares::Nothing } else { Declares::Strings });
            self.pinned.push(Some((Role::Label, MAJORITY.into())));
        } else if self.pinned[column].is_none() && !votes.is_empty() {
            let reason =
                if column == summary.label { &summary.columns[column].reason } else { "it holds the votes’ classes" };
            self.pinned[column] = Some((Role::Label, reason.into()));
        }
        let is_blank = |row: usize| self.poll.key(frame.grid.record(row).cell(column)).is_none();
        let filled = |row: usize, at: usize| (at == column && is_blank(row)).then(|| votes.majority(row).cloned())?;
        let rows: Vec<usize> = (0..frame.rows()).collect();
        if rows.iter().any(|&row| filled(row, column).is_some()) {
            frame.grid = frame.grid.picked(&rows, frame.names.len(), filled)?;
        }
        frame.votes = votes;
        Table::of(frame, &options, &self.pinned, None)
    }
}

fn left_out(column: &str) -> Notice {
    let message = format!(
        "Column {} holds the label’s own classes and mostly agrees with it. It would give the label away, so it was left out.",
        quoted(column)
    );
    Notice::new("second-label", message).about([column]).with_remedy(as_feature(column))
}

fn taken_for_annotators(columns: &[&String]) -> Notice {
    let message =
        format!("Taken for annotators, not features, since they hold the label’s own classes: {}.", names(columns));
    let remedy = Remedy::new("If one is a feature, say so", "category", ());
    Notice::new("guessed-annotators", message).about(columns).with_remedy(remedy)
}

fn doubtful_class(class: &str) -> Notice {
    let remedy = Remedy::new(format!("Read {} as no vote", quoted(class)), "unlabelled", class);
    Notice::new("doubtful-class", format!("Votes for {} count as votes for a class.", quoted(class)))
        .with_remedy(remedy)
}

fn other_classes(column: &str, classes: &[String], votes: &Votes) -> Refusal {
    let (name, classes, voted) = (quoted(column), names(classes), names(&votes.classes));
    Refusal::new(format!(
        "The votes are for {voted}, but the label column {name} has {classes}. Spell the classes alike."
    ))
    .with_remedies([ignore(column)])
}
