//! Where the table is among a file's lines: its header, its rows, and the titles and totals around them.

mod body;
mod frame;
mod header;

pub(super) use frame::{Frame, TableColumn};
pub(super) use header::{ENOUGH_ROWS, TOP_RECORDS};
