//! Each row's value, by the usual method, against the spot checks, as evidence on its label.
//!
//! Half of the spot checks are the dev rows, and the other half are valued with their labels as given. Then the halves
//! change places. So every checked row has a value that its own check had no part in, and can show whether values help.

use super::labelled::Labelled;
use crate::data::Part;
use crate::job::Job;
use crate::options::{Settings, StoppingRule};
use crate::random::{Purpose, derive};
use crate::table::Decision;
use crate::valuation::Valuation;

pub const UNITS: usize = 10;
const ROUNDS_A_UNIT: usize = 10;

/// Each valued sample with its value, relative to its class. There are none if the rows cannot be valued.
pub fn values(labelled: &Labelled, spot_checks: &[(usize, Decision)], unit: usize) -> Option<Vec<(usize, f64)>> {
    let corrections: Vec<_> = spot_checks.iter().skip(unit % 2).step_by(2).cloned().collect();
    let mut dataset = labelled.dataset.clone().edited(&corrections).ok()?;
    for (row, _) in &corrections {
        dataset.parts[dataset.file_rows.binary_search(row).ok()?] = Part::Dev;
    }
    let settings = Settings { seed: derive(labelled.seed, Purpose::Fold, &[unit]) as u32, ..Settings::default() }
        .suited_to(&dataset);
    let stop = StoppingRule { rounds: Some(ROUNDS_A_UNIT), ..StoppingRule::default() };
    let result = Valuation::of_rows(dataset, &settings, &stop).ok()?.complete()?;
    let valued = result.rows.iter().enumerate().filter_map(|(row, it)| Some((row, it.relative?)));
    Some(valued.map(|(row, relative)| (labelled.sample_of(row), relative)).collect())
}
