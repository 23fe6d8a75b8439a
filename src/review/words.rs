//! The words of one sentence that speak for a class, by the labels of the other sentences that have them.

use serde::Serialize;
use tsify::Tsify;

use super::labelled::Labelled;
use crate::stats::{argmax, counts, descending};

/// How many standard errors above a class's usual share its share of a word's sentences must be.
const BEYOND_LUCK: f64 = 3.0;
const MOST_WORDS: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct TellingWord {
    pub word: String,
    pub class: usize,
    /// The other sentences that have the word: those of the class, and all.
    pub with: usize,
    pub of: usize,
}

/// The most telling first.
pub fn telling_words(labelled: &Labelled, sample: usize) -> Vec<TellingWord> {
    let dataset = &labelled.dataset;
    let words_of = |row: usize| dataset.words.of_rows.get(dataset.file_rows[row] - 1).map_or(&[][..], Vec::as_slice);
    let others = (0..labelled.in_main_file())
        .filter(|&other| labelled.groups[other] != labelled.groups[sample])
        .map(|other| labelled.rows[other]);
    let sizes = counts(others.clone().map(|row| dataset.target.label(row)), dataset.target.classes.len());
    let telling = |word: &u32| {
        let having = others.clone().filter(|&row| words_of(row).binary_search(word).is_ok());
        let having = counts(having.map(|row| dataset.target.label(row)), sizes.len());
        let of: usize = having.iter().sum();
        let surprise = |class: usize| {
            let share = sizes[class] as f64 / sizes.iter().sum::<usize>().max(1) as f64;
            (having[class] as f64 - of as f64 * share) / (of as f64 * share * (1.0 - share) + 0.25).sqrt()
        };
        let class = argmax((0..sizes.len()).map(surprise)).filter(|&class| surprise(class) > BEYOND_LUCK)?;
        Some((
            surprise(class),
            TellingWord { word: dataset.words.spellings[*word as usize].clone(), class, with: having[class], of },
        ))
    };
    let (surprises, telling_words): (Vec<f64>, Vec<TellingWord>) =
        words_of(labelled.rows[sample]).iter().filter_map(telling).unzip();
    descending(&surprises).into_iter().take(MOST_WORDS).map(|place| telling_words[place].clone()).collect()
}
