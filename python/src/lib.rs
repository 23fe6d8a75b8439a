//! The door to Python. It carries arrays and JSON, and decides nothing.

mod frames;
mod guest;
mod threads;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::de::DeserializeOwned;
use shapley_lab::game::read_game;
use shapley_lab::options::{Command, Door};
use shapley_lab::refusal::{Refusal, Result};
use shapley_lab::study::output::{GameResult, InspectResult, json};
use shapley_lab::study::project::{Names, Project};
use shapley_lab::study::{Files, Reading, Request, StudyResult};
use shapley_lab::table::{Table, records};

use frames::{Given, Input};
use guest::OwnModel;
use threads::Workload;

/// The remedies go as JSON, for the package to spell as keywords.
fn refused(refusal: Refusal) -> PyErr {
    Refused::new_err((refusal.message, json(&refusal.remedies)))
}

fn parsed<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|cause| PyValueError::new_err(cause.to_string()))
}

pyo3::create_exception!(_core, Refused, PyValueError);

/// A table that has been read as a request says. Its side tables come later, since arrays take their names from it.
#[pyclass(frozen)]
struct Opened {
    request: Request,
    input: Arc<Input>,
    votes: Option<Vec<u8>>,
    table: Mutex<Table>,
    model: Option<Arc<OwnModel>>,
}

#[pymethods]
impl Opened {
    #[new]
    fn new(
        py: Python,
        command: &str,
        options: &str,
        table: Given,
        votes: Option<Given>,
        model: Option<Bound<PyAny>>,
    ) -> PyResult<Self> {
        let command: Command = parsed(&json(command))?;
        let model = model.map(OwnModel::new).transpose()?.map(Arc::new);
        let _hosting = model.as_ref().map(|model| model.host(Rc::new(|_| {})));
        let request = Request::parse(command, &parsed(options)?, Door::Python).map_err(refused)?;
        let (input, options) = (table.input()?, &request.options);
        let votes = votes.map(Given::input).transpose()?.as_ref().map(Input::file);
        let table = py.detach(|| match &input {
            Input::Frame(frame) => Table::of_frame(frame.clone(), votes.as_deref(), &options.read),
            Input::File(file) => {
                if command != Command::Inspect {
                    Reading::check_length(file, options)?;
                }
                Table::read_with_votes(file, votes.as_deref(), &options.read)
            }
        });
        Ok(Self { table: table.map_err(refused)?.into(), input: input.into(), votes, request, model })
    }

    fn summary(&self) -> String {
        json(&self.table().summary())
    }

    fn first_lines(&self) -> Vec<usize> {
        self.table().first_lines()
    }

    /// The columns of the table, or of this dev or test file, as JSON.
    fn columns(&self, other: Option<&[u8]>) -> PyResult<String> {
        Ok(json(&self.table().given_columns(other).map_err(refused)?))
    }

    fn inspect(&self, py: Python) -> PyResult<String> {
        let options = &self.request.options;
        let (reading, _) =
            py.detach(|| Reading::described(&self.table(), &Files::default(), options, &[])).map_err(refused)?;
        // A poor guess at the label is worth showing; a label that the user named and that cannot work is refused.
        match reading.summary.problem {
            Some(problem) if options.read.label.is_some() && !reading.too_many_rows => Err(refused(problem)),
            _ => Ok(json(&InspectResult::of(reading.summary))),
        }
    }

    /// `sides` holds each table that the options name. `players` are a pipeline's columns, for SHAP.
    fn run(
        &self,
        py: Python,
        name: String,
        sides: HashMap<String, Given>,
        players: Option<Vec<String>>,
        progress: Py<PyAny>,
    ) -> PyResult<(String, Unsaved)> {
        let sides = sides.into_iter().map(|(part, given)| Ok((part, given.input()?)));
        let sides: HashMap<String, Input> = sides.collect::<PyResult<_>>()?;
        let side = |part: &str| Some(sides.get(part)?.file().into());
        let files = Files {
            dev: side("dev"),
            test: side("test"),
            chances: side("chances"),
            checked: side("checked"),
            votes: self.votes.clone().map(Into::into),
            ..Files::default()
        };
        let data = self.request.options.data.clone();
        let names = Names {
            file: name,
            dev: data.dev,
            test: data.test,
            chances: data.chances,
            votes: data.votes,
            bundled: None,
        };
        let tick =
            |share| Python::attach(|py| py.check_signals().and_then(|()| progress.call1(py, (share,)).map(drop)));
        py.detach(|| {
            let (reading, dataset) =
                Reading::described(&self.table(), &files, &self.request.options, &[]).map_err(refused)?;
            let mut dataset = dataset.map_or_else(|| reading.dataset(), Ok).map_err(refused)?;
            drop(reading);
            let mut project = Project::new(names, files, self.request.clone(), &dataset);
            players.into_iter().for_each(|names| guest::play_columns(&mut dataset, names));
            let workload = Workload {
                request: self.request.clone(),
                dataset,
                model: self.model.clone(),
                has_failed: false.into(),
            };
            let text = Arc::new(workload).run(tick, |study| {
                let text = json(&study.result()?);
                let progress = study.progress();
                match progress.result {
                    Some(StudyResult::Value(values)) => {
                        (project.values, project.finished) = (Some(values), progress.finished)
                    }
                    Some(StudyResult::Review(review)) => project.review = Some(review),
                    Some(StudyResult::Sources(sources)) => project.sources = Some(sources),
                    _ => {}
                }
                Result::Ok(text)
            })?;
            Ok((text, Unsaved { project, input: self.input.clone() }))
        })
    }
}

impl Opened {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A project that lacks its table, which is copied into it only if it is saved.
#[pyclass(frozen)]
struct Unsaved {
    project: Project,
    input: Arc<Input>,
}

#[pymethods]
impl Unsaved {
    fn checks(&self) -> String {
        json(&self.project.checks)
    }

    fn text(&self, py: Python) -> PyResult<String> {
        if matches!(&*self.input, Input::Frame(frame) if !frame.fits_a_project()) {
            return Err(PyValueError::new_err("The table is too large for the page, so it cannot be a project."));
        }
        let mut project = self.project.clone();
        project.files.file = self.input.file().into();
        py.detach(|| project.save()).map_err(refused)
    }
}

/// The result, and its verdict and notices, as JSON.
#[pyfunction]
fn game(table: Given) -> PyResult<String> {
    let result = GameResult::of(records(&table.input()?.file()).and_then(|lines| read_game(&lines)).map_err(refused)?);
    Ok(json(&(&result, result.verdict(), result.notices())))
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{Opened, Refused, Unsaved, game};
}
