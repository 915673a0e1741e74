//! Lines that hold no puzzle: comments, titles and talk.

use super::symbols::{is_digit_or_blank, is_number};
use super::token::{AROUND, IN_ROW, words};
use crate::board::Shape;
use crate::format::error::{IMAGE, ReadErrorKind};
use crate::format::options::{InputFormat, Options};
use crate::format::plain;

/// Whether `text` is white space, and not a spreadsheet's empty row.
pub fn is_empty(text: &str) -> bool {
    text.trim_ascii().is_empty() && text.matches('\t').nth(2).is_none()
}

pub fn is_comment(text: &str, options: &Options) -> bool {
    match text.trim_ascii_start().as_bytes() {
        // Lisp's arrays.
        [b'#', b'2', b'A' | b'a', b'(', ..] | [b'#', b'(', b'#' | b'(' | b'0'..=b'9', ..] => false,
        [b'#' | b'%', ..] | [b'/', b'/', ..] => options.format != InputFormat::Csv,
        _ => false,
    }
}

/// The name and text of a comment that is an `.sdk` header, such as `#AAuthor`.
pub fn header(text: &str) -> Option<(&'static str, &str)> {
    let (letter, text) = text.trim().strip_prefix('#')?.split_at_checked(1)?;
    let name = match letter {
        "A" => "author",
        "B" => "date",
        "C" => "comment",
        "D" => "description",
        "L" => "level",
        "S" => "source",
        "U" => "url",
        _ => return None,
    };
    Some((name, text))
}

/// Whether a comment is like `#17,` and a puzzle, which may be a row with that id.
pub fn is_commented_row(text: &str) -> bool {
    text.split_once([',', ';', '\t']).is_some_and(|(id, rest)| {
        !id.contains(' ')
            && id.len() < 26
            && words(rest, AROUND).any(|it| plain::field(it).is_some())
    })
}

/// Whether a line is binary data. Text in an old code page is not UTF-8 either, but it has no
/// control characters.
pub fn is_binary(raw: &str) -> bool {
    let is_control = |byte: u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    raw.bytes().fold(false, |any, byte| any | is_control(byte))
        && raw.contains(['\0', char::REPLACEMENT_CHARACTER])
}

/// Whether `text` is a title that could pass for cells.
pub fn is_title(text: &str) -> bool {
    is_date(text.trim()) || is_banner(text) || is_size(text)
}

/// Whether `text` is the size of the grid below it, such as `16 16` or `16x16`.
pub fn is_size(text: &str) -> bool {
    text.trim().split_once([' ', '\t', ',', 'x']).is_some_and(|(rows, columns)| {
        rows == columns.trim_start_matches([' ', 'x'])
            && !rows.starts_with('0')
            && rows.parse().is_ok_and(|side| (4..=Shape::MAX_SIDE).contains(&side))
    })
}

/// Whether `text` is a date such as `2026-12-25` or `25.12.2026`, which would pass for ten cells.
fn is_date(text: &str) -> bool {
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day = |part: &str| part.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    let (date, time) = text.split_once(' ').unwrap_or((text, ""));
    let mut parts = date.splitn(3, ['-', '.', '/']).filter(|part| is_number(part));
    date.len() == 10
        && time.len() <= 8
        && matches!([(); 3].map(|()| parts.next()), [Some(first), Some(middle), Some(last)]
            if is_day(middle) && ((is_year(first) && is_day(last)) || (is_day(first) && is_year(last))))
}

/// Whether `text` is like `--- 12 ---`, and not three equal groups of cells.
fn is_banner(text: &str) -> bool {
    let mut words = text.split_ascii_whitespace();
    let [Some(left), Some(title), Some(right), None] = [(); 4].map(|()| words.next()) else {
        return false;
    };
    left == right
        && left.len() != title.len()
        && title.len() < 9
        && left.chars().all(|c| matches!(c, '-' | '*' | '='))
}

/// The number of cells in a line that is nothing but a few of those of a board of `side`.
pub fn few_cells(text: &str, side: usize) -> Option<usize> {
    let cells = || words(text, IN_ROW).flat_map(str::chars);
    // Letters alone are a word.
    let may_have_letters = text.contains(char::is_numeric) || text.contains("..");
    let is_symbol = |c: char| c.to_digit(36).is_some_and(|value| value as usize <= side);
    let are_cells = cells().all(|c| is_digit_or_blank(c) || (may_have_letters && is_symbol(c)));
    Some(cells().count()).filter(|&count| count > 0 && are_cells && !is_title(text))
}

/// Whether `text` is one web address and nothing else.
pub fn is_address(text: &str) -> bool {
    let is_host = |host: &str| {
        host.rsplit_once('.').is_some_and(|(_, ending)| {
            ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase())
        })
    };
    let start = text.split_once('/').map(|(start, _)| start);
    start.is_some_and(|it| matches!(it, "http:" | "https:") || is_host(it)) && !text.contains(' ')
}

/// The refusal of an address that has no puzzle in it.
pub fn short_link() -> ReadErrorKind {
    ReadErrorKind::Unexpected {
        found: "a short link, whose puzzle is only on that site's server".to_owned(),
        expected: "the puzzle itself, since nothing is fetched; open the link, and copy the \
                   digits or the long link that holds them"
            .to_owned(),
    }
}

/// Why there is no puzzle in an input that starts with `text`.
pub fn no_puzzle(text: &str) -> ReadErrorKind {
    let expected = "a puzzle as plain text, or OpenSudoku's XML".to_owned();
    let mut words = words(text, AROUND).take(2);
    let found = match text.trim_start().as_bytes() {
        [b'<', b's', b'v', b'g', ..] => return ReadErrorKind::NotText { found: IMAGE },
        _ if is_address(text.trim()) => return short_link(),
        [b'<', ..] if words.any(|word| word.eq_ignore_ascii_case("html")) => "an HTML page",
        [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'!', ..] => "HTML or XML",
        [b'{', b'\\', b'r', b't', b'f', ..] => "an RTF document",
        _ => return ReadErrorKind::NoPuzzle,
    };
    ReadErrorKind::Unexpected { found: format!("{found} with no puzzle in its text"), expected }
}
