//! Rows in the order of time, and holding out the latest of them.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Dataset, Part};
use crate::stats::ascending;

/// When each of the main file's rows was recorded. With no column to say, the file's order does.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Times {
    pub column: Option<String>,
    /// NaN where missing, and empty with no column.
    pub of_rows: Vec<f64>,
}

impl Dataset {
    /// A row with no time counts as the earliest, so that it never judges.
    fn time(&self, row: usize) -> f64 {
        self.times.of_rows.get(row).map_or(row as f64, |&time| if time.is_nan() { f64::MIN } else { time })
    }

    /// The training rows, from the earliest.
    pub fn in_time_order(&self) -> Vec<usize> {
        let train = self.rows_in(Part::Train);
        let times: Vec<f64> = train.iter().map(|&row| self.time(row)).collect();
        ascending(&times).into_iter().map(|place| train[place]).collect()
    }

    /// Moves the latest `count` training rows to another part. A group goes whole, by the mean place of its rows in
    /// time, and stays if it is among the `spared`.
    pub(super) fn set_latest_aside(&mut self, count: usize, part: Part, spared: &HashSet<usize>) {
        let mut order = self.in_time_order();
        let mut places: HashMap<usize, (u64, u64)> = HashMap::new();
        for (place, &row) in order.iter().enumerate() {
            let (sum, rows) = places.entry(self.group(row)).or_default();
            (*sum, *rows) = (*sum + place as u64, *rows + 1);
        }
        order.sort_by_key(|&row| (places[&self.group(row)].0 / places[&self.group(row)].1, self.group(row)));
        let groups: Vec<&[usize]> = order.chunk_by(|&a, &b| self.group(a) == self.group(b)).collect();
        let mut taken = 0;
        // The earliest group is always left to learn from.
        for rows in groups.into_iter().skip(1).rev() {
            if taken >= count {
                break;
            }
            taken += rows.len();
            if !spared.contains(&self.group(rows[0])) {
                rows.iter().for_each(|&row| self.parts[row] = part);
            }
        }
    }
}
