//! The door to Python. It carries bytes and JSON, and decides nothing.

mod crew;
mod options;

use std::collections::HashMap;
use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use shapley_lab::game::read_game;
use shapley_lab::model::guest;
use shapley_lab::refusal::Refusal;
use shapley_lab::study::project::{Names, Project};
use shapley_lab::study::public::{GameResult, Public};
use shapley_lab::study::{Files, Format, Reading, Study, StudyReport};
use shapley_lab::table::records;

use crew::Work;

fn refused(refusal: Refusal) -> PyErr {
    PyValueError::new_err(refusal.0)
}

#[pyclass(frozen)]
struct Outcome {
    #[pyo3(get)]
    json: String,
    project: Project,
}

#[pymethods]
impl Outcome {
    fn project(&self) -> PyResult<String> {
        if self.project.request.settings.model == guest::KIND.name {
            return Err(PyValueError::new_err(
                "The page cannot run your own classifier, so this result cannot be a project.",
            ));
        }
        Ok(self.project.clone().save())
    }
}

fn outcome(study: &mut Study, mut project: Project) -> PyResult<Outcome> {
    let (json, progress) = (study.result(Format::Json).map_err(refused)?, study.progress());
    match progress.report {
        Some(StudyReport::Value(report)) => (project.values, project.finished) = (Some(report), progress.finished),
        Some(StudyReport::Review(report)) => project.review = Some(report),
        Some(StudyReport::Sources(report)) => project.sources = Some(report),
        _ => {}
    }
    Ok(Outcome { json, project })
}

/// `inputs` holds a name and bytes for "file", and for any of "dev", "test" and "chances".
#[pyfunction]
fn run(
    py: Python<'_>,
    command: &str,
    options: &str,
    inputs: HashMap<String, (String, PyBackedBytes)>,
    classifier: Option<Py<PyAny>>,
    workers: usize,
    progress: Py<PyAny>,
) -> PyResult<Outcome> {
    let request = options::request(command, options).map_err(refused)?;
    let parts = ["file", "dev", "test", "chances"].map(|part| inputs.get(part));
    let [file, dev, test, chances] = parts.map(|input| input.map(|(_, bytes)| bytes.to_vec().into()));
    let files = Files { file: file.unwrap_or_default(), dev, test, chances };
    let [file, dev, test, chances] = parts.map(|input| input.map(|(name, _)| name.clone()));
    let names = Names { file: file.unwrap_or_default(), dev, test, chances, bundled: None };
    let tick = |share| Python::attach(|py| py.check_signals().and_then(|()| progress.call1(py, (share,)).map(drop)));
    py.detach(|| {
        let dataset =
            Reading::hastily(files.clone(), &request.data).and_then(|reading| reading.dataset()).map_err(refused)?;
        let work = Work { request: request.clone(), dataset, classifier, next: 0.into(), over: false.into() };
        Arc::new(work).run(workers, tick, |study| outcome(study, Project::of(names, files, request)))
    })
}

#[pyfunction]
fn game(file: &[u8]) -> PyResult<String> {
    Ok(GameResult::of(records(file).and_then(|lines| read_game(&lines)).map_err(refused)?).print(Format::Json))
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{game, run};
}
