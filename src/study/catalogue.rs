//! What a request may ask for, and what it gets when it does not say.

use serde::Serialize;
use tsify::Tsify;

use super::request::{MOST_ROUNDS, Request, USUAL_ROUNDS};
use crate::data::MOST_ROWS;
use crate::experiment::plan::Plan;
use crate::model::{MODELS, Pace};
use crate::valuation::MOST_SPLITS;
use crate::valuation::methods::METHODS;
use crate::valuation::scores::SCORES;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    methods: Vec<MethodChoice>,
    models: Vec<ModelChoice>,
    scores: Vec<ScoreChoice>,
    defaults: Request,
    usual_plan: Plan,
    usual_rounds: usize,
    most_rounds: usize,
    most_rows: usize,
    most_splits: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MethodChoice {
    name: &'static str,
    title: &'static str,
    advice: &'static str,
    uses_model: bool,
    uses_dev: bool,
    classwise: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ModelChoice {
    name: &'static str,
    title: &'static str,
    advice: &'static str,
    target_only: bool,
    most_quick_rows: usize,
}

#[derive(Serialize, Tsify)]
struct ScoreChoice {
    name: &'static str,
    title: &'static str,
    advice: &'static str,
}

pub fn catalogue() -> Catalogue {
    let methods = METHODS.iter().map(|kind| MethodChoice {
        name: kind.name,
        title: kind.title,
        advice: kind.advice,
        uses_model: kind.uses_model,
        uses_dev: kind.uses_dev,
        classwise: kind.classwise,
    });
    let models = MODELS.iter().map(|kind| ModelChoice {
        name: kind.name,
        title: kind.title,
        advice: kind.advice,
        target_only: kind.pace == Pace::TargetOnly,
        most_quick_rows: kind.most_quick_rows,
    });
    Catalogue {
        methods: methods.collect(),
        models: models.collect(),
        scores: SCORES
            .iter()
            .map(|kind| ScoreChoice { name: kind.name, title: kind.title, advice: kind.advice })
            .collect(),
        defaults: Request::default(),
        usual_plan: Plan::default(),
        usual_rounds: USUAL_ROUNDS,
        most_rounds: MOST_ROUNDS,
        most_rows: MOST_ROWS,
        most_splits: MOST_SPLITS,
    }
}
