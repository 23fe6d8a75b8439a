//! Results as they are printed. Their fields and columns may be added to, but never renamed or taken away.

mod csv;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use csv::curves_csv;

use crate::experiment::classifiers::ClassifiersResult;
use crate::experiment::comparison::CompareResult;
use crate::experiment::growth::GrowthResult;
use crate::experiment::pruning::PruneResult;
use crate::explain::{ExplainResult, ShapResult};
use crate::game::{Quantity, Roster};
use crate::lesson::{MapReport, PairReport};
use crate::notice::{Notice, Remarks, Verdict};
use crate::review::ReviewResult;
use crate::sources::SourcesResult;
use crate::table::{ColumnSummary, Summary, write_csv};
use crate::valuation::ValueResult;
use crate::wording::{counted, listed, quoted};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Json,
    Csv,
}

pub trait Printable: Serialize {
    /// A header, and then the lines.
    fn table(&self) -> Vec<Vec<String>>;

    fn print(&self, format: Format) -> String {
        match format {
            Format::Json => json(self) + "\n",
            Format::Csv => write_csv(self.table()),
        }
    }
}

#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(untagged)]
pub enum StudyResult {
    Value(ValueResult),
    Review(ReviewResult),
    Sources(SourcesResult),
    Growth(GrowthResult),
    Prune(PruneResult),
    Compare(CompareResult),
    Classifiers(ClassifiersResult),
    Shap(ShapResult),
    Explain(ExplainResult),
    PairSearch(PairReport),
    ValueMap(MapReport),
}

#[derive(Debug, Serialize, Tsify)]
pub struct InspectResult {
    rows: usize,
    columns: Vec<ColumnSummary>,
    /// Empty if the label is a number.
    classes: IndexMap<String, usize>,
    #[serde(flatten)]
    pub remarks: Remarks,
}

impl InspectResult {
    pub fn of(Summary { rows, columns, classes, label, numeric, mut notices, problem, .. }: Summary) -> Self {
        let (code, holds) = match classes.len() {
            _ if numeric => ("number", "is a number".into()),
            0 | 1 => ("none", "does not divide the rows into classes".into()),
            count => ("classes", format!("has {count} classes")),
        };
        let verdict = |ColumnSummary { name, reason, .. }: &ColumnSummary| {
            let message = format!("The table has {}. Its label, {}, {holds}.", counted(rows, "row"), quoted(name));
            Verdict::new("label", code, message).because(format!("Why that column: {reason}.")).about([name])
        };
        let verdicts = columns.get(label).map(verdict).into_iter().collect();
        let classes = classes.into_iter().filter(|_| !numeric).map(|class| (class.name, class.count)).collect();
        notices.extend(problem.map(|it| {
            Notice::new("cannot-be-valued", format!("The table cannot be valued yet. {}", it.message))
                .with_remedy(it.remedies.first().cloned())
        }));
        Self { rows, columns, classes, remarks: Remarks::new(verdicts, notices) }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct GameResult {
    players: Vec<GameValue>,
}

#[derive(Debug, Serialize, Tsify)]
struct GameValue {
    name: String,
    /// Null if it is too large for a floating-point number.
    value: Option<f64>,
    /// A fraction, such as "7/6".
    exact: String,
}

impl GameResult {
    pub fn of(Roster { names, game }: Roster) -> Self {
        let player = |(name, Quantity { float, exact, .. })| GameValue { name, value: float, exact };
        Self { players: names.into_iter().zip(game.shapley().into_iter().map(Quantity::from)).map(player).collect() }
    }

    pub fn verdict(&self) -> Verdict {
        let shares = self.players.iter().map(|GameValue { name, exact, .. }| format!("{exact} for {}", quoted(name)));
        Verdict::new("shares", "exact", format!("The Shapley values are {}.", listed(shares)))
            .because("Each is what the player adds, on average over every order of arrival.")
    }

    pub fn notices(&self) -> Vec<Notice> {
        let notice = |GameValue { name, .. }: &GameValue| {
            let message =
                format!("The value of {} is too large for a floating-point number. Use its exact form.", quoted(name));
            Notice::new("value-too-large", message).about([name])
        };
        self.players.iter().filter(|player| player.value.is_none()).map(notice).collect()
    }
}

/// Spells numbers as JavaScript does, so that every door prints the same text.
struct ShortNumbers;

impl serde_json::ser::Formatter for ShortNumbers {
    fn write_f64<W: ?Sized + std::io::Write>(&mut self, writer: &mut W, value: f64) -> std::io::Result<()> {
        writer.write_all(ryu_js::Buffer::new().format(value).as_bytes())
    }
}

pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    json_of_size(value, 0)
}

/// Writes a value so large that its text must not grow by doubling.
pub(super) fn json_of_size(value: &(impl Serialize + ?Sized), size: usize) -> String {
    let mut text = Vec::with_capacity(size);
    // Writing our own types to memory cannot fail.
    let _ = value.serialize(&mut serde_json::Serializer::with_formatter(&mut text, ShortNumbers));
    String::from_utf8(text).unwrap_or_default()
}

/// A number, a name or a choice as a CSV cell, spelt as JSON has it. Null is a blank.
pub fn cell(value: impl Serialize) -> String {
    match serde_json::to_value(&value) {
        Ok(serde_json::Value::String(text)) => text,
        Ok(serde_json::Value::Null) | Err(_) => String::new(),
        Ok(_) => json(&value),
    }
}
