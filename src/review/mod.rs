//! The label review: which labels look wrong, what they should be, and why.

mod effect;
mod explain;
mod kernel;
mod labelled;
mod map;
mod noise_model;
mod report;
mod run;
mod waterfall;
mod witness;

pub use effect::{Effect, effects};
pub use explain::{Explainer, RowExplanation};
pub use map::{RowMap, row_map};
pub use report::{Evidence, EvidencePart, ReviewReport, ReviewRow, RowVerdict};
pub use run::Review;
