//! The package's columns as the core's frames. Their numbers are not copied.

use bytes::Bytes;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use shapley_lab::table::{Array, DataColumn, DataFrame, Dtype};

use crate::{parsed, refused};

/// A file's bytes, or a frame's columns: each one's name, what it holds as JSON, and its NumPy array of two dimensions.
#[derive(FromPyObject)]
pub enum Given<'py> {
    File(PyBackedBytes),
    Columns(Vec<(String, String, Bound<'py, PyAny>)>),
}

pub enum Input {
    File(PyBackedBytes),
    Frame(DataFrame),
}

impl Given<'_> {
    pub fn input(self) -> PyResult<Input> {
        let column = |(name, holds, array): (String, String, _)| {
            Ok(DataColumn { name, holds: parsed(&holds)?, array: lent(array)? })
        };
        Ok(match self {
            Self::File(file) => Input::File(file),
            Self::Columns(columns) => Input::Frame(
                DataFrame::new(columns.into_iter().map(column).collect::<PyResult<_>>()?).map_err(refused)?,
            ),
        })
    }
}

impl Input {
    pub fn file(&self) -> Vec<u8> {
        match self {
            Self::File(file) => file.to_vec(),
            Self::Frame(frame) => frame.save(),
        }
    }
}

struct Memory {
    _array: Py<PyAny>,
    address: usize,
    length: usize,
}

impl AsRef<[u8]> for Memory {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: NumPy vouches for this stretch, and neither frees nor resizes it while we hold the array.
        unsafe { std::slice::from_raw_parts(self.address as *const u8, self.length) }
    }
}

/// The stable interface of Python 3.10 has no buffers, so this goes by NumPy's own description of the array.
fn lent(array: Bound<'_, PyAny>) -> PyResult<Array> {
    let about = array.getattr("__array_interface__")?;
    let (address, _): (usize, bool) = about.get_item("data")?.extract()?;
    let code: String = about.get_item("typestr")?.extract()?;
    let dtype: Dtype = parsed(&format!("{:?}", code.trim_start_matches(['<', '|'])))?;
    let (shape, steps) = (array.getattr("shape")?.extract()?, array.getattr("strides")?.extract()?);
    let memory = |length| Bytes::from_owner(Memory { _array: array.unbind(), address, length });
    let lent = Array::span(dtype, shape, steps).and_then(|length| Array::new(memory(length), dtype, shape, steps));
    lent.ok_or_else(|| PyValueError::new_err("The table has no rows."))
}
