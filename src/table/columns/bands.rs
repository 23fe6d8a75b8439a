//! A label that is a measurement, cut into classes of about equal size.

use super::quantities::Spelling;
use crate::notice::Notice;
use crate::refusal::{Result, refuse};
use crate::table::cell::{POINT, date, is_missing_number, number};
use crate::table::layout::TableColumn;
use crate::wording::quoted;

const MOST_BANDS: usize = 50;

#[derive(Debug, Clone)]
pub(in crate::table) struct Bands {
    spelling: Spelling,
    /// The highest value of each band but the last.
    tops: Vec<f64>,
    /// By their ranges, as the file writes them.
    pub names: Vec<String>,
}

impl Bands {
    pub fn new(column: TableColumn, spelling: &Spelling, count: usize) -> Result<Self> {
        if !(2..=MOST_BANDS).contains(&count) {
            refuse!("There can be from 2 to {MOST_BANDS} bands, not {count}.");
        }
        let values = spelling.read(column)?.values.into_iter().zip(column.cells());
        let mut known: Vec<(f64, &str)> = values.filter(|it| !it.0.is_nan()).collect();
        known.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Equal values share a band, so a cut falls at the nearest change of value.
        let changes: Vec<usize> = (1..known.len()).filter(|&place| known[place - 1].0 < known[place].0).collect();
        let mut ends: Vec<usize> = Vec::new();
        for left in (2..=count).rev() {
            let start = ends.last().copied().unwrap_or(0);
            let later = changes.iter().filter(|&&change| change > start);
            ends.extend(later.min_by_key(|&&change| ((change - start) * left).abs_diff(known.len() - start)));
        }
        if ends.is_empty() {
            refuse!(
                "The label column {} does not hold different numbers, so there is nothing to predict. Choose another column as the label.",
                quoted(column.name)
            );
        }
        let tops = ends.iter().map(|&end| known[end - 1].0).collect();
        let edges = [&[0], &ends[..], &[known.len()]].concat();
        let name = |band: &[usize]| match (known[band[0]], known[band[1] - 1]) {
            (low, high) if low.0 == high.0 => low.1.into(),
            (low, high) => format!("{} to {}", low.1, high.1),
        };
        Ok(Self { spelling: spelling.clone(), tops, names: edges.windows(2).map(name).collect() })
    }

    /// Each row's number; NaN if it has none.
    pub fn numbers(&self, column: TableColumn) -> Result<Vec<f64>> {
        Ok(self.spelling.read(column)?.values)
    }

    /// A number that is written as the column's are.
    pub fn number(&self, cell: &str) -> Option<f64> {
        let (quantity, _) = number(cell)?;
        quantity.value(self.spelling.convention.or(Some(POINT))).or(quantity.value(None))
    }

    /// Each row's band.
    pub fn read(&self, column: TableColumn, notices: &mut Vec<Notice>) -> Result<Vec<Option<usize>>> {
        let read = self.spelling.read(column)?;
        let value = |(value, cell): (f64, &str)| if value.is_nan() { self.middle(cell) } else { Some(value) };
        let values = read.values.into_iter().zip(column.cells()).map(value);
        let bands: Vec<_> =
            values.map(|value| value.map(|value| self.tops.partition_point(|&top| top < value))).collect();
        let has_strays =
            bands.iter().zip(column.cells()).any(|(band, cell)| band.is_none() && !is_missing_number(cell));
        notices.extend(read.notice.filter(|_| has_strays));
        Ok(bands)
    }

    /// The middle of a band's name, which a cleaned table has in each row that was relabelled.
    fn middle(&self, name: &str) -> Option<f64> {
        let value = |end: &str| {
            let quantity = if self.spelling.dates { date(end)? } else { number(end)?.0 };
            quantity.value(self.spelling.convention.or(Some(POINT)))
        };
        let (low, high) = name.split_once(" to ")?;
        Some(value(low)?.midpoint(value(high)?))
    }

    pub fn notice(&self, column: &str) -> Notice {
        let (name, count) = (quoted(column), self.names.len());
        let message = format!(
            "The label {name} was cut into {count} bands. Rows are valued for telling the bands apart, not for a regression."
        );
        Notice::new("banded-label", message).about([column])
    }
}
