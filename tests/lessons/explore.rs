//! What the Explore page shows is what the models and the estimator really do.

use std::f64::consts::E;
use std::rc::Rc;

use crate::support::classifiers;
use shapley_lab::data::{Dataset, Part, Problem};
use shapley_lab::job::Job;
use shapley_lab::lesson::functions::{Candidate, INSIDE_FACTORS, OUTSIDE_FACTORS};
use shapley_lab::lesson::{
    ClassRegion, PRESETS, Pair, PairSearch, Scene, ScenePoint, ValueMap, preset, rank_moves, regions, split::split,
    two_moves::two_moves,
};
use shapley_lab::model::{self, Fitting, Learner, Pace};
use shapley_lab::options::ReadOptions;
use shapley_lab::options::Settings;
use shapley_lab::table::Table;
use shapley_lab::valuation::{contour::contours, replay::replay};

use crate::support::value;

fn scene(name: &str, classes: usize, points: usize) -> Scene {
    preset(name, classes, points, 0).unwrap()
}

fn each_model() -> impl Iterator<Item = Settings> {
    let usable = classifiers().filter(|kind| kind.pace != Pace::TargetOnly);
    usable.map(|kind| Settings { model: kind.name.into(), ..Settings::default() })
}

#[track_caller]
fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-9, "{a} is not {b}");
}

/// A new model's predictions for `dev`, with columns scaled by all the other rows. Rows are places in the dataset.
fn cold_predictions(dataset: &Dataset, rows: &[usize], dev: &[usize], settings: &Settings) -> Vec<usize> {
    let train: Vec<usize> = (0..dataset.target.labels.len()).filter(|row| !dev.contains(row)).collect();
    let rows: Vec<usize> = rows.iter().map(|row| train.binary_search(row).unwrap()).collect();
    let (kind, problem) = (model::kind(&settings.model).unwrap(), Rc::new(Problem::of(dataset, &train, dev)));
    Learner::new(kind, problem, Fitting { tight: true, seed: 0 })
        .fit(&rows)
        .predict_dev()
        .classes
        .into_iter()
        .flatten()
        .collect()
}

fn find_pair(dataset: &Dataset, settings: &Settings) -> Option<Pair> {
    PairSearch::new(dataset.clone(), settings).unwrap().complete().unwrap().pair.map(|pair| *pair)
}

fn check_pair(dataset: &Dataset, settings: &Settings) {
    let pair = find_pair(dataset, settings).unwrap_or_else(|| panic!("no pair for {}", settings.model));
    let [base, dev] = [&pair.base, &pair.dev].map(|rows| rows.iter().map(|row| row.row).collect::<Vec<_>>());
    let verdicts = |rows: &[usize]| -> Vec<bool> {
        let predicted = cold_predictions(dataset, rows, &dev, settings);
        predicted.iter().zip(&dev).map(|(&class, &row)| class == dataset.target.label(row)).collect()
    };
    let before = verdicts(&base);
    assert_eq!(before, pair.before.verdicts);
    let [raiser, lowerer] = [&pair.arrivals.0, &pair.arrivals.1].map(|arrival| {
        assert!(dataset.target.label(arrival.row) == pair.class && !base.contains(&arrival.row));
        let after = verdicts(&[&base[..], &[arrival.row]].concat());
        assert_eq!(after, arrival.after.verdicts);
        let gain = |place: usize| f64::from(after[place]) - f64::from(before[place]);
        let total: f64 = (0..dev.len()).map(gain).sum();
        let own: f64 = (0..dev.len()).filter(|&place| dataset.target.label(dev[place]) == pair.class).map(gain).sum();
        assert_eq!(total, arrival.won.len() as f64 - arrival.lost.len() as f64);
        assert_close(arrival.change.accuracy, total / dev.len() as f64);
        assert_close(arrival.change.inside, own / dev.len() as f64);
        (own, total)
    });
    assert!(raiser.0 > 0.0 && lowerer.0 < 0.0 && raiser.1 == lowerer.1);
    assert!(pair.arrivals.0.change.worth > pair.arrivals.1.change.worth);
}

#[test]
fn a_found_pair_has_its_changes_when_refitted_from_cold() {
    // A new neighbour only adds votes for its own class, so `knn` has no such pairs.
    for settings in each_model().filter(|settings| settings.model != "knn") {
        check_pair(&scene("overlap", 2, 60).dataset().unwrap(), &settings);
    }
    check_pair(&scene("overlap", 3, 30).dataset().unwrap(), &Settings::default());
    let table = Table::read(include_bytes!("../../www/samples/breast_cancer.csv"), &ReadOptions::default()).unwrap();
    check_pair(&table.dataset(None, None).unwrap(), &Settings::default());
}

#[test]
fn the_search_ends_without_a_pair_where_there_is_none() {
    let mut scene = scene("clean", 2, 12);
    scene.train.truncate(4);
    assert!(find_pair(&scene.dataset().unwrap(), &Settings::default()).is_none());
}

#[test]
fn precision_recall_and_f1_are_means_over_the_classes() {
    let pair = find_pair(&scene("overlap", 2, 60).dataset().unwrap(), &Settings::default()).unwrap();
    let [a, b] = [0, 1].map(|class| pair.before.hits[class] as f64);
    let precisions = [a / (a + 30.0 - b), b / (b + 30.0 - a)];
    let harmonic = |precision: f64, recall: f64| 2.0 * precision * recall / (precision + recall);
    assert_close(pair.before.recall, (a + b) / 60.0);
    assert_close(pair.before.precision, (precisions[0] + precisions[1]) / 2.0);
    assert_close(pair.before.f1, (harmonic(precisions[0], a / 30.0) + harmonic(precisions[1], b / 30.0)) / 2.0);
}

#[test]
fn drawn_contours_are_level_sets() {
    for base in [None, Some(1.1), Some(E), Some(1000.0)] {
        let lines = contours(base, (0.0, 1.0), (0.0, 1.0), 10);
        assert!(lines.len() > 4);
        for line in lines {
            for (inside, outside) in line.points {
                assert_close(base.map_or(inside + outside, |c: f64| inside * c.powf(outside)), line.level);
            }
        }
    }
    for (f, g) in INSIDE_FACTORS.iter().flat_map(|f| OUTSIDE_FACTORS.iter().map(move |g| (f, g))) {
        let lines = Candidate::new(f.name, g.name).unwrap().trial().contours;
        assert!(lines.len() > 3);
        for line in lines {
            for (inside, outside) in line.points.into_iter().filter(|point| (0.0..=1.0).contains(&point.0)) {
                assert_close((f.at)(inside) * (g.at)(outside), line.level);
            }
        }
    }
}

#[test]
fn the_order_of_a_tied_pair_reverses_only_past_e() {
    let judge = |base| two_moves((0.35, 0.35), [(0.45, 0.3), (0.3, 0.45)], base);
    let reversal = judge(E).reversal.unwrap();
    assert!(reversal > E && judge(E).by_accuracy.is_none());
    assert_eq!([1.01, E, reversal * 0.99, reversal * 1.01].map(|c| judge(c).by_worth), [0, 0, 0, 1].map(Some));
    assert!((0.3..0.45).contains(&judge(reversal).turning_point));
}

#[test]
fn replayed_marginals_are_the_estimators() {
    // After whole blocks of balanced rounds, the estimate is the plain mean of the marginals.
    const ROUNDS: usize = 8;
    let dataset = scene("overlap", 3, 12).dataset().unwrap();
    for settings in each_model().map(|settings| Settings { seed: 7, base: 5.0, whole_orders: true, ..settings }) {
        let result = value(&dataset, &settings, ROUNDS);
        for class in 0..3 {
            let rounds: Vec<_> = (1..=ROUNDS).map(|n| replay(dataset.clone(), &settings, class, n).unwrap()).collect();
            assert_eq!(rounds[ROUNDS - 1].steps.len(), 4);
            for last in &rounds[ROUNDS - 1].steps {
                let own = rounds.iter().flat_map(|round| &round.steps).filter(|step| step.row == last.row);
                let worth = &result.rows[last.row];
                assert_close(own.map(|step| step.marginal).sum::<f64>() / ROUNDS as f64, worth.raw.unwrap());
                assert_close(last.mean, worth.raw.unwrap());
                assert_close(last.value, worth.value.unwrap());
            }
            let mut height = rounds[0].start.worth;
            for step in &rounds[0].steps {
                height += step.marginal;
                assert_close(height, step.after.worth);
            }
            assert!(rounds[0].environment.iter().all(|&row| dataset.target.label(row) != class));
        }
    }
}

#[test]
fn a_planted_wrong_label_ranks_last() {
    for (classes, points, exact) in [(2, 12, true), (2, 30, false), (3, 30, false), (2, 60, false)] {
        for (method, seed) in [("cs", 0), ("cs", 1), ("cs", 2), ("tmc", 0)] {
            let dataset = preset("wrong-label", classes, points, seed).unwrap().dataset().unwrap();
            let settings = Settings { method: method.into(), exact, ..Settings::default() };
            let planted = value(&dataset, &settings, 500).rows.pop().unwrap();
            assert_eq!(planted.rank, Some(points), "{method}, {classes} classes, seed {seed}");
        }
    }
}

#[test]
fn a_tile_of_the_map_is_the_value_of_a_point_added_there() {
    let (mut scene, settings) = (scene("clean", 2, 8), Settings { exact: true, ..Settings::default() });
    scene.train.truncate(5);
    let mut map = ValueMap::new(scene.dataset().unwrap(), 1, &settings).unwrap();
    for unit in 0..9 {
        let output = map.run(unit);
        map.absorb(unit, output);
    }
    let (coarse, tiles) = (
        map.report().unwrap().tiles,
        ValueMap::new(scene.dataset().unwrap(), 1, &settings).unwrap().complete().unwrap().tiles,
    );
    assert_eq!(coarse.len(), tiles.len(), "a few units already cover the square");
    for tile in tiles.iter().step_by(53) {
        let mut grown = scene.clone();
        grown.train.push(ScenePoint { x: tile.x, y: tile.y, class: 1 });
        let values = value(&grown.dataset().unwrap(), &settings, 0).values();
        assert_close(tile.value, values[5]);
    }
}

fn covers(region: &ClassRegion, point: &ScenePoint) -> bool {
    let edges = region.outlines.iter().flat_map(|outline| outline.iter().zip(outline.iter().cycle().skip(1)));
    let spanning = edges.filter(|(a, b)| (a.1 > point.y) != (b.1 > point.y));
    spanning.filter(|(a, b)| point.x < a.0 + (b.0 - a.0) * (point.y - a.1) / (b.1 - a.1)).count() % 2 == 1
}

#[test]
fn decision_regions_hold_the_points_predicted_so() {
    for (settings, preset) in
        each_model().flat_map(|settings| PRESETS.iter().map(move |preset| (settings.clone(), preset)))
    {
        let scene = scene(preset.name, 3, 30);
        let dataset = scene.dataset().unwrap();
        let rows = dataset.rows_in(Part::Train);
        let regions = regions(&scene, &rows, &settings).unwrap();
        let predicted = cold_predictions(&dataset, &rows, &dataset.rows_in(Part::Dev), &settings);
        let strays = scene.dev.iter().zip(predicted).filter(|(point, class)| !covers(&regions[*class], point));
        assert!(strays.count() <= 2, "{} on {}", settings.model, preset.name);
    }
}

#[test]
fn only_a_line_times_a_rising_exponential_has_every_property() {
    let scene = scene("overlap", 2, 30);
    for (f, g) in INSIDE_FACTORS.iter().flat_map(|f| OUTSIDE_FACTORS.iter().map(move |g| (f.name, g.name))) {
        let candidate = Candidate::new(f, g).unwrap();
        let trial = candidate.trial();
        let passes = [trial.priority, trial.additivity, trial.discounting, trial.rising].iter().all(Option::is_none);
        assert_eq!(passes, ["linear", "triple"].contains(&f) && ["exp", "ten"].contains(&g), "{f} and {g}");
        let split = split(&scene, &Settings::default(), 0, (0.4, 0.7), &candidate).unwrap();
        assert_eq!(
            (split.inside.agrees, split.outside.agrees),
            (trial.additivity.is_none(), trial.discounting.is_none())
        );
        assert!(!passes || (split.whole - split.from_parts).abs() < 1e-12);
    }
    let constant = Candidate::new("linear", "constant").unwrap().trial();
    assert!(constant.priority.or(constant.discounting).is_none() && constant.rising.is_some());
    let square = Candidate::new("square", "exp").unwrap().trial().additivity.unwrap();
    assert_close(square.left - square.right, 2.0 * square.a * square.b);
}

#[test]
fn the_furthest_rank_move_comes_first() {
    let moves = rank_moves(&[1, 2, 3], &[2, 3, 1]);
    assert_eq!((moves[0].row, moves[0].from, moves[0].to, moves[0].places), (2, (3, 3), (1, 1), 2));
}

#[test]
fn a_scene_that_cannot_be_valued_says_why_and_can_still_be_drawn() {
    let at = |x: f64, class: usize| ScenePoint { x, y: 5.0, class };
    let with = |train: Vec<ScenePoint>| Scene { train, ..scene("clean", 2, 12) };
    for (train, reason) in [
        (vec![], "no training points"),
        (vec![at(1.0, 1), at(2.0, 1)], "in class B"),
        (vec![at(1.0, 0), at(1.0, 1)], "coincide"),
    ] {
        let (rows, scene): (Vec<usize>, _) = ((0..train.len()).collect(), with(train));
        assert!(scene.dataset().unwrap_err().message.contains(reason));
        for settings in each_model() {
            assert!(regions(&scene, &rows, &settings).is_ok());
            assert!(
                split(&scene, &settings, 0, (0.5, 2.0), &Candidate::new("linear", "exp").unwrap())
                    .unwrap()
                    .whole
                    .is_finite()
            );
        }
    }
    for point in [at(f64::NAN, 1), at(11.0, 1), at(1.0, 2)] {
        assert!(with(vec![at(2.0, 0), point]).dataset().is_err());
    }
    assert!(preset("clean", 4, 30, 0).is_err() && preset("clean", 2, 0, 0).is_err() && preset("?", 2, 30, 0).is_err());
}
