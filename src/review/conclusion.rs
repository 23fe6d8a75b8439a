//! From the models' opinions and a person's checks to a review's result.

use super::advice::Advice;
use super::beliefs::Beliefs;
use super::checked::CheckFindings;
use super::consensus::{ConsensusFindings, annotators, with_consensus};
use super::counts::{tallies, twins};
use super::effect::effects;
use super::labelled::Labelled;
use super::opinions::Opinions;
use super::result::{ReviewResult, ReviewedRow};
use crate::data::Supply;
use crate::options::Settings;
use crate::stats::descending;
use crate::valuation::findings::no_signal;

/// Once checks have found this many wrong labels, classes that overlap no longer excuse a suspect one.
const PROOF_OF_MISTAKES: usize = 10;

/// `values` are the samples' values against the spot checks, or empty.
pub fn conclusion(
    labelled: &Labelled,
    opinions: &dyn Opinions,
    values: &[f64],
    has_signal: bool,
    settings: &Settings,
) -> ReviewResult {
    let dataset = &labelled.dataset;
    let beliefs = Beliefs::new(labelled, opinions.posteriors(), values);
    let suspicions: Vec<f64> = (0..beliefs.rows.len()).map(|sample| beliefs.suspicion(sample)).collect();
    let doubts: Vec<f64> = (0..beliefs.rows.len()).map(|sample| beliefs.doubt(sample)).collect();
    let (queue, checked): (Vec<usize>, Vec<usize>) =
        descending(&doubts).into_iter().partition(|&sample| labelled.check(sample).is_none());
    let checks = CheckFindings::of(labelled, &beliefs, opinions.posteriors(), &queue, !values.is_empty());
    let is_ambiguous = |sample: usize| {
        checks.refute_advice || (checks.all.wrong < PROOF_OF_MISTAKES && (opinions.excuses(sample) || !has_signal))
    };
    let mut rows = vec![ReviewedRow::default(); dataset.file_rows.len()];
    labelled.rows.iter().zip(opinions.rows(&beliefs, &is_ambiguous)).for_each(|(&place, row)| rows[place] = row);
    for (place, row) in rows.iter_mut().enumerate() {
        (row.row, row.id, row.label) =
            (dataset.file_rows[place], dataset.ids.get(place).cloned(), dataset.target.name(place));
    }
    for (&sample, rank) in queue.iter().chain(&checked).zip(1..) {
        let (row, check) = (&mut rows[labelled.rows[sample]], labelled.check(sample));
        (row.suspicion, row.rank, row.checked) = (Some(suspicions[sample]), Some(rank), Some(check.is_some()));
        if !labelled.votes(sample).is_empty() {
            with_consensus(row, labelled, &beliefs, sample);
        }
        row.advice = check.map(|check| Advice::after(check.decision(row.label.as_deref()))).or(row.advice);
    }

    let has_votes = labelled.has_votes();
    let (low, high) = beliefs.range();
    let counted = (has_signal || has_votes || checks.all.rows > checks.all.unsure).then_some(&beliefs);
    let by_source = |supply: &Supply| tallies(labelled, &supply.names, |sample| supply.of_rows[sample], counted);
    let class_of = |sample: usize| dataset.target.label(labelled.rows[sample]);
    let mut result = ReviewResult {
        rows,
        likely_wrong: counted.map(|_| (suspicions.iter().sum::<f64>().round() as usize).clamp(low, high)),
        wrong_range: (low, high),
        checks,
        overlapping: opinions.classes_overlap(),
        by_class: tallies(labelled, &dataset.target.classes, class_of, counted),
        by_source: labelled.supply.as_ref().map(by_source),
        consensus: has_votes.then(|| ConsensusFindings::of(labelled, &beliefs, opinions.first_consensus())),
        by_annotator: has_votes.then(|| annotators(labelled, &beliefs)),
        twins: twins(labelled),
        classes: dataset.target.classes.clone(),
        parts: opinions.parts().to_vec(),
        seed: settings.seed,
        ..ReviewResult::default()
    };
    result.number_spots();
    let advised = result.advised();
    result.outlook = result.outlook_of(&advised);
    result.effect = effects(dataset, &advised, settings).ok().map(|effects| effects.overall);
    let of_sources = labelled.supply.iter().flat_map(|supply| supply.notices.clone());
    let notices = (!has_signal).then(no_signal).into_iter().chain(dataset.notices.clone()).chain(of_sources);
    result.remark(notices.chain(opinions.notices()).collect());
    result
}
