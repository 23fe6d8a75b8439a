//! What a person's checks have shown so far, and what more of them should find.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::beliefs::Beliefs;
use super::labelled::Labelled;
use super::noise_model::Posterior;
use super::range::{CheckCounts, Population};
use crate::stats::counts;

pub const NEXT_CHECKS: usize = 20;
/// A mistake is a pattern once it was seen this often, and in a quarter of the checked rows with its label.
const FEWEST_IN_A_PATTERN: usize = 5;
const MOST_PATTERNS: usize = 2;
/// It takes this many checks of rows that looked wrong to show that the columns mislead.
const FEWEST_TO_REFUTE: usize = 5;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckFindings {
    /// Every check, and the spot checks among them.
    pub all: CheckCounts,
    pub spot: CheckCounts,
    /// How many more spot checks should halve the range; null if there is none yet, or if no number can.
    pub to_halve: Option<usize>,
    /// How many wrong labels the next 20 rows of the queue should hold, and how many all the unchecked rows. With votes,
    /// the first counts mistakes of the consensus.
    pub next_found: f64,
    pub left: f64,
    /// The mistakes that the checks found again and again, the commonest first.
    pub patterns: Vec<MistakePattern>,
    /// True if most of the checked rows that looked wrong were right. No unchecked row is then advised to change.
    pub refute_advice: bool,
    /// True if there are enough spot checks to serve as dev rows, and nothing else stands in the way.
    pub can_be_dev: bool,
    /// Whether values against the spot checks joined the evidence; null unless they were measured.
    pub values_joined: Option<bool>,
}

/// Of `checked` rows labelled `given`, `rows` were of the class `truth`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct MistakePattern {
    pub given: String,
    pub truth: String,
    pub checked: usize,
    pub rows: usize,
}

impl CheckFindings {
    /// `queue` holds the unchecked samples, the most suspect first.
    pub fn of(labelled: &Labelled, beliefs: &Beliefs, first: &[Posterior], queue: &[usize], has_values: bool) -> Self {
        let Beliefs { all, spot, .. } = *beliefs;
        let next_found = queue.iter().take(NEXT_CHECKS).fold(0.0, |sum, &sample| sum + beliefs.doubt(sample));
        let looked_wrong = |(answer, first): &(&Option<usize>, &Posterior)| answer.is_some() && first.suspicion > 0.5;
        let suspects = beliefs.answers.iter().zip(first).filter(looked_wrong).count();
        Self {
            all,
            spot,
            to_halve: Population::of(beliefs.rows.len()).to_halve(spot, all),
            next_found,
            left: queue.iter().fold(0.0, |sum, &sample| sum + beliefs.suspicion(sample)),
            patterns: patterns(labelled, beliefs),
            refute_advice: !labelled.has_votes() && suspects >= FEWEST_TO_REFUTE && 2 * all.wrong < suspects,
            can_be_dev: labelled.dataset.check_spot_checks().is_ok(),
            values_joined: has_values.then_some(beliefs.uses_values),
        }
    }
}

fn patterns(labelled: &Labelled, beliefs: &Beliefs) -> Vec<MistakePattern> {
    let answered = labelled.given.iter().zip(&beliefs.answers);
    let answered = answered.filter_map(|(&label, &answer)| Some((label, answer?)));
    let checked = counts(answered.clone().map(|pair| pair.0), labelled.classes.len());
    let mut mistakes: BTreeMap<(usize, usize), usize> = BTreeMap::new();
    answered.filter(|(label, answer)| label != answer).for_each(|pair| *mistakes.entry(pair).or_default() += 1);
    let pattern = |((label, answer), rows): ((usize, usize), usize)| {
        let (given, truth) = (beliefs.classes[label].clone(), (*beliefs.classes.get(answer)?).clone());
        let is_clear = rows >= FEWEST_IN_A_PATTERN && 4 * rows >= checked[label];
        is_clear.then_some(MistakePattern { given, truth, checked: checked[label], rows })
    };
    let mut patterns: Vec<MistakePattern> = mistakes.into_iter().filter_map(pattern).collect();
    patterns.sort_by_key(|pattern| std::cmp::Reverse(pattern.rows));
    patterns.truncate(MOST_PATTERNS);
    patterns
}
