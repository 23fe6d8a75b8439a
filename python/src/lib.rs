//! The door to Python. It carries bytes and JSON, and decides nothing.

mod threads;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use shapley_lab::game::read_game;
use shapley_lab::model::guest;
use shapley_lab::options::Door;
use shapley_lab::refusal::Refusal;
use shapley_lab::study::output::{GameResult, Printable, json};
use shapley_lab::study::project::{Names, Project};
use shapley_lab::study::{Files, Format, Reading, Request, Study, StudyResult};
use shapley_lab::table::records;

use threads::Workload;

/// The remedies go as JSON, for the package to spell as keywords.
fn refused(refusal: Refusal) -> PyErr {
    Refused::new_err((refusal.message, json(&refusal.remedies)))
}

pyo3::create_exception!(_core, Refused, PyValueError);

#[pyclass(frozen)]
struct Finished {
    #[pyo3(get)]
    json: String,
    project: Project,
}

#[pymethods]
impl Finished {
    fn project(&self) -> PyResult<String> {
        if self.project.request.options.settings.model == guest::KIND.name {
            return Err(PyValueError::new_err(
                "The page cannot run your own classifier, so this result cannot be a project.",
            ));
        }
        self.project.clone().save().map_err(refused)
    }
}

fn outcome(mut study: Study, mut project: Project) -> PyResult<Finished> {
    let json = study.result().map_err(refused)?.print(Format::Json);
    let progress = study.progress();
    match progress.result {
        Some(StudyResult::Value(values)) => (project.values, project.finished) = (Some(values), progress.finished),
        Some(StudyResult::Review(review)) => project.review = Some(review),
        Some(StudyResult::Sources(sources)) => project.sources = Some(sources),
        _ => {}
    }
    Ok(Finished { json, project })
}

/// `inputs` holds the bytes of "file", and of each file that `options` names.
#[pyfunction]
fn run(
    command: Bound<'_, PyAny>,
    options: &str,
    name: String,
    inputs: HashMap<String, PyBackedBytes>,
    classifier: Option<Py<PyAny>>,
    progress: Py<PyAny>,
) -> PyResult<Finished> {
    let py = command.py();
    let command =
        serde_json::from_value(command.to_string().into()).map_err(|cause| PyValueError::new_err(cause.to_string()))?;
    // The caller's own classifier is a model on offer for this call alone.
    guest::host(classifier.as_ref().map(|_| Rc::new(|_: &_, _: &_, _: &_| Vec::new()) as guest::Classify));
    let request = Request::parse(command, &options.parse().unwrap_or_default(), Door::Python).map_err(refused)?;
    let [file, dev, test, chances, checked] =
        ["file", "dev", "test", "chances", "checked"].map(|part| Some(inputs.get(part)?.to_vec().into()));
    let files = Files { file: file.unwrap_or_default(), dev, test, chances, checked, resolved: None };
    let data = request.options.data.clone();
    let names = Names { file: name, dev: data.dev, test: data.test, chances: data.chances, bundled: None };
    let tick = |share| Python::attach(|py| py.check_signals().and_then(|()| progress.call1(py, (share,)).map(drop)));
    py.detach(|| {
        let reading = Reading::hastily(files.clone(), &request.options, &[]);
        let dataset = reading.and_then(|reading| reading.dataset()).map_err(refused)?;
        let project = Project::new(names, files, request.clone(), &dataset);
        let study = Arc::new(Workload { request, dataset, classifier, over: false.into() }).run(tick);
        let outcome = study.and_then(|study| outcome(study, project));
        guest::host(None);
        outcome
    })
}

#[pyfunction]
fn game(file: &[u8]) -> PyResult<String> {
    Ok(GameResult::of(records(file).and_then(|lines| read_game(&lines)).map_err(refused)?).print(Format::Json))
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{Refused, game, run};
}
