//! What is to be predicted of each row.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::measured::{Measured, THIRDS};

use crate::refusal::{Refusal, Result, refuse};
use crate::table::MAX_CLASSES;
use crate::wording::{names, number_text, quoted};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// Names by first appearance. A number has its thirds here.
    pub classes: Vec<String>,
    /// Each row's place in `classes`, if it has a label.
    pub labels: Vec<Option<usize>>,
    /// Missing unless the target is a number.
    pub measured: Option<Measured>,
}

/// The kinds of target that a method, a model or a score works for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Takes {
    Classes,
    Numbers,
    Both,
}

impl Target {
    pub fn of_classes(classes: Vec<String>, labels: Vec<Option<usize>>) -> Self {
        Self { classes, labels, measured: None }
    }

    /// `rows` says how many of the numbers are the main file's, and how many then the dev file's.
    pub fn of_numbers(column: String, numbers: Vec<f64>, rows: [usize; 2]) -> Self {
        let measured = Measured::new(column, numbers, rows);
        let labels = (0..measured.numbers.len()).map(|row| measured.third(row)).collect();
        Self { classes: THIRDS.map(String::from).into(), labels, measured: Some(measured) }
    }

    pub fn suits(&self, takes: Takes) -> bool {
        takes != if self.measured.is_some() { Takes::Classes } else { Takes::Numbers }
    }

    /// The targets of these rows; `None` if they are classes.
    pub fn numbers(&self, rows: &[usize]) -> Option<Vec<f64>> {
        self.measured.as_ref().map(|measured| rows.iter().map(|&row| measured.numbers[row]).collect())
    }

    /// Splits share out evenly the rows of each class, or of each tenth of a number's range.
    pub fn stratum(&self, row: usize) -> Option<usize> {
        self.labels[row].map(|class| self.measured.as_ref().map_or(class, |measured| measured.decile(row)))
    }

    /// `label` is a class's name, which may be a new one, or a number.
    pub(super) fn relabel(&mut self, row: usize, label: &str) -> Result<()> {
        self.labels[row] = match (&mut self.measured, label.parse::<f64>()) {
            (None, _) => Some(self.find_or_add(label)?),
            (Some(measured), Ok(number)) if number.is_finite() => {
                measured.set(row, number);
                measured.third(row)
            }
            _ => refuse!("The target is a number, so a row cannot be given the label {}.", quoted(label)),
        };
        Ok(())
    }

    /// The class of a row that is in use.
    pub fn label(&self, row: usize) -> usize {
        self.labels[row].unwrap_or(0)
    }

    /// The row's label: its class's name, or its number.
    pub fn name(&self, row: usize) -> Option<String> {
        let class = self.labels[row]?;
        Some(self.measured.as_ref().map_or_else(|| self.classes[class].clone(), |it| number_text(it.numbers[row])))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.classes.iter().position(|class| class == name)
    }

    /// As [`Self::find`], for a name that a user gave.
    pub fn named(&self, name: &str) -> Result<usize> {
        match &self.measured {
            // A model of a number has one output, which goes by the column's name.
            Some(measured) if measured.column == name => return Ok(0),
            Some(measured) => {
                refuse!("There is no class called {}: {} is a number.", quoted(name), quoted(&measured.column))
            }
            None => {}
        }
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
