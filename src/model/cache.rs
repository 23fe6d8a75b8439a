//! One long row of numbers for each training row: computed when first asked for, and kept while there is room.

use wide::f32x4;

use super::simd::quad_dot;

pub struct RowCache {
    /// Where each kept row starts in `kept`.
    starts: Vec<Option<usize>>,
    kept: Vec<f32x4>,
    /// Of a row.
    lanes: usize,
    /// The row in each slot of `kept`. Slots are filled in turn, and then again.
    holders: Vec<usize>,
    next_slot: usize,
    bytes: usize,
    compute: Box<dyn Fn(usize) -> Vec<f32x4>>,
}

impl RowCache {
    /// `bytes` must have room for four rows, which are all of one length.
    pub fn new(rows: usize, bytes: usize, compute: impl Fn(usize) -> Vec<f32x4> + 'static) -> Self {
        let (starts, compute) = (vec![None; rows], Box::new(compute));
        Self { starts, kept: Vec::new(), lanes: 0, holders: Vec::new(), next_slot: 0, bytes, compute }
    }

    #[inline]
    pub fn row(&mut self, row: usize) -> &[f32x4] {
        if self.starts[row].is_none() {
            self.admit(row);
        }
        self.kept(row)
    }

    fn kept(&self, row: usize) -> &[f32x4] {
        self.starts[row].map_or(&[], |start| &self.kept[start..][..self.lanes])
    }

    /// Adds the `terms`, each a row times a factor, to the `targets`, each with the lane of a row that it starts at.
    pub fn add_rows<const N: usize>(&mut self, terms: &[(usize, f32)], mut targets: [(&mut [f32x4], usize); N]) {
        // Four at a time saves most of the stores. A short group is filled up with factors of zero.
        for group in terms.chunks(4) {
            let terms: [_; 4] = std::array::from_fn(|k| group.get(k).copied().unwrap_or((group[0].0, 0.0)));
            // Admitting one row may evict another of the four.
            while let Some(&(missing, _)) = terms.iter().find(|term| self.starts[term.0].is_none()) {
                self.admit(missing);
            }
            let factors = terms.map(|term| f32x4::splat(term.1));
            for (target, start) in &mut targets {
                let run = |k: usize| &self.kept(terms[k].0)[*start..][..target.len()];
                let (a, b, c, d) = (run(0), run(1), run(2), run(3));
                for lane in 0..target.len() {
                    target[lane] += quad_dot(&factors, &[a[lane], b[lane], c[lane], d[lane]]);
                }
            }
        }
    }

    #[inline(never)]
    fn admit(&mut self, row: usize) {
        let (numbers, slot) = ((self.compute)(row), self.next_slot);
        let slots = self.starts.len().min(self.bytes / size_of_val(&numbers[..]).max(1));
        (self.lanes, self.next_slot) = (numbers.len(), (slot + 1) % slots);
        if let Some(holder) = self.holders.get_mut(slot) {
            self.starts[std::mem::replace(holder, row)] = None;
            self.kept[slot * self.lanes..][..self.lanes].copy_from_slice(&numbers);
        } else {
            // All at once, since each time that wasm memory grows, the host may stop to collect garbage.
            self.kept.reserve_exact((slots - slot) * self.lanes);
            self.kept.extend(numbers);
            self.holders.push(row);
        }
        self.starts[row] = Some(slot * self.lanes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_stays_within_its_budget_and_gives_the_same_rows() {
        let numbers = |row: usize| vec![f32x4::splat(row as f32); 2];
        let mut cache = RowCache::new(10, 4 * 32, numbers);
        for row in [0, 1, 2, 3, 0, 9, 3, 3, 1, 0] {
            assert_eq!(cache.row(row), numbers(row));
        }
        assert_eq!(cache.starts.iter().flatten().count(), 4);
        let mut sum = [f32x4::ZERO];
        cache.add_rows(&[(2, 1.0), (3, 1.0), (7, 2.0), (8, -1.0), (1, 0.5)], [(&mut sum, 1)]);
        assert_eq!(sum, [f32x4::splat(11.5)]);
    }
}
