//! The consensus of several annotators, whose true accuracies are known.

use shapley_lab::data::{Dataset, Part};
use shapley_lab::review::{Advice, ReviewResult};
use shapley_lab::table::{Check, Votes};

use super::support::{queue, review, sample, scattered};

const ACCURACIES: [f64; 5] = [0.9, 0.8, 0.6, 0.35, 0.35];

/// Wines, labelled by their majority, and their true classes. The second annotator's mistakes all go one way, and a
/// sixth has five votes.
fn voted() -> (Dataset, Vec<String>) {
    let mut dataset = sample("wine");
    let truth: Vec<usize> = dataset.labels_of(&dataset.rows_in(Part::Train));
    let luck: Vec<Vec<f64>> = (0..2 * ACCURACIES.len()).map(|column| scattered(truth.len(), column)).collect();
    let vote = |row: usize, annotator: usize| match annotator {
        1 if truth[row] == 1 && luck[1][row] < 0.5 => 2,
        1 | 5 => truth[row],
        _ if luck[annotator][row] < ACCURACIES[annotator] => truth[row],
        _ => (truth[row] + 1 + usize::from(luck[5 + annotator][row] < 0.5)) % 3,
    };
    let on_row =
        |row: usize| (0..5 + usize::from(row < 5)).map(|annotator| (annotator, vote(row, annotator))).collect();
    dataset.votes = Votes {
        annotators: (1..=6).map(|number| format!("a{number}")).collect(),
        classes: dataset.target.classes.clone(),
        of_rows: (0..truth.len()).map(on_row).collect(),
    };
    dataset.label_by_majority();
    let truth = truth.iter().map(|&class| dataset.target.classes[class].clone()).collect();
    (dataset, truth)
}

fn mistakes(result: &ReviewResult, truth: &[String]) -> Vec<usize> {
    (0..truth.len()).filter(|&row| result.rows[row].consensus.as_ref() != Some(&truth[row])).collect()
}

#[test]
fn the_consensus_beats_the_majority_and_its_mistakes_lead_the_queue() {
    let (dataset, truth) = voted();
    let result = review(&dataset);
    let by_majority = (0..truth.len()).filter(|&row| result.rows[row].label.as_ref() != Some(&truth[row])).count();
    let wrong = mistakes(&result, &truth);
    assert!(by_majority > 20 && 3 * wrong.len() < by_majority, "{} and {by_majority}", wrong.len());
    let queue = queue(&result);
    assert!(queue.is_sorted_by(|&a, &b| result.rows[a].confidence <= result.rows[b].confidence));
    assert!(2 * wrong.iter().filter(|row| queue[..20].contains(row)).count() >= wrong.len());
    for row in &result.rows {
        assert_eq!(row.advice == Some(Advice::Relabel), row.consensus != row.label);
        assert!(row.consensus == row.label || row.consensus == row.alternative);
    }
    assert_eq!(result.consensus.unwrap().changed, result.rows.iter().filter(|row| row.consensus != row.label).count());
}

#[test]
fn votes_alone_beat_their_majority_too_and_rank_the_annotators() {
    let (mut dataset, truth) = voted();
    dataset.features.clear();
    let result = review(&dataset);
    let by_majority = (0..truth.len()).filter(|&row| result.rows[row].label.as_ref() != Some(&truth[row])).count();
    let wrong = mistakes(&result, &truth);
    assert!(2 * wrong.len() < by_majority, "{} and {by_majority}", wrong.len());
    assert!(result.remarks.notices.is_empty(), "{:?}", result.remarks.notices);
    let accuracy = |name: &str| result.by_annotator.as_ref().unwrap()[name].accuracy.unwrap();
    assert!(accuracy("a1") > accuracy("a3") && accuracy("a3") > accuracy("a4").max(accuracy("a5")));
}

#[test]
fn each_annotator_gets_their_true_accuracy_and_their_habit() {
    let (dataset, truth) = voted();
    let result = review(&dataset);
    let annotators = result.by_annotator.unwrap();
    for (place, annotator) in annotators.values().take(5).enumerate() {
        let is_right = |&row: &usize| dataset.votes.classes[dataset.votes.of_rows[row][place].1] == truth[row];
        let real = (0..truth.len()).filter(is_right).count() as f64 / truth.len() as f64;
        let (low, high) = annotator.interval.unwrap();
        assert!((low..=high).contains(&real) && high - low < 0.16, "{annotator:?} for {real}");
        assert_eq!(annotator.votes, truth.len());
    }
    let habit = annotators["a2"].confusion.as_ref().unwrap();
    assert_eq!((&*habit.truth, &*habit.given), ("cultivar 2", "cultivar 3"));
    assert_eq!((annotators["a6"].votes, annotators["a6"].accuracy, annotators["a6"].interval), (5, None, None));
    assert!(result.remarks.verdicts.iter().any(|verdict| verdict.code == "too-few" && verdict.subjects == ["a6"]));
}

#[test]
fn the_label_column_is_no_vote() {
    let (mut dataset, _) = voted();
    let opinions = |result: ReviewResult| {
        result.rows.into_iter().map(|row| (row.consensus, row.confidence, row.rank)).collect::<Vec<_>>()
    };
    let before = opinions(review(&dataset));
    dataset.target.labels.iter_mut().enumerate().for_each(|(row, label)| *label = Some(row % 3));
    assert_eq!(opinions(review(&dataset)), before);
}

#[test]
fn a_row_with_no_votes_keeps_its_label_and_is_reviewed_by_it() {
    let (mut dataset, _) = voted();
    dataset.votes.of_rows[0].clear();
    dataset.target.labels[0] = Some(2);
    let result = review(&dataset);
    assert_eq!((&result.rows[0].consensus, result.rows[0].confidence), (&None, None));
    assert!(result.rows[0].suspicion.unwrap() > 0.5 && result.rows[0].rank.unwrap() < 10);
    assert_eq!(result.consensus.unwrap().rows, result.rows.len() - 1);
}

#[test]
fn checks_overrule_votes_and_spot_checks_count_the_consensuss_mistakes() {
    let (mut dataset, truth) = voted();
    let first = review(&dataset);
    let spot: Vec<usize> = dataset.spot_order().into_iter().take(60).collect();
    dataset.checks = spot.iter().map(|&row| (row + 1, Check::Label(truth[row].clone()))).collect();
    let surest = queue(&first).into_iter().rfind(|row| !dataset.spot_order()[..62].contains(row)).unwrap();
    dataset.checks.insert(surest + 1, Check::Label("vinegar".into()));
    dataset.add_checked_classes().unwrap();
    let result = review(&dataset);
    assert_eq!(
        (result.rows[surest].consensus.as_deref(), result.rows[surest].confidence),
        (Some("vinegar"), Some(1.0))
    );
    let (wrong, found) = (mistakes(&first, &truth), result.consensus.unwrap());
    assert_eq!((found.spot.rows, found.spot.wrong), (60, wrong.iter().filter(|row| spot.contains(row)).count()));
    assert!((found.wrong_range.0..=found.wrong_range.1).contains(&(wrong.len() + 1)));
}

#[test]
fn a_list_of_corrections_alone_does_not_turn_the_other_rows() {
    let (voted, truth) = voted();
    let mut plain = voted.clone();
    plain.votes = Votes::default();
    for mut dataset in [voted, plain] {
        let changes =
            |result: &ReviewResult| result.rows.iter().filter(|row| row.advice == Some(Advice::Relabel)).count();
        let first = review(&dataset);
        let other = |row: usize| Check::Label(truth[(row + truth.len() / 2) % truth.len()].clone());
        dataset.checks = queue(&first).into_iter().rev().take(8).map(|row| (row + 1, other(row))).collect();
        let (before, after) = (changes(&first), changes(&review(&dataset)));
        assert!(after <= before + 8 + 3, "{before} and then {after}");
    }
}

/// Two annotators who copy each other outvote a right one, and the columns are noise. Only checks can show it.
#[test]
fn checks_teach_whom_to_trust() {
    let rows = 200;
    let (truth, copied) = (scattered(rows, 0), scattered(rows, 1));
    let class = |luck: f64| usize::from(luck < 0.5);
    let mut dataset = super::support::table(
        &[scattered(rows, 2), scattered(rows, 3)],
        &(0..rows).map(|row| row % 2).collect::<Vec<_>>(),
    );
    let on_row = |row: usize| {
        let (right, theirs) = (class(truth[row]), class(truth[row]) ^ usize::from(copied[row] < 0.4));
        vec![(0, right), (1, theirs), (2, theirs)]
    };
    let annotators = ["right", "one", "other"].map(String::from).into();
    dataset.votes =
        Votes { annotators, classes: dataset.target.classes.clone(), of_rows: (0..rows).map(on_row).collect() };
    let truth: Vec<String> = truth.iter().map(|&luck| format!("c{}", class(luck))).collect();
    let wrong_after_checks =
        |dataset: &Dataset| mistakes(&review(dataset), &truth).into_iter().filter(|&row| row >= 80).count();
    let before = wrong_after_checks(&dataset);
    dataset.checks = (0..80).map(|row| (row + 1, Check::Label(truth[row].clone()))).collect();
    let after = wrong_after_checks(&dataset);
    assert!(before > 30 && 3 * after < before, "{before} and then {after}");
}

#[test]
fn a_table_with_one_label_a_row_says_nothing_of_votes() {
    let printed = serde_json::to_string(&review(&sample("iris"))).unwrap();
    assert!(!["consensus", "confidence", "nnotator"].iter().any(|word| printed.contains(word)));
}
