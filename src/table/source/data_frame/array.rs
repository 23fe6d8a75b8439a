//! Numbers that stay in the memory of the program that lent them, in any of NumPy's layouts.

use std::sync::LazyLock;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::table::source::workbook::spell_number;

/// By NumPy's codes: the kind of number, and its size in bytes. All are little-endian.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dtype {
    F8,
    F4,
    I8,
    I4,
    I2,
    I1,
    U8,
    U4,
    U2,
    U1,
}

impl Dtype {
    pub fn size(self) -> usize {
        match self {
            Self::F8 | Self::I8 | Self::U8 => 8,
            Self::F4 | Self::I4 | Self::U4 => 4,
            Self::I2 | Self::U2 => 2,
            Self::I1 | Self::U1 => 1,
        }
    }
}

/// One number for each row, or one list. NaN is missing.
#[derive(Debug, Clone)]
pub struct Array {
    memory: Bytes,
    pub(super) dtype: Dtype,
    pub(super) rows: usize,
    pub(super) width: usize,
    /// In bytes: to the next row, and to the next number of a list.
    steps: [usize; 2],
}

impl Array {
    /// How many bytes an array of this layout reaches over.
    pub fn span(dtype: Dtype, [rows, width]: [usize; 2], steps: [usize; 2]) -> Option<usize> {
        let last =
            rows.checked_sub(1)?.checked_mul(steps[0])?.checked_add(width.checked_sub(1)?.checked_mul(steps[1])?);
        last?.checked_add(dtype.size())
    }

    /// `None` if the array is empty, or does not fit in `memory`.
    pub fn new(memory: Bytes, dtype: Dtype, [rows, width]: [usize; 2], steps: [usize; 2]) -> Option<Self> {
        (Self::span(dtype, [rows, width], steps)? <= memory.len()).then_some(Self { memory, dtype, rows, width, steps })
    }

    #[inline(always)]
    pub(super) fn bytes(&self, row: usize, place: usize) -> &[u8] {
        &self.memory[row * self.steps[0] + place * self.steps[1]..][..self.dtype.size()]
    }

    #[inline(always)]
    fn fixed<const SIZE: usize>(&self, row: usize, place: usize) -> [u8; SIZE] {
        self.bytes(row, place).try_into().unwrap_or([0; SIZE])
    }

    /// Exact, except for whole numbers beyond 2⁵³.
    #[inline(always)]
    pub(super) fn get(&self, row: usize, place: usize) -> f64 {
        match self.dtype {
            Dtype::F8 => f64::from_le_bytes(self.fixed(row, place)),
            Dtype::F4 => f32::from_le_bytes(self.fixed(row, place)).into(),
            Dtype::I8 => i64::from_le_bytes(self.fixed(row, place)) as f64,
            Dtype::I4 => i32::from_le_bytes(self.fixed(row, place)).into(),
            Dtype::I2 => i16::from_le_bytes(self.fixed(row, place)).into(),
            Dtype::I1 => i8::from_le_bytes(self.fixed(row, place)).into(),
            Dtype::U8 => u64::from_le_bytes(self.fixed(row, place)) as f64,
            Dtype::U4 => u32::from_le_bytes(self.fixed(row, place)).into(),
            Dtype::U2 => u16::from_le_bytes(self.fixed(row, place)).into(),
            Dtype::U1 => u8::from_le_bytes(self.fixed(row, place)).into(),
        }
    }

    /// A row's number, as a file that held it would be read.
    #[inline(always)]
    pub fn number(&self, row: usize) -> f64 {
        let number = self.get(row, 0);
        if self.dtype == Dtype::F4 { as_written(number as f32) } else { number }
    }

    /// Every row's number; `None` if one is infinite.
    pub(crate) fn numbers(&self) -> Option<Vec<f64>> {
        // Fetching alone lets the processor wait for many far-apart rows at once.
        let mut numbers: Vec<f64> = (0..self.rows).map(|row| self.get(row, 0)).collect();
        if self.dtype == Dtype::F4 {
            numbers.iter_mut().for_each(|number| *number = as_written(*number as f32));
        }
        (self.width == 1 && !numbers.iter().any(|number| number.is_infinite())).then_some(numbers)
    }

    /// How many rows are not missing, and how many of those hold one finite number.
    pub(crate) fn census(&self) -> [usize; 2] {
        if self.width > 1 {
            return [(0..self.rows).filter(|&row| !self.is_blank(row)).count(), 0];
        }
        let tally = |[present, finite]: [usize; 2], number: f64| {
            [present + usize::from(!number.is_nan()), finite + usize::from(number.is_finite())]
        };
        (0..self.rows).map(|row| self.get(row, 0)).fold([0; 2], tally)
    }

    pub(crate) fn is_list(&self) -> bool {
        self.width > 1
    }

    /// A row's list, which is empty if it is missing. `None` if only some of its numbers are finite.
    pub(crate) fn list(&self, row: usize) -> Option<Vec<f32>> {
        let width = if self.is_blank(row) { 0 } else { self.width };
        let list: Vec<f32> = (0..width).map(|place| self.get(row, place) as f32).collect();
        list.iter().all(|number| number.is_finite()).then_some(list)
    }

    pub(crate) fn is_blank(&self, row: usize) -> bool {
        (0..self.width).all(|place| self.get(row, place).is_nan())
    }

    /// The row's cell, as a file would have it. Adding 0 makes −0 the same class as 0.
    pub(super) fn spell(&self, row: usize) -> String {
        let spell = |place: usize| match self.dtype {
            Dtype::F4 => (self.get(row, place) as f32 + 0.0).to_string(),
            Dtype::I8 => i64::from_le_bytes(self.fixed(row, place)).to_string(),
            Dtype::U8 => u64::from_le_bytes(self.fixed(row, place)).to_string(),
            _ => spell_number(self.get(row, place) + 0.0),
        };
        match self.width {
            _ if self.is_blank(row) => String::new(),
            1 => spell(0),
            width => format!("[{}]", (0..width).map(spell).collect::<Vec<_>>().join(", ")),
        }
    }
}

/// Those that double precision holds exactly.
static POWERS_OF_TEN: LazyLock<[f64; 23]> =
    LazyLock::new(|| std::array::from_fn(|power| 10_u128.pow(power as u32) as f64));

/// The shortest decimal that stands for `single`, so that 0.1 is 0.1 and not 0.10000000149. This is what spelling it
/// and reading it back gives, many times sooner.
#[inline]
fn as_written(single: f32) -> f64 {
    let exact = f64::from(single);
    if !(1e-12..1e5).contains(&exact.abs()) {
        return if single.is_normal() || single.is_subnormal() {
            single.to_string().parse().unwrap_or(exact)
        } else {
            exact
        };
    }
    let exponent = (single.to_bits() >> 23 & 0xFF) as i32 - 127;
    // With this many places there are five digits or six, and 1233 / 4096 is log₁₀ 2.
    let fewest = (4 - ((exponent * 1233) >> 12)) as usize;
    let rounded = |scale: &f64| ((exact * scale + 0.5_f64.copysign(exact)) as i64) as f64 / scale;
    POWERS_OF_TEN[fewest..].iter().map(rounded).find(|&decimal| decimal as f32 == single).unwrap_or(exact)
}

#[cfg(test)]
mod tests {
    use super::as_written;

    #[test]
    fn a_single_is_the_number_that_its_text_gives() {
        let round = (-2000..2000).map(|tenths| tenths as f32 / 10.0);
        for single in (0..u32::MAX).step_by(4099).map(f32::from_bits).filter(|it| !it.is_nan()).chain(round) {
            assert_eq!(as_written(single), single.to_string().parse::<f64>().unwrap(), "{single:e}");
        }
    }
}
