use serde::Serialize;

use super::{Public, header, number, text, word};
use crate::experiment::comparison::{Board, ComparisonReport};
use crate::experiment::standings::Standing;
use crate::experiment::trial::Sizes;
use crate::table::write_csv;

const FIELDS: [&str; 5] = ["method", "model", "target", "score", "spread"];

#[derive(Debug, Serialize)]
pub struct CompareResult<'a> {
    results: Vec<CompareRow<'a>>,
    sizes: Sizes,
    warnings: &'a [String],
}

#[derive(Debug, Serialize)]
struct CompareRow<'a> {
    method: &'a str,
    model: Option<&'a str>,
    target: Option<&'a str>,
    score: f64,
    spread: Option<f64>,
    x: &'a [f64],
    curve: &'a [f64],
}

fn rows(board: &Board) -> impl Iterator<Item = CompareRow<'_>> {
    board.entrants.iter().zip(&board.standings).map(|(entrant, Standing { score, spread, x, curve, .. })| CompareRow {
        method: &entrant.method,
        model: entrant.model.as_deref(),
        target: board.target.as_deref(),
        score: *score,
        spread: *spread,
        x,
        curve,
    })
}

impl CompareRow<'_> {
    fn cells(&self) -> Vec<String> {
        vec![self.method.into(), text(self.model), text(self.target), number(self.score), number(self.spread)]
    }
}

impl<'a> CompareResult<'a> {
    pub fn of(report: &'a ComparisonReport) -> Self {
        let results = report.boards.iter().filter(|board| board.headline).flat_map(rows).collect();
        Self { results, sizes: report.sizes, warnings: &report.warnings }
    }
}

impl Public for CompareResult<'_> {
    fn table(&self) -> Vec<Vec<String>> {
        std::iter::once(header(&FIELDS)).chain(self.results.iter().map(CompareRow::cells)).collect()
    }
}

/// A line for each point of each curve of every board.
pub fn curves_csv(report: &ComparisonReport) -> String {
    let mut lines = vec![header(&[&["measure"], &FIELDS[..], &["x", "y"]].concat())];
    for board in &report.boards {
        let measure = word(&board.measure);
        for row in rows(board) {
            let point = |(&x, &y)| [vec![measure.clone()], row.cells(), vec![number(x), number(y)]].concat();
            lines.extend(row.x.iter().zip(row.curve).map(point));
        }
    }
    write_csv(lines)
}
