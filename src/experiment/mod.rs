//! What values are good for: the paper's experiments, and those that tell a user what to do with a table.

pub mod classifiers;
pub mod comparison;
pub mod growth;
pub mod noise;
mod paired;
pub mod plan;
pub mod pruning;
pub mod ranking;
pub mod removal;
pub mod standings;
pub mod trial;
