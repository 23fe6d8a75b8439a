//! JSON records, in an array or one a line.

use indexmap::{IndexMap, IndexSet};
use serde_json::value::RawValue;

use super::grid::{MAX_COLUMNS, Typed};
use super::{Grid, Parsed};
use crate::refusal::{Refusal, Result, refuse};

/// Records within records become columns such as `size.width`, down to this depth.
const DEEPEST: usize = 3;

fn invalid(error: serde_json::Error) -> Refusal {
    Refusal::new(format!("This JSON cannot be read: {error}."))
}

fn not_records() -> Refusal {
    Refusal::new(
        r#"This JSON is not a table. Give records such as {"width": 1, "label": "a"}, in an array or one a line."#,
    )
}

pub(super) fn read(text: &str) -> Result<Parsed> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let records: Vec<&RawValue> = match values.collect::<serde_json::Result<Vec<_>>>().map_err(invalid)? {
        values if values.len() > 1 => values,
        _ => serde_json::from_str(text).map_err(|_| not_records())?,
    };
    let (mut names, mut grid) = (IndexSet::new(), Grid::default());
    for (line, record) in (1..).zip(records) {
        let mut row = Vec::new();
        add_fields(record, "", DEEPEST, &mut names, &mut row)?;
        grid.push_typed(line, &row)?;
    }
    Ok(Parsed::named(names, grid))
}

fn add_fields(
    record: &RawValue,
    path: &str,
    depth: usize,
    names: &mut IndexSet<String>,
    row: &mut Vec<Typed>,
) -> Result<()> {
    let fields: IndexMap<String, &RawValue> = serde_json::from_str(record.get()).map_err(|_| not_records())?;
    for (name, value) in fields {
        let cell = match value.get().as_bytes().first() {
            Some(b'{') if depth > 0 => {
                add_fields(value, &format!("{path}{name}."), depth - 1, names, row)?;
                continue;
            }
            Some(b'"') => (serde_json::from_str(value.get()).map_err(invalid)?, false),
            Some(b'n') => Typed::default(),
            first => (value.get().into(), matches!(first, Some(b'-' | b'0'..=b'9'))),
        };
        let (column, _) = names.insert_full(format!("{path}{name}"));
        if column >= MAX_COLUMNS {
            refuse!("The records have more fields than the limit of {MAX_COLUMNS}. Save fewer.");
        }
        row.resize(row.len().max(column + 1), Typed::default());
        row[column] = cell;
    }
    Ok(())
}
