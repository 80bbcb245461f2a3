//! Files as editors save them.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-8 with no byte order mark, from UTF-8 or marked UTF-16. Bytes that are
/// not UTF-8 pass through, so that the caller can say where they are.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}
