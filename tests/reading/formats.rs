use shapley_lab::options::ReadOptions;
use shapley_lab::table::{Cells, Role, Table};

use super::support::*;

#[test]
fn any_usual_separator_and_line_end() {
    for separator in [";", "\t", "|", " ", "   ", ", ", " ; "] {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_reads_as_clean(CLEAN.replace(',', separator).replace('\n', line_end));
        }
    }
    assert_reads_as_clean(format!("sep=:\n{}", CLEAN.replace(',', ":")));
}

#[test]
fn decimal_commas_are_not_separators() {
    for separator in [";", "\t", " "] {
        assert_reads_as_clean("1,5;red;a\n2,25;blue;b\n-3,0;red;a\n4,0;green;b".replace(';', separator));
    }
}

#[test]
fn spaces_inside_cells_are_not_separators() {
    assert_eq!(read("home town,kind\nNew York,a\nSan Jose,b\n").names(), ["home town", "kind"]);
    assert_eq!(read("home town\tkind\nNew York\ta\nSan Jose\tb\n").names(), ["home town", "kind"]);
}

#[test]
fn quotes_hold_separators_and_line_breaks() {
    let table = read("x,note,kind\n1,\"a, \"\"b\"\"\nc\",u\n2,d,v\n");
    assert_eq!(table.cell(0, 1), "a, \"b\"\nc");
    assert_eq!(read("x, note, kind\n1, \"a, b\", u\n2, \"c\", v\n").cell(0, 1), "a, b");
}

#[test]
fn an_unclosed_quote_does_not_swallow_rows() {
    assert_says(&refusal("x,kind\n1,a\n\n2,\"b\n3,a\n4,b\n"), &["line 4", "never closed"]);
}

#[test]
fn encodings() {
    let text = "Größe;Qualität\n1;schön\n2;häßlich\n";
    let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    for bytes in [text.into(), format!("\u{FEFF}{text}").into_bytes(), utf16, latin1] {
        assert_eq!(read(bytes).names(), ["Größe", "Qualität"]);
    }
}

#[test]
fn arff_declares_names_and_categories() {
    let file = "% about\n@RELATION r\n@attribute 'my size' numeric\n@attribute grade {1,2}\n@attribute k {a,'b, c'}\n\
                @data\n1.234, 1, a\n% aside\n?, 2, 'b, c'\n2.345, 1, a\n";
    assert_eq!(read(file).names(), ["my size", "grade", "k"]);
    assert_eq!(roles(file), [Role::Number, Role::Category, Role::Label]);
    assert_eq!(dataset(file).target.classes, ["a", "b, c"]);
}

#[test]
fn a_workbook_opens_at_its_table_or_the_chosen_sheet() {
    let offset: String = CLEAN.lines().map(|line| format!(",,{line}\n")).collect();
    let sheets = [("Notes", sheet_rows("Read me")), ("Data", sheet_rows(&format!("A title\n\n{offset}")))];
    let file =
        workbook(&[(sheets[0].0, &sheets[0].1), (sheets[1].0, &sheets[1].1), ("Old", &sheet_rows("p,q\n1,a\n2,b"))]);
    assert_reads_as_clean(&file);
    assert_eq!((summary(&file).sheet.as_deref(), summary(&file).header_row), (Some("Data"), Some(3)));
    let on = |sheet: &str| Table::read(&file, &ReadOptions { sheet: Some(sheet.into()), ..ReadOptions::default() });
    assert_eq!(on("old").unwrap().names(), ["p", "q"]);
    assert_eq!(on("3").unwrap().names(), ["p", "q"]);
    assert_says(&on("New").unwrap_err().message, &["“New”", "“Data”"]);
}

#[test]
fn stored_numbers_are_never_ambiguous_but_text_in_a_sheet_can_be() {
    let file = workbook(&[("S", &sheet_rows("x,k\n1.234,a\n2.345,b"))]);
    assert_eq!(dataset(file).features[0].cells, Cells::Numbers(vec![1.234, 2.345]));
    assert_says(
        &summary(workbook(&[("S", &sheet_rows("x,k\n'1.234,a\n'2.345,b"))])).problem.unwrap().message,
        &["decimal mark"],
    );
}

#[test]
fn stored_dates_are_shown_as_dates() {
    let rows = sheet_rows("day,k\n45292,a\n45293.5,b").replace("><v>", r#" s="1"><v>"#);
    let table = read(workbook(&[("S", &rows)]));
    assert_eq!([table.cell(0, 0), table.cell(1, 0)], ["2024-01-01", "2024-01-02 12:00:00"]);
    assert_eq!(table.dataset(None, None).unwrap().features[0].cells, Cells::Numbers(vec![19723.0, 19724.5]));
}

#[test]
fn what_is_no_table_is_named() {
    assert_says(&refusal(" \n,,\n"), &["empty"]);
    assert_says(&refusal("x,kind\n"), &["no rows"]);
    assert_says(&refusal("x\n1\n2\n"), &["one column"]);
    assert_says(&refusal("{\"x\": 1}"), &["JSON", "records"]);
    assert_says(&refusal("%PDF-1.7"), &["a PDF"]);
    assert_says(&refusal("$FL2@(#) SPSS"), &["SPSS"]);
    assert_says(&refusal("SQLite format 3\0"), &["database"]);
    assert_says(&refusal("a,b\0"), &["not text"]);
    assert_says(&refusal(b"\x89PNG\r\n\x1a\n\0\0"), &["a picture"]);
    assert_says(&refusal(b"\xD0\xCF\x11\xE0\xA1\xB1"), &["password"]);
    assert_says(&refusal(b"PK\x03\x04 cut short"), &["damaged"]);
}

#[test]
fn limits_on_size() {
    assert_says(&refusal(vec![0; (500 << 20) + 1]), &["500 MB"]);
    assert_says(&refusal("1,a\n".repeat(5_000_001)), &["5,000,000"]);
    assert_says(&refusal(format!("a b,{}c\n", "x,".repeat(5000)).repeat(2)), &["Line 1", "4100"]);
    assert_says(&refusal(format!("{CLEAN}{}", ",".repeat(2 << 20))), &["Line 6", "1 MB"]);
    let far_corner = sheet_rows(CLEAN) + r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_says(&refusal(workbook(&[("S", &far_corner)])), &["column 16384"]);
}

#[test]
fn more_rows_than_can_be_valued_are_still_read() {
    assert_eq!(read(format!("x,kind\n{}", "1,a\n2,b\n".repeat(15_000))).rows(), 30_000);
}
