//! Every number that Shapley Lab shows. Dependencies point one way: wasm → evaluation → valuation → model → table.

pub mod refusal;
pub mod table;
