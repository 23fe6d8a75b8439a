//! Prints a Markdown table. The arguments are pairs of a name and a folder with train.csv and dev.csv.

mod measure;

use shapley_lab::options::ReadOptions;
use shapley_lab::table::Table;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("| Set | Squared error, as a share of plain permutations' | Intervals that cover | Wider than needed |");
    println!("| --- | --: | --: | --: |");
    for [name, folder] in std::env::args().skip(1).collect::<Vec<_>>().as_chunks().0 {
        let read = |part: &str| std::fs::read(format!("{folder}/{part}.csv"));
        let dataset = Table::read(&read("train")?, &ReadOptions::default())?.dataset(Some(&read("dev")?), None)?;
        let measure::Errors { squared_error, coverage, width } = measure::errors(&dataset);
        println!("| {name} | {squared_error:.2} | {:.1}% | {width:.2}× |", 100.0 * coverage);
    }
    Ok(())
}
