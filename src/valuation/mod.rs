//! What each training row is worth. A method is a sampler and a weighting over a [`Utility`].

pub mod contour;
mod fold;
pub mod forecast;
pub mod methods;
mod players;
pub mod position;
pub mod replay;
mod report;
mod run;
mod samplers;
pub mod scores;
mod settings;
mod split;
mod utility;

pub use report::{Change, ClassReport, Report, RowValue, Worth};
pub use run::Valuation;
pub use settings::{Environment, Mode, Settings};
