//! Rows as CSV that a spreadsheet opens safely.

use std::borrow::Cow;

/// Text that a spreadsheet would run as a formula gets an apostrophe in front. Numbers, however written, do not.
fn defused(cell: &str) -> Cow<'_, str> {
    let Some(rest) = cell.trim_start().strip_prefix(['=', '+', '-', '@']) else { return cell.into() };
    let digits: String = rest.chars().filter(|&c| !matches!(c, '.' | ',' | '%') && !c.is_whitespace()).collect();
    let number = digits.starts_with(|c: char| c.is_ascii_digit()) && digits.parse::<f64>().is_ok();
    let signed = cell.trim_start().starts_with(['+', '-']);
    if signed && (number || rest.is_empty()) { cell.into() } else { format!("'{cell}").into() }
}

pub fn write_csv<Row: IntoIterator<Item = impl AsRef<str>>>(rows: impl IntoIterator<Item = Row>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.into_iter().map(|cell| defused(cell.as_ref()).into_owned()));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
