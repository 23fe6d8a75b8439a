//! The lessons on in-class and out-of-class contribution: a playground of points, and the value function on trial.

pub mod convergence;
pub mod functions;
pub mod hand;
mod moves;
mod pair;
mod presets;
mod regions;
pub mod removal;
mod scene;
mod search;
pub mod shap;
pub mod split;
pub mod stage;
pub mod two_moves;
mod value_map;

pub use moves::{RankMove, rank_moves};
pub use pair::{Pair, PairRow, PairScores};
pub use presets::{PRESETS, Preset, PresetDraw, preset};
pub use regions::{ClassRegion, regions};
pub use scene::{CLASS_NAMES, MOST_POINTS, SIDE, Scene, ScenePoint};
pub use search::{PairReport, PairSearch};
pub use value_map::{MapReport, ValueMap};

use std::rc::Rc;

use crate::data::Problem;
use crate::model::{Fitting, Learner};
use crate::options::Settings;
use crate::refusal::Result;
use crate::valuation::Plan;

/// Numbers that differ by less than this are equal.
const ROUNDING: f64 = 1e-9;

/// Fully converged, because these models are shown one at a time and not averaged.
fn learner(problem: Problem, settings: &Settings) -> Result<Learner> {
    Ok(Learner::new(Plan::of(settings)?.model, Rc::new(problem), Fitting { tight: true, seed: settings.seed.into() }))
}

/// For each dev row, whether the model gets it right.
fn verdicts(learner: &mut Learner) -> Vec<bool> {
    let predicted = learner.predict_dev().classes;
    predicted.iter().zip(&learner.problem.dev.labels).map(|(&class, &label)| class == Some(label)).collect()
}
