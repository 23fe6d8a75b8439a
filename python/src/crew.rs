//! A study's units on every core. This thread absorbs them in order, and keeps in touch with Python.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use shapley_lab::bytes::Bytes;
use shapley_lab::data::{Dataset, Problem};
use shapley_lab::model::guest::{self, Classify};
use shapley_lab::study::{Absorbed, Assignment, Request, Study};

use crate::refused;

/// Between two looks at Ctrl-C and the progress bar.
const TICK: Duration = Duration::from_millis(100);

type Post = SyncSender<PyResult<(usize, Bytes)>>;

pub struct Work {
    pub request: Request,
    pub dataset: Dataset,
    /// Called with the bytes of the training cells, their labels, and the bytes of the dev cells.
    pub classifier: Option<Py<PyAny>>,
    pub next: AtomicUsize,
    pub over: AtomicBool,
}

/// Tells the workers to stop, however the run ends.
struct Ending<'a>(&'a Work);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.0.over.store(true, Relaxed);
        guest::host(None);
    }
}

impl Work {
    /// Each thread needs a study of its own.
    fn open(self: &Arc<Self>, post: &Post) -> PyResult<Study> {
        let (work, post) = (self.clone(), post.clone());
        let classify = move |problem: &Problem, rows: &[usize]| {
            let Some(classifier) = work.classifier.as_ref().filter(|_| !work.over.load(Relaxed)) else {
                return Vec::new();
            };
            let cells: Vec<f64> = rows.iter().flat_map(|&row| problem.train.row(row)).copied().collect();
            let labels: Vec<usize> = rows.iter().map(|&row| problem.train.labels[row]).collect();
            let predicted = Python::attach(|py| {
                let [train, dev] =
                    [&cells, &problem.dev.values].map(|cells| PyBytes::new(py, bytemuck::cast_slice(cells)));
                classifier.call1(py, (train, labels, dev))?.extract(py)
            });
            predicted.unwrap_or_else(|error| {
                work.over.store(true, Relaxed);
                let _ = post.send(Err(error));
                Vec::new()
            })
        };
        guest::host(self.classifier.is_some().then(|| Rc::new(classify) as Classify));
        Study::on(self.request.clone(), self.dataset.clone()).map_err(refused)
    }

    fn labour(self: &Arc<Self>, brief: &Bytes, goal: usize, post: &Post) -> PyResult<()> {
        let mut study = self.open(post)?;
        loop {
            let unit = self.next.fetch_add(1, Relaxed);
            if unit >= goal || self.over.load(Relaxed) {
                return Ok(());
            }
            let output = study.run(brief, unit..unit + 1).map_err(refused)?;
            if !self.over.load(Relaxed) {
                let _ = post.send(Ok((unit, output)));
            }
        }
    }

    /// For a study of one job. `workers` is 0 for one a core, and `tick` hears the share that is done.
    pub fn run<T>(
        self: Arc<Self>,
        workers: usize,
        tick: impl Fn(Option<f64>) -> PyResult<()>,
        finish: impl FnOnce(&mut Study) -> PyResult<T>,
    ) -> PyResult<T> {
        let (_ending, (post, inbox)) = (Ending(&self), mpsc::sync_channel(256));
        let mut study = self.open(&post)?;
        let Some(Assignment { brief, goal, patience, time_limit, .. }) = study.assign().map_err(refused)?.assignment
        else {
            return finish(&mut study);
        };
        let (work, alarm) = (self.clone(), post.clone());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(workers).panic_handler(move |_| {
            let _ = alarm.send(Err(PyRuntimeError::new_err("A worker stopped unexpectedly.")));
        });
        // Nothing waits for the pool, so Ctrl-C does not wait for a long unit.
        let pool = pool.build().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        pool.spawn_broadcast(move |_| {
            let _ = work.labour(&brief, goal.unwrap_or(usize::MAX), &post).map_err(|error| post.send(Err(error)));
        });
        let (started, mut next_tick, mut early) = (Instant::now(), Duration::ZERO, BTreeMap::new());
        let (mut latest, is_past) = (Absorbed::default(), |limit: Option<f64>| {
            limit.is_some_and(|limit| started.elapsed().as_secs_f64() > limit)
        });
        while !(latest.ended || is_past(time_limit) || (latest.showable && is_past(patience))) {
            if let Some(output) = early.remove(&latest.done) {
                latest = study.absorb(&output).map_err(refused)?;
            } else if let Ok(arrived) = inbox.recv_timeout(TICK) {
                early.extend([arrived?]);
            }
            if started.elapsed() > next_tick {
                tick(study.share())?;
                next_tick = started.elapsed() + TICK;
            }
        }
        finish(&mut study)
    }
}
