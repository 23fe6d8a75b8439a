//! Says which units to run next, absorbs their outputs in order, and keeps the clock. It does no waiting of its own: a
//! host runs each batch on any worker, hands back the outputs, and says what time it is, in seconds.
//!
//! The numbers do not depend on how many workers there are, on their speed, or on stopping and continuing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::stage::{Absorbed, Assignment};
use super::{Study, StudyResult};
use crate::bytes::Bytes;
use crate::refusal::Result;

/// A batch is at most this many times the size of the last, since its first units may be the quick ones.
const MOST_GROWTH: usize = 4;

#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Pacing {
    /// How many batches may be out at once.
    pub lanes: usize,
    /// How long a batch should take. Shorter is more responsive, and longer a little faster.
    pub batch_seconds: f64,
    /// A first look rests at this many units, or at the first that come after this many seconds.
    pub pause_units: Option<usize>,
    pub pause_seconds: Option<f64>,
}

impl Default for Pacing {
    fn default() -> Self {
        Self { lanes: 1, batch_seconds: 0.05, pause_units: None, pause_seconds: None }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct UnitBatch {
    pub epoch: u32,
    /// Tells a worker which of the study's jobs the units are of.
    pub brief: Bytes,
    pub first: usize,
    pub end: usize,
}

#[derive(Debug, Deserialize, Tsify)]
pub struct Delivery {
    pub batch: UnitBatch,
    pub outputs: Bytes,
    /// How long the worker took.
    pub seconds: f64,
}

/// What the host is to do now.
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Dispatch {
    /// Batches of an earlier epoch are no longer wanted.
    pub epoch: u32,
    pub batches: Vec<UnitBatch>,
    /// What has been found since the last dispatch, for a later study to recall.
    pub notes: Vec<Bytes>,
    /// True if nothing is wanted until the study is begun again.
    pub resting: bool,
    /// When to step again, even if nothing has been delivered.
    pub wake_at: Option<f64>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename = "StudyProgress", rename_all = "camelCase")]
pub struct Progress {
    /// The share of the work that is done, if it is known.
    pub share: Option<f64>,
    /// The seconds of work so far, not counting rests.
    pub seconds: f64,
    pub seconds_left: Option<f64>,
    /// The same, if no clock were to end the study.
    pub seconds_needed: Option<f64>,
    pub finished: bool,
    /// Missing until there is something to show.
    pub result: Option<StudyResult>,
}

#[derive(Default)]
pub(super) struct Coordinator {
    pacing: Pacing,
    epoch: u32,
    job: Option<OpenJob>,
    batch_size: usize,
    /// When the study was last begun, and last stepped.
    begun: f64,
    now: f64,
    seconds: f64,
    /// The share that recalled notes gave for nothing.
    head_start: Option<f64>,
}

/// The job whose units are out.
struct OpenJob {
    assignment: Assignment,
    opened: f64,
    absorbed: Absorbed,
    /// The first unit that no batch has, and how many batches are out.
    claimed: usize,
    out: usize,
    /// Outputs that came before their turn, by their first unit.
    early: BTreeMap<usize, Bytes>,
}

impl OpenJob {
    fn deadline(&self) -> Option<f64> {
        let patience = self.assignment.patience.filter(|_| self.absorbed.showable);
        self.assignment.time_limit.or(patience).map(|seconds| self.opened + seconds)
    }
}

impl Study {
    /// Starts the study, or continues it with a fresh allowance of time. Batches that are still out are forgotten.
    pub fn begin(&mut self, pacing: Pacing, now: f64) -> Result<Dispatch> {
        let coordinator = &mut self.coordinator;
        coordinator.pacing = pacing;
        coordinator.job = None;
        (coordinator.begun, coordinator.now) = (now, now);
        let dispatch = self.step(Vec::new(), now)?;
        if self.coordinator.head_start.is_none() {
            self.coordinator.head_start = Some(self.course.share().unwrap_or(0.0));
        }
        Ok(dispatch)
    }

    pub fn step(&mut self, deliveries: Vec<Delivery>, now: f64) -> Result<Dispatch> {
        self.coordinator.seconds += now - self.coordinator.now;
        self.coordinator.now = now;
        deliveries.into_iter().try_for_each(|delivery| self.receive(delivery))?;
        let mut dispatch = Dispatch::default();
        dispatch.resting = !self.turn_to_open_job(&mut dispatch.notes)? || self.coordinator.pauses();
        if !dispatch.resting {
            dispatch.batches = self.coordinator.claim();
            dispatch.wake_at = self.coordinator.job.as_ref().and_then(OpenJob::deadline);
        }
        Ok(Dispatch { epoch: self.coordinator.epoch, ..dispatch })
    }

    /// The share that [`Self::progress`] would give, without the cost of its result.
    pub fn share(&self) -> Option<f64> {
        self.course.share()
    }

    pub fn progress(&mut self) -> Progress {
        let Coordinator { seconds, now, head_start, job, .. } = &self.coordinator;
        let share = self.course.share();
        // What is left goes at the pace of the units so far, unless the clock ends the study first.
        let gained = share.map(|share| share - head_start.unwrap_or(0.0)).filter(|&gained| gained > 0.0);
        let at_this_pace = share.zip(gained).map(|(share, gained)| seconds * (1.0 - share) / gained);
        let deadline = job.as_ref().and_then(OpenJob::deadline).filter(|_| !self.course.outlasts_deadlines());
        let seconds_left = at_this_pace.map(|left| left.min(deadline.unwrap_or(f64::INFINITY) - now).max(0.0));
        Progress {
            share,
            seconds: *seconds,
            seconds_left,
            seconds_needed: at_this_pace,
            finished: self.course.is_finished(),
            result: self.course.result(),
        }
    }

    fn receive(&mut self, Delivery { batch, outputs, seconds }: Delivery) -> Result<()> {
        let Coordinator { pacing, epoch, job, batch_size, .. } = &mut self.coordinator;
        let Some(job) = job.as_mut().filter(|_| batch.epoch == *epoch) else { return Ok(()) };
        let fitting = (batch.end - batch.first) as f64 * pacing.batch_seconds / seconds.max(0.001);
        *batch_size = (fitting as usize).clamp(1, MOST_GROWTH * *batch_size);
        job.out -= 1;
        job.early.insert(batch.first, outputs);
        while let Some(outputs) = job.early.remove(&job.absorbed.done).filter(|_| !job.absorbed.ended) {
            job.absorbed = self.course.absorb(&outputs)?;
        }
        Ok(())
    }

    /// Closes a job that is over, and opens the next. False if there is none to work on.
    fn turn_to_open_job(&mut self, notes: &mut Vec<Bytes>) -> Result<bool> {
        let coordinator = &mut self.coordinator;
        match &coordinator.job {
            Some(job) if job.absorbed.ended => {}
            Some(job) if job.deadline().is_none_or(|deadline| coordinator.now < deadline) => return Ok(true),
            Some(_) if !self.course.outlasts_deadlines() => return Ok(false),
            Some(_) => self.course.cut_short(),
            None => {}
        }
        coordinator.epoch += 1;
        coordinator.job = self.course.assign(notes)?.map(|assignment| OpenJob {
            opened: coordinator.now,
            absorbed: Absorbed { done: assignment.done, ..Absorbed::default() },
            claimed: assignment.done,
            out: 0,
            early: BTreeMap::new(),
            assignment,
        });
        // A job that was recalled in part is new to this coordinator too.
        if coordinator.job.as_ref().is_some_and(|job| job.claimed == 0 || coordinator.batch_size == 0) {
            coordinator.batch_size = 1;
        }
        Ok(coordinator.job.is_some())
    }
}

impl Coordinator {
    fn pauses(&self) -> bool {
        let Some(OpenJob { assignment, absorbed, .. }) = &self.job else { return true };
        let is_late = self.pacing.pause_seconds.is_some_and(|seconds| self.now > self.begun + seconds);
        self.pacing.pause_units.is_some_and(|units| absorbed.done >= units)
            || (is_late && absorbed.done > assignment.done)
    }

    /// A batch for each free lane. The last units are shared evenly, so that the workers end together.
    fn claim(&mut self) -> Vec<UnitBatch> {
        let Some(job) = &mut self.job else { return Vec::new() };
        let goal = job.assignment.goal.into_iter().chain(self.pacing.pause_units).min().unwrap_or(usize::MAX);
        let mut batches = Vec::new();
        while job.out < self.pacing.lanes && job.claimed < goal {
            let first = job.claimed;
            job.claimed += self.batch_size.min((goal - first).div_ceil(self.pacing.lanes));
            if first > 0 {
                job.claimed = job.claimed.next_multiple_of(job.assignment.grain).min(goal);
            }
            job.out += 1;
            batches.push(UnitBatch { epoch: self.epoch, brief: job.assignment.brief.clone(), first, end: job.claimed });
        }
        batches
    }
}
