//! The game of a row's columns, for a model that is made of sums over its features.

use std::ops::Range;

use crate::data::Samples;
use crate::game::ModelGame;
use crate::model::Additive;
use crate::pulse;

/// So many sums are kept at a time, which stays within the processor's nearest caches.
const SUMS_A_BATCH: usize = 4096;

/// The same game as [`crate::game::Interventional`], in which a turn costs one term of each sum and not a prediction.
pub struct AdditiveGame<'a> {
    model: &'a Additive,
    background: &'a Samples,
    columns: &'a [Range<usize>],
    class: usize,
    /// Column after column, its terms for the explained row's cell.
    own_terms: Vec<f64>,
}

fn terms(model: &Additive, columns: &[Range<usize>], row: &[f64]) -> Vec<f64> {
    let mut terms = vec![0.0; columns.len() * model.sums()];
    for (features, terms) in columns.iter().zip(terms.chunks_mut(model.sums())) {
        features.clone().for_each(|feature| model.add_terms(feature, row[feature], terms));
    }
    terms
}

impl<'a> AdditiveGame<'a> {
    pub fn new(
        model: &'a Additive,
        background: &'a Samples,
        columns: &'a [Range<usize>],
        row: &[f64],
        class: usize,
    ) -> Self {
        Self { own_terms: terms(model, columns, row), model, background, columns, class }
    }
}

impl ModelGame for AdditiveGame<'_> {
    fn players(&self) -> usize {
        self.columns.len()
    }

    fn backgrounds(&self) -> usize {
        self.background.count()
    }

    fn walk(&mut self, background: usize, turns: &[usize]) -> Vec<f64> {
        let count = self.model.sums();
        // What each column's next turn adds to the sums.
        let mut shifts = terms(self.model, self.columns, self.background.row(background));
        let mut sums = vec![0.0; count];
        for (shifts, own) in shifts.chunks_mut(count).zip(self.own_terms.chunks(count)) {
            for ((sum, shift), own) in sums.iter_mut().zip(shifts).zip(own) {
                (*sum, *shift) = (*sum + *shift, own - *shift);
            }
        }
        let mut outputs = Vec::with_capacity(turns.len() + 4);
        (self.model.link)(&sums, self.class, &mut outputs);
        let batch_turns = (SUMS_A_BATCH / count).max(1).next_multiple_of(4);
        let mut batch = vec![0.0; batch_turns.min(turns.len()) * count];
        for turns in turns.chunks(batch_turns) {
            pulse::spend(4 * batch.len());
            take_turns(turns, &mut shifts, &mut sums, &mut batch);
            (self.model.link)(&batch[..turns.len() * count], self.class, &mut outputs);
        }
        outputs
    }
}

/// Writes the sums after each turn to `batch`.
fn take_turns(turns: &[usize], shifts: &mut [f64], sums: &mut [f64], batch: &mut [f64]) {
    // Two classes have a single score, which is quickest kept in a register.
    if let [only] = sums {
        let mut sum = *only;
        for (&column, after) in turns.iter().zip(batch) {
            sum += shifts[column];
            (*after, shifts[column]) = (sum, -shifts[column]);
        }
        return *only = sum;
    }
    let count = sums.len();
    for (&column, after) in turns.iter().zip(batch.chunks_mut(count)) {
        for ((sum, shift), after) in sums.iter_mut().zip(&mut shifts[column * count..][..count]).zip(after) {
            *sum += *shift;
            (*after, *shift) = (*sum, -*shift);
        }
    }
}
