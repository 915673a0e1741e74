//! The commonest text: 81 digits and dots.
//!
//! The loops have a fixed length and no branch, so the compiler turns them into vector code.

#[inline]
pub(super) fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// The values of 81 digits and dots; `None` if there is any other character.
#[inline]
pub(super) fn values(text: &[u8; 81]) -> Option<[u8; 81]> {
    let mut values = [0; 81];
    let mut highest = 0;
    for (value, &byte) in values.iter_mut().zip(text) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        highest = highest.max(*value);
    }
    (highest <= 9).then_some(values)
}

/// The values of a text that is 81 digits and dots.
#[inline]
pub(super) fn field(text: &str) -> Option<[u8; 81]> {
    values(text.as_bytes().try_into().ok()?)
}

/// The values of a plain line at the front of `bytes`, and its length with its line end.
#[inline]
pub(super) fn line(bytes: &[u8]) -> Option<([u8; 81], usize)> {
    let (text, length) = match bytes.split_first_chunk()? {
        (text, [b'\n', ..]) => (text, 82),
        (text, [b'\r', b'\n', ..]) => (text, 83),
        _ => return None,
    };
    Some((values(text)?, length))
}

/// The digits and dots for the values of a 9x9 board.
#[inline]
pub(super) fn text(values: &[u8; 81]) -> [u8; 81] {
    let mut text = [0; 81];
    for (byte, &value) in text.iter_mut().zip(values) {
        *byte = if value == 0 { b'.' } else { value | b'0' };
    }
    text
}
