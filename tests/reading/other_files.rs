use shapley_lab::data::Dataset;
use shapley_lab::data::Part::{Dev, Test, Train, Unused};
use shapley_lab::table::Cells;

use super::support::*;

fn with_dev(main: &str, dev: &str) -> Result<Dataset, String> {
    read(main).dataset(Some(dev.as_bytes()), None).map_err(|refusal| refusal.message)
}

#[test]
fn columns_are_matched_by_name() {
    let (dev, test) = ("KIND;Colour;width\nB;Red;7,5\n;red;7,5\n", "width,colour,kind\n9,pink,c\n");
    let dataset = read(CLEAN).dataset(Some(dev.as_bytes()), Some(test.as_bytes())).unwrap();
    assert_eq!(dataset.parts, [Train, Train, Train, Train, Dev, Unused, Test]);
    assert_eq!(dataset.target.labels[4..], [Some(1), None, Some(2)]);
    assert_eq!(dataset.features[0].cells, Cells::Numbers(vec![1.5, 2.25, -3.0, 4.0, 7.5, 7.5, 9.0]));
    assert_eq!(dataset.features[1].cells, Cells::Categories(vec![0, 1, 0, 2, 0, 0, 3]));
    assert_eq!(dataset.file_rows.len(), 4);
    assert!(dataset.notices.iter().all(|notice| notice.message.starts_with("Dev file: ")));
}

#[test]
fn columns_are_matched_by_position_when_there_is_no_header() {
    let main = "1,5,a\n2,6,b\n3,8,b\n";
    for dev in ["4,9,a\n", "x,y,kind\n4,9,a\n"] {
        assert_eq!(with_dev(main, dev).unwrap().parts, [Train, Train, Train, Dev]);
    }
    assert_says(&with_dev(main, "4,a\n").unwrap_err(), &["Dev file", "2 columns", "has 3"]);
}

#[test]
fn other_columns_are_named() {
    assert_says(&with_dev(CLEAN, "height,colour,kind\n1,red,a\n").unwrap_err(), &["Dev file", "“width”", "“height”"]);
    assert_says(&with_dev(CLEAN, "1,red,a\n2,red,b\n").unwrap_err(), &["Dev file", "No header"]);
    assert_tells(
        &with_dev(CLEAN, "width,colour,kind,note\n1,red,a,hi\n").unwrap().notices,
        "extra-columns",
        &["“note”"],
    );
    assert_says(&read(CLEAN).dataset(None, Some(b"")).unwrap_err().message, &["Test file", "empty"]);
}

#[test]
fn an_ignored_column_need_not_be_there() {
    assert!(with_dev("id,x,kind\n7,1,a\n9,2,b\n", "x,kind\n3,a\n").is_ok());
}

#[test]
fn the_main_file_settles_spellings() {
    let dataset = with_dev("x;day;k\n1,5;13/01/1970;a\n2;14/01/1970;b\n", "x;day;k\n1,234;01/02/1970;a\n").unwrap();
    assert_eq!(dataset.features[0].cells, Cells::Numbers(vec![1.5, 2.0, 1.234]));
    assert_eq!(dataset.features[1].cells, Cells::Numbers(vec![12.0, 13.0, 31.0]));
}

#[test]
fn a_column_must_hold_the_same_kind_of_thing() {
    let main = "x,kind\n1 kg,a\n2 kg,b\n";
    for dev in ["x,kind\n1 lb,a\n2 lb,b\n", "x,kind\nlow,a\nhigh,b\n"] {
        assert_says(&with_dev(main, dev).unwrap_err(), &["Dev file", "“x”", "numbers in kg"]);
    }
}

#[test]
fn one_file_as_both_dev_and_test_is_named() {
    let both = Some(CLEAN.as_bytes());
    assert_tells(&read(CLEAN).dataset(both, both).unwrap().notices, "same-dev-and-test", &[]);
}
