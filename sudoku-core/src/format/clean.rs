//! Undoing what word processors, chats and terminals do to text.

use std::borrow::Cow;

/// `raw` with look-alike characters mapped to ASCII. It keeps its lines.
pub(super) fn clean(raw: &str) -> Cow<'_, str> {
    // No early exit, so that this is vector code.
    let is_odd = |byte: u8| !(b' '..=b'~').contains(&byte) && byte != b'\t' && byte != b'\n';
    if raw.bytes().fold(false, |any, byte| any | is_odd(byte)) {
        characters(raw).map(|(_, ascii)| ascii).collect()
    } else {
        raw.into()
    }
}

/// Where in `raw` the character comes from that has `count` others before it once it is cleaned.
pub(super) fn raw_offset(raw: &str, count: usize) -> usize {
    characters(raw).nth(count).map_or(raw.len(), |(at, _)| at)
}

/// Each cleaned character, with the offset of the raw one that it comes from.
fn characters(raw: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escape_end = 0;
    raw.char_indices().flat_map(move |(at, character)| {
        escape_end = escape_end.max(at + colour_escape_length(&raw[at..]));
        let (ascii, count) = if at < escape_end { (' ', 0) } else { replacement(character) };
        std::iter::repeat_n((at, ascii), count)
    })
}

/// The length of an escape such as `ESC [ 1;31 m` at the front of `text`; 0 if there is none.
fn colour_escape_length(text: &str) -> usize {
    let after_numbers = text
        .strip_prefix("\x1b[")
        .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';'));
    after_numbers.and_then(|rest| rest.strip_prefix('m')).map_or(0, |rest| text.len() - rest.len())
}

/// The character that stands in for `character`, and how many times.
fn replacement(character: char) -> (char, usize) {
    let ascii = match character {
        '…' => return ('.', 3),
        // Zero-width characters, direction marks, the soft hyphen and DOS's end-of-file mark.
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {
            return (' ', 0);
        }
        '\u{FEFF}' | '\u{AD}' | '\x1a' => return (' ', 0),
        '\u{FF01}'..='\u{FF5E}' => char::from((u32::from(character) - 0xFEE0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' => '.',
        '−' | '\u{2010}'..='\u{2015}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '-',
        '\u{2500}'..='\u{257F}' => '+',
        '\t' | '\n' => character,
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    (ascii, 1)
}
