//! The whole of an analyst's work, and the file that holds it. Each older format migrates to the next on opening.

mod base64;
mod seal;
mod version_1;
mod version_2;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::Tsify;

use super::{Files, Reading, Request, Task};
use crate::data::Part;
use crate::model;
use crate::refusal::{Refusal, Result, refuse};
use crate::review::ReviewReport;
use crate::sources::SourcesReport;
use crate::table::{Decision, Decisions};
use crate::valuation::{Report, Settings, methods, scores};

const FORMAT: &str = "shapley-lab-project";
/// Format 3 has the shape of format 2, but its files are read by later rules.
const VERSION: u32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Project {
    pub names: Names,
    pub files: Files,
    /// What the results are of.
    pub request: Request,
    /// All that the user has decided, which may be more than the request carries out.
    pub decisions: Decisions,
    #[tsify(optional)]
    pub values: Option<Report>,
    #[tsify(optional)]
    pub review: Option<ReviewReport>,
    #[tsify(optional)]
    pub sources: Option<SourcesReport>,
    #[tsify(optional)]
    pub budget: Option<f64>,
    /// Whether the valuation ran to its end.
    pub finished: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Names {
    pub file: String,
    #[tsify(optional)]
    pub dev: Option<String>,
    #[tsify(optional)]
    pub test: Option<String>,
    #[tsify(optional)]
    pub chances: Option<String>,
    /// The name of the bundled sample that the file is.
    #[tsify(optional)]
    pub bundled: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct OpenedProject {
    pub project: Project,
    pub reading: Reading,
    /// True if the file had results that were left out, because it was changed after they were made.
    pub edited: bool,
}

#[derive(Serialize)]
struct Envelope<Content> {
    format: String,
    version: u32,
    #[serde(flatten)]
    content: Content,
}

fn damaged(cause: &str) -> Refusal {
    Refusal(format!("This project file is damaged: {cause}."))
}

fn parse<T: DeserializeOwned>(file: &[u8]) -> Result<T> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(file)).map_err(|error| {
        match (error.inner().is_data(), error.path().iter().next()) {
            (true, Some(_)) => damaged(&format!("its part “{}” is missing or wrong", error.path())),
            (true, None) => damaged("a part of it is missing"),
            (false, _) => damaged("it is cut short or is not a project"),
        }
    })
}

impl Project {
    /// With no results or decisions yet.
    pub fn of(names: Names, files: Files, request: Request) -> Self {
        let budget = if let Task::Sources { budget } = request.task { budget } else { None };
        Self {
            names,
            files,
            request,
            budget,
            decisions: Vec::new(),
            values: None,
            review: None,
            sources: None,
            finished: false,
        }
    }

    pub fn save(self) -> String {
        let envelope = Envelope { format: FORMAT.into(), version: VERSION, content: version_2::Saved::from(self) };
        seal::sealed(super::public::json(&envelope))
    }

    pub fn open(file: &[u8]) -> Result<OpenedProject> {
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u32,
        }
        let stamp: Stamp = parse(file)?;
        let first_rules = stamp.version < VERSION;
        let (saved, intact): (version_2::Saved, _) = match stamp {
            Stamp { format, .. } if format != FORMAT => return Err(damaged("it is cut short or is not a project")),
            Stamp { version: ..=1, .. } => (parse::<version_1::Saved>(file)?.into(), true),
            Stamp { version: 2..=VERSION, .. } => (parse(file)?, seal::is_intact(file)),
            Stamp { version, .. } => {
                refuse!(
                    "This project was saved by a newer Shapley Lab, in format {version}. Update the app to open it."
                )
            }
        };
        let had_results = [saved.values.is_some(), saved.review.is_some()];
        let mut project = Self::from(saved);
        project.request.data.options.first_rules |= first_rules;
        let reading = Reading::of(project.files.clone(), &project.request.data)?;
        project.check(&reading)?;
        let whole = intact && had_results == [project.values.is_some(), project.review.is_some()];
        let edited = had_results.contains(&true) && !(whole && project.results_fit(&reading));
        if edited {
            (project.values, project.review, project.finished) = (None, None, false);
        }
        project.sources.take_if(|_| edited || !intact);
        Ok(OpenedProject { project, reading, edited })
    }

    fn check(&self, reading: &Reading) -> Result<()> {
        let Settings { method, model, score, .. } = &self.request.settings;
        let known = methods::kind(method).and(model::kind(model)).and(scores::kind(score));
        known.map_err(|cause| Refusal(format!("This project file is damaged. {cause}")))?;
        let is_class = |label: &String| reading.summary.classes.iter().any(|class| class.name == *label);
        let is_other_files = |label: &String| reading.dataset().is_ok_and(|dataset| dataset.classes.contains(label));
        for (row, decision) in self.decisions.iter().chain(&self.request.decisions) {
            if !(1..=reading.summary.rows).contains(row) {
                return Err(damaged("it has a decision on a row that its table lacks"));
            }
            if matches!(decision, Decision::Relabel { label } if !is_class(label) && !is_other_files(label)) {
                return Err(damaged("it gives a row a label that its table lacks"));
            }
        }
        Ok(())
    }

    /// Whether the results are of the request's rows, labels and settings. Format 1 has no seal to tell more.
    fn results_fit(&self, reading: &Reading) -> bool {
        let Ok(dataset) = reading.dataset().and_then(|dataset| dataset.edited(&self.request.decisions)) else {
            return false;
        };
        let (settings, places) = (&self.request.settings, 0..dataset.file_rows.len());
        let due = places.map(|at| (dataset.file_rows[at], dataset.labels[at], dataset.parts[at] == Part::Train));
        let values_fit = |values: &Report| {
            values.rows.iter().map(|row| (row.row, row.class, row.worth.is_some())).eq(due.clone())
                && values.classes.iter().map(|class| &class.name).eq(&dataset.classes)
                && Settings { splits: settings.splits, ..values.settings.clone() } == *settings
        };
        let review_fits = |review: &ReviewReport| {
            review.rows.iter().map(|row| (row.row, row.class, row.verdict.is_some())).eq(due.clone())
                && review.classes == dataset.classes
        };
        self.values.as_ref().is_none_or(values_fit) && self.review.as_ref().is_none_or(review_fits)
    }
}
