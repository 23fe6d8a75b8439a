//! Ways in which a dev or test file is no fair judge of the training rows.

use std::collections::{HashMap, HashSet};

use super::{Dataset, Encoder, Part, Samples};
use crate::notice::Notice;
use crate::stats::{argmax, counts, mean, variance};
use crate::table::Cells;
use crate::wording::{self, counted, places, quoted};

/// Fewer rows than this show no shift.
const FEWEST_ROWS: usize = 20;
/// How many standard errors a difference must be. There may be hundreds of columns.
const BEYOND_LUCK: f64 = 5.0;
/// A shift is measured in standard deviations for numbers, and in shares of the rows for categories.
const LARGE_SHIFT: f64 = 0.5;
const LARGE_TURNOVER: f64 = 0.3;
const MOST_ROWS_TO_COMPARE: usize = 2_000;

pub fn mismatches(dataset: &Dataset) -> Vec<Notice> {
    let train = dataset.rows_in(Part::Train);
    let mut notices = Vec::new();
    for (part, file) in [(Part::Dev, "Dev file"), (Part::Test, "Test file")] {
        let other = dataset.rows_in(part);
        if !other.is_empty() && !train.is_empty() {
            let found = [copies, swaps, shifts].into_iter().filter_map(|check| check(dataset, &train, &other));
            notices.extend(found.map(|notice| notice.of_file(file)));
        }
    }
    notices
}

fn copies(dataset: &Dataset, train: &[usize], other: &[usize]) -> Option<Notice> {
    let cells = |&row: &usize| -> Vec<u64> {
        let cell = |cells: &Cells| match cells {
            Cells::Numbers(numbers) => numbers[row].to_bits(),
            Cells::Categories(codes) => codes[row].into(),
            Cells::Vectors(all) => {
                all.row(row).iter().fold(0, |hash: u64, cell| hash.rotate_left(7) ^ u64::from(cell.to_bits()))
            }
        };
        dataset.features.iter().map(|feature| cell(&feature.cells)).collect()
    };
    let known: HashSet<Vec<u64>> = train.iter().map(cells).collect();
    let first = dataset.parts[..other[0]].iter().rposition(|&part| part != Part::Unused).map_or(0, |last| last + 1);
    let first = first.max(dataset.file_rows.len());
    let copies: Vec<usize> =
        other.iter().filter(|row| known.contains(&cells(row))).map(|row| row + 1 - first).collect();
    // Where the training rows repeat one another, as they do with a few categories, fresh rows will too.
    let by_luck = 3.0 * other.len() as f64 * (1.0 - known.len() as f64 / train.len() as f64);
    (copies.len() as f64 > by_luck).then(|| {
        let count = counted(copies.len(), "row");
        let rows = places("row", &copies);
        let message =
            format!("Copies of training rows flatter every score. This file has {count} with the same cells as a training row: {rows}.");
        Notice::new("copies-of-training-rows", message)
    })
}

/// For each class, how many of its rows are nearest to each class's centre.
fn confusion(centres: &[Vec<f64>], samples: &Samples) -> Vec<Vec<usize>> {
    let nearest = |row: usize| {
        let closeness =
            |centre: &Vec<f64>| -centre.iter().zip(samples.row(row)).map(|(a, b)| (a - b).powi(2)).sum::<f64>();
        argmax(centres.iter().map(closeness)).unwrap_or(0)
    };
    (0..centres.len()).map(|class| counts(samples.of_class(class).into_iter().map(nearest), centres.len())).collect()
}

fn swaps(dataset: &Dataset, train: &[usize], other: &[usize]) -> Option<Notice> {
    let some =
        |rows: &[usize]| rows.iter().copied().step_by(rows.len().div_ceil(MOST_ROWS_TO_COMPARE)).collect::<Vec<_>>();
    let encoder = Encoder::fit(dataset, &some(train));
    let [train, other] = [train, other].map(|rows| encoder.encode(dataset, &some(rows)));
    let centre = |class: usize| {
        let rows = train.of_class(class);
        let along = |feature: usize| mean(&rows.iter().map(|&row| train.row(row)[feature]).collect::<Vec<_>>());
        (0..train.width).map(|feature| if rows.is_empty() { f64::INFINITY } else { along(feature) }).collect()
    };
    let centres: Vec<Vec<f64>> = (0..dataset.target.classes.len()).map(centre).collect();
    let [usual, found] = [&train, &other].map(|samples| confusion(&centres, samples));
    let looks_like = |class: usize| {
        let rival = argmax(found[class].iter().copied())?;
        let sizes = [&usual, &found].map(|all| all[class].iter().sum::<usize>() as f64);
        let (before, now) = (usual[class][rival] as f64 / sizes[0], found[class][rival] as f64 / sizes[1]);
        let luck = (0.25 / sizes[0] + 0.25 / sizes[1]).sqrt();
        (rival != class && now > 0.5 && now - before > (2.5 * luck).max(0.25)).then_some((class, rival))
    };
    // A shifted column makes every class look like one; a swap leaves none of them in place.
    let pairs: HashMap<usize, usize> = (0..centres.len()).filter_map(looks_like).collect();
    let swapped = (0..centres.len())
        .filter_map(|class| Some((class, *pairs.get(&class).filter(|rival| pairs.contains_key(rival))?)));
    let told = |(class, rival): (usize, usize)| {
        format!("{} looks like {}", quoted(&dataset.target.classes[class]), quoted(&dataset.target.classes[rival]))
    };
    let swapped: Vec<(usize, usize)> = swapped.collect();
    let message = format!("Its classes may be swapped: {}.", wording::listed(swapped.iter().copied().map(told)));
    let names = swapped.iter().map(|&(class, _)| &dataset.target.classes[class]);
    (!swapped.is_empty()).then(|| Notice::new("swapped-classes", message).about(names))
}

fn has_shifted(cells: &Cells, parts: [&[usize]; 2]) -> bool {
    match cells {
        // Rows that the directions were not found from always lie nearer the centre.
        Cells::Vectors(_) => false,
        Cells::Numbers(numbers) => {
            let [a, b] =
                parts.map(|rows| rows.iter().map(|&row| numbers[row]).filter(|x| !x.is_nan()).collect::<Vec<_>>());
            let luck = (variance(&a) / a.len() as f64 + variance(&b) / b.len() as f64).sqrt();
            (mean(&a) - mean(&b)).abs()
                > (LARGE_SHIFT * variance(&a).sqrt()).max(BEYOND_LUCK * luck).max(1e-9 * mean(&a).abs())
        }
        Cells::Categories(codes) => {
            let kinds = codes.iter().max().map_or(0, |&last| last as usize + 1);
            let [a, b] = parts.map(|rows| counts(rows.iter().map(|&row| codes[row] as usize), kinds));
            let [m, n] = parts.map(|rows| rows.len() as f64);
            let turnover = a.iter().zip(&b).map(|(&a, &b)| (a as f64 / m - b as f64 / n).abs()).sum::<f64>() / 2.0;
            turnover > LARGE_TURNOVER.max(((kinds as f64).sqrt() + BEYOND_LUCK) * 0.4 * (1.0 / m + 1.0 / n).sqrt())
        }
    }
}

fn shifts(dataset: &Dataset, train: &[usize], other: &[usize]) -> Option<Notice> {
    let shifted = dataset.features.iter().filter(|feature| has_shifted(&feature.cells, [train, other]));
    let names: Vec<&String> = shifted.map(|feature| &feature.name).collect();
    (train.len().min(other.len()) >= FEWEST_ROWS && !names.is_empty()).then(|| {
        let cause = "Some columns have shifted from the training rows, as with other units or another source";
        Notice::new("shifted-columns", format!("{cause}: {}.", wording::names(&names))).about(&names)
    })
}
