//! The stage, the worksheet and the lesson on sampling.

use crate::support::{assert_close, dataset, value};
use proptest::prelude::*;
use shapley_lab::lesson::convergence::convergence;
use shapley_lab::lesson::hand::{FIRST_POINTS, worksheet};
use shapley_lab::lesson::stage::{FIRST_PLACE, Stage, WRONG_PLACE};
use shapley_lab::lesson::{ScenePoint, rank_moves};
use shapley_lab::options::{Environment, Settings};

#[test]
fn the_stage_opens_on_the_papers_figure_1() {
    let stage = Stage::new().unwrap();
    let staged = stage.joined_by(&[FIRST_PLACE, stage.twin_of(FIRST_PLACE).unwrap()]).unwrap();
    let [i, j] = &staged.newcomers[..] else { unreachable!() };
    assert!(i.change.accuracy > 0.0 && i.change.accuracy == j.change.accuracy);
    assert!(i.by_class[0] > 0.0 && i.by_class[1] < 0.0 && j.by_class[0] < 0.0 && j.by_class[1] > 0.0);
    assert!(i.change.worth > 0.0 && j.change.worth < 0.0);
    for own in [i, j] {
        let count =
            |rows: &[usize], class| rows.iter().filter(|&&row| stage.scene.dev[row].class == class).count() as f64;
        let turned = [0, 1].map(|class| (count(&own.won, class) - count(&own.lost, class)) / 100.0);
        assert_close(&own.by_class, &turned, 1e-12, "dev points that turn");
        let (inside, outside) = (staged.before.inside + turned[0], staged.before.outside + turned[1]);
        assert_close(&[own.change.worth], &[inside * outside.exp() - staged.before.worth], 1e-12, "worth");
    }
}

#[test]
fn a_point_that_is_dragged_deep_into_the_other_class_mostly_hurts_its_own() {
    let stage = Stage::new().unwrap();
    let own = |place| stage.joined_by(&[place]).unwrap().newcomers[0].by_class[0];
    assert!(own(WRONG_PLACE) <= -0.05);
    let distance = |point: &&ScenePoint| ((point.x - WRONG_PLACE.0).hypot(point.y - WRONG_PLACE.1) * 1e3) as u32;
    let mut neighbours: Vec<_> = stage.scene.dev.iter().collect();
    neighbours.sort_by_key(distance);
    assert!(neighbours[..7].iter().all(|point| point.class == 1));
    // The second class lies above the line from the top left to the bottom right.
    let places = (0..100).map(|place| (f64::from(place % 10) + 0.5, f64::from(place / 10) + 0.5));
    let deep: Vec<_> = places.filter(|(x, y)| x + y >= 14.0).collect();
    assert!(4 * deep.iter().filter(|&&place| own(place) < 0.0).count() >= 3 * deep.len());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_worksheet_ends_on_the_exact_values_of_its_own_files(places in prop::array::uniform5((0..=1000, 0..=1000))) {
        let moved = |(point, (x, y)): (&ScenePoint, (i32, i32))| ScenePoint { x: f64::from(x) / 100.0, y: f64::from(y) / 100.0, ..*point };
        let points: Vec<ScenePoint> = FIRST_POINTS.iter().zip(places).map(moved).collect();
        for environment in [Environment::Canonical, Environment::BySize] {
            let settings = Settings { environment, exact: true, ..Settings::default() };
            let sheet = worksheet(&points, &settings).unwrap();
            let result = value(&dataset(sheet.files.0.as_bytes(), Some(sheet.files.1.as_bytes())), &settings, 0);
            assert_close(&sheet.values, &result.values()[..3], 1e-9, "values");
        }
    }
}

#[test]
fn sampling_closes_in_balanced_orders_help_and_truncation_saves_models_at_a_cost() {
    let found = convergence(1, 0.05).unwrap();
    let [first, .., late, _, last] = &found.checkpoints[..] else { unreachable!() };
    // Sixty-four times the rounds should leave an eighth of the error.
    assert!((5.0..13.0).contains(&(first.plain / last.plain)), "{found:?}");
    assert!(found.checkpoints.iter().all(|at| at.balanced < 0.8 * at.plain && at.covered >= 12), "{found:?}");
    assert!(found.saved > 0.25 && last.truncated > 2.0 * last.plain && last.truncated > 0.75 * late.truncated);
}

#[test]
fn rows_that_tie_have_not_moved() {
    let moves = rank_moves(&[4, 1, 2, 3], &[1, 2, 2, 2]);
    let found: Vec<_> = moves.iter().map(|step| (step.row, step.to, step.places)).collect();
    assert_eq!(found, [(0, (1, 1), 3), (1, (2, 4), 1), (2, (2, 4), 0), (3, (2, 4), 0)]);
}
