//! Whose data is worth what: the players are the sources that supplied the training rows.

mod budget;
mod chains;
mod report;
mod run;
mod tally;

pub use budget::share_budget;
pub use report::{SourceValue, SourcesReport, Usefulness};
pub use run::Sourcing;
