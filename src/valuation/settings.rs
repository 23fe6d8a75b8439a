//! What a user may choose about a valuation, and the check that turns it into a plan.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::methods::{self, MethodKind};
use super::scores::{self, ScoreKind};
use crate::model::{self, ModelKind, Pace};
use crate::refusal::{Result, refuse};

pub const MOST_SPLITS: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Environment {
    /// Each out-of-class row with chance ½.
    Canonical,
    /// For each other class a uniform size, then that many rows.
    BySize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Whole rounds, for as long as the caller likes.
    Rounds,
    Exact,
    /// Rounds that may end early, until a second run would agree on the ranking.
    UntilStable,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Settings {
    pub method: String,
    pub model: String,
    pub score: String,
    pub mode: Mode,
    /// How many ways to halve a table that has no dev rows. If missing, as many as the run has room for.
    pub splits: Option<usize>,
    pub environment: Environment,
    /// The c of a_in · c^a_out.
    pub base: f64,
    /// The tolerance ε; 0 turns truncation off.
    pub truncation: f64,
    pub alpha: f64,
    pub beta: f64,
    pub seed: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            method: "cs".into(),
            model: "logistic".into(),
            score: "accuracy".into(),
            mode: Mode::Rounds,
            splits: None,
            environment: Environment::Canonical,
            base: std::f64::consts::E,
            truncation: 0.0,
            alpha: 16.0,
            beta: 1.0,
            seed: 0,
        }
    }
}

/// Settings that have been checked.
#[derive(Clone)]
pub struct Plan {
    pub settings: Settings,
    pub method: &'static MethodKind,
    pub model: &'static ModelKind,
    pub score: &'static ScoreKind,
}

impl Settings {
    pub fn check(&self) -> Result<Plan> {
        let (method, model) = (methods::kind(&self.method)?, model::kind(&self.model)?);
        if model.pace == Pace::TargetOnly {
            refuse!("The {} model is too slow to value rows with. It is only a target for transfer.", model.name);
        }
        if !(self.base > 1.0 && self.base <= 1e6) {
            refuse!("The base c must be above 1 and at most 1,000,000, not {}.", self.base);
        }
        if !(0.0..1.0).contains(&self.truncation) {
            refuse!("The truncation tolerance must be at least 0 and below 1, not {}.", self.truncation);
        }
        if self.truncation > 0.0 && self.mode == Mode::Exact {
            refuse!("Exact values cannot be truncated. Turn one of the two off.");
        }
        if let Some(shape) = [self.alpha, self.beta].into_iter().find(|shape| !(1e-3..=1e6).contains(shape)) {
            refuse!("Beta Shapley's α and β must be from 0.001 to 1,000,000, not {shape}.");
        }
        if let Some(splits) = self.splits.filter(|splits| !(1..=MOST_SPLITS).contains(splits)) {
            refuse!("splits must be a whole number from 1 to {MOST_SPLITS}, not {splits}.");
        }
        Ok(Plan { settings: self.clone(), method, model, score: scores::kind(&self.score)? })
    }
}

impl Plan {
    pub(super) fn uses_neighbours(&self) -> bool {
        self.method.name == "knn-shapley" || self.method.uses_model && self.model.name == "knn"
    }
}
