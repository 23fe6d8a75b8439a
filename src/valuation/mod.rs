//! What each training row is worth. A method is a sampler and a weighting over a [`Utility`].

mod average;
pub mod contour;
mod fold;
pub mod methods;
mod players;
pub mod position;
pub mod replay;
mod report;
mod run;
mod samplers;
mod schedule;
pub mod scores;
mod settings;
mod split;
mod stability;
mod utility;
mod warnings;

pub use report::{Change, ClassReport, Report, RowValue, Unusual, Worth, relative};
pub use run::Valuation;
pub use settings::{Environment, MOST_SPLITS, Mode, Plan, Settings};
pub use stability::Stability;
