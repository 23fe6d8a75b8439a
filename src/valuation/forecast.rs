//! How long a valuation will take, from timing it on small samples of the table.

use serde::Serialize;
use tsify::Tsify;

use super::{Settings, Valuation};
use crate::data::{Dataset, Part, deal};
use crate::job::Job;
use crate::refusal::Result;

const FIRST_SAMPLE: usize = 64;
/// A unit that takes this long is timed well enough to scale up.
const ENOUGH_SECONDS: f64 = 0.025;
const SLOW_SECONDS: f64 = 60.0;
/// Needs no training, so it is quick at any size.
const QUICKEST_METHOD: &str = "knn-shapley";

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Forecast {
    pub seconds: f64,
    pub faster: Option<Faster>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Faster {
    pub method: String,
    pub model: String,
    pub seconds: f64,
}

fn shrunk(dataset: &Dataset, halvings: u32) -> Dataset {
    let kept = [Part::Train, Part::Dev].map(|part| {
        let rows = dataset.rows_in(part);
        deal(dataset, &rows, &[rows.len().div_ceil(1 << halvings)], 0).concat()
    });
    let mut rows = kept.concat();
    rows.sort_unstable();
    let mut sample = dataset.clone();
    sample.keep(&rows);
    sample
}

fn core_seconds(dataset: &Dataset, settings: &Settings, rounds: usize, clock: &dyn Fn() -> f64) -> Result<f64> {
    let mut seconds = 0.0;
    for halvings in (0..=(dataset.rows_in(Part::Train).len() / FIRST_SAMPLE).max(1).ilog2()).rev() {
        let mut job = Valuation::new(shrunk(dataset, halvings), settings)?;
        // The first unit fills caches, and two more cover one long and one short round.
        job.run(0);
        let (start, units) = (clock(), job.units());
        let timed = [2, 4].map(|unit| job.run(units.map_or(unit, |units| 1 % units))).len();
        let unit_seconds = (clock() - start) / timed as f64;
        let smaller = std::mem::replace(&mut seconds, unit_seconds * units.unwrap_or(rounds) as f64);
        if unit_seconds > ENOUGH_SECONDS {
            let growth = if smaller > 0.0 { (seconds / smaller).clamp(2.0, 8.0) } else { 4.0 };
            return Ok(seconds * growth.powi(halvings as i32));
        }
    }
    Ok(seconds)
}

/// A rough time for `rounds` on `workers`, and a much faster choice, if the valuation is slow. `clock` gives seconds.
pub fn if_slow(
    dataset: &Dataset,
    settings: &Settings,
    rounds: usize,
    workers: usize,
    clock: &dyn Fn() -> f64,
) -> Option<Forecast> {
    let time = |settings: &Settings| Some(core_seconds(dataset, settings, rounds, clock).ok()? / workers.max(1) as f64);
    let seconds = time(settings).filter(|&seconds| seconds > SLOW_SECONDS)?;
    let rivals = [
        Settings { model: Settings::default().model, ..settings.clone() },
        Settings { method: QUICKEST_METHOD.into(), ..settings.clone() },
    ];
    let faster = rivals.into_iter().filter(|rival| rival != settings).find_map(|rival| {
        let seconds = time(&rival).filter(|&quicker| quicker < (seconds / 4.0).min(SLOW_SECONDS))?;
        Some(Faster { method: rival.method, model: rival.model, seconds })
    });
    Some(Forecast { seconds, faster })
}
