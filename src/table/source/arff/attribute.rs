//! What an `@attribute` line says of its column.

use std::collections::HashSet;

use indexmap::IndexSet;
use jiff::fmt::strtime;

use super::{BY_COMMAS, BY_SPACES};
use crate::refusal::{Result, refuse};
use crate::table::cell::{Matching, is_missing};
use crate::table::source::Declares;
use crate::wording::quoted;

/// Java's letters for the parts of a date, and C's. A longer run comes before a shorter one.
const DATE_PARTS: [(&str, &str); 18] = [
    ("yyyy", "%Y"),
    ("yy", "%y"),
    ("MMMM", "%B"),
    ("MMM", "%b"),
    ("MM", "%m"),
    ("M", "%m"),
    ("dd", "%d"),
    ("d", "%d"),
    ("HH", "%H"),
    ("H", "%H"),
    ("hh", "%I"),
    ("h", "%I"),
    ("mm", "%M"),
    ("ss", "%S"),
    ("SSS", "%f"),
    ("a", "%p"),
    ("'T'", "T"),
    ("'Z'", "Z"),
];

pub(super) struct Attribute {
    pub name: String,
    kind: AttributeType,
}

enum AttributeType {
    Numeric,
    /// The values as declared, and their loose keys.
    Nominal(IndexSet<String>, HashSet<String>),
    /// As `strtime` writes it.
    Date(String),
    /// Text, or dates that are left to be read as in any other file.
    Other,
}

fn date_format(mut java: &str) -> Option<String> {
    let mut format = String::new();
    while let Some(first) = java.chars().next() {
        let mark = &java[..first.len_utf8()];
        let literal = (!first.is_ascii_alphabetic() && !matches!(first, '\'' | '%')).then_some((mark, mark));
        let (theirs, ours) = DATE_PARTS.into_iter().find(|part| java.starts_with(part.0)).or(literal)?;
        format += ours;
        java = &java[theirs.len()..];
    }
    Some(format).filter(|format| !format.is_empty())
}

impl Attribute {
    pub fn of(declaration: &str) -> Result<Self> {
        let (first, rest) = BY_SPACES.first_cell(declaration);
        let (name, (kind, format)) =
            (first.split('{').next().unwrap_or_default().to_owned(), BY_SPACES.first_cell(rest.unwrap_or("")));
        let listed = declaration.strip_suffix('}').and_then(|list| list.split_once('{')).map(|parts| parts.1);
        let kind = match (listed, kind.to_lowercase().as_str()) {
            (Some(list), _) => {
                let splitter = if list.contains(',') { BY_COMMAS } else { BY_SPACES };
                let values: IndexSet<String> = splitter.cells(list).map(|value| value.trim().into()).collect();
                let keys = values.iter().map(|value| Matching::Loose.key(value)).collect();
                AttributeType::Nominal(values, keys)
            }
            (_, "numeric" | "real" | "integer") => AttributeType::Numeric,
            (_, "date") => date_format(&BY_SPACES.first_cell(format.unwrap_or("")).0)
                .map_or(AttributeType::Other, AttributeType::Date),
            (_, "relational") => {
                refuse!("The attribute {} is relational. Save one plain row for each example.", quoted(&name))
            }
            _ => AttributeType::Other,
        };
        Ok(Self { name, kind })
    }

    pub fn declares(&self) -> Declares {
        let looks_missing = |value: &String| is_missing(value) && !Matching::Declared.is_missing(value);
        match &self.kind {
            AttributeType::Numeric => Declares::Numbers,
            AttributeType::Nominal(values, keys) if keys.len() < values.len() || values.iter().any(looks_missing) => {
                Declares::ExactCategories
            }
            AttributeType::Nominal(..) => Declares::Categories,
            _ => Declares::Nothing,
        }
    }

    /// What a sparse row means by leaving it out.
    pub fn zero(&self) -> String {
        match &self.kind {
            AttributeType::Numeric => "0".into(),
            AttributeType::Nominal(values, _) => values.first().cloned().unwrap_or_default(),
            _ => "?".into(),
        }
    }

    /// Spells a date year first, and refuses a cell that the declaration rules out.
    pub fn conform(&self, cell: &mut String) -> Result<()> {
        let name = || quoted(&self.name);
        match &self.kind {
            _ if is_missing(cell.trim()) => {}
            AttributeType::Nominal(values, keys)
                if !values.contains(cell) && !keys.contains(&Matching::Loose.key(cell.trim())) =>
            {
                refuse!("has {}, which is not among the values declared for {}.", quoted(cell), name())
            }
            AttributeType::Date(format) => {
                let Ok(at) = strtime::parse(format, &*cell) else {
                    refuse!("has {}, which is not a date in the format declared for {}.", quoted(cell), name())
                };
                let day = format!(
                    "{:04}-{:02}-{:02}",
                    at.year().unwrap_or(1970),
                    at.month().unwrap_or(1),
                    at.day().unwrap_or(1)
                );
                *cell = at.hour().and(at.to_time().ok()).map_or(day.clone(), |time| format!("{day} {time}"));
            }
            _ => {}
        }
        Ok(())
    }
}
