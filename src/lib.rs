//! Every number that Shapley Lab shows. Dependencies point one way: wasm → evaluation → valuation → model → table.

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
mod wasm;
