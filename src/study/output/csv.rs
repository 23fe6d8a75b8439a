//! Each result as a table. New columns go last, since programs may read them by place.

use serde::Serialize;

use super::{GameResult, InspectResult, Printable, StudyResult, cell};
use crate::experiment::comparison::{CompareResult, CompareRow};
use crate::experiment::growth::GrowthResult;
use crate::experiment::pruning::PruneResult;
use crate::explain::{ExplainResult, ShapPlayers, ShapResult};
use crate::review::ReviewResult;
use crate::sources::SourcesResult;
use crate::table::write_csv;
use crate::valuation::{ClassResult, ValueResult};

/// A header and a line for each item, built up a column at a time.
struct CsvTable<'a, Item> {
    items: &'a [Item],
    lines: Vec<Vec<String>>,
}

impl<'a, Item> CsvTable<'a, Item> {
    fn of(items: &'a [Item]) -> Self {
        Self { items, lines: vec![Vec::new(); items.len() + 1] }
    }

    fn column<T: Serialize>(&mut self, name: &str, field: impl Fn(&'a Item) -> T) -> &mut Self {
        let cells = std::iter::once(name.into()).chain(self.items.iter().map(|item| cell(field(item))));
        self.lines.iter_mut().zip(cells).for_each(|(line, cell)| line.push(cell));
        self
    }

    /// A column that is left out unless some item has a cell in it.
    fn column_if_any<T: Serialize>(&mut self, name: &str, field: impl Fn(&'a Item) -> Option<T>) -> &mut Self {
        if self.items.iter().any(|item| field(item).is_some()) { self.column(name, field) } else { self }
    }

    fn finish(&mut self) -> Vec<Vec<String>> {
        std::mem::take(&mut self.lines)
    }
}

impl Printable for ValueResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut sheet = CsvTable::of(&self.rows);
        sheet.column("row", |row| row.row).column("label", |row| &row.label);
        sheet.column("value", |row| row.value).column("stderr", |row| row.stderr);
        if self.rows.iter().any(|row| row.raw.is_some()) {
            sheet
                .column("raw", |row| row.raw)
                .column("deltaIn", |row| row.delta_in)
                .column("deltaOut", |row| row.delta_out);
            for class in &self.classes {
                sheet.column(&format!("delta:{}", class.name), |row| row.delta_by_class.as_ref()?.get(&class.name));
            }
        }
        sheet.column("relative", |row| row.relative).column_if_any("id", |row| row.id.as_ref());
        if self.rows.iter().any(|row| row.third.is_some()) {
            sheet.column("predicted", |row| row.predicted);
            for ClassResult { name, .. } in &self.classes {
                sheet.column_if_any(&format!("delta:{name}"), |row| row.delta_by_class.as_ref()?.get(name));
            }
        }
        sheet.finish()
    }
}

impl Printable for ReviewResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut sheet = CsvTable::of(&self.rows);
        sheet.column("row", |row| row.row).column("label", |row| &row.label).column("suspicion", |row| row.suspicion);
        sheet.column("suggested", |row| &row.suggested).column("rank", |row| row.rank);
        for part in &self.parts {
            sheet.column_if_any(&format!("support:{}", part.name), |row| row.support.as_ref()?.get(&part.name));
        }
        sheet.column("advice", |row| row.advice).column_if_any("id", |row| row.id.as_ref());
        sheet.column("spot", |row| row.spot).column("checked", |row| row.checked);
        if self.rows.iter().any(|row| row.suggested_range.is_some()) {
            sheet.column("low", |row| Some(row.suggested_range?.0)).column("high", |row| Some(row.suggested_range?.1));
            sheet.column("slip", |row| &row.slip);
        }
        sheet
            .column_if_any("consensus", |row| row.consensus.as_ref())
            .column_if_any("confidence", |row| row.confidence);
        sheet.finish()
    }
}

impl Printable for SourcesResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut sheet = CsvTable::of(&self.sources);
        sheet.column("name", |source| &source.name).column("rows", |source| source.rows);
        sheet.column("value", |source| source.value).column("stderr", |source| source.stderr);
        sheet.column("alone", |source| source.alone).column("without", |source| source.without);
        for class in &self.classes {
            sheet.column(&format!("delta:{class}"), |source| source.delta_by_class.get(class));
        }
        sheet.column_if_any("pay", |source| source.pay).finish()
    }
}

impl Printable for GrowthResult {
    fn table(&self) -> Vec<Vec<String>> {
        let steps: Vec<usize> = (0..self.overall.sizes.len()).collect();
        let mut sheet = CsvTable::of(&steps);
        sheet.column("size", |&step| self.overall.sizes[step]).column("score", |&step| self.overall.curve[step]);
        sheet.column("low", |&step| self.overall.low[step]).column("high", |&step| self.overall.high[step]);
        for (class, curve) in &self.by_class {
            sheet.column(&format!("class:{class}"), |&step| curve[step]);
        }
        sheet.finish()
    }
}

impl Printable for ShapResult {
    /// A line for each row. Sentences have few words in common, so theirs is a line for each word of each row.
    fn table(&self) -> Vec<Vec<String>> {
        let lines: Vec<_> = match self.players {
            ShapPlayers::Columns => self.rows.iter().map(|row| (row, None)).collect(),
            ShapPlayers::Words => {
                self.rows.iter().flat_map(|row| row.values.keys().map(move |word| (row, Some(word)))).collect()
            }
        };
        let mut sheet = CsvTable::of(&lines);
        sheet.column("row", |(row, _)| row.row).column("class", |(row, _)| &row.class);
        sheet.column("base", |(row, _)| row.base).column("prediction", |(row, _)| row.prediction);
        if self.players == ShapPlayers::Words {
            sheet.column("word", |line| line.1).column("value", |&(row, word)| row.values.get(word?));
            return sheet.column_if_any("stderr", |&(row, word)| row.stderr.as_ref()?.get(word?)).finish();
        }
        let columns = || self.rows.iter().take(1).flat_map(|row| row.values.keys());
        for name in columns() {
            sheet.column(&format!("value:{name}"), |(row, _)| row.values.get(name));
        }
        for name in columns() {
            sheet.column_if_any(&format!("stderr:{name}"), |(row, _)| row.stderr.as_ref()?.get(name));
        }
        sheet.finish()
    }
}

impl Printable for ExplainResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut sheet = CsvTable::of(&self.rows);
        sheet.column("row", |row| row.row).column("label", |row| &row.label);
        sheet.column("value", |row| row.value).column("stderr", |row| row.stderr);
        sheet.column_if_any("id", |row| row.id.as_ref()).finish()
    }
}

impl Printable for PruneResult {
    fn table(&self) -> Vec<Vec<String>> {
        let steps: Vec<usize> = (0..self.shares.len()).collect();
        let drop = self.drop.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let mut sheet = CsvTable::of(&steps);
        sheet.column("share", |&step| self.shares[step]).column("rows", |&step| self.counts[step]);
        sheet.column("score", |&step| self.curve[step]).column("random", |&step| self.random[step]);
        sheet.column("low", |&step| self.low[step]).column("high", |&step| self.high[step]);
        sheet.column("drop", |&step| (step == self.step).then_some(&drop)).finish()
    }
}

fn scores(rows: &[CompareRow]) -> Vec<Vec<String>> {
    let mut sheet = CsvTable::of(rows);
    sheet.column("method", |row| &row.entrant.method).column("model", |row| &row.entrant.model);
    sheet.column("target", |row| &row.target).column("score", |row| row.standing.score);
    sheet.column("spread", |row| row.standing.spread).finish()
}

/// A line for each point of each curve of every board.
pub fn curves_csv(result: &CompareResult) -> String {
    let mut lines = vec![[vec!["measure".into()], scores(&[]).concat(), vec!["x".into(), "y".into()]].concat()];
    for board in &result.boards {
        for (CompareRow { standing, .. }, cells) in board.rows.iter().zip(&scores(&board.rows)[1..]) {
            let point = |(x, y)| [&[cell(board.measure)], &cells[..], &[cell(x), cell(y)]].concat();
            lines.extend(standing.x.iter().zip(&standing.curve).map(point));
        }
    }
    write_csv(lines)
}

impl Printable for StudyResult {
    fn table(&self) -> Vec<Vec<String>> {
        match self {
            Self::Value(result) => result.table(),
            Self::Review(result) => result.table(),
            Self::Sources(result) => result.table(),
            Self::Growth(result) => result.table(),
            Self::Prune(result) => result.table(),
            Self::Compare(result) => scores(&result.results),
            Self::Shap(result) => result.table(),
            Self::Explain(result) => result.table(),
            Self::Classifiers(_) | Self::PairSearch(_) | Self::ValueMap(_) => Vec::new(),
        }
    }
}

impl Printable for InspectResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut sheet = CsvTable::of(&self.columns);
        sheet.column("name", |column| &column.name).column("role", |column| column.role);
        sheet.column("missing", |column| column.missing).column("reason", |column| &column.reason).finish()
    }
}

impl Printable for GameResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut sheet = CsvTable::of(&self.players);
        sheet.column("name", |player| &player.name).column("value", |player| player.value);
        sheet.column("exact", |player| &player.exact).finish()
    }
}
