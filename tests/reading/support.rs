use std::io::{Cursor, Write};

use serde_json::{Value, json};
use shapley_lab::data::Dataset;
use shapley_lab::notice::Notice;
use shapley_lab::options::ReadOptions;
use shapley_lab::table::{Cells, Role, Summary, Table};

pub const CLEAN: &str = "width,colour,kind\n1.5,red,a\n2.25,blue,b\n-3,red,a\n4,green,b\n";

pub fn read_with(file: impl AsRef<[u8]>, options: &ReadOptions) -> Table {
    Table::read(file.as_ref(), options).unwrap()
}

pub fn read(file: impl AsRef<[u8]>) -> Table {
    read_with(file, &ReadOptions::default())
}

pub fn summary(file: impl AsRef<[u8]>) -> Summary {
    read(file).summary()
}

pub fn dataset(file: impl AsRef<[u8]>) -> Dataset {
    read(file).dataset(None, None).unwrap()
}

pub fn refusal(file: impl AsRef<[u8]>) -> String {
    Table::read(file.as_ref(), &ReadOptions::default()).unwrap_err().message
}

pub fn roles(file: impl AsRef<[u8]>) -> Vec<Role> {
    summary(file).columns.iter().map(|column| column.role).collect()
}

/// One option, spelt as the library spells it.
pub fn option(name: &str, value: Value) -> ReadOptions {
    serde_json::from_value(json!({ name: value })).unwrap()
}

pub fn codes(notices: &[Notice]) -> Vec<&str> {
    notices.iter().map(|notice| notice.code.as_str()).collect()
}

/// There is a notice of this code, and it names these things.
#[track_caller]
pub fn assert_tells(notices: &[Notice], code: &str, parts: &[&str]) {
    let tells = |notice: &Notice| notice.code == code && parts.iter().all(|part| notice.message.contains(part));
    assert!(notices.iter().any(tells), "no {code} with {parts:?} in {notices:?}");
}

/// The ways out of the table's problem, such as `label=kind`.
pub fn remedies(file: impl AsRef<[u8]>) -> Vec<String> {
    let all = summary(file).problem.into_iter().flat_map(|problem| problem.remedies);
    all.map(|remedy| format!("{}={}", remedy.option, remedy.value).replace('"', "")).collect()
}

/// What valuation sees of a table, as text so that NaN equals NaN.
pub fn content(dataset: &Dataset) -> String {
    let cells: Vec<&Cells> = dataset.features.iter().map(|feature| &feature.cells).collect();
    format!("{cells:?} {:?} {:?}", dataset.target.labels, dataset.parts)
}

#[track_caller]
pub fn assert_reads_as_clean(file: impl AsRef<[u8]>) {
    assert_eq!(content(&dataset(&file)), content(&dataset(CLEAN)), "{}", String::from_utf8_lossy(file.as_ref()));
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{parts:?} not all in: {message}");
}

/// A header, and thirty rows made from their numbers.
pub fn thirty_rows(header: &str, row: impl Fn(usize) -> String) -> String {
    (0..30).fold(format!("{header}\n"), |text, number| text + &row(number) + "\n")
}

/// The rows of a sheet. Whatever Rust reads as a number is stored as one, unless an apostrophe comes first.
pub fn sheet_rows(csv: &str) -> String {
    let cell = |line: usize, column: char, cell: &str| match cell.parse::<f64>() {
        _ if cell.is_empty() => String::new(),
        Ok(_) => format!(r#"<c r="{column}{line}"><v>{cell}</v></c>"#),
        Err(_) => {
            format!(r#"<c r="{column}{line}" t="inlineStr"><is><t>{}</t></is></c>"#, cell.trim_start_matches('\''))
        }
    };
    let row = |(line, text): (usize, &str)| {
        let cells: String = ('A'..).zip(text.split(',')).map(|(column, text)| cell(line, column, text)).collect();
        format!(r#"<row r="{line}">{cells}</row>"#)
    };
    (1..).zip(csv.lines()).map(row).collect()
}

/// A workbook of named sheets, each given as the XML of its rows or of all its parts. Style 1 is a date.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: &str| {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let (mut listed, mut related) = (String::new(), String::new());
    for (id, (name, rows)) in (1..).zip(sheets) {
        listed += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        related += &format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/worksheet" Target="worksheets/{id}.xml"/>"#);
        add(
            &format!("xl/worksheets/{id}.xml"),
            &if rows.contains("<sheetData>") {
                format!("<worksheet>{rows}</worksheet>")
            } else {
                format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
            },
        );
    }
    let main = format!(r#"<Relationship Id="r1" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>"#);
    add("_rels/.rels", &format!("<Relationships>{main}</Relationships>"));
    add("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{related}</Relationships>"));
    add("xl/styles.xml", r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#);
    archive.finish().unwrap().into_inner()
}
