use super::*;
use crate::data::{Problem, Samples};
use crate::model::Prediction;
use crate::valuation::Plan;
use crate::valuation::players::Lineup;
use crate::valuation::scores::{ScoreKind, accuracy};

const BY_PLACE: ScoreKind = ScoreKind { weigh: |_labels, _classes| vec![0.5, 1.25, 0.25, 2.0], ..accuracy::KIND };
const BY_PROBABILITY: ScoreKind = ScoreKind {
    earn: |Prediction { outputs, .. }, truth| outputs[truth.label],
    shortcut: crate::valuation::scores::Shortcut::None,
    ..accuracy::KIND
};

fn lineup(rows: Vec<Vec<usize>>) -> Lineup {
    Lineup { numbers: (0..rows.len()).collect(), rows, are_sets: false, candidates: Vec::new() }
}

fn utility_of(problem: Problem, players: Lineup, plan: &Plan) -> Utility {
    Utility::new(problem.clone(), move || problem.clone(), players, plan)
}

#[test]
fn a_score_can_be_of_probabilities() {
    let samples = Samples::new(1, vec![-2.0, -1.0, 1.0, 2.0], vec![0, 0, 0, 1]);
    let settings = Settings { model: "knn".into(), ..Settings::default() };
    let plan = Plan { score: &BY_PROBABILITY, ..Plan::of(&settings).unwrap() };
    let mut utility = utility_of(Problem::new(samples.clone(), samples, 2), lineup(vec![vec![0, 1, 2, 3]]), &plan);
    // All four rows are every row's neighbours, and three of them vote for the first class.
    assert_eq!(utility.train(&[0]), [3.0 * 0.75, 0.25]);
}

/// Player 0 holds two rows of class 0 and player 1 two of class 1. The dev rows are two of each, far apart.
fn values(method: &str, exact: bool) -> Vec<f64> {
    let samples = Samples::new(1, vec![-2.0, -1.0, 1.0, 2.0], vec![0, 0, 1, 1]);
    let settings = Settings { method: method.into(), exact, whole_orders: true, ..Settings::default() };
    let plan = Plan { score: &BY_PLACE, ..Plan::of(&settings).unwrap() };
    let players = lineup(vec![vec![0, 1], vec![2, 3]]);
    let mut utility = utility_of(Problem::new(samples.clone(), samples, 2), players, &plan);
    let mut estimator =
        (plan.method.build)(&Setup { utility: &utility, settings: &settings, seed: 0, block: Block::ONLY }).unwrap();
    for unit in 0..estimator.exact_units().unwrap_or(400) {
        let output = estimator.run(unit, &mut utility);
        estimator.absorb(unit, &output, &utility);
    }
    estimator.estimate(None, &utility).iter().map(|estimate| estimate.value).collect()
}

/// The game is additive, so every method must give each player the weight of its own class's dev rows.
#[test]
fn sets_of_rows_play_for_dev_rows_of_unequal_weight() {
    for (method, exact, tolerance) in [
        ("tmc", true, 1e-12),
        ("tmc", false, 1e-12),
        ("beta", true, 1e-12),
        ("loo", false, 1e-12),
        ("banzhaf", false, 0.03),
    ] {
        let found = values(method, exact);
        let off = found.iter().zip([1.75 / 4.0, 2.25 / 4.0]).any(|(found, due)| (found - due).abs() > tolerance);
        assert!(found.len() == 2 && !off, "{method}: {found:?}");
    }
}

/// Values and changes by class, for nine rows in three classes that overlap.
fn overlapping(method: &str, build: impl Fn(&Setup, Vec<Vec<f64>>) -> Box<dyn Estimator>) -> Vec<Estimate> {
    let samples = |rows: usize, salt: usize| {
        Samples::new(
            1,
            (0..rows).map(|row| ((row * row + salt) as f64).sin() + (row % 4) as f64).collect(),
            (0..rows).map(|row| [0, 0, 1, 2][row % 4]).collect(),
        )
    };
    let settings = Settings { method: method.into(), model: "knn".into(), ..Settings::default() };
    let problem = Problem::new(samples(9, 0), samples(20, 1), 3);
    let mut utility = utility_of(problem, lineup((0..9).map(|row| vec![row]).collect()), &Plan::of(&settings).unwrap());
    let weigh = |players| match method {
        "beta" => weighting::from_ratios(players, |_, _| 0.6),
        _ => weighting::shapley(players),
    };
    let weights = utility.games.iter().map(|game| weigh(game.players.len())).collect();
    let mut estimator = build(&Setup { utility: &utility, settings: &settings, seed: 0, block: Block::ONLY }, weights);
    for unit in 0..estimator.exact_units().unwrap_or(24_000) {
        let output = estimator.run(unit, &mut utility);
        estimator.absorb(unit, &output, &utility);
    }
    estimator.estimate(None, &utility)
}

#[test]
fn subsets_and_dealt_orders_close_in_on_the_exact_values() {
    for method in ["cs", "tmc", "beta"] {
        let exact = overlapping(method, |setup, weights| estimator(Enumeration::new(setup, weights).unwrap()));
        let subsets = overlapping(method, |setup, weights| estimator(Subsets::new(setup, weights)));
        let orders = overlapping(method, |setup, weights| estimator(Permutations::new(setup, weights)));
        for (found, exact) in subsets.iter().zip(&exact).chain(orders.iter().zip(&exact)) {
            let changes_fit = found.by_class.iter().zip(&exact.by_class).all(|(a, b)| (a - b).abs() < 0.005);
            let value_fits = (found.value - exact.value).abs() < 3.5 * found.error && found.error < 0.003;
            assert!(value_fits && changes_fit && found.by_class.len() == 3, "{method}: {found:?} for {exact:?}");
        }
    }
}
