//! A user's decisions: what they do to the dataset, to test accuracy and to the exported table.

mod support;

use shapley_lab::data::Part;
use shapley_lab::review::effects;
use shapley_lab::table::{Decision, Extra, ReadOptions, Table, write_csv};
use support::{dataset, sample};

fn edit(row: usize, label: Option<&str>) -> (usize, Decision) {
    (row, label.map_or(Decision::Drop, |label| Decision::Relabel { label: label.into() }))
}

#[test]
fn edits_change_training_rows_and_never_test_rows() {
    let mut iris = sample("iris");
    iris.hold_out(0.2);
    let (train, test) = (iris.rows_in(Part::Train), iris.rows_in(Part::Test));
    let edits = [edit(train[0] + 1, Some("virginica")), edit(train[1] + 1, None), edit(test[0] + 1, None)];
    let mut expected = iris.clone();
    (expected.labels[train[0]], expected.parts[train[1]]) = (Some(2), Part::Unused);
    assert_eq!(iris.clone().edited(&edits).unwrap(), expected);
    assert!(iris.edited(&[edit(train[0] + 1, Some("rose"))]).unwrap_err().to_string().contains("“rose”"));
}

#[test]
fn mending_wrong_labels_raises_the_test_accuracy_of_their_class() {
    let mut iris = sample("iris");
    assert!(effects(&iris, &[], "knn").is_err());
    iris.hold_out(0.2);
    let setosas: Vec<usize> = iris.rows_in(Part::Train).into_iter().filter(|&row| iris.label(row) == 0).collect();
    setosas.iter().for_each(|&row| iris.labels[row] = Some(1));
    let edits: Vec<_> = setosas.iter().map(|row| edit(row + 1, Some("setosa"))).collect();
    let [setosa, _, _, all] = effects(&iris, &edits, "knn").unwrap().try_into().unwrap();
    assert_eq!((setosa.rows, setosa.before, setosa.after), (10, 0.0, 1.0));
    assert!(all.class.is_none() && (all.change - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn an_export_keeps_every_cell_and_reads_back() {
    let text = "id;size;note;label\n7;1,5;\"a;b\";x\n3;-2,5;;y\n9;4;c;x\n1;8;c;y\n";
    let table = Table::read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let extra = Extra { names: vec!["value".into()], rows: vec![(2, vec!["-0.5".into()])] };
    let expected = "id,size,note,label,value\n7,\"1,5\",a;b,x,\n3,\"-2,5\",,y,-0.5\n9,4,c,x,\n1,8,c,y,\n";
    assert_eq!(table.export(&[], &extra), expected);
    assert_eq!(dataset(table.export(&[], &Extra::default()).as_bytes(), None), dataset(text.as_bytes(), None));
    let cleaned = table.export(&[edit(1, None), edit(3, Some("y"))], &Extra::default());
    assert_eq!(cleaned, "id,size,note,label\n3,\"-2,5\",,y\n9,4,c,y\n1,8,c,y\n");
}

#[test]
fn formulas_stay_text_and_numbers_stay_numbers() {
    for formula in ["=1+1", "@SUM(A1)", "+A1", "-2+3", " =A1", "\t=A1", "-1e3+cmd", "-1%+A2"] {
        assert_eq!(write_csv([[formula]]), format!("'{formula}\n"));
    }
    for plain in ["-3", "-1.5e-7", "+4", "-12%", "-$1", "-1'101.5", "-", "a=b"] {
        assert_eq!(write_csv([[plain]]), format!("{plain}\n"));
    }
}
