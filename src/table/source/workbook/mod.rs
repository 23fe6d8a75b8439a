//! Workbooks: .xlsx, .xls and .ods. Cells are kept as a list, since a sheet's range can be vastly larger than its content.

mod markup;
mod sheet;

use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::ops::Range;

use calamine::{Data, DataRef, Dimensions, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsOptions, Xlsx};

use super::grid::MergedCells;
use super::{CellType, FileTraits, Grid, Parsed};
use crate::options::ReadOptions;
use crate::refusal::{Refusal, Result, refuse};
use crate::table::options;
use crate::wording;
pub(super) use sheet::spell_number;
use sheet::{MAX_CELLS, SheetCells};

/// A sheet with fewer rows may be a cover or notes, so later sheets are looked at too.
const ROWS_OF_A_TABLE: usize = 10;
/// A sheet of words is taken to describe a later one that has this many times its cells.
const FAR_LARGER: usize = 3;
const LONGEST_DESCRIPTION: usize = 200;
const MOST_SHEETS_TRIED: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum WorkbookFormat {
    Xlsx,
    Xls,
    Ods,
}

/// What a sheet says of its cells, besides their values. Lines count from 1, and columns from 0.
#[derive(Debug, Default)]
pub(crate) struct SheetMarks {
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
    let visible = worksheets().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let visible_sheets: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let candidates: Vec<String> = match options.sheet.as_deref().map(|wanted| (wanted, options::find(&sheets, wanted)))
    {
        Some((_, Some(index))) => vec![sheets[index].clone()],
        Some((wanted, None)) => {
            refuse!("There is no sheet {}. The workbook has {}.", wording::quoted(wanted), wording::names(&sheets))
        }
        None => visible_sheets.clone(),
    };
    let mut best: Option<(String, Grid, SheetMarks)> = None;
    for name in candidates.into_iter().take(MOST_SHEETS_TRIED) {
        let has_table = best.as_ref().is_some_and(|best| best.1.table_rows() >= ROWS_OF_A_TABLE);
        // A later sheet that cannot be read is no reason to refuse a table.
        let (grid, marks) = match workbook.sheet(&name) {
            Err(_) if has_table => continue,
            sheet => sheet?,
        };
        let is_better = |(_, best, _): &(String, Grid, SheetMarks)| match has_table {
            true => grid.table_rows() >= ROWS_OF_A_TABLE && types(&grid).count() >= FAR_LARGER * types(best).count(),
            false => grid.table_rows() > best.table_rows(),
        };
        if best.as_ref().is_none_or(is_better) {
            let is_wordy = 2 * types(&grid).filter(|&kind| kind == CellType::Text).count() > types(&grid).count();
            let is_data = grid.table_rows() >= ROWS_OF_A_TABLE && !(is_wordy && grid.len() <= LONGEST_DESCRIPTION);
            best = Some((name, grid, marks));
            if is_data {
                break;
            }
        }
    }
    let (name, grid, marks) = best.ok_or_else(|| damaged(()))?;
    let traits = FileTraits { sheets, sheet: Some(name), ..FileTraits::default() };
    Ok(Parsed { grid, traits, visible_sheets, marks, ..Parsed::default() })
}

/// Of the cells that are not blank.
fn types(grid: &Grid) -> impl Iterator<Item = CellType> {
    grid.records().flat_map(|record| record.entries().map(move |(at, _)| record.cell_type(at)))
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
        let (mut sheet, mut marks) = (SheetCells::new(name), self.marks.remove(name).unwrap_or_default());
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
