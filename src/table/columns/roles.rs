//! Decides what each column is for, and says why.

use std::collections::HashSet;

use super::categories::Categories;
use super::label;
use super::quantities::Survey;
use super::rich::possible_role;
use crate::options::ReadOptions;
use crate::refusal::{Result, refuse};
use crate::table::cell::{Matching, is_missing_number};
use crate::table::layout::ENOUGH_ROWS;
use crate::table::layout::{Frame, TableColumn};
use crate::table::options::{self, Role};
use crate::table::source::Declares;
use crate::wording::quoted;

pub(in crate::table) const MAX_FEATURES: usize = 500;
/// Rarer categories than these teach little, and each one slows every model.
const MOST_WHEN_POOLED: usize = 50;
pub(in crate::table) const FEWEST_WHEN_POOLED: usize = 10;
const CODES: [&str; 6] = ["code", "zip", "zipcode", "postcode", "postal", "plz"];
const PADDED_NUMBERS: [&str; 9] = ["year", "month", "week", "day", "hour", "minute", "second", "time", "age"];
/// Up to this many different values, a column may be a set of codes.
const FEW_VALUES: usize = 20;
const WORDS_OF_A_SENTENCE: usize = 5;

/// Why a column has its role.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(in crate::table) enum Reason {
    #[error("your choice")]
    Chosen,
    #[error("the file says so")]
    Declared,
    #[error("chosen by its name")]
    Named,
    #[error("the last column, as none is called label, class or target")]
    Last,
    #[error("an identifier or free text: {0}")]
    FreeText(&'static str),
    #[error("sentences")]
    Sentences,
    #[error("lists of numbers")]
    Lists,
    #[error("row numbers: {0}")]
    RowNumbers(&'static str),
    #[error("numbers in different units")]
    MixedUnits,
    /// One that no rule asks after.
    #[error("{0}")]
    Other(String),
}

impl From<&str> for Reason {
    fn from(reason: &str) -> Self {
        Self::Other(reason.into())
    }
}

/// The role that the user gave each column, where some roles go to one column at most.
pub(in crate::table) fn chosen(names: &[String], options: &ReadOptions) -> Result<Vec<Option<Role>>> {
    let mut chosen = vec![None; names.len()];
    let lists = [
        (&options.number[..], Role::Number),
        (&options.category, Role::Category),
        (&options.text, Role::Text),
        (&options.vector, Role::Vector),
        (&options.ignore, Role::Ignored),
        (options.group.as_slice(), Role::Group),
        (options.id.as_slice(), Role::Id),
        (options.source.as_slice(), Role::Source),
        (options.label.as_slice(), Role::Label),
    ];
    for (wanted, role) in lists.into_iter().flat_map(|(columns, role)| columns.iter().map(move |it| (it, role))) {
        let index = options::find_column(names, wanted)?;
        if let (Some(own), Some(other)) = (role.sole(), chosen[index].and_then(Role::sole)) {
            refuse!("Column {} cannot be both the {own} and the {other}.", quoted(&names[index]));
        }
        chosen[index] = Some(role);
    }
    Ok(chosen)
}

/// How each column's spellings are matched.
pub(in crate::table) fn matchings(frame: &Frame, options: &ReadOptions) -> Result<Vec<Matching>> {
    let usual = |index: usize| match frame.declares(index) {
        Declares::ExactCategories => Matching::Declared,
        _ => Matching::Loose,
    };
    let mut matchings: Vec<Matching> = (0..frame.names.len()).map(usual).collect();
    for wanted in &options.literal {
        matchings[options::find_column(&frame.names, wanted)?] = Matching::Literal;
    }
    Ok(matchings)
}

/// The page's export adds this column and others to a table's right. They would give the label away.
const FIRST_EXPORTED: &str = "shapley_value";

/// The label's place, and every column's role.
pub(in crate::table) fn assign(
    frame: &Frame,
    surveys: &[Survey],
    chosen: &[Option<Role>],
    matchings: &[Matching],
) -> (usize, Vec<(Role, Reason)>) {
    let exported_from = frame.names.iter().position(|name| name == FIRST_EXPORTED).filter(|&first| first > 0);
    let own = exported_from.filter(|&first| !chosen[first..].contains(&Some(Role::Label))).unwrap_or(chosen.len());
    let (label, why_label) = label::choose(frame, &chosen[..own]);
    let describe = |(index, survey): (usize, &Survey)| match chosen[index] {
        _ if index == label => (Role::Label, why_label.clone()),
        Some(role) => (role, Reason::Chosen),
        None if index >= own => (Role::Ignored, "added by an export".into()),
        None => guess(frame, index, survey, matchings[index]),
    };
    let mut columns: Vec<(Role, Reason)> = surveys.iter().enumerate().map(describe).collect();
    let is_bare = !columns.iter().any(|(role, _)| role.is_feature());
    for (index, column) in columns.iter_mut().enumerate().filter(|(_, it)| matches!(it.1, Reason::FreeText(_))) {
        // Beside other features they are only offered, since a name or an address would mostly be noise.
        let words = if is_bare { 2 } else { WORDS_OF_A_SENTENCE };
        let Some(role) = possible_role(frame.column(index), words) else { continue };
        let holds = if role == Role::Text { Reason::Sentences } else { Reason::Lists };
        *column = (if is_bare { role } else { Role::Ignored }, holds);
    }
    // Nobody saves a table of nothing but row numbers and labels: such a column is the feature.
    if !columns.iter().any(|(role, _)| role.is_feature()) {
        for column in columns.iter_mut().filter(|(_, reason)| matches!(reason, Reason::RowNumbers(_))) {
            *column = (Role::Number, "numbers".into());
        }
    }
    (label, columns)
}

/// How many categories a column may keep for the table to fit the limit; `None` if no pooling will do. `widths` holds how
/// many each has, and a column of numbers counts as one.
pub(in crate::table) fn most_categories(widths: &[usize]) -> Option<usize> {
    let total = |most: usize| widths.iter().map(|&width| width.min(most)).sum::<usize>();
    [usize::MAX]
        .into_iter()
        .chain((FEWEST_WHEN_POOLED..=MOST_WHEN_POOLED).rev())
        .find(|&most| total(most) <= MAX_FEATURES)
}

fn guess(frame: &Frame, index: usize, survey: &Survey, matching: Matching) -> (Role, Reason) {
    let (column, declares) = (frame.column(index), frame.declares(index));
    let (role, reason) = if declares == Declares::Aside {
        return (Role::Ignored, Reason::Declared);
    } else if declares == Declares::Pictures {
        (Role::Picture, "pictures")
    } else if matching == Matching::Literal {
        (Role::Category, "read literally")
    } else if survey.present == 0 && !differs(column, 1) {
        (Role::Ignored, "empty")
    } else if is_identifier_name(column.name) && differs(column, column.grid.len() * 3 / 4) {
        (Role::Ignored, "an identifier, by its name")
    } else if matches!(declares, Declares::Categories | Declares::ExactCategories) || !is_numeric(column, survey) {
        return guess_for_text(column, survey, matching);
    } else if !differs(column, 1) || is_constant_number(column) {
        (Role::Ignored, "the same in every row")
    } else if counts_upward(column) {
        return (Role::Ignored, Reason::RowNumbers("it counts upward"));
    } else if index == 0 && frame.starts_unnamed && is_shuffled_count(column) {
        return (Role::Ignored, Reason::RowNumbers("it has no name, and every one differs"));
    } else if declares != Declares::Numbers && holds_codes(column) {
        let (role, reason) = guess_for_text(column, survey, matching);
        return (role, Reason::Other(format!("codes with leading zeros; {reason}")));
    } else {
        return (Role::Number, Reason::Other(survey.spelling.holds()));
    };
    (role, reason.into())
}

/// Digits alone, some with a zero in front. Parts of a date are padded so too, as are amounts, which are known by a 0.
fn holds_codes(column: TableColumn) -> bool {
    let present = || column.cells().filter(|cell| !is_missing_number(cell)).map(|cell| cell.trim_start_matches('\''));
    let is_named = |names: &[&str]| words(column.name).iter().any(|word| names.contains(&word.trim_end_matches('s')));
    present().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()))
        && present().any(|cell| cell.len() > 1 && cell.starts_with('0'))
        && (is_named(&CODES)
            || !(is_named(&PADDED_NUMBERS) || present().any(|cell| cell.bytes().all(|byte| byte == b'0'))))
}

fn is_shuffled_count(column: TableColumn) -> bool {
    column.cells().all(|cell| cell.parse::<u64>().is_ok()) && differs(column, column.grid.len() - 1)
}

/// A few stray words leave a column numeric, unless they are codes among codes, as in 0, 1, 2, 3+.
fn is_numeric(column: TableColumn, survey: &Survey) -> bool {
    match survey.present - survey.readable {
        strays if strays >= survey.readable => false,
        0 | 1 => true,
        strays => 50 * strays <= survey.present || (5 * strays <= survey.present && differs(column, FEW_VALUES / 2)),
    }
}

fn guess_for_text(column: TableColumn, survey: &Survey, matching: Matching) -> (Role, Reason) {
    let mut categories = Categories::new(matching);
    // Merging spellings is slow, and would not make so many values few.
    let count = if differs(column, 10 * MAX_FEATURES) {
        column.cells().collect::<HashSet<_>>().len()
    } else {
        categories.encode(column);
        categories.present()
    };
    let many = count > FEW_VALUES;
    let reason = if categories.names.len() == 1 {
        "the same in every row".into()
    } else if many && 2 * survey.other_units > survey.present - survey.readable && 5 * survey.readable > survey.present
    {
        Reason::MixedUnits
    } else if count >= ENOUGH_ROWS && count >= survey.present {
        Reason::FreeText("every row differs")
    } else if many && 2 * count > survey.present {
        Reason::FreeText("most rows differ")
    } else {
        let noun = if count == 1 { "category, or missing" } else { "categories" };
        return (Role::Category, Reason::Other(format!("{count} {noun}")));
    };
    (Role::Ignored, reason)
}

/// Whether the column has more than this many different cells.
pub(super) fn differs(column: TableColumn, count: usize) -> bool {
    let mut seen = HashSet::new();
    column.cells().any(|cell| seen.insert(cell) && seen.len() > count)
}

/// Missing numbers become the median, so they add no variety.
fn is_constant_number(column: TableColumn) -> bool {
    let mut cells = column.cells().filter(|cell| !is_missing_number(cell));
    cells.next().is_none_or(|first| cells.all(|cell| cell == first))
}

pub(super) fn words(name: &str) -> Vec<String> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// "id", "Loan_ID" and "customerID", but not "acid" or "grid".
pub(super) fn is_identifier_name(name: &str) -> bool {
    let words = words(name);
    let camel_case =
        name.strip_suffix("ID").or(name.strip_suffix("Id")).is_some_and(|n| n.ends_with(char::is_lowercase));
    camel_case
        || [words.first(), words.last()]
            .iter()
            .flatten()
            .any(|word| matches!(word.as_str(), "id" | "uuid" | "identifier"))
        || matches!(words.concat().as_str(), "row" | "rowid" | "rownames" | "rownumber" | "unnamed0" | "indexlevel0")
}

/// Whole numbers that rise by one, but for a few gaps where rows were deleted.
fn counts_upward(column: TableColumn) -> bool {
    let whole = |cell: &str| cell.strip_suffix(".0").unwrap_or(cell).parse::<i64>().ok();
    let (mut previous, mut gaps) = (None, 0);
    for cell in column.cells() {
        match whole(cell) {
            Some(number) if previous < Some(number) => {
                gaps += usize::from(previous.is_some_and(|previous: i64| previous + 1 < number));
                previous = Some(number);
            }
            _ => return false,
        }
    }
    column.grid.len() >= ENOUGH_ROWS && 5 * gaps <= column.grid.len()
}
