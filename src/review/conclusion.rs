//! From each model's probabilities to a review's result.

use super::advice::Advice;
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
use crate::stats::{argmax, counts, descending};
use crate::wording::quoted;

/// With fewer rows of a class, the others are too few to vouch for one of them.
const FEWEST_TO_JUDGE: usize = 5;
/// How many standard errors better than guessing the evidence must be, for a count of wrong labels to mean anything.
const CLEARLY_BETTER: f64 = 2.5;

/// `probabilities` holds each model's probability of each class, sample after sample.
pub fn conclusion(labelled: &Labelled, probabilities: &[Vec<f64>], settings: &Settings) -> ReviewResult {
    let Labelled { dataset, samples, .. } = labelled;
    let classes = labelled.classes.len();
    let by_part =
        |sample: usize| probabilities.iter().map(|part| &part[sample * classes..][..classes]).collect::<Vec<_>>();
    let evidence_on =
        |sample: usize| RowEvidence::new(&by_part(sample), samples.labels[sample], labelled.source(sample));
    let evidence: Vec<RowEvidence> = (0..samples.count()).map(evidence_on).collect();
    let noise = NoiseModel::fit(&evidence, classes);
    let posteriors: Vec<Posterior> = evidence.iter().map(|row| noise.judge(row)).collect();
    let suspicions: Vec<f64> = posteriors[..labelled.in_main_file()].iter().map(|row| row.suspicion).collect();
    let is_predictable = beats_guessing(&posteriors, &samples.labels, classes);
    let overlap = overlap::explained(&probabilities[EvidenceModel::Logistic as usize], &samples.labels, &posteriors);
    let unseen = labelled.unseen_classes();
    let sizes: Vec<f64> = (0..classes).map(|class| posteriors.iter().map(|row| row.after[class]).sum()).collect();

    let parts = parts(&noise.weights.as_slice()[..probabilities.len()]);
    let unreviewed = |(place, &row): (usize, &usize)| ReviewedRow {
        row,
        id: dataset.ids.get(place).cloned(),
        label: dataset.target.name(place),
        ..ReviewedRow::default()
    };
    let mut rows: Vec<ReviewedRow> = dataset.file_rows.iter().enumerate().map(unreviewed).collect();
    for (sample, rank) in descending(&suspicions).into_iter().zip(1..) {
        let label = samples.labels[sample];
        let posterior = &posteriors[sample];
        let is_ambiguous =
            !is_predictable || unseen.contains(&label) || overlap.as_ref().is_some_and(|rows| rows[sample]);
        let alternative = rival(&posterior.after, label);
        let probability = posterior.after[alternative];
        let (advice, guarded) =
            Advice::on(posterior.suspicion, probability, [sizes[label], sizes[alternative]], is_ambiguous);
        let suggested = if posterior.suspicion > 0.5 { alternative } else { favourite(&posterior.before, label) };
        let said = || parts.iter().map(|part| part.name.clone()).zip(by_part(sample));
        let row = &mut rows[labelled.rows[sample]];
        *row = ReviewedRow {
            suspicion: Some(posterior.suspicion),
            suggested: Some(labelled.name(suggested).clone()),
            advice: Some(advice),
            rank: Some(rank),
            support: Some(said().map(|(part, said)| (part, said[label])).collect()),
            favours: Some(said().map(|(part, said)| (part, labelled.name(favourite(said, label)).clone())).collect()),
            alternative: Some(labelled.name(alternative).clone()),
            alternative_probability: Some(probability),
            guarded: Some(guarded),
            ..std::mem::take(row)
        };
    }

    let counted = is_predictable.then_some(&posteriors[..]);
    let by_source = |supply: &Supply| tallies(labelled, &supply.names, |sample| supply.of_rows[sample], counted);
    let likely = suspicions.iter().sum::<f64>();
    let range = || {
        let (low, high) = overlap::range(&noise, &evidence, likely, suspicions.iter().map(|p| p * (1.0 - p)).sum());
        (if overlap.is_some() { 0 } else { low as usize }, high.round() as usize)
    };
    let mut result = ReviewResult {
        rows,
        likely_wrong: is_predictable.then_some(likely.round() as usize),
        wrong_range: is_predictable.then(range),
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
    let advised = result.advised();
    result.outlook = result.outlook_of(&advised);
    result.effect = effects(dataset, &advised, settings).ok().map(|effects| effects.overall);
    let no_signal = "These rows do not show that the columns predict the label, so the ranking says little.";
    let mut notices = Vec::from_iter((!is_predictable).then(|| Notice::new("no-signal", no_signal)));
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

/// The likeliest class other than `label`.
fn rival(probabilities: &[f64], label: usize) -> usize {
    argmax((0..probabilities.len()).map(|class| (class != label).then_some(probabilities[class]))).unwrap_or(label)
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

/// Whether rows get more probability for their own label than for another row's, by more than luck would give.
fn beats_guessing(posteriors: &[Posterior], labels: &[usize], classes: usize) -> bool {
    let count = labels.len() as f64;
    let shares: Vec<f64> = counts(labels.iter().copied(), classes).iter().map(|&size| size as f64 / count).collect();
    let usual = |class: usize| posteriors.iter().map(|posterior| posterior.before[class]).sum::<f64>() / count;
    let usual: Vec<f64> = (0..classes).map(usual).collect();
    let (mut gain, mut variance) = (0.0, 0.0);
    for (posterior, &label) in posteriors.iter().zip(labels) {
        let lift = |class: usize| posterior.before[class] - usual[class];
        let by_luck: f64 = (0..classes).map(|class| shares[class] * lift(class)).sum();
        gain += lift(label) - by_luck;
        variance += (0..classes).map(|class| shares[class] * (lift(class) - by_luck).powi(2)).sum::<f64>();
    }
    gain > CLEARLY_BETTER * variance.sqrt()
}
