//! JSON: records in an array or one a line, the layouts of pandas, and the exports of labelling tools.

use std::borrow::Cow;

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;
use serde_json::value::RawValue;

use super::grid::MAX_COLUMNS;
use super::{CellType, Declares, FileTraits, Grid, Parsed, Typed};
use crate::refusal::{Refusal, Result, refuse};

/// Records within records become columns such as `size.width`, down to this depth.
const DEEPEST: usize = 3;
/// Python writes these bare, though JSON has no such numbers.
const NO_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

type Fields<'a> = IndexMap<String, &'a RawValue>;

fn invalid(error: serde_json::Error) -> Refusal {
    Refusal::new(format!("This JSON cannot be read: {error}."))
}

fn not_records() -> Refusal {
    Refusal::new(
        r#"This JSON is not a table. Give records such as {"width": 1, "label": "a"}, in an array or one a line."#,
    )
}

fn fields(value: &RawValue) -> Result<Fields<'_>> {
    serde_json::from_str(value.get()).map_err(|_| not_records())
}

fn items(value: &RawValue) -> Result<Vec<&RawValue>> {
    serde_json::from_str(value.get()).map_err(|_| not_records())
}

pub(super) fn read(text: &str) -> Result<Parsed> {
    let text = with_words_quoted(text);
    let values = serde_json::Deserializer::from_str(&text).into_iter().collect::<serde_json::Result<Vec<&RawValue>>>();
    let mut rows = JsonRows::default();
    match values.map_err(invalid)?[..] {
        [only] if only.get().starts_with('{') => rows.add_frame(fields(only)?)?,
        [only] => rows.add_all(&items(only)?, &[])?,
        ref lines => rows.add_all(lines, &[])?,
    }
    Ok(rows.finish())
}

fn with_words_quoted(text: &str) -> Cow<'_, str> {
    if !NO_NUMBERS.iter().any(|word| text.contains(word)) {
        return text.into();
    }
    let mut quoted = String::with_capacity(text.len());
    let (mut rest, mut in_string) = (text, false);
    while let Some(first) = rest.chars().next() {
        let word = NO_NUMBERS.into_iter().find(|word| !in_string && rest.starts_with(word));
        let length = word.map_or_else(|| rest.ceil_char_boundary(if first == '\\' { 2 } else { 1 }), str::len);
        let quote = if word.is_some() { "\"" } else { "" };
        quoted.extend([quote, &rest[..length], quote]);
        in_string ^= first == '"';
        rest = &rest[length..];
    }
    quoted.into()
}

/// A list of one word or number stands for it, as labelling tools write labels so.
fn cell(value: &RawValue) -> Result<Typed> {
    let text = value.get();
    Ok(match text.as_bytes().first() {
        Some(b'"') => (serde_json::from_str(text).map_err(invalid)?, CellType::Text),
        Some(b'n') => Typed::default(),
        Some(b't' | b'f') => (text.into(), CellType::Boolean),
        Some(b'{') => (text.into(), CellType::Text),
        Some(b'[') => match serde_json::from_str::<[&RawValue; 1]>(text) {
            Ok([only]) if !only.get().starts_with(['[', '{']) => (cell(only)?.0, CellType::Text),
            _ if text.trim_matches(['[', ']']).trim().is_empty() => Typed::default(),
            _ => (text.into(), CellType::List),
        },
        _ => (text.into(), CellType::Number),
    })
}

/// The name of a Label Studio task's first question, and what its first annotation chose.
fn choice(annotations: &RawValue) -> Option<(String, Typed)> {
    let annotations: Vec<Value> = serde_json::from_str(annotations.get()).ok()?;
    let results = annotations.iter().filter(|it| it["was_cancelled"] != true).filter_map(|it| it["result"].as_array());
    let result = results.flatten().find(|result| result["value"]["choices"].is_array())?;
    let choices = serde_json::value::to_raw_value(&result["value"]["choices"]).ok()?;
    Some((result["from_name"].as_str()?.into(), cell(&choices).ok()?))
}

#[derive(Default)]
struct JsonRows {
    names: IndexSet<String>,
    grid: Grid,
    row: Vec<Typed>,
    line: usize,
    /// The column of what annotators chose.
    annotation: Option<usize>,
    index: Vec<String>,
}

impl JsonRows {
    /// The layouts that are one object: pandas' split, table, columns and index, and a list for each column.
    fn add_frame(&mut self, parts: Fields) -> Result<()> {
        if let Some(Ok(rows)) = parts.get("data").map(|rows| items(rows))
            && rows.first().is_some_and(|row| row.get().starts_with(['[', '{']))
        {
            let part = |name: &str| parts.get(name).and_then(|part| serde_json::from_str(part.get()).ok());
            let schema: Value = part("schema").unwrap_or_default();
            self.index = serde_json::from_value(schema["primaryKey"].clone()).unwrap_or_default();
            let names = parts.get("columns").map_or(Ok(Vec::new()), |names| items(names))?;
            return self.add_all(&rows, &names.into_iter().map(|name| Ok(cell(name)?.0)).collect::<Result<Vec<_>>>()?);
        }
        let numbered = |items: Vec<_>| (0..).map(|at: usize| at.to_string()).zip(items).collect();
        let inner: Vec<Fields> =
            parts.values().map(|&part| fields(part).or(items(part).map(numbered))).collect::<Result<_>>()?;
        let are_numbers = |fields: &Fields| fields.keys().all(|key| key.parse::<i64>().is_ok());
        let first = inner.first().ok_or_else(not_records)?;
        // The rows are the side whose keys are numbers, or else the longer side.
        if (are_numbers(&parts), parts.len()) > (are_numbers(first), first.len()) {
            return inner.into_iter().try_for_each(|record| self.add_record(record));
        }
        for key in inner.iter().flat_map(|column| column.keys()).collect::<IndexSet<_>>() {
            let cells = parts.keys().zip(&inner).filter_map(|(name, column)| Some((name.clone(), *column.get(key)?)));
            self.add_record(cells.collect())?;
        }
        Ok(())
    }

    /// A row is a record, or a list of cells under `names`, if there are any.
    fn add_all(&mut self, rows: &[&RawValue], names: &[String]) -> Result<()> {
        for row in rows {
            if !row.get().starts_with('[') {
                self.add_record(fields(row)?)?;
            } else if names.is_empty() {
                self.line += 1;
                self.grid.push_typed(self.line, &items(row)?.into_iter().map(cell).collect::<Result<Vec<_>>>()?)?;
            } else {
                self.add_record(names.iter().cloned().zip(items(row)?).collect())?;
            }
        }
        Ok(())
    }

    fn add_record(&mut self, record: Fields) -> Result<()> {
        self.line += 1;
        self.row.clear();
        let choice = record.get("annotations").filter(|_| record.contains_key("data")).and_then(|it| choice(it));
        self.add_fields(record, "", DEEPEST)?;
        if let Some((name, cell)) = choice {
            let column = self.set(format!("annotations.{name}"), cell)?;
            self.annotation.get_or_insert(column);
        }
        self.grid.push_typed(self.line, &self.row)
    }

    fn add_fields(&mut self, record: Fields, path: &str, depth: usize) -> Result<()> {
        for (name, value) in record {
            if value.get().starts_with('{') && depth > 0 {
                self.add_fields(fields(value)?, &format!("{path}{name}."), depth - 1)?;
                continue;
            }
            let column = self.set(format!("{path}{name}"), cell(value)?)?;
            if value.get().starts_with('[') && self.row[column].1 != CellType::List {
                self.grid.keep_original(self.line, column, value.get().into());
            }
        }
        Ok(())
    }

    fn set(&mut self, name: String, cell: Typed) -> Result<usize> {
        let (column, _) = self.names.insert_full(name);
        if column >= MAX_COLUMNS {
            refuse!("The records have more fields than the limit of {MAX_COLUMNS}. Save fewer.");
        }
        self.row.resize(self.row.len().max(column + 1), Typed::default());
        self.row[column] = cell;
        Ok(column)
    }

    fn finish(self) -> Parsed {
        if self.names.is_empty() {
            return Parsed { grid: self.grid, traits: FileTraits::with_points(), ..Parsed::default() };
        }
        let mut parsed = Parsed::named(self.names, self.grid);
        for (at, column) in parsed.declared.iter_mut().enumerate() {
            let is_own = self.annotation.is_none() || column.name.starts_with("data.");
            if self.annotation == Some(at) {
                column.declares = Declares::Annotation;
            } else if !is_own || self.index.contains(&column.name) {
                column.declares = Declares::Bookkeeping;
            }
        }
        parsed
    }
}
