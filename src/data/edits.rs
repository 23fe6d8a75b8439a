//! A dataset with the user's decisions carried out.

use super::{Dataset, Part};
use crate::refusal::{Result, refuse};
use crate::table::Decision;

impl Dataset {
    /// Rows that are set aside never change, so they stay fair judges. A row that gets its first label joins in.
    pub fn edited(mut self, decisions: &[(usize, Decision)]) -> Result<Self> {
        for (row, decision) in decisions {
            let place = self
                .file_rows
                .binary_search(row)
                .ok()
                .filter(|&place| !matches!(self.parts[place], Part::Dev | Part::Test));
            match (place, decision) {
                (None, _) | (_, Decision::Keep) => {}
                (Some(place), Decision::Drop) => self.parts[place] = Part::Unused,
                (Some(place), Decision::Relabel { label }) => {
                    (self.target.labels[place], self.parts[place]) =
                        (Some(self.target.find_or_add(label)?), Part::Train);
                }
            }
        }
        if !decisions.is_empty() && self.rows_in(Part::Train).is_empty() {
            refuse!("Every row is dropped, so there is nothing left to learn from. Undo some decisions.");
        }
        Ok(self)
    }
}
