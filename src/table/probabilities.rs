//! The probabilities that a user's own model gave: a column for each class, and a line for each row.

use super::cell::number;
use super::options::{find_name, name_key};
use super::source::records;
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::{self, counted, quoted};

/// Probabilities may have been rounded.
const SUMS: std::ops::RangeInclusive<f64> = 0.9..=1.1;
/// Arithmetic, even in single precision, leaves a probability less than this far outside 0 to 1.
const SLACK: f64 = 1e-5;

/// The column that has the class's name, or else the only one that ends in it, as `p_cat` does.
fn column_of(class: &str, header: &[String]) -> Option<usize> {
    let ending = format!(" {}", name_key(class));
    let mut prefixed = (0..header.len()).filter(|&place| name_key(&header[place]).ends_with(&ending));
    find_name(header, class).or_else(|| prefixed.next().filter(|_| prefixed.next().is_none()))
}

fn read(file: &[u8], classes: &[String], rows: usize) -> Result<Vec<Vec<f64>>> {
    let records = records(file)?;
    let columns = |header: &[String]| classes.iter().map(|class| column_of(class, header)).collect::<Option<Vec<_>>>();
    let Some((top, columns)) = records.iter().zip(1..).find_map(|((_, cells), top)| Some((top, columns(cells)?)))
    else {
        refuse!("Its header must name a column for each class: {}.", wording::names(classes));
    };
    if records.len() - top != rows {
        let (found, needed) = (counted(records.len() - top, "line"), counted(rows, "row"));
        refuse!("It has {found} under its header, and the table has {needed}. Give a line for each row, in order.");
    }
    let of_line = |(line, cells): &(usize, Vec<String>)| {
        let probability = |&column: &usize| {
            let cell = cells.get(column).map_or("", String::as_str);
            // Neither 0,125 nor 1.000 is ever a count of thousands here.
            let reading = number(cell).filter(|(_, unit)| unit.is_empty()).map(|(reading, _)| reading.0);
            let probability =
                reading.into_iter().flatten().flatten().find(|share| (-SLACK..=1.0 + SLACK).contains(share));
            probability.map(|share| share.clamp(0.0, 1.0)).ok_or_else(|| {
                Refusal::new(format!("On line {line}, {} is not a probability from 0 to 1.", quoted(cell)))
            })
        };
        let probabilities: Vec<f64> = columns.iter().map(probability).collect::<Result<_>>()?;
        match probabilities.iter().sum::<f64>() {
            sum if SUMS.contains(&sum) => Ok(probabilities),
            sum => refuse!("On line {line}, the probabilities add up to {sum:.2}, not to 1."),
        }
    };
    records[top..].iter().map(of_line).collect()
}

/// For each row, the probability of each of `classes`.
pub fn read_probabilities(file: &[u8], classes: &[String], rows: usize) -> Result<Vec<Vec<f64>>> {
    read(file, classes, rows).map_err(|cause| Refusal::new(format!("Chances file: {cause}")))
}
