//! What dropping rows comes to, in numbers and in words.

use serde::Serialize;
use tsify::Tsify;

use super::{Choice, Curves, Pruning, SHARES};
use crate::data::Part;
use crate::experiment::growth::Interval;
use crate::notice::{Remarks, Verdict};
use crate::options::Settings;
use crate::wording::{counted, fixed, percent, quoted, signed};

/// A gain of under half a point is no reason to hold back the word "harms".
const SLIGHT: f64 = 0.005;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct PruneResult {
    /// The shares of the rows that are dropped, from 0, and how many rows that is.
    pub shares: Vec<f64>,
    pub counts: Vec<usize>,
    /// The score at each share, and that of dropping as many rows of each class at random.
    pub curve: Vec<f64>,
    pub random: Vec<f64>,
    /// Bounds on the change from dropping none. Each holds for all the shares at once, 19 times in 20.
    pub low: Vec<f64>,
    pub high: Vec<f64>,
    pub verdict: PruneVerdict,
    /// The numbers of the rows to drop. Empty unless that helps.
    pub drop: Vec<usize>,
    /// The numbers of the rows in the order in which they are dropped.
    pub order: Vec<usize>,
    /// What each share comes to, and the place of the one that the verdict speaks of.
    pub steps: Vec<Verdict>,
    pub step: usize,
    /// The classifier that was retrained.
    pub retrained: String,
    #[tsify(type = "Required<Settings>")]
    pub settings: Settings,
    #[serde(flatten)]
    pub remarks: Remarks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PruneVerdict {
    Helps,
    Harms,
    CannotTell,
}

impl PruneVerdict {
    fn of(change: &Interval) -> Self {
        match change {
            Interval { low, .. } if *low > 0.0 => Self::Helps,
            Interval { high, .. } if *high < 0.0 => Self::Harms,
            _ => Self::CannotTell,
        }
    }

    fn code(self) -> &'static str {
        match self {
            Self::Helps => "helps",
            Self::Harms => "harms",
            Self::CannotTell => "cannot-tell",
        }
    }
}

/// The verdict on all the steps together, and the step that shows it best.
fn overall(changes: &[Interval]) -> (PruneVerdict, usize) {
    let with = |verdict| (1..changes.len()).filter(move |&step| PruneVerdict::of(&changes[step]) == verdict);
    // Of equal gains, the one that drops fewest rows wins.
    let by_gain = |&a: &usize, &b: &usize| changes[a].mean.total_cmp(&changes[b].mean).then(b.cmp(&a));
    // Bounds widen as more rows go, so the surest gain drops no more rows than it needs to.
    let by_sureness = |&a: &usize, &b: &usize| changes[a].low.total_cmp(&changes[b].low).then(b.cmp(&a));
    let best = (1..changes.len()).max_by(by_gain).unwrap_or(0);
    match (with(PruneVerdict::Helps).max_by(by_sureness), with(PruneVerdict::Harms).next()) {
        (Some(step), _) => (PruneVerdict::Helps, step),
        (None, Some(step)) if changes[best].mean < SLIGHT => (PruneVerdict::Harms, step),
        _ => (PruneVerdict::CannotTell, best),
    }
}

impl Pruning {
    pub fn report(&self) -> Option<PruneResult> {
        let curves = self.curves()?;
        let train = self.dataset.rows_in(Part::Train);
        let places = self.order(&train, 0..self.valuations());
        let counts = self.choice.counts(&self.dataset, &train, &places);
        let order: Vec<usize> = places.iter().map(|&row| self.dataset.file_rows[row]).collect();
        let (verdict, step) = overall(&curves.changes);
        let steps: Vec<Verdict> =
            counts.iter().enumerate().map(|(step, &count)| self.of_step(curves, step, count)).collect();
        let judges = self.cuts.iter().map(|cut| cut.judges.len()).sum();
        let verdicts = vec![
            self.in_all(verdict, &steps[step], counts[step]),
            Verdict::new("judges", "measured", self.judges.told(judges, self.valuations() > 0)),
        ];
        let mut drop = if verdict == PruneVerdict::Helps { order[..counts[step]].to_vec() } else { Vec::new() };
        drop.sort_unstable();
        Some(PruneResult {
            shares: match self.choice {
                Choice::Given(_) => vec![0.0, order.len() as f64 / train.len() as f64],
                _ => SHARES.into(),
            },
            curve: curves.chosen.clone(),
            random: curves.random.clone(),
            low: curves.changes.iter().map(|change| change.low).collect(),
            high: curves.changes.iter().map(|change| change.high).collect(),
            retrained: self.model.name.into(),
            settings: self.plan.settings.clone(),
            remarks: Remarks::new(verdicts, [curves.notices.clone(), self.notices()].concat()),
            counts,
            verdict,
            drop,
            order,
            steps,
            step,
        })
    }

    /// Such as "the 20 lowest-valued rows".
    fn rows_told(&self, count: Option<usize>) -> String {
        let rows = |noun: &str| count.map_or(format!("{noun}s"), |count| counted(count, noun));
        let name = |class: usize| quoted(&self.dataset.target.classes[class]);
        match self.choice {
            Choice::Lowest => format!("the {}", rows("lowest-valued row")),
            Choice::Harming { own, other } => {
                format!("the {} of {} most harmful to {}", rows("row"), name(own), name(other))
            }
            Choice::Given(_) => format!("the {}", rows("chosen row")),
        }
    }

    fn of_step(&self, Curves { chosen, random, changes, mistakes, .. }: &Curves, step: usize, count: usize) -> Verdict {
        let [before, after, random] = [chosen[0], chosen[step], random[step]].map(|score| percent(score, 1));
        if count == 0 {
            return Verdict::new("step", "none", format!("With every row kept, the score is {before}."));
        }
        let (verdict, rows) = (PruneVerdict::of(&changes[step]), self.rows_told(Some(count)));
        let message = match verdict {
            PruneVerdict::CannotTell => format!("We cannot tell whether dropping {rows} helps."),
            _ => format!("Dropping {rows} {}.", verdict.code()),
        };
        let [low, high] = [changes[step].low, changes[step].high].map(|change| signed(100.0 * change, 1));
        let mut grounds = format!(
            "The score goes from {before} to {after}; the true change is likely between {low} and {high} points. \
             Dropping as many at random gives {random}."
        );
        if let Some(mistakes) = mistakes {
            let [before, after] = [0, step].map(|step| fixed(mistakes[step] as f64, 0));
            grounds += &format!(" Mistakes of this kind go from {before} to {after}.");
        }
        Verdict::new("step", verdict.code(), message).because(grounds)
    }

    fn in_all(&self, verdict: PruneVerdict, step: &Verdict, count: usize) -> Verdict {
        let all = self.rows_told(None);
        let (message, lead) = match verdict {
            _ if verdict == PruneVerdict::Helps || matches!(self.choice, Choice::Given(_)) => {
                (step.message.clone(), String::new())
            }
            PruneVerdict::Harms => (
                format!("Dropping {all} harms, so keep them."),
                format!("It shows with {} gone. ", counted(count, "row")),
            ),
            _ => (
                format!("We cannot tell that dropping {all} helps, so keep them."),
                format!("The best try drops {}. ", counted(count, "row")),
            ),
        };
        Verdict::new("pruning", verdict.code(), message).because(lead + &step.grounds)
    }
}
