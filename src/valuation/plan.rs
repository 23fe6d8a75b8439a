//! Settings, with the method, the model and the score that they name.

use super::methods::{self, MethodKind};
use super::scores::{self, ScoreKind};
use crate::model::{self, ModelKind, Pace};
use crate::options::Settings;
use crate::refusal::{Result, refuse};

#[derive(Clone)]
pub struct Plan {
    pub settings: Settings,
    pub method: &'static MethodKind,
    pub model: &'static ModelKind,
    pub score: &'static ScoreKind,
}

impl Settings {
    pub fn score_name(&self) -> &str {
        self.score.as_deref().unwrap_or(scores::accuracy::KIND.name)
    }
}

impl Plan {
    pub fn of(settings: &Settings) -> Result<Self> {
        let method = methods::kind(&settings.method)?;
        let model = model::kind(&settings.model)?;
        if model.pace == Pace::TargetOnly {
            refuse!("The {} model is too slow to value rows with. It is only a target for transfer.", model.name);
        }
        Ok(Self { settings: settings.clone(), method, model, score: scores::kind(settings.score_name())? })
    }

    /// False where every coalition that a value rests on is fitted.
    pub fn samples(&self) -> bool {
        self.method.samples && !self.settings.exact
    }
}
