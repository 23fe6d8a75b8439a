//! Prints the cells of one line of a table. The arguments are a first seed, a method and a file.

mod measure;

use measure::{Sample, across_orders, coverage, really, said, share_low, value};
use shapley_lab::stats::mean;
use shapley_lab::valuation::{Stability, ValueResult};

const PAIRS: u32 = 10;
const SETTLED_PAIRS: u32 = 2;
const ROUNDS: [usize; 2] = [100, 400];

fn line(sample: &Sample, method: &str, first: u32) -> Vec<String> {
    let runs = |pairs: u32, rounds| -> Vec<ValueResult> {
        (first..first + 2 * pairs).map(|seed| value(&sample.dataset, method, seed, rounds)).collect()
    };
    let [short, usual] = ROUNDS.map(|rounds| runs(PAIRS, Some(rounds)));
    let mut cells = vec![method.to_owned()];
    cells.extend([&short, &usual].map(|runs| format!("{:.2} / {:.2}", said(runs), really(runs, |row| row.value))));
    cells.extend([false, true].map(|by_class| {
        let (dataset, order) = sample.reordered(by_class);
        let with = |seed| across_orders(&usual, &value(&dataset, method, seed, Some(ROUNDS[1])), &order);
        format!("{:.2}", mean(&[first, first + 1, first + 2].map(with)))
    }));
    let long = value(&sample.dataset, method, first + 2 * PAIRS, Some(20 * ROUNDS[1]));
    cells.extend([&short, &usual].map(|runs| format!("{:.0}%", 100.0 * coverage(runs, &long))));

    let waited = runs(SETTLED_PAIRS, None);
    let splits = mean(&waited.iter().map(|run| run.settings.chosen.splits.unwrap_or(0) as f64).collect::<Vec<_>>());
    let settled = waited.iter().filter(|run| run.stability == Stability::Settled).count();
    let (values, relative) = (really(&waited, |row| row.value), really(&waited, |row| row.relative));
    let low = waited.iter().map(share_low);
    cells.push(format!("{settled} of {}, {splits:.0}", waited.len()));
    cells.push(format!("{values:.2} / {relative:.2}"));
    cells.push(format!("{:.1}%", 100.0 * low.fold(0.0, f64::max)));
    cells
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [first, method, file] = &arguments[..] else { return Err("Give a first seed, a method and a file.".into()) };
    println!("{}", line(&Sample::new(&std::fs::read(file)?), method, first.parse()?).join("|"));
    Ok(())
}
