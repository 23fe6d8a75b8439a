//! What one column seems to be, from its name and its cells.

use std::collections::HashSet;

use super::categories::Categories;
use super::quantities::Survey;
use super::roles::{LISTS, MAX_FEATURES, Reason};
use crate::table::cell::{Matching, is_missing, is_missing_number};
use crate::table::layout::{ENOUGH_ROWS, Frame, TableColumn};
use crate::table::options::Role;
use crate::table::source::{Array, Declares};

const CONSTANT: Reason = Reason::Uniform("the same in every row");
const CODES: [&str; 6] = ["code", "zip", "zipcode", "postcode", "postal", "plz"];
const PADDED_NUMBERS: [&str; 9] = ["year", "month", "week", "day", "hour", "minute", "second", "time", "age"];
/// Up to this many different values, a column may be a set of codes.
const FEW_VALUES: usize = 20;
const FILE_ENDINGS: [&str; 17] = [
    "jpg", "jpeg", "jfif", "png", "webp", "gif", "bmp", "tif", "tiff", "dcm", "wav", "mp3", "flac", "mp4", "txt",
    "pdf", "npy",
];
/// Label Studio adds these to a table that it exports.
const OF_LABEL_STUDIO: [&str; 5] = ["annotation_id", "lead_time", "annotator", "created_at", "updated_at"];

/// Why a column is no part of the data, whatever its cells would be read as.
pub(super) fn is_incidental(frame: &Frame, index: usize) -> Option<Reason> {
    let column = frame.column(index);
    let filled = || column.cells().filter(|cell| !is_missing(cell));
    let is_file =
        |cell: &str| cell.rsplit_once('.').is_some_and(|parts| FILE_ENDINGS.contains(&&*parts.1.to_lowercase()));
    let has = |name: &&str| frame.names.iter().any(|other| other == name);
    if frame.declares(index) == Declares::Bookkeeping
        || (OF_LABEL_STUDIO.contains(&column.name) && OF_LABEL_STUDIO[..2].iter().all(has))
    {
        Some(Reason::Aside("an index, or another program’s own record"))
    } else if frame.is_unnamed(index) && 10 * filled().count() < frame.rows() {
        Some(Reason::Aside("it has no name, and hardly a cell"))
    } else if frame.declares(index) != Declares::Pictures && filled().all(is_file) && differs(column, frame.rows() / 2)
    {
        Some(Reason::Aside("names of files"))
    } else {
        None
    }
}

pub(super) fn guess(frame: &Frame, index: usize, survey: &Survey, matching: Matching) -> (Role, Reason) {
    let column = frame.column(index);
    let declares = frame.declares(index);
    if declares == Declares::Aside {
        (Role::Ignored, Reason::Aside("the file says so"))
    } else if declares == Declares::Pictures {
        (Role::Picture, Reason::Other("pictures".into()))
    } else if matching == Matching::Literal {
        (Role::Category, Reason::Other("read literally".into()))
    } else if survey.present == 0 && !differs(column, 1) {
        (Role::Ignored, Reason::Uniform("empty"))
    } else if is_identifier_name(column.name) && differs(column, column.grid.len() * 3 / 4) {
        (Role::Ignored, Reason::Aside("an identifier, by its name"))
    } else if column.array().is_some_and(Array::is_list) {
        (Role::Vector, Reason::Other(LISTS.into()))
    } else if declares.is_categories() || !is_numeric(column, survey) {
        guess_for_text(column, survey, matching)
    } else if !differs(column, 1) || is_constant_number(column) {
        (Role::Ignored, CONSTANT)
    } else if counts_upward(column) {
        (Role::Ignored, Reason::RowNumbers)
    } else if index == 0 && frame.is_unnamed(index) && is_shuffled_count(column) {
        (Role::Ignored, Reason::ShuffledRowNumbers)
    } else if declares != Declares::Numbers && holds_codes(column) {
        let (role, reason) = guess_for_text(column, survey, matching);
        (role, Reason::Codes(Box::new(reason)))
    } else {
        (Role::Number, Reason::Other(survey.spelling.holds()))
    }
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
        CONSTANT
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
pub(in crate::table) fn differs(column: TableColumn, count: usize) -> bool {
    let mut seen = HashSet::new();
    column.cells().any(|cell| seen.insert(cell) && seen.len() > count)
}

/// Missing numbers become the median, so they add no variety.
fn is_constant_number(column: TableColumn) -> bool {
    let mut cells = column.cells().filter(|cell| !is_missing_number(cell));
    cells.next().is_none_or(|first| cells.all(|cell| cell == first))
}

pub(in crate::table) fn words(name: &str) -> Vec<String> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// "id", "Loan_ID" and "customerID", but not "acid" or "grid".
pub(in crate::table) fn is_identifier_name(name: &str) -> bool {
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
