//! Where the table is among a file's lines: its header, its rows, and the titles and totals around them.

mod body;
mod frame;
mod header;

pub(crate) use frame::{Frame, Heading, TableColumn};
pub(super) use header::{ENOUGH_ROWS, TOP_RECORDS};
