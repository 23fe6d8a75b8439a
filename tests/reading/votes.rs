//! Votes in each of their shapes, and columns that only look like them.

use std::collections::BTreeSet;

use proptest::prelude::*;
use shapley_lab::data::Dataset;
use shapley_lab::options::ReadOptions;
use shapley_lab::table::{Role, Table};

use super::support::{sheet_rows, workbook};

const CLASSES: [&str; 3] = ["cat", "dog", "fox"];
const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];
const ROWS: usize = 60;

/// Each annotator is wrong on a fifth of the rows, and skips a seventh.
fn vote(row: usize, annotator: usize) -> &'static str {
    if row % 7 == annotator { "" } else { CLASSES[(row + usize::from(row % 5 == annotator)) % 3] }
}

fn features(row: usize) -> String {
    format!("{}.5,{}", row * 37 % 101, row * 53 % 97)
}

fn csv(header: &str, line: impl Fn(usize) -> String) -> String {
    format!("{header}\n{}", (0..ROWS).map(|row| line(row) + "\n").collect::<String>())
}

/// A line for each vote, from its row's number, its annotator and its class.
fn vote_lines(header: &str, line: impl Fn(usize, &str, &str) -> String) -> String {
    let cast = (0..ROWS).flat_map(|row| (0..3).map(move |annotator| (row, NAMES[annotator], vote(row, annotator))));
    let lines = cast.filter(|cast| !cast.2.is_empty()).map(|(row, name, class)| line(row, name, class) + "\n");
    format!("{header}\n{}", lines.collect::<String>())
}

fn bare() -> String {
    csv("x,y", features)
}

fn labelled() -> String {
    csv("x,y,label", |row| format!("{},{}", features(row), CLASSES[row % 3]))
}

fn panel(row: usize) -> String {
    [0, 1, 2].map(|annotator| vote(row, annotator)).join(",")
}

fn votes_file() -> String {
    vote_lines("row,annotator,label", |row, name, class| format!("{},{name},{class}", row + 1))
}

fn read(table: &str, votes: Option<&str>, options: &ReadOptions) -> Result<Table, String> {
    let table = Table::read_with_votes(table, votes.map(str::as_bytes), options).map_err(|refusal| refusal.message)?;
    table.summary().problem.map_or(Ok(table), |problem| Err(problem.message))
}

fn dataset(table: &str, votes: Option<&str>, options: &ReadOptions) -> Dataset {
    read(table, votes, options).unwrap().dataset(None, None).unwrap()
}

fn cast(Dataset { votes, .. }: &Dataset) -> BTreeSet<(usize, String, String)> {
    let named = |row, &(annotator, class): &(usize, usize)| {
        (row, votes.annotators[annotator].clone(), votes.classes[class].clone())
    };
    votes.of_rows.iter().enumerate().flat_map(|(row, votes)| votes.iter().map(move |vote| named(row, vote))).collect()
}

fn roles(table: &str) -> Vec<Role> {
    read(table, None, &ReadOptions::default()).unwrap().summary().columns.iter().map(|column| column.role).collect()
}

fn naming(annotators: &[&str]) -> ReadOptions {
    ReadOptions { annotator: annotators.iter().map(|&name| name.into()).collect(), ..ReadOptions::default() }
}

#[test]
fn every_shape_gives_the_same_votes_features_and_labels() {
    let plain = ReadOptions::default();
    let expected = dataset(&bare(), Some(&votes_file()), &plain);
    assert_eq!(cast(&expected).len(), 3 * ROWS - 27);
    assert_eq!(expected.target.name(2).as_deref(), Some("fox"));
    let wide = csv("x,y,Ada,Bo,Cy", |row| format!("{},{}", features(row), panel(row)));
    let long = |header| vote_lines(header, |row, name, class| format!("{},{name},{class}", features(row)));
    let timed = vote_lines("item_id,x,y,label,time spent,Worker ID", |row, name, class| {
        format!("i{row},{},{class},{},{name}", features(row), row + name.len())
    });
    let with_ids = csv("item_id,x,y", |row| format!("i{row},{}", features(row)));
    let by_id = vote_lines("Votes of May\n\nLabel;WHO;Item_ID", |row, name, class| format!("{class};{name};i{row}"));
    let source = |name: &str| ReadOptions { source: Some(name.into()), ..ReadOptions::default() };
    let shapes = [
        dataset(&bare(), Some(&csv("row,Ada,Bo,Cy", |row| format!("{},{}", row + 1, panel(row)))), &plain),
        dataset(&with_ids, Some(&by_id), &plain),
        dataset(&wide, None, &plain),
        dataset(&wide, None, &naming(&NAMES)),
        dataset(&wide, None, &naming(&["Cy"])),
        dataset(&long("x,y,annotator,label"), None, &plain),
        dataset(&long("x,y,annotator,label"), None, &source("annotator")),
        dataset(&long("x,y,person,label"), None, &source("person")),
        dataset(&long("x,y,person,answer"), None, &naming(&["person"])),
        dataset(
            &vote_lines("x,y,answer,rater", |row, name, class| format!("{},{class},{name}", features(row))),
            None,
            &plain,
        ),
        dataset(&timed, None, &plain),
    ];
    for (shape, found) in shapes.iter().enumerate() {
        assert_eq!((cast(found), &found.features), (cast(&expected), &expected.features), "shape {shape}");
        assert_eq!(found.target, expected.target, "shape {shape}");
        assert!(found.sources.names.is_empty());
    }
}

#[test]
fn a_label_column_stays_the_label_and_only_its_blanks_take_the_majority() {
    let label = |row: usize| if row == 2 { "" } else { CLASSES[(row + usize::from(row == 3)) % 3] };
    let wide = csv("x,y,Ada,Bo,Cy,species", |row| format!("{},{},{}", features(row), panel(row), label(row)));
    let first = csv("species,x,y", |row| format!("{},{}", label(row), features(row)));
    for found in
        [dataset(&wide, None, &ReadOptions::default()), dataset(&first, Some(&votes_file()), &ReadOptions::default())]
    {
        assert_eq!([2, 3].map(|row| found.target.name(row).unwrap()), ["fox", "dog"]);
        assert_eq!((found.votes.annotators.len(), found.features.len()), (3, 2));
    }
}

#[test]
fn a_column_of_sentences_needs_no_other_beside_a_file_of_votes() {
    let texts =
        csv("text", |row| format!("\"Well, the {} ran past house number {row} again today\"", CLASSES[row % 3]));
    let summary = read(&texts, Some(&votes_file()), &ReadOptions::default()).unwrap().summary();
    assert_eq!((summary.rows, summary.columns[0].role, summary.classes.len()), (ROWS, Role::Text, 3));
    let unclear = texts.replacen("text", "what they wrote", 1);
    assert!(read(&unclear, Some(&votes_file()), &ReadOptions::default()).unwrap_err().contains("header"));
}

#[test]
fn columns_like_the_label_are_never_features_unless_the_user_says_so() {
    use Role::{Annotator, Category, Ignored, Label, Number};
    let with = |header: &str, cells: &dyn Fn(usize) -> String| {
        csv(header, |row| format!("{},{},{}", features(row), cells(row), CLASSES[row % 3]))
    };
    let at_random = |row: usize| CLASSES[row / 3 % 3];
    let crowd = with("x,y,Ada,Bo,Cy,Di,label", &|row| format!("{},{}", panel(row), at_random(row)));
    assert_eq!(roles(&crowd), [Number, Number, Annotator, Annotator, Annotator, Annotator, Label]);
    let one = with("x,y,earlier,label", &|row| vote(row, 0).into());
    assert_eq!(roles(&one), [Number, Number, Ignored, Label]);
    assert_eq!(roles(&with("x,y,neighbour,label", &|row| at_random(row).into())), [Number, Number, Category, Label]);

    let summary = read(&one, None, &ReadOptions::default()).unwrap().summary();
    let remedy = summary.notices.iter().find(|notice| notice.code == "second-label").unwrap().remedy.clone().unwrap();
    assert_eq!((&*remedy.option, remedy.value.as_str(), summary.votes), ("category", Some("earlier"), 0));
    let kept = ReadOptions { category: vec!["earlier".into()], ..ReadOptions::default() };
    assert_eq!(dataset(&one, None, &kept).features.len(), 3);
}

#[test]
fn a_feature_of_yes_and_no_must_agree_closely_to_be_taken_for_a_vote() {
    let answer =
        |row: usize, wrong_in: usize| ["no", "yes"][(row + usize::from((row / 2).is_multiple_of(wrong_in))) % 2];
    let table = |name: &str, wrong_in| {
        csv(&format!("x,y,{name},label"), |row| {
            format!("{},{},{}", features(row), answer(row, wrong_in), ["no", "yes"][row % 2])
        })
    };
    assert_eq!(roles(&table("smoker", 3))[2], Role::Category);
    assert_eq!(roles(&table("smoker", 10))[2], Role::Ignored);
    assert_eq!(roles(&table("rater 2", 3))[2], Role::Ignored);
}

#[test]
fn rows_that_merely_repeat_are_not_votes() {
    let few_kinds = csv("size,colour,annotator,label", |row| {
        format!("{},{},{},{}", ["s", "l"][row % 2], ["red", "blue"][row / 2 % 2], NAMES[row % 3], CLASSES[row / 4 % 3])
    });
    let one_each =
        csv("x,y,annotator,label", |row| format!("{},{},{}", features(row), NAMES[row / 20], CLASSES[row % 3]));
    let copies =
        vote_lines("x,y,vendor,label", |row, name, _| format!("{},{name},{}", features(row), CLASSES[row % 3]));
    let by_vendor = ReadOptions { source: Some("vendor".into()), ..ReadOptions::default() };
    for (table, options) in
        [(few_kinds, ReadOptions::default()), (one_each, ReadOptions::default()), (copies, by_vendor)]
    {
        let summary = read(&table, None, &options).unwrap().summary();
        assert_eq!((summary.votes, summary.rows), (0, table.lines().count() - 1));
    }
}

#[test]
fn a_file_with_a_column_for_each_annotator_goes_by_its_cells_whatever_they_are_called() {
    let remark = |row: usize| ["hard", "", "", "blurry"][row % 4];
    for (names, more) in [("Ann,Bo,Cy", ""), ("expert,novice,Cy", ""), ("Ada,Bo,Cy", ",comment,size")] {
        let rest = |row: usize| if more.is_empty() { String::new() } else { format!(",{},{row}.5", remark(row)) };
        let file = csv(&format!("row,{names}{more}"), |row| format!("{},{}{}", row + 1, panel(row), rest(row)));
        let found = dataset(&bare(), Some(&file), &ReadOptions::default());
        let annotators: BTreeSet<&str> = found.votes.annotators.iter().map(String::as_str).collect();
        assert_eq!((annotators, found.votes.count()), (names.split(',').collect(), 153));
        assert_eq!(found.notices.iter().any(|it| it.message.contains("“comment” and “size”")), !more.is_empty());
    }
    let two = csv("row,expert,novice", |row| format!("{},{},{}", row + 1, vote(row, 2), vote(row, 1)));
    assert_eq!(dataset(&bare(), Some(&two), &ReadOptions::default()).votes.annotators, ["expert", "novice"]);
    let one_each = csv("row,annotator,label", |row| format!("{},{},{}", row + 1, NAMES[row % 3], CLASSES[row / 20]));
    assert_eq!(dataset(&bare(), Some(&one_each), &ReadOptions::default()).votes.annotators, NAMES);
}

#[test]
fn an_id_saved_with_a_point_and_a_class_that_first_comes_in_capitals_change_nothing() {
    let table = csv("id,x,y", |row| format!("{},{}", row + 1, features(row)));
    let file = vote_lines("id,annotator,label", |row, name, class| format!("{}.0,{name},{class}", row + 1));
    let [found, expected] = [file.replacen("fox", "FOX", 1), votes_file()]
        .map(|votes| dataset(&table, Some(&votes), &ReadOptions::default()).target.labels);
    assert_eq!(found, expected);
}

#[test]
fn votes_on_several_sheets_are_refused_and_not_cut_to_one() {
    let sheet = sheet_rows(&votes_file());
    let file = workbook(&[("Monday", &sheet), ("Tuesday", &sheet)]);
    let refusal = Table::read_with_votes(bare(), Some(&file), &ReadOptions::default()).err().unwrap();
    assert!(refusal.message.contains("“Monday” and “Tuesday”"), "{refusal}");
}

#[test]
fn an_annotator_who_is_often_unsure_is_still_no_feature() {
    let bo = |row: usize| if row % 4 == 1 { "unsure" } else { vote(row, 1) };
    let table = csv("x,y,Ada,Bo,Cy,label", |row| {
        format!("{},{},{},{},{}", features(row), vote(row, 0), bo(row), vote(row, 2), CLASSES[row % 3])
    });
    assert_eq!(roles(&table)[2..5], [Role::Annotator; 3]);
    let notices = read(&table, None, &ReadOptions::default()).unwrap().summary().notices;
    let remedy = notices.into_iter().find(|notice| notice.code == "doubtful-class").unwrap().remedy.unwrap();
    let options = ReadOptions { unlabelled: remedy.value.as_str().map(Into::into), ..ReadOptions::default() };
    assert_eq!(dataset(&table, None, &options).votes.classes.len(), 3);
}

#[test]
fn a_column_that_names_the_item_gathers_its_lines_whatever_else_differs() {
    for id in ["id", "task", "item_id"] {
        let line = |row: usize, name: &str, class: &str| {
            format!("{},{},{name},{},{class}", 7 * row % ROWS, features(row), row % 9 + usize::from(name.as_bytes()[0]))
        };
        let table = vote_lines(&format!("{id},x,y,annotator,certainty,label"), line);
        let found = dataset(&table, None, &ReadOptions::default());
        assert_eq!((found.file_rows.len(), found.votes.count(), found.features.len()), (ROWS, 153, 2), "{id}");
        let again: String = table.lines().skip(1).take(25).map(|line| format!("{line}\n")).collect();
        let refusal = read(&(table + &again), None, &ReadOptions::default()).unwrap_err();
        assert!(refusal.contains("On line 155"), "{refusal}");
    }
}

#[test]
fn a_faulty_vote_is_named_by_its_line() {
    let refusal = |lines: &str| {
        read(&labelled(), Some(&format!("row,annotator,label\n1,Ada,cat\n{lines}")), &ReadOptions::default())
            .unwrap_err()
    };
    assert!(refusal("\n61,Bo,cat").contains("On line 4, there is no row “61”"));
    assert!(refusal("2,Bo,dog\n1,ada ,dog").contains("On line 4, “ada” votes on row 1 again, after line 2"));
    assert!(refusal("2,,dog").contains("On line 3, the vote “dog” has no annotator"));
    let of_file = |votes: &str| read(&labelled(), Some(votes), &ReadOptions::default()).unwrap_err();
    assert!(of_file("row,label\n1,cat\n").contains("must name the columns"));
    assert!(of_file("row,annotator,label\n1,Ada,\n").contains("no votes"));
    assert!(of_file("row,annotator,label\n1,Ada,0\n2,Ada,1\n").contains("The votes are for “0” and “1”"));
    let banded = ReadOptions { bands: Some(2), label: Some("y".into()), ..ReadOptions::default() };
    assert!(read(&bare(), Some(&votes_file()), &banded).is_err());

    let long = |header: &str, id: &dyn Fn(usize) -> String| {
        vote_lines(header, |row, name, class| format!("{}{},{name},{class}", id(row), features(row)))
            + &format!("{}{},Bo,fox\n", id(0), features(0))
    };
    let twice = read(&long("item_id,x,y,annotator,label", &|row| format!("i{row},")), None, &ReadOptions::default())
        .unwrap_err();
    assert!(twice.contains("On line 155, “Bo” votes on row 1 again, after line 2"), "{twice}");
    let alike =
        read(&long("x,y,annotator,label", &|_| String::new()), None, &ReadOptions::default()).unwrap().summary();
    assert_eq!(alike.rows, ROWS + 1);
    assert!(alike.notices.iter().any(|notice| notice.code == "repeated-votes" && notice.message.contains("line 155")));
}

#[test]
fn stored_votes_stand_until_their_file_or_a_role_changes() {
    let long = vote_lines("x,y,annotator,label", |row, name, class| format!("{},{name},{class}", features(row)));
    let (plain, votes) = (ReadOptions::default(), votes_file());
    let again = |table: &str, then: Option<&str>, now: Option<&str>, options: &ReadOptions| {
        let stored = read(table, then, &plain).unwrap().resolved(table.as_bytes(), &[]).unwrap();
        // Only what is stored has this name.
        let stored =
            serde_json::from_str(&serde_json::to_string(&stored).unwrap().replace("\"Ada\"", "\"Stored\"")).unwrap();
        let dataset =
            Table::reopen(table, now.map(str::as_bytes), options, stored).unwrap().dataset(None, None).unwrap();
        (dataset.file_rows.len(), dataset.votes.count(), dataset.votes.annotators.contains(&"Stored".into()))
    };
    assert_eq!(again(&long, None, None, &plain), (ROWS, 153, true));
    assert_eq!(
        again(&long, None, None, &ReadOptions { ignore: vec!["annotator".into()], ..plain.clone() }),
        (153, 0, false)
    );
    assert_eq!(again(&bare(), Some(&votes), Some(&votes), &plain), (ROWS, 153, true));
    assert_eq!(again(&labelled(), Some(&votes), None, &plain), (ROWS, 0, false));
    assert_eq!(again(&labelled(), None, Some(&votes), &plain), (ROWS, 153, false));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_order_and_the_letter_case_of_votes_make_no_difference(
        lines in Just(votes_file().lines().skip(1).map(String::from).collect::<Vec<_>>()).prop_shuffle(),
        shouted in 0..150_usize,
    ) {
        let spelt = lines.iter().enumerate().map(|(place, line)| if place > 30 && place > shouted { line.to_uppercase() } else { line.clone() });
        let shuffled = format!("row,annotator,label\n{}", spelt.collect::<Vec<_>>().join("\n"));
        let [found, expected] = [shuffled, votes_file()].map(|votes| dataset(&bare(), Some(&votes), &ReadOptions::default()));
        prop_assert_eq!((cast(&found), found.target), (cast(&expected), expected.target));
    }
}
