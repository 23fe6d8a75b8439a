//! Rows as a workbook of one sheet. Text is stored as text, so none of it can run.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::cell::date;
use crate::refusal::{Refusal, Result};

/// A workbook counts days from 1900, and gets that year's first two months wrong.
const DAYS_TO_1970: f64 = 25_569.0;
const FIRST_SOUND_DAY: f64 = 61.0;

/// A cell that a spreadsheet would show the same as a number: not a code such as 007, nor one of twenty digits.
fn as_number(cell: &str) -> Option<f64> {
    let digits = cell.trim_start_matches('-');
    let is_code = !digits.contains(['.', 'e']) && (digits.len() > 15 || (digits.len() > 1 && digits.starts_with('0')));
    cell.parse().ok().filter(|number: &f64| number.is_finite() && !is_code && !cell.starts_with('+'))
}

fn as_day(cell: &str) -> Option<f64> {
    let day = DAYS_TO_1970 + date(cell)?.value(None)?;
    (cell.find('-') == Some(4) && day >= FIRST_SOUND_DAY).then_some(day)
}

pub(super) fn write_workbook(
    lines: impl Iterator<Item = Vec<String>>,
    name: Option<&str>,
    holds_dates: impl Fn(usize) -> bool,
) -> Result<Vec<u8>> {
    let [dates, moments] = ["yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"].map(|format| Format::new().set_num_format(format));
    let write = || {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        // An .ods allows names that an .xlsx does not, which then stays "Sheet1".
        let _ = sheet.set_name(name.unwrap_or("Table"));
        for (row, cells) in (0..).zip(lines) {
            for (column, cell) in (0..).zip(cells) {
                match (as_day(&cell).filter(|_| holds_dates(column.into())), as_number(&cell).filter(|_| row > 0)) {
                    (Some(day), _) => sheet.write_number_with_format(
                        row,
                        column,
                        day,
                        if day.fract() == 0.0 { &dates } else { &moments },
                    )?,
                    (_, Some(number)) => sheet.write_number(row, column, number)?,
                    _ => sheet.write_string(row, column, cell)?,
                };
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    };
    write().map_err(|cause: XlsxError| Refusal::new(format!("{cause} Download it as CSV instead.")))
}
