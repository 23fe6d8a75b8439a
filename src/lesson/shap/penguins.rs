//! A model that tells Chinstraps from the other penguins by three measurements, explained in every way that Learn shows.

use serde::Serialize;
use tsify::Tsify;

use super::{Classifier, Output, Sample, probability_of, standardised};
use crate::game::{Attribution, Game, Lesson};
use crate::refusal::{Result, refuse};
use crate::stats::{argmax, mean};

const MEASUREMENTS: [&str; 3] = ["bill_length_mm", "flipper_length_mm", "body_mass_g"];
const BILL: usize = 0;
const FLIPPER: usize = 1;
const MASS: usize = 2;
const SPECIES: [&str; 3] = ["Adelie", "Chinstrap", "Gentoo"];

/// Every penguin, with all of them as the background. Lists of lists go by feature, then by penguin.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Colony {
    /// Places among Adélie, Chinstrap and Gentoo.
    pub species: Vec<usize>,
    pub cells: Vec<Vec<f64>>,
    pub probabilities: Vec<f64>,
    /// How many of them the model gets right.
    pub hits: usize,
    pub in_probability: Vec<Vec<f64>>,
    pub in_log_odds: Vec<Vec<f64>>,
    pub importance: Vec<f64>,
    /// Of flipper length and body mass.
    pub correlation: f64,
    /// The importance of flipper length in a model that is trained without body mass.
    pub flipper_alone: f64,
}

/// A waterfall's numbers.
#[derive(Debug, Serialize, Tsify)]
pub struct Breakdown {
    pub base: f64,
    pub values: Vec<f64>,
    pub total: f64,
    /// Each value's part of all the values' sizes.
    pub shares: Vec<f64>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Penguin {
    pub lesson: Lesson,
    pub in_probability: Breakdown,
    pub in_log_odds: Breakdown,
    /// The base value in log-odds, turned into a probability. It is not the base value in probability.
    pub converted_base: f64,
    /// With each species alone as the background.
    pub against: Vec<Breakdown>,
}

/// A model that tells Gentoos by bill length, body mass and whether they live on Biscoe Island.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct IslandProxy {
    pub importance: Vec<f64>,
    /// Of the two measurements, in a model that is not told the island.
    pub without_island: Vec<f64>,
    /// Of the penguins from other islands, the one whose prediction a move to Biscoe changes most.
    pub migrant: usize,
    pub at_home: Breakdown,
    pub moved: Breakdown,
}

impl Breakdown {
    fn of(worths: &[f64]) -> Self {
        let Attribution { base, values, total, .. } = Attribution::of(worths);
        let size: f64 = values.iter().map(|value| value.abs()).sum();
        Self { base, total, shares: values.iter().map(|value| value.abs() / size).collect(), values }
    }
}

/// By feature, then by row.
fn all_values(model: &Classifier, output: Output) -> Vec<Vec<f64>> {
    let everyone = model.train.all();
    let of_row = |&row: &usize| Attribution::of(&model.worths(model.train.row(row), &everyone, output)).values;
    let rows: Vec<Vec<f64>> = everyone.iter().map(of_row).collect();
    (0..model.train.width).map(|feature| rows.iter().map(|values| values[feature]).collect()).collect()
}

fn importance(values: &[Vec<f64>]) -> Vec<f64> {
    values.iter().map(|column| mean(&column.iter().map(|value| value.abs()).collect::<Vec<_>>())).collect()
}

fn importance_in(model: &Classifier) -> Vec<f64> {
    importance(&all_values(model, Output::Probability))
}

pub struct Penguins {
    sample: Sample,
    cells: Vec<Vec<f64>>,
    chinstraps: Vec<bool>,
    model: Classifier,
}

impl Penguins {
    pub fn read(csv: &str) -> Result<Self> {
        let sample = Sample::read(csv)?;
        let cells = MEASUREMENTS.iter().map(|column| sample.numbers(column)).collect::<Result<Vec<_>>>()?;
        let chinstraps = sample.is("species", "Chinstrap")?;
        Ok(Self { model: Classifier::fit(&cells, &chinstraps)?, sample, cells, chinstraps })
    }

    fn species(&self) -> Result<Vec<usize>> {
        let place = |name| SPECIES.iter().position(|&species| species == name).unwrap_or(0);
        Ok(self.sample.words("species")?.into_iter().map(place).collect())
    }

    pub fn colony(&self) -> Result<Colony> {
        let (probabilities, in_probability) =
            (self.model.probabilities(), all_values(&self.model, Output::Probability));
        let [flipper, mass] = [FLIPPER, MASS].map(|feature| standardised(&self.cells[feature]));
        Ok(Colony {
            species: self.species()?,
            cells: self.cells.clone(),
            hits: probabilities.iter().zip(&self.chinstraps).filter(|&(&chance, &is)| (chance > 0.5) == is).count(),
            probabilities,
            importance: importance(&in_probability),
            in_probability,
            in_log_odds: all_values(&self.model, Output::LogOdds),
            correlation: mean(&flipper.iter().zip(mass).map(|(flipper, mass)| flipper * mass).collect::<Vec<_>>()),
            flipper_alone: importance_in(&Classifier::fit(&self.cells[..MASS], &self.chinstraps)?)[FLIPPER],
        })
    }

    pub fn explain(&self, penguin: usize) -> Result<Penguin> {
        let (everyone, species) = (self.model.train.all(), self.species()?);
        if penguin >= everyone.len() {
            refuse!("There are only {} penguins.", everyone.len());
        }
        let worths =
            |background: &[usize], output| self.model.worths(self.model.train.row(penguin), background, output);
        let against = |kind: usize| {
            let background: Vec<usize> = everyone.iter().copied().filter(|&row| species[row] == kind).collect();
            Breakdown::of(&worths(&background, Output::Probability))
        };
        let in_probability = worths(&everyone, Output::Probability);
        let in_log_odds = Breakdown::of(&worths(&everyone, Output::LogOdds));
        // The walkthrough starts from the worths as they are shown, so that every step can be checked by hand.
        let shown: Vec<String> = in_probability.iter().map(|worth| format!("{worth:.4}")).collect();
        Ok(Penguin {
            lesson: Game::typed(&shown)?.lesson()?,
            in_probability: Breakdown::of(&in_probability),
            converted_base: probability_of(in_log_odds.base),
            in_log_odds,
            against: (0..SPECIES.len()).map(against).collect(),
        })
    }

    pub fn proxy(&self) -> Result<IslandProxy> {
        let (gentoos, on_biscoe) = (self.sample.is("species", "Gentoo")?, self.sample.is("island", "Biscoe")?);
        let island: Vec<f64> = on_biscoe.iter().map(|&there| f64::from(there)).collect();
        let biscoe = standardised(&island).into_iter().fold(f64::MIN, f64::max);
        let columns = [self.cells[BILL].clone(), self.cells[MASS].clone(), island];
        let model = Classifier::fit(&columns, &gentoos)?;
        let moved = |row: usize| [&model.train.row(row)[..2], &[biscoe]].concat();
        let now = model.probabilities();
        let rise = |row: usize| model.output(&moved(row), Output::Probability) - now[row];
        let migrant = argmax((0..now.len()).map(rise)).unwrap_or(0);
        let breakdown = |cells: &[f64]| Breakdown::of(&model.worths(cells, &model.train.all(), Output::Probability));
        Ok(IslandProxy {
            importance: importance_in(&model),
            without_island: importance_in(&Classifier::fit(&columns[..2], &gentoos)?),
            migrant,
            at_home: breakdown(model.train.row(migrant)),
            moved: breakdown(&moved(migrant)),
        })
    }
}
