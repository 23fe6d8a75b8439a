//! The whole of an analyst's work, and the file that holds it. Each older format migrates to the next on opening.

mod base64;
mod json;
mod old_reading;
mod seal;
mod version_1;
mod version_3;
mod version_4;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use tsify::Tsify;

use super::{Files, Reading, Request, output};
use crate::bytes::Bytes;
use crate::data::{Dataset, Part};
use crate::refusal::{Refusal, Result, refuse};
use crate::review::ReviewResult;
use crate::sources::SourcesResult;
use crate::table::{Check, Checks, Decision, Decisions, Resolved};
use crate::valuation::{Plan, ValueResult};
use base64::Base64;

const FORMAT: &str = "shapley-lab-project";
const VERSION: u32 = 5;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Project {
    pub names: Names,
    pub files: Files,
    /// What the results are of.
    pub request: Request,
    /// All that the user has decided, which may be more than the request carries out.
    pub decisions: Decisions,
    /// The verdicts of a person who looked at the rows.
    #[serde(default)]
    pub checks: Checks,
    #[tsify(optional)]
    pub values: Option<ValueResult>,
    #[tsify(optional)]
    pub review: Option<ReviewResult>,
    #[tsify(optional)]
    pub sources: Option<SourcesResult>,
    #[tsify(optional)]
    pub budget: Option<f64>,
    /// Whether the valuation ran to its end.
    pub finished: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Names {
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub dev: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub test: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub chances: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub votes: Option<String>,
    /// The name of the bundled sample that the file is.
    #[serde(skip_serializing_if = "Option::is_none", default)]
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

/// A [`Project`] as docs/files.md lays it out.
#[derive(Serialize, Deserialize)]
struct ProjectFile {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
    names: Names,
    files: StoredFiles,
    #[serde(default)]
    tables: Vec<Resolved>,
    request: Request,
    decisions: Decisions,
    #[serde(default)]
    checks: Checks,
    values: Option<Stored<ValueResult>>,
    review: Option<Stored<ReviewResult>>,
    #[serde(default, deserialize_with = "unless_damaged")]
    sources: Option<SourcesResult>,
    budget: Option<f64>,
    finished: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredFiles {
    file: Base64,
    dev: Option<Base64>,
    test: Option<Base64>,
    chances: Option<Base64>,
    votes: Option<Base64>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "T: DeserializeOwned"))]
struct Stored<T> {
    #[serde(default, deserialize_with = "unless_damaged")]
    result: Option<T>,
}

/// A result can be made afresh, so damage to it must not cost the user their decisions.
fn unless_damaged<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> std::result::Result<Option<T>, D::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(from)?).ok())
}

fn damaged(cause: &str) -> Refusal {
    Refusal::new(format!("This project file is damaged: {cause}."))
}

fn parse<'de, T: Deserialize<'de>>(json: impl Deserializer<'de, Error = serde_json::Error>) -> Result<T> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        match (error.inner().is_data(), error.path().iter().next()) {
            (true, Some(_)) => damaged(&format!("its part “{}” is missing or wrong", error.path())),
            (true, None) => damaged("a part of it is missing"),
            (false, _) => damaged("it is cut short or is not a project"),
        }
    })
}

/// Options have defaults, so a migration would pass over the loss of the objects that hold them.
fn holding(old: serde_json::Value, objects: &[&str]) -> Result<serde_json::Value> {
    match objects.iter().find(|path| !path.split('.').fold(&old, |part, name| &part[name]).is_object()) {
        Some(path) => Err(damaged(&format!("its part “{path}” is missing or wrong"))),
        None => Ok(old),
    }
}

impl Project {
    /// A project of a study that a program ran, with no result yet. A file of checks becomes checks and decisions.
    pub fn new(names: Names, files: Files, mut request: Request, dataset: &Dataset) -> Self {
        let checks: Checks = dataset.checks.clone().into_iter().collect();
        let decisions = dataset.decisions_of_checks(0..dataset.file_rows.len());
        (request.checks, request.decisions, request.options.data.checked) = (checks.clone(), decisions.clone(), None);
        Self { budget: request.options.output.budget, names, files, request, decisions, checks, ..Self::default() }
    }

    pub fn save(self) -> Result<String> {
        let Self { names, files, request, decisions, checks, values, review, sources, budget, finished } = self;
        let tables = files.resolve(&request.options.read)?;
        let bytes = files.file.len() + files.others().iter().map(|file| file.len()).sum::<usize>();
        let size = bytes / 3 * 4 + tables.iter().map(|table| table.cells.len()).sum::<usize>();
        let [dev, test, chances, votes] =
            [files.dev, files.test, files.chances, files.votes].map(|file| file.map(Base64));
        let stored = ProjectFile {
            format: FORMAT.into(),
            version: VERSION,
            names,
            files: StoredFiles { file: Base64(files.file), dev, test, chances, votes },
            tables,
            request,
            decisions,
            checks,
            values: values.map(|result| Stored { result: Some(result) }),
            review: review.map(|result| Stored { result: Some(result) }),
            sources,
            budget,
            finished,
        };
        Ok(seal::sealed(output::json_of_size(&stored, size + size / 8)))
    }

    pub fn open(file: &[u8]) -> Result<OpenedProject> {
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u32,
        }
        let json = || serde_json::Deserializer::from_slice(file);
        let Stamp { format, version } = parse(&mut json())?;
        let mut is_early = version < 3;
        let stored: ProjectFile = match version {
            _ if format != FORMAT => return Err(damaged("it is cut short or is not a project")),
            ..=1 => {
                let old = holding(parse(&mut json())?, &["source", "choices", "choices.settings"])?;
                parse(version_4::migrate(version_3::migrate(version_1::migrate(old))))?
            }
            2 | 3 => {
                let old = holding(parse(&mut json())?, &["request.data", "request.settings"])?;
                is_early |= old["request"]["data"]["options"]["firstRules"] == true;
                parse(version_4::migrate(version_3::migrate(old)))?
            }
            4 => parse(version_4::migrate(parse(&mut json())?))?,
            VERSION => parse(&mut json())?,
            _ => refuse!(
                "This project was saved by a newer Shapley Lab, in format {version}. Update the app to open it."
            ),
        };
        let had_results = [stored.values.is_some(), stored.review.is_some()];
        let mut project = Self::from(stored);
        // Format 1 has no seal.
        let intact = version <= 1 || seal::is_intact(file);
        if version < 4 {
            version_3::complete(&mut project);
            old_reading::pin(&mut project, is_early, intact)?;
        }
        let reading = Reading::borrowing(&project.files, &project.request.options, &project.request.spared)?;
        project.check(&reading)?;
        let whole = intact && had_results == [project.values.is_some(), project.review.is_some()];
        let edited = had_results.contains(&true) && !(whole && project.results_fit(&reading));
        if edited {
            (project.values, project.review, project.finished) = (None, None, false);
        }
        project.sources.take_if(|_| edited || !intact);
        if version < VERSION {
            version_4::complete(&mut project);
        }
        Ok(OpenedProject { project, reading, edited })
    }

    fn check(&self, reading: &Reading) -> Result<()> {
        let known = Plan::of(&self.request.options.settings);
        known.map_err(|cause| Refusal::new(format!("This project file is damaged. {cause}")))?;
        let is_class = |label: &String| match reading.summary.numeric {
            true => label.parse().is_ok_and(f64::is_finite),
            false => reading.summary.classes.iter().any(|class| class.name == *label),
        };
        let is_other_files =
            |label: &String| reading.dataset().is_ok_and(|dataset| dataset.target.find(label).is_some());
        let checks = || self.checks.iter().chain(&self.request.checks);
        if checks().any(|(row, _)| !(1..=reading.summary.rows).contains(row)) {
            return Err(damaged("it has a check of a row that its table lacks"));
        }
        let is_checked = |label: &String| checks().any(|(_, check)| matches!(check, Check::Label(it) if it == label));
        for (row, decision) in self.decisions.iter().chain(&self.request.decisions) {
            if !(1..=reading.summary.rows).contains(row) {
                return Err(damaged("it has a decision on a row that its table lacks"));
            }
            if matches!(decision, Decision::Relabel { label } if !is_class(label) && !is_checked(label) && !is_other_files(label))
            {
                return Err(damaged("it gives a row a label that its table lacks"));
            }
        }
        Ok(())
    }

    /// Whether the results are of the request's rows, labels and method.
    fn results_fit(&self, reading: &Reading) -> bool {
        let Ok(given) = reading.dataset() else { return false };
        let Ok(dataset) = self.request.prepared(given.clone()) else { return false };
        let settings = self.request.options.settings.suited_to(&given);
        let rows_of = |dataset: &Dataset, used: &[Part]| -> Vec<_> {
            let row = |(place, &row): (usize, &usize)| {
                (row, dataset.target.name(place), used.contains(&dataset.parts[place]))
            };
            dataset.file_rows.iter().enumerate().map(row).collect()
        };
        let values_fit = |values: &ValueResult| {
            let run = &values.settings.chosen;
            values
                .rows
                .iter()
                .map(|row| (row.row, row.label.clone(), row.value.is_some()))
                .eq(rows_of(&dataset, &[Part::Train]))
                && values.classes.iter().map(|class| &class.name).eq(&dataset.target.classes)
                && (&run.method, &run.model, run.seed) == (&settings.method, &settings.model, settings.seed)
        };
        // Before format 5, a review was of the rows after the request's decisions.
        let review_fits = |review: &ReviewResult| {
            let rows = review.rows.iter().map(|row| (row.row, row.label.clone(), row.suspicion.is_some()));
            review.classes.starts_with(&given.target.classes)
                && [&given, &dataset]
                    .into_iter()
                    .any(|dataset| rows.clone().eq(rows_of(dataset, &[Part::Train, Part::Dev])))
        };
        self.values.as_ref().is_none_or(values_fit) && self.review.as_ref().is_none_or(review_fits)
    }
}

impl From<ProjectFile> for Project {
    fn from(stored: ProjectFile) -> Self {
        let ProjectFile {
            names,
            files,
            tables,
            request,
            decisions,
            checks,
            values,
            review,
            sources,
            budget,
            finished,
            ..
        } = stored;
        let [dev, test, chances, votes] =
            [files.dev, files.test, files.chances, files.votes].map(|file| file.map(|file| file.0));
        let files = Files {
            file: files.file.0,
            dev,
            test,
            chances,
            votes,
            checked: None,
            resolved: (!tables.is_empty()).then(|| Bytes::pack_tightly(&tables)),
        };
        let (values, review) = (values.and_then(|it| it.result), review.and_then(|it| it.result));
        Self { names, files, request, decisions, checks, values, review, sources, budget, finished }
    }
}
