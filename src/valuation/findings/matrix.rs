//! What each class's rows do to each class's part of the score, and which rows are behind the model's mistakes.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::ModelCheck;
use crate::data::{Dataset, Part};
use crate::stats::{descending, pearson, tidy};
use crate::valuation::stability::stepped_up;
use crate::valuation::{Estimate, ValueResult, ValueRow};
use crate::wording::{counted, fixed, quoted};

/// A confusion lists at least and at most this many rows.
const LISTED: (usize, usize) = (5, 50);
/// Rows are few if they are no more than the least that are listed, or than this share of their class.
const FEW: f64 = 0.075;
/// Only this many of the commonest mistakes are searched for something that their rows share.
const MOST_SEARCHED: usize = 20;

/// The rows behind a mistake are sure once a second run's harms would correlate this well with them. The few largest
/// decide that, so it comes before the ranking settles.
const SURE: f64 = 0.9;

/// By the class of the training rows, and then by the class whose part of the score they change.
pub type ClassMatrix = IndexMap<String, IndexMap<String, f64>>;

/// One kind of mistake: rows of the class `other` that the model takes for the class `own`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Confusion {
    pub own: String,
    pub other: String,
    pub mistakes: usize,
    /// The numbers of the training rows of `own` that cost `other` most, from the worst. Only cs finds them.
    pub rows: Vec<usize>,
    /// The five worst rows' share of all that the rows of `own` cost `other`.
    pub worst_share: f64,
    /// True if a few rows do half of that harm.
    pub is_few: bool,
    /// True while more rounds may well name other rows.
    #[serde(default)]
    pub is_provisional: bool,
    pub message: String,
    /// How many rows are behind it, and what they have in common.
    pub grounds: String,
}

pub fn class_matrix(result: &ValueResult) -> Option<ClassMatrix> {
    let zeros: IndexMap<String, f64> = result.classes.iter().map(|class| (class.name.clone(), 0.0)).collect();
    let mut matrix: ClassMatrix = zeros.keys().map(|name| (name.clone(), zeros.clone())).collect();
    for row in result.rows.iter().filter(|row| row.value.is_some()) {
        let (changes, label) = row.raw.and(row.delta_by_class.as_ref()).zip(row.label.as_ref())?;
        matrix.get_mut(label)?.values_mut().zip(changes.values()).for_each(|(sum, change)| *sum += change);
    }
    matrix.values_mut().flat_map(IndexMap::values_mut).for_each(|sum| *sum = tidy(*sum));
    Some(matrix)
}

/// From the commonest mistake down. Where the labels are noise, no row is blamed. `halves` are those of an unsettled run.
pub fn confusions(
    dataset: &Dataset,
    result: &ValueResult,
    check: &ModelCheck,
    is_noise: bool,
    halves: Option<&[Vec<Estimate>; 2]>,
) -> Vec<Confusion> {
    let mut cells: Vec<(usize, &String, &String)> = (check.confusion.iter())
        .flat_map(|(other, line)| line.iter().map(move |(own, &mistakes)| (mistakes, own, other)))
        .filter(|(mistakes, own, other)| *mistakes > 0 && own != other)
        .collect();
    cells.sort_by_key(|cell| std::cmp::Reverse(cell.0));
    let mut by_class: IndexMap<&String, Vec<usize>> = IndexMap::new();
    for (place, row) in result.rows.iter().enumerate().filter(|(_, row)| row.raw.is_some() && !is_noise) {
        row.label.iter().for_each(|label| by_class.entry(label).or_default().push(place));
    }
    let trained = dataset.rows_in(Part::Train);
    let halves_correlate = |halves: &[Vec<Estimate>; 2], peers: &[usize], other: &String| {
        let class = dataset.target.classes.iter().position(|class| class == other)?;
        let harm = |half: &[Estimate], place| Some(*half[trained.binary_search(place).ok()?].by_class.get(class)?);
        let harms = |half: &[Estimate]| peers.iter().map(|place| harm(half, place)).collect::<Option<Vec<_>>>();
        result.agreement.and(pearson(&harms(&halves[0])?, &harms(&halves[1])?))
    };
    let confusion = |(rank, (mistakes, own, other)): (usize, (usize, &String, &String))| {
        let rows = fixed(check.confusion[other].values().sum::<usize>() as f64, 0);
        let taken = fixed(mistakes as f64, 0);
        let mut confusion = Confusion {
            message: format!("The model mistakes {} for {} in {taken} of {rows} rows.", quoted(other), quoted(own)),
            own: own.clone(),
            other: other.clone(),
            mistakes,
            rows: Vec::new(),
            worst_share: 0.0,
            is_few: false,
            is_provisional: false,
            grounds: String::new(),
        };
        let peers = by_class.get(own).map_or(&[][..], Vec::as_slice);
        let worst = confusion.blame(&result.rows, peers);
        if let Some(common) = (rank < MOST_SEARCHED).then(|| dataset.in_common(&worst, peers)).flatten() {
            confusion.grounds += &format!(" {common}");
        }
        if let Some(halves) = halves.filter(|_| !worst.is_empty()) {
            confusion.qualify(halves_correlate(halves, peers, other).is_some_and(|half| stepped_up(half) >= SURE));
        }
        confusion
    };
    cells.into_iter().enumerate().map(confusion).collect()
}

impl Confusion {
    /// Says whether the rest of the run could change the rows that are blamed.
    fn qualify(&mut self, is_sure: bool) {
        if is_sure {
            self.grounds += " That is sure already.";
        } else {
            (self.is_provisional, self.is_few) = (true, false);
            self.grounds = "It is not sure yet which training rows are behind that.".into();
        }
    }

    /// Finds the worst of the rows at the places `peers`, and gives their places.
    fn blame(&mut self, rows: &[ValueRow], peers: &[usize]) -> Vec<usize> {
        let change = |place: usize| rows[place].delta_by_class.as_ref()?.get(&self.other).copied();
        let harms: Vec<f64> = peers.iter().map(|&place| (-tidy(change(place).unwrap_or(0.0))).max(0.0)).collect();
        let order: Vec<usize> = descending(&harms).into_iter().filter(|&peer| harms[peer] > 0.0).collect();
        let total: f64 = harms.iter().sum();
        let shares = order.iter().scan(0.0, |sum, &peer| {
            *sum += harms[peer] / total;
            Some(*sum)
        });
        let Some(half) = shares.clone().position(|share| share >= 0.5).map(|last| last + 1) else { return Vec::new() };
        self.worst_share = shares.take(LISTED.0).last().unwrap_or(0.0).min(1.0);
        self.is_few = half as f64 <= (FEW * peers.len() as f64).max(LISTED.0.min(peers.len() / 5) as f64);
        let all = counted(peers.len(), "training row");
        let culprits = format!("{} of the {all} labelled {}", fixed(half as f64, 0), quoted(&self.own));
        self.grounds = match self.is_few {
            true => format!("Half of the harm comes from just {culprits}."),
            false => format!("The harm is spread out: it takes {culprits} to make up half of it."),
        };
        let worst: Vec<usize> = order.iter().take(half.clamp(LISTED.0, LISTED.1)).map(|&peer| peers[peer]).collect();
        self.rows = worst.iter().map(|&place| rows[place].row).collect();
        worst
    }
}
