//! The game of a sentence's words. A word that is absent is deleted, wherever it occurs.

use indexmap::IndexSet;
use unicode_segmentation::UnicodeSegmentation;

use crate::game::ModelGame;

/// Making a sentence into features takes far longer than predicting it.
const BUDGET: usize = 2048;

/// A sentence, cut so that each piece is one word with the marks and spaces that follow it.
pub struct Phrase<'a> {
    /// In lower case, by first appearance.
    pub words: IndexSet<String>,
    /// Each with its word's place in `words`.
    pub pieces: Vec<(&'a str, usize)>,
}

impl<'a> Phrase<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut words, mut pieces, mut start) = (IndexSet::new(), Vec::new(), 0);
        let mut found = text.unicode_word_indices().peekable();
        while let Some((_, word)) = found.next() {
            let end = found.peek().map_or(text.len(), |next| next.0);
            pieces.push((&text[start..end], words.insert_full(word.to_lowercase()).0));
            start = end;
        }
        // A text of marks alone is one player, as it may still sway the model.
        if pieces.is_empty() && !text.is_empty() {
            pieces.push((text, words.insert_full(text.into()).0));
        }
        Self { words, pieces }
    }

    fn with(&self, present: &[bool]) -> String {
        let shown = |&(piece, word): &(&'a str, usize)| match present[word] {
            true => piece,
            false if piece.contains(char::is_whitespace) => " ",
            false => "",
        };
        self.pieces.iter().map(shown).collect()
    }
}

pub struct WordGame<'a, Predict> {
    pub phrase: &'a Phrase<'a>,
    pub predict: Predict,
}

impl<Predict: FnMut(&mut dyn Iterator<Item = String>) -> Vec<f64>> ModelGame for WordGame<'_, Predict> {
    fn players(&self) -> usize {
        self.phrase.words.len()
    }

    fn backgrounds(&self) -> usize {
        1
    }

    fn walk(&mut self, _background: usize, turns: &[usize]) -> Vec<f64> {
        let mut present = vec![false; self.players()];
        let after = |&word: &usize| {
            present[word] ^= true;
            self.phrase.with(&present)
        };
        (self.predict)(&mut std::iter::once(String::new()).chain(turns.iter().map(after)))
    }

    fn budget(&self) -> usize {
        BUDGET
    }
}
