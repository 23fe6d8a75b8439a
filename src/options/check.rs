//! From whatever a caller gave to [`Options`], or to a refusal that names the option as the caller spelt it.

use serde_json::{Map, Value, from_value, json, to_value};

use super::{CONFLICTS, Command, Door, Kind, MOST_ROUNDS, OPTIONS, OptionSpec, Options, REQUIRED};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::{fixed, quoted};

/// How alike two names must be, from 0 to 1, for one to be taken for a slip of the other.
const ALIKE: f64 = 0.8;
const NAMED_ROUNDS: [&str; 2] = ["exact", "until-stable"];

impl Kind {
    /// The value as [`Options`] holds it, if it is of this kind.
    fn accept(self, value: &Value) -> Option<Value> {
        let list = |each: Self| {
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            items.iter().map(|item| each.accept(item)).collect()
        };
        match self {
            Self::Switch => value.as_bool().map(Into::into),
            Self::Number(least, most) => value.as_f64().filter(|given| (least..=most).contains(given)).map(Into::into),
            Self::Whole(least, most) => {
                let number = Self::Number(least.into(), most.into()).accept(value)?.as_f64()?;
                (number.fract() == 0.0).then(|| json!(number as u32))
            }
            Self::Rounds => Self::Whole(1, MOST_ROUNDS).accept(value).or(Self::Choice(&NAMED_ROUNDS).accept(value)),
            Self::Choice(choices) => value.as_str().filter(|given| choices.contains(given)).map(Into::into),
            Self::Text | Self::Column if value.is_number() => Some(value.to_string().into()),
            Self::Text | Self::Column | Self::Name(_) | Self::File => value.as_str().map(Into::into),
            Self::Columns => list(Self::Column),
            Self::Rows => match value.as_str() {
                Some(text) => text
                    .split(',')
                    .map(|row| row.trim().parse::<u32>().ok().filter(|&row| row > 0).map(Value::from))
                    .collect(),
                None => list(Self::Whole(1, u32::MAX)),
            },
            Self::Names(noun) => list(Self::Name(noun)),
        }
    }

    fn wanted(self) -> String {
        let number = |number: f64| if number.fract() == 0.0 { fixed(number, 0) } else { number.to_string() };
        match self {
            Self::Switch => "true or false".into(),
            Self::Number(least, most) => format!("a number from {} to {}", number(least), number(most)),
            Self::Whole(least, most) => Self::Number(least.into(), most.into()).wanted().replace("a ", "a whole "),
            Self::Rounds => format!("{}, {}", Self::Whole(1, MOST_ROUNDS).wanted(), NAMED_ROUNDS.join(" or ")),
            Self::Choice(choices) => format!("one of {}", choices.join(", ")),
            Self::Text => "text".into(),
            Self::Column | Self::Columns => "a name, or a number from 1".into(),
            Self::Name(noun) | Self::Names(noun) => format!("the name of a {noun}"),
            Self::Rows => "row numbers from 1, such as 3,17".into(),
            Self::File => "a file".into(),
        }
    }
}

impl Command {
    fn options(self) -> impl Iterator<Item = &'static OptionSpec> {
        OPTIONS.iter().filter(move |spec| spec.commands.contains(&self))
    }

    fn option(self, given: &str, door: Door) -> Result<&'static OptionSpec> {
        self.options().find(|spec| door.spell(&spec.name) == given).ok_or_else(|| {
            let likeness = |name: &String| strsim::jaro(name.trim_start_matches('-'), given.trim_start_matches('-'));
            let names = self.options().map(|spec| door.spell(&spec.name)).filter(|name| likeness(name) > ALIKE);
            let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            let hint = nearest.map(|name| format!(" Did you mean {name}?")).unwrap_or_default();
            Refusal::new(format!("{} has no option {}.{hint}", format!("{self:?}").to_lowercase(), quoted(given)))
        })
    }
}

impl Options {
    /// `given` is an object with the door's own spellings for keys. A null is an option that was not given.
    pub fn parse(command: Command, given: &Value, door: Door) -> Result<Self> {
        let Some(given) = given.as_object() else { refuse!("The options must be an object of names and values.") };
        let mut accepted = Map::new();
        for (key, value) in given.iter().filter(|(_, value)| !value.is_null()) {
            let OptionSpec { name, kind, .. } = command.option(key, door)?;
            let Some(value) = kind.accept(value) else {
                let shown = value.as_str().map_or(value.to_string(), Into::into);
                refuse!("{key} must be {}, not {}.", kind.wanted(), quoted(&shown));
            };
            match value.as_str().filter(|_| *kind == Kind::Rounds) {
                Some(switch) => accepted.insert(command.option(&door.spell(switch), door)?.name.clone(), true.into()),
                None => accepted.insert(name.clone(), value),
            };
        }
        let is_on = |name: &&&str| {
            accepted.get(**name).is_some_and(|value| *value != false && *value != 0.0 && *value != json!([]))
        };
        for names in CONFLICTS {
            if let [first, second, ..] = names.iter().filter(is_on).collect::<Vec<_>>()[..] {
                refuse!("{} and {} cannot be used together. Give one of them.", door.spell(first), door.spell(second));
            }
        }
        if let Some((_, name)) = REQUIRED.iter().find(|(needs, name)| *needs == command && !is_on(&name)) {
            let OptionSpec { help, kind, .. } = command.option(&door.spell(name), door)?;
            refuse!("{} is required. {help} It must be {}.", door.spell(name), kind.wanted());
        }
        from_value(accepted.into()).map_err(|cause| Refusal::new(format!("An option cannot be used: {cause}.")))
    }

    /// Those that the command takes, checked. A page or a project holds the options of several commands together.
    pub fn for_command(&self, command: Command) -> Result<Self> {
        let all = to_value(self).unwrap_or_default();
        let taken = command.options().map(|spec| (spec.name.clone(), all[&spec.name].clone()));
        Self::parse(command, &taken.collect(), Door::Library)
    }
}
