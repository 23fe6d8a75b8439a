//! The same table in each format that holds one.

use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;
use serde_json::json;
use shapley_lab::table::{Dialect, Extra, write_csv};

use super::support::*;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn files_that_other_programs_wrote_read_as_their_csv() {
    let expected = content(&dataset(fixture("table.csv")));
    for name in ["table.xls", "table.ods", "snappy.parquet", "zstd.parquet", "gzip.parquet"] {
        assert_eq!(content(&dataset(fixture(name))), expected, "{name}");
        assert_eq!(dataset(gzipped(&fixture(name))).target.classes, ["früh", "spät"], "{name}");
        assert!(!refusal(&fixture(name)[..300]).is_empty());
    }
}

#[test]
fn an_archive_holds_one_table_within_the_limit() {
    let clean = CLEAN.as_bytes();
    assert_reads_as_clean(zipped(&[("data/t.csv", clean), ("__MACOSX/._t.csv", b"\0"), ("data/.DS_Store", b"\0")]));
    assert_says(&refusal(zipped(&[("a.csv", clean), ("b.csv", clean)])), &["2 files", "“b.csv”"]);
    assert_says(&refusal(zipped(&[("word/document.xml", b"")])), &["Word"]);
    assert_says(&refusal(gzipped(&gzipped(clean))), &["within an archive"]);
    assert_says(&refusal(gzipped(&vec![b'1'; 1 << 20]).repeat(501)), &["unpacks", "500 MB"]);
}

#[test]
fn json_records_may_nest_and_differ_in_their_fields() {
    let table = read(r#"[{"kind": "a", "size": {"x": 1.234}}, {"size": {"x": 2}, "kind": "b", "late": true}]"#);
    assert_eq!(table.names(), ["kind", "size.x", "late"]);
    assert_eq!([table.row(0), table.row(1)], [["a", "1.234", ""], ["b", "2", "true"]]);
    assert_says(&refusal("{\"x\": 1}\n{\"x\": }\n"), &["JSON", "line 2"]);
}

#[test]
fn each_layout_of_pandas_reads_as_its_csv() {
    let expected = content(&dataset("x,kind\n1.5,a\nNaN,\"b \"\"NaN\"\n4,a\n"));
    let records = r#"[{"x": 1.5, "kind": "a"}, {"x": NaN, "kind": "b \"NaN"}, {"x": 4, "kind": "a"}]"#;
    let values = r#"[[1.5, "a"], [null, "b"], [4, "a"]]"#;
    for json in [
        records,
        values,
        &format!(r#"{{"columns": ["x", "kind"], "index": [7, 8, 9], "data": {values}}}"#),
        &format!(r#"{{"schema": {{"primaryKey": ["n"]}}, "data": {}}}"#, records.replacen('}', r#", "n": 1}"#, 1)),
        r#"{"x": {"0": 1.5, "1": null, "2": 4}, "kind": {"0": "a", "1": "b", "2": "a"}}"#,
        r#"{"0": {"x": 1.5, "kind": "a"}, "1": {"x": null, "kind": "b"}, "2": {"x": 4, "kind": "a"}}"#,
        r#"{"x": [1.5, null, 4], "kind": ["a", "b", "a"]}"#,
    ] {
        assert_eq!(content(&dataset(json)), expected, "{json}");
    }
}

#[test]
fn labelling_tools_give_a_list_of_labels_of_which_there_must_be_one_at_most() {
    let doccano = |labels: &str| format!(r#"{{"x": 1, "label": {labels}, "Comments": []}}"#);
    let studio = |labels: &str| {
        let result = format!(r#"{{"from_name": "mood", "value": {{"choices": {labels}}}}}"#);
        format!(r#"{{"annotations": [{{"result": [{result}]}}], "data": {{"x": 1}}, "lead_time": {}}}"#, labels.len())
    };
    for tool in [&doccano as &dyn Fn(&str) -> String, &studio] {
        let file = |last: &str| [r#"["a"]"#, "[]", last].map(tool).join("\n").replacen("\"x\": 1", "\"x\": 2", 1);
        let found = dataset(file(r#"["\u00e9"]"#));
        assert_eq!((found.target.classes, found.features.len()), (vec!["a".into(), "é".into()], 1));
        assert_eq!(found.target.labels, [Some(0), None, Some(1)]);
        assert_says(&summary(file(r#"["a", "b"]"#)).problem.unwrap().message, &["line 3", "not supported"]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_format_gives_what_the_csv_gives(rows in prop::collection::vec((-1e6..1e6, 0..4_usize), 12..30)) {
        const SHADES: [&str; 4] = ["red", "deep, \"blue\"", "it's 5% grün", "=1+1"];
        let rows: Vec<(f64, &str, &str)> = rows.iter().zip(0..).map(|(&(x, shade), row)| (x, SHADES[shade], ["a", "b"][row % 2])).collect();
        let lines = rows.iter().map(|(x, shade, label)| vec![x.to_string(), shade.to_string(), label.to_string()]);
        let csv = write_csv(std::iter::once(["x", "shade", "label"].map(String::from).to_vec()).chain(lines));
        let records: Vec<String> = rows.iter().map(|(x, shade, label)| format!(r#"{{"x": {x}, "shade": {}, "label": "{label}"}}"#, json!(shade))).collect();
        let arff = |line: fn(f64, String, &str) -> String| {
            let head = format!("@relation r\n@attribute x real\n@attribute shade {{{}}}\n@attribute label {{a,b}}\n@data\n", SHADES.map(|it| json!(it).to_string()).join(","));
            rows.iter().fold(head, |text, (x, shade, label)| text + &line(*x, json!(shade).to_string(), label))
        };
        let files = [
            records.join("\n").into_bytes(),
            format!("[{}]", records.join(",\n")).into_bytes(),
            arff(|x, shade, label| format!("{x},{shade},{label} % so\n")).into_bytes(),
            arff(|x, shade, label| format!("{{0 {x}, 1 {shade}{}}}\n", if label == "b" { ", 2 b" } else { "" })).into_bytes(),
            gzipped(csv.as_bytes()),
            zipped(&[("t.csv", csv.as_bytes())]),
            read(&csv).export(&[], &Extra::default(), Dialect::Workbook).unwrap(),
        ];
        for (format, file) in files.iter().enumerate() {
            prop_assert_eq!(content(&dataset(file)), content(&dataset(&csv)), "format {}", format);
        }
    }
}
