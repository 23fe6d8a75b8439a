//! A review's result, as the page and the command line show it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::advice::Counsel;
use super::findings::{Findings, tallies, twins};
use super::labelled::Labelled;
use super::noise_model::{Case, Judgement, NoiseModel};
use super::overlap;
use super::witness::{OWN_MODEL, WITNESSES, Witness};
use crate::data::Supply;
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
    /// Missing, like each `counsel`, from a review that an earlier version saved.
    #[tsify(optional)]
    pub findings: Option<Findings>,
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
    #[tsify(optional)]
    pub counsel: Option<Counsel>,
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

fn without_verdicts(labelled: &Labelled, unseen: &[usize]) -> ReviewReport {
    let dataset = &labelled.dataset;
    let numbered = dataset.file_rows.iter().zip(&dataset.labels);
    let sizes = counts(labelled.samples.labels.iter().copied(), labelled.classes.len());
    let tiny = labelled.classes.iter().zip(sizes).filter(|&(_, size)| size < FEWEST_TO_JUDGE).map(|(&class, _)| {
        let name = quoted(&dataset.classes[class]);
        format!("The class {name} has fewer than {FEWEST_TO_JUDGE} rows, so they may look wrong just for being rare.")
    });
    let unseen = unseen.iter().map(|&label| {
        let name = quoted(&dataset.classes[labelled.classes[label]]);
        format!(
            "The class {name} comes almost wholly from one source or group, so the others cannot vouch for its rows."
        )
    });
    let sources = labelled.supply.iter().flat_map(|supply| supply.warnings.clone());
    ReviewReport {
        rows: numbered.map(|(&row, &class)| ReviewRow { row, class, verdict: None }).collect(),
        classes: dataset.classes.clone(),
        parts: Vec::new(),
        queue: Vec::new(),
        likely_wrong: None,
        findings: None,
        seed: labelled.seed as u32,
        warnings: merged(dataset.warnings.iter().cloned().chain(tiny).chain(sources).chain(unseen).collect()),
    }
}

/// `chances` holds each witness's chance of each class, sample after sample.
pub fn of(labelled: &Labelled, chances: &[Vec<f64>]) -> ReviewReport {
    let (labels, classes) = (&labelled.samples.labels, labelled.classes.len());
    let testimony =
        |sample: usize| chances.iter().map(|chances| &chances[sample * classes..][..classes]).collect::<Vec<_>>();
    let cases: Vec<Case> =
        (0..labels.len()).map(|at| Case::new(&testimony(at), labels[at], labelled.source(at))).collect();
    let noise = NoiseModel::fit(&cases, classes);
    let judgements: Vec<Judgement> = cases.iter().map(|case| noise.judge(case)).collect();
    let suspicions: Vec<f64> = judgements[..labelled.in_main_file()].iter().map(|judged| judged.suspicion).collect();
    let is_predictable = beats_guessing(&judgements, labels, classes);
    let overlap = overlap::explained(&chances[Witness::Logistic as usize], labels, &judgements);
    let unseen = labelled.unseen_classes();
    let sizes: Vec<f64> = (0..classes).map(|class| judgements.iter().map(|judged| judged.after[class]).sum()).collect();

    let mut report = without_verdicts(labelled, &unseen);
    for (sample, judged) in judgements[..suspicions.len()].iter().enumerate() {
        let is_ambiguous =
            !is_predictable || unseen.contains(&labels[sample]) || overlap.as_ref().is_some_and(|rows| rows[sample]);
        let verdict = verdict(labelled, labels[sample], judged, &testimony(sample), &sizes, is_ambiguous);
        report.rows[labelled.rows[sample]].verdict = Some(verdict);
    }
    let weights = &noise.weights.as_slice()[..chances.len()];
    for (wording, weight) in WITNESSES.map(Witness::wording).into_iter().chain([OWN_MODEL]).zip(weights) {
        let [name, title, meaning] = wording.map(String::from);
        report.parts.push(EvidencePart { name, title, meaning, weight: weight / weights.iter().sum::<f64>() });
    }
    report.queue = descending(&suspicions).into_iter().map(|sample| labelled.rows[sample]).collect();
    report.warnings.extend(seen_before(chances, labels));

    let counted = is_predictable.then_some(&judgements[..]);
    let by_source = |supply: &Supply| tallies(labelled, &supply.names, |sample| supply.of_rows[sample], counted);
    let mut findings = Findings {
        overlapping: overlap.is_some(),
        by_class: tallies(labelled, &report.classes, |sample| labelled.classes[labels[sample]], counted),
        by_source: labelled.supply.as_ref().map_or(Vec::new(), by_source),
        outlook: report.outlook(&report.advised()),
        twins: twins(labelled),
        ..Findings::default()
    };
    if is_predictable {
        let likely = suspicions.iter().sum::<f64>();
        let (low, high) = overlap::range(&noise, &cases, likely, suspicions.iter().map(|p| p * (1.0 - p)).sum());
        report.likely_wrong = Some(likely.round() as usize);
        findings.wrong_range = Some((if overlap.is_some() { 0 } else { low as usize }, high.round() as usize));
    } else {
        let warning = "These rows do not show that the columns predict the label, so the ranking says little.";
        report.warnings.push(warning.into());
    }
    ReviewReport { findings: Some(findings), ..report }
}

fn verdict(
    labelled: &Labelled,
    label: usize,
    judged: &Judgement,
    testimony: &[&[f64]],
    sizes: &[f64],
    is_ambiguous: bool,
) -> RowVerdict {
    let rival = |chances: &[f64]| {
        argmax(chances.iter().enumerate().map(|(class, &chance)| if class == label { -1.0 } else { chance }))
            .unwrap_or(label)
    };
    // A tie leaves the label as it is.
    let favourite =
        |chances: &[f64]| Some(rival(chances)).filter(|&rival| chances[rival] > chances[label]).unwrap_or(label);
    let evidence =
        testimony.iter().map(|part| Evidence { support: part[label], favours: labelled.classes[favourite(part)] });
    let (suspicion, alternative) = (judged.suspicion, rival(&judged.after));
    RowVerdict {
        suspicion,
        suggested: labelled.classes[if suspicion > 0.5 { alternative } else { favourite(&judged.before) }],
        alternative: labelled.classes[alternative],
        evidence: evidence.collect(),
        counsel: Some(Counsel::new(
            suspicion,
            judged.after[alternative],
            [sizes[label], sizes[alternative]],
            is_ambiguous,
        )),
    }
}

/// A model that was trained on the rows agrees with their labels, right or wrong.
fn seen_before(chances: &[Vec<f64>], labels: &[usize]) -> Option<String> {
    let misses = |chances: &Vec<f64>| {
        let rows = chances.chunks(chances.len() / labels.len()).zip(labels);
        rows.filter(|&(chances, &label)| chances.iter().any(|&other| other > chances[label])).count()
    };
    let ours = chances[..WITNESSES.len()].iter().map(misses).min()?;
    (10 * (misses(chances.get(WITNESSES.len())?) + 2) < ours).then(|| {
        "Your chances agree with almost every label. If the model was trained on these rows, they hide wrong labels: \
         give chances from cross-validation."
            .into()
    })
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
