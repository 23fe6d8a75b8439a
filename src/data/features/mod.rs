//! Sentences, vectors, pictures and wide tables, each made into one short vector. No label is looked at.

mod pca;
mod sentences;
mod text;

use crate::notice::{Notice, Remedy};
use crate::stats::mean;
use crate::table::{Array, Cells, Feature, Rich};
use crate::wording::quoted;
use pca::Reduced;
pub use pca::principal_components;
pub use sentences::Sentences;
pub use text::Words;
use text::{Vocabulary, readable};

const DIRECTIONS: usize = 64;
/// The variance of sentences is spread much more thinly.
const DIRECTIONS_OF_TEXT: usize = 100;
const ALL_COLUMNS: &str = "all columns";

#[derive(Default)]
pub struct Made {
    pub features: Vec<Feature>,
    pub words: Words,
    pub notices: Vec<Notice>,
}

fn reduce_texts(texts: &[String], rows: [usize; 2]) -> (Vocabulary, Reduced) {
    let vocabulary = Vocabulary::of(&texts[..rows[0]]);
    let reduced =
        principal_components(|row| vocabulary.weigh(&texts[row]), rows, vocabulary.width(), DIRECTIONS_OF_TEXT);
    (vocabulary, reduced)
}

impl Made {
    /// `rows` counts those of the main file, and then all of them.
    pub fn of(
        plain: Vec<Feature>,
        wide: Option<Vec<Option<Array>>>,
        rich: Vec<(String, Rich)>,
        rows: [usize; 2],
    ) -> Self {
        let mut made = Self::default();
        let is_one_column = plain.is_empty() && rich.len() == 1;
        match wide {
            Some(in_place) => made.add_wide(&plain, &in_place, rows),
            None => made.features = plain,
        }
        for (name, cells) in rich {
            let reduced = match cells {
                Rich::Texts(texts) => {
                    made.words.add(&texts[..rows[0]]);
                    if is_one_column {
                        made.words.texts = texts.iter().map(|text| readable(text)).collect();
                    }
                    reduce_texts(&texts, rows).1
                }
                Rich::Lists(lists) => {
                    let width = lists.iter().map(Vec::len).max().unwrap_or(0);
                    let row =
                        |row: usize| (!lists[row].is_empty()).then(|| (0..).zip(lists[row].iter().copied()).collect());
                    let reduced = principal_components(row, rows, width, DIRECTIONS);
                    made.tell(&name, &format!("The {width} features of column {}", quoted(&name)), width, &reduced);
                    reduced
                }
            };
            made.features.push(Feature { name, cells: Cells::Vectors(reduced.vectors) });
        }
        made
    }

    fn tell(&mut self, column: &str, what: &str, width: usize, Reduced { vectors, kept, .. }: &Reduced) {
        if vectors.width < width {
            let message = format!(
                "{what} were reduced to {} by PCA, which keeps {:.0}% of their variance.",
                vectors.width,
                100.0 * kept
            );
            self.notices.push(Notice::new("reduced-features", message).about([column]));
        }
    }

    fn add_wide(&mut self, plain: &[Feature], in_place: &[Option<Array>], rows: [usize; 2]) {
        let number = |row: usize, numbers: &[f64], array: &Option<Array>| match array {
            Some(array) if row < rows[0] => array.number(row),
            Some(_) => numbers[row - rows[0]],
            None => numbers[row],
        };
        let (mut width, mut places) = (0, Vec::new());
        for (Feature { cells, .. }, array) in plain.iter().zip(in_place) {
            let (kinds, usual) = match cells {
                Cells::Numbers(numbers) => {
                    let main = (0..rows[0]).map(|row| number(row, numbers, array));
                    (1, mean(&main.filter(|x| x.is_finite()).collect::<Vec<_>>()))
                }
                Cells::Categories(codes) => (codes.iter().max().map_or(0, |last| last + 1), 0.0),
                Cells::Vectors(_) => (0, 0.0),
            };
            places.push((width, usual));
            width += kinds;
        }
        // Numbers are centred first, since single precision would lose the digits of a large one that vary.
        let cell = |row: usize, column: usize| match (&plain[column].cells, places[column]) {
            (Cells::Numbers(numbers), (place, usual)) => {
                let number = Some(number(row, numbers, &in_place[column])).filter(|number| number.is_finite())?;
                Some((place, ((number - usual) as f32).clamp(-1e18, 1e18)))
            }
            (Cells::Categories(codes), (place, _)) => Some((place + codes[row], 1.0)),
            (Cells::Vectors(_), _) => None,
        };
        let row = |row: usize| Some((0..plain.len()).filter_map(|column| cell(row, column)).collect());
        let reduced = principal_components(row, rows, width as usize, DIRECTIONS);
        self.tell(
            ALL_COLUMNS,
            &format!("The table is read as one vector. Its {} columns", plain.len()),
            usize::MAX,
            &reduced,
        );
        if let (place, 0.5..) = reduced.loudest {
            let name = &plain[places.partition_point(|start| start.0 as usize <= place) - 1].name;
            let message = format!(
                "Column {} has most of that variance, and drowns the others. Ignore it, or scale it.",
                quoted(name)
            );
            let remedy = Remedy::new(format!("Ignore {}", quoted(name)), "ignore", &**name);
            self.notices.push(Notice::new("dominant-column", message).about([name]).with_remedy(remedy));
        }
        self.features.push(Feature { name: ALL_COLUMNS.into(), cells: Cells::Vectors(reduced.vectors) });
    }
}
