//! A program's own typed tables.

use shapley_lab::options::ReadOptions;
use shapley_lab::table::{Array, DataColumn, DataFrame, Dtype, Holds, Role, Table, read_probabilities};

use super::support::*;

fn column(name: &str, holds: Holds, numbers: impl IntoIterator<Item = f64>) -> DataColumn {
    let bytes: Vec<u8> = numbers.into_iter().flat_map(f64::to_le_bytes).collect();
    let shape = [bytes.len() / 8, 1];
    DataColumn { name: name.into(), holds, array: Array::new(bytes.into(), Dtype::F8, shape, [8, 8]).unwrap() }
}

fn named(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}

fn table(frame: DataFrame) -> Table {
    Table::of_frame(frame, None, &ReadOptions::default()).unwrap()
}

/// A frame and its CSV. The first columns have a blank, an infinity and a stand-in.
fn twins(rows: usize, width: usize, salt: usize) -> (DataFrame, String) {
    let cell = |row: usize, at: usize| match (row, at) {
        (3, 0) => f64::NAN,
        (4, 1) => f64::INFINITY,
        (5, 2) => -999.0,
        _ => ((row * row + 7 * row * at + at + salt) as f64).sin(),
    };
    let numbers = |at| column(&format!("x{at}"), Holds::Numbers, (0..rows).map(|row| cell(row, at)));
    let label = column("label", Holds::Strings(named(&["a", "b"])), (0..rows).map(|row| (row % 2) as f64));
    let header: String = (0..width).map(|at| format!("x{at},")).collect();
    let line = |row| (0..width).map(|at| format!("{},", cell(row, at))).collect::<String>() + ["a\n", "b\n"][row % 2];
    let file = header + "label\n" + &(0..rows).map(line).collect::<String>();
    (DataFrame::new((0..width).map(numbers).chain([label]).collect()).unwrap(), file)
}

#[test]
fn a_frame_gives_the_dataset_of_its_file_narrow_or_wide_and_saved_or_not() {
    for width in [4, 520] {
        let [(frame, file), (dev, dev_file)] = [twins(150, width, 0), twins(30, width, 1)];
        let expected = read(file).dataset(Some(dev_file.as_bytes()), None).unwrap();
        for table in [read(frame.save()), table(frame)] {
            let mut found = table.dataset(Some(&dev.save()), None).unwrap();
            assert!(found.notices.iter().map(|it| &it.code).eq(expected.notices.iter().map(|it| &it.code)));
            // The notices count a file's header among its lines, and NaN equals nothing.
            found.notices.clone_from(&expected.notices);
            assert_eq!(format!("{found:?}"), format!("{expected:?}"));
        }
    }
}

#[test]
fn types_settle_what_a_file_leaves_to_guessing() {
    let codes = |count: usize| (0..60).map(move |row| if row == 9 { -1.0 } else { (row % count) as f64 });
    let columns = vec![
        column("grade", Holds::Categories(named(&["1", "2", "3"])), codes(3)),
        column("zip", Holds::Strings(named(&["10001", "94103"])), codes(2)),
        column("price", Holds::Strings(named(&["$5", "$7.50"])), codes(2)),
        column("label", Holds::Strings(named(&["NA", "a", "A", "?"])), codes(4)),
    ];
    let summary = table(DataFrame::new(columns).unwrap()).summary();
    assert!(summary.columns.iter().map(|it| it.role).eq([Role::Category, Role::Category, Role::Number, Role::Label]));
    assert!(summary.classes.iter().map(|class| &class.name).eq(["NA", "a", "A", "?"].iter()));
    assert_eq!(summary.columns[3].missing, 1);
}

#[test]
fn a_saved_frame_keeps_its_layout_and_is_refused_if_cut_short() {
    let header = r#"[{"name":"x","holds":"numbers","dtype":"i2","shape":[2,1]},{"name":"y","holds":{"strings":["a","b"]},"dtype":"i1","shape":[2,1]}]"#;
    let file = [b"\0shapley-lab-frame 1\n", header.as_bytes(), b"\n\xFF\xFF\x00\x01\x01\x00"].concat();
    let table = read(&file);
    assert_eq!([table.row(0), table.row(1)], [["-1", "b"], ["256", "a"]]);
    (21..file.len()).for_each(|length| assert_says(&refusal(&file[..length]), &["damaged"]));
}

#[test]
fn rounding_is_no_fault_in_a_probability() {
    let read = |line: &str| read_probabilities(format!("a,b\n{line}\n").as_bytes(), &named(&["a", "b"]), 1);
    assert_eq!(read("1.0000000000000002,-2e-16").unwrap(), [[1.0, 0.0]]);
    assert_says(&read("1.01,0").unwrap_err().message, &["“1.01”", "not a probability"]);
}
