//! Columns that hold the label's own classes and mostly agree with it. As features, they would give it away.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::Votes;
use super::names::{names_a_voter, stem};
use super::poll::Poll;
use crate::refusal::Result;
use crate::table::columns::roles;
use crate::table::{MAX_CLASSES, Role, Table};

/// Like numbers, these are classes that any feature may have too.
const COMMON: [&str; 16] =
    ["yes", "no", "y", "n", "t", "f", "low", "medium", "med", "high", "none", "a", "b", "c", "d", "e"];
const GLANCED_CELLS: usize = 200;
const COMPARED_ROWS: usize = 1_000;
/// Cohen's kappa that is enough where the classes or the name point to an annotator, and where nothing else does.
const SOME_AGREEMENT: f64 = 0.15;
const CLOSE_AGREEMENT: f64 = 0.5;
/// In standard errors.
const BEYOND_LUCK: f64 = 3.5;
const FEWEST_COMPARED: usize = 5;
/// So many columns that hold the classes and are mostly blank may have no rows in common to agree on.
const SPARSE_PANEL: usize = 3;

/// Labels to compare columns with.
pub(super) struct Reference<'a> {
    table: &'a Table,
    poll: &'a Poll,
    /// The column that they come from, if they are no majority.
    column: Option<usize>,
    /// The keys of the classes, and the place among them of each compared row's class.
    classes: IndexSet<String>,
    compared: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Agreement {
    Little,
    Some,
    Close,
}

impl<'a> Reference<'a> {
    fn new<'b>(table: &'a Table, poll: &'a Poll, classes: IndexSet<String>, label: impl Fn(usize) -> &'b str) -> Self {
        // Scattered, since classes or annotators may take turns.
        let step = table.rows().div_ceil(COMPARED_ROWS);
        let rows = (0..table.rows() / step).map(|nth| nth * step + nth * nth % 101 % step);
        let compared = rows.filter_map(|row| Some((row, classes.get_index_of(&poll.key(label(row))?)?))).collect();
        Self { table, poll, column: None, classes, compared }
    }

    pub fn of_majority(table: &'a Table, poll: &'a Poll, votes: &Votes) -> Self {
        let classes = votes.classes.iter().filter_map(|class| poll.key(class)).collect();
        Self::new(table, poll, classes, |row| votes.majority(row).map_or("", String::as_str))
    }

    /// A column that is mostly blank may have missed classes, which another of its kind then shows.
    pub fn of_column(table: &'a Table, poll: &'a Poll, column: usize) -> Self {
        let keys = |index: usize| -> IndexSet<String> {
            let mut spellings = IndexSet::new();
            let cells = table.frame.column(index).cells().filter(|cell| spellings.insert(*cell));
            cells.take(2 * MAX_CLASSES).filter_map(|cell| poll.key(cell)).collect()
        };
        let own = keys(column);
        let sparse = (0..table.names().len()).filter(|&other| table.is_sparse(column) && table.is_sparse(other));
        let wider = sparse.filter(|&other| table.has_role(other, Role::Category)).map(keys);
        let classes = wider.filter(|keys| keys.is_superset(&own)).max_by_key(IndexSet::len).unwrap_or(own);
        Self { column: Some(column), ..Self::new(table, poll, classes, |row| table.cell(row, column)) }
    }

    /// Of the columns that the user gave no role, in order. The reference's own is among them if any other is.
    pub fn lookalikes(&self) -> Result<Vec<usize>> {
        let (table, names) = (self.table, self.table.names());
        let chosen = roles::chosen(names, &table.options)?;
        let is_free = |&index: &usize| match table.summary.columns[index].role {
            _ if chosen[index].is_some() || self.column == Some(index) => false,
            Role::Ignored => names_a_voter(&names[index]),
            role => matches!(role, Role::Category | Role::Number | Role::Label),
        };
        let is_common = |class: &String| COMMON.contains(&&*class.to_lowercase()) || class.parse::<f64>().is_ok();
        let are_common = self.classes.iter().all(is_common);
        let is_plausible = |index: usize| !are_common || names_a_voter(&names[index]);
        let one_stray_in = |index: usize| if is_plausible(index) { 2 } else { 10 };
        let holders = (0..names.len()).filter(is_free).filter(|&index| self.is_held_by(index, one_stray_in(index)));
        let holders: Vec<(usize, Agreement)> = holders.map(|index| (index, self.agreement(index))).collect();
        let plausible = || holders.iter().filter(|holder| is_plausible(holder.0));
        // One who agrees vouches for the rest, some of whom may have answered at random.
        let is_panel = plausible().any(|holder| holder.1 >= Agreement::Some)
            || plausible().filter(|holder| table.is_sparse(holder.0)).count() >= SPARSE_PANEL;
        let is_alike =
            |holder: &&(usize, Agreement)| holder.1 == Agreement::Close || (is_panel && is_plausible(holder.0));
        let mut found: Vec<usize> = holders.iter().filter(is_alike).map(|holder| holder.0).collect();
        found.extend(self.column.filter(|_| !found.is_empty()));
        found.sort_unstable();
        Ok(found)
    }

    /// One cell in so many may be something else, such as "skip".
    fn is_held_by(&self, column: usize, one_stray_in: usize) -> bool {
        let (mut met, mut strays) = (0, 0);
        let cells = self.table.frame.column(column).cells().filter(|cell| !cell.is_empty());
        for key in cells.filter_map(|cell| self.poll.key(cell)).take(GLANCED_CELLS) {
            met += 1;
            strays += usize::from(!self.classes.contains(&key));
            if one_stray_in * strays > GLANCED_CELLS {
                break;
            }
        }
        met > 0 && one_stray_in * strays <= met
    }

    pub fn shares_a_class_with(&self, classes: &[String]) -> bool {
        classes.iter().filter_map(|class| self.poll.key(class)).any(|key| self.classes.contains(&key))
    }

    fn agreement(&self, column: usize) -> Agreement {
        let mut known: HashMap<&str, Option<usize>> = HashMap::new();
        let (mut alike, mut sizes) = (0.0, vec![[0.0; 2]; self.classes.len()]);
        for &(row, class) in &self.compared {
            let place = |cell: &&str| self.classes.get_index_of(&self.poll.key(cell)?);
            if let Some(own) = *known.entry(self.table.cell(row, column)).or_insert_with_key(place) {
                alike += f64::from(own == class);
                sizes[class][0] += 1.0;
                sizes[own][1] += 1.0;
            }
        }
        let rows: f64 = sizes.iter().map(|size| size[0]).sum();
        let by_luck = sizes.iter().map(|[theirs, own]| theirs * own).sum::<f64>() / rows;
        let kappa = (alike - by_luck) / (rows - by_luck);
        match kappa {
            _ if rows < FEWEST_COMPARED as f64 || 2.0 * alike <= rows => Agreement::Little,
            CLOSE_AGREEMENT.. if kappa * rows.sqrt() >= BEYOND_LUCK => Agreement::Close,
            SOME_AGREEMENT.. => Agreement::Some,
            _ => Agreement::Little,
        }
    }
}

impl Table {
    fn is_sparse(&self, column: usize) -> bool {
        2 * self.summary.columns[column].missing > self.rows()
    }

    /// Whether a column is one more of the `panel`, by its name or its blanks, and so not the label beside them.
    pub(super) fn is_one_of(&self, column: usize, panel: &[usize]) -> bool {
        let others = || panel.iter().copied().filter(|&other| other != column);
        let (name, blanks) = (|index: usize| &*self.names()[index], |index: usize| self.summary.columns[index].missing);
        let is_namesake = |other: usize| {
            stem(name(other)) == stem(name(column)) || (names_a_voter(name(other)) && names_a_voter(name(column)))
        };
        (self.frame.has_names() && others().any(is_namesake))
            || others().map(blanks).min().is_some_and(|fewest| fewest > 0 && 2 * blanks(column) >= fewest)
    }
}
