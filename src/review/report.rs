//! A review's result, as the page and the command line show it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::labelled::Labelled;
use super::noise_model::{Case, Judgement, NoiseModel};
use super::witness::WITNESSES;
use crate::data::Part;
use crate::stats::{argmax, counts, descending};
use crate::wording::{merged, quoted};

/// With fewer rows of a class, the others are too few to vouch for one of them.
const FEWEST_TO_JUDGE: usize = 5;
/// How many standard errors better than guessing the evidence must be, for a count of wrong labels to mean anything.
const CLEARLY_BETTER: f64 = 2.5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewReport {
    pub rows: Vec<ReviewRow>,
    pub classes: Vec<String>,
    /// In the order of each verdict's `evidence`.
    pub parts: Vec<EvidencePart>,
    /// Places in `rows`, most suspect first.
    pub queue: Vec<usize>,
    /// Roughly how many of the file's labels are wrong; unknown where the columns do not predict the label.
    pub likely_wrong: Option<usize>,
    pub seed: u32,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ReviewRow {
    /// The row's number in its file, from 1.
    pub row: usize,
    pub class: Option<usize>,
    /// Missing for a row that has no label, was dropped or is held out for testing.
    pub verdict: Option<RowVerdict>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct RowVerdict {
    /// The estimated chance that the label is wrong.
    pub suspicion: f64,
    /// The class that the evidence favours, which may be the given one.
    pub suggested: usize,
    /// The likeliest class other than the given one.
    pub alternative: usize,
    pub evidence: Vec<Evidence>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Evidence {
    /// This part's chance for the given label: low is suspect.
    pub support: f64,
    pub favours: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct EvidencePart {
    pub name: String,
    pub title: String,
    pub meaning: String,
    /// The weights sum to 1.
    pub weight: f64,
}

fn without_verdicts(labelled: &Labelled) -> ReviewReport {
    let dataset = &labelled.dataset;
    let numbered = dataset.file_rows.iter().zip(&dataset.labels);
    let sizes = counts(labelled.samples.labels.iter().copied(), labelled.classes.len());
    let tiny = labelled.classes.iter().zip(sizes).filter(|&(_, size)| size < FEWEST_TO_JUDGE).map(|(&class, _)| {
        let name = quoted(&dataset.classes[class]);
        format!("The class {name} has fewer than {FEWEST_TO_JUDGE} rows, so they may look wrong just for being rare.")
    });
    ReviewReport {
        rows: numbered.map(|(&row, &class)| ReviewRow { row, class, verdict: None }).collect(),
        classes: dataset.classes.clone(),
        parts: Vec::new(),
        queue: Vec::new(),
        likely_wrong: None,
        seed: labelled.seed as u32,
        warnings: merged(dataset.warnings.iter().cloned().chain(tiny).collect()),
    }
}

/// `chances` holds each witness's chance of each class, sample after sample.
pub fn of(labelled: &Labelled, chances: &[Vec<f64>; WITNESSES.len()]) -> ReviewReport {
    let (labels, classes) = (&labelled.samples.labels, labelled.classes.len());
    let testimony = |sample: usize| chances.each_ref().map(|chances| &chances[sample * classes..][..classes]);
    let is_dev = |sample: usize| labelled.dataset.parts[labelled.rows[sample]] == Part::Dev;
    let cases: Vec<Case> = (0..labels.len()).map(|at| Case::new(testimony(at), labels[at], is_dev(at))).collect();
    let noise = NoiseModel::fit(&cases, classes);
    let judgements: Vec<Judgement> = cases.iter().map(|case| noise.judge(case)).collect();
    let suspicions: Vec<f64> = judgements[..labelled.in_main_file()].iter().map(|judged| judged.suspicion).collect();

    let mut report = without_verdicts(labelled);
    for (sample, &suspicion) in suspicions.iter().enumerate() {
        let verdict = verdict(labelled, labels[sample], suspicion, &judgements[sample].before, &testimony(sample));
        report.rows[labelled.rows[sample]].verdict = Some(verdict);
    }
    for (witness, weight) in WITNESSES.iter().zip(&noise.weights) {
        let [name, title, meaning] = witness.wording().map(String::from);
        report.parts.push(EvidencePart { name, title, meaning, weight: weight / noise.weights.sum() });
    }
    report.queue = descending(&suspicions).into_iter().map(|sample| labelled.rows[sample]).collect();
    if beats_guessing(&judgements, labels, classes) {
        report.likely_wrong = Some(suspicions.iter().sum::<f64>().round() as usize);
    } else {
        let warning = "These rows do not show that the columns predict the label, so the ranking says little.";
        report.warnings.push(warning.into());
    }
    report
}

fn verdict(labelled: &Labelled, label: usize, suspicion: f64, pooled: &[f64], testimony: &[&[f64]]) -> RowVerdict {
    let rival = |chances: &[f64]| {
        argmax(chances.iter().enumerate().map(|(class, &chance)| if class == label { -1.0 } else { chance }))
    };
    // A tie leaves the label as it is.
    let favourite = |chances: &[f64]| rival(chances).filter(|&rival| chances[rival] > chances[label]);
    let class = |choice: Option<usize>| labelled.classes[choice.unwrap_or(label)];
    let evidence = testimony.iter().map(|part| Evidence { support: part[label], favours: class(favourite(part)) });
    RowVerdict {
        suspicion,
        suggested: class(favourite(pooled)),
        alternative: class(rival(pooled)),
        evidence: evidence.collect(),
    }
}

/// Whether rows get more chance for their own label than for another row's, by more than luck would give.
fn beats_guessing(judgements: &[Judgement], labels: &[usize], classes: usize) -> bool {
    let count = labels.len() as f64;
    let shares: Vec<f64> = counts(labels.iter().copied(), classes).iter().map(|&size| size as f64 / count).collect();
    let usual = |class: usize| judgements.iter().map(|judged| judged.before[class]).sum::<f64>() / count;
    let usual: Vec<f64> = (0..classes).map(usual).collect();
    let (mut gain, mut variance) = (0.0, 0.0);
    for (judged, &label) in judgements.iter().zip(labels) {
        let lift = |class: usize| judged.before[class] - usual[class];
        let by_luck: f64 = (0..classes).map(|class| shares[class] * lift(class)).sum();
        gain += lift(label) - by_luck;
        variance += (0..classes).map(|class| shares[class] * (lift(class) - by_luck).powi(2)).sum::<f64>();
    }
    gain > CLEARLY_BETTER * variance.sqrt()
}
