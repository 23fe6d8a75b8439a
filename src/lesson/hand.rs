//! CS-Shapley on five rows, with every step kept: three players, and two rows of another class for the environments.

use serde::Serialize;
use tsify::Tsify;

use super::learner;
use super::scene::{Scene, ScenePoint};
use crate::game::{Fraction, Game, Lesson, Quantity};
use crate::options::{Environment, Settings};
use crate::refusal::{Result, refuse};
use crate::valuation::position::{Position, reach};
use crate::valuation::replay::Normalisation;

const PLAYERS: usize = 3;
const OTHERS: usize = 2;
const OWN: usize = 0;

const fn point(x: f64, y: f64, class: usize) -> ScenePoint {
    ScenePoint { x, y, class }
}

pub const FIRST_POINTS: [ScenePoint; PLAYERS + OTHERS] =
    [point(2.0, 3.0, 0), point(3.6, 7.0, 0), point(7.2, 4.2, 0), point(6.0, 7.6, 1), point(8.4, 2.4, 1)];

/// Ten, so that accuracies are tenths.
const DEV: [ScenePoint; 10] = [
    point(1.2, 5.2, 0),
    point(2.4, 8.4, 0),
    point(3.0, 1.4, 0),
    point(3.8, 4.6, 0),
    point(5.0, 2.6, 0),
    point(5.6, 5.6, 1),
    point(6.8, 1.2, 1),
    point(7.6, 9.0, 1),
    point(8.2, 6.4, 1),
    point(9.2, 4.4, 1),
];

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    pub scene: Scene,
    /// Bit `i` of the index is set when the other class's row `i` is there.
    pub environments: Vec<WorkedEnvironment>,
    pub reach: (f64, f64),
    /// For each player, the mean over environments, and that normalised.
    pub raw: Vec<f64>,
    pub values: Vec<f64>,
    pub normalisation: Normalisation,
    /// The training and the dev points, for the command line.
    pub files: (String, String),
}

#[derive(Debug, Serialize, Tsify)]
pub struct WorkedEnvironment {
    pub probability: Quantity,
    /// Indexed by the coalition of players.
    pub models: Vec<Position>,
    pub lesson: Lesson,
    pub values: Vec<f64>,
}

/// By size, one row is as likely as two, and none is never drawn.
fn probability(law: Environment, present: u32) -> Quantity {
    let quarters = match law {
        Environment::Canonical => 1,
        Environment::BySize => present,
    };
    Fraction::new(quarters.into(), 4.into()).into()
}

pub fn worksheet(train: &[ScenePoint], settings: &Settings) -> Result<Worksheet> {
    if !train.iter().map(|point| point.class).eq(FIRST_POINTS.map(|point| point.class)) {
        refuse!("The worksheet takes {PLAYERS} points of class A, and then {OTHERS} of class B.");
    }
    let scene = Scene { classes: 2, train: train.to_vec(), dev: DEV.to_vec() };
    scene.dataset()?;
    let mut learner = learner(scene.problem(&DEV), settings)?;
    let mut position = |set: usize| {
        let rows: Vec<usize> = (0..train.len()).filter(|row| set >> row & 1 == 1).collect();
        let hits: Vec<f64> = learner.fit(&rows).hits().iter().map(|&hits| hits.into()).collect();
        Position::of_hits(&hits, OWN, DEV.len(), settings.base)
    };
    let mut environments = Vec::new();
    let mut raw = vec![0.0; PLAYERS];
    for present in 0..1_usize << OTHERS {
        let models: Vec<Position> = (0..1 << PLAYERS).map(|players| position(present << PLAYERS | players)).collect();
        let lesson = Game::measured(models.iter().map(|model| model.worth))?.lesson()?;
        let values: Vec<f64> = lesson.order_means.iter().map(|mean| mean.float.unwrap_or_default()).collect();
        let probability = probability(settings.environment, present.count_ones());
        raw.iter_mut().zip(&values).for_each(|(sum, value)| *sum += probability.float.unwrap_or_default() * value);
        environments.push(WorkedEnvironment { probability, models, lesson, values });
    }
    let correct = learner.fit(&(0..train.len()).collect::<Vec<_>>()).hits()[OWN] as usize;
    let normalisation = Normalisation::new(raw.iter().sum(), correct, DEV.len());
    Ok(Worksheet {
        environments,
        reach: reach(&learner.problem, OWN),
        values: raw.iter().map(|raw| raw * normalisation.scale + 0.0).collect(),
        raw,
        normalisation,
        files: (ScenePoint::table(train), ScenePoint::table(&DEV)),
        scene,
    })
}
