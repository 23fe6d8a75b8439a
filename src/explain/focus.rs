//! Which rows are explained, and what the user has changed in them.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, Part, Sentences};
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::table::Cells;
use crate::wording::{counted, places};

const MOST_BACKGROUND: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Focus {
    /// Places in the dataset, where the dev file's rows follow the table's. The model is not trained on them.
    pub places: Vec<usize>,
    /// Changes to the first of those rows.
    pub edits: Vec<Edit>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Edit {
    /// The feature's place.
    pub column: usize,
    pub cell: EditedCell,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum EditedCell {
    /// `None` is a blank.
    Number(Option<f64>),
    Category(u32),
    Text(String),
}

/// The rows that a user's numbers refer to: the dev file's if there is one, else the table's.
pub fn candidates(dataset: &Dataset) -> std::ops::Range<usize> {
    let main = dataset.file_rows.len();
    if dataset.dev_rows.is_empty() { 0..main } else { main..main + dataset.dev_rows.len() }
}

/// Up to `most` of `rows`. Leaving a row out of the list changes no other choice.
pub fn seeded(dataset: &Dataset, rows: &[usize], most: usize, seed: u32) -> Vec<usize> {
    let deck = shuffled((0..dataset.parts.len()).collect(), &mut generator(seed.into(), Purpose::Example, &[]));
    deck.into_iter().filter(|row| rows.binary_search(row).is_ok()).take(most).collect()
}

impl Focus {
    pub fn on(places: Vec<usize>) -> Self {
        Self { places, edits: Vec::new() }
    }

    /// The rows that have these numbers in their file.
    pub fn numbered(dataset: &Dataset, numbers: &[usize]) -> Result<Self> {
        let (file, known) = match dataset.dev_rows.is_empty() {
            true => ("table", &dataset.file_rows),
            false => ("dev file", &dataset.dev_rows),
        };
        let numbers: IndexSet<usize> = numbers.iter().copied().collect();
        let lacking: Vec<usize> = numbers.iter().copied().filter(|row| known.binary_search(row).is_err()).collect();
        if !lacking.is_empty() {
            let (lacking, size) = (places("row", &lacking), counted(known.len(), "row"));
            if dataset.notices.iter().any(|notice| notice.code == "sampled") {
                refuse!("The sample of the {file} has no {lacking}. Use the whole table, or choose another row.");
            }
            refuse!("The {file} has no {lacking}: it has {size}, numbered from 1.");
        }
        let first = candidates(dataset).start;
        Ok(Self::on(numbers.iter().flat_map(|row| known.binary_search(row)).map(|place| first + place).collect()))
    }

    /// The rows that the model learns, in the file's order.
    pub(super) fn training_rows(&self, dataset: &Dataset) -> Result<Vec<usize>> {
        if self.places.iter().any(|&place| place >= dataset.file_rows.len() + dataset.dev_rows.len()) {
            refuse!("A row that was to be explained is not in the table.");
        }
        let mut parts = dataset.parts.clone();
        self.places.iter().for_each(|&place| parts[place] = Part::Unused);
        let rows: Vec<usize> = (0..parts.len()).filter(|&row| parts[row] == Part::Train).collect();
        if rows.len() < 2 {
            refuse!(
                "The model never trains on a row that it explains, and that leaves it fewer than two rows to learn."
            );
        }
        Ok(rows)
    }

    /// The training rows that stand in for absent columns.
    pub(super) fn background(&self, dataset: &Dataset, seed: u32) -> Result<Vec<usize>> {
        let mut rows = seeded(dataset, &self.training_rows(dataset)?, MOST_BACKGROUND, seed);
        rows.sort_unstable();
        Ok(rows)
    }

    /// Carries out the edits, and gives the focus that would undo them.
    pub(super) fn edit(&self, dataset: &mut Dataset, sentences: &Sentences) -> Self {
        let mut undo = Vec::new();
        for (&place, Edit { column, cell }) in self.places.first().into_iter().cycle().zip(&self.edits) {
            undo.extend(replace(dataset, place, *column, cell, sentences).map(|cell| Edit { column: *column, cell }));
        }
        undo.reverse();
        Self { places: self.places.clone(), edits: undo }
    }
}

/// Gives the cell that was there, or `None` if the new one is not of the column's kind.
fn replace(
    dataset: &mut Dataset,
    place: usize,
    column: usize,
    cell: &EditedCell,
    sentences: &Sentences,
) -> Option<EditedCell> {
    use std::mem::replace;
    let text = dataset.text_of(place).map(|old| EditedCell::Text(old.into()));
    match (&mut dataset.features.get_mut(column)?.cells, cell) {
        (Cells::Numbers(numbers), EditedCell::Number(number)) => {
            let number = number.filter(|number| number.is_finite()).unwrap_or(f64::NAN);
            Some(EditedCell::Number(Some(replace(&mut numbers[place], number))))
        }
        (Cells::Categories(codes), EditedCell::Category(code)) => {
            Some(EditedCell::Category(replace(&mut codes[place], *code)))
        }
        (Cells::Vectors(_), EditedCell::Text(new)) => text.inspect(|_| dataset.rewrite(place, new, sentences)),
        _ => None,
    }
}
