//! What a request may ask for, and what it gets when it does not say. The build hands this to the doors.

use indexmap::IndexMap;
use serde::Serialize;
use tsify::Tsify;

use super::stage::USUAL_PATIENCE;
use crate::model::{MODELS, ModelKind};
use crate::options::{Command, OPTIONS, OptionSpec, Options, REQUIRED};
use crate::valuation::methods::{METHODS, MethodKind};
use crate::valuation::scores::{SCORES, ScoreKind};
use crate::valuation::suiting::FOR_NUMBERS;

#[derive(Serialize, Tsify)]
pub struct Catalogue {
    options: &'static [OptionSpec],
    #[tsify(type = "Required<Options>")]
    defaults: Options,
    #[tsify(type = "Partial<Record<Command, string>>")]
    required: IndexMap<Command, &'static str>,
    /// The method and the model for a numeric target.
    #[serde(rename = "forNumbers")]
    for_numbers: [&'static str; 2],
    /// The seconds that a run waits to settle, if nothing else limits it.
    patience: f64,
    methods: &'static [MethodKind],
    models: &'static [ModelKind],
    scores: &'static [ScoreKind],
}

pub fn catalogue() -> Catalogue {
    let required = REQUIRED.into();
    Catalogue {
        options: &OPTIONS,
        defaults: Options::default(),
        required,
        for_numbers: FOR_NUMBERS,
        patience: USUAL_PATIENCE,
        methods: METHODS,
        models: MODELS,
        scores: SCORES,
    }
}
