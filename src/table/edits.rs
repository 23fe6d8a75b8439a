//! A user's changes to the rows of their table.

use serde::Deserialize;
use tsify::Tsify;

use super::{Dataset, Part};
use crate::refusal::{Result, refuse};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Tsify)]
pub struct Edit {
    /// The row's number in its file, from 1.
    pub row: usize,
    /// The row's new class; `None` drops the row.
    pub label: Option<String>,
}

impl Dataset {
    /// Only training rows change, so test rows stay a fair judge of the edits.
    pub fn edited(mut self, edits: &[Edit]) -> Result<Self> {
        for edit in edits {
            let place = self.file_rows.binary_search(&edit.row).ok().filter(|&place| self.parts[place] == Part::Train);
            match (place, &edit.label) {
                (None, _) => {}
                (Some(place), None) => self.parts[place] = Part::Unused,
                (Some(place), Some(name)) => match self.classes.iter().position(|class| class == name) {
                    None => {
                        refuse!("Row {} cannot be given the label “{name}”: the table has no such class.", edit.row)
                    }
                    class => self.labels[place] = class,
                },
            }
        }
        if self.rows_in(Part::Train).is_empty() {
            refuse!("Every row is dropped, so there is nothing left to learn from. Undo some decisions.");
        }
        Ok(self)
    }
}
