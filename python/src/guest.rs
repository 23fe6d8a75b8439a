//! The caller's own model, as the core calls it. `_guest.py` is the other side.

use std::rc::Rc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use shapley_lab::data::{Dataset, Problem, Samples};
use shapley_lab::model::guest::{self, Fitted, Guest};
use shapley_lab::model::{ModelKind, Predictions};
use shapley_lab::table::{Cells, Feature, Vectors};

pub struct OwnModel {
    object: Py<PyAny>,
    kind: &'static ModelKind,
}

/// Runs a call to Python unless the study is over, and ends the study with any error.
pub type Attempt = Rc<dyn Fn(&mut dyn FnMut(Python) -> PyResult<()>)>;

impl OwnModel {
    pub fn new(object: Bound<'_, PyAny>) -> PyResult<Self> {
        let kind = match object.getattr("gives")?.extract::<String>()?.as_str() {
            "numbers" => &guest::REGRESSOR,
            "margins" => &guest::CLASSIFIER_OF_MARGINS,
            _ => &guest::CLASSIFIER,
        };
        Ok(Self { object: object.unbind(), kind })
    }

    /// Makes it the model called "own" on this thread, until the answer is dropped.
    pub fn host(&self, attempt: Attempt) -> Hosting {
        let object = Python::attach(|py| self.object.clone_ref(py));
        guest::host(Some(Rc::new(Calls { model: Self { object, kind: self.kind }, attempt })));
        Hosting
    }
}

pub struct Hosting;

impl Drop for Hosting {
    fn drop(&mut self) {
        guest::host(None);
    }
}

struct Calls {
    model: OwnModel,
    attempt: Attempt,
}

fn packed<'py>(py: Python<'py>, numbers: &[f64]) -> Bound<'py, PyBytes> {
    PyBytes::new(py, bytemuck::cast_slice(numbers))
}

impl Guest for Calls {
    fn kind(&self) -> &'static ModelKind {
        self.model.kind
    }

    fn fit(&self, problem: &Problem, rows: &[usize]) -> Fitted {
        let Problem { train, targets, class_names, .. } = problem;
        let cells: Vec<f64> = rows.iter().flat_map(|&row| train.row(row)).copied().collect();
        let origins: Vec<usize> = rows.iter().map(|&row| train.origins[row]).collect();
        let target = |&row: &usize| targets.as_ref().map_or(train.labels[row] as f64, |targets| targets.train[row]);
        let answers: Vec<f64> = rows.iter().map(target).collect();
        let mut predictor = None;
        (self.attempt)(&mut |py| {
            let set = (packed(py, &cells), train.width, &origins);
            predictor = Some(self.model.object.call_method1(py, "fit", (set, packed(py, &answers), class_names))?);
            Ok(())
        });
        let (attempt, classes) = (self.attempt.clone(), targets.is_none().then_some(problem.classes));
        Box::new(move |samples: &Samples| {
            let (mut predicted, mut outputs) = (Vec::new(), Vec::new());
            attempt(&mut |py| {
                let Some(predictor) = &predictor else { return Ok(()) };
                let asked = (packed(py, &samples.values), samples.width, &samples.origins);
                let answer: (Vec<usize>, PyBackedBytes) = predictor.call1(py, (asked,))?.extract(py)?;
                (predicted, outputs) =
                    (answer.0, answer.1.as_chunks().0.iter().map(|&it| f64::from_ne_bytes(it)).collect());
                Ok(())
            });
            // After an error the unit's work is thrown away, but it must still come to an end.
            predicted.resize(samples.count(), 0);
            outputs.resize(samples.count() * classes.unwrap_or(1), 0.0);
            Predictions { classes: predicted.into_iter().map(|class| classes.map(|_| class)).collect(), outputs }
        })
    }
}

/// Makes a pipeline's own columns SHAP's players. Each cell is then its row's origin, so that a blend of two rows says
/// from which of them to take each column.
pub fn play_columns(dataset: &mut Dataset, names: Vec<String>) {
    let values: Vec<f32> = dataset.origins.iter().map(|&origin| origin as f32).collect();
    let feature = |name| Feature { name, cells: Cells::Vectors(Vectors { width: 1, values: values.clone().into() }) };
    (dataset.features, dataset.words) = (names.into_iter().map(feature).collect(), Default::default());
}
