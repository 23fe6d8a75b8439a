//! How many labels are wrong in each class or source, and which rows are alike.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::beliefs::Beliefs;
use super::labelled::Labelled;
use crate::data::joined;

/// Passing over smaller probabilities saves time with many classes.
const NEGLIGIBLE: f64 = 1e-7;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrongLabels {
    pub rows: usize,
    pub likely_wrong: Option<usize>,
    /// The commonest, if it comes to a row: about `rows` rows of the class `truth` are labelled `given`.
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Mistake {
    pub given: String,
    pub truth: String,
    pub rows: usize,
}

/// One for each name, of the main file's samples that `part` puts under it. With no beliefs, only rows are counted.
pub fn tallies(
    labelled: &Labelled,
    names: &[String],
    part: impl Fn(usize) -> usize,
    beliefs: Option<&Beliefs>,
) -> IndexMap<String, WrongLabels> {
    let mut sums = vec![(0, BTreeMap::<(usize, usize), f64>::new()); names.len()];
    for (sample, &label) in labelled.given[..labelled.in_main_file()].iter().enumerate() {
        let (rows, mistakes) = &mut sums[part(sample)];
        *rows += 1;
        for (truth, probability) in beliefs.iter().flat_map(|beliefs| beliefs.rows[sample].iter().enumerate()) {
            if truth != label && *probability > NEGLIGIBLE {
                *mistakes.entry((label, truth)).or_default() += probability;
            }
        }
    }
    let mistake = |(&(label, truth), rows): (&(usize, usize), &f64)| {
        let (truth, rows) = (*beliefs?.classes.get(truth)?, rows.round() as usize);
        (rows > 0).then(|| Mistake { given: labelled.name(label).clone(), truth: truth.clone(), rows })
    };
    let tally = |(name, (rows, mistakes)): (&String, (usize, BTreeMap<_, f64>))| {
        let likely_wrong = beliefs.map(|_| mistakes.values().sum::<f64>().round() as usize);
        let mistake = mistakes.iter().rev().filter_map(mistake).max_by_key(|mistake| mistake.rows);
        (name.clone(), WrongLabels { rows, likely_wrong, mistake })
    };
    names.iter().zip(sums).map(tally).filter(|(_, tally)| tally.rows > 0).collect()
}

pub fn twins(labelled: &Labelled) -> Vec<Vec<usize>> {
    let firsts = joined(labelled.rows.len(), labelled.twins.iter().copied());
    let mut sets: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (&first, &row) in firsts.iter().zip(&labelled.rows[..labelled.in_main_file()]) {
        sets.entry(first).or_default().push(labelled.dataset.file_rows[row]);
    }
    sets.into_values().filter(|set| set.len() > 1).collect()
}
