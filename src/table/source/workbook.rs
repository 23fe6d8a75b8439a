//! Excel workbooks. Cells are streamed, since a sheet's range can be vastly larger than its content.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::grid::MAX_COLUMNS;
use super::{Grid, MAX_BYTES, MAX_MEGABYTES, Source};
use crate::refusal::{Refusal, Result, refuse};
use crate::table::options;
use crate::wording;

/// A sheet with fewer rows may be a cover or notes, so later sheets are looked at too.
const ROWS_OF_A_TABLE: usize = 10;
const MOST_SHEETS_TRIED: usize = 20;
/// The area of the largest range that is read, blank cells included.
const MAX_CELLS: usize = 10_000_000;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Source> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let worksheets = || workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets: Vec<String> = worksheets().map(|sheet| sheet.name.clone()).collect();
    let candidates: Vec<String> = match wanted.map(|wanted| (wanted, options::find(&sheets, wanted))) {
        Some((_, Some(index))) => vec![sheets[index].clone()],
        Some((wanted, None)) => {
            refuse!("There is no sheet {}. The workbook has {}.", wording::quoted(wanted), wording::names(&sheets))
        }
        None => worksheets().filter(|s| s.visible == SheetVisible::Visible).map(|s| s.name.clone()).collect(),
    };
    let table_rows = |grid: &Grid| grid.records().filter(|record| record.entries().nth(1).is_some()).count();
    let mut source = Source { sheets, ..Source::default() };
    for name in candidates.into_iter().take(MOST_SHEETS_TRIED) {
        let grid = read_sheet(&mut workbook, &name)?;
        if source.sheet.is_none() || table_rows(&grid) > table_rows(&source.grid) {
            (source.grid, source.sheet) = (grid, Some(name));
        }
        if table_rows(&source.grid) >= ROWS_OF_A_TABLE {
            break;
        }
    }
    if source.sheet.is_none() { Err(damaged(())) } else { Ok(source) }
}

/// Unpacks and counts, because the sizes that an archive declares may be wrong.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_BYTES as u64 + 1;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        room -= io::copy(&mut part.take(room), &mut io::sink()).map_err(damaged)?;
        if room == 0 {
            return Err(too_large());
        }
    }
    Ok(())
}

fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<Grid> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut grid = Grid::default();
    let (mut row, mut line) = (Vec::new(), 0);
    let (mut text_size, mut width) = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (text, stored_number) = spell(cell.get_value());
        if text.is_empty() {
            continue;
        }
        let (cell_line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        if cell_line != line {
            grid.push_sheet_row(line, &row)?;
            grid.blank_lines.extend((cell_line > line + 1).then_some(line + 1));
            row.clear();
            line = cell_line;
        }
        // Many cells can share one long string, so the text can outgrow the unpacked file.
        text_size += text.len();
        width = width.max(column + 1);
        if text_size > MAX_BYTES {
            return Err(too_large());
        }
        if width > MAX_COLUMNS || width * grid.len() > MAX_CELLS {
            refuse!(
                "The sheet {} reaches column {width} by line {line}, past the limit of {MAX_COLUMNS} columns or \
                 {MAX_CELLS} cells. Copy the table alone to a new sheet.",
                wording::quoted(name)
            );
        }
        row.resize(row.len().max(column + 1), (String::new(), false));
        row[column] = (text, stored_number);
    }
    grid.push_sheet_row(line, &row)?;
    grid.square_off();
    Ok(grid)
}

/// A cell as text, and whether it is held as a number.
fn spell(value: &DataRef) -> (String, bool) {
    match value {
        DataRef::Int(number) => (number.to_string(), true),
        DataRef::Float(number) => (spell_number(*number), true),
        DataRef::DateTime(span) if span.is_duration() => (spell_number(span.as_f64()), true),
        DataRef::DateTime(moment) => (spell_moment(moment), false),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text.clone(), false),
        DataRef::SharedString(text) => ((*text).to_owned(), false),
        DataRef::Bool(truth) => (if *truth { "TRUE" } else { "FALSE" }.to_owned(), false),
        DataRef::Error(error) => (error.to_string(), false),
        DataRef::Empty => (String::new(), false),
    }
}

fn spell_number(number: f64) -> String {
    if number == 0.0 || (1e-9..1e16).contains(&number.abs()) { number.to_string() } else { format!("{number:e}") }
}

fn spell_moment(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}:{second:02}"));
    match moment.as_f64() {
        days if days < 1.0 => time,
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}

fn damaged<E>(_: E) -> Refusal {
    Refusal("This is not an .xlsx workbook, or it is damaged. Save the table again as .xlsx or CSV.".into())
}

fn too_large() -> Refusal {
    Refusal(format!("The workbook unpacks to more than the limit of {MAX_MEGABYTES} MB. Save the table alone as CSV."))
}
