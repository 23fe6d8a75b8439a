//! What the votes come to: how far the consensus can be trusted, and how often each annotator is right.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::advice::Advice;
use super::beliefs::Beliefs;
use super::counts::Mistake;
use super::labelled::Labelled;
use super::panel::VoteTally;
use super::range::{CheckCounts, Population};
use super::result::ReviewedRow;
use crate::notice::Verdict;
use crate::stats::{NORMAL_95, tidy};
use crate::wording::{counted, fixed, names, percent, quoted};

const FEWEST_VOTES_TO_SAY: usize = 10;
/// A confusion that was made once is no habit.
const FEWEST_CONFUSED: usize = 2;
const MOST_TOLD: usize = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ConsensusFindings {
    /// How many of the reviewed rows have votes, and for how many the consensus is not the label as given.
    pub rows: usize,
    pub changed: usize,
    /// How many of them look wrong, by their confidence.
    pub doubtful: f64,
    /// How the consensus from before any check fared in the spot checks, and a 95% range for its wrong labels.
    pub spot: CheckCounts,
    pub wrong_range: (usize, usize),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Annotator {
    pub votes: usize,
    /// The share of their votes that should be right, and its 95% interval; null with fewer than 10 votes.
    pub accuracy: Option<f64>,
    pub interval: Option<(f64, f64)>,
    /// Their commonest mistake.
    pub confusion: Option<Mistake>,
}

impl ConsensusFindings {
    /// `first` is each sample's consensus before any check.
    pub fn of(labelled: &Labelled, beliefs: &Beliefs, first: &[usize]) -> Self {
        let is_voted = |&sample: &usize| !labelled.votes(sample).is_empty();
        let voted = || labelled.dataset.spot_order().into_iter().map(|row| labelled.sample_of(row)).filter(is_voted);
        let is_checked = |&sample: &usize| labelled.check(sample).is_some();
        let was_wrong = |sample: usize| beliefs.answers[sample].map(|answer| answer != first[sample]);
        let spot = CheckCounts::of(voted().take_while(is_checked).map(was_wrong));
        let all = CheckCounts::of(voted().filter(is_checked).map(was_wrong));
        Self {
            rows: voted().count(),
            changed: voted().filter(|&sample| beliefs.standing(sample) != labelled.given[sample]).count(),
            doubtful: voted().filter(|sample| !is_checked(sample)).fold(0.0, |sum, sample| sum + beliefs.doubt(sample)),
            spot,
            wrong_range: Population::of(voted().count()).range(spot, all),
        }
    }

    pub fn verdict(&self, annotators: &IndexMap<String, Annotator>) -> Verdict {
        let count = |amount: usize| fixed(amount as f64, 0);
        let votes = counted(annotators.values().map(|annotator| annotator.votes).sum(), "vote");
        let (rows, (low, high)) = (count(self.rows), self.wrong_range);
        if self.spot.rows == 0 {
            let (annotators, changed) = (counted(annotators.len(), "annotator"), count(self.changed));
            let message = format!("The consensus of {votes} by {annotators} changes {changed} of the {rows} labels.");
            return Verdict::new("consensus", "unchecked", message).because(format!(
                "It looks wrong on about {}, and may be on far more, since a mistake that most annotators share looks \
                 right. Only checking random rows can tell.",
                counted(self.doubtful.round() as usize, "row")
            ));
        }
        let wrong = if low == high { count(low) } else { format!("{} to {}", count(low), count(high)) };
        let (checks, found) = (counted(self.spot.rows, "spot check"), count(self.spot.wrong));
        Verdict::new("consensus", "estimated", format!("The consensus was wrong on {wrong} of the {rows} rows."))
            .because(format!("That is a 95% range from {checks}, which found it wrong on {found}."))
    }
}

/// The consensus is also what is suggested and advised for the row, since the cleaned table will hold it.
pub fn with_consensus(row: &mut ReviewedRow, labelled: &Labelled, beliefs: &Beliefs, sample: usize) {
    let (consensus, doubt) = (beliefs.standing(sample), beliefs.doubt(sample));
    row.consensus = beliefs.classes.get(consensus).map(|&class| class.clone());
    row.confidence = row.consensus.as_ref().map(|_| 1.0 - doubt);
    row.suggested = row.consensus.clone().map(Into::into);
    let is_given = consensus == labelled.given[sample];
    (row.advice, row.guarded) =
        (Some(if is_given { Advice::by_odds(doubt, 0.0, true) } else { Advice::Relabel }), Some(false));
    let (all, mut votes) = (&labelled.dataset.votes, IndexMap::<String, usize>::new());
    all.of_rows[labelled.rows[sample]]
        .iter()
        .for_each(|vote| *votes.entry(all.classes[vote.1].clone()).or_default() += 1);
    votes.sort_by(|a, first, b, second| (second, a).cmp(&(first, b)));
    row.votes = Some(votes);
}

/// Wilson's interval, for the nearest whole number of right votes.
fn interval(share: f64, votes: f64) -> (f64, f64) {
    let (right, imagined) = ((share * votes).round(), NORMAL_95 * NORMAL_95);
    let margin = NORMAL_95 * (right * (votes - right) / votes + imagined / 4.0).sqrt();
    let [low, high] = [-margin, margin].map(|step| tidy((right + imagined / 2.0 + step) / (votes + imagined)));
    (low.clamp(0.0, share), high.clamp(share, 1.0))
}

/// In the order in which they first voted. A vote for a class that is no row's label counts as wrong.
pub fn annotators(labelled: &Labelled, beliefs: &Beliefs) -> IndexMap<String, Annotator> {
    let all = &labelled.dataset.votes;
    let mut tally = VoteTally::default();
    let mut cast = vec![0; all.annotators.len()];
    for (row, truth) in labelled.rows.iter().zip(&beliefs.rows) {
        tally.add(&all.of_rows[*row], truth);
        all.of_rows[*row].iter().for_each(|vote| cast[vote.0] += 1);
    }
    let annotator = |(place, (name, &votes)): (usize, (&String, &usize))| {
        let (mut right, mut mistakes) = (0.0, Vec::new());
        for (&(_, class), truths) in tally.0.range((place, 0)..(place + 1, 0)) {
            for (&truth, &rows) in beliefs.classes.iter().zip(truths) {
                match &all.classes[class] {
                    given if given == truth => right += rows,
                    given => mistakes.push((given, truth, rows)),
                }
            }
        }
        let accuracy = (votes >= FEWEST_VOTES_TO_SAY).then(|| tidy(right / votes as f64).min(1.0));
        let commonest = mistakes.into_iter().max_by(|a, b| a.2.total_cmp(&b.2)).filter(|_| accuracy.is_some());
        let confusion = commonest
            .map(|(given, truth, rows)| Mistake {
                given: given.clone(),
                truth: truth.clone(),
                rows: rows.round() as usize,
            })
            .filter(|mistake| mistake.rows >= FEWEST_CONFUSED);
        let interval = accuracy.map(|share| interval(share, votes as f64));
        (name.clone(), Annotator { votes, accuracy, interval, confusion })
    };
    all.annotators.iter().zip(&cast).enumerate().map(annotator).filter(|(_, it)| it.votes > 0).collect()
}

/// The least accurate first. Where there are many, the others are left to the table.
pub fn verdicts_on(annotators: &IndexMap<String, Annotator>) -> Vec<Verdict> {
    let mut judged: Vec<_> =
        annotators.iter().filter_map(|(name, it)| Some((name, it, it.accuracy?, it.interval?))).collect();
    judged.sort_by(|a, b| a.2.total_cmp(&b.2));
    let told = |(name, annotator, accuracy, (low, high)): (&String, &Annotator, f64, (f64, f64))| {
        let [accuracy, low, high] = [accuracy, low, high].map(|share| percent(share, 0));
        let votes = counted(annotator.votes, "vote");
        let habit = annotator.confusion.as_ref().map(|Mistake { given, truth, rows }| {
            format!("Their commonest mistake is {} for {}, about {rows} times.", quoted(given), quoted(truth))
        });
        Verdict::new(
            "annotator",
            "judged",
            format!("{name}: about {accuracy} of {votes} look right ({low} to {high})."),
        )
        .because(habit.unwrap_or_default())
        .about([name])
    };
    let few: Vec<&String> = annotators.iter().filter(|(_, it)| it.accuracy.is_none()).map(|(name, _)| name).collect();
    let message = format!("With under {FEWEST_VOTES_TO_SAY} votes, too few to say how accurate: {}.", names(&few));
    let too_few = (!few.is_empty()).then(|| Verdict::new("annotator", "too-few", message).about(few));
    judged.into_iter().take(MOST_TOLD).map(told).chain(too_few).collect()
}
