//! What the data is checked for before it is trusted.

use super::support::*;

/// A hundred rows, whose class follows `size` loosely. `extra` gives a row's last feature from its number and class.
fn table(start: usize, extra: impl Fn(usize, usize) -> String, label: impl Fn(usize) -> usize) -> String {
    let line = |row: usize| {
        let size = (row % 2 * 6) as f64 + (row * 37 % 101) as f64 / 10.0 + row as f64 / 1000.0;
        format!("{size},{},{}\n", extra(row, row % 2), ["a", "b"][label(row % 2)])
    };
    (start..start + 100).map(line).fold("size,extra,label\n".to_owned(), |text, line| text + &line)
}

fn noise(row: usize, _: usize) -> String {
    (row * 53 % 17).to_string()
}

fn warnings(main: &str, dev: Option<&str>) -> String {
    read(main).dataset(dev.map(str::as_bytes), None).unwrap().notices.into_iter().map(|notice| notice.message).collect()
}

#[test]
fn a_fair_dev_file_gets_no_warning() {
    assert_eq!(warnings(&table(0, noise, |class| class), Some(&table(100, noise, |class| class))), "");
}

#[test]
fn a_dev_file_that_is_copied_swapped_or_shifted_is_named() {
    let with = |dev: String| warnings(&table(0, noise, |class| class), Some(&dev));
    assert_says(&with(table(97, noise, |class| class)), &["Dev file", "Copies", "rows 1, 2 and 3"]);
    assert_says(&with(table(100, noise, |class| 1 - class)), &["swapped", "“a” looks like “b”"]);
    assert_says(&with(table(100, |row, _| (row * 53 % 17 * 10).to_string(), |class| class)), &["shifted", "“extra”"]);
}

#[test]
fn a_column_that_leaks_or_has_outliers_is_named() {
    let of = |extra: fn(usize, usize) -> String| warnings(&table(0, extra, |class| class), None);
    assert_says(
        &of(|row, class| ["p", "q"][if row < 3 { 1 - class } else { class }].into()),
        &["“extra” nearly", "97%"],
    );
    assert_says(
        &of(|row, class| if class == 1 && row % 3 > 0 { noise(row, 0) } else { String::new() }),
        &["“extra”", "“b” only"],
    );
    assert_says(
        &of(|row, _| if row == 7 { "9000".into() } else { (row * 53 % 47).to_string() }),
        &["“extra” has outliers", "line 9"],
    );
}
