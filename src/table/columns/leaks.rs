//! Columns that give the label away: by their values, or by being filled in at all.

use std::collections::HashMap;

use super::Cells;
use crate::stats::{argmax, counts};
use crate::table::ClassCount;
use crate::table::layout::TableColumn;
use crate::wording::quoted;

/// With fewer rows than this, or than four a class, a column can match the label by chance.
const ROWS_TO_SHOW_A_LEAK: usize = 20;
/// A column nearly gives the label away if it is wrong about less than this share of the rows,
const FEW_ERRORS: f64 = 0.04;
/// and about less than this share of those that always guessing the commonest class is wrong about.
const OF_GUESSING: f64 = 0.4;
const GLANCED_ROWS: usize = 1_000;
const NEARLY_ALL: f64 = 0.98;
/// The most chance that luck alone may have of filling a column for one class.
const BY_LUCK: f64 = 1e-5;

pub struct LeakCheck<'a> {
    pub labels: &'a [Option<usize>],
    pub classes: &'a [ClassCount],
}

impl LeakCheck<'_> {
    /// What the column does, to follow its name in a sentence.
    pub fn leak(&self, column: TableColumn, cells: &Cells) -> Option<String> {
        let rows: usize = self.classes.iter().map(|class| class.count).sum();
        if self.labels.is_empty() || self.classes.len() < 2 || rows < ROWS_TO_SHOW_A_LEAK.max(4 * self.classes.len()) {
            return None;
        }
        let errors = match cells {
            Cells::Numbers(values) if self.is_plainly_mixed(values) => None,
            Cells::Numbers(values) => self.errors_of_cuts(values, 1),
            Cells::Categories(codes) => self.errors_of_categories(codes),
            Cells::Vectors(_) => None,
        };
        let guessing = rows - self.classes.iter().map(|class| class.count).max()?;
        let is_few = |errors: usize| (errors as f64) < (FEW_ERRORS * rows as f64).min(OF_GUESSING * guessing as f64);
        match (self.only_class(column, rows), errors) {
            (Some(class), _) => {
                Some(format!("is filled in for the class {} only, which gives the label away", quoted(class)))
            }
            (_, Some(0)) => Some("alone gives the label away".into()),
            (_, Some(errors)) if is_few(errors) => Some(format!(
                "nearly gives the label away: alone it gets {}% of the rows right",
                100 * (rows - errors) / rows
            )),
            _ => None,
        }
    }

    fn only_class(&self, column: TableColumn, rows: usize) -> Option<&str> {
        (0..self.labels.len()).find(|&row| column.is_missing(row))?;
        let filled = (0..).zip(self.labels).filter_map(|(row, &label)| label.filter(|_| !column.is_missing(row)));
        let filled = counts(filled, self.classes.len());
        let (class, all) = (argmax(filled.iter().copied())?, filled.iter().sum::<usize>());
        let others = (1.0 - self.classes[class].count as f64 / rows as f64) * all as f64;
        let is_one_sided =
            filled[class] as f64 >= NEARLY_ALL * all as f64 && (all - filled[class]) as f64 <= 0.1 * others;
        (is_one_sided && (-others).exp() < BY_LUCK).then_some(&self.classes[class].name)
    }

    /// A glance at some rows spares most columns of a long table their sorting.
    fn is_plainly_mixed(&self, values: &[f64]) -> bool {
        let step = values.len() / GLANCED_ROWS;
        step > 1
            && self
                .errors_of_cuts(values, step)
                .is_some_and(|errors| errors as f64 > 2.0 * FEW_ERRORS * GLANCED_ROWS as f64)
    }

    /// Each class gets a stretch of the number line, in the order of their medians. One row in `step` counts.
    fn errors_of_cuts(&self, values: &[f64], step: usize) -> Option<usize> {
        // Scattered, since classes may take turns.
        let rows = (0..values.len() / step).map(|nth| nth * step + nth * nth % 101 % step);
        let known = rows.map(|row| (&values[row], &self.labels[row])).filter(|(value, _)| !value.is_nan());
        let mut known: Vec<(f64, usize)> = known.filter_map(|(&value, &label)| Some((value, label?))).collect();
        known.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let sizes = counts(known.iter().map(|row| row.1), self.classes.len());
        let (mut met, mut order) = (vec![0; sizes.len()], Vec::new());
        for &(_, class) in &known {
            met[class] += 1;
            order.extend((met[class] == sizes[class].div_ceil(2)).then_some(class));
        }
        // The most rows that can be right so far, if the present stretch is that of each class in turn.
        let mut right = vec![0; order.len()];
        for equal in known.chunk_by(|a, b| a.0 == b.0) {
            let mut best = 0;
            for (right, &class) in right.iter_mut().zip(&order) {
                best = best.max(*right);
                *right = best + equal.iter().filter(|row| row.1 == class).count();
            }
        }
        (2 * step * known.len() > values.len() && order.len() == sizes.len())
            .then_some(known.len() - right.into_iter().max()?)
    }

    /// Each category goes with its commonest class. Rare ones would do so by themselves.
    fn errors_of_categories(&self, codes: &[u32]) -> Option<usize> {
        let mut tallies: HashMap<u32, Vec<usize>> = HashMap::new();
        for (&code, class) in codes.iter().zip(self.labels).filter_map(|(code, &label)| Some((code, label?))) {
            tallies.entry(code).or_insert_with(|| vec![0; self.classes.len()])[class] += 1;
        }
        let errors = |tally: &Vec<usize>| tally.iter().sum::<usize>() - tally.iter().max().unwrap_or(&0);
        (4 * tallies.len() <= codes.len()).then(|| tallies.values().map(errors).sum())
    }
}
