//! Data Shapley (Ghorbani and Zou 2019): all rows play one game, for accuracy on the dev set.

use super::MethodKind;
use crate::data::Takes;
use crate::valuation::samplers::{semivalue, weighting};

pub const KIND: MethodKind = MethodKind {
    name: "tmc",
    title: "Data Shapley",
    takes: Takes::Both,
    advice: "The classic: each row's fair share of the overall score.",
    uses_model: true,
    uses_dev: true,
    samples: true,
    classwise: false,
    efficient: true,
    pass: "tmc",
    build: |setup| semivalue(setup, weighting::shapley),
};
