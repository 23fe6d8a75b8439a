//! One row up close: the rows most like it, and the words of it that go with a class.

use serde::Serialize;
use tsify::Tsify;

use super::labelled::Labelled;
use super::words::{TellingWord, telling_words};
use crate::data::Dataset;
use crate::refusal::{Result, refuse};
use crate::stats::ascending;
use crate::table::{Cells, Vote};

const NEIGHBOURS: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct RowExplanation {
    /// The nearest other rows of the main file, nearest first.
    pub neighbours: Vec<NearRow>,
    /// The main file's rows with the same cells and another label.
    pub conflicts: Vec<NearRow>,
    /// Empty unless the row has a sentence.
    pub words: Vec<TellingWord>,
    /// Each annotator who voted on the row, and the class that they chose.
    pub votes: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct NearRow {
    /// The neighbour's place in the result's `rows`.
    pub place: usize,
    pub class: usize,
    /// Euclidean, with numbers standardised and categories one-hot.
    pub distance: f64,
}

pub struct Explainer {
    labelled: Labelled,
}

impl Explainer {
    pub fn new(dataset: Dataset, seed: u64) -> Result<Self> {
        Ok(Self { labelled: Labelled::new(dataset, seed)? })
    }

    /// `place` is in the report's `rows`.
    pub fn explain(&self, place: usize) -> Result<RowExplanation> {
        let labelled = &self.labelled;
        let dataset = &labelled.dataset;
        let places = &labelled.rows[..labelled.in_main_file()];
        let Ok(sample) = places.binary_search(&place) else {
            refuse!("That row was not reviewed: it has no label, was dropped, or is held out for testing.");
        };
        let distance = |other: usize| {
            let pairs = labelled.samples.row(sample).iter().zip(labelled.samples.row(other));
            pairs.map(|(a, b)| (a - b) * (a - b)).sum::<f64>().sqrt()
        };
        let distances: Vec<f64> = (0..places.len()).map(distance).collect();
        let nearest = ascending(&distances).into_iter().filter(|&other| other != sample).map(|other| NearRow {
            place: places[other],
            class: dataset.target.label(places[other]),
            distance: distances[other],
        });
        let twins = nearest.clone().take_while(|near| near.distance == 0.0);
        let conflicts =
            twins.filter(|twin| twin.class != dataset.target.label(place) && same_cells(dataset, place, twin.place));
        let all = &dataset.votes;
        let named = |&(annotator, class): &Vote| (all.annotators[annotator].clone(), all.classes[class].clone());
        Ok(RowExplanation {
            votes: all.of_rows.get(place).into_iter().flatten().map(named).collect(),
            neighbours: nearest.take(NEIGHBOURS).collect(),
            conflicts: conflicts.collect(),
            words: telling_words(labelled, sample),
        })
    }
}

/// No distance is not enough, because a missing number is encoded as the median.
fn same_cells(dataset: &Dataset, a: usize, b: usize) -> bool {
    dataset.features.iter().all(|feature| match &feature.cells {
        Cells::Numbers(numbers) => numbers[a].is_nan() == numbers[b].is_nan(),
        Cells::Categories(codes) => codes[a] == codes[b],
        Cells::Vectors(_) => true,
    })
}
