//! Bytes → grid → typed columns, and back.

pub mod album;
mod cell;
mod columns;
mod decision;
mod export;
mod layout;
mod lines;
mod options;
mod probabilities;
mod reader;
mod source;
mod xlsx;

pub use columns::rich::is_unspaced;
pub use columns::{Cells, Columns, Feature, Rich, Sources, Vectors};
pub use decision::{Decision, Decisions};
pub use export::{Dialect, Extra, write_csv};
pub use options::{Role, RoleChoice};
pub use probabilities::read_probabilities;
pub use reader::{ClassCount, ColumnSummary, Summary, Table};
pub use source::{Line, pictures_in_zip, records, text_records};
