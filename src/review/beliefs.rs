//! What each row's right label is believed to be: by the columns alone at first, and then by the checks too.

use super::labelled::Labelled;
use super::learning::CheckModel;
use super::noise_model::Posterior;
use super::range::{CheckCounts, Population};
use crate::stats::argmax;
use crate::table::Check;

/// The count rests half on the model and half on the spot checks when there are this many of them.
const EVEN_SPOT_CHECKS: f64 = 100.0;
/// The odds of a wrong label are never moved by more than e to this power, to fit the count.
const WIDEST_SHIFT: f64 = 30.0;
/// So many spot checks show how common mistakes are, whatever else was checked.
const FEWEST_FAIR_CHECKS: usize = 10;

pub struct Beliefs<'a> {
    labelled: &'a Labelled,
    /// The classes that a right label can be: the labels of `labelled`, and then any that only checks name.
    pub classes: Vec<&'a String>,
    /// For each sample of the main file, the probability of each class and then, if any check said so, that none fits.
    pub rows: Vec<Vec<f64>>,
    /// For each of those samples, its place among those answers, if a check gave one.
    pub answers: Vec<Option<usize>>,
    pub all: CheckCounts,
    pub spot: CheckCounts,
    pub uses_values: bool,
}

impl<'a> Beliefs<'a> {
    /// `values` are the samples' values against the spot checks, or empty.
    pub fn new(labelled: &'a Labelled, posteriors: &[Posterior], values: &[f64]) -> Self {
        let mut classes: Vec<&String> = (0..labelled.classes.len()).map(|label| labelled.name(label)).collect();
        let checks: Vec<Option<&Check>> = (0..labelled.in_main_file()).map(|sample| labelled.check(sample)).collect();
        for check in &checks {
            if let Some(Check::Label(class)) = check
                && labelled.numbers.is_empty()
                && !classes.contains(&class)
            {
                classes.push(class);
            }
        }
        let answer = |(sample, check): (usize, &Option<&Check>)| match (*check)? {
            // Of a number, there is only to learn whether it is right.
            Check::Label(label) if !labelled.numbers.is_empty() => {
                Some(usize::from(label.parse() != Ok(labelled.numbers[sample])))
            }
            Check::Label(label) => classes.iter().position(|class| *class == label),
            Check::NoClass => Some(classes.len()),
            Check::CannotTell => None,
        };
        let answers: Vec<Option<usize>> = checks.iter().enumerate().map(answer).collect();
        let is_wrong = |sample: usize| answers[sample].map(|answer| answer != labelled.given[sample]);
        let order: Vec<usize> = labelled.dataset.spot_order().iter().map(|&row| labelled.sample_of(row)).collect();
        let mut beliefs = Self {
            labelled,
            rows: posteriors[..checks.len()].iter().map(|posterior| posterior.after.clone()).collect(),
            all: CheckCounts::of(order.iter().copied().filter(|&sample| checks[sample].is_some()).map(is_wrong)),
            spot: CheckCounts::of(order.iter().copied().take_while(|&sample| checks[sample].is_some()).map(is_wrong)),
            uses_values: false,
            classes,
            answers,
        };
        let taught: Vec<(usize, usize)> =
            order.iter().filter_map(|&sample| Some((sample, beliefs.answers[sample]?))).collect();
        if let Some(highest) = taught.iter().map(|check| check.1).max() {
            let answers = beliefs.classes.len().max(highest + 1).max(posteriors[0].after.len());
            beliefs.learn(&CheckModel::fit(labelled, posteriors, answers, &taught, values), answers);
        }
        beliefs
    }

    /// The probability that the label is wrong.
    pub fn suspicion(&self, sample: usize) -> f64 {
        other_than(&self.rows[sample], self.labelled.given[sample])
    }

    /// The answer that stands unless someone looks: the consensus if the sample has votes, and else its label.
    pub fn standing(&self, sample: usize) -> usize {
        let consensus = (!self.labelled.votes(sample).is_empty())
            .then(|| self.answers[sample].or(argmax(&self.rows[sample][..self.classes.len()])));
        consensus.flatten().unwrap_or(self.labelled.given[sample])
    }

    /// The probability that that is wrong, which is what a check of the sample should gain.
    pub fn doubt(&self, sample: usize) -> f64 {
        other_than(&self.rows[sample], self.standing(sample))
    }

    /// The likeliest class other than the given one.
    pub fn rival(&self, sample: usize) -> usize {
        rival(&self.rows[sample][..self.classes.len()], self.labelled.given[sample])
    }

    pub fn range(&self) -> (usize, usize) {
        Population::of(self.rows.len()).range(self.spot, self.all)
    }

    fn learn(&mut self, model: &CheckModel, answers: usize) {
        let has_votes = |sample: usize| !self.labelled.votes(sample).is_empty();
        let standing = |(sample, row): (usize, &Vec<f64>)| {
            argmax(row).filter(|_| has_votes(sample)).unwrap_or(self.labelled.given[sample])
        };
        let stood: Vec<usize> = self.rows.iter().enumerate().map(standing).collect();
        let open: Vec<usize> = (0..self.rows.len()).filter(|&sample| self.answers[sample].is_none()).collect();
        let doubts = |rows: &[Vec<f64>]| Vec::from_iter(open.iter().map(|&it| other_than(&rows[it], stood[it])));
        let most = doubts(&self.rows).iter().sum::<f64>() + self.most_mistakes_implied(&stood);

        let belief = |(sample, right): (usize, &Option<usize>)| match right {
            Some(right) => (0..answers).map(|answer| f64::from(answer == *right)).collect(),
            None => model.predict(sample),
        };
        self.rows = self.answers.iter().enumerate().map(belief).collect();
        self.uses_values = model.uses_values();

        let doubts = doubts(&self.rows);
        let by_model = doubts.iter().sum::<f64>().min(most);
        // Fitting the count of wrong labels would make a vote of the table's label.
        let odds =
            odds_to_reach(&doubts, if self.labelled.has_votes() { by_model } else { self.wrong_unfound(by_model) });
        for (&sample, doubt) in open.iter().zip(doubts) {
            for (answer, probability) in self.rows[sample].iter_mut().enumerate() {
                *probability *= if answer == stood[sample] { 1.0 } else { odds } / (1.0 - doubt + odds * doubt);
            }
        }
    }

    /// How many more mistakes the checks may be taken to imply. Someone may record only the mistakes that they come
    /// across, so corrections count for little until rows are confirmed too.
    fn most_mistakes_implied(&self, stood: &[usize]) -> f64 {
        if self.spot.rows >= FEWEST_FAIR_CHECKS {
            return f64::INFINITY;
        }
        let corrects = |(answer, stood): (&Option<usize>, &usize)| answer.map(|answer| Some(answer != *stood));
        let checks = CheckCounts::of(self.answers.iter().zip(stood).filter_map(corrects));
        checks.wrong as f64 * (0.5 + checks.right() as f64)
    }

    /// How many wrong labels the checks have not found. The model's own count gives way as spot checks come in.
    fn wrong_unfound(&self, by_model: f64) -> f64 {
        let (found, (low, high)) = (self.all.wrong as f64, self.range());
        let spot_checks = (self.spot.rows - self.spot.unsure) as f64;
        let by_spot = self.rows.len() as f64 * self.spot.wrong as f64 / spot_checks.max(1.0) - found;
        let trust = spot_checks / (spot_checks + EVEN_SPOT_CHECKS);
        (trust * by_spot.max(0.0) + (1.0 - trust) * by_model).clamp(low as f64 - found, high as f64 - found)
    }
}

/// It is summed, not subtracted from 1, so that rows that all look right still differ.
fn other_than(probabilities: &[f64], answer: usize) -> f64 {
    probabilities[..answer].iter().chain(&probabilities[answer + 1..]).sum::<f64>().min(1.0)
}

/// The likeliest class other than `label`.
pub fn rival(probabilities: &[f64], label: usize) -> usize {
    argmax((0..probabilities.len()).map(|class| (class != label).then_some(probabilities[class]))).unwrap_or(label)
}

/// By what to multiply the odds of each of the `probabilities`, so that they sum to `total`.
fn odds_to_reach(probabilities: &[f64], total: f64) -> f64 {
    let sum = |odds: f64| probabilities.iter().map(|p| odds * p / (1.0 - p + odds * p)).sum::<f64>();
    let (mut low, mut high) = (-WIDEST_SHIFT, WIDEST_SHIFT);
    while high - low > 1e-9 {
        let middle = low.midpoint(high);
        (low, high) = if sum(middle.exp()) < total { (middle, high) } else { (low, middle) };
    }
    low.exp()
}
