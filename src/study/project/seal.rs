//! A checksum as a JSON object's last field, which shows whether the file was edited after it was saved.

const FIELD: &str = ",\"seal\":";

pub fn sealed(mut object: String) -> String {
    object.pop();
    let checksum = crc32fast::hash(object.as_bytes());
    object + &format!("{FIELD}{checksum}}}")
}

pub fn is_intact(file: &[u8]) -> bool {
    let parts = str::from_utf8(file).ok().and_then(|text| text.trim_end().strip_suffix('}')?.rsplit_once(FIELD));
    parts.is_some_and(|(rest, checksum)| checksum.parse() == Ok(crc32fast::hash(rest.as_bytes())))
}
