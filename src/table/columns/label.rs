//! Chooses the label column and reads its classes.

use super::bands::Bands;
use super::categories::{Categories, read_literally};
use super::roles::{Reason, differs, words};
use crate::notice::{Notice, Remedy};
use crate::refusal::{Refusal, Result};
use crate::table::cell::{Matching, POINT, number};
use crate::table::layout::ENOUGH_ROWS;
use crate::table::layout::{Frame, TableColumn};
use crate::table::options::{LABEL_NAMES, Role};
use crate::table::source::Declares;
use crate::wording::{places, quoted};

pub(in crate::table) const MAX_CLASSES: usize = 50;

/// Words that often name what is to be predicted.
const OUTCOMES: [&str; 26] = [
    "y",
    "label",
    "labels",
    "class",
    "target",
    "outcome",
    "result",
    "response",
    "survived",
    "died",
    "churn",
    "churned",
    "exited",
    "attrition",
    "default",
    "fraud",
    "spam",
    "diagnosis",
    "disease",
    "approved",
    "species",
    "sentiment",
    "intent",
    "purchased",
    "converted",
    "clicked",
];

/// The label column among the first `chosen.len()`, and why, given the roles that the user chose.
pub(in crate::table) fn choose(frame: &Frame, chosen: &[Option<Role>]) -> (usize, Reason) {
    let free = || (0..chosen.len()).filter(|&index| chosen[index].is_none() && !frame.is_hidden(index));
    let by_name =
        || LABEL_NAMES.iter().find_map(|known| free().find(|&index| frame.names[index].eq_ignore_ascii_case(known)));
    if let Some(index) = chosen.iter().position(|&role| role == Some(Role::Label)) {
        (index, Reason::Chosen)
    } else if let Some(index) = free().find(|&index| frame.declares(index) == Declares::Label) {
        (index, Reason::Declared)
    } else if let Some(index) = by_name() {
        (index, Reason::Named)
    } else {
        (free().rfind(|&index| frame.declares(index) != Declares::Aside).unwrap_or(chosen.len() - 1), Reason::Last)
    }
}

/// A column that is named like an outcome and holds classes, if the `guess` is not named so.
pub(in crate::table) fn likelier(frame: &Frame, chosen: &[Option<Role>], guess: usize) -> Option<usize> {
    let is_outcome =
        |index: usize| words(&frame.names[index]).last().is_some_and(|word| OUTCOMES.contains(&word.as_str()));
    let holds_classes =
        |column: TableColumn| differs(column, 1) && !differs(column, MAX_CLASSES.min(column.grid.len() / 2));
    let fits = |&index: &usize| chosen[index].is_none() && is_outcome(index) && holds_classes(frame.column(index));
    (0..chosen.len()).rfind(fits).filter(|_| !is_outcome(guess))
}

/// The classes met so far, in the main file and then in any others.
#[derive(Default)]
pub(in crate::table) struct Classes {
    pub categories: Categories,
    bands: Option<Bands>,
}

impl Classes {
    pub fn new(matching: Matching, bands: Option<Bands>) -> Self {
        Self { categories: Categories::new(matching), bands }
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

pub(in crate::table) fn is_measurement(classes: &[String], rows: usize) -> bool {
    let count = classes.len();
    let mostly_distinct = 2 * count > rows;
    let values = || classes.iter().filter_map(|class| number(class)?.0.value(Some(POINT)));
    let fractional = values().any(|value| value.fract() != 0.0);
    let varied = if fractional { count > 10 || (count > 2 && mostly_distinct) } else { count > 10 && mostly_distinct };
    (varied || count > MAX_CLASSES) && 10 * values().count() >= 9 * count
}

/// Why a column with these classes over this many labelled rows cannot be the label.
pub(in crate::table) fn problem(column: &str, classes: &[String], rows: usize) -> Option<Refusal> {
    let count = classes.len();
    let cause = match classes {
        [] => "is empty".into(),
        [only] => format!("has only one class, {}, and at least two are needed", quoted(only)),
        _ if is_measurement(classes, rows) => format!(
            "looks like a measurement, with {count} different numbers, and labels must be classes (at most {MAX_CLASSES})"
        ),
        _ if count > MAX_CLASSES => format!("has {count} classes, more than the limit of {MAX_CLASSES}"),
        _ if count == rows && rows >= ENOUGH_ROWS => "differs in every row, so it holds no classes".into(),
        _ => return None,
    };
    let can_be_cut = is_measurement(classes, rows);
    let or = if can_be_cut { ", or cut it into classes of about equal size" } else { "" };
    let message = format!("The label column {} {cause}. Choose another column as the label{or}.", quoted(column));
    let bands = can_be_cut.then(|| Remedy::new(format!("Cut {} into 3 bands", quoted(column)), "bands", 3));
    Some(Refusal::new(message).with_remedies(bands).with_remedies([Remedy::new("Choose the label", "label", ())]))
}
