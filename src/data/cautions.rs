//! What a user should know about a dataset's classes before trusting results.

use std::collections::HashSet;

use super::{Dataset, Part};
use crate::stats::counts;
use crate::wording::{counted, quoted};

/// The reader's warnings, then those about classes that are tiny or on one side only.
pub fn cautions(dataset: &Dataset) -> Vec<String> {
    let sizes = |part| counts(dataset.rows_in(part).into_iter().map(|row| dataset.label(row)), dataset.classes.len());
    let (train, dev) = (sizes(Part::Train), sizes(Part::Dev));
    let has_dev = dev.iter().any(|&count| count > 0);
    let caution = |(class, name): (usize, &String)| {
        let fact = match (train[class], dev[class]) {
            (0, 0) => return None,
            (0, _) => "is only in the dev rows, so no model can get it right",
            (_, 0) if has_dev => "is only in the training rows, so nothing rewards learning it",
            (1, _) => "has only one training row, so its value says little",
            _ => return None,
        };
        Some(format!("The class {} {fact}.", quoted(name)))
    };
    let classes = dataset.classes.iter().enumerate().filter_map(caution);
    dataset.warnings.iter().cloned().chain(shared_groups(dataset)).chain(classes).collect()
}

/// Our own splits keep groups whole, but the user's files may not.
fn shared_groups(dataset: &Dataset) -> Option<String> {
    let groups = |part| dataset.rows_in(part).into_iter().map(|row| dataset.group(row)).collect::<HashSet<_>>();
    let shared = (&groups(Part::Dev) | &groups(Part::Test)).intersection(&groups(Part::Train)).count();
    (shared > 0).then(|| {
        format!(
            "The training rows share {} with the dev or test rows, which flatters the scores.",
            counted(shared, "group")
        )
    })
}
