//! Chooses the label column and reads its classes.

use super::categories::Categories;
use crate::table::cell::{POINT, number};
use crate::table::layout::Column;
use crate::table::layout::ENOUGH_ROWS;
use crate::table::options::{LABEL_NAMES, Role};
use crate::wording::{places, quoted};

pub(in crate::table) const MAX_CLASSES: usize = 50;

/// The label column and why, given the roles that the user chose.
pub(in crate::table) fn choose(names: &[String], chosen: &[Option<Role>]) -> (usize, &'static str) {
    let free = || (0..names.len()).filter(|&index| chosen[index].is_none());
    let by_name =
        || LABEL_NAMES.iter().find_map(|known| free().find(|&index| names[index].eq_ignore_ascii_case(known)));
    if let Some(index) = chosen.iter().position(|&role| role == Some(Role::Label)) {
        (index, "your choice")
    } else if let Some(index) = by_name() {
        (index, "chosen by its name")
    } else {
        (free().next_back().unwrap_or(names.len() - 1), "the last column, as none is called label, class or target")
    }
}

/// The classes met so far, in the main file and then in any others.
#[derive(Default)]
pub(in crate::table) struct Classes(Categories);

impl Classes {
    /// Each row's class. Adds warnings of merged spellings and of rows with no label.
    pub fn read(&mut self, column: Column, warnings: &mut Vec<String>) -> Vec<Option<usize>> {
        let codes = self.0.encode(column);
        let missing = self.0.names.iter().position(String::is_empty).unwrap_or(usize::MAX);
        let class = |code: usize| (code != missing).then(|| code - usize::from(code > missing));
        let labels: Vec<Option<usize>> = codes.into_iter().map(|code| class(code as usize)).collect();
        warnings.extend(self.0.take_notice(column.name));
        let unlabelled: Vec<usize> =
            (1..).zip(&labels).filter(|(_, label)| label.is_none()).map(|(row, _)| row).collect();
        if !unlabelled.is_empty() {
            warnings.push(format!("Not used, for lack of a label: {}.", places("row", &unlabelled)));
        }
        labels
    }

    pub fn into_names(self) -> Vec<String> {
        self.0.names.into_iter().filter(|name| !name.is_empty()).collect()
    }
}

/// Why a column with these classes over this many labelled rows cannot be the label.
pub(in crate::table) fn problem(column: &str, classes: &[String], rows: usize) -> Option<String> {
    let count = classes.len();
    let mostly_distinct = 2 * count > rows;
    let values = || classes.iter().filter_map(|class| number(class)?.0.value(Some(POINT)));
    let fractional = values().any(|value| value.fract() != 0.0);
    let varied = if fractional { count > 10 || (count > 2 && mostly_distinct) } else { count > 10 && mostly_distinct };
    let cause = match classes {
        [] => "is empty".into(),
        [only] => format!("has only one class, {}, and at least two are needed", quoted(only)),
        _ if (varied || count > MAX_CLASSES) && 10 * values().count() >= 9 * count => format!(
            "looks like a measurement, with {count} different numbers, and labels must be classes (at most {MAX_CLASSES})"
        ),
        _ if count > MAX_CLASSES => format!("has {count} classes, more than the limit of {MAX_CLASSES}"),
        _ if count == rows && rows >= ENOUGH_ROWS => "differs in every row, so it holds no classes".into(),
        _ => return None,
    };
    Some(format!("The label column {} {cause}. Choose another column as the label.", quoted(column)))
}
