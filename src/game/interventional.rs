//! Interventional SHAP of any model: the columns of a coalition hold one row's cells, and the others a background row's.

use std::ops::Range;

use super::ModelGame;

/// Blends are predicted this many at a time, which bounds the memory that wide rows take.
const BATCH: usize = 512;

pub struct Interventional<'a, Predict> {
    pub row: &'a [f64],
    /// Row after row.
    pub background: &'a [f64],
    /// The features that each player sets, such as all the one-hot features of a category.
    pub columns: &'a [Range<usize>],
    /// Takes rows, one after another, and gives the model's output for each.
    pub predict: Predict,
}

/// The features of columns that have these widths.
pub fn column_ranges(widths: &[usize]) -> Vec<Range<usize>> {
    let next = |end: &mut usize, width: &usize| Some(std::mem::replace(end, *end + width)..*end);
    widths.iter().scan(0, next).collect()
}

impl<Predict: FnMut(Vec<f64>) -> Vec<f64>> ModelGame for Interventional<'_, Predict> {
    fn players(&self) -> usize {
        self.columns.len()
    }

    fn backgrounds(&self) -> usize {
        self.background.len() / self.row.len()
    }

    fn walk(&mut self, background: usize, turns: &[usize]) -> Vec<f64> {
        let width = self.row.len();
        let (mut blend, mut spare) = (self.background[background * width..][..width].to_vec(), self.row.to_vec());
        let (mut batch, mut outputs) = (blend.clone(), Vec::with_capacity(turns.len() + 1));
        for &player in turns {
            if batch.len() == BATCH * width {
                outputs.extend((self.predict)(std::mem::take(&mut batch)));
            }
            let features = &self.columns[player];
            blend[features.clone()].swap_with_slice(&mut spare[features.clone()]);
            batch.extend_from_slice(&blend);
        }
        outputs.extend((self.predict)(batch));
        outputs
    }
}
