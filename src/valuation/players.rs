//! Who is valued. A player is a set of training rows that join a model together.

use crate::data::{Dataset, Part, Target};
use crate::refusal::Result;

/// Dealing rows by set and class together takes time for each pair of them.
const MOST_STRATA: usize = 200;

pub struct Players {
    /// The player of each of the dataset's training rows.
    of_rows: Vec<usize>,
    /// The class of each player, whose values are scaled and compared together. Sets are all of one.
    pub classes: Vec<usize>,
    /// For sets of rows: the rows as they are to be halved.
    strata: Option<Dataset>,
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
}

fn by_dataset_row(dataset: &Dataset, players: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut of_rows = vec![0; dataset.parts.len()];
    dataset.rows_in(Part::Train).into_iter().zip(players).for_each(|(row, player)| of_rows[row] = player);
    of_rows
}

impl Players {
    pub fn each_row(dataset: &Dataset) -> Self {
        let classes = dataset.labels_of(&dataset.rows_in(Part::Train));
        Self { of_rows: by_dataset_row(dataset, 0..), classes, strata: None }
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
        Self { of_rows, classes: vec![0; count], strata: Some(strata) }
    }

    pub(super) fn halves(&self, dataset: &Dataset, seed: u64) -> Result<[Vec<usize>; 2]> {
        self.strata.as_ref().unwrap_or(dataset).halves(seed)
    }

    /// Every set plays in every fold, even one that has none of its rows.
    pub(super) fn lineup(&self, train: &[usize]) -> Lineup {
        if self.strata.is_none() {
            let numbers = train.iter().map(|&row| self.of_rows[row]).collect();
            return Lineup { numbers, rows: (0..train.len()).map(|place| vec![place]).collect(), are_sets: false };
        }
        let mut rows = vec![Vec::new(); self.classes.len()];
        train.iter().enumerate().for_each(|(place, &row)| rows[self.of_rows[row]].push(place));
        Lineup { numbers: (0..rows.len()).collect(), rows, are_sets: true }
    }
}

impl Lineup {
    pub fn count(&self) -> usize {
        self.rows.len()
    }
}
