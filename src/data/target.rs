//! What is to be predicted of each row.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, Result, refuse};
use crate::table::MAX_CLASSES;
use crate::wording::{names, quoted};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// Names by first appearance.
    pub classes: Vec<String>,
    /// Each row's place in `classes`, if it has a label.
    pub labels: Vec<Option<usize>>,
}

impl Target {
    /// The class of a row that is in use.
    pub fn label(&self, row: usize) -> usize {
        self.labels[row].unwrap_or(0)
    }

    pub fn name(&self, row: usize) -> Option<String> {
        self.labels[row].map(|class| self.classes[class].clone())
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.classes.iter().position(|class| class == name)
    }

    /// As [`Self::find`], for a name that a user gave.
    pub fn named(&self, name: &str) -> Result<usize> {
        self.find(name).ok_or_else(|| {
            Refusal::new(format!("There is no class called {}. Choose from {}.", quoted(name), names(&self.classes)))
        })
    }

    /// A check may name a class that no row has yet.
    pub(super) fn find_or_add(&mut self, name: &str) -> Result<usize> {
        if self.find(name).is_none() {
            if self.classes.len() >= MAX_CLASSES {
                refuse!("The class {} would be one more than the limit of {MAX_CLASSES}.", quoted(name));
            }
            self.classes.push(name.into());
        }
        self.named(name)
    }

    /// Numbers the classes afresh, as the rows now bring them.
    pub(super) fn renumber(&mut self) {
        let met: IndexSet<usize> = self.labels.iter().flatten().copied().chain(0..self.classes.len()).collect();
        self.labels.iter_mut().for_each(|label| *label = label.and_then(|class| met.get_index_of(&class)));
        self.classes = met.iter().map(|&class| self.classes[class].clone()).collect();
    }
}
