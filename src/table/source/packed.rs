//! A turned grid's cells as a project stores them: gzipped, in base64.
//!
//! They go column by column. Each is its type's letter, its text, then any other way that the file writes it after a
//! byte FE, and a byte FF. UTF-8 has neither byte.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};

use base64::prelude::BASE64_STANDARD;
use base64::read::DecoderReader;
use base64::write::EncoderStringWriter;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use super::CellType::{self, Boolean, Date, Error, List, Number, Plain, Text, Time};
use super::grid::{MAX_CELLS, MAX_COLUMNS};
use super::{Grid, MAX_BYTES};

const BEFORE_ORIGINAL: u8 = 0xFE;
const AFTER_CELL: u8 = 0xFF;
const TYPES: [CellType; 8] = [Plain, Text, Number, Boolean, Date, Time, Error, List];

impl Grid {
    pub fn packed(&self, width: usize) -> String {
        let write = || -> std::io::Result<String> {
            let text = EncoderStringWriter::new(&BASE64_STANDARD);
            let mut out = BufWriter::new(GzEncoder::new(text, Compression::fast()));
            for (at, record) in (0..width).flat_map(|at| self.records().map(move |record| (at, record))) {
                out.write_all(&[record.cell_type(at) as u8])?;
                out.write_all(record.padded_cell(at).as_bytes())?;
                if record.original(at) != record.padded_cell(at) {
                    out.write_all(&[BEFORE_ORIGINAL])?;
                    out.write_all(record.original(at).as_bytes())?;
                }
                out.write_all(&[AFTER_CELL])?;
            }
            Ok(out.into_inner()?.finish()?.into_inner())
        };
        // Writing to memory cannot fail.
        write().unwrap_or_default()
    }

    /// `None` if the cells are damaged, or are not those of so many lines and columns. `size` is a guess at their text's.
    pub fn unpacked(packed: &str, lines: &[usize], width: usize, size: usize) -> Option<Self> {
        // Blank cells at the ends of lines count here, and did not when the file was read.
        if width > MAX_COLUMNS || !(1..=2 * MAX_CELLS).contains(&width.checked_mul(lines.len())?) {
            return None;
        }
        let bytes = GzDecoder::new(DecoderReader::new(packed.as_bytes(), &BASE64_STANDARD));
        let mut cells = BufReader::new(bytes.take(3 * MAX_BYTES as u64));
        let mut grid = Self::by_columns(lines.iter().copied(), width, size);
        let mut buffer = Vec::new();
        for (at, &line) in (0..width).flat_map(|at| lines.iter().map(move |line| (at, line))) {
            buffer.clear();
            cells.read_until(AFTER_CELL, &mut buffer).ok()?;
            let [letter, cell @ .., AFTER_CELL] = &buffer[..] else { return None };
            let mut forms = cell.split(|&byte| byte == BEFORE_ORIGINAL).map(|form| str::from_utf8(form).ok());
            grid.push_turned(forms.next()??, TYPES.into_iter().find(|&kind| kind as u8 == *letter)?);
            if let Some(original) = forms.next() {
                grid.keep_original(line, at, original?.into());
            }
        }
        cells.fill_buf().ok()?.is_empty().then_some(grid)
    }
}
