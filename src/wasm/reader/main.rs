//! The wasm module that reads and writes files. It is large with encodings and workbooks, and loads when a file does.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::bytes::Bytes;
use shapley_lab::options::Options;
use shapley_lab::study::export::{Export, export};
use shapley_lab::study::output::{Format, InspectResult, Printable};
use shapley_lab::study::project::{OpenedProject, Project};
use shapley_lab::study::{Files, Reading};
use shapley_lab::table::album::{self, Album, Listed};
use shapley_lab::table::{Dialect, Summary, pictures_in_zip, records};
use shapley_lab::wasm::{Answer, Lines, Printed, Ts, Tsify, give, take};

#[derive(Deserialize, Tsify)]
pub struct RowNumbers(Vec<usize>);

#[wasm_bindgen(js_name = readTable)]
pub fn read_table(files: Ts<Files>, options: Ts<Options>, spared: Ts<RowNumbers>) -> Answer<Ts<Reading>> {
    give(&Reading::hastily(take(files)?, &take(options)?, &take(spared)?.0)?)
}

#[wasm_bindgen(js_name = inspectTable)]
pub fn inspect_table(files: Ts<Files>, options: Ts<Options>) -> Answer<Ts<Reading>> {
    give(&Reading::without_rows(take(files)?, &take(options)?)?)
}

#[wasm_bindgen(js_name = inspectResult)]
pub fn inspect_result(summary: Ts<Summary>, format: Ts<Format>) -> Answer<Ts<Printed>> {
    let result = InspectResult::of(take(summary)?);
    give(&Printed { text: result.print(take(format)?), notices: result.remarks.notices })
}

#[wasm_bindgen(js_name = splitFile)]
pub fn split_file(bytes: &[u8]) -> Answer<Ts<Lines>> {
    give(&Lines(records(bytes)?))
}

#[wasm_bindgen(js_name = openProject)]
pub fn open_project(file: &[u8]) -> Answer<Ts<OpenedProject>> {
    give(&Project::open(file)?)
}

#[wasm_bindgen(js_name = saveProject)]
pub fn save_project(project: Ts<Project>) -> Answer<String> {
    Ok(take(project)?.save())
}

#[wasm_bindgen(js_name = exportTable)]
pub fn export_table(project: Ts<Project>, kind: Ts<Export>, dialect: Ts<Dialect>) -> Answer<Vec<u8>> {
    Ok(export(&take(project)?, take(kind)?, take(dialect)?)?)
}

#[derive(Serialize, Tsify)]
pub struct Unzipped {
    path: String,
    bytes: Bytes,
}

#[wasm_bindgen(js_name = unzipPictures)]
pub fn unzip_pictures(zip: &[u8]) -> Answer<Vec<Ts<Unzipped>>> {
    pictures_in_zip(zip)?.into_iter().map(|(path, bytes)| give(&Unzipped { path, bytes: bytes.into() })).collect()
}

#[wasm_bindgen(js_name = choosePictures)]
pub fn choose_pictures(files: Vec<Ts<Listed>>) -> Answer<Vec<usize>> {
    Ok(album::chosen(&files.into_iter().map(take).collect::<Answer<Vec<_>>>()?)?)
}

#[wasm_bindgen(js_name = saveAlbum)]
pub fn save_album(album: Ts<Album>) -> Answer<Vec<u8>> {
    Ok(take(album)?.save()?)
}

fn main() {
    shapley_lab::wasm::log_panics();
}
