//! Runs a study's batches on threads, while this one coordinates and keeps in touch with Python.

use std::cell::OnceCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use shapley_lab::data::Dataset;
use shapley_lab::pulse;
use shapley_lab::refusal::Result;
use shapley_lab::study::{Delivery, Pacing, Request, Study, UnitBatch};

use crate::guest::{Attempt, Hosting, OwnModel};
use crate::refused;

/// Between two looks at Ctrl-C and the progress bar.
const TICK: Duration = Duration::from_millis(100);

type Post = Sender<PyResult<Delivery>>;

pub struct Workload {
    pub request: Request,
    pub dataset: Dataset,
    pub model: Option<Arc<OwnModel>>,
    /// The caller's model has failed, and is not called again.
    pub has_failed: AtomicBool,
}

/// Tells the workers to drop their work, however the run ends.
#[derive(Default)]
struct Dismissal(Arc<AtomicBool>);

impl Drop for Dismissal {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

thread_local! {
    static DISMISSED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

fn is_dismissed() -> bool {
    DISMISSED.with(|flag| flag.get().is_some_and(|flag| flag.load(Relaxed)))
}

/// A long unit that nobody waits for would keep a core and its memory, so the thread unwinds out of it.
fn leave_when(dismissed: Arc<AtomicBool>) {
    DISMISSED.with(|flag| flag.set(dismissed).ok());
    pulse::listen(|| {
        if is_dismissed() {
            resume_unwind(Box::new(()));
        }
    });
}

impl Workload {
    /// Each thread needs a study of its own, and the caller's model for as long as it has that.
    fn open(self: &Arc<Self>, post: &Post) -> PyResult<(Study, Option<Hosting>)> {
        let (work, post) = (self.clone(), post.clone());
        let attempt: Attempt = Rc::new(move |call| {
            if let Some(Err(error)) = (!work.has_failed.load(Relaxed) && !is_dismissed()).then(|| Python::attach(call))
            {
                let _ = post.send(Err(error));
                work.has_failed.store(true, Relaxed);
            }
        });
        let hosting = self.model.as_ref().map(|model| model.host(attempt));
        Ok((Study::on(&self.request, self.dataset.clone()).map_err(refused)?, hosting))
    }

    fn run_batches(self: &Arc<Self>, batches: &Mutex<Receiver<UnitBatch>>, post: &Post) -> PyResult<()> {
        let (mut study, _hosting) = self.open(post)?;
        let next = || batches.lock().ok()?.recv().ok().filter(|_| !is_dismissed());
        while let Some(batch) = next() {
            let started = Instant::now();
            let outputs = study.run(&batch).map_err(refused)?;
            let _ = post.send(Ok(Delivery { batch, outputs, seconds: started.elapsed().as_secs_f64() }));
        }
        Ok(())
    }

    /// `tick` hears the share that is done, and `conclude` gets the study once it rests.
    pub fn run<T>(
        self: Arc<Self>,
        tick: impl Fn(Option<f64>) -> PyResult<()>,
        conclude: impl FnOnce(&mut Study) -> Result<T>,
    ) -> PyResult<T> {
        let dismissal = Dismissal::default();
        let (post, inbox): (Post, _) = mpsc::channel();
        // The coordinator may call the model too. An error of the model's then comes before whatever followed from it.
        let check_model = || inbox.try_iter().try_for_each(|message| message.map(drop));
        let opened = self.open(&post);
        let (mut study, _hosting) = check_model().and(opened)?;
        let (queue, batches) = mpsc::channel();
        let batches = Arc::new(Mutex::new(batches));
        let workers =
            self.request.options.output.workers.unwrap_or(thread::available_parallelism().map_or(1, usize::from));
        for _ in 0..workers {
            let (work, batches, post) = (self.clone(), batches.clone(), post.clone());
            let dismissed = dismissal.0.clone();
            // Nothing joins these threads, so Ctrl-C does not wait for a long unit.
            thread::Builder::new().spawn(move || {
                leave_when(dismissed);
                let ended = catch_unwind(AssertUnwindSafe(|| work.run_batches(&batches, &post)));
                let ended = ended.unwrap_or_else(|_| Err(PyRuntimeError::new_err("A worker stopped unexpectedly.")));
                if let (Err(error), false) = (ended, is_dismissed()) {
                    let _ = post.send(Err(error));
                }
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
        drop((queue, dismissal));
        let conclusion = conclude(&mut study).map_err(refused);
        check_model().and(conclusion)
    }
}
