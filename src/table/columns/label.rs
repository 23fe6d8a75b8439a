//! The label column's classes, and why a column can have none.

use super::bands::Bands;
use super::categories::{Categories, read_literally};
use super::choice::predict;
use crate::notice::{Notice, Remedy};
use crate::refusal::{Refusal, Result};
use crate::table::cell::{Matching, POINT, number};
use crate::table::layout::{ENOUGH_ROWS, TableColumn};
use crate::table::source::CellType;
use crate::wording::{names, places, quoted};

pub const MAX_CLASSES: usize = 200;
/// More different numbers than this are a measurement, unless they number classes.
const MOST_NUMBERS: usize = 50;

/// The classes met so far, in the main file and then in any others.
#[derive(Default)]
pub(in crate::table) struct Classes {
    pub categories: Categories,
    bands: Option<Bands>,
}

impl Classes {
    /// `unlabelled` is a spelling that stands for no label.
    pub fn new(matching: Matching, bands: Option<Bands>, unlabelled: Option<&str>) -> Self {
        let mut categories = Categories::new(matching);
        categories.blank = unlabelled.map(|mark| matching.key(mark));
        Self { categories, bands }
    }

    /// Goes on from these classes of the column's rows, whatever it would have made of them.
    pub fn pin(&mut self, column: TableColumn, names: &[String], labels: &[Option<usize>]) {
        match &mut self.bands {
            Some(bands) => bands.names.splice(..names.len().min(bands.names.len()), names.to_vec()).for_each(drop),
            None => {
                self.categories.pin(names, column.cells().zip(labels.iter().map(|label| label.unwrap_or(names.len()))))
            }
        }
    }

    fn encode(&mut self, column: TableColumn) -> Vec<Option<usize>> {
        let codes = self.categories.encode(column);
        let missing = self.categories.names.iter().position(String::is_empty).unwrap_or(usize::MAX);
        let class = |code: usize| (code != missing).then(|| code - usize::from(code > missing));
        codes.into_iter().map(|code| class(code as usize)).collect()
    }

    /// Each row's class. Adds notices of merged spellings and of rows with no label.
    pub fn read(&mut self, column: TableColumn, notices: &mut Vec<Notice>) -> Result<Vec<Option<usize>>> {
        let labels = match &self.bands {
            Some(bands) => bands.read(column, notices)?,
            None => self.encode(column),
        };
        notices.extend(self.categories.take_notice(column.name));
        let unlabelled: Vec<usize> =
            (1..).zip(&labels).filter(|(_, label)| label.is_none()).map(|(row, _)| row).collect();
        if !unlabelled.is_empty() {
            let mut marks = unlabelled.iter().map(|row| column.grid.record(row - 1).cell(column.at));
            let mark = marks.find(|cell| self.bands.is_none() && cell.starts_with(char::is_alphabetic));
            let advice = mark.map(|mark| format!(" If {} is a class, read the column literally.", quoted(mark)));
            let message =
                format!("Not used, for lack of a label: {}.{}", places("row", &unlabelled), advice.unwrap_or_default());
            let remedy = mark.map(|_| read_literally(column.name));
            notices.push(Notice::new("unlabelled-rows", message).about([column.name]).with_remedy(remedy));
        }
        Ok(labels)
    }

    pub fn into_names(self) -> Vec<String> {
        self.bands.map_or_else(
            || self.categories.names.into_iter().filter(|name| !name.is_empty()).collect(),
            |bands| bands.names,
        )
    }
}

/// Whether these are the whole numbers from 0 or 1 up, but for a tenth at most.
pub(super) fn are_codes(values: &[impl AsRef<str>]) -> bool {
    let is_low = |code: usize| 9 * code <= 10 * values.len();
    values.len() <= MAX_CLASSES
        && values.iter().all(|value| Matching::Loose.key(value.as_ref()).parse().is_ok_and(is_low))
}

pub(in crate::table) fn is_measurement(classes: &[impl AsRef<str>], rows: usize) -> bool {
    let count = classes.len();
    let mostly_distinct = 2 * count > rows;
    let values = || classes.iter().filter_map(|class| number(class.as_ref())?.0.value(Some(POINT)));
    let fractional = values().any(|value| value.fract() != 0.0);
    let varied = if fractional { count > 10 || (count > 2 && mostly_distinct) } else { count > 10 && mostly_distinct };
    (varied || (count > MOST_NUMBERS && !are_codes(classes))) && 10 * values().count() >= 9 * count
}

/// Why a column with these classes over this many labelled rows cannot be the label. `others` could be.
pub(in crate::table) fn problem(column: &str, classes: &[String], rows: usize, others: &[String]) -> Option<Refusal> {
    let count = classes.len();
    let cause = match classes {
        [] => "is empty".into(),
        [only] => format!("has only one class, {}, and at least two are needed", quoted(only)),
        _ if count == rows && rows >= ENOUGH_ROWS => "differs in every row, so it holds no classes".into(),
        _ if count > MAX_CLASSES => format!("has {count} classes, more than the limit of {MAX_CLASSES}"),
        _ => return None,
    };
    let mut message = format!("The label column {} {cause}. Choose another column as the label.", quoted(column));
    if !others.is_empty() {
        message += &format!(" There are classes in {}.", names(others));
    }
    let any = others.is_empty().then(|| Remedy::new("Choose the label", "label", ()));
    Some(Refusal::new(message).with_remedies(predict(others)).with_remedies(any))
}

/// A measurement that was only guessed to be the label may stand beside the classes that the user means.
pub(in crate::table) fn other_labels(column: &str, others: &[String]) -> Option<Notice> {
    let message =
        format!("The number {} is taken for the label. There are classes in {}.", quoted(column), names(others));
    Some(Notice::new("guessed-numeric-label", message).about([column]).with_remedy(predict(others).next()?))
}

/// Labels that a loose reading would take for classes, and that may well be something else.
pub(in crate::table) fn question(column: TableColumn, classes: &[String]) -> Option<Refusal> {
    let name = quoted(column.name);
    if let Some(record) = column.grid.records().find(|record| record.cell_type(column.at) == CellType::List) {
        let (line, cell) = (record.line(), quoted(record.cell(column.at)));
        let message = format!("On line {line}, column {name} has {cell}. Several labels on one row are not supported.");
        let remedy = Remedy::new("Make each set of labels a class", "literal", column.name);
        return Some(Refusal::new(message).with_remedies([remedy]));
    }
    let codes: Vec<i64> = classes.iter().map(|class| Matching::Loose.key(class).parse().ok()).collect::<Option<_>>()?;
    // Beside 0 and 1 alone, or beside −2, it is a step of a scale.
    (codes.iter().min() == Some(&-1) && (0..=2).all(|code| codes.contains(&code))).then(|| {
        let message =
            format!("In column {name}, -1 beside 0, 1 and 2 could be a class, or mark the rows that have no label.");
        let unlabelled = Remedy::new("Leave out the rows with -1", "unlabelled", "-1");
        Refusal::new(message).with_remedies([unlabelled, Remedy::new("Make -1 a class", "literal", column.name)])
    })
}
