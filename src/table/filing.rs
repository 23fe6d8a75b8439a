//! How a folder labels its pictures, by subfolders or by a table, and the same folder with decisions carried out.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{Cursor, Write};

use indexmap::IndexSet;
use zip::write::SimpleFileOptions;

use super::album::METADATA;
use super::options::is_label_name;
use super::{Decision, Dialect, Extra, Table, records};
use crate::refusal::{Refusal, Result, refuse};

/// Folders that divide a data set and name no class. A number may follow.
const PARTS: [&str; 14] = [
    "train",
    "training",
    "test",
    "testing",
    "val",
    "valid",
    "validation",
    "dev",
    "eval",
    "unlabelled",
    "unlabeled",
    "batch",
    "fold",
    "split",
];

fn is_part(folder: &str) -> bool {
    let name = folder.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    name.split(['_', '-', ' ']).any(|word| PARTS.contains(&word))
}

/// How deep in each path its class is. That is the outermost level at which folders differ, other than as train from test.
pub(super) fn class_folders(paths: &[&str]) -> Vec<Option<usize>> {
    let folders: Vec<Vec<&str>> = paths
        .iter()
        .map(|path| path.split('/').rev().skip(1).collect::<Vec<_>>().into_iter().rev().collect())
        .collect();
    let at = |depth: usize| folders.iter().filter_map(|own| own.get(depth).copied()).collect::<HashSet<_>>();
    let deepest = folders.iter().map(Vec::len).max().unwrap_or(0);
    let names_classes = |&depth: &usize| at(depth).iter().filter(|folder| !is_part(folder)).count() > 1;
    let differs = |&depth: &usize| at(depth).len() > 1;
    let Some(depth) = (0..deepest).find(names_classes).or((0..deepest).rfind(differs)) else {
        return vec![None; paths.len()];
    };
    // A train is a class among vehicles, but the pictures of a test are unlabelled.
    let is_class = |folder: &&str| {
        !names_classes(&depth) || !["test", "unlabelled", "unlabeled"].contains(&&*folder.to_lowercase())
    };
    folders.iter().map(|own| own.get(depth).copied().filter(is_class).map(|_| depth)).collect()
}

/// A header and a row for each picture, from those tables that have a column of the pictures' names; empty if none has.
/// Where folders give classes, a table must also have a column that is named like a label.
pub(super) fn joined(paths: &[&str], tables: &[(String, Vec<u8>)], has_folders: bool) -> Vec<Vec<String>> {
    let mut names = IndexSet::from(["path".to_owned()]);
    let mut rows: Vec<BTreeMap<usize, String>> = vec![BTreeMap::new(); paths.len()];
    for (table, bytes) in tables.iter().filter(|(path, _)| !path.to_lowercase().contains("submission")) {
        let lines = records(bytes).unwrap_or_default();
        let Some(((_, header), lines)) = lines.split_first() else { continue };
        let known = by_name(paths, table.rsplit_once('/').map_or("", |parts| parts.0));
        let picture =
            |cells: &[String], at: usize| *known.get(cells.get(at)?.replace('\\', "/").trim_start_matches("./"))?;
        let matches =
            |at: usize| lines.iter().filter_map(|(_, cells)| picture(cells, at)).collect::<HashSet<_>>().len();
        let key = (0..header.len()).rev().max_by_key(|&at| matches(at)).filter(|&at| matches(at) > 1);
        let Some(key) = key.filter(|_| !has_folders || header.iter().any(|name| is_label_name(name))) else { continue };
        for (row, cells) in lines.iter().filter_map(|(_, cells)| Some((picture(cells, key)?, cells))) {
            for (_, (name, cell)) in header.iter().zip(cells).enumerate().filter(|(at, _)| *at != key) {
                rows[row].entry(names.insert_full(name.clone()).0).or_insert(cell.clone());
            }
        }
    }
    let row =
        |mut cells: BTreeMap<usize, String>| (0..names.len()).map(|at| cells.remove(&at).unwrap_or_default()).collect();
    if names.len() < 2 {
        Vec::new()
    } else {
        [names.iter().cloned().collect()].into_iter().chain(rows.into_iter().map(row)).collect()
    }
}

/// A table may call a picture by any end of its path, with or without the file's ending. `None` marks a name of several.
fn by_name<'a>(paths: &[&'a str], folder: &str) -> HashMap<&'a str, Option<usize>> {
    let mut known = HashMap::new();
    for (place, path) in paths.iter().enumerate().filter(|(_, path)| path.starts_with(folder)) {
        for start in [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1)) {
            let name = &path[start..];
            for name in [name].into_iter().chain(name.rsplit_once('.').map(|parts| parts.0)) {
                known.entry(name).and_modify(|found| *found = None).or_insert(Some(place));
            }
        }
    }
    known
}

impl Table {
    /// A zip of the folder's `files`, less the dropped pictures. A relabelled one moves to its class's folder, or else
    /// has its new label in the table that goes with them.
    pub fn refiled(&self, decisions: &[(usize, Decision)], files: Vec<(String, Vec<u8>)>) -> Result<Vec<u8>> {
        let Some(album) = self.album() else { refuse!("Only a folder of pictures can be filed again.") };
        let paths = album.paths();
        let mut taken: HashSet<String> = files.iter().map(|file| file.0.to_lowercase()).collect();
        // Folders cannot hold the labels that a table or votes gave.
        let has_table = !album.table.is_empty() || !self.frame.votes.is_empty();
        let mut moves: HashMap<&str, Option<String>> = HashMap::new();
        for (row, decision) in decisions {
            let Some(path) = paths.get(row.wrapping_sub(1)) else { continue };
            match decision {
                Decision::Drop => drop(moves.insert(path, None)),
                Decision::Relabel { label } if !has_table && self.cell(row - 1, 1) != label => {
                    moves.insert(path, Some(vacant(self.moved(row - 1, label), &mut taken)));
                }
                _ => {}
            }
        }
        let table = has_table.then(|| self.export(decisions, &Extra::default(), Dialect::Commas)).transpose()?;
        let files = files.into_iter().filter(|(path, _)| table.is_none() || !super::album::is_table(path));
        let files = files.filter_map(|(path, bytes)| Some((moves.get(&*path).cloned().unwrap_or(Some(path))?, bytes)));
        let write = || {
            let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
            for (path, bytes) in files.chain(table.clone().map(|table| (METADATA.into(), table))) {
                zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Stored))?;
                zip.write_all(&bytes)?;
            }
            zip.finish()
        };
        write().map(Cursor::into_inner).map_err(|cause| Refusal::new(format!("The zip could not be written: {cause}.")))
    }

    /// The row's path with `class` as its class's folder. A picture that had none joins the first that has.
    fn moved(&self, row: usize, class: &str) -> String {
        let labelled =
            [row].into_iter().chain(0..self.rows()).find(|&row| !self.cell(row, 1).is_empty()).unwrap_or(row);
        let mut parts: Vec<&str> = self.cell(labelled, 0).split('/').collect();
        parts.pop();
        if let Some(folder) = parts.iter_mut().rfind(|folder| folder.trim() == self.cell(labelled, 1)) {
            *folder = class;
        }
        parts.extend(self.cell(row, 0).rsplit('/').next());
        parts.join("/")
    }
}

/// The path, with a number before its ending if another file has it.
fn vacant(path: String, taken: &mut HashSet<String>) -> String {
    let (stem, ending) = path.rsplit_once('.').unwrap_or((&path, ""));
    let mut names = [path.clone()].into_iter().chain((2..).map(|number: usize| format!("{stem} ({number}).{ending}")));
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}
