//! Telling bytes that are not text.

/// How some common kinds of file start.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x1f\x8b", "gzip data; unpack it first"),
    (b"BZh91AY", "bzip2 data; unpack it first"),
    (b"\xfd7zXZ", "xz data; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "zstd data; unpack it first"),
    (b"PK\x03\x04", "a zip archive or a workbook; unpack it, or save it as CSV"),
    (b"\xd0\xcf\x11\xe0", "an Office document; save it as CSV or text"),
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
];

/// What the input is, if its first line starts like a kind of file that is not text.
pub fn signature(first_line: &[u8]) -> Option<&'static str> {
    if let [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] = first_line {
        return Some("binary data, or UTF-16 without a byte-order mark");
    }
    SIGNATURES.iter().find(|(start, _)| first_line.starts_with(start)).map(|&(_, name)| name)
}

/// Whether a line is binary data. Text in an old code page is not UTF-8 either, but it has no
/// control characters.
pub fn is_binary(line: &[u8], is_utf8: bool) -> bool {
    let is_control = |byte: &u8| matches!(byte, 1..=8 | 14..=25 | 28..=31);
    memchr::memchr(0, line).is_some() || (!is_utf8 && line.iter().any(is_control))
}
