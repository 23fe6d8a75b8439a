//! Bytes that travel between workers: a file, or a value of ours packed so that only this crate reads it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;
use tsify::Tsify;

use crate::refusal::{Refusal, Result};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Bytes(#[tsify(type = "Uint8Array")] ByteBuf);

impl Bytes {
    /// The packed form may change with any build, so it is never part of a stored format.
    pub fn pack(value: &impl Serialize) -> Self {
        // Our types all have known lengths, so writing them to memory cannot fail.
        postcard::to_allocvec(value).unwrap_or_default().into()
    }

    /// Packs a large value, whose buffer would otherwise double past its size.
    pub fn pack_tightly(value: &impl Serialize) -> Self {
        let size = postcard::serialize_with_flavor(value, postcard::ser_flavors::Size::default()).unwrap_or(0);
        postcard::to_extend(value, Vec::with_capacity(size)).unwrap_or_default().into()
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> Result<T> {
        postcard::from_bytes(self).map_err(|error| Refusal::new(format!("A worker's message cannot be read: {error}.")))
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes.into())
    }
}

impl From<Bytes> for Vec<u8> {
    fn from(bytes: Bytes) -> Self {
        bytes.0.into_vec()
    }
}

impl std::ops::Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}
