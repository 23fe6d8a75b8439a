//! A user's decisions: what they do to the dataset, to test accuracy and to the exported table.

mod support;

use shapley_lab::data::Part;
use shapley_lab::options::ReadOptions;
use shapley_lab::review::{Effects, effects};
use shapley_lab::table::{Decision, Dialect, Extra, Table, write_csv};
use support::{dataset, sample, settings};

fn edit(row: usize, label: Option<&str>) -> (usize, Decision) {
    (row, label.map_or(Decision::Drop, |label| Decision::Relabel { label: label.into() }))
}

#[test]
fn edits_change_training_rows_and_never_test_rows() {
    let mut iris = sample("iris");
    iris.hold_out(Some(0.2), None, &[]);
    let (train, test) = (iris.rows_in(Part::Train), iris.rows_in(Part::Test));
    let edits = [edit(train[0] + 1, Some("virginica")), edit(train[1] + 1, None), edit(test[0] + 1, None)];
    let mut expected = iris.clone();
    (expected.target.labels[train[0]], expected.parts[train[1]]) = (Some(2), Part::Unused);
    assert_eq!(iris.clone().edited(&edits).unwrap(), expected);
    assert_eq!(iris.edited(&[edit(train[0] + 1, Some("rose"))]).unwrap().target.name(train[0]).unwrap(), "rose");
}

#[test]
fn mending_wrong_labels_raises_the_test_accuracy_of_their_class() {
    let mut iris = sample("iris");
    assert!(effects(&iris, &[], &settings("cs", "knn")).is_err());
    iris.hold_out(Some(0.2), None, &[]);
    let setosas: Vec<usize> =
        iris.rows_in(Part::Train).into_iter().filter(|&row| iris.target.label(row) == 0).collect();
    setosas.iter().for_each(|&row| iris.target.labels[row] = Some(1));
    let edits: Vec<_> = setosas.iter().map(|row| edit(row + 1, Some("setosa"))).collect();
    let Effects { by_class, overall, .. } = effects(&iris, &edits, &settings("cs", "knn")).unwrap();
    let setosa = &by_class[0].1;
    assert_eq!((setosa.rows, setosa.before, setosa.after), (10, 0.0, 1.0));
    assert!((overall.change - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn rows_that_are_spared_never_become_test_rows_and_no_others_take_their_place() {
    let test_rows = |spared: &[usize]| {
        let mut iris = sample("iris");
        iris.hold_out(Some(0.2), None, spared);
        iris.rows_in(Part::Test)
    };
    let usual = test_rows(&[]);
    assert_eq!(test_rows(&[usual[0] + 1, usual[1] + 1]), usual[2..]);
}

#[test]
fn a_row_with_a_blank_label_can_be_given_one() {
    let table = dataset(b"x,label\n1.5,a\n7,b\n2,\n9,b\n", None).edited(&[edit(3, Some("a"))]).unwrap();
    assert_eq!((table.target.labels[2], table.parts[2]), (Some(0), Part::Train));
}

fn read(text: &str) -> Table {
    Table::read(text.as_bytes(), &ReadOptions::default()).unwrap()
}

#[test]
fn an_export_keeps_every_cell_and_reads_back_in_either_dialect() {
    let text = "id;size;note;label\n7;1,5;\"a;b\";x\n3;-2,5;;y\n9;1.325;c;x\n1;8;c;y\n";
    let (table, none) = (read(text), Extra::default());
    let extra = Extra { names: vec!["value".into()], rows: vec![(2, vec!["-0.5".into()])] };
    let commas = "id,size,note,label,value\n7,1.5,\"a;b\",x,\n3,-2.5,,y,-0.5\n9,1325,c,x,\n1,8,c,y,\n";
    assert_eq!(exported(&table, &[], &extra, Dialect::Commas), commas);
    assert!(exported(&table, &[], &extra, Dialect::Own).contains(";y;\"-0,5\"\n"));
    for dialect in [Dialect::Commas, Dialect::Own] {
        let again = dataset(exported(&table, &[], &none, dialect).as_bytes(), None);
        assert_eq!(again.features, dataset(text.as_bytes(), None).features);
    }
    let cleaned = exported(&table, &[edit(1, None), edit(3, Some("y"))], &none, Dialect::Commas);
    assert_eq!(cleaned, "id,size,note,label\n3,-2.5,,y\n9,1325,c,y\n1,8,c,y\n");
}

#[test]
fn an_export_of_an_export_is_the_same_and_its_classes_keep_their_names() {
    let extra = Extra { names: vec!["shapley_value".into(), "decision".into()], rows: vec![] };
    let once = exported(&read("x,label\n1.5,+ve\n7,-ve\n2,+ve\n9,-ve\n"), &[], &extra, Dialect::Commas);
    assert!(once.contains("1.5,'+ve,"), "{once}");
    assert_eq!(dataset(once.as_bytes(), None).target.classes, ["+ve", "-ve"]);
    assert_eq!(exported(&read(&once), &[], &extra, Dialect::Commas), once);
}

#[test]
fn formulas_stay_text_and_numbers_stay_numbers() {
    for formula in ["=1+1", "@SUM(A1)", "+A1", "-2+3", " =A1", "-1e3+cmd", "-1%+A2"] {
        assert_eq!(write_csv([[formula]]), format!("'{formula}\n"));
    }
    assert_eq!(write_csv([["a;=1+1;"]]), "\"a;'=1+1;\"\n");
    for plain in ["-3", "-1.5e-7", "+4", "-12%", "-$1", "-1'101.5", "-", "a=b"] {
        assert_eq!(write_csv([[plain]]), format!("{plain}\n"));
    }
}

fn exported(table: &Table, decisions: &[(usize, Decision)], extra: &Extra, dialect: Dialect) -> String {
    String::from_utf8(table.export(decisions, extra, dialect).unwrap()).unwrap()
}
