//! Gzip and zip. What they unpack to is counted as it comes, since the sizes that they declare may be wrong.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::workbook::WorkbookFormat;
use super::{MAX_BYTES, columnar, foreign, too_large};
use crate::refusal::{Refusal, Result, refuse};
use crate::table::album::{check_count, is_picture, is_stray, is_table};
use crate::wording;

pub(super) type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) enum Zipped {
    Workbook(WorkbookFormat),
    File(Vec<u8>),
}

fn damaged<E>(_: E) -> Refusal {
    Refusal::new("This archive or workbook is damaged, or protected by a password. Save the table again.")
}

fn unpacked(packed: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    packed.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

pub(super) fn gunzip(bytes: &[u8]) -> Result<Vec<u8>> {
    unpacked(MultiGzDecoder::new(bytes))
}

pub(super) fn open(bytes: &[u8]) -> Result<Zip<'_>> {
    ZipArchive::new(Cursor::new(bytes)).map_err(damaged)
}

pub(super) fn part(zip: &mut Zip, path: &str) -> Result<Vec<u8>> {
    unpacked(zip.by_name(path).map_err(damaged)?)
}

/// Refuses other kinds of document.
fn workbook_kind(paths: &[String]) -> Result<Option<WorkbookFormat>> {
    let has = |wanted: &str| paths.iter().any(|path| path.replace('\\', "/").eq_ignore_ascii_case(wanted));
    foreign::refuse_by_parts(has)?;
    let kinds = [
        (WorkbookFormat::Xlsx, has("_rels/.rels") || has("xl/workbook.xml")),
        (WorkbookFormat::Ods, has("content.xml")),
    ];
    Ok(kinds.into_iter().find(|kind| kind.1).map(|kind| kind.0))
}

/// The paths and bytes of the pictures in a zip or a Parquet file, and of any tables beside them; none for other files.
pub fn files_of_pictures(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>> {
    if columnar::is_parquet(bytes) {
        return columnar::files_of_pictures(bytes);
    }
    let mut zip = open(bytes)?;
    let mut paths: Vec<String> = zip.file_names().flatten().map(String::from).collect();
    if workbook_kind(&paths)?.is_some() {
        return Ok(Vec::new());
    }
    match paths.iter().filter(|path| is_picture(&path.replace('\\', "/"))).count() {
        0 => return Ok(Vec::new()),
        count => check_count(count).and_then(|()| check_size(&mut zip))?,
    }
    paths.retain(|path| [is_picture, is_table].iter().any(|is_wanted| is_wanted(&path.replace('\\', "/"))));
    paths.iter().map(|path| Ok((path.replace('\\', "/"), part(&mut zip, path)?))).collect()
}

pub(super) fn unzip(bytes: &[u8]) -> Result<Zipped> {
    let mut zip = open(bytes)?;
    let paths: Vec<String> = zip.file_names().flatten().map(String::from).collect();
    if let Some(kind) = workbook_kind(&paths)? {
        return check_size(&mut zip).map(|()| Zipped::Workbook(kind));
    }
    match &paths.iter().filter(|path| !path.ends_with('/') && !is_stray(path)).collect::<Vec<_>>()[..] {
        [] => refuse!("The zip archive is empty."),
        [only] => Ok(Zipped::File(part(&mut zip, only)?)),
        all => {
            refuse!("The zip archive holds {} files: {}. Unpack it, and choose one.", all.len(), wording::names(all))
        }
    }
}

fn check_size(zip: &mut Zip) -> Result<()> {
    let mut room = MAX_BYTES as u64 + 1;
    for index in 0..zip.len() {
        room -= io::copy(&mut zip.by_index(index).map_err(damaged)?.take(room), &mut io::sink()).map_err(damaged)?;
        if room == 0 {
            return Err(too_large());
        }
    }
    Ok(())
}
