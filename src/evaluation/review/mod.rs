//! The label review: which labels look wrong, what they should be, and why.

mod explain;
mod kernel;
mod labelled;
mod map;
mod pool;
mod report;
mod run;
mod waterfall;
mod witness;

pub use explain::{Explainer, RowExplanation};
pub use map::{RowMap, row_map};
pub use report::ReviewReport;
pub use run::Review;
