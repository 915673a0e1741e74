//! What stands beside a row: quote marks, labels and comments.

use super::split::split;
use crate::Shape;
use crate::format::read::symbols::is_digit_or_blank;

/// `text` without a chat's `>` or NumPy's `array(` around it, or a comment after it.
pub fn without_margins(text: &str) -> &str {
    let text = text.trim_start_matches(' ').strip_prefix("> ").unwrap_or(text);
    let text = text
        .split_once("([")
        .filter(|(name, _)| name.ends_with("array"))
        .map_or(text, |(_, rows)| rows);
    let text =
        text.find("]]").filter(|&end| text[end..].ends_with(')')).map_or(text, |end| &text[..end]);
    let comment = [" # ", " // ", " <-"].into_iter().filter_map(|mark| text.find(mark)).min();
    let text = &text[..comment.unwrap_or(text.len())];
    // Words after the frame are a remark. Cells there would mean that the last bar is missing.
    match text.rsplit_once('|') {
        Some((framed, remark))
            if framed.trim_start().starts_with('|')
                && remark
                    .split(' ')
                    .any(|word| word.len() > 2 && word.chars().all(char::is_lowercase)) =>
        {
            &text[..=framed.len()]
        }
        _ => text,
    }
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

/// Whether `text` is a first row with a label. `heading` is the length of a line of column
/// numbers above it.
pub fn starts_grid(text: &str, heading: Option<usize>) -> bool {
    let Some((label, rest)) = split_off(text) else { return false };
    let name = label.to_ascii_lowercase();
    if !matches!(&*name, "a" | "0" | "1" | "01" | "r0" | "r1" | "row0" | "row1") {
        return false;
    }
    let is_outside = !text.trim_start().starts_with('|');
    let bars = rest.matches('|').count();
    if bars > 2 && rest.trim_start().starts_with('|') && rest.trim_end().ends_with('|') {
        // Spaces may be blanks here, so the frame has to tell.
        return is_outside || heading == Some(bars - 1);
    }
    let row = split(rest);
    let side = row.cells.len();
    if !row.is_row(None) || !row.is_even() || Shape::with_side(side).is_err() {
        return false;
    }
    let is_set_off = text.contains([':', ')'])
        || (row.is_packed && side == 9)
        || (rest.trim_start().starts_with('|') && row.groups.first() > Some(&1));
    heading == Some(side) || name.starts_with('r') || (is_outside && is_set_off)
}

/// Whether two lines are rows of digits labelled `A` and `B`. The first alone could as well be a
/// row of a 10x10 grid.
pub fn are_lettered(first: &str, second: &str) -> bool {
    let has_label = |text, letter: &str| {
        split_off(text).is_some_and(|(label, rest)| {
            let row = split(rest);
            label.eq_ignore_ascii_case(letter)
                && (4..=9).contains(&row.cells.len())
                && row.cells.iter().all(|cell| cell.chars().all(is_digit_or_blank))
        })
    };
    has_label(first, "a")
        && has_label(second, "b")
        && [first, second].concat().contains(char::is_numeric)
}
