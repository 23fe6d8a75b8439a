//! A dataset with the user's decisions carried out.

use super::{Dataset, Part};
use crate::refusal::{Result, refuse};
use crate::table::Decision;

impl Dataset {
    /// Test rows never change, so they stay fair judges of the decisions. A row that gets its first label joins in.
    pub fn edited(mut self, decisions: &[(usize, Decision)]) -> Result<Self> {
        for (row, decision) in decisions {
            let place = self.file_rows.binary_search(row).ok().filter(|&place| self.parts[place] != Part::Test);
            match (place, decision) {
                (None, _) | (_, Decision::Keep) => {}
                (Some(place), Decision::Drop) => self.parts[place] = Part::Unused,
                (Some(place), Decision::Relabel { label }) => {
                    self.target.relabel(place, label)?;
                    if self.parts[place] == Part::Unused {
                        self.parts[place] = Part::Train;
                    }
                }
            }
        }
        if !decisions.is_empty() && self.rows_in(Part::Train).is_empty() {
            refuse!("Every row is dropped, so there is nothing left to learn from. Undo some decisions.");
        }
        Ok(self)
    }
}
