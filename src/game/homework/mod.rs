//! Five kinds of question from one number.

mod games;
mod models;

use serde::Serialize;
use tsify::Tsify;

use super::marking::{Expected, MOST_PLACES, Mark};
use crate::random::{Generator, Purpose, generator};

const KINDS: [fn(&mut Generator) -> Solved; 5] =
    [games::whole_game, games::missing_worth, games::broken_axiom, models::shap, models::cs_shapley];

/// All that a student sees.
#[derive(Debug, Serialize, Tsify)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The first line holds the heads.
    pub table: Vec<Vec<String>>,
    pub blanks: Vec<Blank>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Blank {
    pub label: String,
    /// None, if the answer is a number.
    pub choices: Vec<String>,
}

enum Wanted {
    Number(Expected),
    /// The question asks for three decimals.
    Decimals(Expected),
    /// Each choice with the reason why it is wrong, which the right one lacks.
    Choice(Vec<(&'static str, Option<String>)>),
}

struct Solved {
    title: &'static str,
    text: String,
    table: Vec<Vec<String>>,
    blanks: Vec<(String, Wanted)>,
    /// The answers, and the way to them.
    key: String,
}

impl Wanted {
    fn choices(&self) -> Vec<String> {
        match self {
            Self::Number(_) | Self::Decimals(_) => Vec::new(),
            Self::Choice(choices) => choices.iter().map(|&(name, _)| name.into()).collect(),
        }
    }

    fn mark(&self, typed: &str) -> Mark {
        match self {
            Self::Number(expected) => expected.mark(typed),
            Self::Decimals(expected) => expected.mark_to(MOST_PLACES, typed),
            Self::Choice(choices) => match choices.iter().find(|(name, _)| *name == typed) {
                None => Mark::Blank,
                Some((_, hint)) => hint.clone().map_or(Mark::Right, Mark::Wrong),
            },
        }
    }
}

fn line(head: &str, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    std::iter::once(head.into()).chain(cells.into_iter().map(|cell| cell.to_string())).collect()
}

pub struct Homework(Vec<Solved>);

impl Homework {
    pub fn new(seed: u32) -> Self {
        Self((0..KINDS.len()).map(|kind| KINDS[kind](&mut generator(seed.into(), Purpose::Example, &[kind]))).collect())
    }

    pub fn questions(&self) -> Vec<Question> {
        let blank = |(label, wanted): &(String, Wanted)| Blank { label: label.clone(), choices: wanted.choices() };
        let question = |Solved { title, text, table, blanks, .. }: &Solved| Question {
            title: (*title).into(),
            text: text.clone(),
            table: table.clone(),
            blanks: blanks.iter().map(blank).collect(),
        };
        self.0.iter().map(question).collect()
    }

    pub fn mark(&self, question: usize, blank: usize, typed: &str) -> Mark {
        let wanted = self.0.get(question).and_then(|task| task.blanks.get(blank));
        wanted.map_or(Mark::Blank, |(_, wanted)| wanted.mark(typed))
    }

    pub fn key(&self) -> Vec<String> {
        self.0.iter().map(|task| task.key.clone()).collect()
    }
}
