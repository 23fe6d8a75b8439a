//! Project files. Those of format 1 were saved by the released page, with the table that it exported beside them.

mod support;

use serde_json::{Value, from_value, json, to_value};
use shapley_lab::study::export::{Export, export};
use shapley_lab::study::project::Project;
use shapley_lab::study::{Study, StudyResult};
use shapley_lab::table::{Check, Decision, Dialect};
use shapley_lab::valuation::ValueRow;
use support::file;

const VERSION_1: [&str; 3] = ["version-1", "released/version-1-files", "released/version-1-hold-out"];

fn saved(name: &str) -> Value {
    serde_json::from_slice(&file(&format!("tests/fixtures/{name}.shapley"))).unwrap()
}

fn open(saved: &Value) -> Project {
    Project::open(saved.to_string().as_bytes()).unwrap().project
}

/// Every field of `old` that `new` still has must be the same.
#[track_caller]
fn assert_holds(new: &Value, old: &Value, path: &str) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            for (key, old) in old.iter().filter(|(key, old)| new.contains_key(*key) && !old.is_null()) {
                assert_holds(&new[key], old, &format!("{path}.{key}"));
            }
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_holds(new, old, path));
        }
        (Value::Number(new), Value::Number(old)) => {
            assert!((new.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-12, "{path}: {new}, once {old}");
        }
        _ => assert_eq!(new, old, "{path}"),
    }
}

#[test]
fn format_1_opens_whole() {
    for name in VERSION_1 {
        let (old, project) = (saved(name), open(&saved(name)));
        let (values, review) = (json!(project.values), json!(project.review));
        for (place, row) in old["values"]["rows"].as_array().unwrap().iter().enumerate() {
            assert_holds(&values["rows"][place]["value"], &row["worth"]["value"], "value");
            assert_holds(
                &review["rows"][place]["suspicion"],
                &old["review"]["rows"][place]["verdict"]["suspicion"],
                "suspicion",
            );
        }
        assert_holds(&json!(project.request.options.settings), &old["choices"]["settings"], "settings");
        assert_holds(&to_value(&project.names).unwrap(), &old["names"], "names");
        assert_eq!(project.decisions, from_value::<Vec<(usize, Decision)>>(old["decisions"].clone()).unwrap());
        assert_eq!(to_value(&project.request.decisions).unwrap(), old["applied"]);
        assert_eq!(project.request.options.data.hold_out, old["source"]["holdOut"].as_f64());
        assert_eq!(project.files.dev.is_some() && project.files.test.is_some(), name.ends_with("files"));
    }
}

#[test]
fn format_1_exports_the_table_that_it_did() {
    for name in &VERSION_1[1..] {
        let then = String::from_utf8(file(&format!("tests/fixtures/{name}.csv"))).unwrap();
        let now = String::from_utf8(export(&open(&saved(name)), Export::Annotated, Dialect::Commas).unwrap()).unwrap();
        let less_new_columns: Vec<&str> = now.lines().map(|line| line.rsplitn(4, ',').last().unwrap()).collect();
        assert_eq!(less_new_columns, then.trim_start_matches('\u{feff}').lines().collect::<Vec<_>>());
    }
}

#[test]
fn what_is_saved_opens_the_same_and_holds_the_public_results() {
    for name in VERSION_1 {
        let project = open(&saved(name));
        let text = project.clone().save().unwrap();
        assert_eq!(Project::open(text.as_bytes()).unwrap().project, project);
        let again: Value = serde_json::from_str(&text).unwrap();
        assert_eq!((&again["version"], &again["values"]["result"]["rows"][0]["label"]), (&json!(5), &json!("setosa")));
    }
}

#[test]
fn a_damaged_or_newer_project_is_refused_with_the_cause() {
    let refusal = |pointer: &str, value: Value| {
        let mut project = saved("version-1");
        *project.pointer_mut(pointer).unwrap() = value;
        Project::open(project.to_string().as_bytes()).unwrap_err().message
    };
    assert!(refusal("/version", json!(6)).contains("newer Shapley Lab"));
    assert!(refusal("/finished", json!("many")).contains("“finished”"));
    assert!(refusal("/decisions/0/0", json!(999)).contains("a row that its table lacks"));
    assert!(
        refusal("/decisions/0/1", json!({"action": "relabel", "label": "rose"}))
            .contains("a label that its table lacks")
    );
    assert!(
        Project::open(&file("tests/fixtures/version-1.shapley")[..5000]).unwrap_err().message.contains("cut short")
    );
}

#[test]
fn a_project_that_was_edited_by_hand_keeps_its_decisions_and_loses_its_results() {
    let (project, mut old) = (open(&saved("version-1")), saved("version-1"));
    old["values"]["rows"][3]["row"] = json!(9);
    let new = project.clone().save().unwrap();
    let value = project.values.as_ref().unwrap().rows[0].value.unwrap().to_string();
    for edited in [old.to_string(), new.replace(&value, "0.5"), new.replace("\"seed\":0", "\"seed\":1")] {
        let opened = Project::open(edited.as_bytes()).unwrap();
        assert!(opened.edited && opened.project.values.is_none() && opened.project.review.is_none());
        assert_eq!(opened.project.decisions, project.decisions);
    }
}

#[test]
fn format_2_opens_whole() {
    let bytes = file("tests/fixtures/version-2.shapley");
    let (opened, then) = (Project::open(&bytes).unwrap(), saved("version-2"));
    assert!(!opened.edited && opened.project.values.is_some() && opened.project.review.is_some());
    assert_eq!((opened.project.decisions.len(), opened.project.request.decisions.len()), (3, 1));
    let now: Value = serde_json::from_str(&opened.project.save().unwrap()).unwrap();
    for part in ["names", "files", "decisions"] {
        assert_holds(&now[part], &then[part], part);
    }
    for part in ["values", "review"] {
        assert_holds(&now[part]["result"]["rows"], &then[part]["result"]["rows"], part);
    }
}

#[test]
fn a_project_of_format_1_can_be_valued_again() {
    for name in VERSION_1 {
        let Project { request, files, values, .. } = open(&saved(name));
        let StudyResult::Value(now) = Study::new(&request, &files).unwrap().complete().unwrap() else { unreachable!() };
        let valued = |row: &ValueRow| (row.row, row.label.clone(), row.value.is_some());
        assert!(now.rows.iter().map(valued).eq(values.unwrap().rows.iter().map(valued)), "{name}");
    }
}

#[test]
fn stored_rows_that_are_damaged_are_refused() {
    let stored: Value = serde_json::from_str(&open(&saved("version-1")).save().unwrap()).unwrap();
    for (part, value) in
        [("cells", json!("AAAA")), ("lines", json!([1])), ("columns", json!([])), ("labels/ofRows/0", json!(99))]
    {
        let mut project = stored.clone();
        *project.pointer_mut(&format!("/tables/0/{part}")).unwrap() = value;
        assert!(Project::open(project.to_string().as_bytes()).is_err(), "{part}");
    }
}

#[test]
fn a_project_whose_file_would_now_be_read_otherwise_opens_as_it_was_saved() {
    let bytes = file("tests/fixtures/version-2-orange.shapley");
    let opened = Project::open(&bytes).unwrap();
    assert!(!opened.edited && opened.project.values.is_some() && !opened.project.decisions.is_empty());
    let again = Project::open(opened.project.save().unwrap().as_bytes()).unwrap();
    assert!(!again.edited && again.reading.summary.classes.iter().any(|class| class.name == "TRUE"));
}

/// Rows 5 and 20 looked wrong, so a button could have decided them. The others did not.
#[test]
fn format_4_opens_whole_and_only_decisions_made_by_hand_become_checks() {
    let (opened, then) = (Project::open(&file("tests/fixtures/version-4.shapley")).unwrap(), saved("version-4"));
    assert!(!opened.edited);
    let project = opened.project;
    assert_holds(&json!(project.decisions), &then["decisions"], "decisions");
    assert_holds(&json!(project.values)["rows"], &then["values"]["result"]["rows"], "values");
    assert_holds(&json!(project.review)["rows"], &then["review"]["result"]["rows"], "review");
    assert_eq!(project.checks, [(1, Check::Label("setosa".into())), (2, Check::Label("versicolor".into()))]);
    assert_eq!(project.review.as_ref().unwrap().wrong_range, (0, project.review.as_ref().unwrap().rows.len()));
    assert_eq!(Project::open(project.clone().save().unwrap().as_bytes()).unwrap().project, project);
}
