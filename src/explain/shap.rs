//! SHAP of many rows as a job: a unit is one row.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::explainer::{Explainer, ShapPlayers, ShapShare, Shares};
use super::focus::{Focus, candidates, seeded};
use crate::data::{Dataset, Part};
use crate::job::Job;
use crate::notice::{Remarks, Verdict};
use crate::options::Settings;
use crate::refusal::{Result, refuse};
use crate::stats::counts;
use crate::wording::{counted, names};

/// A beeswarm of more rows than this shows no more.
const MOST_IN_OVERVIEW: usize = 500;
const MOST_NAMED: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ShapResult {
    pub rows: Vec<ShapRow>,
    /// Each player's mean absolute value, the largest first. A word counts as 0 in a row that lacks it.
    pub importance: IndexMap<String, f64>,
    pub players: ShapPlayers,
    /// The numbers of the table's rows that stand in for absent columns.
    pub background: Vec<usize>,
    #[serde(flatten)]
    pub remarks: Remarks,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ShapRow {
    /// The row's number in its file, from 1.
    pub row: usize,
    pub class: String,
    /// The model's mean probability of the class over the background, and for this row. For svm, they are margins,
    /// and for a numeric target, predicted numbers.
    pub base: f64,
    pub prediction: f64,
    /// They sum to `prediction` less `base`.
    pub values: IndexMap<String, f64>,
    /// Null if the values are exact.
    pub stderr: Option<IndexMap<String, f64>>,
}

pub struct Shap {
    explainer: Explainer,
    /// Empty for a whole table, whose model has learnt every training row.
    focus: Focus,
    /// The row of each unit.
    places: Vec<usize>,
    class: Option<usize>,
    players: ShapPlayers,
    background: Vec<usize>,
    rows: Vec<ShapRow>,
}

/// The rows of an overview. They come in a seeded order, so that those done so far are a fair sample.
pub fn overview_rows(dataset: &Dataset, seed: u32) -> Vec<usize> {
    seeded(dataset, &candidates(dataset).collect::<Vec<_>>(), MOST_IN_OVERVIEW, seed)
}

/// The rarer of two classes, and the second where they tie. `None` if there are more.
fn rarer_of_two(dataset: &Dataset) -> Option<usize> {
    let sizes = counts(dataset.labels_of(&dataset.rows_in(Part::Train)), dataset.target.classes.len());
    let present: Vec<usize> = (0..sizes.len()).filter(|&class| sizes[class] > 0).collect();
    let [first, second] = present[..] else { return None };
    Some(if sizes[first] < sizes[second] { first } else { second })
}

impl Shap {
    /// Explains the rows in focus, or else all of them.
    pub fn new(dataset: Dataset, focus: Focus, class: Option<usize>, settings: &Settings) -> Result<Self> {
        let Some(players) = ShapPlayers::of(&dataset) else {
            refuse!(
                "SHAP shares a prediction among columns, and these rows are each one picture or vector. \
                 “explain” finds the training rows behind a prediction for any table."
            );
        };
        let is_whole = focus.places.is_empty();
        Ok(Self {
            places: if is_whole { candidates(&dataset).collect() } else { focus.places.clone() },
            class: class.or(rarer_of_two(&dataset).filter(|_| is_whole)),
            background: match players {
                ShapPlayers::Columns => focus.background(&dataset, settings.seed)?,
                ShapPlayers::Words => focus.training_rows(&dataset).map(|_| Vec::new())?,
            },
            explainer: Explainer::new(dataset, settings)?,
            rows: Vec::new(),
            focus,
            players,
        })
    }

    /// Explains as many rows as a chart can show.
    pub fn overview(dataset: Dataset, class: Option<usize>, settings: &Settings) -> Result<Self> {
        let places = overview_rows(&dataset, settings.seed);
        Ok(Self { places, ..Self::new(dataset, Focus::default(), class, settings)? })
    }

    fn verdict(&self, importance: &IndexMap<String, f64>) -> Verdict {
        let leading: Vec<&String> = importance.iter().filter(|pair| *pair.1 > 0.0).map(|pair| pair.0).collect();
        let (leading, rows) = (&leading[..leading.len().min(MOST_NAMED)], counted(self.rows.len(), "row"));
        let (code, message) = match leading {
            [] => ("none", "Nothing in these rows moves the model’s output.".into()),
            _ => ("leading", format!("For {rows}, the model’s output depends most on {}.", names(leading))),
        };
        Verdict::new("importance", code, message)
            .because("SHAP describes the model, not causes, and related columns share their credit.")
            .about(leading)
    }
}

impl Job for Shap {
    type Output = Option<ShapRow>;
    type Report = ShapResult;

    fn units(&self) -> Option<usize> {
        Some(self.places.len())
    }

    fn run(&mut self, unit: usize) -> Option<ShapRow> {
        let place = self.places[unit];
        let label = self.explainer.dataset.target.labels[place].filter(|_| !self.focus.places.is_empty());
        let class = self.class.or(label);
        // Whatever could be refused was, when the job began.
        let answer = self.explainer.with_model(&self.focus, |asking| {
            let (classes, mut explained) = asking.trained.explained(asking.dataset, &[place], |_| class);
            let row = explained.swap_remove(0);
            let Shares { base, shares, exact } = asking.shares(place, classes[0], row.output);
            let each =
                |part: fn(&ShapShare) -> f64| shares.iter().map(|share| (share.name.clone(), part(share))).collect();
            let (values, stderr) = (each(|share| share.value), (!exact).then(|| each(|share| share.stderr)));
            ShapRow { row: row.row, class: row.class, base, prediction: row.output, values, stderr }
        });
        answer.ok()
    }

    fn absorb(&mut self, _unit: usize, output: Option<ShapRow>) {
        self.rows.extend(output);
    }

    fn has_report(&self) -> bool {
        !self.rows.is_empty()
    }

    fn report(&mut self) -> Option<ShapResult> {
        let (dataset, mut importance) = (&self.explainer.dataset, IndexMap::<String, f64>::new());
        for (name, value) in self.rows.iter().flat_map(|row| &row.values) {
            *importance.entry(name.clone()).or_default() += value.abs() / self.rows.len() as f64;
        }
        importance.sort_by(|_, a, _, b| b.total_cmp(a));
        self.has_report().then(|| ShapResult {
            rows: self.rows.clone(),
            players: self.players,
            background: self.background.iter().map(|&place| dataset.number(place)).collect(),
            remarks: Remarks::new(vec![self.verdict(&importance)], dataset.notices.clone()),
            importance,
        })
    }
}
