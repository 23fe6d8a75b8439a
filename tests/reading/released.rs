//! Projects that the last release saved, most of them from files that are now read otherwise.

use serde_json::{Value, from_slice, from_value, json};
use shapley_lab::options::{Options, ReadOptions};
use shapley_lab::study::Reading;
use shapley_lab::study::project::{OpenedProject, Project};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/released/projects/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each is checked against what the release made of it, and again once it is saved in today's format.
#[test]
fn the_releases_projects_open_whole_with_each_decision_on_its_row() {
    let all: Value = from_slice(&fixture("expected.json")).unwrap();
    for (name, then) in all.as_object().unwrap() {
        let file = fixture(&format!("{name}.shapley"));
        let old: Value = from_slice(&file).unwrap();
        let first = Project::open(&file).expect(name);
        let again = Project::open(first.project.clone().save().unwrap().as_bytes()).expect(name);
        for OpenedProject { project, reading, edited } in [first, again] {
            let has = [project.values.is_some(), project.review.is_some(), project.sources.is_some()];
            assert!(!edited && has == ["values", "review", "sources"].map(|part| !old[part].is_null()), "{name}");
            assert_eq!(json!(project.decisions), old["decisions"], "{name}");
            assert_eq!(json!(project.request.decisions), old["request"]["decisions"], "{name}");
            assert_eq!(json!(reading.summary.rows), then["rows"], "{name}");
            assert_eq!(
                json!(reading.summary.classes.iter().map(|class| &class.name).collect::<Vec<_>>()),
                then["classes"]
            );
            for (number, label) in reading.numbers.iter().zip(&reading.labels) {
                assert_eq!(json!(label), then["labels"][number - 1], "{name}, row {number}");
            }
            for (part, now) in [("used", &reading.numbers), ("heldOut", &reading.held_out)] {
                assert!(then[part].is_null() || then[part] == json!(now), "{name}: {part}");
            }
            // The release cut each of these sentences in two at its comma.
            let was_split = name == "greetings";
            for column in reading.summary.columns.iter().filter(|_| !was_split) {
                assert_eq!(json!(column.role), *then["roles"].get(&column.name).unwrap_or(&json!("ignored")), "{name}");
            }
            for (number, cells) in then["decided"].as_object().unwrap() {
                let place = reading.numbers.iter().position(|row| row.to_string() == *number).unwrap();
                let cells: Vec<String> = from_value(cells.clone()).unwrap();
                let cells = if was_split { vec![cells[1].replace('"', "")] } else { cells };
                assert!(reading.lines[place].contains(&cells.join("\u{1f}")), "{name}, row {number}");
            }
        }
    }
}

#[test]
fn a_reopened_project_keeps_its_rows_under_other_roles_and_is_read_afresh_under_another_layout() {
    let Project { files, request, .. } = Project::open(&fixture("bare-quotes.shapley")).unwrap().project;
    let rows =
        |read| Reading::of(files.clone(), &Options { read, ..request.options.clone() }, &[]).unwrap().summary.rows;
    assert_eq!(rows(ReadOptions { id: Some("clip".into()), ..ReadOptions::default() }), 20);
    assert_eq!(rows(ReadOptions { header_row: Some(1), ..ReadOptions::default() }), 24);
}
