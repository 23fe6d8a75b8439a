//! Every step from the worths to a value: by arrival orders, by subsets, and collected by coalition.

use serde::Serialize;
use tsify::Tsify;

use super::number::whole;
use super::{Coalition, Fraction, Game, Quantity, coalitions, factorial, has, size, weight};
use crate::refusal::Result;

const ORDERS_OF_THREE: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A game of three, solved in both ways for every player.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    /// Indexed by coalition: bit `i` is set when player `i` is a member.
    pub worths: Vec<Quantity>,
    pub surplus: Quantity,
    pub orders: Vec<Order>,
    /// For each player, the sum of the marginal contributions in all orders.
    pub order_sums: Vec<Quantity>,
    pub order_means: Vec<Quantity>,
    pub walkthroughs: Vec<Walkthrough>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Order {
    pub arrivals: Vec<Arrival>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Arrival {
    pub player: usize,
    #[tsify(type = "number")]
    pub before: Coalition,
    #[tsify(type = "number")]
    pub after: Coalition,
    pub marginal: Quantity,
}

/// One player's value by the subset formula.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Walkthrough {
    pub all_orders: usize,
    pub terms: Vec<Term>,
    /// Indexed by the number of players already there.
    pub layers: Vec<Layer>,
    pub collected: Vec<Collected>,
    pub value: Quantity,
}

/// The player joins one set of others.
#[derive(Debug, Serialize, Tsify)]
pub struct Term {
    #[tsify(type = "number")]
    pub before: Coalition,
    #[tsify(type = "number")]
    pub after: Coalition,
    /// How many players came earlier, and how many are still to come.
    pub earlier: usize,
    pub later: usize,
    /// How many arrival orders hold this step.
    pub orders: usize,
    pub weight: Quantity,
    pub marginal: Quantity,
    pub product: Quantity,
}

/// The terms whose sets have one size.
#[derive(Debug, Serialize, Tsify)]
pub struct Layer {
    pub sets: usize,
    pub weight: Quantity,
    pub sum: Quantity,
    pub product: Quantity,
}

/// What a coalition's worth is multiplied by, once the brackets are opened.
#[derive(Debug, Serialize, Tsify)]
pub struct Collected {
    #[tsify(type = "number")]
    pub coalition: Coalition,
    pub coefficient: Quantity,
}

impl Game {
    pub fn lesson(&self) -> Result<Lesson> {
        self.check_three()?;
        let sum = |player| ORDERS_OF_THREE.iter().map(|order| self.marginal(player, ahead(order, player))).sum();
        let sums: Vec<Fraction> = (0..self.players).map(sum).collect();
        Ok(Lesson {
            worths: self.worths(),
            surplus: self.show(&self.surplus()),
            orders: ORDERS_OF_THREE.iter().map(|order| self.order(order)).collect(),
            order_sums: self.show_all(&sums),
            order_means: sums.iter().map(|sum| self.show(&(sum / whole(ORDERS_OF_THREE.len())))).collect(),
            walkthroughs: (0..self.players).map(|player| self.walkthrough(player)).collect::<Result<_>>()?,
        })
    }

    pub fn worths(&self) -> Vec<Quantity> {
        self.show_all(&self.worths)
    }

    pub fn walkthrough(&self, player: usize) -> Result<Walkthrough> {
        self.check_player(player)?;
        Ok(Walkthrough {
            all_orders: factorial(self.players),
            terms: self.without(player).map(|before| self.term(player, before)).collect(),
            layers: (0..self.players).map(|earlier| self.layer(player, earlier)).collect(),
            collected: coalitions(self.players).into_iter().map(|coalition| self.collect(player, coalition)).collect(),
            value: self.show(&self.value(player)),
        })
    }

    fn order(&self, order: &[usize]) -> Order {
        let arrival = |&player: &usize| {
            let before = ahead(order, player);
            Arrival { player, before, after: before | 1 << player, marginal: self.show(&self.marginal(player, before)) }
        };
        Order { arrivals: order.iter().map(arrival).collect() }
    }

    fn term(&self, player: usize, before: Coalition) -> Term {
        let (earlier, later) = (size(before), self.players - size(before) - 1);
        let (weight, marginal) = (weight(self.players, earlier), self.marginal(player, before));
        Term {
            before,
            after: before | 1 << player,
            earlier,
            later,
            orders: factorial(earlier) * factorial(later),
            product: self.show(&(&weight * &marginal)),
            weight: weight.into(),
            marginal: self.show(&marginal),
        }
    }

    fn layer(&self, player: usize, earlier: usize) -> Layer {
        let sets: Vec<Coalition> = self.without(player).filter(|&before| size(before) == earlier).collect();
        let sum: Fraction = sets.iter().map(|&before| self.marginal(player, before)).sum();
        let weight = weight(self.players, earlier);
        Layer { sets: sets.len(), product: self.show(&(&weight * &sum)), weight: weight.into(), sum: self.show(&sum) }
    }

    fn collect(&self, player: usize, coalition: Coalition) -> Collected {
        let weight = weight(self.players, size(coalition & !(1 << player)));
        Collected { coalition, coefficient: if has(coalition, player) { weight } else { -weight }.into() }
    }
}

fn ahead(order: &[usize], player: usize) -> Coalition {
    order.iter().take_while(|&&other| other != player).map(|other| 1 << other).sum()
}
