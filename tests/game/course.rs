//! The core, dividends, voting and the taxi, against closed forms and published cases.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shapley_lab::game::{Fraction, Game, Stake, parse, taxi, vote};

use super::support::*;

const TAXI: &str = "0 12 18 18 30 30 30 30";

fn core(worths: &str, stake: Stake) -> Vec<String> {
    game(worths).splits(stake, [1, 1, 1]).unwrap().core.iter().map(exact).collect()
}

#[test]
fn known_cores() {
    assert_eq!(core("0 0 0 0 0 1 1 1", Stake::Gain), ["0 0 1"], "the right glove takes all");
    assert!(core("0 0 0 1 0 1 1 1", Stake::Gain).is_empty(), "a majority of three");
    assert_eq!(core("0 0 0 2 0 2 2 3", Stake::Gain), ["1 1 1"]);
    // The corners of a concave game's core are what the players add in each order (Shapley, 1971).
    assert_eq!(core(TAXI, Stake::Cost), ["12 6 12", "0 18 12", "0 0 30", "12 0 18"]);
}

#[test]
fn a_guess_meets_its_strongest_objection() {
    let judged = |guess| game(TAXI).splits(Stake::Cost, guess).unwrap();
    let equal = judged([1, 1, 1]).guess.objection.unwrap();
    assert_eq!((equal.group, exact([&equal.share, &equal.alone])), (0b011, "20 18".into()));
    let by_distance = judged([12, 18, 30]);
    assert_eq!((exact(&by_distance.guess.shares), by_distance.loser), ("6 9 15".into(), Some(0)));
    assert!(by_distance.guess.objection.is_none() && judged([4, 7, 19]).loser.is_none());
    assert!(game("0 0 0 0 0 1 1 1").splits(Stake::Gain, [1, 1, 1]).unwrap().shapley.objection.is_some());
    assert!(game(TAXI).splits(Stake::Cost, [0, 0, 0]).is_err());
}

#[test]
fn the_taxi_s_dividends() {
    assert_eq!(exact(game(TAXI).dividends().groups.iter().map(|group| &group.dividend)), "0 12 18 -12 30 -12 -18 12");
}

#[test]
fn the_european_councils_have_their_published_indices() {
    let first = vote(&["4", "4", "4", "2", "2", "1"], "12").unwrap();
    assert_eq!(exact(first.iter().map(|party| &party.shapley_shubik)), "7/30 7/30 7/30 3/20 3/20 0");
    assert_eq!(exact(first.iter().map(|party| &party.banzhaf)), "5/21 5/21 5/21 1/7 1/7 0");
    let second = vote(&["10", "10", "10", "10", "5", "5", "3", "3", "2"], "41").unwrap();
    assert_eq!([0, 4, 6, 8].map(|party| second[party].swings), [53, 29, 21, 5]);
    assert_eq!(
        [0, 4, 6, 8].map(|party| second[party].shapley_shubik.decimal.clone()),
        ["0.179", "0.081", "0.057", "0.01"]
    );
    for (seats, quota) in [(["1", "2"], "4"), (["1", "2"], "0"), (["-1", "2"], "1")] {
        assert!(vote(&seats, quota).is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn dividends_share_out_to_the_shapley_values(worths in prop::collection::vec(-20..20, 16)) {
        let game = Game::typed(&worths.iter().map(i32::to_string).collect::<Vec<_>>()).unwrap();
        prop_assert_eq!(exact(&game.dividends().totals), values(&game));
    }

    /// Littlechild and Owen, 1973.
    #[test]
    fn even_shares_of_each_stretch_are_the_shapley_values(homes in prop::array::uniform3(1..9)) {
        let game = taxi(&homes.map(|home: i32| parse(&home.to_string()).unwrap()));
        let stretches = game.ride().unwrap().stretches;
        let pays = |player: usize| -> Fraction {
            stretches.iter().filter(|stretch| stretch.riders >> player & 1 == 1).map(|stretch| fraction(&stretch.each)).sum()
        };
        prop_assert_eq!((0..3).map(pays).collect::<Vec<_>>(), game.shapley());
    }

    /// With whole worths the corners are whole, so a search of the grid finds the core's reach in every direction.
    #[test]
    fn the_core_is_what_a_search_finds(alone in prop::array::uniform3(-2..4), pairs in prop::array::uniform3(0..9), all in 4..12) {
        let worths: [i32; 8] = [0, alone[0], alone[1], pairs[0], alone[2], pairs[1], pairs[2], all];
        let grid = (-2..20).flat_map(|a| (-2..20).map(move |b| [a, b, all - a - b]));
        let content = |x: &[i32; 3]| (0..8).all(|set: usize| (0..3).map(|i| x[i] * (set >> i & 1) as i32).sum::<i32>() >= worths[set]);
        let found: Vec<[i32; 3]> = grid.filter(content).collect();
        let core = Game::typed(&worths.map(|worth| worth.to_string())).unwrap().splits(Stake::Gain, [1, 1, 1]).unwrap().core;
        let corners: Vec<[i32; 3]> = core.iter().map(|corner| [0, 1, 2].map(|i| corner[i].exact.parse().unwrap())).collect();
        for [a, b] in [[1, 2], [2, 1], [1, -1], [-1, 1], [-1, -2], [-2, -1]] {
            let reach = |points: &[[i32; 3]]| points.iter().map(|x| a * x[0] + b * x[1]).max();
            prop_assert_eq!(reach(&corners), reach(&found));
        }
    }
}

#[test]
fn worths_that_shrink_when_players_join_up_are_read_as_costs() {
    assert_eq!(game(TAXI).likely_stake(), Stake::Cost);
    for gains in ["0 0 0 0 0 1 1 1", "0 4 6 14 0 4 6 14", "0 12 18 40 30 50 60 90", "5 6 6 8 6 8 8 12"] {
        assert_eq!(game(gains).likely_stake(), Stake::Gain, "{gains}");
    }
}
