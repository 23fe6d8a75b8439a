//! Bytes → table → encoded, split dataset.

mod assemble;
mod body;
mod categories;
mod cautions;
mod cell;
mod checks;
mod dataset;
mod edits;
mod export;
mod frame;
mod header;
mod label;
mod options;
mod problem;
mod quantities;
mod reader;
mod roles;
mod source;
mod split;

pub(crate) use cautions::cautions;
pub use dataset::{Cells, Dataset, Feature, Part};
pub use edits::Edit;
pub use export::{Extra, write_csv};
pub use options::{Decimal, ReadOptions, Role, RoleChoice};
pub use problem::{Encoder, Problem, Samples};
pub use reader::{ClassCount, ColumnSummary, Summary, Table};
pub use source::{Line, records, text_records};
pub use split::{MOST_ROWS, check_size, deal};
