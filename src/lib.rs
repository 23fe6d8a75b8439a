//! Every number that Shapley Lab shows. docs/architecture.md says which module may use which.

pub mod bytes;
pub mod data;
pub mod experiment;
pub mod explain;
pub mod game;
pub mod job;
mod kinds;
pub mod lesson;
pub mod model;
pub mod notice;
pub mod options;
pub mod pulse;
mod random;
pub mod refusal;
pub mod review;
pub mod sources;
pub mod stats;
pub mod study;
pub mod table;
pub mod valuation;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
mod wording;
