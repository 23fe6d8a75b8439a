//! Questions on games of three.

use rand::RngExt;

use super::{Solved, Wanted, line};
use crate::game::marking::Expected;
use crate::game::number::whole;
use crate::game::practice::growing_game;
use crate::game::{Coalition, Fraction, Game, coalitions, has, members, size};
use crate::random::{Generator, shuffled};

const NAMES: [&str; 3] = ["A", "B", "C"];

fn label(coalition: Coalition) -> String {
    members(coalition).map(|player| NAMES[player]).collect::<Vec<_>>().join("+")
}

fn groups() -> impl Iterator<Item = Coalition> {
    coalitions(NAMES.len()).into_iter().skip(1)
}

fn worth_table(game: &Game, hidden: Option<Coalition>) -> Vec<Vec<String>> {
    let worth = |group| if Some(group) == hidden { "?".into() } else { game.worths[group].to_string() };
    std::iter::once(line("Group", ["Worth"])).chain(groups().map(|group| line(&label(group), [worth(group)]))).collect()
}

pub fn whole_game(generator: &mut Generator) -> Solved {
    let game = growing_game(generator);
    let blank =
        |player: usize| (format!("Value of {}", NAMES[player]), Wanted::Number(Expected::shapley_value(&game, player)));
    let working = |player: usize| {
        let adds: Vec<Fraction> = game.without(player).map(|before| game.marginal(player, before)).collect();
        let name = NAMES[player];
        let value = game.value(player);
        format!("{name}: {}/3 + {}/6 + {}/6 + {}/3 = {value}.", adds[0], adds[1], adds[2], adds[3])
    };
    Solved {
        title: "A whole game",
        text: "Find each player’s Shapley value. The empty group is worth 0.".into(),
        table: worth_table(&game, None),
        blanks: (0..NAMES.len()).map(blank).collect(),
        key: (0..NAMES.len()).map(working).collect::<Vec<_>>().join(" "),
    }
}

pub fn missing_worth(generator: &mut Generator) -> Solved {
    let game = growing_game(generator);
    let [player, outsider] = [(); 2].map(|()| generator.random_range(0..3_u32) as usize);
    let pair = game.everyone() ^ 1 << outsider;
    let rest = game.altered(|group| if group == pair { whole(0) } else { game.worths[group].clone() }).value(player);
    let value = game.value(player);
    let right = game.worths[pair].clone();
    let gap = &value - &rest;
    let times = &gap / &right;
    let slips = vec![
        (-&right, "Check the sign: a worth has a plus where the player is in the group, and a minus where not."),
        (gap.clone(), "That is the missing worth times its weight. Now divide by the weight."),
        (&right / whole(2), "Check the weight: joining one other player has 1/6, and joining both has 1/3."),
        (&right * whole(2), "Check the weight: joining one other player has 1/6, and joining both has 1/3."),
        (
            members(pair).map(|member| &game.worths[1 << member]).sum(),
            "A pair need not be worth the sum of its members.",
        ),
    ];
    let name = NAMES[player];
    let group = label(pair);
    let key =
        format!("With x for the missing worth, the formula gives {rest} + ({times})·x = {value}, so x = {right}.");
    let otherwise = "Write out the formula with x for the missing worth, and solve for x.";
    Solved {
        title: "A missing worth",
        text: format!("The Shapley value of {name} is {value}, and the empty group is worth 0. What is {group} worth?"),
        table: worth_table(&game, Some(pair)),
        blanks: vec![(format!("Worth of {group}"), Wanted::Number(Expected { right, slips, otherwise }))],
        key,
    }
}

/// The first game has twins and a null player. The second and the sum have neither, so just one axiom can be seen to fail.
pub fn broken_axiom(generator: &mut Generator) -> Solved {
    let roles = shuffled((0..NAMES.len()).collect(), generator);
    let [alone, bonus, slip, broken] = [2..6, 1..5, 1..3, 0..4].map(|range| generator.random_range::<i32, _>(range));
    let first = Game::from_fn(3, |group| whole([0, alone, 2 * (alone + bonus)][size(group & !(1 << roles[2]))]));
    let singles = shuffled(vec![1, 7, 13], generator);
    let second = Game::from_fn(3, |group| {
        whole(
            members(group).map(|player| singles[player]).sum::<usize>()
                + 3 * usize::from((0..3).all(|one| has(group, one))),
        )
    });
    let joint = first.altered(|group| &first.worths[group] + &second.worths[group]);
    let shifts = [[1, 1, 0], [1, -1, 0], [-1, -1, 2], [1, -1, 0]][broken as usize];
    let pays = [(&first, broken < 3), (&second, false), (&joint, true)].map(|(game, bent)| {
        let mut shares = game.shapley();
        roles.iter().zip(shifts).filter(|_| bent).for_each(|(&player, shift)| shares[player] += whole(shift * slip));
        shares
    });
    let worths = groups().map(|group| line(&label(group), [&first, &second, &joint].map(|game| &game.worths[group])));
    let paid =
        (0..3).map(|player| line(&format!("{} is paid", NAMES[player]), pays.iter().map(|shares| &shares[player])));
    let [one, other, idle] = [roles[0].min(roles[1]), roles[0].max(roles[1]), roles[2]].map(|player| NAMES[player]);
    let axioms = [
        ("Efficiency", "In each game, add up the three payments, and compare that with the worth of all three.".into()),
        ("Symmetry", format!("The only twins are {one} and {other} in the first game. Compare their payments there.")),
        ("Null player", format!("The only null player is {idle} in the first game. See what {idle} is paid there.")),
        ("Additivity", "Add each player’s first two payments, and compare that with the third.".into()),
    ];
    let (name, check) = &axioms[broken as usize];
    let choice =
        |(other, check): &(&'static str, String)| (*other, (other != name).then(|| format!("That one holds. {check}")));
    Solved {
        title: "Which axiom is broken?",
        text: "A rule was used on two games, and on their sum. Its payments break just one of the four axioms.".into(),
        table: std::iter::once(line("Group", ["First", "Second", "Sum"])).chain(worths).chain(paid).collect(),
        blanks: vec![("The broken axiom".into(), Wanted::Choice(axioms.iter().map(choice).collect()))],
        key: format!("{name}. {check}"),
    }
}
