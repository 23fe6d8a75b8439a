//! What calamine does not pass on: hidden columns, and the merged cells of an .ods.

use std::collections::HashMap;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::SheetMarks;
use super::sheet::check_area;
use crate::refusal::Result;
use crate::table::source::archive::{self, Zip};

struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    fn is(&self, name: &str) -> bool {
        self.0.local_name().as_ref() == name
    }

    fn get(&self, name: &str) -> Option<String> {
        let found = self.0.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
    }

    fn number(&self, name: &str) -> usize {
        self.get(name).and_then(|text| text.parse().ok()).unwrap_or(1)
    }
}

/// The opening tags, up to the first fault.
fn tags(xml: &str) -> impl Iterator<Item = Tag<'_>> {
    let mut reader = Reader::from_str(xml);
    let events = std::iter::from_fn(move || reader.read_event().ok().filter(|event| *event != Event::Eof));
    events.filter_map(|event| if let Event::Start(tag) | Event::Empty(tag) = event { Some(Tag(tag)) } else { None })
}

fn text(zip: &mut Zip, path: &str) -> Result<String> {
    Ok(String::from_utf8_lossy(&archive::part(zip, path)?).into())
}

pub(super) fn hidden_in_xlsx(bytes: &[u8], sheet: &str) -> Option<Vec<Range<usize>>> {
    let mut zip = archive::open(bytes).ok()?;
    let mut look_up = |path: &str, (key, value): (&str, &str), wanted: &str| {
        tags(&text(&mut zip, path).ok()?)
            .filter(|tag| tag.get(key).as_deref() == Some(value))
            .find_map(|tag| tag.get(wanted))
    };
    let id = look_up("xl/workbook.xml", ("name", sheet), "id")?;
    let target = look_up("xl/_rels/workbook.xml.rels", ("Id", &id), "Target")?;
    let xml = text(&mut zip, &target.strip_prefix('/').map_or(format!("xl/{target}"), Into::into)).ok()?;
    let is_hidden = |tag: &Tag| tag.is("col") && matches!(tag.get("hidden").as_deref(), Some("1" | "true"));
    let hidden = tags(&xml).take_while(|tag| !tag.is("sheetData")).filter(is_hidden);
    Some(hidden.map(|tag| tag.number("min").saturating_sub(1)..tag.number("max")).collect())
}

/// By sheet. Also refuses one whose repeated cells would fill the memory.
pub(super) fn marks_of_ods(bytes: &[u8]) -> Result<HashMap<String, SheetMarks>> {
    let xml = text(&mut archive::open(bytes)?, "content.xml")?;
    let mut sheets: Vec<(String, SheetMarks)> = Vec::new();
    let (mut line, mut column, mut width) = (0_usize, 0_usize, 0);
    for tag in tags(&xml) {
        if tag.is("table") {
            sheets.push((tag.get("name").unwrap_or_default(), SheetMarks::default()));
            (line, column, width) = (0, 0, 0);
        } else if tag.is("table-row") {
            (line, column) = (line.saturating_add(tag.number("number-rows-repeated")), 0);
        } else if let Some((name, marks)) = sheets
            .last_mut()
            .filter(|_| ["table-column", "table-cell", "covered-table-cell"].iter().any(|name| tag.is(name)))
        {
            let columns = column..column.saturating_add(tag.number("number-columns-repeated"));
            if let rows @ 2.. = tag.number("number-rows-spanned") {
                marks.merged.insert((line, column), line.saturating_add(rows - 1));
            }
            if tag.get("value-type").is_some() {
                width = columns.end.max(width);
                check_area(name, width, line, line)?;
            } else if tag.get("formula").is_some() {
                marks.unsaved.insert((line, column));
            }
            column = columns.end;
            marks.hidden.extend((tag.get("visibility").as_deref() == Some("collapse")).then_some(columns));
        }
    }
    Ok(sheets.into_iter().collect())
}
