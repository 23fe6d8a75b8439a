//! From each model's probabilities to a review's result.

use super::advice::Advice;
use super::beliefs::{Beliefs, rival};
use super::checked::CheckFindings;
use super::counts::{tallies, twins};
use super::effect::effects;
use super::evidence::{EVIDENCE_MODELS, EvidenceModel, OWN_MODEL};
use super::labelled::Labelled;
use super::noise_model::{NoiseModel, Posterior, RowEvidence};
use super::overlap;
use super::result::{EvidencePart, ReviewResult, ReviewedRow};
use crate::data::Supply;
use crate::notice::{Notice, merged};
use crate::options::Settings;
use crate::stats::{counts, descending};
use crate::valuation::findings::no_signal;
use crate::wording::quoted;

/// With fewer rows of a class, the others are too few to vouch for one of them.
const FEWEST_TO_JUDGE: usize = 5;
/// Once checks have found this many wrong labels, classes that overlap no longer excuse a suspect one.
const PROOF_OF_MISTAKES: usize = 10;

/// `probabilities` holds each model's probability of each class, sample after sample. `values` are the samples' values
/// against the spot checks, or empty.
pub fn conclusion(
    labelled: &Labelled,
    probabilities: &[Vec<f64>],
    values: &[f64],
    has_signal: bool,
    settings: &Settings,
) -> ReviewResult {
    let Labelled { dataset, samples, .. } = labelled;
    let classes = labelled.classes.len();
    let by_part =
        |sample: usize| probabilities.iter().map(|part| &part[sample * classes..][..classes]).collect::<Vec<_>>();
    let evidence_on =
        |sample: usize| RowEvidence::new(&by_part(sample), samples.labels[sample], labelled.source(sample));
    let evidence: Vec<RowEvidence> = (0..samples.count()).map(evidence_on).collect();
    let noise = NoiseModel::fit(&evidence, classes);
    let posteriors: Vec<Posterior> = evidence.iter().map(|row| noise.judge(row)).collect();
    let overlap = overlap::explained(&probabilities[EvidenceModel::Logistic as usize], &samples.labels, &posteriors);
    let unseen = labelled.unseen_classes();

    let beliefs = Beliefs::new(labelled, &posteriors, values);
    let suspicions: Vec<f64> = (0..beliefs.rows.len()).map(|sample| beliefs.suspicion(sample)).collect();
    let (queue, checked): (Vec<usize>, Vec<usize>) =
        descending(&suspicions).into_iter().partition(|&sample| labelled.check(sample).is_none());
    let checks = CheckFindings::of(labelled, &beliefs, &posteriors, &queue, !values.is_empty());
    let believed = beliefs.rows.iter().chain(posteriors[suspicions.len()..].iter().map(|dev_row| &dev_row.after));
    let size = |class: usize| believed.clone().filter_map(|row| row.get(class)).sum();
    let sizes: Vec<f64> = (0..beliefs.classes.len()).map(size).collect();
    let is_ambiguous = |sample: usize| {
        let is_excused = unseen.contains(&samples.labels[sample]) || overlap.as_ref().is_some_and(|rows| rows[sample]);
        checks.refute_advice || (checks.all.wrong < PROOF_OF_MISTAKES && (is_excused || !has_signal))
    };

    let parts = parts(&noise.weights.as_slice()[..probabilities.len()]);
    let unreviewed = |(place, &row): (usize, &usize)| ReviewedRow {
        row,
        id: dataset.ids.get(place).cloned(),
        label: dataset.target.name(place),
        ..ReviewedRow::default()
    };
    let mut rows: Vec<ReviewedRow> = dataset.file_rows.iter().enumerate().map(unreviewed).collect();
    for (&sample, rank) in queue.iter().chain(&checked).zip(1..) {
        let (label, suspicion, before) = (samples.labels[sample], suspicions[sample], &posteriors[sample].before);
        let (check, answer) = (labelled.check(sample), beliefs.answers[sample]);
        let alternative = if answer == Some(label) { rival(before, label) } else { beliefs.rival(sample) };
        let probability = beliefs.rows[sample][alternative];
        let (advice, guarded) = match check {
            Some(check) => (Advice::after(check.decision(Some(labelled.name(label)))), false),
            None => Advice::on(suspicion, probability, [sizes[label], sizes[alternative]], is_ambiguous(sample)),
        };
        let suggested = answer.unwrap_or(if suspicion > 0.5 { alternative } else { favourite(before, label) });
        let said = || parts.iter().map(|part| part.name.clone()).zip(by_part(sample));
        let row = &mut rows[labelled.rows[sample]];
        *row = ReviewedRow {
            suspicion: Some(suspicion),
            suggested: beliefs.classes.get(suggested).copied().cloned(),
            advice: Some(advice),
            rank: Some(rank),
            support: Some(said().map(|(part, said)| (part, said[label])).collect()),
            favours: Some(said().map(|(part, said)| (part, labelled.name(favourite(said, label)).clone())).collect()),
            alternative: Some(beliefs.classes[alternative].clone()),
            alternative_probability: Some(probability),
            guarded: Some(guarded),
            checked: Some(check.is_some()),
            ..std::mem::take(row)
        };
    }

    let counted = (has_signal || checks.all.rows > checks.all.unsure).then_some(&beliefs);
    let by_source = |supply: &Supply| tallies(labelled, &supply.names, |sample| supply.of_rows[sample], counted);
    let mut result = ReviewResult {
        rows,
        likely_wrong: counted.map(|_| suspicions.iter().sum::<f64>().round() as usize),
        wrong_range: beliefs.range(),
        checks,
        overlapping: overlap.is_some(),
        by_class: tallies(
            labelled,
            &dataset.target.classes,
            |sample| labelled.classes[samples.labels[sample]],
            counted,
        ),
        by_source: labelled.supply.as_ref().map(by_source),
        twins: twins(labelled),
        classes: dataset.target.classes.clone(),
        parts,
        seed: settings.seed,
        ..ReviewResult::default()
    };
    result.number_spots();
    let advised = result.advised();
    result.outlook = result.outlook_of(&advised);
    result.effect = effects(dataset, &advised, settings).ok().map(|effects| effects.overall);
    let mut notices = Vec::from_iter((!has_signal).then(no_signal));
    notices.extend(cautions(labelled, &unseen).into_iter().chain(seen_before(probabilities, &samples.labels)));
    result.remark(notices);
    result
}

fn parts(weights: &[f64]) -> Vec<EvidencePart> {
    let part = |(wording, weight): ([&str; 3], &f64)| {
        let [name, title, meaning] = wording.map(String::from);
        EvidencePart { name, title, meaning, weight: weight / weights.iter().sum::<f64>() }
    };
    EVIDENCE_MODELS.map(EvidenceModel::wording).into_iter().chain([OWN_MODEL]).zip(weights).map(part).collect()
}

/// The likeliest class. A tie leaves the label as it is.
fn favourite(probabilities: &[f64], label: usize) -> usize {
    Some(rival(probabilities, label)).filter(|&rival| probabilities[rival] > probabilities[label]).unwrap_or(label)
}

fn cautions(labelled: &Labelled, unseen: &[usize]) -> Vec<Notice> {
    let about = |label: usize, code: &str, fact: &str| {
        let name = labelled.name(label);
        Notice::new(code, format!("The class {} {fact}.", quoted(name))).about([name])
    };
    let sizes = counts(labelled.samples.labels.iter().copied(), labelled.classes.len());
    let few = format!("has fewer than {FEWEST_TO_JUDGE} rows, so they may look wrong just for being rare");
    let tiny =
        (0..sizes.len()).filter(|&label| sizes[label] < FEWEST_TO_JUDGE).map(|label| about(label, "tiny-class", &few));
    let alone = "comes almost wholly from one source or group, so the others cannot vouch for its rows";
    let unseen = unseen.iter().map(|&label| about(label, "class-of-one-group", alone));
    let sources = labelled.supply.iter().flat_map(|supply| supply.notices.clone());
    labelled.dataset.notices.iter().cloned().chain(sources).chain(merged(tiny.chain(unseen))).collect()
}

/// A model that was trained on the rows agrees with their labels, right or wrong.
fn seen_before(probabilities: &[Vec<f64>], labels: &[usize]) -> Option<Notice> {
    let misses = |probabilities: &Vec<f64>| {
        let rows = probabilities.chunks(probabilities.len() / labels.len()).zip(labels);
        rows.filter(|&(probabilities, &label)| probabilities.iter().any(|&other| other > probabilities[label])).count()
    };
    let ours = probabilities[..EVIDENCE_MODELS.len()].iter().map(misses).min()?;
    let message = "Your probabilities agree with almost every label. If the model was trained on these rows, they hide \
wrong labels: give probabilities from cross-validation.";
    let yours = misses(probabilities.get(EVIDENCE_MODELS.len())?);
    (10 * (yours + 2) < ours).then(|| Notice::new("probabilities-in-sample", message))
}
