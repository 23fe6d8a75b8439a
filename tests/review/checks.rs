use proptest::prelude::*;
use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::options::ReadOptions;
use shapley_lab::review::{Advice, AdviceTrial, Review, ReviewResult, judge_trial};
use shapley_lab::table::{Check, Checks, Decision, Sources, Table};

use super::support::{flip, queue, review, sample, scattered, table, two_clusters};
use crate::support::notes;

fn label(name: &str) -> Check {
    Check::Label(name.into())
}

/// Checks these places as someone who knows `truth` would.
fn check(dataset: &mut Dataset, truth: &Dataset, places: &[usize]) {
    dataset.checks.extend(places.iter().map(|&place| (place + 1, Check::Label(truth.target.name(place).unwrap()))));
}

fn code<'a>(result: &'a ReviewResult, topic: &str) -> &'a str {
    result.remarks.verdicts.iter().find(|verdict| verdict.topic == topic).map_or("", |verdict| &verdict.code)
}

/// The truth, and labels from a rule that puts the boundary in the wrong place. The columns predict every mistake.
fn wrong_rule(rows: usize) -> [Dataset; 2] {
    let columns = [scattered(rows, 0), scattered(rows, 1)];
    [0.5, 0.25].map(|cut| table(&columns, &columns[0].iter().map(|&x| usize::from(x > cut)).collect::<Vec<_>>()))
}

#[test]
fn before_any_check_nothing_is_claimed() {
    let result = review(&wrong_rule(400)[1]);
    assert_eq!(result.wrong_range, (0, 400));
    assert!(result.likely_wrong.unwrap() < 10);
    let verdict = &result.remarks.verdicts[0];
    assert!(verdict.message.starts_with("From the columns alone") && verdict.grounds.contains("far higher"));
}

#[test]
fn spot_checks_count_the_mistakes_that_the_columns_predict_and_the_queue_finds_them() {
    let [truth, mut dataset] = wrong_rule(400);
    let wrong: Vec<usize> = (0..400).filter(|&row| truth.target.labels[row] != dataset.target.labels[row]).collect();
    let order = dataset.spot_order();
    check(&mut dataset, &truth, &order[..60]);
    let result = review(&dataset);
    let ((low, high), likely) = (result.wrong_range, result.likely_wrong.unwrap());
    assert!((low..=high).contains(&wrong.len()) && (low..=high).contains(&likely) && high - low < 100);
    assert!(result.by_class["c1"].likely_wrong.unwrap().abs_diff(likely) <= 5);
    let found = queue(&result)[..20].iter().filter(|row| wrong.contains(row)).count();
    assert!(found >= 18 && (result.checks.next_found - found as f64).abs() < 6.0, "{found}, {:?}", result.checks);
    assert_eq!((&*result.checks.patterns[0].given, &*result.checks.patterns[0].truth), ("c1", "c0"));
    for (&place, spot) in order[..60].iter().zip(1..) {
        let row = &result.rows[place];
        assert_eq!(
            (row.spot, row.checked, row.suspicion),
            (Some(spot), Some(true), Some(wrong.contains(&place).into()))
        );
        assert!(row.rank > Some(340) && row.suggested == truth.target.name(place).map(Into::into));
    }
}

#[test]
fn checks_from_the_queue_are_no_sample() {
    let truth = sample("breast_cancer");
    let mut dataset = truth.clone();
    flip(&mut dataset, 10);
    let first_spot = dataset.spot_order()[0];
    let mut suspects = queue(&review(&dataset));
    suspects.retain(|&place| place != first_spot);
    check(&mut dataset, &truth, &suspects[..30]);
    let result = review(&dataset);
    let all = result.checks.all;
    assert_eq!((result.checks.spot.rows, result.wrong_range), (0, (all.wrong, 569 - (30 - all.wrong))));
    assert_eq!((code(&result, "wrong-labels"), code(&result, "next-checks")), ("found", "go-on"));
}

#[test]
fn the_spot_order_outlasts_the_seed_and_the_labels() {
    let spots = |dataset: &Dataset, seed| -> Vec<_> {
        let settings = shapley_lab::options::Settings { seed, ..Default::default() };
        Review::new(dataset.clone(), &settings).unwrap().complete().unwrap().rows.iter().map(|row| row.spot).collect()
    };
    let first = spots(&two_clusters(60), 0);
    assert_eq!(first, spots(&wrong_rule(60)[0], 7));
    let mut sorted = first.clone();
    sorted.sort();
    assert!(sorted != first && sorted.into_iter().eq((1..=60).map(Some)));
}

#[test]
fn once_the_most_suspect_rows_are_confirmed_nothing_is_to_change() {
    let mut dataset = sample("breast_cancer");
    flip(&mut dataset, 9);
    let first = review(&dataset);
    let truth = dataset.clone();
    check(&mut dataset, &truth, &queue(&first)[..20]);
    let result = review(&dataset);
    assert!(first.advised().len() > 40 && result.advised().is_empty());
    assert_eq!(code(&result, "advice"), "refuted");
}

#[test]
fn a_check_may_name_a_new_class_or_none_and_an_unsure_one_teaches_nothing() {
    let mut dataset = two_clusters(60);
    let first = review(&dataset);
    dataset.checks.insert(7, Check::CannotTell);
    let unsure = review(&dataset);
    assert!(unsure.rows.iter().zip(&first.rows).all(|(now, then)| now.suspicion == then.suspicion));
    assert_eq!((unsure.rows[6].rank, unsure.rows[6].advice), (Some(60), Some(Advice::Check)));
    dataset.checks.extend([(1, label("c9")), (2, Check::NoClass)]);
    dataset.add_checked_classes().unwrap();
    let result = review(&dataset);
    assert_eq!(result.advised()[..2], [(1, Decision::Relabel { label: "c9".into() }), (2, Decision::Drop)]);
    assert!(notes(&result.remarks, "new-class") && result.wrong_range.0 >= 2);
    let corrected = dataset.corrected(false).unwrap();
    assert_eq!((corrected.target.name(0), corrected.parts[1]), (Some("c9".into()), Part::Unused));
}

#[test]
fn a_review_that_recalls_an_earlier_one_runs_no_unit_and_says_the_same() {
    let [truth, mut dataset] = wrong_rule(100);
    let mut earlier = Review::new(dataset.clone(), &Default::default()).unwrap();
    earlier.complete();
    check(&mut dataset, &truth, &[3, 5, 8, 13, 21]);
    let mut later = Review::new(dataset.clone(), &Default::default()).unwrap();
    assert_eq!(later.recall(&earlier.note().unwrap()).ok(), later.units());
    assert_eq!(later.report(), Some(review(&dataset)));
}

#[test]
fn fifty_spot_checks_can_be_the_dev_rows() {
    let [truth, mut dataset] = wrong_rule(200);
    let order = dataset.spot_order();
    check(&mut dataset, &truth, &order[..49]);
    assert!(dataset.clone().corrected(true).unwrap_err().message.contains("there are 49"));
    check(&mut dataset, &truth, &order[49..50]);
    let trusting = dataset.clone().corrected(true).unwrap();
    let dev = trusting.rows_in(Part::Dev);
    assert!(dev.len() == 50 && trusting.labels_of(&dev) == truth.labels_of(&dev));
    let values = crate::support::value(&trusting, &Default::default(), 100);
    let mean_of = |is_wrong: bool| {
        let rows = (0..200).filter(|&row| (truth.target.labels[row] != dataset.target.labels[row]) == is_wrong);
        shapley_lab::stats::mean(&rows.filter_map(|row| values.rows[row].relative).collect::<Vec<_>>())
    };
    assert!(mean_of(true) + 0.5 < mean_of(false));
    let [mut earlier, mut later] = [(); 2].map(|()| Review::with_values(dataset.clone(), &Default::default()).unwrap());
    let result = earlier.complete().unwrap();
    assert!(result.checks.can_be_dev && result.checks.values_joined.is_some());
    assert_eq!(later.recall(&earlier.note().unwrap()).ok(), later.units());
    assert_eq!(later.report(), Some(result));
}

#[test]
fn advice_survives_a_trial_if_it_is_right_eight_times_in_ten() {
    let outcome = |right: usize, otherwise: Check| {
        let said = |row| if row < right { label("b") } else { otherwise.clone() };
        judge_trial(&AdviceTrial(
            (0..10).map(|row| (Decision::Relabel { label: "b".into() }, "a".into(), said(row))).collect(),
        ))
        .code
    };
    assert_eq!(outcome(8, label("a")), "survives");
    for otherwise in [label("a"), label("c"), Check::NoClass, Check::CannotTell] {
        assert_eq!(outcome(7, otherwise), "fails");
    }
}

#[test]
fn a_large_source_is_not_judged_by_a_few_rows_of_another() {
    let mut dataset = sample("digits");
    dataset.keep(&(0..600).collect::<Vec<_>>());
    let of_rows = (0..600).map(|row| usize::from(row % 29 == 0)).collect();
    dataset.sources = Sources { names: vec!["large".into(), "small".into()], of_rows };
    assert!(review(&dataset).by_source.unwrap()["large"].likely_wrong < Some(5));
}

const FRUIT: &str = "tag,x,kind\nA1,1.5,apple\nA2,2.5,apple\nB1,7.5,pear\nB2,8.5,pear\n";

fn read(table: &str, checks: &str) -> Result<Checks, String> {
    let options = ReadOptions { id: Some("tag".into()), ..ReadOptions::default() };
    let table = Table::read(table, &options).unwrap();
    let classes = table.dataset(None, None).unwrap().target.classes;
    table.read_checks(checks.as_bytes(), &classes).map_err(|refusal| refusal.message)
}

#[test]
fn a_file_of_checks_is_read_as_people_save_it() {
    let expected = Ok(vec![(1, label("pear")), (3, Check::NoClass), (4, Check::CannotTell)]);
    for file in [
        "row,label\n1,pear\n2,\n3,-\n4,?\n",
        "Checked on Monday\n\nLabel;Row;note\n?;4;\n PEAR ;1,0;odd\n\n–;3;\npear;1;again\n",
        "id\tlabel\nA1\tPear\nB1\t-\nB2\t?\nA2\tNA\n",
        "tag,kind\nA1,pear\nB1,-\nB2,?\n",
    ] {
        assert_eq!(read(FRUIT, file), expected, "{file}");
    }
    let signs = FRUIT.replace("apple", "+").replace("pear", "-");
    assert_eq!(read(&signs, "row,label\n1,-\n2,--\n"), Ok(vec![(1, label("-")), (2, Check::NoClass)]));
    assert_eq!(read(FRUIT, "row,label\n1,Plum\n2,plum\n"), Ok(vec![(1, label("Plum")), (2, label("Plum"))]));
}

#[test]
fn a_file_of_checks_that_does_not_fit_is_refused_by_its_line() {
    for (file, cause) in [
        ("row,label\n1,pear\n5,pear\n", "line 3, there is no row “5”"),
        ("row,label\n0,pear\n", "no row “0”"),
        ("id,label\nC1,pear\n", "no row has the id “C1”"),
        ("row,label\n1,pear\n1,apple\n", "Lines 2 and 3"),
        ("number,answer\n1,pear\n", "must name the columns"),
    ] {
        let refusal = read(FRUIT, file).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

fn any_check() -> impl Strategy<Value = Check> {
    let names = ["c0", "c1", "=new()", "a, b"].map(label);
    proptest::sample::select([&names[..], &[Check::NoClass, Check::CannotTell]].concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn written_checks_read_back(checks in proptest::collection::btree_map(1..=4_usize, any_check(), 0..4)) {
        let checks: Checks = checks.into_iter().collect();
        let written = Table::read(FRUIT, &ReadOptions::default()).unwrap().write_checks(&[4, 2, 1, 3], &checks);
        prop_assert_eq!(read(FRUIT, &String::from_utf8(written).unwrap()), Ok(checks));
    }

    #[test]
    fn any_checks_give_a_count_inside_the_range(spot in proptest::collection::vec(any_check(), 0..=30), others in proptest::collection::btree_map(1..=30_usize, any_check(), 0..10)) {
        let mut dataset = two_clusters(30);
        dataset.checks = dataset.spot_order().into_iter().map(|place| place + 1).zip(spot).chain(others).collect();
        dataset.add_checked_classes().unwrap();
        let result = review(&dataset);
        prop_assert!((result.wrong_range.0..=result.wrong_range.1).contains(&result.likely_wrong.unwrap()));
        prop_assert!(result.rows.iter().all(|row| (0.0..=1.0).contains(&row.suspicion.unwrap())));
        prop_assert!(queue(&result).is_sorted_by_key(|&place| result.rows[place].checked));
    }
}
