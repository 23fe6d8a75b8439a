//! A folder of pictures as one file, with each picture's features and thumbnail in its place. Projects store it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::notice::{Notice, Remedy};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::{self, quoted};

const FORMAT: &str = "shapley-lab-pictures";
pub const THUMBNAIL_OPENING: &str = "data:image/jpeg;base64,";
pub const MOST_PICTURES: usize = 5_000;
const MOST_MEGABYTES_EACH: f64 = 25.0;
const MOST_MEGABYTES: f64 = 4_000.0;
const ENDINGS: [&str; 4] = [".png", ".jpg", ".jpeg", ".webp"];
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
}

/// What a Mac or Windows leaves in a folder, unasked.
pub(super) fn is_stray(path: &str) -> bool {
    path.split('/')
        .any(|name| (name.starts_with('.') && name != ".") || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name))
}

pub(super) fn is_picture(path: &str) -> bool {
    !is_stray(path) && ENDINGS.iter().chain(&OTHER_ENDINGS).any(|ending| path.to_lowercase().ends_with(ending))
}

/// Each picture's class is the folder that it lies in, unless that folder holds all the others too.
fn classes<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> Vec<&'a str> {
    let folder = |path: &'a str| path.rsplit_once('/').map_or("", |parts| parts.0);
    let holds_all =
        |folder: &str| paths.clone().all(|path| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')));
    let top = paths.clone().map(folder).min_by_key(|folder| folder.len()).filter(|folder| holds_all(folder));
    paths
        .clone()
        .map(folder)
        .map(|folder| if Some(folder) == top { "" } else { folder.rsplit('/').next().unwrap_or("") })
        .collect()
}

/// The places of the files that are pictures, in the order of their paths. Refuses past the limits.
pub fn chosen(files: &[Listed]) -> Result<Vec<usize>> {
    let mut places: Vec<usize> = (0..files.len()).filter(|&place| is_picture(&files[place].path)).collect();
    places.sort_by_key(|&place| &files[place].path);
    let (pictures, megabytes) =
        (places.iter().map(|&place| &files[place]), |file: &Listed| file.size / f64::from(1 << 20));
    if places.is_empty() {
        refuse!("It is a folder with no pictures. Give PNG, JPEG or WebP files, in a subfolder for each class.");
    } else if places.len() > MOST_PICTURES {
        refuse!("There are {} pictures, more than the limit of {MOST_PICTURES}. Choose fewer.", places.len());
    } else if let Some(large) = pictures.clone().find(|file| megabytes(file) > MOST_MEGABYTES_EACH) {
        refuse!("The picture {} is larger than the limit of {MOST_MEGABYTES_EACH} MB. Shrink it.", quoted(&large.path));
    } else if pictures.clone().map(megabytes).sum::<f64>() > MOST_MEGABYTES {
        refuse!("The pictures come to more than the limit of {MOST_MEGABYTES} MB. Shrink them, or choose fewer.");
    } else if classes(pictures.map(|file| file.path.as_str())).iter().all(|class| class.is_empty()) {
        refuse!("All the pictures are in one folder. Put those of each class in a subfolder of its own.");
    }
    Ok(places)
}

impl Album {
    pub fn save(&self) -> Result<Vec<u8>> {
        if self.pictures.is_empty() {
            refuse!("None of the pictures could be read as PNG, JPEG or WebP: {}.", wording::names(&self.unreadable));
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
            width > 0 && album.pictures.iter().all(|it| fits(it) && it.thumbnail.starts_with(THUMBNAIL_OPENING))
        };
        let album = serde_json::from_slice(bytes).ok().map(|(_, album): (String, Self)| album).filter(is_sound);
        album.ok_or_else(|| Refusal::new("The saved pictures are damaged. Open their folder again."))
    }

    pub(super) fn classes(&self) -> Vec<&str> {
        classes(self.pictures.iter().map(|picture| picture.path.as_str()))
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
            let message = format!("Left out, as they cannot be read as PNG, JPEG or WebP: {paths}.");
            notices.push(Notice::new("unreadable-pictures", message).about(&self.unreadable));
        }
        notices
    }
}
