use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shapley_lab::game::{
    Attribution, Fraction, Game, Interventional, Quantity, attribute, check_axioms, column_ranges, parse,
};

use super::support::*;

fn worths(players: usize) -> impl Strategy<Value = Vec<Fraction>> {
    vec(
        (-99..100, 1..13).prop_map(|(above, below): (i32, i32)| Fraction::new(above.into(), below.into())),
        1 << players,
    )
}

fn two_games() -> impl Strategy<Value = (Vec<Fraction>, Vec<Fraction>)> {
    (2..=6_usize).prop_flat_map(|players| (worths(players), worths(players)))
}

fn shapley(worths: impl IntoIterator<Item = Fraction>) -> Vec<Fraction> {
    Game::new(worths.into_iter().collect()).unwrap().shapley()
}

/// The mean contribution over every order, by trying each player as the next to arrive.
fn by_orders(worths: &[Fraction], player: usize, there: usize) -> Fraction {
    let absent: Vec<usize> = (0..worths.len().ilog2() as usize).filter(|other| there >> other & 1 == 0).collect();
    let outcome = |&next: &usize| {
        let after = there | 1 << next;
        if next == player { &worths[after] - &worths[there] } else { by_orders(worths, player, after) }
    };
    absent.iter().map(outcome).sum::<Fraction>() / Fraction::from_integer(absent.len().into())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_order_form_equals_the_subset_form((worths, _) in two_games()) {
        let game = Game::new(worths.clone()).unwrap();
        for (player, value) in game.shapley().into_iter().enumerate() {
            let steps = game.walkthrough(player).unwrap();
            let collected = steps.collected.iter().map(|part| fraction(&part.coefficient) * &worths[part.coalition]);
            prop_assert_eq!(&by_orders(&worths, player, 0), &value);
            prop_assert_eq!(&collected.sum::<Fraction>(), &value);
            prop_assert_eq!(&steps.terms.iter().map(|term| fraction(&term.product)).sum::<Fraction>(), &value);
            prop_assert_eq!(&steps.layers.iter().map(|layer| fraction(&layer.product)).sum::<Fraction>(), &value);
        }
    }

    #[test]
    fn a_lesson_s_orders_are_its_terms(worths in worths(3)) {
        let lesson = Game::new(worths).unwrap().lesson().unwrap();
        for (player, steps) in lesson.walkthroughs.iter().enumerate() {
            prop_assert_eq!(&lesson.order_means[player], &steps.value);
            for term in &steps.terms {
                let arrivals = lesson.orders.iter().flat_map(|order| &order.arrivals);
                let same = arrivals.filter(|arrival| (arrival.before, arrival.after) == (term.before, term.after));
                let marginals: Vec<&Quantity> = same.map(|arrival| &arrival.marginal).collect();
                prop_assert_eq!(marginals, vec![&term.marginal; term.orders]);
            }
        }
    }

    #[test]
    fn the_axioms_hold((first, second) in two_games()) {
        let (sets, values) = (0..first.len(), shapley(first.clone()));
        prop_assert_eq!(values.iter().sum::<Fraction>(), &first[first.len() - 1] - &first[0]);

        let twins = shapley(sets.clone().map(|set| first[if set & 3 == 1 { set ^ 3 } else { set }].clone()));
        prop_assert_eq!(&twins[0], &twins[1]);

        prop_assert_eq!(&shapley(sets.clone().map(|set| first[set & !2].clone()))[1], &Fraction::default());

        let apart: Vec<Fraction> = values.iter().zip(shapley(second.clone())).map(|(a, b)| a + b).collect();
        prop_assert_eq!(shapley(sets.map(|set| &first[set] + &second[set])), apart);
    }

    #[test]
    fn the_live_checks_never_fault_the_shapley_value(first in worths(3), second in worths(3)) {
        let axioms = check_axioms(&Game::new(first).unwrap(), &Game::new(second).unwrap()).unwrap();
        let verdict = &axioms.verdicts[0];
        prop_assert!(verdict.efficiency.holds && verdict.symmetry.holds);
        prop_assert!(verdict.null_player.holds && verdict.additivity.holds);
    }

    #[test]
    fn attribution_in_floats_agrees_with_fractions((worths, _) in two_games()) {
        let float = |number: &Fraction| Quantity::from(number).float.unwrap();
        let values = shapley(worths.clone());
        let found = Attribution::of(&worths.iter().map(float).collect::<Vec<_>>());
        prop_assert!(found.exact);
        prop_assert!(found.values.iter().zip(&values).all(|(found, value)| (found - float(value)).abs() < 1e-10));
    }

    #[test]
    fn any_text_is_read_or_refused_in_words(text in "[-+0-9eE.,/ AB∅−\"\t\n]{0,30}") {
        for refusal in [parse(&text).err(), game_file(&text).err()].into_iter().flatten() {
            prop_assert!(refusal.message.ends_with('.'), "{}", refusal);
        }
    }
}

#[test]
fn sampled_attribution_adds_up_and_is_close() {
    // Each player brings its number, and the first three share a bonus of 3.
    let worth = |present: &[f64]| {
        let own: f64 = present.iter().enumerate().map(|(player, present)| player as f64 * present).sum();
        7.0 + own + 3.0 * present[..3].iter().product::<f64>()
    };
    for (players, tolerance) in [(12, 1e-9), (13, 0.1), (500, 0.6)] {
        let mut game = Interventional {
            row: &vec![1.0; players],
            background: &vec![0.0; players],
            columns: &column_ranges(&vec![1; players]),
            predict: |rows: Vec<f64>| rows.chunks(players).map(worth).collect(),
        };
        let found = attribute(&mut game, 5);
        assert_eq!((found.exact, found.base), (players == 12, 7.0));
        assert!((found.values.iter().sum::<f64>() - (found.total - found.base)).abs() < 1e-6);
        for (player, (value, error)) in found.values.iter().zip(&found.errors).enumerate() {
            let miss = (value - player as f64 - f64::from(player < 3)).abs();
            assert!(miss < tolerance && miss < 1e-9 + 3.0 * error, "{players}: {value} ± {error}");
        }
        assert_eq!(found, attribute(&mut game, 5));
    }
}
