//! A frame as a file, for whatever takes one: a project, and the options that name a second table. Projects store it.
//!
//! After the signature comes a line of JSON, and then each column's array, row after row.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::{Array, DataColumn, DataFrame, Dtype, Holds};
use crate::refusal::{Refusal, Result};
use crate::table::source::{MAX_BYTES, too_large};

const SIGNATURE: &[u8] = b"\0shapley-lab-frame 1\n";

#[derive(Serialize, Deserialize)]
struct SavedColumn {
    name: String,
    holds: Holds,
    dtype: Dtype,
    shape: [usize; 2],
}

impl DataFrame {
    pub fn save(&self) -> Vec<u8> {
        let describe = |DataColumn { name, holds, array }: &DataColumn| SavedColumn {
            name: name.clone(),
            holds: holds.clone(),
            dtype: array.dtype,
            shape: [array.rows, array.width],
        };
        let header = serde_json::to_vec(&self.columns.iter().map(describe).collect::<Vec<_>>()).unwrap_or_default();
        let mut file = [SIGNATURE, &header, b"\n"].concat();
        file.reserve_exact(self.columns.iter().map(|it| self.rows * it.array.width * it.array.dtype.size()).sum());
        for DataColumn { array, .. } in &self.columns {
            for row in 0..array.rows {
                (0..array.width).for_each(|place| file.extend_from_slice(array.bytes(row, place)));
            }
        }
        file
    }

    /// Whether a page could hold its cells as text, as it does a project's.
    pub fn fits_a_project(&self) -> bool {
        self.text_size().into_iter().fold(0, usize::saturating_add) <= MAX_BYTES
    }

    pub(in crate::table::source) fn is_saved(file: &[u8]) -> bool {
        file.starts_with(SIGNATURE)
    }

    pub(in crate::table::source) fn open(file: &[u8]) -> Result<Self> {
        let columns = saved_columns(&file[SIGNATURE.len()..]);
        let frame = Self::new(columns.ok_or_else(|| Refusal::new("This saved frame is damaged."))?)?;
        let [names, _] = frame.text_size();
        if names > MAX_BYTES { Err(too_large()) } else { Ok(frame) }
    }
}

fn saved_columns(body: &[u8]) -> Option<Vec<DataColumn>> {
    let end = memchr::memchr(b'\n', body)?;
    let mut rest = Bytes::copy_from_slice(&body[end + 1..]);
    let column = |SavedColumn { name, holds, dtype, shape }| {
        let steps = [shape[1].checked_mul(dtype.size())?, dtype.size()];
        let span = Array::span(dtype, shape, steps).filter(|&span| span <= rest.len())?;
        Some(DataColumn { name, holds, array: Array::new(rest.split_to(span), dtype, shape, steps)? })
    };
    serde_json::from_slice::<Vec<SavedColumn>>(&body[..end]).ok()?.into_iter().map(column).collect()
}
