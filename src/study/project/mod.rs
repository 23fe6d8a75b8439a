//! The whole of an analyst's work, and the file that holds it. Each older format migrates to the next on opening.

mod base64;
mod version_1;
mod version_2;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::Tsify;

use super::{Files, Reading, Request};
use crate::refusal::{Refusal, Result, refuse};
use crate::review::ReviewReport;
use crate::table::Decisions;
use crate::valuation::Report;

const FORMAT: &str = "shapley-lab-project";
const VERSION: u32 = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Project {
    pub names: Names,
    pub files: Files,
    /// What the results are of.
    pub request: Request,
    /// All that the user has decided, which may be more than the request carries out.
    pub decisions: Decisions,
    #[tsify(optional)]
    pub values: Option<Report>,
    #[tsify(optional)]
    pub review: Option<ReviewReport>,
    /// Whether the valuation ran to its end.
    pub finished: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Names {
    pub file: String,
    #[tsify(optional)]
    pub dev: Option<String>,
    #[tsify(optional)]
    pub test: Option<String>,
    /// The name of the bundled sample that the file is.
    #[tsify(optional)]
    pub bundled: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct OpenedProject {
    pub project: Project,
    pub reading: Reading,
}

#[derive(Serialize)]
struct Envelope<Content> {
    format: String,
    version: u32,
    #[serde(flatten)]
    content: Content,
}

fn damaged(cause: &str) -> Refusal {
    Refusal(format!("This project file is damaged: {cause}."))
}

fn parse<T: DeserializeOwned>(file: &[u8]) -> Result<T> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(file)).map_err(|error| {
        match (error.inner().is_data(), error.path().iter().next()) {
            (true, Some(_)) => damaged(&format!("its part “{}” is missing or wrong", error.path())),
            (true, None) => damaged("a part of it is missing"),
            (false, _) => damaged("it is cut short or is not a project"),
        }
    })
}

impl Project {
    pub fn save(self) -> String {
        super::public::json(&Envelope {
            format: FORMAT.into(),
            version: VERSION,
            content: version_2::Saved::from(self),
        })
    }

    pub fn open(file: &[u8]) -> Result<OpenedProject> {
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u32,
        }
        let saved: version_2::Saved = match parse(file)? {
            Stamp { format, .. } if format != FORMAT => return Err(damaged("it is cut short or is not a project")),
            Stamp { version: ..=1, .. } => parse::<version_1::Saved>(file)?.into(),
            Stamp { version: VERSION, .. } => parse(file)?,
            Stamp { version, .. } => {
                refuse!(
                    "This project was saved by a newer Shapley Lab, in format {version}. Update the app to open it."
                )
            }
        };
        let project = Self::try_from(saved)?;
        let reading = Reading::of(&project.files, &project.request.data)?;
        project.check(&reading)?;
        Ok(OpenedProject { project, reading })
    }

    fn check(&self, reading: &Reading) -> Result<()> {
        let values = self.values.iter().map(|values| values.rows.iter().map(|row| row.row).collect::<Vec<_>>());
        let review = self.review.iter().map(|review| review.rows.iter().map(|row| row.row).collect());
        if values.chain(review).any(|rows| rows != reading.numbers) {
            return Err(damaged("its results do not match its table"));
        }
        if self
            .decisions
            .iter()
            .chain(&self.request.decisions)
            .any(|(row, _)| !(1..=reading.summary.rows).contains(row))
        {
            return Err(damaged("it has a decision on a row that its table lacks"));
        }
        Ok(())
    }
}
