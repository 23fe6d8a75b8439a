//! SHAP: the game whose players are a model's three features.

use num_traits::Zero;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::number::{parse_all, whole};
use super::{Coalition, Fraction, Game, Lesson, Notation, Quantity, has, members};
use crate::refusal::{Result, refuse};

const FEATURES: usize = 3;
const MOST_BACKGROUND_ROWS: usize = 12;
/// Where the interaction comes among a model's coefficients.
const INTERACTION: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Expectation {
    /// Unknown features come from every background row.
    Marginal,
    /// Only from the rows that agree with the explained row on the known features.
    Conditional,
}

#[derive(Debug, Clone, Deserialize, Tsify)]
pub struct ShapSetup {
    /// The coefficients of 1, x₁, x₂, x₃ and x₁x₂, as typed.
    #[tsify(type = "string[]")]
    pub model: [String; 5],
    #[tsify(type = "string[][]")]
    pub background: Vec<[String; FEATURES]>,
    /// The background row to explain.
    pub row: usize,
    pub expectation: Expectation,
    /// The feature that missingness and consistency are tried on.
    pub feature: usize,
    /// What consistency adds to that feature's coefficient and to the interaction.
    #[tsify(type = "string[]")]
    pub change: [String; 2],
}

#[derive(Debug, Serialize, Tsify)]
pub struct Explanation {
    pub coefficients: Vec<Quantity>,
    /// The features that the model does not use.
    pub ignored: Vec<usize>,
    pub predictions: Vec<Quantity>,
    /// Indexed by coalition: the rows whose mean prediction is its worth.
    pub averages: Vec<MeanPrediction>,
    pub lesson: Lesson,
    pub marginal: Vec<Quantity>,
    pub conditional: Vec<Quantity>,
    /// The base value plus the first one, two and three values.
    pub running: Vec<Quantity>,
    /// Indexed by coalition: the base value plus its members' values, which is the additive explanation model.
    pub additive: Vec<Quantity>,
    /// Whether `running` ends at the row's prediction.
    pub accurate: bool,
    /// The values when the chosen feature is missing from the row.
    pub withheld: Vec<Quantity>,
    pub consistency: Consistency,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MeanPrediction {
    /// One for each background row, missing where that row is left out.
    pub blends: Vec<Option<Blend>>,
    pub count: usize,
    pub sum: Quantity,
}

/// A background row, with the known features overwritten by the explained row's.
#[derive(Debug, Serialize, Tsify)]
pub struct Blend {
    pub cells: Vec<Quantity>,
    pub prediction: Quantity,
}

/// The chosen feature under the changed model.
#[derive(Debug, Serialize, Tsify)]
pub struct Consistency {
    pub marginals: Vec<Shift>,
    pub value: Shift,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Shift {
    pub to: Quantity,
    /// -1 for a fall, 0 for no change, 1 for a rise.
    pub direction: i8,
}

fn predict(model: &[Fraction], x: &[Fraction]) -> Fraction {
    let linear: Fraction = model[1..].iter().zip(x).map(|(coefficient, cell)| coefficient * cell).sum();
    &model[0] + linear + &model[INTERACTION] * &x[0] * &x[1]
}

struct Background {
    rows: Vec<Vec<Fraction>>,
    explained: usize,
    notation: Notation,
}

impl Background {
    /// The explained row always agrees with itself, so at least one blend is there.
    fn blends(&self, known: Coalition, expectation: Expectation) -> impl Iterator<Item = Option<Vec<Fraction>>> {
        self.rows.iter().map(move |row| {
            let cell =
                |feature: usize| if has(known, feature) { &self.rows[self.explained] } else { row }[feature].clone();
            Some((0..FEATURES).map(cell).collect()).filter(|blend| expectation == Expectation::Marginal || blend == row)
        })
    }

    fn sum(&self, model: &[Fraction], known: Coalition, expectation: Expectation) -> (Fraction, usize) {
        let blends: Vec<_> = self.blends(known, expectation).flatten().collect();
        (blends.iter().map(|blend| predict(model, blend)).sum(), blends.len())
    }

    fn game(&self, model: &[Fraction], expectation: Expectation) -> Result<Game> {
        let sums = (0..1 << FEATURES).map(|known| self.sum(model, known, expectation));
        Ok(Game { notation: self.notation, ..Game::new(sums.map(|(sum, count)| sum / whole(count)).collect())? })
    }

    fn average(&self, model: &[Fraction], known: Coalition, expectation: Expectation) -> MeanPrediction {
        let blend = |cells: Vec<Fraction>| Blend {
            prediction: self.notation.show(&predict(model, &cells)),
            cells: self.notation.show_all(&cells),
        };
        let blends = self.blends(known, expectation).map(|cells| cells.map(blend)).collect();
        let (sum, count) = self.sum(model, known, expectation);
        MeanPrediction { blends, count, sum: self.notation.show(&sum) }
    }
}

pub fn explain(setup: &ShapSetup) -> Result<Explanation> {
    let &ShapSetup { row, expectation, feature, .. } = setup;
    if setup.background.len() > MOST_BACKGROUND_ROWS || row >= setup.background.len() {
        refuse!("The row to explain must be one of at most {MOST_BACKGROUND_ROWS} background rows.");
    }
    let rows = setup.background.iter().map(|cells| parse_all(cells)).collect::<Result<_>>()?;
    let notation = Notation::of(setup.model.iter().chain(setup.background.iter().flatten()).map(String::as_str));
    let background = Background { rows, explained: row, notation };
    let model = parse_all(&setup.model)?;
    let game = background.game(&model, expectation)?;
    game.check_player(feature)?;

    let mut changed_model = model.clone();
    for (coefficient, extra) in [1 + feature, INTERACTION].into_iter().zip(parse_all(&setup.change)?) {
        changed_model[coefficient] += extra;
    }
    let changed = background.game(&changed_model, expectation)?;
    let shift = |from: Fraction, to: Fraction| Shift { direction: to.cmp(&from) as i8, to: game.show(&to) };
    let marginal_shift = |before| shift(game.marginal(feature, before), changed.marginal(feature, before));

    let predictions: Vec<Fraction> = background.rows.iter().map(|row| predict(&model, row)).collect();
    let values = game.shapley();
    let reached = |count: usize| &game.worths[0] + values[..count].iter().sum::<Fraction>();
    let additive = |on| &game.worths[0] + members(on).map(|feature| &values[feature]).sum::<Fraction>();
    let is_ignored = |&feature: &usize| model[1 + feature].is_zero() && (feature == 2 || model[INTERACTION].is_zero());
    Ok(Explanation {
        coefficients: game.show_all(&model),
        ignored: (0..FEATURES).filter(is_ignored).collect(),
        additive: (0..1 << FEATURES).map(|on| game.show(&additive(on))).collect(),
        averages: (0..1 << FEATURES).map(|known| background.average(&model, known, expectation)).collect(),
        lesson: game.lesson()?,
        marginal: game.show_all(&background.game(&model, Expectation::Marginal)?.shapley()),
        conditional: game.show_all(&background.game(&model, Expectation::Conditional)?.shapley()),
        running: (1..=FEATURES).map(|count| game.show(&reached(count))).collect(),
        accurate: reached(FEATURES) == predictions[row],
        predictions: game.show_all(&predictions),
        withheld: game.show_all(&game.ignoring(feature).shapley()),
        consistency: Consistency {
            marginals: game.without(feature).map(marginal_shift).collect(),
            value: shift(game.value(feature), changed.value(feature)),
        },
    })
}
