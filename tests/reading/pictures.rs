//! How a folder labels its pictures, and the folder that comes back.

use shapley_lab::table::album::{Album, Described, Listed, THUMBNAIL_OPENING, chosen};
use shapley_lab::table::{Decision, Table, files_of_pictures};

use super::support::*;

fn folder(paths: &[&str], tables: &[(&str, &str)]) -> Table {
    let described = |(path, feature): (&&str, u8)| Described {
        path: path.to_string(),
        features: vec![feature.into()],
        thumbnail: THUMBNAIL_OPENING.into(),
    };
    let album = Album {
        pictures: paths.iter().zip(0..).map(described).collect(),
        learnt: true,
        unreadable: Vec::new(),
        table: Vec::new(),
    };
    read(album.save(&tables.iter().map(|&(path, text)| (path.into(), text.into())).collect::<Vec<_>>()).unwrap())
}

fn labels(table: &Table) -> Vec<&str> {
    (0..table.rows()).map(|row| table.cell(row, table.summary().label)).collect()
}

#[test]
fn the_class_is_the_outermost_folder_that_is_no_split() {
    for (paths, classes) in [
        (["all/cat/mon/1.png", "all/cat/tue/2.png", "all/dog/mon/3.png"], ["cat", "cat", "dog"]),
        (["seg_test/cat/1.png", "seg_train/cat/2.png", "seg_train/dog/3.png"], ["cat", "cat", "dog"]),
        (["test/1.png", "train/cat/2.png", "train/dog/3.png"], ["", "cat", "dog"]),
        (["cat/1.png", "dog/2.png", "test/3.png"], ["cat", "dog", ""]),
        (["bus/1.png", "train/2.png", "3.png"], ["bus", "train", ""]),
    ] {
        assert_eq!(labels(&folder(&paths, &[])), classes);
    }
}

#[test]
fn a_table_beside_the_pictures_labels_them() {
    for table in ["file_name,label\nimg/b.png,dog\nimg/a.png,cat\n", "breed,id\ncat,a\ndog,b\n"] {
        assert_eq!(
            labels(&folder(&["img/a.png", "img/b.png", "img/c.png"], &[("metadata.csv", table)])),
            ["cat", "dog", ""]
        );
    }
}

#[test]
fn one_oversized_picture_is_set_apart() {
    let files =
        [("b/1.jfif", 9e3), ("a/2.png", 9e7), ("a/3.png", 9e3)].map(|(path, size)| Listed { path: path.into(), size });
    let found = chosen(&files).unwrap();
    assert_eq!((found.pictures, found.oversized), (vec![2, 0], vec![1]));
}

#[test]
fn a_refiled_folder_has_the_decisions_carried_out() {
    let refiled = |paths: [&str; 3], tables: &[(&str, &str)]| {
        let decisions = [(1, Decision::Relabel { label: "dog".into() }), (2, Decision::Drop)];
        let files = paths.map(|path| (path.into(), path.into())).into();
        let files = files_of_pictures(&folder(&paths, tables).refiled(&decisions, files).unwrap()).unwrap();
        files
            .into_iter()
            .map(|(path, bytes)| format!("{path}: {}", String::from_utf8(bytes).unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        refiled(["cat/1.png", "cat/2.png", "dog/1.png"], &[]),
        ["dog/1 (2).png: cat/1.png", "dog/1.png: dog/1.png"]
    );
    let table = [("labels.csv", "file,label\na.png,cat\nb.png,cat\nc.png,dog\n")];
    assert_eq!(refiled(["a.png", "b.png", "c.png"], &table)[2], "metadata.csv: path,label\na.png,dog\nc.png,dog\n");
}
