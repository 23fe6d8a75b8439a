//! SHAP of models that were really trained: on the penguins, and on wines where many features are needed.

pub mod kernel;
pub mod penguins;

use crate::data::Samples;
use crate::game::{Interventional, ModelGame, column_ranges, worths};
use crate::model::Linear;
use crate::refusal::{Refusal, Result, refuse};
use crate::stats::{mean, variance};

/// The rows of a bundled sample that have no blank.
struct Sample {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Sample {
    /// The samples have no quotes, so the whole reader need not be loaded for them.
    fn read(csv: &str) -> Result<Self> {
        let mut lines = csv.lines().map(|line| line.split(',').map(str::to_owned).collect::<Vec<_>>());
        let header = lines.next().unwrap_or_default();
        let is_whole = |row: &Vec<String>| row.len() == header.len() && row.iter().all(|cell| !cell.is_empty());
        let rows: Vec<_> = lines.filter(is_whole).collect();
        if rows.is_empty() {
            refuse!("The sample has no complete rows.");
        }
        Ok(Self { header, rows })
    }

    fn words(&self, column: &str) -> Result<Vec<&str>> {
        let Some(place) = self.header.iter().position(|name| name == column) else {
            refuse!("The sample has no column called “{column}”.");
        };
        Ok(self.rows.iter().map(|row| row[place].as_str()).collect())
    }

    fn numbers(&self, column: &str) -> Result<Vec<f64>> {
        let number = |cell: &str| cell.parse().map_err(|_| Refusal::new(format!("“{cell}” is not a number.")));
        self.words(column)?.into_iter().map(number).collect()
    }

    fn is(&self, column: &str, word: &str) -> Result<Vec<bool>> {
        Ok(self.words(column)?.into_iter().map(|cell| cell == word).collect())
    }
}

/// What of a model is explained.
#[derive(Clone, Copy)]
enum Output {
    Probability,
    LogOdds,
}

/// A logistic regression on standardised columns, which answers yes or no.
struct Classifier {
    train: Samples,
    linear: Linear,
}

fn standardised(column: &[f64]) -> Vec<f64> {
    let (centre, spread) = (mean(column), variance(column).sqrt());
    column.iter().map(|cell| (cell - centre) / spread).collect()
}

fn probability_of(log_odds: f64) -> f64 {
    Linear::probability(&[log_odds], 1)
}

impl Classifier {
    fn fit(columns: &[Vec<f64>], answers: &[bool]) -> Result<Self> {
        if columns.is_empty() || !(answers.contains(&true) && answers.contains(&false)) {
            refuse!("The sample needs features, and rows of both classes.");
        }
        let columns: Vec<Vec<f64>> = columns.iter().map(|column| standardised(column)).collect();
        let train = Samples::new(
            columns.len(),
            (0..answers.len()).flat_map(|row| columns.iter().map(move |column| column[row])).collect(),
            answers.iter().map(|&yes| yes.into()).collect(),
        );
        Ok(Self { linear: Linear::fit(train.clone(), 2), train })
    }

    fn output(&self, cells: &[f64], output: Output) -> f64 {
        let log_odds = self.linear.scores(cells)[0];
        match output {
            Output::Probability => probability_of(log_odds),
            Output::LogOdds => log_odds,
        }
    }

    fn probabilities(&self) -> Vec<f64> {
        (0..self.train.count()).map(|row| self.output(self.train.row(row), Output::Probability)).collect()
    }

    /// The worth of every coalition of features, for a row with these `cells`.
    fn worths(&self, cells: &[f64], background: &[usize], output: Output) -> Vec<f64> {
        let width = self.train.width;
        let background: Vec<f64> = background.iter().flat_map(|&row| self.train.row(row)).copied().collect();
        let game: &mut dyn ModelGame = &mut Interventional {
            row: cells,
            background: &background,
            columns: &column_ranges(&vec![1; width]),
            predict: |rows: Vec<f64>| rows.chunks(width).map(|cells| self.output(cells, output)).collect(),
        };
        worths(game)
    }
}
