//! Sentences, vectors, wide tables and bands.

mod support;

use nalgebra::DMatrix;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use shapley_lab::data::Dataset;
use shapley_lab::job::Job;
use shapley_lab::options::ReadOptions;
use shapley_lab::review::{Explainer, Review};
use shapley_lab::table::album::{Listed, chosen};
use shapley_lab::table::{Cells, Role, Table, Vectors};
use support::{assert_close, dataset, file, sample};

fn read(text: &str, options: ReadOptions) -> Table {
    Table::read(text.as_bytes(), &options).unwrap()
}

fn vectors(dataset: &Dataset) -> &Vectors {
    let Cells::Vectors(vectors) = &dataset.features.last().unwrap().cells else { panic!("not a vector") };
    vectors
}

fn table(header: &str, lines: impl IntoIterator<Item = String>) -> String {
    lines
        .into_iter()
        .zip(0..)
        .fold(format!("{header},label\n"), |text, (line, row)| format!("{text}{line},{}\n", ["a", "b"][row % 2]))
}

/// Rows whose variance falls off from one hidden direction to the next.
fn cloud(rows: usize, width: usize) -> DMatrix<f64> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let hidden = DMatrix::from_fn(rows, 120, |_, direction| (random.random::<f64>() - 0.5) / (direction + 1) as f64);
    (hidden * DMatrix::from_fn(120, width, |_, _| random.random::<f64>() - 0.5)).add_scalar(2.0)
}

fn spelt(cloud: &DMatrix<f64>, between: &str) -> Vec<String> {
    cloud.row_iter().map(|row| row.iter().map(|x| format!("{x:.6}")).collect::<Vec<_>>().join(between)).collect()
}

#[test]
fn a_vector_is_reduced_as_the_exact_svd_would_and_so_is_a_wide_table() {
    let cloud = cloud(150, 600);
    let centred = DMatrix::from_fn(150, 600, |row, column| cloud[(row, column)] - cloud.column(column).mean());
    let mut exact: Vec<f64> = (&centred * centred.transpose()).symmetric_eigenvalues().iter().copied().collect();
    exact.sort_by(|a, b| b.total_cmp(a));
    let wide = table(&(0..600).map(|column| format!("e{column}")).collect::<Vec<_>>().join(","), spelt(&cloud, ","));
    let listed = |open, between, close| {
        table("embedding", spelt(&cloud, between).iter().map(|list| format!("\"{open}{list}{close}\"")))
    };
    for text in [wide, listed("[", ", ", "]"), listed("[ ", "\n ", "]"), listed("", " ", "")] {
        let dataset = dataset(text.as_bytes(), None);
        let found = vectors(&dataset);
        let variance = |axis: usize| (0..150).map(|row| f64::from(found.row(row)[axis]).powi(2)).sum::<f64>() / 150.0;
        let kept: f64 = exact[..64].iter().sum();
        assert_close(
            &(0..64).map(variance).collect::<Vec<_>>(),
            &exact[..64].iter().map(|it| 4.0 * it / kept).collect::<Vec<_>>(),
            1e-3,
            "variances",
        );
        assert!(
            dataset.notices[0]
                .message
                .contains(&format!("to 64 by PCA, which keeps {:.0}%", 100.0 * kept / exact.iter().sum::<f64>()))
        );
    }
}

#[test]
fn a_list_that_does_not_fit_is_named_by_its_line() {
    let problem = |odd: &str| {
        let lists = (0..30).map(|row| format!("\"{}\"", if row == 4 { odd.into() } else { format!("[{row}, 1, 2]") }));
        read(&table("v", lists), ReadOptions::default())
            .summary()
            .problem
            .map_or(String::new(), |refusal| refusal.message)
    };
    assert!(problem("[1, 2]").contains("line 6, column “v” has 2 numbers") && problem("[1 ... 2]").contains("dots"));
    assert_eq!(problem(""), "");
}

#[test]
fn wrong_labels_of_sentences_are_found_and_their_words_say_why() {
    let clean = sample("questions");
    let mut noisy = clean.clone();
    (0..640)
        .step_by(10)
        .for_each(|row| noisy.target.labels[row] = Some((clean.target.label(row) + 1 + row / 10 % 7) % 8));
    let result = Review::new(noisy.clone(), &Default::default()).unwrap().complete().unwrap();
    assert!(result.rows.iter().step_by(10).filter(|row| row.rank <= Some(64)).count() >= 58);
    let telling = Explainer::new(noisy, 0).unwrap().explain(0).unwrap().words.remove(0);
    assert!(["exchange", "rate"].contains(&&*telling.word) && telling.class == clean.target.label(0), "{telling:?}");
}

#[test]
fn features_ignore_the_labels_and_the_dev_file() {
    let text = String::from_utf8(file("www/samples/questions.csv")).unwrap();
    let relabelled = text.replace(",exchange_rate", ",pending_top_up");
    let dev = "text,label\nHow is an exchange rate calculated?,exchange_rate\nzzz,exchange_rate\n";
    let (plain, other) = (sample("questions"), dataset(relabelled.as_bytes(), Some(dev.as_bytes())));
    assert_eq!(*vectors(&plain).values, vectors(&other).values[..vectors(&plain).values.len()]);
    assert_eq!(vectors(&other).row(640), vectors(&other).row(0));
}

#[test]
fn sentences_with_no_spaces_are_text_too() {
    let (things, feelings) = (["映画", "料理", "音楽", "旅行", "仕事", "天気"], ["とても良かった", "本当にひどかった"]);
    let lines = (0..60)
        .map(|row| format!("{}日の{}は{}", row / 2, things[row / 2 % 6], feelings[if row == 7 { 0 } else { row % 2 }]));
    let result =
        Review::new(dataset(table("感想", lines).as_bytes(), None), &Default::default()).unwrap().complete().unwrap();
    assert_eq!(result.rows[7].rank, Some(1));
}

#[test]
fn beside_other_columns_addresses_are_only_offered() {
    let text = table("x,note", (0..30).map(|row| format!("{},{row} Old Mill Lane East Leeds", row * 7 % 11)));
    let summary = read(&text, ReadOptions::default()).summary();
    let offer = summary.notices.iter().find_map(|notice| notice.remedy.as_ref()).unwrap();
    assert_eq!((summary.columns[1].role, &*offer.option, offer.value.as_str()), (Role::Ignored, "text", Some("note")));
    assert_eq!(
        read(&text, ReadOptions { text: vec!["note".into()], ..ReadOptions::default() })
            .dataset(None, None)
            .unwrap()
            .features
            .len(),
        2
    );
}

#[test]
fn a_measurement_is_cut_into_bands_that_hold_for_the_dev_file_too() {
    let text =
        (0..60).fold("x,price\n".to_owned(), |text, row| format!("{text}{},{}.5\n", row * 7 % 13, row * 11 % 60));
    let banded = |text: &str, count| read(text, ReadOptions { bands: Some(count), ..ReadOptions::default() });
    assert!(read(&text, ReadOptions::default()).summary().numeric && !banded(&text, 3).summary().numeric);
    let dataset = banded(&text, 3).dataset(Some(b"x,price\n1,-4\n2,19.5\n3,20\n4,900\n"), None).unwrap();
    assert_eq!(dataset.target.classes, ["0.5 to 19.5", "20.5 to 39.5", "40.5 to 59.5"]);
    assert_eq!(dataset.target.labels[60..], [0, 0, 1, 2].map(Some));
    let mostly_zero = (0..60).fold("x,claim\n".to_owned(), |text, row| {
        format!("{text}{},{}\n", row * 7 % 13, if row < 40 { 0 } else { row })
    });
    assert_eq!(
        banded(&mostly_zero, 3).summary().classes.iter().map(|class| class.count).collect::<Vec<_>>(),
        [40, 10, 10]
    );
}

#[test]
fn a_folder_is_sorted_sifted_and_held_to_its_limits() {
    let listed =
        |paths: &[&str], size| paths.iter().map(|&path| Listed { path: path.into(), size }).collect::<Vec<_>>();
    assert_eq!(
        chosen(&listed(&["b/1.JPG", "__MACOSX/a/._1.png", "a/notes.txt", "a/1.png", "B/2.webp"], 1.0))
            .unwrap()
            .pictures,
        [4, 3, 0]
    );
    let refusal = |files: Vec<Listed>| chosen(&files).unwrap_err().message;
    assert!(refusal(listed(&["top/1.png", "top/2.png"], 1.0)).contains("subfolder"));
    assert!(refusal(listed(&["a/1.png"; 5001], 1.0)).contains("5000"));
}
