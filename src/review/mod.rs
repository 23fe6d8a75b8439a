//! The label review: which labels look wrong, what they should be, and why.

mod advice;
mod beliefs;
mod checked;
mod classes;
mod conclusion;
mod counts;
mod effect;
mod evidence;
mod explain;
mod kernel;
mod labelled;
mod learning;
mod map;
mod minimise;
mod noise_model;
mod numbers;
mod opinions;
mod overlap;
mod range;
mod regressors;
mod remarks;
mod result;
mod run;
mod trial;
mod trusted;
mod words;

pub use advice::{Advice, LOW_SUSPICION, Outlook};
pub use checked::CheckFindings;
pub use counts::{Mistake, WrongLabels};
pub use effect::{Effect, Effects, effects};
pub use explain::{Explainer, RowExplanation};
pub use map::{RowMap, row_map};
pub use result::{EvidencePart, ReviewResult, ReviewedRow};
pub use run::Review;
pub use trial::{AdviceTrial, judge_trial};
