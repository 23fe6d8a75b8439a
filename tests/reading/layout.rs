use shapley_lab::data::Part;
use shapley_lab::options::ReadOptions;
use shapley_lab::table::Role;

use super::support::*;

fn under_header(line: &str) -> String {
    CLEAN.replacen('\n', &format!("\n{line}\n"), 1)
}

#[test]
fn titles_and_notes_above_the_header() {
    for above in
        ["Survey", "Survey,,\n,,", "# by me, today, at home, alone", "Exported:,2024-01-31,\nBy:,me,", "Size,,Result"]
    {
        let file = format!("{above}\n{CLEAN}");
        assert_reads_as_clean(&file);
        assert_eq!(read(&file).names(), ["width", "colour", "kind"]);
        assert_tells(&summary(&file).notices, "skipped-lines", &["line"]);
    }
    assert_reads_as_clean("# a long preamble\n".repeat(60) + CLEAN);
}

#[test]
fn units_and_rules_under_the_header() {
    for line in ["cm,,", "(cm),-,-", "---,---,---", "", ",,"] {
        assert_reads_as_clean(under_header(line));
    }
    assert_eq!(read("x,y,kind\n-,-,-\n1,2,0\n3,4,1\n").rows(), 2);
}

#[test]
fn totals_and_footnotes_below_the_rows() {
    for below in ["Total,,", "Source: our survey", "\nMeasured in May,,", "# end"] {
        assert_reads_as_clean(format!("{CLEAN}{below}\n"));
    }
    let file = thirty_rows("town,x,kind", |n| format!("t{},{},{}", n % 3, n * 7 % 11, n % 2)) + "TOTAL,148,15\n";
    assert_eq!(read(file).rows(), 30);
}

#[test]
fn a_second_title_and_header_among_the_rows() {
    assert_reads_as_clean(CLEAN.replace("-3", ",,\nSouth,,\nwidth,colour,kind\n-3"));
}

#[test]
fn blank_rows_are_not_rows_but_unlabelled_ones_are() {
    let dataset = dataset("x,kind\n1,a\n,\n2,\n3,b\n4,NA\n");
    assert_eq!(dataset.parts, [Part::Train, Part::Unused, Part::Train, Part::Unused]);
    assert_eq!(dataset.target.labels, [Some(0), None, Some(1), None]);
    assert_tells(&dataset.notices, "blank-lines", &["line 3"]);
    assert_tells(&dataset.notices, "unlabelled-rows", &["rows 2 and 4"]);
}

#[test]
fn no_header() {
    for file in
        ["1,2,a\n3,4,b\n5,7,b\n", "0,1,2\n3,4,1\n5,7,2\n", "u,v,a\nu,w,b\nt,v,a\n", "1,a,x\n1,a,x\n2,b,y\n2,b,y\n"]
    {
        let summary = summary(file);
        assert_eq!((summary.header_row, summary.rows), (None, file.lines().count()), "{file}");
        assert_tells(&summary.notices, "no-header", &[]);
    }
}

#[test]
fn headers_that_look_like_data() {
    let row = |n: usize| format!("{}.5,{},{}", n % 7, n % 5, ["a", "b"][n % 2]);
    for header in ["0,1,kind", "2023,2024,kind", "5,9,label", "Na,K,kind"] {
        assert_eq!(summary(thirty_rows(header, row)).header_row, Some(1), "{header}");
    }
    assert_eq!(summary("colour,size,kind\nred,big,a\nblue,small,b\n").header_row, Some(1));
}

#[test]
fn the_header_row_can_be_set() {
    let at = |line| ReadOptions { header_row: Some(line), ..ReadOptions::default() };
    assert_eq!(read_with("red,a\nblue,b\n", &at(0)).rows(), 2);
    assert_eq!(read_with("9,9\n\n7,8\n1,0\n2,1\n", &at(3)).names(), ["7", "8"]);
}

#[test]
fn blank_and_repeated_names() {
    assert_eq!(read(",x,x,kind\n5,1,2,a\n3,3,4,b\n").names(), ["column 1", "x", "x (3)", "kind"]);
    assert_eq!(read("x kind\n1 5 a\n2 3 b\n3 4 a\n").names(), ["row", "x", "kind"]);
}

#[test]
fn separators_at_the_end_of_a_line_add_no_column() {
    assert_reads_as_clean(CLEAN.replace('\n', ",\n"));
    assert_reads_as_clean(CLEAN.replacen('\n', ",\n", 1));
}

#[test]
fn ragged_rows_are_refused_by_line() {
    assert_says(&refusal(format!("{CLEAN}\n5,red\n")), &["Line 7", "2 cells", "has 3"]);
    assert_says(&refusal(under_header("5,5,red,a")), &["Line 2", "4 cells"]);
    assert_says(&refusal("x,y,z,kind\n1,2,a\n3,4,b\n5,6,a\n"), &["Line 2", "has 4"]);
    assert_says(&refusal("x,kind\n1,5,a\n3,4,b\n5,6,a\n"), &["Line 2", "has 2"]);
}

#[test]
fn tiny_tables_are_read_plainly() {
    for file in ["x,y,k\n1,2,0\n2,3,1\n", "x,y,k\n1,1,a\n2,2,b\n3,3,total\n", "x,y,k\n1,5,m\n2,6,g\n3,7,m\n4,8,g\n"] {
        assert_eq!(roles(file), [Role::Number, Role::Number, Role::Label]);
        assert_eq!((read(file).rows(), summary(file).notices), (file.lines().count() - 1, vec![]));
    }
    assert_eq!(dataset("x,k\nmean,a\nsum,b\ntotal,a\n").file_rows.len(), 3);
}
