//! Which rows make the values, and which judge them.

use crate::data::{Dataset, Part};
use crate::refusal::{Result, refuse};
use crate::wording::counted;

/// Each part judges once. More parts would value with more of the rows, and take that much longer.
const PARTS_OF_DEV: usize = 2;
const PARTS_OF_TABLE: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Judges {
    Test,
    Dev,
    Table,
}

#[derive(Clone)]
pub struct Cut {
    pub train: Vec<usize>,
    /// The valuation never sees these.
    pub judges: Vec<usize>,
}

pub fn of(dataset: &Dataset, seed: u32) -> Result<(Judges, Vec<Cut>)> {
    let [train, dev, test] = [Part::Train, Part::Dev, Part::Test].map(|part| dataset.rows_in(part));
    let (judges, cuts): (_, Vec<Cut>) = if !test.is_empty() {
        (Judges::Test, vec![Cut { train, judges: test }])
    } else if !dev.is_empty() {
        let folds = dataset.folds(&dev, PARTS_OF_DEV, seed.into());
        (Judges::Dev, folds.into_iter().map(|[_, judges]| Cut { train: train.clone(), judges }).collect())
    } else {
        let folds = dataset.folds(&train, PARTS_OF_TABLE, seed.into());
        (Judges::Table, folds.into_iter().map(|[train, judges]| Cut { train, judges }).collect())
    };
    if cuts.is_empty() || cuts.iter().any(|cut| cut.train.len() < 2) {
        refuse!("There are too few rows, or groups of rows, to set some aside as judges. Give a test file.");
    }
    Ok((judges, cuts))
}

impl Cut {
    pub fn without_judges(&self, dataset: &Dataset) -> Dataset {
        let mut dataset = dataset.clone();
        self.judges.iter().for_each(|&row| dataset.parts[row] = Part::Unused);
        dataset
    }
}

impl Judges {
    /// Who judged, as a sentence. `were_valued` is false where the user chose the rows.
    pub fn told(self, rows: usize, were_valued: bool) -> String {
        let noun = match self {
            Self::Test => "test row",
            Self::Dev => "dev row",
            Self::Table => "row",
        };
        let how = match (self, were_valued) {
            (Self::Test, _) => " that no value was made from",
            (Self::Dev, true) => ": each half judged the values that the other half made",
            (Self::Dev, false) => "",
            (Self::Table, true) => ": each third of the table judged the values that the rest made",
            (Self::Table, false) => ": each third of the table judged a model of the rest",
        };
        format!("Measured on {}{how}.", counted(rows, noun))
    }
}
