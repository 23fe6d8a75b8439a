//! Bytes → grid → typed columns, and back.

mod cell;
mod chances;
mod columns;
mod decision;
mod export;
mod layout;
mod options;
mod reader;
mod source;
mod xlsx;

pub use chances::read_chances;
pub use columns::{Cells, Columns, Feature, Sources};
pub use decision::{Decision, Decisions};
pub use export::{Dialect, Extra, write_csv};
pub use options::{Decimal, ReadOptions, Role, RoleChoice};
pub use reader::{ClassCount, ColumnSummary, Summary, Table};
pub use source::{Line, records, text_records};
