//! SHAP values of one row or a few. It keeps the model between questions, so that an edited cell is answered at once.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::columns::AdditiveGame;
use super::focus::Focus;
use super::survey::number;
use super::trained::{Explained, Trained, check_model, mean_output, own_label};
use super::words::{Phrase, WordGame};
use crate::data::{Dataset, Sentences};
use crate::game::{Attribution, Interventional, ModelGame, attribute, column_ranges, team_worths};
use crate::options::Settings;
use crate::random::{Purpose, derive};
use crate::refusal::Result;
use crate::stats::descending;
use crate::table::Cells;

/// Who shares a prediction in SHAP's game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ShapPlayers {
    Columns,
    Words,
}

impl ShapPlayers {
    /// `None` for pictures and vectors, whose numbers are no columns that a person could name.
    pub fn of(dataset: &Dataset) -> Option<Self> {
        match &dataset.features[..] {
            _ if dataset.text_of(0).is_some() => Some(Self::Words),
            [only] if matches!(only.cells, Cells::Vectors(_)) => None,
            _ => Some(Self::Columns),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ShapShare {
    pub name: String,
    pub value: f64,
    /// 0 if the value is exact.
    pub stderr: f64,
}

/// One row's SHAP values.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shares {
    pub base: f64,
    pub shares: Vec<ShapShare>,
    pub exact: bool,
}

/// The SHAP values of the rows in focus, as a mean if there are several.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShapWaterfall {
    pub explained: Vec<Explained>,
    /// False if the outputs are margins, or the numbers of a numeric target.
    pub gives_probabilities: bool,
    pub base: f64,
    /// `base` plus every share.
    pub output: f64,
    /// The largest first. There are none for pictures and vectors.
    pub shares: Vec<ShapShare>,
    pub players: Option<ShapPlayers>,
    pub exact: bool,
    /// How many rows stand in for absent columns.
    pub background: usize,
    /// The first row's sentence in pieces, each with the name of its share. Empty unless the players are words.
    pub pieces: Vec<(String, String)>,
    /// The first row's number or category's code in each column; null where it has neither.
    pub cells: Vec<Option<f64>>,
}

pub struct Explainer {
    pub(super) dataset: Dataset,
    settings: Settings,
    sentences: Sentences,
    /// With the rows that it was kept from.
    trained: Option<(Vec<usize>, Trained)>,
}

impl Explainer {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        check_model(&dataset, settings)?;
        dataset.check_rows()?;
        Ok(Self { dataset, settings: settings.clone(), sentences: Sentences::default(), trained: None })
    }

    /// Lends the model that never saw the rows in focus, while their edits are in force.
    pub(super) fn with_model<T>(&mut self, focus: &Focus, ask: impl FnOnce(&mut Asking) -> T) -> Result<T> {
        let trained = match self.trained.take().filter(|(held_out, _)| *held_out == focus.places) {
            Some((_, trained)) => trained,
            None => Trained::new(&self.dataset, focus, &self.settings)?,
        };
        let trained = &mut self.trained.insert((focus.places.clone(), trained)).1;
        let undo = focus.edit(&mut self.dataset, &self.sentences);
        let seed = self.settings.seed.into();
        let answer = ask(&mut Asking { dataset: &self.dataset, sentences: &self.sentences, trained, seed });
        undo.edit(&mut self.dataset, &self.sentences);
        Ok(answer)
    }

    pub fn waterfall(&mut self, focus: &Focus, class: Option<&str>) -> Result<ShapWaterfall> {
        let class = class.map(|name| self.dataset.target.named(name)).transpose()?;
        self.with_model(focus, |asking| {
            let dataset = asking.dataset;
            let (classes, explained) = asking.trained.explained(dataset, &focus.places, own_label(dataset, class));
            let (players, weight) = (ShapPlayers::of(dataset), 1.0 / explained.len() as f64);
            let (mut base, mut exact, mut sums) = (0.0, true, IndexMap::new());
            for ((&place, &class), row) in focus.places.iter().zip(&classes).zip(&explained) {
                let own = asking.shares(place, class, row.output);
                (base, exact) = (base + weight * own.base, exact && own.exact);
                for ShapShare { name, value, stderr } in own.shares.into_iter().filter(|_| players.is_some()) {
                    let sum = sums.entry(name.clone()).or_insert(ShapShare { name, value: 0.0, stderr: 0.0 });
                    (sum.value, sum.stderr) = (sum.value + weight * value, sum.stderr.hypot(weight * stderr));
                }
            }
            let sizes: Vec<f64> = sums.values().map(|share| share.value.abs()).collect();
            let phrase = Phrase::of(focus.places.first().and_then(|&place| dataset.text_of(place)).unwrap_or(""));
            ShapWaterfall {
                output: mean_output(&explained),
                gives_probabilities: asking.trained.gives_probabilities,
                shares: descending(&sizes).into_iter().map(|place| sums[place].clone()).collect(),
                background: asking.trained.background.count(),
                pieces: phrase.pieces.iter().map(|&(piece, word)| (piece.into(), phrase.words[word].clone())).collect(),
                cells: dataset.features.iter().map(|feature| number(&feature.cells, *focus.places.first()?)).collect(),
                explained,
                base,
                players,
                exact,
            }
        })
    }

    /// The eight worths of the game in which the two `named` players play alone, and all the others as one.
    pub fn three_player_worths(&mut self, focus: &Focus, class: Option<&str>, named: [&str; 2]) -> Result<Vec<f64>> {
        let class = class.map(|name| self.dataset.target.named(name)).transpose()?;
        self.with_model(focus, |asking| {
            let (classes, _) =
                asking.trained.explained(asking.dataset, &focus.places, own_label(asking.dataset, class));
            let mut means = vec![0.0; 8];
            for (&place, &class) in focus.places.iter().zip(&classes) {
                let (_, worths) = asking.play(place, class, |names, game| {
                    let team = |name: &String| named.iter().position(|own| own == name).unwrap_or(2);
                    let members = |wanted: usize| (0..names.len()).filter(|&at| team(&names[at]) == wanted).collect();
                    team_worths(game, &[0, 1, 2].map(members))
                });
                means.iter_mut().zip(worths).for_each(|(mean, worth)| *mean += worth / classes.len() as f64);
            }
            means
        })
    }
}

pub(super) struct Asking<'a> {
    pub dataset: &'a Dataset,
    pub trained: &'a mut Trained,
    sentences: &'a Sentences,
    seed: u64,
}

impl Asking<'_> {
    /// Sets up a row's game, and gives its players' names and what `solve` makes of it.
    fn play<T>(
        &mut self,
        place: usize,
        class: usize,
        solve: impl FnOnce(&[String], &mut dyn ModelGame) -> T,
    ) -> (Vec<String>, T) {
        let Self { dataset, trained, sentences, .. } = self;
        if let Some(text) = dataset.text_of(place) {
            let phrase = Phrase::of(text);
            let names: Vec<String> = phrase.words.iter().cloned().collect();
            let predict = |texts: &mut dyn Iterator<Item = String>| {
                trained.outputs(texts.flat_map(|text| sentences.vector(dataset, &text)).map(f64::from).collect(), class)
            };
            let solved = solve(&names, &mut WordGame { phrase: &phrase, predict });
            return (names, solved);
        }
        let names: Vec<String> = dataset.features.iter().map(|feature| feature.name.clone()).collect();
        let (row, columns) =
            (&trained.encoder.encode(dataset, &[place]).values, &column_ranges(&trained.encoder.widths()));
        let solved = match &trained.additive {
            Some(model) => solve(&names, &mut AdditiveGame::new(model, &trained.background, columns, row, class)),
            None => {
                let background = &trained.background.values.clone();
                let predict = |rows| trained.outputs(rows, class);
                solve(&names, &mut Interventional { row, background, columns, predict })
            }
        };
        (names, solved)
    }

    /// `output` is the model's own, for the whole row.
    pub fn shares(&mut self, place: usize, class: usize, output: f64) -> Shares {
        let seed = derive(self.seed, Purpose::Example, &[place]);
        let (names, Attribution { values, errors, base, total, exact }) =
            self.play(place, class, |_, game| attribute(game, seed));
        // The quick arithmetic is off by parts in a million. Those go to the largest shares, so that the sum holds.
        let size: f64 = values.iter().map(|value| value.abs()).sum();
        let (base, rounding) = if size > 0.0 { (base, (output - total) / size) } else { (output, 0.0) };
        let share = |((name, value), stderr): ((String, f64), f64)| ShapShare {
            name,
            value: value + rounding * value.abs() + 0.0,
            stderr,
        };
        Shares { base, shares: names.into_iter().zip(values).zip(errors).map(share).collect(), exact }
    }
}
