//! Whether a table should be judged by its latest rows, and not by random ones.

use super::judge;
use crate::data::{Dataset, Part};
use crate::model::logistic;
use crate::notice::{Notice, Remedy};
use crate::options::Settings;
use crate::stats::{counts, mean, variance};
use crate::valuation::Plan;
use crate::wording::{percent, quoted};

const FEWEST_ROWS: usize = 100;
const MOST_ROWS_AN_END: usize = 600;
const FOLDS: usize = 3;
/// A drift costs at least this much accuracy, and this many standard errors.
const NOTABLE: f64 = 0.05;
const BEYOND_LUCK: f64 = 3.0;
const LATEST_SHARE: f64 = 0.2;

/// The offer of the latest rows as dev rows, where a drift or a column of dates shows the need.
pub fn time_order(dataset: &Dataset) -> Option<Notice> {
    let rows = dataset.in_time_order();
    if rows.len() < FEWEST_ROWS || dataset.parts.contains(&Part::Dev) {
        return None;
    }
    let column = dataset.times.column.as_ref();
    let (code, message) = match (drift(dataset, &rows), column) {
        (Some(scores), _) => {
            let [early, late] = scores.map(|score| percent(score, 0));
            let order =
                column.map_or("from the top of the file to its end".into(), |it| format!("over {}", quoted(it)));
            let task = if dataset.target.measured.is_some() { " at telling low, middle and high apart" } else { "" };
            let message = format!(
                "The table drifts {order}: on its last rows, a model of the first rows scores {early}{task}, and a model of \
                 other late rows {late}. If the rows are in time order, let the latest ones judge the values."
            );
            ("drift", message)
        }
        (None, Some(column)) => {
            let message = format!(
                "Column {} holds dates. If the model is for later rows, let the latest ones judge the values.",
                quoted(column)
            );
            ("dated-rows", message)
        }
        (None, None) => return None,
    };
    let remedy = Remedy::new(format!("Judge by the latest {}", percent(LATEST_SHARE, 0)), "latest", LATEST_SHARE);
    Some(Notice::new(code, message).about(column).with_remedy(remedy))
}

/// The accuracy on the last rows of a model of the first rows, and of one of the last, if the first is clearly worse.
fn drift(dataset: &Dataset, rows: &[usize]) -> Option<[f64; 2]> {
    let size = (rows.len() / 3).min(MOST_ROWS_AN_END);
    let (first, last) = (&rows[..size], &rows[rows.len() - size..]);
    let [early, late] = [first, last].map(|rows| counts(dataset.labels_of(rows), dataset.target.classes.len()));
    // A file that is sorted by its label, or nearly, is not in time order.
    if early.iter().zip(&late).any(|(&early, &late)| 4 * early.min(late) + size / 20 < early.max(late)) {
        return None;
    }
    let plan = Plan::of(&Settings::default()).ok()?;
    let earned = |fold: &[Vec<usize>; 2]| judge(dataset, fold, &logistic::KIND, &plan).into_iter().map(|it| it.earned);
    let folds = dataset.folds(last, FOLDS, 0);
    let by_late: Vec<f64> = folds.iter().flat_map(earned).collect();
    let judges = folds.into_iter().flat_map(|[_, judges]| judges).collect();
    let by_early: Vec<f64> = earned(&[first.to_vec(), judges]).collect();
    let gains: Vec<f64> = by_late.iter().zip(&by_early).map(|(late, early)| late - early).collect();
    let luck = (variance(&gains) / size as f64).sqrt();
    (mean(&gains) > NOTABLE.max(BEYOND_LUCK * luck)).then(|| [mean(&by_early), mean(&by_late)])
}
