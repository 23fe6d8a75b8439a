//! Migrations work on plain JSON, so that no old format ties down one of today's types. Nothing here minds a wrong shape:
//! what comes out is checked as today's format is.

use serde_json::{Map, Value};

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The item whose place `index` holds; null if there is none.
pub fn at<'a>(list: &'a Value, index: &Value) -> &'a Value {
    index.as_u64().map_or(&Value::Null, |index| &list[index as usize])
}

/// The fields of all the objects together. Later ones win, and nulls count for nothing.
pub fn joined<const N: usize>(objects: [&Value; N]) -> Value {
    let fields = objects.into_iter().filter_map(Value::as_object).flatten().filter(|field| !field.1.is_null());
    fields.map(|(name, value)| (name.clone(), value.clone())).collect()
}

/// An object from a list of names and a list of their values; null if there are no values.
pub fn keyed<'a>(names: impl IntoIterator<Item = &'a Value>, values: impl IntoIterator<Item = Value>) -> Value {
    let names = names.into_iter().map(|name| name.as_str().unwrap_or_default().to_owned());
    Some(names.zip(values).collect::<Map<_, _>>()).filter(|object| !object.is_empty()).into()
}

/// The `name` of each item.
pub fn names_in(list: &Value) -> impl Iterator<Item = &Value> {
    items(list).iter().map(|item| &item["name"])
}

/// What `migrate` makes of a part that may be missing.
pub fn if_any(part: &Value, migrate: impl FnOnce(&Value) -> Value) -> Value {
    if part.is_null() { Value::Null } else { migrate(part) }
}

pub fn take(value: &mut Value, pointer: &str) -> Value {
    value.pointer_mut(pointer).map(Value::take).unwrap_or_default()
}
