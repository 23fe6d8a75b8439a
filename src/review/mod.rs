//! The label review: which labels look wrong, what they should be, and why.

mod advice;
mod effect;
mod explain;
mod findings;
mod kernel;
mod labelled;
mod map;
mod noise_model;
mod overlap;
mod report;
mod run;
mod waterfall;
mod witness;
mod words;

pub use advice::{Advice, Counsel, Outlook};
pub use effect::{Effect, effects};
pub use explain::{Explainer, RowExplanation};
pub use findings::{Findings, Mistake, Wrongs};
pub use map::{RowMap, row_map};
pub use report::{Evidence, EvidencePart, ReviewReport, ReviewRow, RowVerdict};
pub use run::Review;
