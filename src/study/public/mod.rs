//! Results in their public shape, as the command line prints them and the library returns them. Fields may be added
//! here, but never renamed or taken away; `www/engine/public.d.ts` describes them to users.

mod compare;
mod game;
mod growth;
mod inspect;
mod review;
mod sources;
mod value;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use compare::{CompareResult, curves_csv};
pub use game::GameResult;
pub use growth::GrowthResult;
pub use inspect::InspectResult;
pub use review::{ReviewResult, ReviewedRow};
pub use sources::SourcesResult;
pub use value::{Classwise, RunSettings, ValueResult, ValueRow};

use crate::table::write_csv;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Json,
    Csv,
}

pub trait Public: Serialize {
    /// A header, and then the lines.
    fn table(&self) -> Vec<Vec<String>>;

    fn print(&self, format: Format) -> String {
        match format {
            Format::Json => json(self) + "\n",
            Format::Csv => write_csv(self.table()),
        }
    }
}

/// Numbers are spelt as JavaScript spells them, which is how they have always been printed.
struct ShortNumbers;

impl serde_json::ser::Formatter for ShortNumbers {
    fn write_f64<W: ?Sized + std::io::Write>(&mut self, writer: &mut W, value: f64) -> std::io::Result<()> {
        writer.write_all(ryu_js::Buffer::new().format(value).as_bytes())
    }
}

pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    let mut text = Vec::new();
    // Writing our own types to memory cannot fail.
    let _ = value.serialize(&mut serde_json::Serializer::with_formatter(&mut text, ShortNumbers));
    String::from_utf8(text).unwrap_or_default()
}

/// A number as a CSV cell.
pub fn number(value: impl Into<Option<f64>>) -> String {
    value.into().map_or_else(String::new, |value| ryu_js::Buffer::new().format(value).into())
}

/// Anything else as a CSV cell.
pub fn text(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

/// A choice, such as a role, as JSON names it.
pub fn word(choice: &impl Serialize) -> String {
    json(choice).replace('"', "")
}

/// New columns go last, since programs may read them by place.
fn with_ids<'a>(mut table: Vec<Vec<String>>, ids: impl Iterator<Item = &'a Option<String>>) -> Vec<Vec<String>> {
    let mut ids = ids.flatten().cloned().peekable();
    let column = ids.peek().map(|_| "id".into()).into_iter().chain(ids);
    table.iter_mut().zip(column).for_each(|(line, id)| line.push(id));
    table
}

fn header(fields: &[&str]) -> Vec<String> {
    fields.iter().map(|&field| field.into()).collect()
}
