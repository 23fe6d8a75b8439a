//! All that decides a study's result, besides its files, as plain data.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::reading::DataChoices;
use super::stage::Limits;
use crate::experiment::plan::Plan;
use crate::refusal::{Result, refuse};
use crate::table::Decisions;
use crate::valuation::{Mode, Settings};

/// The paper's K.
pub const USUAL_ROUNDS: usize = 500;
pub const MOST_ROUNDS: usize = 10_000_000;
/// How long a run waits to settle when nobody is watching it.
const USUAL_PATIENCE: f64 = 300.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Request {
    pub task: Task,
    pub data: DataChoices,
    /// Carried out on the training rows before anything else.
    pub decisions: Decisions,
    pub settings: Settings,
    pub stop: Stop,
}

/// The task also says who the players are.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Task {
    #[default]
    Value,
    Review {
        /// Narrows the public result to the rows with this label.
        #[tsify(optional)]
        class: Option<String>,
    },
    Sources {
        /// To share out among them in the public result.
        #[tsify(optional)]
        budget: Option<f64>,
    },
    Growth,
    Compare {
        plan: Plan,
    },
    PairSearch,
    ValueMap {
        class: usize,
    },
}

/// How long sampling goes on. What the settings' mode has no use for is ignored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Stop {
    /// For a set number of rounds.
    pub rounds: Option<usize>,
    /// Caps on a run that waits to settle, in rounds and in seconds.
    pub max_rounds: Option<usize>,
    pub patience: Option<f64>,
    /// In seconds, for any mode.
    pub time_limit: Option<f64>,
}

impl Stop {
    pub(super) fn limits(&self, mode: Mode) -> Result<Limits> {
        let usual = (self.max_rounds.is_none() && self.time_limit.is_none()).then_some(USUAL_PATIENCE);
        let (rounds, patience) = match mode {
            Mode::Rounds | Mode::Exact => (self.rounds.or(Some(USUAL_ROUNDS)), None),
            Mode::UntilStable => (self.max_rounds, self.patience.or(usual)),
        };
        let limits = Limits { rounds, patience, time_limit: self.time_limit };
        if let Some(rounds) = limits.rounds.filter(|rounds| !(1..=MOST_ROUNDS).contains(rounds)) {
            refuse!("rounds must be a whole number from 1 to {MOST_ROUNDS}, not {rounds}.");
        }
        if let Some(seconds) =
            [patience, self.time_limit].into_iter().flatten().find(|&seconds| seconds.is_nan() || seconds <= 0.0)
        {
            refuse!("A time limit must be above 0 seconds, not {seconds}.");
        }
        Ok(limits)
    }
}
