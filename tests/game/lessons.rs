use shapley_lab::game::{Answers, Mark, Point, Practice, Rule, check_axioms, train};

use super::support::*;

const TAXI: &str = "0 12 18 18 30 30 30 30";
const BONUS: &str = "0 0 0 6 0 0 0 6";

#[test]
fn the_first_player_s_coefficients_are_those_of_the_three_player_note() {
    let steps = game(TAXI).walkthrough(0).unwrap();
    assert_eq!(exact(steps.terms.iter().map(|term| &term.weight)), "1/3 1/6 1/6 1/3");
    let coalitions: Vec<usize> = steps.collected.iter().map(|part| part.coalition).collect();
    assert_eq!(coalitions, [0b000, 0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111]);
    assert_eq!(exact(steps.collected.iter().map(|part| &part.coefficient)), "-1/3 1/3 -1/6 -1/6 1/6 1/6 -1/3 1/3");
}

#[test]
fn a_worth_of_nobody_is_not_shared_out() {
    assert_eq!(values(&game("5 17 23 23 35 35 35 35")), values(&game(TAXI)));
}

#[test]
fn each_rival_rule_loses_its_own_axiom() {
    let axioms = check_axioms(&game(TAXI), &game(BONUS)).unwrap();
    let expected = [
        (Rule::Shapley, "4 7 19", [true, true, true, true]),
        (Rule::LeaveOneOut, "0 0 12", [false, true, true, true]),
        (Rule::Banzhaf, "3 6 18", [false, true, true, true]),
        (Rule::ScaledBanzhaf, "10/3 20/3 20", [true, true, true, false]),
        (Rule::EqualSplit, "10 10 10", [true, true, false, true]),
        (Rule::FirstCome, "12 6 12", [true, false, true, true]),
    ];
    for (rule, shares, holds) in expected {
        let verdict = axioms.verdicts.iter().find(|verdict| verdict.rule == rule).unwrap();
        let checks = [&verdict.efficiency, &verdict.symmetry, &verdict.null_player, &verdict.additivity];
        assert_eq!((exact(&verdict.efficiency.shares).as_str(), checks.map(|check| check.holds)), (shares, holds));
    }
    assert!(axioms.twins.altered && axioms.idle.altered);
}

#[test]
fn a_game_s_own_twins_and_null_player_are_found() {
    let axioms = check_axioms(&game("0 0 2 2 2 2 9 9"), &game(BONUS)).unwrap();
    assert_eq!((axioms.twins.players, axioms.twins.altered), (vec![1, 2], false));
    assert_eq!((axioms.idle.players, axioms.idle.altered), (vec![0], false));
}

#[test]
fn the_right_working_is_marked_right_for_every_seed() {
    for seed in 0..50 {
        let practice = Practice::new(seed);
        assert_eq!(practice.game, Practice::new(seed).game);
        assert_ne!(practice.game, Practice::new(seed + 1).game);
        let steps = practice.game.walkthrough(practice.player).unwrap();
        let marks = practice.mark(&Answers {
            marginals: std::array::from_fn(|term| steps.terms[term].marginal.exact.clone()),
            weights: ["1/3", "0.17", "0,1667", "2/6"].map(Into::into),
            value: steps.value.decimal,
        });
        assert!(marks.marginals.iter().chain(&marks.weights).chain([&marks.value]).all(|mark| *mark == Mark::Right));
    }
}

#[test]
fn a_known_slip_gets_its_own_hint() {
    let practice = Practice { game: game(TAXI), player: 2 };
    let mark = |marginals: [&str; 4], weights: [&str; 4], value: &str| {
        practice.mark(&Answers {
            marginals: marginals.map(Into::into),
            weights: weights.map(Into::into),
            value: value.into(),
        })
    };
    let hints = |mark: &Mark, words: &str| matches!(mark, Mark::Wrong(hint) if hint.contains(words));
    let marks = mark(["", "-18", "30", "x"], ["1/4", "1", "0.2", "1/3"], "18");
    assert_eq!(marks.marginals[0], Mark::Blank);
    assert!(hints(&marks.marginals[1], "other way round") && hints(&marks.marginals[2], "Now subtract"));
    assert!(hints(&marks.marginals[3], "not a number") && hints(&marks.value, "plain average"));
    assert!(hints(&marks.weights[0], "not equally likely") && hints(&marks.weights[1], "Divide"));
    assert!(hints(&marks.weights[2], "how many"));
    assert!(hints(&mark(["33", "18", "12", "12"], ["1/3", "1/6", "1/6", "1/3"], "20").value, "follows from"));
}

#[test]
fn training_points_are_worth_the_accuracy_of_their_nearest_mean_model() {
    let point = |x, class| Point { x, y: 5, class };
    let dev = [point(1, 0), point(5, 0), point(7, 1), point(10, 1)];
    let training = train(&[point(2, 0), point(8, 1), point(7, 0)], &dev, 10.0).unwrap();
    // The point at 5 is as near to the first as to the second, and takes the first's class.
    assert_eq!(exact(&training.lesson.worths), "0 0.5 0.5 1 0.5 0.5 0.75 1");
    // Without the first point, the third takes the dev point at 7 from the other class.
    assert_eq!(training.last, [(0, 1), (2, 0), (0, 0)]);
    // On the first two dev points, the eight models get 0, 2, 0, 2, 2, 2, 2 and 2 right.
    assert_eq!(training.parts[0].0.exact, "0.25");
    for ((own, other), value) in training.parts.iter().zip(&training.lesson.order_means) {
        assert_eq!(fraction(own) + fraction(other), fraction(value));
    }
    assert_eq!(training.models[0b011].regions[0].corners, [(0.0, 0.0), (5.0, 0.0), (5.0, 10.0), (0.0, 10.0)]);

    let stacked = train(&[point(2, 0), point(2, 1), point(2, 1)], &dev, 10.0).unwrap();
    assert!(stacked.models[0b111].regions.iter().all(|region| region.class == 0));
}

#[test]
fn a_total_of_accepted_weights_is_accepted() {
    let practice = Practice::new(4217);
    let terms = practice.game.walkthrough(practice.player).unwrap().terms;
    let mark = |weights: [f64; 4]| {
        let total: f64 = terms.iter().zip(weights).map(|(term, weight)| term.marginal.float.unwrap() * weight).sum();
        let marginals = std::array::from_fn(|term| terms[term].marginal.exact.clone());
        practice
            .mark(&Answers {
                marginals,
                weights: weights.map(|weight| weight.to_string()),
                value: format!("{total:.2}"),
            })
            .value
    };
    assert_eq!(mark([0.33, 0.17, 0.17, 0.33]), Mark::Right);
    assert_ne!(mark([0.3, 0.2, 0.2, 0.2]), Mark::Right);
}
