//! The one table of options: what every door takes, and what it refuses.

use serde_json::{Value, json, to_value};
use shapley_lab::options::{Command, Door, OPTIONS, Options};
use shapley_lab::study::{Files, Request, Study};

use crate::support::file;

#[track_caller]
fn assert_refused(command: Command, door: Door, options: Value, naming: &[&str]) {
    let iris = Files { file: file("www/samples/iris.csv").into(), ..Files::default() };
    let study = Request::parse(command, &options, door).and_then(|request| Study::new(&request, &iris));
    let message = study.err().expect("a refusal").message;
    assert!(naming.iter().all(|name| message.contains(name)), "{options}: {message}");
}

#[test]
fn an_unknown_option_is_refused_by_the_name_that_it_was_given_with_the_nearest_one() {
    assert_refused(Command::Value, Door::Library, json!({"maxRound": 5}), &["“maxRound”", "maxRounds"]);
    assert_refused(Command::Value, Door::Python, json!({"maxRounds": 5}), &["“maxRounds”", "max_rounds"]);
    assert_refused(Command::Review, Door::CommandLine, json!({"--rounds": 5}), &["review", "--rounds"]);
}

#[test]
fn a_value_of_the_wrong_kind_or_out_of_range_is_refused_with_what_is_wanted() {
    for (options, naming) in [
        (json!({"rounds": 0}), ["rounds", "from 1"]),
        (json!({"rounds": 2.5}), ["rounds", "whole"]),
        (json!({"seed": "one"}), ["seed", "“one”"]),
        (json!({"exact": "yes"}), ["exact", "true or false"]),
        (json!({"score": "f1"}), ["f1", "accuracy"]),
        (json!({"exact": true, "rounds": 5}), ["exact", "rounds"]),
    ] {
        assert_refused(Command::Value, Door::Library, options, &naming);
    }
    assert_refused(Command::Review, Door::Library, json!({"class": "rose"}), &["rose", "setosa"]);
    assert_refused(Command::Compare, Door::CommandLine, json!({}), &["--task", "removal"]);
}

#[test]
fn every_default_is_a_value_that_its_option_takes_and_every_door_has_the_same() {
    let defaults = to_value(Options::default()).unwrap();
    for door in [Door::Library, Door::CommandLine, Door::Python] {
        for spec in OPTIONS.iter().filter(|spec| spec.commands.contains(&Command::Value)) {
            let given = json!({door.spell(&spec.name): defaults[&spec.name]});
            assert_eq!(Options::parse(Command::Value, &given, door), Ok(Options::default()), "{given}");
        }
    }
}

#[test]
fn rounds_may_name_a_switch() {
    let parsed = |options| Options::parse(Command::Value, &options, Door::Library).unwrap();
    assert_eq!(parsed(json!({"rounds": "exact"})), parsed(json!({"exact": true})));
    assert_eq!(parsed(json!({"rounds": "until-stable"})), parsed(json!({"untilStable": true})));
}
