//! Typed columns → what a classifier sees: which rows train and which score, and their scaled features.

mod cautions;
mod checks;
mod common;
mod dataset;
mod deal;
mod edits;
mod features;
mod measured;
mod mismatch;
mod problem;
mod split;
mod supply;
mod target;
mod time;
mod twins;
mod votes;

pub(crate) use cautions::cautions;
pub use checks::{FEWEST_AS_DEV, spot_key};
pub use dataset::{Dataset, Part};
pub use deal::{deal, deal_rows};
pub use features::{Sentences, principal_components};
pub use measured::{Measured, Targets};
pub use problem::{Encoder, Problem, Samples};
pub use split::{MOST_ROWS, check_size, sampling};
pub use supply::{Copied, MOST_SOURCES, Supply};
pub use target::{Takes, Target};
pub use time::Times;
pub use twins::{joined, twins};
