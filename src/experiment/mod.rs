//! What values are good for: the paper's experiments on removal, noise and transfer.

pub mod comparison;
pub mod growth;
pub mod noise;
pub mod plan;
pub mod ranking;
pub mod removal;
pub mod standings;
pub mod trial;
