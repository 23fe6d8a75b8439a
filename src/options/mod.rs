//! What a user may choose, the same at every door.

mod check;
mod table;

use std::sync::LazyLock;

use heck::{ToKebabCase, ToLowerCamelCase, ToSnakeCase};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use table::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Inspect,
    Value,
    Review,
    Sources,
    Growth,
    Prune,
    Compare,
    Shap,
    Explain,
}

/// Each door spells the same options in its own way. The pages spell them as the library does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Door {
    Library,
    CommandLine,
    Python,
}

impl Door {
    pub fn spell(self, option: &str) -> String {
        match self {
            Self::Library => option.to_lower_camel_case(),
            Self::CommandLine => format!("--{}", option.to_kebab_case()),
            Self::Python => option.to_snake_case(),
        }
    }
}

/// What an option's value may be.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename = "OptionKind", tag = "type", content = "of", rename_all = "camelCase")]
pub enum Kind {
    Switch,
    Whole(u32, u32),
    Number(f64, f64),
    /// A whole number, or the name of a switch that takes its place: "exact" or "until-stable".
    Rounds,
    Text,
    Choice(&'static [&'static str]),
    /// A name, or a number from 1.
    Column,
    Columns,
    /// Numbers from 1, as a list or joined by commas.
    Rows,
    /// The name of a method, a model or a score.
    Name(&'static str),
    Names(&'static str),
    File,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct OptionSpec {
    /// The name as the library spells it.
    pub name: String,
    pub flag: String,
    pub keyword: String,
    /// The part of [`Options`] that holds it.
    pub part: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub commands: &'static [Command],
}

pub static OPTIONS: LazyLock<Vec<OptionSpec>> = LazyLock::new(table::specs);

/// Makes a struct of each part of the table, [`Options`] of them all, and an [`OptionSpec`] of each line.
macro_rules! options {
    ($(#[doc = $about:literal] $part:ident: $Part:ident {
        $(#[doc = $help:literal] $name:ident: $type:ty $(= $default:expr)?, $kind:expr, $commands:expr;)+
    })+) => {
        $(
            #[doc = $about]
            #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
            #[serde(default, rename_all = "camelCase")]
            pub struct $Part {
                $(#[doc = $help] pub $name: $type,)+
            }

            impl Default for $Part {
                fn default() -> Self {
                    Self { $($name: None$(.or(Some($default)))?.unwrap_or_default(),)+ }
                }
            }
        )+

        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
        pub struct Options {
            $(#[serde(flatten)] pub $part: $Part,)+
        }

        pub(super) fn specs() -> Vec<super::OptionSpec> {
            use super::Door;
            vec![$($(super::OptionSpec {
                name: Door::Library.spell(stringify!($name)),
                flag: Door::CommandLine.spell(stringify!($name)),
                keyword: Door::Python.spell(stringify!($name)),
                part: stringify!($part),
                help: $help.trim(),
                kind: $kind,
                commands: $commands,
            },)+)+]
        }
    };
}
use options;
