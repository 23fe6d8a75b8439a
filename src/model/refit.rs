//! Makes a [`Model`] of a classifier that can only learn from nothing.

use super::Model;

/// `classify` takes the set's rows in file order, so that their order of arrival cannot matter, and the classes in the
/// set. It gives each dev row's place among those classes.
pub fn refitted(classify: impl FnMut(&[usize], &[usize]) -> Vec<usize> + 'static) -> Box<dyn Model> {
    Box::new(Refitted { rows: Vec::new(), classify })
}

struct Refitted<F> {
    rows: Vec<usize>,
    classify: F,
}

impl<F: FnMut(&[usize], &[usize]) -> Vec<usize>> Model for Refitted<F> {
    fn fit(&mut self, rows: &[usize]) {
        self.rows = rows.to_vec();
    }

    fn add(&mut self, row: usize) {
        self.rows.push(row);
    }

    fn predict(&mut self, present: &[usize]) -> Vec<usize> {
        self.rows.sort_unstable();
        let classes: Vec<usize> = (0..present.len()).filter(|&class| present[class] > 0).collect();
        (self.classify)(&self.rows, &classes).into_iter().map(|place| classes[place]).collect()
    }
}
