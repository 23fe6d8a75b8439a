//! What each training row is worth: value functions, sampling, and estimates that merge.

mod contest;
pub mod contour;
mod enumeration;
mod fold;
pub mod forecast;
pub mod methods;
mod permutations;
pub mod position;
mod ranking;
pub mod replay;
mod report;
mod run;
mod schedule;
mod settings;
mod tally;

pub use ranking::Rankings;
pub use report::{ClassReport, Report, RowValue};
pub use run::Valuation;
pub use settings::{Environment, Mode, Settings};
