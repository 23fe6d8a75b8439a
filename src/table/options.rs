//! The roles that a column can have, and how the user names a column.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::refusal::{Result, refuse};
use crate::wording::{self, quoted};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Label,
    Number,
    Category,
    /// Sentences, which become features by their words.
    Text,
    /// A list of numbers in each cell, such as an embedding.
    Vector,
    /// The paths of a folder of pictures, whose features come with it.
    Picture,
    /// Rows with one value stay on one side of every split. It is never a feature.
    Group,
    /// Names the row in results. It is never a feature.
    Id,
    /// Says who supplied the row. It is never a feature.
    Source,
    /// Holds one person's labels, or the names of those who voted. It is never a feature.
    Annotator,
    Ignored,
}

impl Role {
    /// What to call the role, if only one column can have it.
    pub(super) fn sole(self) -> Option<&'static str> {
        match self {
            Self::Label => Some("label"),
            Self::Group => Some("group"),
            Self::Id => Some("id"),
            Self::Source => Some("source"),
            _ => None,
        }
    }

    pub(crate) fn is_feature(self) -> bool {
        matches!(self, Self::Number | Self::Category | Self::Text | Self::Vector | Self::Picture)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoleChoice {
    /// A column's name, or its number from 1.
    pub column: String,
    pub role: Role,
}

/// Finds what the user means among columns or sheets. A name comes before a number, since names can be numbers.
pub(super) fn find(names: &[String], wanted: &str) -> Option<usize> {
    let numbered = || wanted.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    find_name(names, wanted).or_else(numbered)
}

pub(super) fn find_name(names: &[String], wanted: &str) -> Option<usize> {
    let key = name_key(wanted);
    names.iter().position(|name| name == wanted).or_else(|| names.iter().position(|name| name_key(name) == key))
}

pub(super) fn find_column(names: &[String], wanted: &str) -> Result<usize> {
    let Some(index) = find(names, wanted) else {
        let (wanted, count, names) = (quoted(wanted), names.len(), wording::names(names));
        refuse!("There is no column {wanted}. Give a number from 1 to {count} or one of the names: {names}.");
    };
    Ok(index)
}

/// Makes "Body Mass" and "body_mass" one name.
pub(super) fn name_key(name: &str) -> String {
    name.to_lowercase().replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a column is called when it is the label without the user saying so.
pub(super) const LABEL_NAMES: [&str; 3] = ["label", "class", "target"];

pub(super) fn is_label_name(name: &str) -> bool {
    LABEL_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}
