//! What stands beside a row: labels, quote marks, assignments and comments.

use super::row::{self, Row, Style};
use crate::board::Shape;
use crate::format::lines::{Line, Lines, Pending};
use crate::format::read::symbols::is_digit_or_blank;
use crate::format::read::token::{AROUND, words};

/// `text` without a chat's `>`, a list's `-` or an assignment before it, or a comment or a remark
/// after it.
pub fn body(text: &str) -> &str {
    let item = text.trim_ascii_start().strip_prefix("- ").filter(|it| it.len() > 3);
    let text = item
        .filter(|it| it.starts_with(['[', '"']) || !it.trim_end().contains(' '))
        .unwrap_or(text);
    let text = text
        .strip_suffix('.')
        .filter(|it| it.starts_with('|') && it.ends_with('|'))
        .unwrap_or(text);
    if !text.bytes().any(|byte| (byte > b'9' && byte != b'|') || b"#/(".contains(&byte)) {
        return text;
    }
    let text = without_comment(text.trim_ascii_start().strip_prefix("> ").unwrap_or(text));
    let is_code = text.contains('=') || text.contains("([") || text.trim_start().starts_with('(');
    if let Some((_, inside)) = text.rsplit_once(['[', '{', '(']).filter(|_| is_code)
        && let Some((inside, after)) = inside.split_once([']', '}', ')'])
        && !after.contains(is_digit_or_blank)
        && inside.len() > 6
    {
        return inside;
    }
    // Words after the frame are a remark. Cells there would mean that the last bar is missing.
    let is_word = |word: &str| {
        word.len() > 1
            && word.chars().all(char::is_alphabetic)
            && word.contains(|c: char| c.is_lowercase() && c != 'x')
    };
    let end = text.rfind(['|', '+']).filter(|_| text.trim_start().starts_with(['|', '+']));
    end.filter(|&end| words(&text[end + 1..], AROUND).any(is_word))
        .map_or(text, |end| &text[..=end])
}

/// `text` without a comment at its end.
pub fn without_comment(text: &str) -> &str {
    let comment = [" # ", " //", ",//", " <-"].into_iter().filter_map(|mark| text.find(mark)).min();
    &text[..comment.unwrap_or(text.len())]
}

/// The label at the front of `text`, such as `A`, `r1` or `Row 1:`, and the row after it.
pub fn split_off(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches([' ', '|', '"']);
    let has_word = text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("row "));
    let text = if has_word { &text[4..] } else { text };
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let rest = rest.strip_prefix('"').unwrap_or(rest);
    let rest = rest
        .strip_prefix([',', ';', '\t', ':', ')'])
        .or(rest.starts_with([' ', '|']).then_some(rest))?;
    // Some frames repeat the label on the right.
    let unrepeated =
        rest.trim_end().strip_suffix(label).filter(|row| row.trim_end().ends_with('|'));
    let is_boxed = rest.trim_start().starts_with('|');
    (1..=5).contains(&label.len()).then(|| (label, unrepeated.filter(|_| is_boxed).unwrap_or(rest)))
}

/// Whether `line` is a first row with a label. `heading` is the number of column names above it,
/// and `lines` are those after it.
pub fn starts_grid(
    line: Line<'_>,
    mut lines: Lines<'_>,
    heading: Option<usize>,
) -> Result<bool, Pending> {
    const FIRST: [&str; 8] = ["a", "0", "1", "01", "r0", "r1", "row0", "row1"];
    let text = body(line.text);
    let is_first = |label: &str| FIRST.iter().any(|first| first.eq_ignore_ascii_case(label));
    let Some((label, rest)) = split_off(text).filter(|(label, _)| is_first(label)) else {
        return Ok(false);
    };
    let is_outside = !text.trim_start().starts_with('|');
    let (bars, has_bar) = (rest.matches('|').count(), rest.trim_start().starts_with('|'));
    if bars > 2 && has_bar && rest.trim_end().ends_with('|') {
        // Spaces may be blanks here, so the frame has to tell.
        return Ok(is_outside || heading == Some(bars - 1));
    }
    let is_row = |row: &Row<'_>| row.group.is_some() && Shape::with_side(row.cells.len()).is_ok();
    let Some(row) = Row::of(line, rest, None).filter(is_row) else { return Ok(false) };
    let side = row.cells.len();
    let is_set_off = text.contains([':', ')'])
        || (row.style == Style::Packed && side == 9)
        || (has_bar && row.group > Some(1));
    if heading == Some(side) || label.starts_with(['r', 'R']) || (is_outside && is_set_off) {
        return Ok(true);
    }
    // It could as well be the row of a wider grid, unless the labels go on counting.
    let first = label.as_bytes()[0];
    if side != 9 && (side > 9 || first.is_ascii_digit()) {
        return Ok(false);
    }
    for expected in (first + 1..).take(side.min(6) - 1) {
        let next = lines.find(|text| !text.trim().is_empty() && !row::is_border(text))?;
        let label = next.and_then(|line| split_off(body(line.text)));
        if label.is_none_or(|(label, _)| label.as_bytes() != [expected]) {
            return Ok(false);
        }
    }
    Ok(true)
}
