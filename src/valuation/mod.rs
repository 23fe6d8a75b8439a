//! What each player is worth. A method is a sampler and a weighting over a [`Utility`]; a stopping rule ends it.

mod average;
pub mod contour;
pub mod findings;
mod fold;
pub mod methods;
mod plan;
mod players;
pub mod position;
mod remarks;
pub mod replay;
mod result;
mod run;
mod samplers;
mod schedule;
pub mod scores;
mod split;
mod stability;
mod stopping;
pub mod suiting;
mod utility;

pub use plan::Plan;
pub use players::Players;
pub use result::{ClassResult, Mode, RunSettings, Unusual, ValueResult, ValueRow, relative};
pub use run::{Summing, Valuation};
pub use samplers::{Estimate, Gains};
pub use split::learning_order;
pub use stability::Stability;
