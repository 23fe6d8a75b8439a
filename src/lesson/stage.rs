//! The paper's figure 1, live: what a point of the first class changes when it joins one fixed training set.

use serde::Serialize;
use tsify::Tsify;

use super::presets::named;
use super::regions::{ClassRegion, outlines};
use super::scene::{SIDE, Scene, ScenePoint};
use super::{learner, verdicts};
use crate::data::{Problem, Samples};
use crate::model::Learner;
use crate::options::Settings;
use crate::refusal::Result;
use crate::valuation::position::Position;

/// A draw that shows both of the paper's claims, which few do: a pair of twins, and a wrong label that hurts its class.
const SEED: u32 = 80_448;
/// Of the twins, the one that helps its own class.
pub const FIRST_PLACE: (f64, f64) = (6.2, 4.6);
/// Well inside the other class.
pub const WRONG_PLACE: (f64, f64) = (7.8, 7.8);
const TRAINING_POINTS: usize = 8;
/// So that a dev point is one point of accuracy.
const DEV_POINTS: usize = 100;
const CLASSES: usize = 2;
const OWN: usize = 0;
/// The places that are tried for a twin, along each side.
const PLACES: usize = 25;

#[derive(Debug, Serialize, Tsify)]
pub struct Staged {
    pub before: Position,
    pub regions: Vec<ClassRegion>,
    pub newcomers: Vec<Newcomer>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Newcomer {
    pub point: ScenePoint,
    pub change: Position,
    /// The change in each class's part of the accuracy.
    pub by_class: Vec<f64>,
    /// The dev points that turn right, and that turn wrong.
    pub won: Vec<usize>,
    pub lost: Vec<usize>,
    pub regions: Vec<ClassRegion>,
}

pub struct Stage {
    pub scene: Scene,
}

/// The scale is fixed, or dragging a newcomer would move the model that it joins.
fn samples<'a>(points: impl Iterator<Item = &'a ScenePoint> + Clone) -> Samples {
    let scaled = |point: &ScenePoint| [point.x, point.y].map(|place| (place - SIDE / 2.0) / (SIDE / 5.0));
    Samples::new(2, points.clone().flat_map(scaled).collect(), points.map(|point| point.class).collect())
}

fn newcomer_at((x, y): (f64, f64)) -> ScenePoint {
    ScenePoint { x, y, class: OWN }
}

impl Stage {
    pub fn new() -> Result<Self> {
        let draw = |count, stream| Ok(named("overlap")?.points(count, CLASSES, SEED, stream));
        Ok(Self { scene: Scene { classes: CLASSES, train: draw(TRAINING_POINTS, 0)?, dev: draw(DEV_POINTS, 1)? } })
    }

    fn trained(&self, newcomer: Option<&ScenePoint>) -> Result<Learner> {
        let train = samples(self.scene.train.iter().chain(newcomer));
        let rows = train.all();
        let problem = Problem { cell_variance: 1.0, ..Problem::new(train, samples(self.scene.dev.iter()), CLASSES) };
        let mut learner = learner(problem, &Settings::default())?;
        learner.fit(&rows);
        Ok(learner)
    }

    fn hits(&self, newcomer: Option<&ScenePoint>) -> Result<Vec<f64>> {
        Ok(self.trained(newcomer)?.hits().iter().map(|&hits| hits.into()).collect())
    }

    /// Each place is that of a newcomer who joins alone.
    pub fn joined_by(&self, places: &[(f64, f64)]) -> Result<Staged> {
        let points: Vec<ScenePoint> = places.iter().copied().map(newcomer_at).collect();
        Scene { train: points.clone(), ..self.scene.clone() }.check()?;
        let regions = |newcomer| {
            self.trained(newcomer)
                .map(|mut learner| outlines(CLASSES, |grid| learner.predict(&samples(grid.iter())).classes))
        };
        let right = |newcomer| Ok(verdicts(&mut self.trained(newcomer)?));
        let position = |hits: &[f64]| Position::of_hits(hits, OWN, DEV_POINTS, Settings::default().base);
        let (hits_before, right_before) = (self.hits(None)?, right(None)?);
        let before = position(&hits_before);
        let mut newcomers = Vec::new();
        for point in &points {
            let (hits, right_now) = (self.hits(Some(point))?, right(Some(point))?);
            let turned =
                |to: bool| (0..DEV_POINTS).filter(|&row| right_now[row] == to && right_before[row] != to).collect();
            newcomers.push(Newcomer {
                point: *point,
                change: position(&hits).since(&before),
                by_class: hits.iter().zip(&hits_before).map(|(now, then)| (now - then) / DEV_POINTS as f64).collect(),
                won: turned(true),
                lost: turned(false),
                regions: regions(Some(point))?,
            });
        }
        Ok(Staged { before, regions: regions(None)?, newcomers })
    }

    /// The place that comes nearest to the same accuracy as `place`, and differs most in how the own class fares.
    pub fn twin_of(&self, place: (f64, f64)) -> Result<(f64, f64)> {
        let outcome = |place| self.hits(Some(&newcomer_at(place))).map(|hits| (hits.iter().sum::<f64>(), hits[OWN]));
        let step = |index: usize| (index as f64 + 0.5) * SIDE / PLACES as f64;
        let wanted = outcome(place)?;
        let mut best = ((f64::MIN, 0.0), place);
        for other in (0..PLACES * PLACES).map(|index| (step(index % PLACES), step(index / PLACES))) {
            let (all, own) = outcome(other)?;
            let merit = (-(all - wanted.0).abs(), (own - wanted.1).abs());
            // A twin right beside the point would hide it.
            if merit > best.0 && (other.0 - place.0).hypot(other.1 - place.1) > 1.0 {
                best = (merit, other);
            }
        }
        Ok(best.1)
    }
}
