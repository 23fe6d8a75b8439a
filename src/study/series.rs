//! The studies that take several steps: a comparison, and a pruning.

use super::StudyResult;
use super::stage::JobStage;
use super::steps::Series;
use crate::bytes::Bytes;
use crate::experiment::comparison::{self, Comparison, NeededStep, Work};
use crate::experiment::pruning::{self, NearlySettled, Pruning, Retraining};
use crate::experiment::ranking::Rankings;
use crate::experiment::removal::Removal;
use crate::experiment::trial::Trial;
use crate::job::Job;
use crate::options::StoppingRule;
use crate::refusal::Result;

impl Series for Comparison {
    type Step = comparison::Step;
    type Finding = comparison::Finding;

    fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.recall(note)
    }

    fn next_step(&mut self) -> Result<Option<(Self::Step, Vec<String>)>> {
        Ok(self.advance()?.map(|NeededStep { step, keys }| (step, keys)))
    }

    fn open(&self, step: &Self::Step, stop: &StoppingRule) -> Result<JobStage<Vec<Self::Finding>>> {
        let dataset = Trial::new(self.dataset.clone(), &step.trial)?.dataset;
        let rankings = |all: <Rankings as Job>::Report| all.into_iter().map(Self::Finding::Ranking).collect();
        let curve = |curve| vec![Self::Finding::Curve(curve)];
        Ok(match &step.work {
            Work::Rank { settings, methods } => {
                JobStage::new(Rankings::new(&dataset, settings, methods, stop)?, stop, rankings)
            }
            Work::Remove(design) => JobStage::new(Removal::new(&dataset, design)?, &StoppingRule::default(), curve),
        })
    }

    /// Valuing is nearly all of an entrant's turn.
    fn share(&self, open: Option<(&Self::Step, f64)>) -> f64 {
        self.share(open.filter(|(step, _)| matches!(step.work, Work::Rank { .. })).map_or(0.0, |(_, part)| part))
    }

    fn result(&self) -> Option<StudyResult> {
        self.report().map(StudyResult::Compare)
    }
}

impl Series for Pruning {
    type Step = pruning::Step;
    type Finding = pruning::Finding;

    fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.recall(note)
    }

    fn next_step(&mut self) -> Result<Option<(Self::Step, Vec<String>)>> {
        Ok(self.needed_step().map(|(step, key)| (step, vec![key])))
    }

    fn open(&self, step: &Self::Step, stop: &StoppingRule) -> Result<JobStage<Vec<Self::Finding>>> {
        let values = |result| vec![Self::Finding::of_values(result)];
        let curves = |curves| vec![Self::Finding::Curves(curves)];
        Ok(match step {
            Self::Step::Value(cut) if self.averages() => {
                JobStage::new(NearlySettled::new(self.valuation(*cut, stop)?), stop, values)
            }
            Self::Step::Value(cut) => JobStage::new(self.valuation(*cut, stop)?, stop, values),
            Self::Step::Retrain(orders) => {
                JobStage::new(Retraining::new(self, orders), &StoppingRule::default(), curves)
            }
        })
    }

    fn share(&self, open: Option<(&Self::Step, f64)>) -> f64 {
        self.share(open.map_or(0.0, |(_, part)| part))
    }

    fn result(&self) -> Option<StudyResult> {
        self.report().map(StudyResult::Prune)
    }
}
