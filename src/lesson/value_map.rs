//! What a new point would be worth at each place. A unit adds it at one place and runs the ordinary valuation.
//!
//! Every place in a pass uses the same seed, so neighbouring tiles differ by place and not by luck.

use serde::Serialize;
use tsify::Tsify;

use super::scene::SIDE;
use crate::data::{Dataset, Part};
use crate::job::Job;
use crate::options::{Settings, StoppingRule};
use crate::random::{Purpose, derive};
use crate::refusal::{Result, refuse};
use crate::stats::mean;
use crate::table::Cells;
use crate::valuation::{Plan, Valuation};

const TILES: usize = 24;
/// Places are visited on ever finer grids, this many tiles apart.
const STRIDES: [usize; 4] = [8, 4, 2, 1];
const PASSES: usize = 4;
const ROUNDS_A_PASS: usize = 64;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct MapReport {
    /// Empty until the first place has been valued.
    pub tiles: Vec<Tile>,
    /// The width of a tile.
    pub size: f64,
}

#[derive(Debug, Clone, Copy, Serialize, Tsify)]
pub struct Tile {
    pub x: f64,
    pub y: f64,
    pub value: f64,
}

pub struct ValueMap {
    /// The scene, with the new point as its last training row.
    dataset: Dataset,
    settings: Settings,
    order: Vec<usize>,
    passes: usize,
    /// Each tile's value in each pass so far.
    values: Vec<Vec<f64>>,
}

fn centre(tile: usize) -> [f64; 2] {
    [tile % TILES, tile / TILES].map(|step| (step as f64 + 0.5) * SIDE / TILES as f64)
}

/// The tile that speaks for `tile` on a coarser grid.
fn stand_in(tile: usize, stride: usize) -> usize {
    let snap = |step: usize| step / stride * stride + stride / 2;
    snap(tile / TILES) * TILES + snap(tile % TILES)
}

impl ValueMap {
    pub fn new(mut dataset: Dataset, class: usize, settings: &Settings) -> Result<Self> {
        let row = dataset.file_rows.len();
        let [first, second] = &mut dataset.features[..] else { refuse!("A value map needs exactly two columns.") };
        let (Cells::Numbers(xs), Cells::Numbers(ys)) = (&mut first.cells, &mut second.cells) else {
            refuse!("A value map needs columns of numbers.");
        };
        xs.insert(row, 0.0);
        ys.insert(row, 0.0);
        dataset.target.labels.insert(row, Some(class));
        dataset.parts.insert(row, Part::Train);
        dataset.file_rows.push(row + 1);
        Valuation::of_rows(dataset.clone(), settings, &StoppingRule::default())?;
        let exact = !Plan::of(settings)?.samples();
        let mut order: Vec<usize> = (0..TILES * TILES).collect();
        order.sort_by_key(|&tile| STRIDES.iter().position(|&stride| stand_in(tile, stride) == tile));
        let passes = if exact { 1 } else { PASSES };
        let values = vec![Vec::new(); order.len()];
        Ok(Self { dataset, settings: settings.clone(), order, passes, values })
    }

    fn value_at(&self, tile: usize, pass: usize) -> Option<f64> {
        let mut dataset = self.dataset.clone();
        let row = self.dataset.file_rows.len() - 1;
        for (feature, coordinate) in dataset.features.iter_mut().zip(centre(tile)) {
            if let Cells::Numbers(numbers) = &mut feature.cells {
                numbers[row] = coordinate;
            }
        }
        let seed = derive(self.settings.seed.into(), Purpose::Example, &[pass]) as u32;
        let stop = StoppingRule { rounds: Some(ROUNDS_A_PASS), ..StoppingRule::default() };
        Valuation::of_rows(dataset, &Settings { seed, ..self.settings.clone() }, &stop)
            .ok()?
            .complete()?
            .rows
            .pop()?
            .value
    }
}

impl Job for ValueMap {
    type Output = Option<f64>;
    type Report = MapReport;

    fn units(&self) -> Option<usize> {
        Some(self.passes * self.order.len())
    }

    fn run(&mut self, unit: usize) -> Option<f64> {
        self.value_at(self.order[unit % self.order.len()], unit / self.order.len())
    }

    fn absorb(&mut self, unit: usize, output: Option<f64>) {
        self.values[self.order[unit % self.order.len()]].extend(output);
    }

    fn report(&mut self) -> Option<MapReport> {
        // A pass counts once it is whole, so that all tiles share the same draws.
        let passes = self.values.iter().map(Vec::len).min().unwrap_or(0).max(1);
        let tile = |tile: usize| {
            let known = STRIDES.iter().rev().find_map(|&stride| self.values[stand_in(tile, stride)].get(..passes))?;
            let [x, y] = centre(tile);
            Some(Tile { x, y, value: mean(known) })
        };
        Some(MapReport { tiles: (0..self.order.len()).filter_map(tile).collect(), size: SIDE / TILES as f64 })
    }
}
