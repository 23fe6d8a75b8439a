//! The game of the training rows: Data Shapley, where the score is the model's output on the explained rows.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::focus::Focus;
use super::survey::most_confident_mistake;
use super::trained::{Explained, Trained, check_model, mean_output, own_label};
use crate::data::{Dataset, Part, Sentences, Targets};
use crate::notice::{Notice, Remarks, Verdict};
use crate::options::{Settings, StoppingRule};
use crate::refusal::{Result, refuse};
use crate::valuation::findings::{has_signal, no_signal};
use crate::valuation::scores::{ScoreKind, Shortcut, accuracy};
use crate::valuation::{Estimate, Plan, Players, RunSettings, Stability, Summing, Valuation};
use crate::wording::{fixed, percent, quoted, rough};

/// The output is measured from that of the empty set, which is therefore worth 0 as it is under any score.
const PROBABILITY: ScoreKind = ScoreKind {
    name: "probability",
    title: "Probability",
    advice: "",
    earn: |prediction, truth| prediction.outputs[truth.label] - 1.0 / prediction.outputs.len() as f64,
    shortcut: Shortcut::None,
    ..accuracy::KIND
};
const MARGIN: ScoreKind = ScoreKind {
    name: "margin",
    title: "Margin",
    earn: |prediction, truth| prediction.outputs[truth.label],
    ..PROBABILITY
};
const PREDICTION: ScoreKind = ScoreKind {
    name: "prediction",
    title: "Prediction",
    earn: |prediction, truth| prediction.outputs[0] - truth.median,
    ..PROBABILITY
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ExplainResult {
    pub explained: Vec<Explained>,
    /// Every training row, in the table's order. The values sum to `output` less `empty`.
    pub rows: Vec<TrainingRow>,
    /// The mean output for the explained rows: of a model that has learnt nothing, and of one that has learnt all.
    pub empty: f64,
    pub output: f64,
    #[serde(flatten)]
    pub remarks: Remarks,
    pub settings: RunSettings,
    /// The estimated Spearman correlation with a run from another seed.
    pub agreement: Option<f64>,
    pub stability: Stability,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct TrainingRow {
    /// The row's number in the table, from 1.
    pub row: usize,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    #[tsify(optional)]
    pub id: Option<String>,
    pub label: String,
    /// Above 0 if the row pushes the model towards the explained class.
    pub value: f64,
    pub stderr: Option<f64>,
}

/// Explains the rows in focus, or else the model's most confident mistake.
pub fn valuation(
    mut dataset: Dataset,
    mut focus: Focus,
    class: Option<usize>,
    settings: &Settings,
    stop: &StoppingRule,
) -> Result<Valuation<ExplainResult>> {
    let gives_probabilities = check_model(&dataset, settings)?.gives_probabilities;
    let settings = Settings { method: "tmc".into(), ..settings.clone() };
    let score = match dataset.target.measured {
        Some(_) => &PREDICTION,
        None if gives_probabilities => &PROBABILITY,
        None => &MARGIN,
    };
    let plan = Plan { score, ..Plan::of(&settings)? };
    dataset.check_rows()?;
    let is_chosen = !focus.places.is_empty();
    if !is_chosen {
        let Some(place) = most_confident_mistake(&dataset, &settings)? else {
            refuse!("The model makes no mistake on this table. Name the rows to explain.");
        };
        focus.places.push(place);
    }
    // Only the coordinator concludes, so only it needs the test for a signal.
    let whole = dataset.clone();
    let doubt = LazyCell::new(move || (!has_signal(&whole)).then(no_signal));
    let mut trained = Trained::new(&dataset, &focus, &settings)?;
    focus.edit(&mut dataset, &Sentences::default());
    let (classes, explained) = trained.explained(&dataset, &focus.places, own_label(&dataset, class));
    // The explained rows become the only dev rows, labelled with the class that is asked about.
    dataset.rows_in(Part::Dev).into_iter().for_each(|row| dataset.parts[row] = Part::Unused);
    for (&place, class) in focus.places.iter().zip(classes) {
        (dataset.parts[place], dataset.target.labels[place]) = (Part::Dev, Some(class));
    }
    let players = Players::each_row(&dataset);
    let opening = prediction_verdict(&explained, gives_probabilities, is_chosen);
    Valuation::planned(dataset, players, plan, stop, move |summing| conclude(&explained, &opening, &doubt, summing))
}

fn conclude(explained: &[Explained], opening: &Verdict, doubt: &Option<Notice>, summing: Summing) -> ExplainResult {
    let Summing { dataset, plan, estimates, .. } = &summing;
    let row = |(place, estimate): (usize, &Estimate)| TrainingRow {
        row: dataset.number(place),
        id: dataset.ids.get(place).cloned(),
        label: dataset.target.name(place).unwrap_or_default(),
        value: estimate.value + 0.0,
        stderr: Some(estimate.error).filter(|error| error.is_finite()),
    };
    let notices: Vec<Notice> = doubt.iter().chain(&dataset.notices).cloned().chain(summing.about_failures()).collect();
    ExplainResult {
        rows: dataset.rows_in(Part::Train).into_iter().zip(&estimates.players).map(row).collect(),
        empty: match Targets::of(dataset, &dataset.rows_in(Part::Train), &[]) {
            Some(targets) => targets.median,
            None if plan.model.gives_probabilities => 1.0 / dataset.target.classes.len() as f64,
            None => 0.0,
        },
        output: mean_output(explained),
        explained: explained.to_vec(),
        remarks: Remarks::new(vec![opening.clone(), summing.ranking()], notices),
        agreement: summing.agreement,
        stability: summing.stability,
        settings: summing.settings,
    }
}

fn prediction_verdict(explained: &[Explained], gives_probabilities: bool, is_chosen: bool) -> Verdict {
    let output = mean_output(explained);
    let is_one_class = explained.iter().all(|row| row.class == explained[0].class);
    let class = if is_one_class { quoted(&explained[0].class) } else { "each row’s label".into() };
    let (whom, mean) = match explained {
        [only] => (format!("row {}", only.row), ""),
        _ => (format!("these {} rows", explained.len()), "mean "),
    };
    let (finding, push) = match explained[0].predicted.as_str() {
        None => (format!("the model’s {mean}prediction of {class} is {}", rough(output)), "pull it down".into()),
        Some(predicted) => {
            let predicts = if mean.is_empty() { format!("predicts {} and ", quoted(predicted)) } else { String::new() };
            let output = match gives_probabilities {
                true => format!("probability of {}", percent(output, 1)),
                false => format!("margin of {}", fixed(output, 2)),
            };
            (format!("the model {predicts}gives {class} a {mean}{output}"), format!("push the model away from {class}"))
        }
    };
    let choice = if is_chosen { "" } else { "No row was named, and this is the model’s most confident mistake. " };
    Verdict::new("prediction", if is_chosen { "named" } else { "worst-mistake" }, format!("For {whom}, {finding}."))
        .because(format!("{choice}Training rows with a value below 0 {push}."))
}
