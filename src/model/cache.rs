//! One long row of numbers for each training row: computed when first asked for, and kept while there is room.

use std::collections::VecDeque;

use wide::f32x4;

pub struct RowCache {
    /// Empty where not kept.
    rows: Vec<Vec<f32x4>>,
    oldest_first: VecDeque<usize>,
    spare_bytes: usize,
    compute: Box<dyn Fn(usize) -> Vec<f32x4>>,
}

impl RowCache {
    pub fn new(rows: usize, bytes: usize, compute: impl Fn(usize) -> Vec<f32x4> + 'static) -> Self {
        let compute = Box::new(compute);
        Self { rows: vec![Vec::new(); rows], oldest_first: VecDeque::new(), spare_bytes: bytes, compute }
    }

    #[inline]
    pub fn row(&mut self, row: usize) -> &[f32x4] {
        if self.rows[row].is_empty() {
            self.admit(row);
        }
        &self.rows[row]
    }

    fn admit(&mut self, row: usize) {
        self.rows[row] = (self.compute)(row);
        if let Some(spare) = self.spare_bytes.checked_sub(size_of_val(&self.rows[row][..])) {
            self.spare_bytes = spare;
        } else if let Some(oldest) = self.oldest_first.pop_front() {
            self.rows[oldest] = Vec::new();
        }
        self.oldest_first.push_back(row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_stays_within_its_budget_and_gives_the_same_rows() {
        let numbers = |row: usize| vec![f32x4::splat(row as f32); 2];
        let mut cache = RowCache::new(10, 3 * 32, numbers);
        for row in [0, 1, 2, 3, 0, 9, 3, 3, 1, 0] {
            assert_eq!(cache.row(row), numbers(row));
        }
        assert_eq!(cache.rows.iter().filter(|row| !row.is_empty()).count(), 3);
    }
}
