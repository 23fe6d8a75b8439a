//! The four axioms, tried on one game under every rule.

use num_traits::Zero;
use serde::Serialize;
use tsify::Tsify;

use super::{Fraction, Game, Quantity, Rule, has};
use crate::refusal::Result;

#[derive(Debug, Serialize, Tsify)]
pub struct Axioms {
    pub surplus: Quantity,
    pub twins: AxiomCase,
    pub idle: AxiomCase,
    /// The worths of the two games added together.
    pub joint: Vec<Quantity>,
    pub verdicts: Vec<AxiomCheck>,
}

/// The players that an axiom speaks of. A game that has none is altered until it does, so no check is empty.
#[derive(Debug, Serialize, Tsify)]
pub struct AxiomCase {
    pub players: Vec<usize>,
    pub altered: bool,
    pub worths: Vec<Quantity>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AxiomCheck {
    pub rule: Rule,
    pub sum: Quantity,
    pub efficiency: AxiomOutcome,
    pub symmetry: AxiomOutcome,
    pub null_player: AxiomOutcome,
    /// Its shares are those of the joint game.
    pub additivity: AxiomOutcome,
    pub second_shares: Vec<Quantity>,
    pub added_shares: Vec<Quantity>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AxiomOutcome {
    pub holds: bool,
    /// What the rule pays in the game that was checked.
    pub shares: Vec<Quantity>,
}

/// `second` is the game that additivity adds.
pub fn check_axioms(game: &Game, second: &Game) -> Result<Axioms> {
    game.check_three()?;
    second.check_three()?;
    let pairs = [(0, 1), (0, 2), (1, 2)];
    let (one, other) = pairs.into_iter().find(|&pair| twinned(game, pair) == *game).unwrap_or(pairs[0]);
    let idler = (0..game.players).find(|&player| game.ignoring(player) == *game).unwrap_or(game.players - 1);
    let twins = twinned(game, (one, other));
    let idle = game.ignoring(idler);
    let joint = game.altered(|coalition| &game.worths[coalition] + &second.worths[coalition]);

    let check = |shares: Vec<Fraction>, holds: &dyn Fn(&[Fraction]) -> bool| AxiomOutcome {
        holds: holds(&shares),
        shares: game.show_all(&shares),
    };
    let verdict = |rule: Rule| {
        let (shares, second_shares) = (rule.shares(game), rule.shares(second));
        let added: Vec<Fraction> = shares.iter().zip(&second_shares).map(|(first, second)| first + second).collect();
        let sum: Fraction = shares.iter().sum();
        AxiomCheck {
            rule,
            efficiency: check(shares, &|_| sum == game.surplus()),
            symmetry: check(rule.shares(&twins), &|shares| shares[one] == shares[other]),
            null_player: check(rule.shares(&idle), &|shares| shares[idler].is_zero()),
            additivity: check(rule.shares(&joint), &|shares| shares == added),
            sum: game.show(&sum),
            second_shares: game.show_all(&second_shares),
            added_shares: game.show_all(&added),
        }
    };
    let example = |players, checked: &Game| AxiomCase { players, altered: checked != game, worths: checked.worths() };
    Ok(Axioms {
        surplus: game.show(&game.surplus()),
        twins: example(vec![one, other], &twins),
        idle: example(vec![idler], &idle),
        joint: joint.worths(),
        verdicts: Rule::ALL.map(verdict).into(),
    })
}

/// Wherever `one` is present without `other`, the coalition is worth what it would be with the two swapped.
fn twinned(game: &Game, (one, other): (usize, usize)) -> Game {
    game.altered(|coalition| {
        let swap = if has(coalition, one) && !has(coalition, other) { 1 << one | 1 << other } else { 0 };
        game.worths[coalition ^ swap].clone()
    })
}
