//! The calls that `parquet` makes to the `zstd` crate, answered by `ruzstd`. The real one needs a C compiler for wasm.
//! Nothing is ever compressed.

pub mod zstd_safe {
    pub fn get_frame_content_size(_frame: &[u8]) -> Result<Option<u64>, std::convert::Infallible> {
        Ok(None)
    }

    pub fn compress_bound(size: usize) -> usize {
        size
    }
}

pub mod bulk {
    use std::io::{self, Cursor, ErrorKind};
    use std::marker::PhantomData;

    use ruzstd::decoding::FrameDecoder;

    pub struct Decompressor<'a>(FrameDecoder, PhantomData<&'a ()>);

    impl Decompressor<'_> {
        pub fn new() -> io::Result<Self> {
            Ok(Self(FrameDecoder::new(), PhantomData))
        }

        /// Writes into the vector's spare capacity, and no further.
        pub fn decompress_to_buffer(&mut self, packed: &[u8], to: &mut Cursor<&mut Vec<u8>>) -> io::Result<usize> {
            let start = to.get_ref().len();
            self.0.decode_all_to_vec(packed, to.get_mut()).map_err(io::Error::other)?;
            Ok(to.get_ref().len() - start)
        }
    }

    pub struct Compressor<'a>(PhantomData<&'a ()>);

    impl Compressor<'_> {
        pub fn new(_level: i32) -> io::Result<Self> {
            Ok(Self(PhantomData))
        }

        pub fn compress_to_buffer(&mut self, _plain: &[u8], _to: &mut Cursor<&mut Vec<u8>>) -> io::Result<usize> {
            Err(ErrorKind::Unsupported.into())
        }
    }
}
