//! A dataset's votes, by its own classes.

use super::supply::MOST_SOURCES;
use super::{Dataset, Supply};
use crate::notice::Notice;
use crate::refusal::{Result, refuse};
use crate::stats::{counts, descending};
use crate::table::{Vote, Votes};
use crate::wording::{counted, names};

impl Dataset {
    /// A class that wins some row's vote joins the others. Any other that only votes name may be a slip, or mean "skip".
    pub(super) fn take_votes(&mut self, votes: Votes) -> Result<()> {
        for class in (0..votes.of_rows.len()).filter_map(|row| votes.majority(row)) {
            self.target.find_or_add(class)?;
        }
        let strays: Vec<&String> = votes.classes.iter().filter(|class| self.target.find(class).is_none()).collect();
        let message =
            format!("Votes for a class that is no row’s label or majority count as mistakes: {}.", names(&strays));
        self.notices.extend((!strays.is_empty()).then(|| Notice::new("stray-votes", message).about(strays)));
        self.votes = votes;
        Ok(())
    }

    pub fn label_by_majority(&mut self) {
        for row in 0..self.votes.of_rows.len() {
            if let Some(class) = self.votes.majority(row) {
                self.target.labels[row] = self.target.find(class);
            }
        }
    }

    /// The votes on each of these rows, with their classes as places among the target's.
    pub fn votes_on(&self, rows: &[usize]) -> Vec<Vec<Vote>> {
        let classes: Vec<Option<usize>> = self.votes.classes.iter().map(|class| self.target.find(class)).collect();
        let known = |&(annotator, class): &Vote| Some((annotator, classes[class]?));
        rows.iter().map(|&row| self.votes.of_rows.get(row).into_iter().flatten().filter_map(known).collect()).collect()
    }

    /// A column of sources comes first.
    pub fn has_annotators_for_sources(&self) -> bool {
        self.sources.names.is_empty() && !self.votes.is_empty()
    }
}

impl Supply {
    /// Also gives the votes on each of the `train` rows, by places among these sources. Past the limit on sources, the
    /// annotators with the fewest votes are one.
    pub fn of_annotators(dataset: &Dataset, train: &[usize]) -> Result<(Self, Vec<Vec<Vote>>)> {
        let mut votes = dataset.votes_on(train);
        let sizes = |votes: &[Vec<Vote>], count: usize| counts(votes.iter().flatten().map(|vote| vote.0), count);
        let cast = sizes(&votes, dataset.votes.annotators.len());
        let mut apart = descending(&cast.iter().map(|&votes| votes as f64).collect::<Vec<_>>());
        apart.retain(|&annotator| cast[annotator] > 0);
        if apart.len() < 2 {
            refuse!("All the votes are one annotator’s, so there is nobody to compare them with.");
        }
        let merged = if apart.len() > MOST_SOURCES { apart.split_off(MOST_SOURCES - 1).len() } else { 0 };
        apart.sort_unstable();
        votes.iter_mut().flatten().for_each(|vote| vote.0 = apart.binary_search(&vote.0).unwrap_or(apart.len()));
        let together = (merged > 0).then(|| format!("({} with the fewest votes)", counted(merged, "annotator")));
        let own_names = apart.iter().map(|&annotator| dataset.votes.annotators[annotator].clone());
        let names: Vec<String> = own_names.chain(together).collect();
        Ok((Self { sizes: sizes(&votes, names.len()), names, ..Self::default() }, votes))
    }
}
