//! Bytes → table → encoded, split dataset.

mod assemble;
mod body;
mod categories;
mod cell;
mod checks;
mod dataset;
mod frame;
mod header;
mod label;
mod options;
mod quantities;
mod reader;
mod roles;
mod source;
mod wording;

pub use dataset::{Cells, Dataset, Feature, Part};
pub use options::{Decimal, ReadOptions, Role, RoleChoice};
pub use reader::{ClassCount, ColumnSummary, Summary, Table};
#[allow(unused_imports)]
pub(crate) use source::records;
