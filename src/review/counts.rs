//! How many labels are wrong in each class or source, and which rows are alike.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::labelled::Labelled;
use super::noise_model::Posterior;
use crate::data::joined;
use crate::stats::descending;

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

/// One for each name, of the main file's samples that `part` puts under it. With no posteriors, only rows are counted.
pub fn tallies(
    labelled: &Labelled,
    names: &[String],
    part: impl Fn(usize) -> usize,
    posteriors: Option<&[Posterior]>,
) -> IndexMap<String, WrongLabels> {
    let classes = labelled.classes.len();
    let mut sums = vec![(0, vec![0.0; classes * classes]); names.len()];
    for (sample, &label) in labelled.samples.labels[..labelled.in_main_file()].iter().enumerate() {
        let (rows, mistakes) = &mut sums[part(sample)];
        *rows += 1;
        for (truth, probability) in posteriors.iter().flat_map(|all| all[sample].after.iter().enumerate()) {
            mistakes[label * classes + truth] += if truth == label { 0.0 } else { *probability };
        }
    }
    let class = |label: usize| labelled.name(label).clone();
    let tally = |(name, (rows, mistakes)): (&String, (usize, Vec<f64>))| {
        let pair = descending(&mistakes)[0];
        let mistake = Mistake {
            given: class(pair / classes),
            truth: class(pair % classes),
            rows: mistakes[pair].round() as usize,
        };
        let likely_wrong = posteriors.map(|_| mistakes.iter().sum::<f64>().round() as usize);
        (name.clone(), WrongLabels { rows, likely_wrong, mistake: (mistake.rows > 0).then_some(mistake) })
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
