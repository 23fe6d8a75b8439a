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
        self.outputs([(background, turns)])
    }

    /// Short walks share a batch, since a call to a model that is not ours costs more than its rows do.
    fn walk_all(&mut self, turns: &[&[usize]], hear: &mut dyn FnMut(usize, &[f64])) {
        let outputs = self.outputs(turns.iter().copied().enumerate());
        let mut rest = &outputs[..];
        for (background, turns) in turns.iter().enumerate() {
            hear(background, rest.split_off(..=turns.len()).unwrap_or_default());
        }
    }
}

impl<Predict: FnMut(Vec<f64>) -> Vec<f64>> Interventional<'_, Predict> {
    /// Those of each walk, one walk after another.
    fn outputs<'a>(&mut self, walks: impl IntoIterator<Item = (usize, &'a [usize])>) -> Vec<f64> {
        let (width, mut batch, mut outputs) = (self.row.len(), Vec::new(), Vec::new());
        let mut add = |blend: &[f64]| {
            if batch.len() == BATCH * width {
                outputs.extend((self.predict)(std::mem::take(&mut batch)));
            }
            batch.extend_from_slice(blend);
        };
        for (background, turns) in walks {
            let (mut blend, mut spare) = (self.background[background * width..][..width].to_vec(), self.row.to_vec());
            add(&blend);
            for &player in turns {
                let features = &self.columns[player];
                blend[features.clone()].swap_with_slice(&mut spare[features.clone()]);
                add(&blend);
            }
        }
        outputs.extend((self.predict)(batch));
        outputs
    }
}
