//! Rows as a workbook of one sheet, each cell in its own type. Text is stored as text, so none of it can run.

use rust_xlsxwriter::{Format, Formula, Workbook, XlsxError};

use super::cell::date;
use super::source::{CellType, Typed};
use crate::refusal::{Refusal, Result};

/// A workbook counts days from 1900, and has one too many before that year's March.
const DAYS_TO_1970: f64 = 25_569.0;
const FIRST_SOUND_DAY: f64 = 61.0;
/// The errors that a formula can spell.
const ERRORS: [&str; 7] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"];

/// `None` for a whole number that would lose digits.
fn as_number(cell: &str) -> Option<f64> {
    let number = cell.parse().ok().filter(|number: &f64| number.is_finite())?;
    cell.parse::<i128>().map_or(cell.contains(['.', 'e', 'E']), |whole| whole == number as i128).then_some(number)
}

/// Whether text is a number and no more: not a code such as 007, 038.9 or 7E10, nor one of twenty digits.
pub(super) fn is_plain_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches('-');
    let is_padded = matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..] | [b'+', ..]);
    let is_code = !digits.contains(['.', '-', '+']) && (digits.len() > 15 || digits.contains(['e', 'E']));
    as_number(cell).is_some() && !is_padded && !is_code
}

/// `None` unless the year comes first.
fn as_day(cell: &str) -> Option<f64> {
    let day = DAYS_TO_1970 + date(cell).filter(|_| cell.find('-') == Some(4))?.value(None)?;
    // A workbook has no time zones.
    let has_zone = cell.get(10..).is_some_and(|time| time.trim_end_matches("+00:00").contains(['+', '-']));
    (!has_zone).then_some(if (2.0..FIRST_SOUND_DAY).contains(&day) { day - 1.0 } else { day }).filter(|&day| day >= 1.0)
}

pub(super) fn write_workbook(lines: impl Iterator<Item = Vec<Typed>>, name: Option<&str>) -> Result<Vec<u8>> {
    let formats = ["yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss", "hh:mm:ss", "[h]:mm:ss"];
    let [dates, moments, times, spans] = formats.map(|format| Format::new().set_num_format(format));
    let write = || {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        // An .ods allows names that an .xlsx does not, which then stays "Sheet1".
        let _ = sheet.set_name(name.unwrap_or("Table"));
        for (row, cells) in (0..).zip(lines) {
            for (column, (cell, kind)) in (0..).zip(cells) {
                let number = match kind {
                    CellType::Number => as_number(&cell),
                    CellType::Date => as_day(&cell),
                    CellType::Time => date(&cell).and_then(|time| time.value(None)),
                    _ => None,
                };
                match (kind, number) {
                    (CellType::Date, Some(day)) => sheet.write_number_with_format(
                        row,
                        column,
                        day,
                        if day.fract() == 0.0 { &dates } else { &moments },
                    ),
                    (CellType::Time, Some(days)) => sheet.write_number_with_format(
                        row,
                        column,
                        days,
                        if (0.0..1.0).contains(&days) { &times } else { &spans },
                    ),
                    (_, Some(number)) => sheet.write_number(row, column, number),
                    (CellType::Boolean, _) => sheet.write_boolean(row, column, cell.eq_ignore_ascii_case("true")),
                    (CellType::Error, _) if ERRORS.contains(&&*cell) => {
                        sheet.write_formula(row, column, Formula::new(&cell).set_result(&cell))
                    }
                    _ => sheet.write_string(row, column, cell),
                }?;
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    };
    write().map_err(|cause: XlsxError| Refusal::new(format!("{cause} Download it as CSV instead.")))
}
