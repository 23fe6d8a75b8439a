//! Who supplied the training rows, and who copied whom.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;

use super::Dataset;
use crate::notice::{Notice, Remedy, merged};
use crate::refusal::{Refusal, Result, refuse};
use crate::stats::counts;
use crate::wording::{self, quoted};

pub const MOST_SOURCES: usize = 200;
/// A source is called a copy if this share of its rows is another's.
const MOSTLY: f64 = 0.5;
const FEWEST_COPIED: usize = 5;

#[derive(Default)]
pub struct Supply {
    /// The names of the sources that have training rows, by first appearance.
    pub names: Vec<String>,
    /// The source of each training row; empty if the sources are annotators, who share rows.
    pub of_rows: Vec<usize>,
    pub sizes: Vec<usize>,
    pub copies: Vec<Copied>,
    pub notices: Vec<Notice>,
}

/// Places among the sources. The rows cannot tell who had them first.
#[derive(Debug, Clone, PartialEq)]
pub struct Copied {
    pub source: usize,
    pub of: usize,
    /// The share of the first source's rows that the second has.
    pub share: f64,
}

impl Supply {
    /// `twins` are pairs of places in `train`; any beyond its end are passed over.
    pub fn new(dataset: &Dataset, train: &[usize], twins: &[(usize, usize)]) -> Result<Self> {
        if dataset.sources.names.is_empty() {
            let message =
                "No column is the source, and there are no votes. Choose the one that says who supplied each row.";
            return Err(Refusal::new(message).with_remedies([Remedy::new("Choose the source", "source", ())]));
        }
        let mut met = IndexSet::new();
        let of_rows: Vec<usize> = train.iter().map(|&row| met.insert_full(dataset.sources.of_rows[row]).0).collect();
        let names: Vec<String> = met.iter().map(|&source| dataset.sources.names[source].clone()).collect();
        match names.len() {
            ..2 => {
                refuse!("All the rows have one source, so there is nothing to compare it with. Choose another column.")
            }
            count if count > MOST_SOURCES => refuse!(
                "There are {count} sources, more than the limit of {MOST_SOURCES}. Merge the small ones, or value the rows themselves."
            ),
            _ => {}
        }
        let sizes = counts(of_rows.iter().copied(), names.len());
        let copies = copies(&of_rows, &sizes, twins);
        let mut supply = Self { names, of_rows, sizes, copies, notices: Vec::new() };
        supply.notices = supply.cautions(&dataset.labels_of(train));
        Ok(supply)
    }

    fn cautions(&self, labels: &[usize]) -> Vec<Notice> {
        let copy = |Copied { source, of, share }: &Copied| {
            let [copy, original] = [source, of].map(|&place| quoted(&self.names[place]));
            let share = wording::percent(*share, 0);
            let message = format!(
                "The source {copy} looks like a copy of {original}: {share} of its rows are there too, or nearly."
            );
            Notice::new("copied-source", message).about([&self.names[*source]])
        };
        let classes: BTreeSet<(usize, usize)> = self.of_rows.iter().copied().zip(labels.iter().copied()).collect();
        let variety = counts(classes.into_iter().map(|pair| pair.0), self.names.len());
        let narrow: Vec<&String> =
            self.names.iter().zip(variety).filter(|&(_, classes)| classes == 1).map(|(name, _)| name).collect();
        let narrowness = match narrow.len() {
            _ if 2 * self.names.len() > labels.len() => Some(Notice::new(
                "tiny-sources",
                "Nearly every row is a source of its own, so this says no more than valuing the rows would.",
            )),
            0 => None,
            _ => {
                let cause = "A source that holds one class only can teach nothing alone, though it may help the others";
                Some(Notice::new("source-of-one-class", format!("{cause}: {}.", wording::names(&narrow))).about(narrow))
            }
        };
        merged(self.copies.iter().map(copy).chain(narrowness))
    }
}

fn copies(of_rows: &[usize], sizes: &[usize], twins: &[(usize, usize)]) -> Vec<Copied> {
    let found: BTreeSet<(usize, usize)> =
        twins.iter().filter_map(|&(row, twin)| Some((row, *of_rows.get(twin)?))).collect();
    let mut shared: BTreeMap<(usize, usize), usize> = BTreeMap::new();
    found
        .into_iter()
        .filter_map(|(row, of)| Some((*of_rows.get(row)?, of)))
        .for_each(|pair| *shared.entry(pair).or_default() += 1);
    let share =
        |source: usize, of: usize| shared.get(&(source, of)).map_or(0.0, |&rows| rows as f64 / sizes[source] as f64);
    // Of two that hold each other's rows, the one with fewer of its own is named, or else the later.
    let is_copy = |&(&(source, of), &rows): &(&(usize, usize), &usize)| {
        rows >= FEWEST_COPIED && share(source, of) >= MOSTLY && (share(source, of), source) > (share(of, source), of)
    };
    shared.iter().filter(is_copy).map(|(&(source, of), _)| Copied { source, of, share: share(source, of) }).collect()
}
