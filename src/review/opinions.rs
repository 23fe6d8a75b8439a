//! What the models think of each row's label, before any check. Only this depends on the kind of target.

use super::beliefs::Beliefs;
use super::classes::ClassOpinions;
use super::labelled::Labelled;
use super::noise_model::Posterior;
use super::numbers::NumberOpinions;
use super::result::{EvidencePart, ReviewedRow};
use crate::notice::Notice;

pub trait Opinions {
    /// One for each sample.
    fn posteriors(&self) -> &[Posterior];

    fn parts(&self) -> &[EvidencePart];

    /// For each sample of the main file, what to suggest and advise.
    fn rows(&self, beliefs: &Beliefs, is_ambiguous: &dyn Fn(usize) -> bool) -> Vec<ReviewedRow>;

    /// True if something other than a mistake would explain the sample's label as well.
    fn excuses(&self, _sample: usize) -> bool {
        false
    }

    /// Each sample's likeliest class before any check; empty unless there are votes.
    fn first_consensus(&self) -> &[usize] {
        &[]
    }

    fn classes_overlap(&self) -> bool {
        false
    }

    fn notices(&self) -> Vec<Notice> {
        Vec::new()
    }
}

/// `figures` holds what each evidence model said, sample after sample.
pub fn opinions<'a>(labelled: &'a Labelled, figures: &[Vec<f64>]) -> Box<dyn Opinions + 'a> {
    match labelled.numbers.is_empty() {
        true => Box::new(ClassOpinions::new(labelled, figures)),
        false => Box::new(NumberOpinions::new(labelled, figures)),
    }
}

/// Each wording is a part's name, its title and what it means.
pub fn parts<'a>(wordings: impl Iterator<Item = [&'a str; 3]>, weights: &[f64]) -> Vec<EvidencePart> {
    let part = |(wording, weight): ([&str; 3], &f64)| {
        let [name, title, meaning] = wording.map(String::from);
        EvidencePart { name, title, meaning, weight: weight / weights.iter().sum::<f64>() }
    };
    wordings.zip(weights).map(part).collect()
}
