//! Parquet.

use parquet::basic::{ConvertedType, LogicalType, TimeUnit};
use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;
use serde_json::Value;

use super::grid::MAX_COLUMNS;
use super::workbook::spell_number;
use super::{CellType, Declared, Declares, Grid, MAX_BYTES, Parsed, Typed, too_large};
use crate::refusal::{Refusal, Result, refuse};
use crate::table::album::{METADATA, check_count};
use crate::table::write_csv;
use crate::wording::quoted;

fn unreadable(error: ParquetError) -> Refusal {
    Refusal::new(match error.to_string() {
        cause if cause.contains("brotli") => {
            "This Parquet file is packed with Brotli. Save it with Snappy or Zstandard."
        }
        _ => "This Parquet file is damaged or encrypted. Save the table again.",
    })
}

/// How many rows may lack a picture before one shows the column.
const SAMPLED_ROWS: usize = 20;

type ParquetFile = SerializedFileReader<bytes::Bytes>;

pub(super) fn is_parquet(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PAR1") && bytes.contains(&0)
}

/// Refuses what is past the limits.
fn open(bytes: &[u8]) -> Result<ParquetFile> {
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
    Ok(file)
}

/// What pandas or Hugging Face says of the table, as JSON.
fn notes(file: &ParquetFile, program: &str) -> Value {
    let found = file.metadata().file_metadata().key_value_metadata().into_iter().flatten().find(|it| it.key == program);
    found.and_then(|it| it.value.as_ref()?.parse().ok()).unwrap_or_default()
}

pub(super) fn read(bytes: &[u8]) -> Result<Parsed> {
    let file = open(bytes)?;
    let fields = file.metadata().file_metadata().schema().get_fields();
    // pandas writes its times so, and the library gives them as plain numbers.
    let in_nanoseconds: Vec<bool> = (fields.iter().map(|field| field.get_basic_info().logical_type_ref()))
        .map(|kind| matches!(kind, Some(LogicalType::Timestamp(time)) if time.unit == TimeUnit::NANOS))
        .collect();
    let mut grid = Grid::default();
    for (line, row) in (1..).zip(file.get_row_iter(None).map_err(unreadable)?) {
        let mut cells = Vec::new();
        for ((_, field), &nanoseconds) in row.map_err(unreadable)?.into_columns().iter().zip(&in_nanoseconds) {
            if matches!(field, Field::ListInternal(list) if list.len() < 2) {
                grid.keep_original(line, cells.len(), field.to_string());
            }
            cells.push(spell(field, nanoseconds));
        }
        grid.push_typed(line, &cells)?;
    }
    let mut parsed = Parsed::named(fields.iter().map(|field| field.name().into()), grid);
    let pandas = notes(&file, "pandas");
    let is_index =
        |name: &str| pandas["index_columns"].as_array().is_some_and(|names| names.iter().any(|it| it == name));
    let categorical =
        pandas["columns"].as_array().into_iter().flatten().filter(|it| it["pandas_type"] == "categorical");
    let categorical: Vec<&Value> = categorical.map(|column| &column["field_name"]).collect();
    for Declared { name, declares } in &mut parsed.declared {
        if is_index(name) {
            *declares = Declares::Bookkeeping;
        } else if categorical.iter().any(|it| *it == name) {
            *declares = Declares::Categories;
        }
    }
    Ok(parsed)
}

/// The bytes in a cell and their file's ending, if they are a picture's. Hugging Face puts them in a record.
fn picture(field: &Field) -> Option<(&[u8], &'static str)> {
    match field {
        Field::Bytes(bytes) => match bytes.data() {
            [0x89, b'P', b'N', b'G', ..] => Some("png"),
            [0xFF, 0xD8, 0xFF, ..] => Some("jpg"),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
            _ => None,
        }
        .map(|ending| (bytes.data(), ending)),
        Field::Group(parts) => parts.get_column_iter().find_map(|(_, part)| picture(part)),
        _ => None,
    }
}

/// A table with a column of pictures, as a folder of them and a table of the other columns; none for any other table.
pub(super) fn files_of_pictures(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    let file = open(bytes)?;
    let rows = || file.get_row_iter(None).map_err(unreadable);
    let mut opening = rows()?.take(SAMPLED_ROWS).map_while(|row| row.ok());
    let column = opening.find_map(|row| row.get_column_iter().position(|(_, field)| picture(field).is_some()));
    let Some(column) = column else { return Ok(Vec::new()) };
    let about = file.metadata().file_metadata();
    check_count(about.num_rows() as usize)?;
    let names = about.schema().get_fields().iter().enumerate().filter(|it| it.0 != column).map(|it| it.1.name().into());
    let mut table: Vec<Vec<String>> = vec![["path".into()].into_iter().chain(names).collect()];
    let mut files = Vec::new();
    let features = &notes(&file, "huggingface")["info"]["features"];
    let named = |(name, field): &(String, Field)| {
        let cell = spell(field, false).0;
        let class = cell.parse().ok().and_then(|code: usize| features[name]["names"][code].as_str());
        class.map_or(cell, Into::into)
    };
    for (number, row) in (1..).zip(rows()?) {
        let mut cells = row.map_err(unreadable)?.into_columns();
        let (_, field) = cells.remove(column);
        let (bytes, ending) = picture(&field).unwrap_or((&[], "png"));
        let path = format!("{number:04}.{ending}");
        table.push([path.clone()].into_iter().chain(cells.iter().map(named)).collect());
        files.push((path, bytes.to_vec()));
    }
    files.push((METADATA.into(), write_csv(table).into_bytes()));
    Ok(files)
}

fn spell(field: &Field, in_nanoseconds: bool) -> Typed {
    use Field::*;
    match field {
        Null => Typed::default(),
        Str(text) => (text.clone(), CellType::Text),
        Bytes(bytes) => (String::from_utf8_lossy(bytes.data()).into(), CellType::Text),
        Bool(truth) => (truth.to_string(), CellType::Boolean),
        Long(time) if in_nanoseconds => spell(&TimestampMicros(time / 1000), false),
        Float(number) => (number.to_string(), CellType::Number),
        Double(number) => (spell_number(*number), CellType::Number),
        Byte(_) | Short(_) | Int(_) | Long(_) | UByte(_) | UShort(_) | UInt(_) | ULong(_) | Float16(_) | Decimal(_) => {
            (field.to_string(), CellType::Number)
        }
        Date(_) | TimestampMillis(_) | TimestampMicros(_) => (field.to_string(), CellType::Date),
        ListInternal(list) => match list.elements() {
            [] => Typed::default(),
            [only] => (spell(only, false).0, CellType::Text),
            _ => (field.to_string(), CellType::List),
        },
        _ => (field.to_string(), CellType::Text),
    }
}
