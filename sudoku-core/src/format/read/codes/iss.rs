//! Where Interactive Sudoku Solver's text starts and ends.

use crate::format::error::ReadErrorKind;
use crate::format::limits::{LONG_LINE, MAX_LINE};
use crate::format::lines::{Line, Lines};
use crate::format::read::found::{Context, Found, Outcome, Reading, imported};
use crate::format::variant::iss;

/// So many items of one type may be a whole puzzle.
const MANY_ITEMS: usize = 8;

/// Reads a line that is a whole puzzle.
pub fn read(text: &str) -> Option<Reading<'_>> {
    starts_item(text).then(|| imported(iss::read(text)))
}

/// Reads a puzzle whose items go on over the next lines, up to an empty one or a second `.Shape`.
pub fn read_lines<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let first = without_comment(line.text);
    if !starts_item(first) {
        return Ok(None);
    }
    let (mut text, mut ahead) = (first.to_owned(), *lines);
    let (mut has_shape, mut has_whole_line) = (first.contains(".Shape"), may_be_whole(first));
    let (mut has_comment, mut follows_gap) = (false, false);
    while let Some(next) = ahead.next()? {
        let items = without_comment(next.text);
        if items.is_empty() {
            let is_comment = next.text.contains('#');
            // Someone who writes comments parts the sections with empty lines too.
            let is_only_shape = has_shape && types(&text).nth(1).is_none();
            if !is_comment && !has_comment && !is_only_shape {
                break;
            }
            has_comment |= is_comment;
            follows_gap |= !is_comment;
            continue;
        }
        let is_set_in_block =
            next.raw.starts_with([' ', '\t']) && types(items).next() == Some("Or");
        let is_another = has_whole_line && may_be_whole(items) && !is_set_in_block;
        if !goes_on(&text, items)
            || (has_shape && items.starts_with(".Shape"))
            || (is_another && follows_gap && !has_shape)
        {
            break;
        }
        if is_another && !has_shape {
            return Ok(Some(Found::Fatal(next.error(one_or_several()))));
        }
        if text.len() > MAX_LINE {
            return Ok(Some(Found::Fatal(line.error(LONG_LINE))));
        }
        has_shape |= items.contains(".Shape");
        has_whole_line |= may_be_whole(items);
        text.push_str(items);
        (*lines, follows_gap) = (ahead, false);
    }
    Ok(Some(Found::line(line, imported(iss::read(&text)), &context.options)))
}

fn one_or_several() -> ReadErrorKind {
    let reason = "this line may go on with the puzzle above, or be the next; --input-format line \
                  reads one on each line, and a first line such as .Shape~9x9 makes them one";
    ReadErrorKind::Ambiguous { what: "text of Interactive Sudoku Solver", reason: reason.into() }
}

/// Within a word, `#` may be the label of a jigsaw's region.
fn without_comment(text: &str) -> &str {
    let mut marks = text.match_indices('#').map(|(at, _)| at);
    let start = marks.find(|&at| at == 0 || text[..at].ends_with([' ', '\t']));
    text[..start.unwrap_or(text.len())].trim()
}

/// The type of each item. That of a given is empty.
fn types(items: &str) -> impl Iterator<Item = &str> {
    items.split('.').skip(1).map(|item| item.split('~').next().unwrap_or_default().trim())
}

/// Whether a line has enough to be a puzzle by itself. One that is part of a longer text usually
/// has a few items of one type.
fn may_be_whole(items: &str) -> bool {
    let first = types(items).next();
    types(items).any(|it| Some(it) != first) || types(items).count() >= MANY_ITEMS
}

/// Whether `line` has more items of `text`, or more of its last item.
fn goes_on(text: &str, line: &str) -> bool {
    line.contains('~') || starts_item(line) || (text.ends_with('~') && !line.contains(".."))
}

/// Whether `text` starts as `.Thermo~R1C1`, `.~R1C1_5` or `.AntiKnight` do, and as no cells can.
fn starts_item(text: &str) -> bool {
    let Some(items) = text.strip_prefix('.') else { return false };
    let end = items.find(|c: char| !c.is_ascii_alphabetic() && c != '.').unwrap_or(items.len());
    let is_name = |name: &str| {
        name.starts_with(char::is_uppercase)
            && name.contains(char::is_lowercase)
            && (name.len() > 5 || matches!(name, "Or" | "And" | "End"))
    };
    match &items.as_bytes()[end..] {
        [b'~', b'R' | b'r', ..] => true,
        [b'~', ..] => items[..end].contains(char::is_lowercase) || items.contains("~R"),
        [] | [b' ', ..] => items[..end].split('.').any(is_name),
        _ => false,
    }
}
