//! What we tell a user beside the numbers. Programs go by the codes, so that the sentences are free to change.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;
use tsify::Tsify;

use crate::wording::names;

/// Up to this many notices of one code are each given in full, and more if each has a remedy of its own.
const MOST_ALIKE: usize = 3;
const MOST_REMEDIES: usize = 10;

/// Something that a user should know before trusting a result.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Notice {
    /// The kind of notice, such as "rare-class".
    pub code: String,
    pub message: String,
    /// The columns, classes, sources or files that it is about.
    pub subjects: Vec<String>,
    pub remedy: Option<Remedy>,
}

/// An option that deals with a notice or a refusal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Remedy {
    /// What it does, in the words of a button, such as "Group by patient".
    pub action: String,
    /// The option's name in the JavaScript library.
    pub option: String,
    /// Null where only the user knows the value. An option that takes a list gains this value.
    #[serde(serialize_with = "write_value", deserialize_with = "read_value")]
    #[tsify(type = "string | number | boolean | null")]
    pub value: Value,
}

/// What a result comes to, in words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Verdict {
    /// The question that it answers, such as "ranking".
    pub topic: String,
    /// The answer, such as "settled".
    pub code: String,
    pub message: String,
    /// The evidence for the message; empty if it needs none.
    pub grounds: String,
    pub subjects: Vec<String>,
}

/// All that a result says in words.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Remarks {
    pub verdicts: Vec<Verdict>,
    pub notices: Vec<Notice>,
    /// The messages of the notices.
    pub warnings: Vec<String>,
}

impl Notice {
    /// The message never names a flag, since each door spells the remedy in its own way.
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        Self { code: code.into(), message: message.into(), subjects: Vec::new(), remedy: None }
    }

    pub fn about(mut self, subjects: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.subjects.extend(subjects.into_iter().map(|subject| subject.as_ref().into()));
        self
    }

    pub fn with_remedy(self, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    /// Says which file the notice is of, such as "Dev file".
    pub fn of_file(self, file: &str) -> Self {
        Self { message: format!("{file}: {}", self.message), ..self }
    }
}

impl Remedy {
    pub fn new(action: impl Into<String>, option: &str, value: impl Into<Value>) -> Self {
        Self { action: action.into(), option: option.into(), value: value.into() }
    }
}

impl Verdict {
    pub fn new(topic: &str, code: &str, message: impl Into<String>) -> Self {
        let (topic, code) = (topic.into(), code.into());
        Self { topic, code, message: message.into(), grounds: String::new(), subjects: Vec::new() }
    }

    pub fn because(self, grounds: impl Into<String>) -> Self {
        Self { grounds: grounds.into(), ..self }
    }

    pub fn about(mut self, subjects: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.subjects.extend(subjects.into_iter().map(|subject| subject.as_ref().into()));
        self
    }
}

impl Remarks {
    pub fn new(verdicts: Vec<Verdict>, notices: Vec<Notice>) -> Self {
        Self { verdicts, warnings: notices.iter().map(|notice| notice.message.clone()).collect(), notices }
    }
}

/// Of many notices of one code, the first is kept, and it names the subjects of the rest.
pub fn merged(notices: impl IntoIterator<Item = Notice>) -> Vec<Notice> {
    let mut by_code: IndexMap<String, Vec<Notice>> = IndexMap::new();
    notices.into_iter().for_each(|notice| by_code.entry(notice.code.clone()).or_default().push(notice));
    let merge = |mut alike: Vec<Notice>| {
        let most = if alike[0].remedy.is_some() { MOST_REMEDIES } else { MOST_ALIKE };
        if alike.len() > most && alike.iter().all(|notice| !notice.subjects.is_empty()) {
            let others: Vec<String> = alike.drain(1..).flat_map(|notice| notice.subjects).collect();
            alike[0].message += &format!(" The same goes for {}.", names(&others));
            alike[0].subjects.extend(others);
        }
        alike
    };
    by_code.into_values().flat_map(merge).collect()
}

/// The packed form that travels between workers does not record types, so there a value goes as JSON text.
fn write_value<S: Serializer>(value: &Value, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() { value.serialize(serializer) } else { value.to_string().serialize(serializer) }
}

fn read_value<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    if deserializer.is_human_readable() {
        return Value::deserialize(deserializer);
    }
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}
