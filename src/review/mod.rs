//! The label review: which labels look wrong, what they should be, and why.

mod advice;
mod conclusion;
mod counts;
mod effect;
mod evidence;
mod explain;
mod kernel;
mod labelled;
mod map;
mod noise_model;
mod overlap;
mod remarks;
mod result;
mod run;
mod waterfall;
mod words;

pub use advice::{Advice, Outlook};
pub use counts::{Mistake, WrongLabels};
pub use effect::{Effect, Effects, effects};
pub use explain::{Explainer, RowExplanation};
pub use map::{RowMap, row_map};
pub use result::{EvidencePart, ReviewResult, ReviewedRow};
pub use run::Review;
