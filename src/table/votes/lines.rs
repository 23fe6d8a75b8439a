//! A table that has a line for each vote, and so repeats each item: which lines are one item, and who cast each.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use indexmap::IndexMap;

use super::names::{may_be_of_a_vote, names_the_item, says_who_voted};
use crate::refusal::Result;
use crate::table::cell::Matching;
use crate::table::columns::guess::{differs, is_identifier_name};
use crate::table::columns::quantities::Survey;
use crate::table::columns::roles;
use crate::table::{Role, Table};

/// Unasked, lines are taken for votes if one in this many is a further opinion on an item,
const ONE_FURTHER_IN: usize = 10;
/// and no more than one in this many has the item and the annotator of an earlier line.
const ONE_REPEAT_IN: usize = 20;
/// Where an id names the item, more repeats are taken for votes that were cast twice, and refused by their lines.
const ONE_REPEAT_OF_AN_ID_IN: usize = 4;

pub(super) struct VoteLines {
    /// The columns that say who voted, and for what.
    pub voter: usize,
    pub label: usize,
    /// The column that names the item, if one does.
    pub id: Option<usize>,
    /// The places of each item's lines.
    pub items: Vec<Vec<usize>>,
    /// Where no id tells items apart, the lines that began a second item because their annotator had voted on the first.
    pub doubles: Vec<usize>,
}

impl Table {
    pub(super) fn vote_lines(&self) -> Result<Option<VoteLines>> {
        let Some(voter) = self.voter_column()? else { return Ok(None) };
        let is_asked_for = self.has_role(voter, Role::Annotator);
        let label = self.label_beside(voter)?;
        let is_id = |index: usize| self.has_role(index, Role::Id) || is_identifier_name(&self.names()[index]);
        let repeats = |index: usize| !differs(self.frame.column(index), self.rows() - 1);
        let describes =
            |&index: &usize| self.summary.columns[index].role.is_feature() || (is_id(index) && repeats(index));
        let all: Vec<usize> =
            (0..self.names().len()).filter(|index| ![voter, label].contains(index)).filter(describes).collect();
        let is_firm = |&index: &usize| !self.spellings[index].dates && !may_be_of_a_vote(&self.names()[index]);
        let firm: Vec<usize> = all.iter().copied().filter(is_firm).collect();
        let named = || all.iter().copied().find(|&index| names_the_item(&self.names()[index]));
        let id = self.column_with(Role::Id).or_else(named);
        let lines = |key: &[usize]| {
            let has_id = key.iter().any(|&index| is_id(index)) || key == id.as_slice();
            let lines = self.grouped(voter, label, &self.fingerprints(key), has_id);
            VoteLines { id: id.filter(|&id| key == [id]), ..lines }
        };
        let readings = [id.as_slice(), &firm, &all].into_iter().filter(|key| !key.is_empty()).map(lines);
        let found = readings.filter(|lines| self.are_votes(lines)).min_by_key(|lines| lines.doubles.len());
        let is_named = says_who_voted(&self.names()[voter]);
        Ok(found.or_else(|| (is_asked_for && is_named && !all.is_empty()).then(|| lines(&all))))
    }

    /// The only annotator column that the user chose, or else the one that is named for who voted, or else the source.
    fn voter_column(&self) -> Result<Option<usize>> {
        let chosen = roles::chosen(self.names(), &self.options)?;
        let is_named = |&index: &usize| {
            says_who_voted(&self.names()[index]) && chosen[index].is_none_or(|role| role == Role::Source)
        };
        Ok(match self.columns_with(Role::Annotator)[..] {
            [] => (0..chosen.len()).find(is_named).or(self.column_with(Role::Source)),
            [only] => Some(only),
            _ => None,
        })
    }

    /// The column of who voted may have been guessed to be the label, for standing last.
    fn label_beside(&self, voter: usize) -> Result<usize> {
        if self.summary.label != voter {
            return Ok(self.summary.label);
        }
        let mut options = self.options.clone();
        options.annotator.push(self.names()[voter].clone());
        Ok(roles::assign(&self.frame, &Survey::of_all(&self.frame, options.decimal), &options, &Vec::new())?.0.column)
    }

    /// Equal for lines that are equal in these columns.
    fn fingerprints(&self, columns: &[usize]) -> Vec<u64> {
        let mut prints = vec![0; self.rows()];
        for (done, &index) in (1_usize..).zip(columns) {
            for (print, cell) in prints.iter_mut().zip(self.frame.column(index).cells()) {
                let mut hasher = DefaultHasher::new();
                (*print, cell).hash(&mut hasher);
                *print = hasher.finish();
            }
            // A few columns tell the rows of most tables apart, however wide they are.
            if done.is_power_of_two() && prints.iter().collect::<HashSet<_>>().len() == prints.len() {
                break;
            }
        }
        prints
    }

    fn voters(&self, voter: usize) -> Vec<String> {
        self.frame.column(voter).cells().map(|name| Matching::Names.key(name)).collect()
    }

    fn grouped(&self, voter: usize, label: usize, prints: &[u64], has_id: bool) -> VoteLines {
        let (mut items, mut doubles) = (IndexMap::<(u64, usize), Vec<usize>>::new(), Vec::new());
        let mut cast: HashMap<(u64, String), usize> = HashMap::new();
        for (place, (&print, name)) in prints.iter().zip(self.voters(voter)).enumerate() {
            let earlier = cast.entry((print, name)).and_modify(|count| *count += 1).or_default();
            let copy = if has_id { 0 } else { *earlier };
            doubles.extend((copy > 0).then(|| self.frame.grid.record(place).line()));
            items.entry((print, copy)).or_default().push(place);
        }
        VoteLines { voter, label, id: None, items: items.into_values().collect(), doubles }
    }

    fn are_votes(&self, VoteLines { voter, label, id, items, doubles }: &VoteLines) -> bool {
        let voters = self.voters(*voter);
        let panels = items.iter().map(|lines| lines.iter().map(|&line| &voters[line]).collect::<HashSet<_>>().len());
        let (opinions, shared) =
            panels.fold((0, 0), |(sum, shared), size| (sum + size, shared + usize::from(size > 1)));
        let repeats = self.rows() - opinions + doubles.len();
        let is_vouched_for = self.has_role(*voter, Role::Annotator) || says_who_voted(&self.names()[*voter]);
        // A source that copies another has its labels too, and leaves most rows to one source.
        let are_opinions = || 2 * shared > items.len() && self.varies(*label, items);
        ONE_FURTHER_IN * (opinions - items.len()) >= self.rows()
            && repeats <= (self.rows() / if id.is_some() { ONE_REPEAT_OF_AN_ID_IN } else { ONE_REPEAT_IN }).max(1)
            && (is_vouched_for || are_opinions())
            && (!self.summary.numeric || *label != self.summary.label || self.has_role(*voter, Role::Annotator))
    }

    /// Whether the lines of some item differ in this column.
    pub(super) fn varies(&self, column: usize, items: &[Vec<usize>]) -> bool {
        items.iter().any(|lines| lines.iter().any(|&line| self.cell(line, column) != self.cell(lines[0], column)))
    }
}
