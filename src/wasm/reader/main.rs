//! The wasm module that reads and writes files. It is large with encodings and workbooks, and loads when a file does.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::bytes::Bytes;
use shapley_lab::options::Options;
use shapley_lab::study::export::{Export, export, refiled};
use shapley_lab::study::output::{Format, InspectResult, Printable};
use shapley_lab::study::project::{OpenedProject, Project};
use shapley_lab::study::{Files, Reading};
use shapley_lab::table::album::{self, Album, ChosenFiles, Listed};
use shapley_lab::table::{Checks, Dialect, Summary, files_of_pictures, records};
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

#[derive(Serialize, Tsify)]
pub struct FoundChecks(Checks);

#[wasm_bindgen(js_name = readChecks)]
pub fn read_checks(files: Ts<Files>, options: Ts<Options>, classes: Vec<String>) -> Answer<Ts<FoundChecks>> {
    give(&FoundChecks(take(files)?.checks(&take(options)?.read, &classes)?))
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
pub fn save_project(project: Ts<Project>) -> Answer<Vec<u8>> {
    Ok(take(project)?.save()?.into_bytes())
}

#[wasm_bindgen(js_name = exportTable)]
pub fn export_table(project: Ts<Project>, kind: Ts<Export>, dialect: Ts<Dialect>) -> Answer<Vec<u8>> {
    Ok(export(&take(project)?, take(kind)?, take(dialect)?)?)
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct PathAndBytes {
    path: String,
    bytes: Bytes,
}

fn take_files(files: Vec<Ts<PathAndBytes>>) -> Answer<Vec<(String, Vec<u8>)>> {
    files.into_iter().map(|file| take(file).map(|file| (file.path, file.bytes.into()))).collect()
}

#[wasm_bindgen(js_name = unpackPictures)]
pub fn unpack_pictures(file: &[u8]) -> Answer<Vec<Ts<PathAndBytes>>> {
    files_of_pictures(file)?
        .into_iter()
        .map(|(path, bytes)| give(&PathAndBytes { path, bytes: bytes.into() }))
        .collect()
}

#[wasm_bindgen(js_name = choosePictures)]
pub fn choose_pictures(files: Vec<Ts<Listed>>) -> Answer<Ts<ChosenFiles>> {
    give(&album::chosen(&files.into_iter().map(take).collect::<Answer<Vec<_>>>()?)?)
}

#[wasm_bindgen(js_name = saveAlbum)]
pub fn save_album(album: Ts<Album>, tables: Vec<Ts<PathAndBytes>>) -> Answer<Vec<u8>> {
    Ok(take(album)?.save(&take_files(tables)?)?)
}

#[wasm_bindgen(js_name = refilePictures)]
pub fn refile_pictures(project: Ts<Project>, files: Vec<Ts<PathAndBytes>>) -> Answer<Vec<u8>> {
    Ok(refiled(&take(project)?, take_files(files)?)?)
}

fn main() {
    shapley_lab::wasm::log_panics();
}
