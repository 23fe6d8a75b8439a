//! A valuation's result, as the page and the command line show it.

use serde::Serialize;
use tsify::Tsify;

use super::run::SETTLED_AGREEMENT;
use super::{Settings, Valuation, contour};
use crate::job::Job;
use crate::stats::{counts, descending, quantiles};
use crate::table::cautions;

/// With fewer rounds, a standard error or an agreement would itself be mostly noise.
const FEWEST_ROUNDS: usize = 10;
const NORMAL_95: f64 = 1.96;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub rows: Vec<RowValue>,
    pub classes: Vec<ClassReport>,
    pub settings: Settings,
    pub classwise: bool,
    pub exact: bool,
    /// Rounds sampled; 0 when exact.
    pub rounds: usize,
    /// False before the first round, and until an exact run is whole.
    pub usable: bool,
    pub agreement: Option<f64>,
    pub settled: bool,
    /// About how many rounds in all the ranking needs to settle.
    pub rounds_needed: Option<f64>,
    /// Whether the rows were valued as two halves, for want of a dev file.
    pub halves: bool,
    pub accuracy: f64,
    /// Rows whose whole interval is above zero, and below it.
    pub helpful: usize,
    pub harmful: usize,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct RowValue {
    /// The row's number in its file, from 1.
    pub row: usize,
    pub class: Option<usize>,
    pub worth: Option<Worth>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worth {
    pub value: f64,
    pub raw: f64,
    pub stderr: Option<f64>,
    pub interval: Option<(f64, f64)>,
    /// 1 is the most valuable.
    pub rank: usize,
    pub change: Option<Change>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    pub inside: f64,
    pub outside: f64,
    pub by_class: Vec<f64>,
}

/// The model trained on every row, seen from one class. With two halves, shares are the mean of the two models.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassReport {
    pub name: String,
    pub rows: usize,
    pub dev_rows: usize,
    pub correct: usize,
    pub recall: Option<f64>,
    /// The class's share of the dev rows, which is the most that `inside` can be.
    pub share: f64,
    pub inside: f64,
    pub outside: f64,
    pub worth: f64,
    pub quartiles: (f64, f64, f64),
}

impl Report {
    /// The places in `rows` of the valued rows, and their values.
    pub fn values(&self) -> (Vec<usize>, Vec<f64>) {
        self.rows.iter().enumerate().filter_map(|(place, row)| Some((place, row.worth.as_ref()?.value))).unzip()
    }
}

pub fn of(run: &mut Valuation) -> Report {
    let exact = run.units().is_some();
    let usable = run.absorbed >= run.units().unwrap_or(1);
    let judged = exact || run.absorbed >= FEWEST_ROUNDS;
    let mut warnings = cautions(&run.dataset);
    let numbered = run.dataset.file_rows.iter().zip(&run.dataset.labels);
    let mut rows: Vec<RowValue> = numbered.map(|(&row, &class)| RowValue { row, class, worth: None }).collect();
    if usable {
        (0..run.folds.len()).for_each(|fold| fill_rows(run, fold, judged, &mut rows, &mut warnings));
        rank(&mut rows);
    }
    let classes = class_reports(run, &rows);
    if run.plan.method.uses_model && !run.plan.method.classwise {
        let missed = classes.iter().filter(|class| class.rows > 0 && class.recall == Some(0.0));
        warnings.extend(missed.map(|class| format!("The full model never gets the class “{}” right.", class.name)));
    }
    if run.failures > 0 {
        warnings
            .push(format!("{} model fits stopped before they converged, so values may be slightly off.", run.failures));
    }
    let intervals = || rows.iter().filter_map(|row| row.worth.as_ref()?.interval);
    let agreement = if judged && !exact { run.agreement() } else { None };
    let odds = |agreement: f64| agreement / (1.0 - agreement);
    Report {
        rounds_needed: agreement.map(|now| run.absorbed as f64 * odds(SETTLED_AGREEMENT) / odds(now.max(0.01))),
        helpful: intervals().filter(|interval| interval.0 > 0.0).count(),
        harmful: intervals().filter(|interval| interval.1 < 0.0).count(),
        accuracy: classes.iter().map(|class| class.inside).sum(),
        settings: run.plan.settings.clone(),
        classwise: run.plan.method.classwise,
        rounds: if exact { 0 } else { run.absorbed },
        agreement,
        settled: run.is_settled(),
        halves: run.folds.len() > 1,
        rows,
        classes,
        exact,
        usable,
        warnings,
    }
}

fn fill_rows(run: &mut Valuation, index: usize, judged: bool, rows: &mut [RowValue], warnings: &mut Vec<String>) {
    let place = if run.folds.len() > 1 { [" in the first half", " in the second half"][index] } else { "" };
    let fold = &mut run.folds[index];
    let valued = fold.valued(run.absorbed, None);
    let problem = fold.problem.clone();
    let sizes = counts(problem.train.labels.iter().copied(), problem.classes);
    for (local, (&row, &class)) in fold.rows.iter().zip(&problem.train.labels).enumerate() {
        let (raw, scale) = (valued.raw.values[local], valued.scales[class]);
        // Normalisation fixes the value of a class's only row, whatever was sampled.
        let fixed = run.plan.method.classwise && sizes[class] == 1;
        let error = if fixed { 0.0 } else { valued.raw.errors[local] * scale };
        let (value, stderr) = (raw * scale + 0.0, Some(error).filter(|error| judged && error.is_finite()));
        let change = valued.raw.by_class.get(local * problem.classes..(local + 1) * problem.classes).map(|by_class| {
            let inside = by_class[class];
            Change { inside, outside: by_class.iter().sum::<f64>() - inside, by_class: by_class.to_vec() }
        });
        let interval = stderr.map(|error| (value - NORMAL_95 * error, value + NORMAL_95 * error));
        rows[row].worth = Some(Worth { value, raw, stderr, interval, rank: 0, change });
    }
    for class in (0..problem.classes).filter(|&class| sizes[class] > 0 && valued.scales[class] == 0.0) {
        let cause = match (problem.dev.labels.contains(&class), fold.full_shares()[class] > 0.0) {
            (false, _) => "no dev row has that class",
            (true, false) => "the model trained on every row never gets that class right",
            (true, true) => "its raw values sum to 0",
        };
        let name = &run.dataset.classes[class];
        warnings.push(format!(
            "The values of the class “{name}”{place} are 0, because {cause}. Raw values still rank its rows."
        ));
    }
}

/// By value; raw values order the rows of a class whose values are all 0.
fn rank(rows: &mut [RowValue]) {
    let mut worths: Vec<&mut Worth> = rows.iter_mut().filter_map(|row| row.worth.as_mut()).collect();
    let keys: Vec<f64> =
        worths.iter().map(|worth| if worth.value == 0.0 { worth.raw * 1e-30 } else { worth.value }).collect();
    descending(&keys).into_iter().enumerate().for_each(|(place, index)| worths[index].rank = place + 1);
}

fn class_reports(run: &mut Valuation, rows: &[RowValue]) -> Vec<ClassReport> {
    let named = |name: &String| ClassReport { name: name.clone(), ..ClassReport::default() };
    let mut classes: Vec<ClassReport> = run.dataset.classes.iter().map(named).collect();
    let folds = run.folds.len() as f64;
    for fold in &mut run.folds {
        let (shares, dev) = (fold.full_shares(), &fold.problem.dev);
        for (class, report) in classes.iter_mut().enumerate() {
            let dev_rows = dev.of_class(class).len();
            report.rows += fold.problem.train.of_class(class).len();
            report.dev_rows += dev_rows;
            report.correct += (shares[class] * dev.count() as f64).round() as usize;
            report.share += dev_rows as f64 / dev.count() as f64 / folds;
            report.inside += shares[class] / folds;
            report.outside += (shares.iter().sum::<f64>() - shares[class]) / folds;
        }
    }
    for (class, report) in classes.iter_mut().enumerate() {
        let own = rows.iter().filter(|row| row.class == Some(class));
        let values: Vec<f64> = own.filter_map(|row| Some(row.worth.as_ref()?.value)).collect();
        report.quartiles = quantiles(&values, [0.25, 0.5, 0.75]).into();
        report.recall = (report.dev_rows > 0).then(|| report.correct as f64 / report.dev_rows as f64);
        report.worth = contour::worth(report.inside, report.outside, run.plan.settings.base);
    }
    classes
}
