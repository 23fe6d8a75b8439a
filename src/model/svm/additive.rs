//! A fit as squared distances to its support vectors, whose margins are found four rows at a time.

use indexmap::IndexSet;
use wide::f32x4;

use super::{Svm, Votes, kernel};
use crate::model::Additive;
use crate::model::simd::exp;

impl Svm {
    pub(super) fn as_sums(&self) -> Additive {
        let mut vectors = IndexSet::new();
        let mut machines = Vec::new();
        for machine in &self.machines {
            let (mut terms, intercept) = machine.support();
            terms.iter_mut().for_each(|term| term.0 = vectors.insert_full(term.0).0);
            machines.push((machine.classes, terms, f32x4::splat(intercept)));
        }
        let (count, classes, gamma) = (vectors.len(), self.rows.len(), kernel::gamma(&self.problem));
        let link = move |sums: &[f64], class: usize, outputs: &mut Vec<f64>| {
            let mut kernel = vec![f32x4::ZERO; count];
            for four in sums.chunks(4 * count) {
                let rows = four.len() / count;
                let [a, b, c, d] = [0, 1, 2, 3].map(|row| &four[row.min(rows - 1) * count..][..count]);
                for (at, kernel) in kernel.iter_mut().enumerate() {
                    *kernel = exp(-gamma * f32x4::from_array([a[at], b[at], c[at], d[at]].map(|sum| sum as f32)));
                }
                let mut votes = Votes::new(classes, 1);
                for (pair, terms, intercept) in machines.iter().filter(|machine| machine.0.contains(&class)) {
                    let score = terms.iter().fold(*intercept, |score, &(at, weight)| score + kernel[at] * weight);
                    votes.add(*pair, std::iter::once(score));
                }
                outputs.extend((0..rows).map(|row| votes.margin(row, class)));
            }
        };
        Additive::of_distances(&self.problem.train, &Vec::from_iter(vectors), Box::new(link))
    }
}
