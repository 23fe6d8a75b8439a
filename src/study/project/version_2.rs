//! Project format 2: the request, the public results, and the little more that the page needs to draw them.

use serde::{Deserialize, Serialize};

use super::base64::Base64;
use super::{Names, Project};
use crate::review::{Counsel, Evidence, EvidencePart, Findings, ReviewReport, ReviewRow, RowVerdict};
use crate::sources::SourcesReport;
use crate::study::public::{ReviewResult, ReviewedRow, ValueResult, ValueRow};
use crate::study::{Files, Request};
use crate::table::Decisions;
use crate::valuation::{ClassReport, Report, RowValue, Stability, Worth};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub names: Names,
    pub files: SavedFiles,
    pub request: Request,
    pub decisions: Decisions,
    pub values: Option<SavedValues>,
    pub review: Option<SavedReview>,
    pub sources: Option<SourcesReport>,
    pub budget: Option<f64>,
    pub finished: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SavedFiles {
    pub file: Base64,
    pub dev: Option<Base64>,
    pub test: Option<Base64>,
    pub chances: Option<Base64>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedValues {
    pub result: ValueResult,
    pub classes: Vec<SavedClass>,
    /// Each row's change by class, for a method whose public result leaves that out.
    pub changes: Vec<Vec<f64>>,
    pub exact: bool,
    pub stability: Stability,
}

/// The model trained on every row, on one class.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedClass {
    pub name: String,
    pub dev_rows: usize,
    pub correct: f64,
    pub share: f64,
    pub inside: f64,
}

#[derive(Serialize, Deserialize)]
pub struct SavedReview {
    pub result: ReviewResult,
    pub classes: Vec<String>,
    /// One for each row.
    pub leanings: Vec<Option<Leaning>>,
    pub findings: Option<Findings>,
}

/// Places in `classes`: the likeliest class besides the label, and the class that each part favours.
#[derive(Serialize, Deserialize)]
pub struct Leaning {
    pub alternative: usize,
    pub favours: Vec<usize>,
    pub counsel: Option<Counsel>,
}

impl From<Project> for Saved {
    fn from(Project { names, files, request, decisions, values, review, sources, budget, finished }: Project) -> Self {
        let files = SavedFiles {
            file: Base64(files.file),
            dev: files.dev.map(Base64),
            test: files.test.map(Base64),
            chances: files.chances.map(Base64),
        };
        Self {
            names,
            files,
            request,
            decisions,
            values: values.map(Into::into),
            review: review.map(Into::into),
            sources,
            budget,
            finished,
        }
    }
}

/// A result whose parts do not fit each other is left out.
impl From<Saved> for Project {
    fn from(Saved { names, files, request, decisions, values, review, sources, budget, finished }: Saved) -> Self {
        let [dev, test, chances] = [files.dev, files.test, files.chances].map(|file| file.map(|file| file.0));
        let files = Files { file: files.file.0, dev, test, chances };
        let (values, review) = (values.and_then(SavedValues::report), review.and_then(SavedReview::report));
        Self { names, files, request, decisions, values, review, sources, budget, finished }
    }
}

impl From<Report> for SavedValues {
    fn from(report: Report) -> Self {
        let result = ValueResult::of(&report);
        let change =
            |row: RowValue| row.worth.and_then(|worth| worth.change).map_or(Vec::new(), |change| change.by_class);
        let class = |ClassReport { name, dev_rows, correct, share, inside, .. }| SavedClass {
            name,
            dev_rows,
            correct,
            share,
            inside,
        };
        Self {
            result,
            classes: report.classes.into_iter().map(class).collect(),
            changes: if report.classwise { Vec::new() } else { report.rows.into_iter().map(change).collect() },
            exact: report.exact,
            stability: report.stability,
        }
    }
}

/// `None` for a label that is not among the names; `Some(None)` for no label.
fn class_of(label: Option<&String>, names: &[String]) -> Option<Option<usize>> {
    label.map_or(Some(None), |label| names.iter().position(|name| name == label).map(Some))
}

impl SavedValues {
    /// `None` if the parts do not fit each other.
    fn report(self) -> Option<Report> {
        let Self { result, classes, changes, exact, stability } = self;
        let names: Vec<String> = classes.iter().map(|class| class.name.clone()).collect();
        let classwise = result.rows.iter().any(|row| row.classwise.is_some());
        let mut changes = changes.into_iter();
        let row = |ValueRow { row, label, value, stderr, classwise, .. }| {
            let (raw, deltas) = classwise.map_or((value, None), |more| (more.raw, more.delta_by_class));
            let by_class: Vec<f64> = match deltas {
                Some(deltas) => names.iter().map(|name| deltas.get(name).copied()).collect::<Option<_>>()?,
                None => changes.next().unwrap_or_default(),
            };
            let worth = value.zip(raw).map(|(value, raw)| Worth::new(value, raw, stderr, by_class));
            Some(RowValue { row, class: class_of(label.as_ref(), &names)?, worth })
        };
        let class = |SavedClass { name, dev_rows, correct, share, inside }| ClassReport {
            name,
            dev_rows,
            correct,
            share,
            inside,
            ..ClassReport::default()
        };
        let report = Report {
            rows: result.rows.into_iter().map(row).collect::<Option<_>>()?,
            classes: classes.into_iter().map(class).collect(),
            settings: result.settings.chosen,
            rounds: result.settings.rounds,
            agreement: result.agreement,
            warnings: result.warnings,
            classwise,
            exact,
            stability,
            ..Report::default()
        };
        Some(report.summarised())
    }
}

impl From<ReviewReport> for SavedReview {
    fn from(report: ReviewReport) -> Self {
        let leaning = |RowVerdict { alternative, evidence, counsel, .. }: &RowVerdict| Leaning {
            alternative: *alternative,
            favours: evidence.iter().map(|said| said.favours).collect(),
            counsel: *counsel,
        };
        let leanings = report.rows.iter().map(|row| row.verdict.as_ref().map(leaning)).collect();
        let result = ReviewResult { whole: None, ..ReviewResult::of(&report) };
        Self { result, classes: report.classes, leanings, findings: report.findings }
    }
}

impl SavedReview {
    /// `None` if the parts do not fit each other.
    fn report(self) -> Option<ReviewReport> {
        let Self {
            result: ReviewResult { rows, warnings, likely_wrong, parts, seed, .. },
            classes,
            leanings,
            findings,
        } = self;
        let known = |class: usize| (class < classes.len()).then_some(class);
        let verdict = |row: &ReviewedRow, Leaning { alternative, favours, counsel }: Leaning| {
            let said = |(index, part): (usize, &EvidencePart)| {
                Some(Evidence {
                    support: *row.support.as_ref()?.get(&part.name)?,
                    favours: known(*favours.get(index)?)?,
                })
            };
            Some(RowVerdict {
                suspicion: row.suspicion?,
                suggested: class_of(row.suggested.as_ref(), &classes)??,
                alternative: known(alternative)?,
                counsel,
                evidence: parts.iter().enumerate().map(said).collect::<Option<_>>()?,
            })
        };
        let row = |(row, leaning): (&ReviewedRow, Option<Leaning>)| {
            let verdict = leaning.map_or(Some(None), |leaning| verdict(row, leaning).map(Some))?;
            Some(ReviewRow { row: row.row, class: class_of(row.label.as_ref(), &classes)?, verdict })
        };
        let reviewed: Vec<ReviewRow> = rows.iter().zip(leanings).map(row).collect::<Option<_>>()?;
        let mut queue: Vec<usize> = (0..reviewed.len()).filter(|&place| reviewed[place].verdict.is_some()).collect();
        queue.sort_by_key(|&place| rows[place].rank);
        Some(ReviewReport { rows: reviewed, classes, parts, queue, likely_wrong, findings, seed, warnings })
    }
}
