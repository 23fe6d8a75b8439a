//! What a user should know about a dataset's classes before trusting results.

use std::collections::HashSet;

use super::{Dataset, Part};
use crate::notice::{Notice, merged};
use crate::stats::counts;
use crate::wording::{counted, quoted};

/// The reader's notices, then those about classes that are tiny or on one side only.
pub fn cautions(dataset: &Dataset) -> Vec<Notice> {
    let sizes = |part| counts(dataset.labels_of(&dataset.rows_in(part)), dataset.target.classes.len());
    let (train, dev) = (sizes(Part::Train), sizes(Part::Dev));
    let has_dev = dev.iter().any(|&count| count > 0);
    let caution = |(class, name): (usize, &String)| {
        let (code, fact) = match (train[class], dev[class]) {
            (0, 0) => return None,
            (0, _) => ("class-only-in-dev", "is only in the dev rows, so no model can get it right"),
            (_, 0) if has_dev => {
                ("class-only-in-training", "is only in the training rows, so nothing rewards learning it")
            }
            (1, _) => ("class-of-one-row", "has only one training row, so its value says little"),
            _ => return None,
        };
        Some(Notice::new(code, format!("The class {} {fact}.", quoted(name))).about([name]))
    };
    let classes =
        dataset.target.classes.iter().enumerate().filter(|_| dataset.target.measured.is_none()).filter_map(caution);
    dataset.notices.iter().cloned().chain(shared_groups(dataset)).chain(merged(classes)).collect()
}

/// Our own splits keep groups whole, but the user's files may not.
fn shared_groups(dataset: &Dataset) -> Option<Notice> {
    let groups = |part| dataset.rows_in(part).into_iter().map(|row| dataset.group(row)).collect::<HashSet<_>>();
    let shared = (&groups(Part::Dev) | &groups(Part::Test)).intersection(&groups(Part::Train)).count();
    let groups = counted(shared, "group");
    let message = format!("The training rows share {groups} with the dev or test rows, which flatters the scores.");
    (shared > 0).then(|| Notice::new("shared-groups", message))
}
