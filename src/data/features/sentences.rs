//! Makes a sentence that is not in the table into features, for a table whose only column is a text.

use std::cell::OnceCell;

use super::pca::Projection;
use super::reduce_texts;
use super::text::{Vocabulary, readable};
use crate::data::Dataset;
use crate::table::Cells;

/// Learns on first use what the reader once learnt, since that is far too large to send with the dataset.
#[derive(Default)]
pub struct Sentences(OnceCell<(Vocabulary, Projection)>);

impl Sentences {
    pub fn vector(&self, dataset: &Dataset, text: &str) -> Vec<f32> {
        let (vocabulary, projection) = self.0.get_or_init(|| {
            let (vocabulary, reduced) = reduce_texts(&dataset.words.texts, [dataset.words.of_rows.len(), 0]);
            (vocabulary, reduced.projection)
        });
        projection.point(vocabulary.weigh(text))
    }
}

impl Dataset {
    fn text_place(&self, row: usize) -> usize {
        self.number(row) - 1 + if row < self.file_rows.len() { 0 } else { self.words.of_rows.len() }
    }

    /// The sentence of a row of the table or the dev file, if it is the only column.
    pub fn text_of(&self, row: usize) -> Option<&str> {
        self.words.texts.get(self.text_place(row)).map(String::as_str)
    }

    /// Gives such a row another sentence.
    pub fn rewrite(&mut self, row: usize, text: &str, sentences: &Sentences) {
        let (vector, place) = (sentences.vector(self, text), self.text_place(row));
        if let Cells::Vectors(all) = &mut self.features[0].cells {
            all.row_mut(row).copy_from_slice(&vector);
        }
        self.words.texts[place] = readable(text);
    }
}
