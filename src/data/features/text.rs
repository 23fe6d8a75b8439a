//! Sentences as TF-IDF over their words and the runs of letters in them, in any script.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::pca::{Sparse, fitted_rows};
use crate::table::{is_unspaced, plain_letters};

/// Of a longer text, only the start is read.
const MOST_LETTERS: usize = 2_000;
const MOST_TERMS: usize = 20_000;

/// As much of a text as is read.
pub fn readable(text: &str) -> String {
    plain_letters(text.chars()).take(MOST_LETTERS).collect()
}

fn prepared(text: &str) -> String {
    format!(" {} ", readable(text).to_lowercase().split_whitespace().collect::<Vec<_>>().join("  "))
}

fn words(prepared: &str) -> Vec<&str> {
    prepared.unicode_words().collect()
}

/// Within a word and the spaces round it.
fn runs(prepared: &str) -> Vec<&str> {
    let edges: Vec<usize> = prepared.char_indices().map(|(at, _)| at).chain([prepared.len()]).collect();
    let from = |start: usize| {
        let lengths = if prepared[edges[start]..].starts_with(is_unspaced) { 2..=3 } else { 3..=5 };
        let edges = &edges;
        lengths.filter_map(move |length| Some(&prepared[edges[start]..*edges.get(start + length)?]))
    };
    (0..edges.len() - 1).flat_map(from).filter(|run| !run.contains("  ")).collect()
}

type Splitting = fn(&str) -> Vec<&str>;

/// Each term's place and its inverse document frequency.
type Terms = HashMap<String, (u32, f32)>;

/// Of words and of runs.
pub struct Vocabulary([(Splitting, Terms); 2]);

impl Vocabulary {
    /// The commonest terms of those that are in two texts or more.
    pub fn of(texts: &[String]) -> Self {
        let texts: Vec<String> = fitted_rows(texts.len()).map(|row| prepared(&texts[row])).collect();
        let mut places = 0..;
        Self([words as Splitting, runs].map(|split| {
            let mut found: IndexMap<&str, usize> = IndexMap::new();
            texts
                .iter()
                .flat_map(|text| split(text).into_iter().collect::<IndexSet<_>>())
                .for_each(|term| *found.entry(term).or_default() += 1);
            found.retain(|_, count| *count > 1);
            found.sort_by(|_, a, _, b| b.cmp(a));
            let rarity = |count: usize| 1.0 + ((1 + texts.len()) as f32 / (1 + count) as f32).ln();
            let terms = found.into_iter().take(MOST_TERMS).zip(&mut places);
            (split, terms.map(|((term, count), place)| (term.into(), (place, rarity(count)))).collect())
        }))
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, terms)| terms.len()).sum()
    }

    /// Words and runs each have length 1.
    pub fn weigh(&self, text: &str) -> Sparse {
        let (prepared, mut row) = (prepared(text), Vec::new());
        for (split, terms) in &self.0 {
            let mut known: Vec<(u32, f32)> =
                split(&prepared).into_iter().filter_map(|term| terms.get(term).copied()).collect();
            known.sort_unstable_by_key(|term| term.0);
            let weights =
                known.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same[0].1 * (1.0 + (same.len() as f32).ln())));
            let length = weights.clone().map(|term| term.1 * term.1).sum::<f32>().sqrt();
            row.extend(weights.map(|(place, weight)| (place, weight / length)));
        }
        Some(row).filter(|row| !row.is_empty())
    }
}

/// The words of the main file's sentences, to say which speak for a class.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Words {
    pub spellings: IndexSet<String>,
    /// By the row's place in its file.
    pub of_rows: Vec<Vec<u32>>,
    /// Where a text is the only column, that of every row of every file.
    pub texts: Vec<String>,
}

impl Words {
    pub fn add(&mut self, texts: &[String]) {
        self.of_rows.resize(texts.len(), Vec::new());
        for (own, text) in self.of_rows.iter_mut().zip(texts) {
            own.extend(words(&prepared(text)).into_iter().map(|word| self.spellings.insert_full(word.into()).0 as u32));
            own.sort_unstable();
            own.dedup();
        }
    }
}
