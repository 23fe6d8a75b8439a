//! Penalised weights always lie in the span of the training rows. With few rows, that is a far smaller space.

use nalgebra::DMatrix;

use crate::data::Samples;

/// An orthonormal basis, one vector a column.
pub struct RowSpace(DMatrix<f64>);

fn points(samples: &Samples) -> DMatrix<f64> {
    DMatrix::from_column_slice(samples.width, samples.count(), &samples.values)
}

impl RowSpace {
    /// `None` unless the span is clearly narrower than the rows are.
    pub fn of(train: &Samples) -> Option<Self> {
        (train.count() > 0 && train.width >= 2 * train.count().max(16)).then(|| Self(points(train).qr().q()))
    }

    /// The point that has these coordinates.
    pub fn point(&self, coordinates: &[f64]) -> Vec<f64> {
        (&self.0 * DMatrix::from_column_slice(coordinates.len(), 1, coordinates)).data.into()
    }

    pub fn coordinates(&self, samples: &Samples) -> Samples {
        let values = self.0.tr_mul(&points(samples)).data.into();
        Samples::new(self.0.ncols(), values, samples.labels.clone())
    }
}
