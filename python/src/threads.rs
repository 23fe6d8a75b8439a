//! Runs a study's batches on threads, while this one coordinates and keeps in touch with Python.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use shapley_lab::data::{Dataset, Problem, Samples};
use shapley_lab::model::guest::{self, Classify};
use shapley_lab::study::{Delivery, Pacing, Request, Study, UnitBatch};

use crate::refused;

/// Between two looks at Ctrl-C and the progress bar.
const TICK: Duration = Duration::from_millis(100);

type Post = Sender<PyResult<Delivery>>;

pub struct Workload {
    pub request: Request,
    pub dataset: Dataset,
    /// Called with the bytes of the training cells, their labels, and the bytes of the cells to predict.
    pub classifier: Option<Py<PyAny>>,
    pub over: AtomicBool,
}

/// Tells the workers to stop, however the run ends.
struct Ending<'a>(&'a Workload);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.over.store(true, Relaxed);
    }
}

impl Workload {
    /// Each thread needs a study of its own.
    fn open(self: &Arc<Self>, post: &Post) -> PyResult<Study> {
        let (work, post) = (self.clone(), post.clone());
        let classify = move |problem: &Problem, rows: &[usize], samples: &Samples| {
            let Some(classifier) = work.classifier.as_ref().filter(|_| !work.over.load(Relaxed)) else {
                return Vec::new();
            };
            let cells: Vec<f64> = rows.iter().flat_map(|&row| problem.train.row(row)).copied().collect();
            let labels: Vec<usize> = rows.iter().map(|&row| problem.train.labels[row]).collect();
            let predicted = Python::attach(|py| {
                let [train, asked] =
                    [&cells, &samples.values].map(|cells| PyBytes::new(py, bytemuck::cast_slice(cells)));
                classifier.call1(py, (train, labels, asked))?.extract(py)
            });
            predicted.unwrap_or_else(|error| {
                let _ = post.send(Err(error));
                work.over.store(true, Relaxed);
                Vec::new()
            })
        };
        if self.classifier.is_some() {
            guest::host(Some(Rc::new(classify) as Classify));
        }
        Study::on(&self.request, self.dataset.clone()).map_err(refused)
    }

    fn run_batches(self: &Arc<Self>, batches: &Mutex<Receiver<UnitBatch>>, post: &Post) -> PyResult<()> {
        let mut study = self.open(post)?;
        let next = || batches.lock().ok()?.recv().ok().filter(|_| !self.over.load(Relaxed));
        while let Some(batch) = next() {
            let started = Instant::now();
            let outputs = study.run(&batch).map_err(refused)?;
            let _ = post.send(Ok(Delivery { batch, outputs, seconds: started.elapsed().as_secs_f64() }));
        }
        Ok(())
    }

    /// Gives the study once it rests. `tick` hears the share that is done.
    pub fn run(self: Arc<Self>, tick: impl Fn(Option<f64>) -> PyResult<()>) -> PyResult<Study> {
        let _ending = Ending(&self);
        let (post, inbox) = mpsc::channel();
        let mut study = self.open(&post)?;
        let (queue, batches) = mpsc::channel();
        let batches = Arc::new(Mutex::new(batches));
        let workers =
            self.request.options.output.workers.unwrap_or(thread::available_parallelism().map_or(1, usize::from));
        for _ in 0..workers {
            let (work, batches, post) = (self.clone(), batches.clone(), post.clone());
            // Nothing joins these threads, so Ctrl-C does not wait for a long unit.
            thread::Builder::new().spawn(move || {
                let ended = catch_unwind(AssertUnwindSafe(|| work.run_batches(&batches, &post)));
                let ended = ended.unwrap_or_else(|_| Err(PyRuntimeError::new_err("A worker stopped unexpectedly.")));
                let _ = ended.map_err(|error| post.send(Err(error)));
            })?;
        }
        let clock = Instant::now();
        let mut next_tick = Duration::ZERO;
        let mut dispatch = study.begin(Pacing { lanes: 2 * workers, ..Pacing::default() }, 0.0).map_err(refused)?;
        while !dispatch.resting {
            dispatch.batches.into_iter().for_each(|batch| drop(queue.send(batch)));
            let deliveries = inbox.recv_timeout(TICK).into_iter().chain(inbox.try_iter()).collect::<PyResult<_>>()?;
            dispatch = study.step(deliveries, clock.elapsed().as_secs_f64()).map_err(refused)?;
            if clock.elapsed() > next_tick {
                tick(study.share())?;
                next_tick = clock.elapsed() + TICK;
            }
        }
        Ok(study)
    }
}
