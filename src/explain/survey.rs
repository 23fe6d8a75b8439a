//! What there is to explain in a table: the model's mistakes, and the columns with the cells that they can take.

use indexmap::IndexMap;
use serde::Serialize;
use tsify::Tsify;

use super::explainer::ShapPlayers;
use super::shap::overview_rows;
use super::trained::checking_plan;
use crate::data::{Dataset, Part};
use crate::options::Settings;
use crate::refusal::Result;
use crate::stats::{ascending, descending};
use crate::table::{Cells, Feature, Legend};
use crate::valuation::findings::{check_folds, predict};
use crate::wording::number_text;

/// A slider has this many stops at most.
const MOST_STOPS: usize = 100;
const WORST_ONE_IN: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct TableSurvey {
    /// Of the dev rows, or else cross-validated. The most confident comes first.
    pub mistakes: Vec<Misprediction>,
    pub players: Option<ShapPlayers>,
    pub columns: Vec<SurveyedColumn>,
    /// The places of the overview's rows, in its order.
    pub overview: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Misprediction {
    pub place: usize,
    pub label: String,
    pub predicted: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SurveyedColumn {
    pub name: String,
    pub is_category: bool,
    pub is_date: bool,
    /// Every category's code, or numbers from the lowest up, each with the place of a row that has it. A text or a
    /// vector has none.
    pub stops: Vec<(f64, usize)>,
    /// Of the overview's rows; null where blank.
    pub cells: Vec<Option<f64>>,
}

pub fn survey(dataset: &Dataset, settings: &Settings) -> Result<TableSurvey> {
    let (overview, train) = (overview_rows(dataset, settings.seed), dataset.rows_in(Part::Train));
    let column = |Feature { name, cells }: &Feature| SurveyedColumn {
        name: name.clone(),
        is_category: matches!(cells, Cells::Categories(_)),
        is_date: dataset.legends.get(name) == Some(&Legend::Dates),
        stops: stops(cells, &train),
        cells: overview.iter().map(|&place| number(cells, place)).collect(),
    };
    let columns = dataset.features.iter().map(column).collect();
    Ok(TableSurvey { mistakes: mistakes(dataset, settings)?, players: ShapPlayers::of(dataset), columns, overview })
}

pub(super) fn most_confident_mistake(dataset: &Dataset, settings: &Settings) -> Result<Option<usize>> {
    Ok(mistakes(dataset, settings)?.first().map(|mistake| mistake.place))
}

/// A mistake's confidence is the lead of the predicted class over the label, or the size of a miss.
fn mistakes(dataset: &Dataset, settings: &Settings) -> Result<Vec<Misprediction>> {
    let (plan, names) = (checking_plan(dataset, settings)?, &dataset.target.classes);
    let (mut leads, mut mistakes) = (Vec::new(), Vec::new());
    for fold in check_folds(dataset, settings.seed) {
        for (&place, prediction) in fold[1].iter().zip(predict(dataset, &fold, plan.model, &plan).rows()) {
            let label = dataset.target.label(place);
            if let Some(measured) = &dataset.target.measured {
                let [label, predicted] = [measured.numbers[place], prediction.outputs[0]];
                leads.push((predicted - label).abs());
                mistakes.push(Misprediction { place, label: number_text(label), predicted: number_text(predicted) });
                continue;
            }
            let Some(predicted) = prediction.class.filter(|&class| class != label) else { continue };
            leads.push(prediction.outputs[predicted] - prediction.outputs[label]);
            mistakes.push(Misprediction { place, label: names[label].clone(), predicted: names[predicted].clone() });
        }
    }
    // Every prediction of a number misses a little, so only the worst count as mistakes.
    let most = if dataset.target.measured.is_some() { leads.len().div_ceil(WORST_ONE_IN) } else { leads.len() };
    Ok(descending(&leads).into_iter().take(most).map(|at| mistakes[at].clone()).collect())
}

/// A cell as a number, which for a category is its code.
pub(super) fn number(cells: &Cells, place: usize) -> Option<f64> {
    match cells {
        Cells::Numbers(numbers) => Some(numbers[place]).filter(|number| !number.is_nan()),
        Cells::Categories(codes) => Some(codes[place].into()),
        Cells::Vectors(_) => None,
    }
}

fn stops(cells: &Cells, rows: &[usize]) -> Vec<(f64, usize)> {
    let mut firsts = IndexMap::new();
    for (number, row) in rows.iter().filter_map(|&row| Some((number(cells, row)? + 0.0, row))) {
        firsts.entry(number.to_bits()).or_insert((number, row));
    }
    let order = ascending(&firsts.values().map(|stop| stop.0).collect::<Vec<_>>());
    let count = if let Cells::Numbers(_) = cells { order.len().min(MOST_STOPS) } else { order.len() };
    (0..count).map(|stop| firsts[order[stop * (order.len() - 1) / (count - 1).max(1)]]).collect()
}
