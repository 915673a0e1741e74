//! Finding the forums' strings for a killer at the front of a line.

use crate::format::read::found::{Reading, imported};
use crate::format::variant::killer;

/// `3x3::k:` and a number for each cell; or a character for each, most of them arrows that point
/// to a cage's total.
pub fn read(text: &str) -> Option<Reading<'_>> {
    let (word, note) =
        text.split_at(memchr::memchr2(b' ', b'\t', text.as_bytes()).unwrap_or(text.len()));
    let has_arrows = || {
        memchr::memchr3(b'<', b'>', b'^', word.as_bytes()).is_some()
            && word.contains(char::is_alphanumeric)
            && 2 * word.matches(['<', '>', '^', 'v', '`', '\'', ',']).count() > word.len()
    };
    let import = match () {
        _ if word.starts_with("3x3::k:") || word.starts_with("3x3:d:k:") => {
            killer::read_numbers(word)
        }
        _ if word.len() > 40 && has_arrows() => killer::read_arrows(word),
        _ => return None,
    };
    Some(imported(import.map(|mut import| {
        import.note("note", note);
        import
    })))
}
