//! Cutting a line into the cells of a row, and telling a row from a rule or from prose.

use crate::format::read::symbols::{
    MARKERS, characters, is_blank, is_digit_or_blank, is_number, only_character,
};

/// The cells of a line.
#[derive(Debug, Default)]
pub struct Split<'t> {
    pub cells: Vec<&'t str>,
    /// How many cells stand between each pair of bars.
    pub groups: Vec<usize>,
    /// The cells are single characters with no gaps.
    pub is_packed: bool,
    /// The cells are a spreadsheet's fields, so an empty one is a blank.
    pub is_sheet: bool,
}

/// Whether `character` can stand between cells.
pub const fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '|' | '[' | ']' | '{' | '}' | '"' | '\'')
}

/// Whether `text` is part of a frame, such as `+---+---+` or `.---.---.`.
pub fn is_rule(text: &str) -> bool {
    text.chars().all(|c| "-=_*~+.:'`|!^ \t".contains(c))
        && text.chars().filter(|&c| "-=_*~".contains(c)).count() >= 3
        && !text.contains("..")
        && !text.contains(". .")
}

/// The fields of `text`, if it is a spreadsheet's row of cells.
pub fn sheet_fields(text: &str) -> Option<Vec<&str>> {
    let separator = [',', ';', '\t'].into_iter().find(|&c| text.matches(c).nth(2).is_some())?;
    let trimmed = text.split(separator).map(|field| field.trim().trim_matches('"').trim());
    let fields: Vec<_> = trimmed.collect();
    // One field of several words among digits is a damaged cell.
    let is_phrase = |field: &&&str| field.contains(is_gap);
    let is_note = |field: &&str| {
        field.contains(char::is_alphabetic) && !field.contains(['[', ']', '{', '}', '|', '\''])
    };
    let is_indented = separator == '\t' && !text.trim().contains('\t') && text.trim().len() > 2;
    let is_sheet = match fields.iter().filter(is_phrase).collect::<Vec<_>>()[..] {
        [] => !is_indented,
        [only] => is_note(only) && fields.contains(&"") && digit_count(&fields) >= 2,
        _ => false,
    };
    is_sheet.then_some(fields)
}

fn digit_count(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| is_number(cell)).count()
}

/// Cuts `text` up, whether or not it is a row.
pub fn split(text: &str) -> Split<'_> {
    if let Some(cells) = sheet_fields(text) {
        return Split { cells: whole_numbers(cells), is_sheet: true, ..Split::default() };
    }
    // Old Simple Sudoku files have ! for a bar, and some frames have : between cells.
    let bar = if text.trim().contains([' ', '|']) { '|' } else { '!' };
    let is_boxed = text.trim_start().starts_with('|');
    let words_of = |part| words(part, is_boxed);
    let all: Vec<_> = text.split(bar).flat_map(words_of).collect();
    let is_packed = are_groups(&all) && !(text.contains(['[', ']']) && all.iter().all(is_float));
    let size = |word: &str| if is_packed { word.chars().count() } else { 1 };
    let groups: Vec<usize> = if is_packed && !text.contains(bar) {
        all.iter().map(|word| size(word)).collect()
    } else {
        text.split(bar).map(|part| words_of(part).map(size).sum()).filter(|&n| n > 0).collect()
    };
    let cells =
        if is_packed { all.into_iter().flat_map(characters).collect() } else { whole_numbers(all) };
    Split { cells, groups, is_packed, is_sheet: false }
}

fn words(text: &str, is_boxed: bool) -> impl Iterator<Item = &str> {
    text.split(move |c| is_gap(c) || (is_boxed && c == ':')).filter(|word| !word.is_empty())
}

fn is_float(cell: &&str) -> bool {
    cell.split_once('.').is_some_and(|(whole, rest)| is_number(whole) && matches!(rest, "" | "0"))
}

/// `5.` and `5.0` as `5`, if every cell is written so, as NumPy and pandas do.
fn whole_numbers(cells: Vec<&str>) -> Vec<&str> {
    if !cells.iter().all(|cell| cell.is_empty() || is_float(cell)) {
        return cells;
    }
    cells.into_iter().map(|cell| cell.split_once('.').map_or(cell, |(whole, _)| whole)).collect()
}

/// Whether each of `words` is several cells, rather than a number or one cell's pencil marks.
pub fn are_groups(words: &[&str]) -> bool {
    if words.iter().all(|word| word.chars().count() <= 1) {
        return false;
    }
    if words.len() <= 3 {
        return true;
    }
    if words.iter().any(|word| word.len() < 2) {
        return false;
    }
    let is_marked_cell = |word: &&str| word.len() == 2 && word.ends_with(MARKERS);
    if words.iter().all(is_marked_cell) {
        return false;
    }
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    let are_numbers =
        words.len() >= 10 && words.iter().all(|word| word.len() == 2 && is_number(word));
    let is_too_high = |byte: u8| words.len() < 9 && byte > b'0' + words.len() as u8;
    let is_marks =
        |word: &&str| word.contains('/') || (is_ascending(word) && !word.bytes().any(is_too_high));
    let has_zero_blanks = words.len() <= 9 && words.iter().any(|word| word.contains('0'));
    has_zero_blanks
        || words.iter().any(|word| word.contains(['.', '_']))
        || (is_even && !are_numbers && !words.iter().all(is_marks))
}

fn is_ascending(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.as_bytes().is_sorted_by(|a, b| a < b)
}

impl Split<'_> {
    /// Whether the cells are those of a row, perhaps with a slip or two. More are forgiven where
    /// a row of about this length is `expected`.
    pub fn is_row(&self, expected: Option<usize>) -> bool {
        let count = self.cells.len();
        let strays = |is_cell: &dyn Fn(&str) -> bool| {
            self.cells.iter().filter(|cell| !is_cell(cell.trim_matches(MARKERS))).count()
        };
        let is_word = |cell: &&str| {
            cell.matches(char::is_alphabetic).count() > 1 && (count <= 9 || !is_ascending(cell))
        };
        let is_title = (self.is_sheet || count <= 9)
            && self.cells.iter().any(is_word)
            && digit_count(&self.cells) < 2;
        if count < 4 || is_title {
            return false;
        }
        let small_strays = strays(&is_small_cell);
        if count <= 9 || small_strays == 0 {
            return small_strays <= count / 4;
        }
        let large_strays = strays(&|cell| is_large_cell(cell, count));
        if expected.is_some_and(|side| side.abs_diff(count) <= 2) {
            return large_strays <= 2 && (expected > Some(9) || small_strays <= 2);
        }
        let blanks =
            self.cells.iter().filter(|cell| matches!(**cell, "." | "0" | "-" | "_")).count();
        large_strays <= usize::from(blanks >= 2) && !self.reads_like_words()
    }

    /// Whether it is a spreadsheet's row with at most one field that is too long for a cell.
    pub fn is_sheet_of_cells(&self) -> bool {
        self.is_sheet && self.cells.iter().filter(|cell| cell.len() > 2).count() <= 1
    }

    /// Words have both cases, repeated letters and uneven lengths.
    fn reads_like_words(&self) -> bool {
        let symbols: Vec<_> = self
            .cells
            .iter()
            .filter_map(|cell| only_character(cell))
            .filter(|&c| !is_blank(c))
            .collect();
        let repeats = (0..symbols.len()).filter(|&at| symbols[..at].contains(&symbols[at]));
        let has_both_cases = symbols.iter().any(char::is_ascii_lowercase)
            && symbols.iter().any(char::is_ascii_uppercase);
        self.is_packed && (has_both_cases || !self.is_even() || repeats.count() > 2)
    }

    /// Whether every group has the same number of cells.
    pub fn is_even(&self) -> bool {
        self.groups.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// Whether the cells count up from 0 or 1, as the names of columns do: `1 2 3` or `c1 c2 c3`.
    pub fn counts_up(&self) -> bool {
        let names = self.cells.iter().skip_while(|cell| cell.is_empty());
        let number = |name: &&str| name.trim_start_matches(char::is_alphabetic).parse().ok();
        let mut numbers = names.map(number).peekable();
        let Some(&Some(first @ 0..=1)) = numbers.peek() else { return false };
        numbers.zip(first..).all(|(number, place): (Option<usize>, usize)| number == Some(place))
    }
}

/// A digit, a blank, or digits with a tag at either end.
fn is_small_cell(cell: &str) -> bool {
    let digits = cell.trim_matches(|c: char| !c.is_ascii_digit());
    let is_list = !digits.is_empty()
        && cell.len() <= digits.len() + 3
        && digits.chars().all(|c| c.is_ascii_digit() || "-+()/.".contains(c));
    is_list || cell.chars().all(is_digit_or_blank)
}

/// A symbol, a blank or pencil marks of a board with about `side` symbols.
fn is_large_cell(cell: &str, side: usize) -> bool {
    let is_in_range = |byte: u8| usize::from(byte.to_ascii_uppercase()) <= usize::from(b'A') + side;
    cell.chars().all(|c| is_digit_or_blank(c) || c == '/')
        || (is_ascending(cell) && cell.bytes().all(is_in_range))
}
