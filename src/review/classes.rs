//! Opinions of a label that is a class, from each model's probabilities and the noise model.

use super::advice::Advice;
use super::beliefs::{Beliefs, rival};
use super::evidence::{EvidenceModel, OWN_MODEL};
use super::labelled::Labelled;
use super::noise_model::{NoiseModel, Posterior, RowEvidence};
use super::opinions::{Opinions, parts};
use super::overlap;
use super::result::{EvidencePart, ReviewedRow};
use crate::notice::{Notice, merged};
use crate::stats::{argmax, counts};
use crate::table::Check;
use crate::wording::quoted;

/// With fewer rows of a class, the others are too few to vouch for one of them.
const FEWEST_TO_JUDGE: usize = 5;

pub struct ClassOpinions<'a> {
    labelled: &'a Labelled,
    /// Each part's probability of each class, sample after sample.
    probabilities: Vec<Vec<f64>>,
    posteriors: Vec<Posterior>,
    parts: Vec<EvidencePart>,
    /// For each sample, whether overlap explains its label; `None` if the classes do not overlap.
    overlap: Option<Vec<bool>>,
    unseen: Vec<usize>,
    first_consensus: Vec<usize>,
}

impl<'a> ClassOpinions<'a> {
    pub fn new(labelled: &'a Labelled, sums: &[Vec<f64>]) -> Self {
        let (labels, classes) = (&labelled.samples.labels, labelled.classes.len());
        let probabilities: Vec<Vec<f64>> =
            sums.iter().map(|sums| normalised(sums, classes)).chain(own_probabilities(labelled)).collect();
        let evidence_on = |sample: usize| {
            let said: Vec<&[f64]> = probabilities.iter().map(|part| &part[sample * classes..][..classes]).collect();
            RowEvidence::new(&said, labelled, sample)
        };
        let mut evidence: Vec<RowEvidence> = (0..labels.len()).map(evidence_on).collect();
        let mut noise = NoiseModel::fit(&evidence, classes);
        let likeliest = |row: &RowEvidence| argmax(noise.judge(row).after).unwrap_or(0);
        let first_consensus = if labelled.has_votes() { evidence.iter().map(likeliest).collect() } else { Vec::new() };
        for (sample, row) in evidence.iter_mut().enumerate().filter(|(sample, _)| !labelled.votes(*sample).is_empty()) {
            let is_right =
                |&label: &usize| matches!(labelled.check(sample), Some(Check::Label(it)) if it == labelled.name(label));
            row.right = (0..classes).find(is_right);
        }
        noise.learn_from_checks(&evidence);
        let posteriors: Vec<Posterior> = evidence.iter().map(|row| noise.judge(row)).collect();
        let wordings = EvidenceModel::of(labelled).iter().map(|model| model.wording()).chain([OWN_MODEL]);
        Self {
            parts: parts(wordings, &noise.weights.as_slice()[..probabilities.len()]),
            overlap: match labelled.has_votes() {
                true => None,
                false => overlap::explained(&probabilities[EvidenceModel::Logistic as usize], labels, &posteriors),
            },
            first_consensus,
            unseen: labelled.unseen_classes(),
            labelled,
            probabilities,
            posteriors,
        }
    }

    /// A model that was trained on the rows agrees with their labels, right or wrong.
    fn seen_before(&self) -> Option<Notice> {
        let misses = |probabilities: &Vec<f64>| {
            let rows = probabilities.chunks(self.labelled.classes.len()).zip(&self.labelled.samples.labels);
            rows.filter(|&(said, &label)| said.iter().any(|&other| other > said[label])).count()
        };
        let (ours, yours) = self.probabilities.split_at(EvidenceModel::of(self.labelled).len());
        let message = "Your probabilities agree with almost every label. If the model was trained on these rows, they \
                       hide wrong labels: give probabilities from cross-validation.";
        (10 * (misses(yours.first()?) + 2) < ours.iter().map(misses).min()?)
            .then(|| Notice::new("probabilities-in-sample", message))
    }
}

impl Opinions for ClassOpinions<'_> {
    fn posteriors(&self) -> &[Posterior] {
        &self.posteriors
    }

    fn parts(&self) -> &[EvidencePart] {
        &self.parts
    }

    fn rows(&self, beliefs: &Beliefs, is_ambiguous: &dyn Fn(usize) -> bool) -> Vec<ReviewedRow> {
        let Self { labelled, posteriors, .. } = self;
        let believed = beliefs.rows.iter().chain(posteriors[beliefs.rows.len()..].iter().map(|dev_row| &dev_row.after));
        let size = |class: usize| believed.clone().filter_map(|row| row.get(class)).sum();
        let (sizes, classes): (Vec<f64>, _) = ((0..beliefs.classes.len()).map(size).collect(), labelled.classes.len());
        let row = |sample: usize| {
            let (label, answer) = (labelled.given[sample], beliefs.answers[sample]);
            let (suspicion, before) = (beliefs.suspicion(sample), &posteriors[sample].before);
            let alternative = if answer == Some(label) { rival(before, label) } else { beliefs.rival(sample) };
            let probability = beliefs.rows[sample][alternative];
            let (advice, guarded) =
                Advice::on(suspicion, probability, [sizes[label], sizes[alternative]], is_ambiguous(sample));
            let suggested = answer.unwrap_or(if suspicion > 0.5 { alternative } else { favourite(before, label) });
            let said = self.probabilities.iter().map(|part| &part[sample * classes..][..classes]);
            let said = self.parts.iter().map(|part| part.name.clone()).zip(said);
            ReviewedRow {
                suggested: beliefs.classes.get(suggested).map(|class| class.as_str().into()),
                advice: Some(advice),
                support: Some(said.clone().map(|(part, said)| (part, said[label])).collect()),
                favours: Some(said.map(|(part, said)| (part, labelled.name(favourite(said, label)).clone())).collect()),
                alternative: Some(beliefs.classes[alternative].clone()),
                alternative_probability: Some(probability),
                guarded: Some(guarded && answer.is_none()),
                ..ReviewedRow::default()
            }
        };
        (0..beliefs.rows.len()).map(row).collect()
    }

    fn excuses(&self, sample: usize) -> bool {
        self.unseen.contains(&self.labelled.samples.labels[sample])
            || self.overlap.as_ref().is_some_and(|rows| rows[sample])
    }

    fn first_consensus(&self) -> &[usize] {
        &self.first_consensus
    }

    fn classes_overlap(&self) -> bool {
        self.overlap.is_some()
    }

    fn notices(&self) -> Vec<Notice> {
        let about = |label: usize, code: &str, fact: &str| {
            let name = self.labelled.name(label);
            Notice::new(code, format!("The class {} {fact}.", quoted(name))).about([name])
        };
        let sizes = counts(self.labelled.samples.labels.iter().copied(), self.labelled.classes.len());
        let few = format!("has fewer than {FEWEST_TO_JUDGE} rows, so they may look wrong just for being rare");
        let tiny = (0..sizes.len()).filter(|&label| sizes[label] < FEWEST_TO_JUDGE);
        let alone = "comes almost wholly from one source or group, so the others cannot vouch for its rows";
        let unseen = self.unseen.iter().map(|&label| about(label, "class-of-one-group", alone));
        merged(tiny.map(|label| about(label, "tiny-class", &few)).chain(unseen).chain(self.seen_before()))
    }
}

/// A model's sums as probabilities that add up to 1 for each sample.
fn normalised(sums: &[f64], classes: usize) -> Vec<f64> {
    let mut probabilities = sums.to_vec();
    for sample in probabilities.chunks_mut(classes) {
        let total: f64 = sample.iter().sum();
        sample.iter_mut().for_each(|sum| *sum = if total > 0.0 { *sum / total } else { 1.0 / classes as f64 });
    }
    probabilities
}

/// The user's, if they gave any. They have none for dev rows.
fn own_probabilities(Labelled { dataset, rows, classes, .. }: &Labelled) -> Option<Vec<f64>> {
    let of = |row: usize, class: usize| match dataset.probabilities.get(row) {
        Some(probabilities) => probabilities.get(class).copied().unwrap_or(0.0),
        None => 1.0 / classes.len() as f64,
    };
    let all = rows.iter().flat_map(|&row| classes.iter().map(move |&class| of(row, class)));
    (!dataset.probabilities.is_empty()).then(|| all.collect())
}

/// The likeliest class. A tie leaves the label as it is.
fn favourite(probabilities: &[f64], label: usize) -> usize {
    Some(rival(probabilities, label)).filter(|&rival| probabilities[rival] > probabilities[label]).unwrap_or(label)
}
