//! What a set of players is worth: a classifier, a score and, for CS-Shapley, a class and an environment.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::contour;
use super::plan::Plan;
use super::players::Lineup;
use super::scores::Scoring;
use crate::data::Problem;
use crate::model::{Fitting, Learner, ModelKind, Pace};
use crate::stats::{argmax, counts};

/// Players who share out one worth.
pub struct Subgame {
    pub players: Vec<usize>,
    /// The class that plays for a_in · c^a_out, or `None` when everyone plays for the plain score.
    pub class: Option<usize>,
    /// The players of each other class, from whom environments are drawn.
    pub others: Vec<Vec<usize>>,
}

impl Subgame {
    /// The earnings that the game is played for: those of its class, or all of them.
    pub fn own(&self, earnings: &[f64]) -> f64 {
        self.class.map_or_else(|| earnings.iter().sum(), |class| earnings[class])
    }
}

/// The model trained on every row, on each dev class.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FullModel {
    pub correct: Vec<u32>,
    /// Parts of the score.
    pub shares: Vec<f64>,
}

/// Training gives *earnings*: the weight of the dev rows that a model gets right, class by class. They are the costly
/// part, so workers send them to the coordinator, which turns them into a [`Self::worth`].
pub struct Utility {
    /// The rows without their features, which is all that the coordinator needs.
    pub outline: Problem,
    encode: Box<dyn Fn() -> Problem>,
    problem: OnceCell<Rc<Problem>>,
    pub players: Lineup,
    pub games: Vec<Subgame>,
    pub scoring: Scoring,
    /// The earnings of a coalition that has no rows.
    pub empty: Vec<f64>,
    base: f64,
    /// What earning 1 in class is worth, for each whole amount earned outside it. A power costs more than a KNN step.
    rates: OnceCell<Vec<f64>>,
    model: &'static ModelKind,
    fitting: Fitting,
    /// Built on first use, since the coordinator never trains.
    learner: Option<Learner>,
    /// If the players are annotators, those who were last trained on.
    panel: Vec<usize>,
}

/// A player's class is that of its first row.
fn class_games(problem: &Problem, players: &Lineup) -> Vec<Subgame> {
    let mut by_class = vec![Vec::new(); problem.classes];
    (0..players.count()).for_each(|player| by_class[problem.train.labels[players.rows[player][0]]].push(player));
    let present = || by_class.iter().enumerate().filter(|(_, players)| !players.is_empty());
    let game = |(class, players): (usize, &Vec<usize>)| Subgame {
        players: players.clone(),
        class: Some(class),
        others: present().filter(|other| other.0 != class).map(|other| other.1.clone()).collect(),
    };
    present().map(game).collect()
}

impl Utility {
    /// `encode` gives the rows of the `outline` with their features.
    pub fn new(outline: Problem, encode: impl Fn() -> Problem + 'static, players: Lineup, plan: &Plan) -> Self {
        let problem = players.applied_to(outline);
        let games = match plan.method.classwise {
            true => class_games(&problem, &players),
            false => vec![Subgame { players: (0..players.count()).collect(), class: None, others: Vec::new() }],
        };
        let scoring = Scoring::new(plan.score, &problem);
        let mut empty = vec![0.0; problem.classes];
        // With no rows, sets of rows always guess the commonest dev class. Guessing a number earns nothing.
        if let Some(class) = argmax(counts(problem.dev.labels.iter().copied(), problem.classes))
            .filter(|_| players.are_sets && problem.targets.is_none())
        {
            empty[class] = problem.dev.of_class(class).iter().map(|&row| scoring.weights()[row]).sum();
        }
        Self {
            scoring,
            empty,
            outline: problem,
            encode: Box::new(encode),
            problem: OnceCell::new(),
            players,
            games,
            base: plan.settings.base,
            rates: OnceCell::new(),
            model: plan.model,
            fitting: Fitting { tight: !plan.samples(), seed: plan.settings.seed.into() },
            learner: None,
            panel: Vec::new(),
        }
    }

    /// Encodes the rows on first use.
    pub fn problem(&self) -> &Rc<Problem> {
        self.problem.get_or_init(|| Rc::new(self.players.applied_to((self.encode)())))
    }

    /// Frees the model and the features, until they are needed again.
    pub fn rest(&mut self) {
        (self.learner, self.problem) = (None, OnceCell::new());
    }

    /// The earnings of a model that learns the coalition's rows and no others.
    pub fn train(&mut self, coalition: &[usize]) -> &[f64] {
        self.learn(coalition, Learner::fit)
    }

    /// The same, and far sooner if the coalition that was last trained had most of these rows.
    pub fn change_to(&mut self, coalition: &[usize]) -> &[f64] {
        self.learn(coalition, Learner::change_to)
    }

    fn learn(&mut self, coalition: &[usize], how: for<'a> fn(&'a mut Learner, &[usize]) -> &'a mut Learner) -> &[f64] {
        let rows = self.players.rows_of(coalition);
        if self.players.are_annotators() {
            self.panel = coalition.to_vec();
        }
        let problem = self.problem().clone();
        let learner = self.learner.get_or_insert_with(|| Learner::new(self.model, problem, self.fitting));
        if how(learner, &rows).is_empty() { &self.empty } else { self.scoring.earnings(learner) }
    }

    pub fn pace(&self) -> Pace {
        self.model.pace
    }

    /// Remembers the model of the coalition that was last trained.
    pub fn mark(&mut self) {
        self.learner.iter_mut().for_each(Learner::mark);
    }

    /// Goes back to the marked coalition, without training if the classifier can.
    pub fn return_to_mark(&mut self) {
        // Annotators have no environment, so their mark is at nobody.
        self.panel.clear();
        self.learner.iter_mut().for_each(Learner::return_to_mark);
    }

    /// The earnings once `player` has joined the coalition that was last trained.
    pub fn join(&mut self, player: usize) -> &[f64] {
        // One more annotator may change labels that were learnt already.
        if self.players.are_annotators() {
            return self.change_to(&[&self.panel[..], &[player]].concat());
        }
        let Some(learner) = &mut self.learner else { return &self.empty };
        for &row in &self.players.rows[player] {
            learner.add(row);
        }
        if learner.is_empty() { &self.empty } else { self.scoring.earnings(learner) }
    }

    /// The same, on one class alone.
    pub fn join_for(&mut self, class: usize, player: usize) -> f64 {
        let Some(learner) = &mut self.learner else { return self.empty[class] };
        for &row in &self.players.rows[player] {
            learner.add(row);
        }
        self.scoring.earnings_on(class, learner)
    }

    /// The worth, and then each class's part of the score.
    pub fn measures(&self, game: &Subgame, earnings: &[f64]) -> Vec<f64> {
        let parts = earnings.iter().map(|earned| earned / self.scoring.total());
        [self.worth(game, earnings)].into_iter().chain(parts).collect()
    }

    pub fn worth(&self, game: &Subgame, earnings: &[f64]) -> f64 {
        game.own(earnings) * self.rate(game, earnings)
    }

    /// What earning 1 is worth in the game, given what is earned outside it.
    pub fn rate(&self, game: &Subgame, earnings: &[f64]) -> f64 {
        let total = self.scoring.total();
        let Some(class) = game.class else { return 1.0 / total };
        let rate = |outside: f64| contour::worth(1.0 / total, outside / total, self.base);
        let rates = self.rates.get_or_init(|| (0..=total as usize).map(|outside| rate(outside as f64)).collect());
        let outside = earnings.iter().sum::<f64>() - earnings[class];
        rates.get(outside as usize).filter(|_| outside.fract() == 0.0).map_or_else(|| rate(outside), |&rate| rate)
    }

    pub fn full_model(&mut self) -> FullModel {
        let mut learner = Learner::new(self.model, self.problem().clone(), Fitting { tight: true, ..self.fitting });
        let everyone = || self.players.rows_of(&Vec::from_iter(0..self.players.count()));
        let rows = if self.players.are_annotators() { everyone() } else { self.outline.train.all() };
        let correct = learner.fit(&rows).hits().to_vec();
        let total = self.scoring.total();
        FullModel { correct, shares: self.scoring.earnings(&mut learner).iter().map(|earned| earned / total).collect() }
    }

    /// How many fits gave up before converging since the last call.
    pub fn take_failures(&mut self) -> usize {
        self.learner.as_mut().map_or(0, Learner::take_failures)
    }
}
