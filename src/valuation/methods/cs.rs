//! CS-Shapley (Schoch, Xu and Ji 2022): each class plays for a_in · c^a_out, in environments drawn from the others.

use super::MethodKind;
use crate::data::Takes;
use crate::valuation::samplers::{semivalue, weighting};

pub const KIND: MethodKind = MethodKind {
    name: "cs",
    title: "CS-Shapley",
    takes: Takes::Classes,
    advice: "Asks what a row does for its own class first. Start here.",
    uses_model: true,
    uses_dev: true,
    samples: true,
    classwise: true,
    efficient: false,
    pass: "cs",
    build: |setup| semivalue(setup, weighting::shapley),
};
