//! Workbooks: .xlsx, .xls and .ods. Cells are kept as a list, since a sheet's range can be vastly larger than its content.

mod markup;
mod sheet;

use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::ops::Range;

use calamine::{Data, DataRef, Dimensions, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsOptions, Xlsx};

use super::grid::MergedCells;
use super::{Grid, Parsed};
use crate::options::ReadOptions;
use crate::refusal::{Refusal, Result, refuse};
use crate::table::options;
use crate::wording;
pub(super) use sheet::spell_number;
use sheet::{MAX_CELLS, Sheet};

/// A sheet with fewer rows may be a cover or notes, so later sheets are looked at too.
const ROWS_OF_A_TABLE: usize = 10;
const MOST_SHEETS_TRIED: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum WorkbookFormat {
    Xlsx,
    Xls,
    Ods,
}

/// What a sheet says of its cells, besides their values. Lines count from 1, and columns from 0.
#[derive(Debug, Default)]
pub(in crate::table) struct SheetMarks {
    pub hidden: Vec<Range<usize>>,
    pub merged: MergedCells,
    /// The formulas that have no saved value, by line and column.
    pub unsaved: HashSet<(usize, usize)>,
}

struct Workbook<'a> {
    bytes: &'a [u8],
    sheets: Sheets<Cursor<&'a [u8]>>,
    /// By sheet, for .ods.
    marks: HashMap<String, SheetMarks>,
}

fn damaged<E>(_: E) -> Refusal {
    Refusal::new(
        "This is not a workbook, or it is damaged or protected by a password. Save the table again as .xlsx or CSV.",
    )
}

pub(super) fn read(bytes: &[u8], kind: WorkbookFormat, options: &ReadOptions) -> Result<Parsed> {
    let mut workbook = Workbook::open(bytes, kind)?;
    let worksheets = || workbook.sheets.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets: Vec<String> = worksheets().map(|sheet| sheet.name.clone()).collect();
    let candidates: Vec<String> = match options.sheet.as_deref().map(|wanted| (wanted, options::find(&sheets, wanted)))
    {
        Some((_, Some(index))) => vec![sheets[index].clone()],
        Some((wanted, None)) => {
            refuse!("There is no sheet {}. The workbook has {}.", wording::quoted(wanted), wording::names(&sheets))
        }
        None => worksheets().filter(|s| s.visible == SheetVisible::Visible).map(|s| s.name.clone()).collect(),
    };
    let table_rows = |grid: &Grid| grid.records().filter(|record| record.entries().nth(1).is_some()).count();
    let mut source = Parsed { sheets, ..Parsed::default() };
    for name in candidates.into_iter().take(MOST_SHEETS_TRIED) {
        let (grid, marks) = workbook.sheet(&name)?;
        if source.sheet.is_none() || table_rows(&grid) > table_rows(&source.grid) {
            source = Parsed { grid, sheet: Some(name), marks, ..source };
        }
        if table_rows(&source.grid) >= ROWS_OF_A_TABLE {
            break;
        }
    }
    if source.sheet.is_none() { Err(damaged(())) } else { Ok(source) }
}

fn merged(regions: Vec<Dimensions>) -> MergedCells {
    let tall = regions.into_iter().filter(|region| region.end.0 > region.start.0);
    tall.map(|Dimensions { start, end }| ((start.0 as usize + 1, start.1 as usize), (end.0 as usize).saturating_add(1)))
        .collect()
}

impl<'a> Workbook<'a> {
    fn open(bytes: &'a [u8], kind: WorkbookFormat) -> Result<Self> {
        let (file, mut marks, mut limited) = (Cursor::new(bytes), HashMap::new(), XlsOptions::default());
        limited.max_cells = MAX_CELLS;
        let sheets = match kind {
            WorkbookFormat::Xlsx => Sheets::Xlsx(Xlsx::new(file).map_err(damaged)?),
            WorkbookFormat::Xls => Sheets::Xls(Xls::new_with_options(file, limited).map_err(damaged)?),
            WorkbookFormat::Ods => {
                marks = markup::marks_of_ods(bytes)?;
                Sheets::Ods(Ods::new(file).map_err(damaged)?)
            }
        };
        Ok(Self { bytes, sheets, marks })
    }

    fn sheet(&mut self, name: &str) -> Result<(Grid, SheetMarks)> {
        let (mut sheet, mut marks) = (Sheet::new(name), self.marks.remove(name).unwrap_or_default());
        if let Sheets::Xlsx(workbook) = &mut self.sheets {
            marks.merged = merged(workbook.merge_cells_by_sheet_name(name).unwrap_or_default());
            marks.hidden = markup::hidden_in_xlsx(self.bytes, name).unwrap_or_default();
            let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                let place = ((cell.pos.0 as usize).saturating_add(1), cell.pos.1 as usize);
                marks.unsaved.extend((cell.formula.is_some() && cell.value == DataRef::Empty).then_some(place));
                sheet.add(place, Data::from(cell.value))?;
            }
        } else {
            if let Sheets::Xls(workbook) = &self.sheets {
                marks.merged = merged(workbook.merge_cells_by_sheet_name(name).unwrap_or_default());
            }
            let range = self.sheets.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                sheet.add((top as usize + row + 1, left as usize + column), value.clone())?;
            }
        }
        Ok((sheet.into_grid()?, marks))
    }
}
