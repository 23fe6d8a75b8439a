//! Every number that Shapley Lab shows. docs/architecture.md says which module may use which.

pub mod evaluation;
pub mod explore;
pub mod game;
pub mod job;
pub mod model;
mod random;
pub mod refusal;
pub mod stats;
pub mod table;
pub mod valuation;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
mod wording;
