//! What a review says about the table as a whole. Projects store it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::advice::Outlook;
use super::effect::Effect;
use super::labelled::Labelled;
use super::noise_model::Judgement;
use crate::data::joined;
use crate::stats::descending;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    /// Unknown where the count is.
    pub wrong_range: Option<(usize, usize)>,
    /// Classes that overlap would explain the labels as well as mistakes do.
    pub overlapping: bool,
    /// By the label as given.
    pub by_class: Vec<Wrongs>,
    pub by_source: Vec<Wrongs>,
    /// Of following the advice, as is `effect`.
    pub outlook: Outlook,
    pub effect: Option<Effect>,
    /// Rows by their numbers.
    pub twins: Vec<Vec<usize>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Wrongs {
    pub name: String,
    pub rows: usize,
    pub likely_wrong: Option<usize>,
    /// The commonest, if it comes to a row.
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Mistake {
    pub given: String,
    pub truth: String,
    pub rows: usize,
}

/// One for each name, of the main file's samples that `part` puts under it. With no judgements, only rows are counted.
pub fn tallies(
    labelled: &Labelled,
    names: &[String],
    part: impl Fn(usize) -> usize,
    judgements: Option<&[Judgement]>,
) -> Vec<Wrongs> {
    let classes = labelled.classes.len();
    let mut sums = vec![(0, vec![0.0; classes * classes]); names.len()];
    for (sample, &label) in labelled.samples.labels[..labelled.in_main_file()].iter().enumerate() {
        let (rows, mistakes) = &mut sums[part(sample)];
        *rows += 1;
        for (truth, chance) in judgements.iter().flat_map(|all| all[sample].after.iter().enumerate()) {
            mistakes[label * classes + truth] += if truth == label { 0.0 } else { *chance };
        }
    }
    let class = |label: usize| labelled.dataset.classes[labelled.classes[label]].clone();
    let tally = |(name, (rows, mistakes)): (&String, (usize, Vec<f64>))| {
        let pair = descending(&mistakes)[0];
        let mistake = Mistake {
            given: class(pair / classes),
            truth: class(pair % classes),
            rows: mistakes[pair].round() as usize,
        };
        let likely_wrong = judgements.map(|_| mistakes.iter().sum::<f64>().round() as usize);
        Wrongs { name: name.clone(), rows, likely_wrong, mistake: (mistake.rows > 0).then_some(mistake) }
    };
    names.iter().zip(sums).map(tally).filter(|tally| tally.rows > 0).collect()
}

pub fn twins(labelled: &Labelled) -> Vec<Vec<usize>> {
    let firsts = joined(labelled.rows.len(), labelled.twins.iter().copied());
    let mut sets: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (&first, &row) in firsts.iter().zip(&labelled.rows[..labelled.in_main_file()]) {
        sets.entry(first).or_default().push(labelled.dataset.file_rows[row]);
    }
    sets.into_values().filter(|set| set.len() > 1).collect()
}
