//! Project format 1, which held the page's reports as they were. Only what format 2 needs is read.

use serde::Deserialize;

use super::Names;
use super::base64::Base64;
use super::version_2::{self, Leaning, SavedClass, SavedFiles, SavedReview, SavedValues};
use crate::review::EvidencePart;
use crate::study::public::{Classwise, ReviewResult, ReviewedRow, RunSettings, ValueResult, ValueRow};
use crate::study::{DataChoices, Request, Sample, Stop, Task};
use crate::table::{Decisions, ReadOptions};
use crate::valuation::{Environment, Mode, Settings, Stability};

#[derive(Deserialize)]
pub struct Saved {
    names: Names,
    bundled: Option<String>,
    source: Source,
    choices: Choices,
    decisions: Decisions,
    applied: Decisions,
    values: Option<Values>,
    review: Option<Review>,
    finished: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Source {
    file: Base64,
    dev: Option<Base64>,
    test: Option<Base64>,
    options: ReadOptions,
    sample: Option<Sample>,
    hold_out: Option<f64>,
}

#[derive(Deserialize)]
struct Choices {
    settings: OldSettings,
    rounds: usize,
    seconds: f64,
}

#[derive(Deserialize)]
struct OldSettings {
    method: String,
    model: String,
    mode: Mode,
    environment: Environment,
    base: f64,
    truncation: f64,
    alpha: f64,
    beta: f64,
    seed: u32,
}

#[derive(Deserialize)]
struct Values {
    rows: Vec<Row>,
    classes: Vec<SavedClass>,
    settings: OldSettings,
    classwise: bool,
    exact: bool,
    settled: bool,
    halves: bool,
    rounds: usize,
    agreement: Option<f64>,
    warnings: Vec<String>,
}

/// Of the values or of the review.
#[derive(Deserialize)]
struct Row {
    row: usize,
    class: Option<usize>,
    worth: Option<Worth>,
    verdict: Option<Verdict>,
}

#[derive(Deserialize)]
struct Worth {
    value: f64,
    raw: f64,
    stderr: Option<f64>,
    change: Option<Change>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Change {
    inside: f64,
    outside: f64,
    by_class: Vec<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Review {
    rows: Vec<Row>,
    classes: Vec<String>,
    parts: Vec<EvidencePart>,
    queue: Vec<usize>,
    likely_wrong: Option<usize>,
    seed: u32,
    warnings: Vec<String>,
}

#[derive(Deserialize)]
struct Verdict {
    suspicion: f64,
    suggested: usize,
    alternative: usize,
    evidence: Vec<Evidence>,
}

#[derive(Deserialize)]
struct Evidence {
    support: f64,
    favours: usize,
}

impl From<Saved> for version_2::Saved {
    fn from(Saved { names, bundled, source, choices, decisions, applied, values, review, finished }: Saved) -> Self {
        let Source { file, dev, test, options, sample, hold_out } = source;
        let request = Request {
            task: Task::Value,
            data: DataChoices { options, sample, hold_out, spared: Vec::new() },
            decisions: applied,
            settings: choices.settings.split_once(dev.is_none()),
            stop: Stop { rounds: Some(choices.rounds), patience: Some(choices.seconds), ..Stop::default() },
        };
        let (names, files) = (Names { bundled, ..names }, SavedFiles { file, dev, test, chances: None });
        Self {
            names,
            files,
            request,
            decisions,
            values: values.map(Into::into),
            review: review.map(Into::into),
            sources: None,
            budget: None,
            finished,
        }
    }
}

impl OldSettings {
    /// A table with no dev file was halved one way only.
    fn split_once(self, halved: bool) -> Settings {
        let Self { method, model, mode, environment, base, truncation, alpha, beta, seed } = self;
        let splits = halved.then_some(1);
        Settings {
            method,
            model,
            score: "accuracy".into(),
            mode,
            splits,
            environment,
            base,
            truncation,
            alpha,
            beta,
            seed,
        }
    }
}

impl From<Values> for SavedValues {
    fn from(
        Values { rows, classes, settings, classwise, exact, settled, halves, rounds, agreement, warnings }: Values,
    ) -> Self {
        let names = || classes.iter().map(|class| class.name.clone());
        let change = |row: &Row| Some(row.worth.as_ref()?.change.as_ref()?.by_class.clone());
        let row = |row: &Row| {
            let (worth, change) = (row.worth.as_ref(), row.worth.as_ref().and_then(|worth| worth.change.as_ref()));
            ValueRow {
                id: None,
                row: row.row,
                label: row.class.and_then(|class| names().nth(class)),
                value: worth.map(|worth| worth.value),
                stderr: worth.and_then(|worth| worth.stderr),
                relative: None,
                classwise: classwise.then(|| Classwise {
                    raw: worth.map(|worth| worth.raw),
                    delta_in: change.map(|change| change.inside),
                    delta_out: change.map(|change| change.outside),
                    delta_by_class: change.map(|change| names().zip(change.by_class.iter().copied()).collect()),
                }),
            }
        };
        let settings = RunSettings { chosen: settings.split_once(halves), rounds };
        let result = ValueResult { rows: rows.iter().map(row).collect(), warnings, settings, agreement };
        let changes = rows.iter().filter(|_| !classwise).map(|row| change(row).unwrap_or_default()).collect();
        let stability = match agreement {
            None if settled => Stability::Tied,
            None => Stability::Unknown,
            Some(_) if settled => Stability::Settled,
            Some(agreement) => Stability::unsettled(agreement),
        };
        Self { result, classes, changes, exact, stability }
    }
}

impl From<Review> for SavedReview {
    fn from(Review { rows, classes, parts, queue, likely_wrong, seed, warnings }: Review) -> Self {
        let ranks: std::collections::BTreeMap<usize, usize> = queue.into_iter().zip(1..).collect();
        let support = |verdict: &Verdict| {
            parts.iter().zip(&verdict.evidence).map(|(part, said)| (part.name.clone(), said.support)).collect()
        };
        let row = |(place, Row { row, class, verdict, .. }): (usize, &Row)| ReviewedRow {
            row: *row,
            id: None,
            advice: None,
            label: class.and_then(|class| classes.get(class).cloned()),
            suspicion: verdict.as_ref().map(|verdict| verdict.suspicion),
            suggested: verdict.as_ref().and_then(|verdict| classes.get(verdict.suggested).cloned()),
            rank: ranks.get(&place).copied(),
            support: verdict.as_ref().map(support),
        };
        let leaning = |Verdict { alternative, evidence, .. }: &Verdict| Leaning {
            alternative: *alternative,
            favours: evidence.iter().map(|said| said.favours).collect(),
            counsel: None,
        };
        let leanings = rows.iter().map(|row| row.verdict.as_ref().map(leaning)).collect();
        let rows = rows.iter().enumerate().map(row).collect();
        Self {
            result: ReviewResult { rows, warnings, likely_wrong, parts, seed, whole: None },
            classes,
            leanings,
            findings: None,
        }
    }
}
