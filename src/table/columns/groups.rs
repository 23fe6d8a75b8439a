//! Rows that belong together, such as those of one patient, and the column that says so.

use std::collections::HashSet;

use super::categories::Categories;
use super::guess::{is_identifier_name, words};
use crate::notice::Notice;
use crate::table::cell::{Matching, is_missing};
use crate::table::layout::TableColumn;

/// Who or what several rows may come from.
const OWNERS: [&str; 12] = [
    "patient",
    "subject",
    "participant",
    "person",
    "speaker",
    "customer",
    "client",
    "user",
    "account",
    "household",
    "device",
    "sensor",
];
const FEWEST_GROUPS: usize = 5;

/// The groups met so far, in the main file and then in any others.
#[derive(Default)]
pub(in crate::table) struct Groups {
    categories: Categories,
    /// The first row of each category.
    firsts: Vec<usize>,
    /// For each row, the first row of its group.
    pub of_rows: Vec<usize>,
}

impl Groups {
    pub fn new(matching: Matching) -> Self {
        Self { categories: Categories::new(matching), ..Self::default() }
    }

    /// Adds a file's rows. One with a blank cell, or from a file without the column, is a group of its own.
    pub fn read(&mut self, column: Option<TableColumn>, rows: usize) -> Option<Notice> {
        let start = self.of_rows.len();
        self.of_rows.extend(start..start + rows);
        for (code, row) in self.categories.encode(column?).into_iter().map(|code| code as usize).zip(start..) {
            self.firsts.resize(self.firsts.len().max(code + 1), row);
            if !self.categories.names[code].is_empty() {
                self.of_rows[row] = self.firsts[code];
            }
        }
        self.categories.take_notice(column?.name)
    }
}

/// Whether the column is named like an identifier, and a twentieth or more of its cells repeat an earlier one.
pub(in crate::table) fn looks_like_groups(column: TableColumn) -> bool {
    let names_an_owner = match &words(column.name)[..] {
        [owner] => OWNERS.contains(&owner.as_str()),
        [owner, kind] => OWNERS.contains(&owner.as_str()) && ["no", "nbr", "number", "code", "name"].contains(&&**kind),
        _ => false,
    };
    let present = || column.cells().filter(|cell| !is_missing(cell));
    let repeats = |groups: usize| groups >= FEWEST_GROUPS && 20 * groups <= 19 * present().count();
    (names_an_owner || is_identifier_name(column.name)) && repeats(present().collect::<HashSet<_>>().len())
}
