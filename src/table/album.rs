//! A folder of pictures as one file, with each picture's features and thumbnail in its place. Projects store it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::filing::{class_folders, joined};
use crate::notice::{Notice, Remedy};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording;

const FORMAT: &str = "shapley-lab-pictures";
pub const THUMBNAIL_OPENING: &str = "data:image/jpeg;base64,";
const MOST_PICTURES: usize = 5_000;
/// What Hugging Face calls the table beside a folder's pictures.
pub(super) const METADATA: &str = "metadata.csv";
const MOST_MEGABYTES_EACH: f64 = 25.0;
const MOST_TABLES: usize = 10;
const MOST_MEGABYTES: f64 = 4_000.0;
const READABLE: &str = "A picture must be PNG, JPEG or WebP, of at most 25 MB and 64 million pixels";
const ENDINGS: [&str; 6] = [".png", ".jpg", ".jpeg", ".jfif", ".jpe", ".webp"];
/// Pictures that we cannot decode, and that the user should hear of.
const OTHER_ENDINGS: [&str; 7] = [".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff"];

/// A file in a folder, before it is read.
#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct Listed {
    pub path: String,
    pub size: f64,
}

#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct Described {
    pub path: String,
    pub features: Vec<f32>,
    pub thumbnail: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct Album {
    pub pictures: Vec<Described>,
    /// Whether the features are a network's, and not shrunken pixels.
    pub learnt: bool,
    pub unreadable: Vec<String>,
    /// The table that lay beside them, if it labels them: its header, and a row for each picture, with its path first.
    #[serde(default)]
    #[tsify(optional)]
    pub table: Vec<Vec<String>>,
}

/// Places in a list of files.
#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct ChosenFiles {
    /// In the order of their paths.
    pub pictures: Vec<usize>,
    pub oversized: Vec<usize>,
    /// Those that may label the pictures.
    pub tables: Vec<usize>,
}

/// What a Mac or Windows leaves in a folder, unasked.
pub(super) fn is_stray(path: &str) -> bool {
    path.split('/')
        .any(|name| (name.starts_with('.') && name != ".") || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name))
}

pub(super) fn is_picture(path: &str) -> bool {
    !is_stray(path) && ENDINGS.iter().chain(&OTHER_ENDINGS).any(|ending| path.to_lowercase().ends_with(ending))
}

pub(super) fn is_table(path: &str) -> bool {
    !is_stray(path) && [".csv", ".tsv", ".jsonl"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

pub(super) fn check_count(pictures: usize) -> Result<()> {
    if pictures > MOST_PICTURES {
        refuse!("There are {pictures} pictures, more than the limit of {MOST_PICTURES}. Choose fewer.");
    }
    Ok(())
}

fn one_folder() -> Refusal {
    let advice =
        format!("Put those of each class in a subfolder of its own, or their names and labels in a {METADATA}.");
    Refusal::new(format!("All the pictures are in one folder. {advice}"))
}

/// Refuses past the limits.
pub fn chosen(files: &[Listed]) -> Result<ChosenFiles> {
    let megabytes = |&place: &usize| files[place].size / f64::from(1 << 20);
    let mut places: Vec<usize> = (0..files.len()).collect();
    places.sort_by_key(|&place| &files[place].path);
    let of_kind =
        |is_wanted: fn(&str) -> bool| places.iter().copied().filter(move |&place| is_wanted(&files[place].path));
    let (pictures, oversized): (Vec<_>, Vec<_>) =
        of_kind(is_picture).partition(|place| megabytes(place) <= MOST_MEGABYTES_EACH);
    let tables: Vec<usize> =
        of_kind(is_table).filter(|place| megabytes(place) <= MOST_MEGABYTES_EACH).take(MOST_TABLES).collect();
    let paths: Vec<&str> = of_kind(is_picture).map(|place| files[place].path.as_str()).collect();
    check_count(pictures.len())?;
    if paths.is_empty() {
        refuse!("It is a folder with no pictures. Give PNG, JPEG or WebP files, in a subfolder for each class.");
    } else if pictures.iter().map(megabytes).sum::<f64>() > MOST_MEGABYTES {
        refuse!("The pictures come to more than the limit of {MOST_MEGABYTES} MB. Shrink them, or choose fewer.");
    } else if tables.is_empty() && class_folders(&paths).iter().all(Option::is_none) {
        return Err(one_folder());
    }
    Ok(ChosenFiles { pictures, oversized, tables })
}

impl Album {
    /// `tables` are those that lay among the pictures, each with its path.
    pub fn save(mut self, tables: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
        if self.pictures.is_empty() {
            refuse!("None of the pictures could be read: {}. {READABLE}.", wording::names(&self.unreadable));
        }
        let has_folders = class_folders(&self.paths()).iter().any(Option::is_some);
        self.table = joined(&self.paths(), tables, has_folders);
        if self.table.is_empty() && !has_folders && self.unreadable.is_empty() {
            return Err(one_folder());
        }
        serde_json::to_vec(&(FORMAT, self)).map_err(|error| Refusal::new(error.to_string()))
    }

    pub fn is_saved(bytes: &[u8]) -> bool {
        bytes.strip_prefix(b"[\"").is_some_and(|rest| rest.starts_with(FORMAT.as_bytes()))
    }

    pub(super) fn open(bytes: &[u8]) -> Result<Self> {
        let is_sound = |album: &Self| {
            let width = album.pictures.first().map_or(0, |first| first.features.len());
            let fits = |it: &Described| {
                it.features.len() == width && it.features.iter().all(|x| x.is_finite()) && !it.path.trim().is_empty()
            };
            let has_rows = album.table.is_empty() || album.table.len() == album.pictures.len() + 1;
            width > 0
                && has_rows
                && album.pictures.iter().all(|it| fits(it) && it.thumbnail.starts_with(THUMBNAIL_OPENING))
        };
        let album = serde_json::from_slice(bytes).ok().map(|(_, album): (String, Self)| album).filter(is_sound);
        album.ok_or_else(|| Refusal::new("The saved pictures are damaged. Open their folder again."))
    }

    pub(crate) fn paths(&self) -> Vec<&str> {
        self.pictures.iter().map(|picture| picture.path.as_str()).collect()
    }

    /// Each picture's path, and then its class or its cells in the table.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let paths = self.paths();
        let row = |(path, folder): (&&str, Option<usize>)| {
            vec![path.to_string(), folder.and_then(|depth| path.split('/').nth(depth)).unwrap_or("").into()]
        };
        match self.table.split_first() {
            Some((_, rows)) => paths
                .iter()
                .zip(rows)
                .map(|(path, row)| [&[path.to_string()], row.get(1..).unwrap_or_default()].concat())
                .collect(),
            None => paths.iter().zip(class_folders(&paths)).map(row).collect(),
        }
    }

    pub(super) fn notices(&self) -> Vec<Notice> {
        let mut notices = Vec::new();
        if !self.learnt {
            let message = "The features are shrunken pixels, which are weak for photographs.";
            let remedy = Remedy::new("Give ResNet-18’s weights", "weights", ());
            notices.push(Notice::new("weak-features", message).with_remedy(remedy));
        }
        if !self.unreadable.is_empty() {
            let paths = wording::listed(self.unreadable.iter().map(|path| format!("“{}”", path.escape_debug())));
            let message = format!("Left out, as they cannot be read: {paths}. {READABLE}.");
            notices.push(Notice::new("unreadable-pictures", message).about(&self.unreadable));
        }
        notices
    }
}
