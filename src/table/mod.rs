//! Bytes → table → encoded, split dataset.

mod dataset;

pub use dataset::{Cells, Dataset, Feature, Part};
