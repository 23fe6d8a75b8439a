//! What values are good for: the paper's experiments, and finding and fixing wrong labels.

pub mod fixing;
pub mod noise;
pub mod removal;
pub mod review;
pub mod standings;
pub mod trial;
