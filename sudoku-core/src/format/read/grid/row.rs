//! Cutting a line into the cells of a row, and telling a row from a border or from prose.

use arrayvec::ArrayVec;

use crate::board::Shape;
use crate::format::lines::Line;
use crate::format::read::symbols::{
    MARKERS, characters, is_4x4_cell, is_blank, is_digit_or_blank, is_number, is_spelled_out,
    is_written_blank, only_character, whole_number,
};
use crate::format::read::token::{BANG, BAR, BRACKET, COLON, IN_ROW, SPACE, WORD, has, tokens};

/// A longer line is no row, even a damaged one.
pub const MOST_CELLS: usize = Shape::MAX_SIDE + 2;

pub type CellTexts<'t> = ArrayVec<&'t str, MOST_CELLS>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Each word is a cell.
    Words,
    /// Each character of a word is a cell.
    Packed,
    /// Each field of a spreadsheet is a cell, so an empty one is a blank.
    Sheet,
}

/// A line that has been cut into cells.
pub struct Row<'t> {
    pub line: Line<'t>,
    /// The row within the line's text, without any label or remark.
    pub body: &'t str,
    pub cells: CellTexts<'t>,
    pub style: Style,
    /// The number of cells between bars, if it is the same all along.
    pub group: Option<usize>,
    /// The line is nothing but this character and bars. It is a row only in a grid that has the
    /// character for its blank, and otherwise part of the frame.
    pub filler: Option<&'t str>,
}

/// Whether `text` is a horizontal line of a frame, such as `+---+---+` or `.---.---.`.
pub fn is_border(text: &str) -> bool {
    let is_stroke = |byte: u8| matches!(byte, b'-' | b'=' | b'_' | b'*' | b'~');
    text.bytes().all(|byte| is_stroke(byte) || b"+.:'`|!^ \t".contains(&byte))
        && text.bytes().filter(|&byte| is_stroke(byte)).count() >= 3
        && !text.contains("..")
        && !text.contains(". .")
        && (text.contains(['-', '=', '_', '~']) || !text.contains('.'))
}

/// The fields of `text`, if it is a spreadsheet's row of cells.
pub fn sheet_fields(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    memchr::memchr3(b';', b',', b'\t', text.as_bytes())?;
    let is_often =
        |&separator: &u8| text.bytes().filter(|&byte| byte == separator).nth(2).is_some();
    let separator = char::from(b";,\t".iter().copied().find(is_often)?);
    let fields = text.split([separator]).map(|it| it.trim_matches([' ', '\t', '"']));
    let is_indented = separator == '\t' && !text.trim().contains('\t') && text.trim().len() > 2;
    // One field of several words among digits is a damaged cell.
    let is_phrase = |field: &&str| has(field, IN_ROW) && !is_spelled_out(field);
    let mut phrases = fields.clone().filter(is_phrase);
    let is_sheet = match has(text, SPACE).then(|| (phrases.next(), phrases.next())) {
        _ if has(text, BRACKET | BAR) || text.contains('\'') => false,
        None | Some((None, _)) => !is_indented,
        Some((Some(only), None)) => {
            only.contains(char::is_alphabetic) && fields.clone().any(str::is_empty)
        }
        _ => false,
    };
    is_sheet.then_some(fields)
}

/// Whether each of `words` is several cells, rather than a number or one cell's pencil marks.
pub fn are_groups(words: &[&str]) -> bool {
    if words.len() <= 3 {
        return words.iter().any(|word| only_character(word).is_none());
    }
    let is_one_cell = |word: &&str| match word.len() {
        2 => word.ends_with(MARKERS) || (words.len() >= 9 && is_spelled_out(word)),
        _ => is_spelled_out(word),
    };
    if words.iter().any(|word| word.len() < 2) || words.iter().all(is_one_cell) {
        return false;
    }
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    let are_numbers =
        words.len() >= 10 && words.iter().all(|it| it.len() == 2 && (is_number(it) || *it == "-1"));
    let is_too_high = |byte: u8| words.len() < 9 && byte > b'0' + words.len() as u8;
    let is_marks =
        |word: &&str| word.contains('/') || (is_ascending(word) && !word.bytes().any(is_too_high));
    let has_zero_blanks = words.len() <= 9 && words.iter().any(|word| word.contains('0'));
    has_zero_blanks
        || words.iter().any(|word| word.contains(['.', '_']))
        || (is_even && !are_numbers && !words.iter().all(is_marks))
}

/// Whether `names` count up from 0 or 1, as those of columns do: `1 2 3` or `c1 c2 c3`.
pub fn counts_up<'t>(names: impl Iterator<Item = &'t str>) -> bool {
    let number = |name: &str| {
        whole_number(name).unwrap_or(name).trim_start_matches(char::is_alphabetic).parse().ok()
    };
    let mut numbers = names.filter(|name| !name.is_empty()).map(number).peekable();
    let Some(&Some(first @ 0..=1)) = numbers.peek() else { return false };
    numbers.zip(first..).all(|(number, place): (Option<usize>, usize)| number == Some(place))
}

impl<'t> Row<'t> {
    /// The row that `body` is, perhaps with a slip or two. More are forgiven where a row of about
    /// its length is `expected`.
    pub fn of(line: Line<'t>, body: &'t str, expected: Option<usize>) -> Option<Self> {
        Self::cut(line, body).filter(|row| row.has_cells(expected) || row.is_sparse())
    }

    /// Cuts `body` up, whether or not it is a row.
    pub fn cut(line: Line<'t>, body: &'t str) -> Option<Self> {
        let (cells, style) = (CellTexts::new(), Style::Sheet);
        let mut row = Self { line, body, cells, style, group: Some(1), filler: None };
        match sheet_fields(body) {
            Some(mut fields) => fields.try_for_each(|field| row.cells.try_push(field).ok())?,
            None => row.cut_words()?,
        }
        row.filler = match row.cells.first() {
            None => Some(" "),
            Some(&first @ ("-" | "*" | "_")) if is_border(body) => Some(first),
            Some(_) => None,
        };
        Some(row)
    }

    fn cut_words(&mut self) -> Option<()> {
        // Some frames have ! for a bar, and some have : between cells.
        let colon = if self.body.trim_ascii_start().starts_with('|') { COLON } else { WORD };
        let bar = if self.bar() == '!' { BANG } else { BAR };
        let (mut words, mut stretches, mut bars) = (CellTexts::new(), [0; MOST_CELLS], 0);
        for (class, token) in tokens(self.body, IN_ROW | bar | colon) {
            bars += usize::from(class == bar);
            if class == WORD {
                words.try_push(token).ok()?;
                stretches[words.len() - 1] = bars;
            }
        }
        let is_packed = are_groups(&words);
        let mut sizes = ArrayVec::<usize, MOST_CELLS>::new();
        for (at, word) in words.iter().enumerate() {
            let before = self.cells.len();
            match is_packed {
                true => characters(word).try_for_each(|cell| self.cells.try_push(cell).ok())?,
                false => self.cells.push(word),
            }
            if at == 0 || stretches[at - 1] != stretches[at] || (is_packed && bars == 0) {
                sizes.push(0);
            }
            *sizes.last_mut()? += self.cells.len() - before;
        }
        self.style = if is_packed { Style::Packed } else { Style::Words };
        let first = sizes.first().copied().unwrap_or(1);
        self.group = sizes.iter().all(|&size| size == first).then_some(first);
        Some(())
    }

    pub fn bar(&self) -> char {
        let bangs = self.body.bytes().filter(|&byte| byte == b'!').count();
        let is_bang = bangs > 1 || (bangs == 1 && !self.body.trim().contains(' '));
        if is_bang && !self.body.contains('|') { '!' } else { '|' }
    }

    pub fn has_bars(&self) -> bool {
        self.body.contains(self.bar())
    }

    /// Whether it has a bar at each end.
    pub fn is_boxed(&self) -> bool {
        matches!(self.body.trim_ascii().as_bytes(), [b'|', .., b'|'] | [b'!', .., b'!'])
    }

    /// Whether it is a spreadsheet's row with nothing in it.
    pub fn is_empty(&self) -> bool {
        self.style == Style::Sheet && self.cells.iter().all(|cell| cell.is_empty())
    }

    /// Whether any cell is a blank that shows.
    pub fn has_blank(&self) -> bool {
        self.cells.iter().any(|it| is_written_blank(it))
    }

    /// Whether it may be the numbers above the columns.
    pub fn counts_up(&self) -> bool {
        let names = self.cells.iter().copied();
        // A row such as `1,,2,,3,,4,,` has blanks between its numbers.
        let run = names.clone().skip_while(|it| it.is_empty()).take_while(|it| !it.is_empty());
        self.style != Style::Packed
            && counts_up(names)
            && run.count() + 2 >= self.cells.len().max(6)
    }

    /// Whether it could as well be a whole 4x4 puzzle, perhaps with a cell lost or added.
    pub fn may_be_small_puzzle(&self) -> bool {
        (14..=18).contains(&self.cells.len())
            && self.cells.iter().all(|cell| only_character(cell).is_some_and(is_4x4_cell))
            && self.filler.is_none()
            && !self.has_bars()
    }

    /// Where a space is a blank, a row may show any number of cells.
    fn is_sparse(&self) -> bool {
        self.is_boxed()
            && self.body.matches(self.bar()).count() > 2
            && self.cells.iter().all(|cell| cell.len() <= 2)
            && (self.style != Style::Packed || !self.body.contains(char::is_lowercase))
    }

    /// Whether enough of its cells are symbols or blanks for it to be a row, and not prose.
    fn has_cells(&self, expected: Option<usize>) -> bool {
        let (cells, count) = (&self.cells, self.cells.len());
        if cells.iter().any(|cell| cell.len() > 72) {
            return false;
        }
        let strays = |is_cell: &dyn Fn(&str) -> bool| {
            cells.iter().filter(|it| !is_cell(it) && !is_cell(it.trim_matches(MARKERS))).count()
        };
        let small_strays = strays(&is_small_cell);
        if count < 4 || small_strays == 0 {
            return count >= 4;
        }
        let is_word = |cell: &&str| {
            cell.matches(char::is_alphabetic).count() > 1 && (count <= 9 || !is_ascending(cell))
        };
        let is_title = (self.style == Style::Sheet || count <= 9)
            && cells.iter().any(is_word)
            && cells.iter().filter(|cell| is_number(cell)).count() < 2;
        if is_title || count <= 9 {
            let is_due = expected == Some(count) && self.style == Style::Sheet && small_strays == 1;
            return is_due || (!is_title && small_strays <= count / 4);
        }
        let large_strays = strays(&|cell| is_large_cell(cell, count));
        if expected.is_some_and(|side| side.abs_diff(count) <= 2) {
            return large_strays <= 2 && (expected > Some(9) || small_strays <= 2);
        }
        let blanks = cells.iter().filter(|cell| matches!(**cell, "." | "0" | "-" | "_")).count();
        large_strays <= usize::from(blanks >= 2) && !self.reads_like_words()
    }

    /// Whether packed letters are more likely prose: they have both cases, groups of uneven length,
    /// or many repeats.
    fn reads_like_words(&self) -> bool {
        let symbols: CellTexts<'_> =
            self.cells.iter().copied().filter(|it| !it.starts_with(is_blank)).collect();
        let repeats = (0..symbols.len()).filter(|&at| symbols[..at].contains(&symbols[at]));
        let has = |case: fn(char) -> bool| symbols.iter().any(|symbol| symbol.starts_with(case));
        let has_both_cases = has(char::is_lowercase) && has(char::is_uppercase);
        self.style == Style::Packed
            && (has_both_cases || self.group.is_none() || repeats.count() > 2)
    }
}

fn is_ascending(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.as_bytes().is_sorted_by(|a, b| a < b)
}

/// A digit, a blank, or digits with a tag at either end.
fn is_small_cell(cell: &str) -> bool {
    let is_list = || {
        let digits = cell.trim_matches(|c: char| !c.is_ascii_digit());
        !digits.is_empty()
            && cell.len() <= digits.len() + 3
            && digits.chars().all(|c| c.is_ascii_digit() || "-+()/.".contains(c))
    };
    cell.bytes().all(|byte| is_digit_or_blank(byte.into())) || is_list() || is_spelled_out(cell)
}

/// A symbol, a blank or pencil marks of a board with about `side` symbols.
fn is_large_cell(cell: &str, side: usize) -> bool {
    let is_in_range = |byte: u8| usize::from(byte.to_ascii_uppercase()) <= usize::from(b'A') + side;
    cell.chars().all(|c| is_digit_or_blank(c) || c == '/')
        || (is_ascending(cell) && cell.bytes().all(is_in_range))
        || is_spelled_out(cell)
}
