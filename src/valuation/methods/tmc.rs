//! Data Shapley (Ghorbani and Zou 2019): all rows play one game, for accuracy on the dev set.

use super::MethodKind;
use crate::valuation::samplers::{semivalue, weighting};

pub const KIND: MethodKind = MethodKind {
    name: "tmc",
    title: "Data Shapley",
    advice: "The classic: each row's fair share of overall accuracy.",
    uses_model: true,
    uses_dev: true,
    samples: true,
    classwise: false,
    efficient: true,
    pass: "tmc",
    build: |setup| semivalue(setup, weighting::shapley),
};
