//! Parquet.

use parquet::basic::{ConvertedType, LogicalType, TimeUnit};
use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;

use super::grid::{MAX_COLUMNS, Typed};
use super::workbook::spell_number;
use super::{Grid, MAX_BYTES, Parsed, too_large};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::quoted;

fn unreadable(error: ParquetError) -> Refusal {
    Refusal::new(match error.to_string() {
        cause if cause.contains("brotli") => {
            "This Parquet file is packed with Brotli. Save it with Snappy or Zstandard."
        }
        _ => "This Parquet file is damaged or encrypted. Save the table again.",
    })
}

pub(super) fn read(bytes: &[u8]) -> Result<Parsed> {
    let file = SerializedFileReader::new(bytes::Bytes::copy_from_slice(bytes)).map_err(unreadable)?;
    let (about, groups) = (file.metadata().file_metadata(), file.metadata().row_groups());
    let size: f64 =
        groups.iter().flat_map(|group| group.columns()).map(|column| column.uncompressed_size() as f64).sum();
    let fields = about.schema().get_fields();
    if size.max(about.num_rows() as f64 * fields.len() as f64) > MAX_BYTES as f64 {
        return Err(too_large());
    }
    if fields.len() > MAX_COLUMNS {
        refuse!("The file has more columns than the limit of {MAX_COLUMNS}. Save fewer columns.");
    }
    if let Some(column) =
        about.schema_descr().columns().iter().find(|it| it.converted_type() == ConvertedType::INTERVAL)
    {
        refuse!("Column {} holds Parquet intervals. Save it as numbers.", quoted(column.name()));
    }
    // pandas writes its times so, and the library gives them as plain numbers.
    let in_nanoseconds: Vec<bool> = (fields.iter().map(|field| field.get_basic_info().logical_type_ref()))
        .map(|kind| matches!(kind, Some(LogicalType::Timestamp(time)) if time.unit == TimeUnit::NANOS))
        .collect();
    let mut grid = Grid::default();
    for (line, row) in (1..).zip(file.get_row_iter(None).map_err(unreadable)?) {
        let cells = row.map_err(unreadable)?.into_columns().into_iter().zip(&in_nanoseconds);
        grid.push_typed(line, &cells.map(|((_, field), &nanoseconds)| spell(field, nanoseconds)).collect::<Vec<_>>())?;
    }
    Ok(Parsed::named(fields.iter().map(|field| field.name().into()), grid))
}

fn spell(field: Field, in_nanoseconds: bool) -> Typed {
    use Field::*;
    match field {
        Null => Typed::default(),
        Str(text) => (text, false),
        Bytes(bytes) => (String::from_utf8_lossy(bytes.data()).into(), false),
        Long(time) if in_nanoseconds => spell(TimestampMicros(time / 1000), false),
        Float(number) => (number.to_string(), true),
        Double(number) => (spell_number(number), true),
        Byte(_) | Short(_) | Int(_) | Long(_) | UByte(_) | UShort(_) | UInt(_) | ULong(_) | Float16(_) | Decimal(_) => {
            (field.to_string(), true)
        }
        _ => (field.to_string(), false),
    }
}
