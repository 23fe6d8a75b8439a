//! Who is valued. A player is a set of training rows that join a model together, or of votes on their labels.

use indexmap::IndexSet;

use crate::data::{Dataset, Part, Problem, Target};
use crate::refusal::Result;
use crate::table::Vote;

/// Dealing rows by set and class together takes time for each pair of them.
const MOST_STRATA: usize = 200;

pub struct Players {
    /// The player of each of the dataset's training rows.
    of_rows: Vec<usize>,
    /// The class of each player, whose values are scaled and compared together. Sets are all of one.
    pub classes: Vec<usize>,
    /// For sets of rows: the rows as they are to be halved.
    strata: Option<Dataset>,
    /// If the players are annotators, the votes on each of the dataset's rows.
    votes: Vec<Vec<Vote>>,
}

/// The players of one fold.
#[derive(Clone)]
pub struct Lineup {
    /// Each one's number among all the players.
    pub numbers: Vec<usize>,
    /// Each one's places among the fold's training rows.
    pub rows: Vec<Vec<usize>>,
    /// Sets are measured against guessing, and single rows against a model that gets nothing right.
    pub are_sets: bool,
    /// If the players are annotators, each row's place with each class that it got a vote for. These then take the place of
    /// the training rows, and a player has those that they voted for.
    pub candidates: Vec<(usize, usize)>,
}

fn by_dataset_row<T: Clone + Default>(dataset: &Dataset, players: impl Iterator<Item = T>) -> Vec<T> {
    let mut of_rows = vec![T::default(); dataset.parts.len()];
    dataset.rows_in(Part::Train).into_iter().zip(players).for_each(|(row, player)| of_rows[row] = player);
    of_rows
}

impl Players {
    pub fn each_row(dataset: &Dataset) -> Self {
        let classes = dataset.labels_of(&dataset.rows_in(Part::Train));
        Self { of_rows: by_dataset_row(dataset, 0..), classes, strata: None, votes: Vec::new() }
    }

    /// `sets` has the set of each training row. Each half of a split gets its share of every set, and `twins`, which are
    /// pairs of the dataset's rows, stay together so that no copy scores its original.
    pub fn sets(dataset: &Dataset, sets: &[usize], twins: impl ExactSizeIterator<Item = (usize, usize)>) -> Self {
        let count = sets.iter().max().map_or(0, |last| last + 1);
        let of_rows = by_dataset_row(dataset, sets.iter().copied());
        let classes = Some(dataset.target.classes.len()).filter(|classes| classes * count <= MOST_STRATA).unwrap_or(1);
        let stratum = |(row, set): (usize, &usize)| Some(set * classes + dataset.target.label(row) % classes);
        let labels = of_rows.iter().enumerate().map(stratum).collect();
        let mut strata = Dataset {
            target: Target::of_classes(vec![String::new(); count * classes], labels),
            parts: dataset.parts.clone(),
            groups: dataset.groups.clone(),
            ..Dataset::default()
        };
        strata.group_with(twins);
        Self { of_rows, classes: vec![0; count], strata: Some(strata), votes: Vec::new() }
    }

    /// `votes` are those on each training row, by `count` annotators.
    pub fn annotators(
        dataset: &Dataset,
        count: usize,
        votes: Vec<Vec<Vote>>,
        twins: impl ExactSizeIterator<Item = (usize, usize)>,
    ) -> Self {
        let halved_as_one = Self::sets(dataset, &vec![0; votes.len()], twins);
        Self { classes: vec![0; count], votes: by_dataset_row(dataset, votes.into_iter()), ..halved_as_one }
    }

    pub(super) fn halves(&self, dataset: &Dataset, seed: u64) -> Result<[Vec<usize>; 2]> {
        self.strata.as_ref().unwrap_or(dataset).halves(seed)
    }

    /// Every set plays in every fold, even one that has none of its rows.
    pub(super) fn lineup(&self, train: &[usize]) -> Lineup {
        if self.strata.is_none() {
            let numbers = train.iter().map(|&row| self.of_rows[row]).collect();
            let rows = (0..train.len()).map(|place| vec![place]).collect();
            return Lineup { numbers, rows, are_sets: false, candidates: Vec::new() };
        }
        let (mut rows, mut candidates) = (vec![Vec::new(); self.classes.len()], IndexSet::new());
        for (place, &row) in train.iter().enumerate() {
            match self.votes.get(row) {
                None => rows[self.of_rows[row]].push(place),
                Some(votes) => {
                    votes.iter().for_each(|vote| rows[vote.0].push(candidates.insert_full((place, vote.1)).0))
                }
            }
        }
        Lineup {
            numbers: (0..rows.len()).collect(),
            rows,
            are_sets: true,
            candidates: candidates.into_iter().collect(),
        }
    }
}

impl Lineup {
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn are_annotators(&self) -> bool {
        !self.candidates.is_empty()
    }

    /// The problem with the training rows that these players have.
    pub fn applied_to(&self, mut problem: Problem) -> Problem {
        if self.are_annotators() {
            problem.train_on(&self.candidates);
        }
        problem
    }

    /// What a coalition learns from. Annotators give each row their majority, and leave out a row on which they tie.
    pub fn rows_of(&self, coalition: &[usize]) -> Vec<usize> {
        let mut rows: Vec<usize> = coalition.iter().flat_map(|&player| &self.rows[player]).copied().collect();
        if !self.are_annotators() {
            return rows;
        }
        rows.sort_unstable();
        let winner = |votes: &[usize]| {
            let tallies = || votes.chunk_by(|a, b| a == b);
            let most = tallies().max_by_key(|tally| tally.len())?;
            (tallies().filter(|tally| tally.len() == most.len()).count() == 1).then_some(most[0])
        };
        rows.chunk_by(|&a, &b| self.candidates[a].0 == self.candidates[b].0).filter_map(winner).collect()
    }
}
