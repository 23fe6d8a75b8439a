//! Formats that say what their columns hold: ARFF and Orange's.

use shapley_lab::table::{Cells, Role};

use super::support::*;

fn arff(x: &str, k: &str, rows: &str) -> String {
    format!("@relation r % about\n@attribute x {x} % first\n@attribute k {k} % last\n@data\n{rows}\n")
}

#[test]
fn declared_values_are_the_classes() {
    let file = arff("real", "{NA,EU,eu}", "1,NA% a note\n2,EU\n4,eu\n7,?");
    assert_eq!(dataset(&file).target.labels, [Some(0), Some(1), Some(2), None]);
    assert_says(&refusal(arff("real", "{a,b}", "1,a\n2,c")), &["Line 6", "“c”", "declared"]);
}

#[test]
fn declared_date_formats_are_followed() {
    let days = |format, rows| dataset(arff(format, "{a,b}", rows)).features.remove(0).cells;
    assert_eq!(days("date 'MM/dd/yyyy'", "01/02/1970,a\n02/01/1970,b"), Cells::Numbers(vec![1.0, 31.0]));
    assert_eq!(days("date \"yyyyMMdd'T'HH\"", "19700102T12,a\n19700104T06,b"), Cells::Numbers(vec![1.5, 3.25]));
    assert_says(&refusal(arff("date yyyy-MM", "{a,b}", "May,a")), &["Line 5", "“May”", "format"]);
}

#[test]
fn weights_and_faulty_sparse_rows_are_refused_by_name() {
    assert_eq!(dataset(arff("real", "{a,b}", "1,a,{1}\n{0 2, 1 b}, {1.0}")).target.classes, ["a", "b"]);
    assert_says(&refusal(arff("real", "{a,b}", "1,a\n2,b, {5}")), &["Line 6", "weight 5"]);
    assert_says(&refusal(arff("real", "{a,b}", "{2 b}")), &["Line 5", "sparse"]);
    assert_says(&refusal(arff("relational", "{a,b}", "")), &["“x”", "relational"]);
}

#[test]
fn oranges_three_lines_are_the_header() {
    let rows = "a\t1.5\t1\tu\nb\t2.5\t2\tv\na\t4\t1\tu\n";
    for head in ["discrete\tcontinuous\tdiscrete\tstring\nclass\t\t\tmeta", "a b\tc\td\td\nc\t\t\ti"] {
        let file = format!("kind\tx\tgrade\tnote\n{head}\n{rows}");
        assert_eq!(roles(&file), [Role::Label, Role::Number, Role::Category, Role::Ignored]);
        assert_eq!(dataset(&file).target.labels, [Some(0), Some(1), Some(0)]);
    }
    assert_eq!(read("x\tkind\nc\td\n\t\n1\ta\n2\tb\n").rows(), 2);
    assert_eq!(read("cap\tkind\nc\td\nm\tw\nc\tw\nm\td\n").rows(), 4);
}
