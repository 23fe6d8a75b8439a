//! Bytes → grid → typed columns, and back.

pub mod album;
pub(crate) mod cell;
mod checks;
pub(crate) mod columns;
mod decision;
mod examine;
mod export;
mod filing;
mod given;
mod keys;
pub(crate) mod layout;
mod lines;
mod options;
mod probabilities;
mod reader;
mod resolved;
pub(crate) mod source;
mod votes;
mod xlsx;

pub use cell::plain_letters;
pub use checks::{Check, Checks};
pub use columns::label::MAX_CLASSES;
pub use columns::rich::is_unspaced;
pub use columns::{Cells, Columns, Feature, Legend, OtherRows, Rich, Sources, Vectors};
pub use decision::{Decision, Decisions};
pub(crate) use examine::no_features;
pub use export::{Dialect, Extra, write_csv};
pub use given::GivenColumn;
pub use options::{Role, RoleChoice};
pub use probabilities::read_probabilities;
pub(crate) use reader::Labels;
pub use reader::{ClassCount, ColumnSummary, Summary, Table};
pub use resolved::Resolved;
pub use source::{Array, DataColumn, DataFrame, Dtype, Holds, Line, files_of_pictures, records, text_records};
pub use votes::{Vote, Votes};
