//! A bracketed literal in any language: lists of cells, of rows, or of rows as strings.
//!
//! The innermost brackets hold the cells. Between them may stand only more brackets, separators,
//! comments and names such as `vec!` or `new int[]`.

use super::cells;
use super::found::{Context, Found, Outcome, Reading};
use super::grid::label;
use super::grid::row::{self, MOST_CELLS, Row};
use super::grid::usual_side;
use super::signs;
use super::symbols::{self, is_number, is_spelled_out, only_character};
use super::token::{BAR, BRACKET, IN_ROW, PARENTHESIS, QUOTE, WORD, has, tokens};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines};
use crate::format::options::Options;

/// Fewer cells than this are some other list.
const FEWEST_CELLS: usize = 15;

/// No literal takes more lines than this, even with one for each cell.
const MOST_LINES: u64 = 800;

/// Reads the literals that start on `line`.
pub fn read<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    if !has(line.text, BRACKET | PARENTHESIS) {
        return Ok(None);
    }
    let (mut scan, mut next) = (LiteralScan::default(), Some(line));
    while let Some(current) = next {
        if !scan.push(current) {
            break;
        }
        next = lines.next()?.filter(|next| next.number < line.number + MOST_LINES);
    }
    let is_open = scan.open.cells.len() >= FEWEST_CELLS;
    let literals =
        scan.closed.into_iter().map(|it| (it, false)).chain(is_open.then_some((scan.open, true)));
    let text = &line.onward.text[..line.onward.text.len() - lines.text.len()];
    let mut all = Vec::new();
    for (literal, is_open) in literals {
        let unclosed =
            || Fault::described(literal.start, "a bracket that is never closed", "its pair");
        let reading = if is_open { Err(unclosed()) } else { literal.read(&context.options) };
        let reading = if all.is_empty() {
            check_members(text, &context.options).and(reading)
        } else {
            reading
        };
        // Finding an error's column takes a pass over the lines, so only the first is reported.
        let is_bad = reading.is_err();
        all.push(Found::grid(line, reading, &context.options));
        if is_bad {
            break;
        }
    }
    Ok((!all.is_empty()).then_some(Found::Several(all)))
}

/// Refuses a literal that is part of an object whose other members change the rules.
fn check_members<'t>(text: &'t str, options: &Options) -> Result<(), Fault<'t>> {
    let all = text.match_indices(':').take(64).filter_map(|(at, _)| {
        let name =
            text[..at].rsplit([' ', ',', '{']).next().unwrap_or_default().trim_matches(['"', '\'']);
        let rest = text[at + 1..].trim_start();
        let ends = if rest.starts_with('[') { [']', ']'] } else { [',', '\n'] };
        let value = rest.split(ends).next().unwrap_or_default();
        signs::in_field(name, value)
    });
    signs::check(all, options.has_rules)
}

/// Reads a text that must be one literal, such as a JSON array.
#[cfg(any(feature = "csv", feature = "json"))]
pub fn read_one<'t>(mut lines: Lines<'t>, options: &Options) -> Reading<'t> {
    let mut scan = LiteralScan { is_certain: true, ..LiteralScan::default() };
    while let Ok(Some(line)) = lines.next() {
        scan.push(line);
    }
    match &scan.closed[..] {
        [only] => only.read(options),
        _ => Err(Fault::described("", "a list that is not one grid", "its cells or its rows")),
    }
}

/// The cells of one literal.
#[derive(Default)]
struct Literal<'t> {
    /// The bracket that opens its first row.
    start: &'t str,
    cells: Vec<&'t str>,
    /// Where each row starts in the text, and its length.
    rows: Vec<(&'t str, usize)>,
    /// The first thing in it that is neither a row nor a cell of one.
    stray: Option<&'t str>,
}

#[derive(Default)]
struct LiteralScan<'t> {
    closed: Vec<Literal<'t>>,
    open: Literal<'t>,
    depth: usize,
    /// The depth at which the open literal ends.
    outer: Option<usize>,
    /// The last bracket, if it was an opening one, and each element since with whether it was quoted.
    list: Option<(&'t str, Vec<(&'t str, bool)>)>,
    is_in_comment: bool,
    /// The text is known to be one literal, so any list in it is taken for cells.
    is_certain: bool,
}

/// Stands among a list's elements for the `;` or `|` that ends a row.
const ROW_END: (&str, bool) = (";", false);

impl<'t> LiteralScan<'t> {
    /// Takes a line, and says whether a literal goes on, or may start, on the next.
    fn push(&mut self, line: Line<'t>) -> bool {
        let text = if self.is_certain { line.text } else { label::without_comment(line.text) };
        let mut tokens = tokens(text, IN_ROW | PARENTHESIS);
        while let Some((class, mut token)) = tokens.next() {
            let quoted = tokens.rest.split_once(token).filter(|_| class == QUOTE);
            if let Some(parts) = quoted.filter(|(inside, _)| !has(inside, BRACKET | PARENTHESIS)) {
                (token, tokens.rest) = parts;
                self.element(token.trim(), true);
                continue;
            }
            self.is_in_comment |= token.starts_with("/*");
            match (class, token) {
                _ if self.is_in_comment => self.is_in_comment = !token.ends_with("*/"),
                (WORD, _) => self.element(token, false),
                (BAR, _) | (_, ";") => self.list.iter_mut().for_each(|(_, it)| it.push(ROW_END)),
                (_, "[" | "{" | "(") => {
                    let before = self.list.replace((token, Vec::new()));
                    before
                        .into_iter()
                        .flat_map(|(_, it)| it)
                        .for_each(|(it, _)| self.between_rows(it));
                    self.depth += 1;
                }
                (BRACKET | PARENTHESIS, _) => self.close(line),
                _ => {}
            }
        }
        let is_cells = |(_, list): &(_, Vec<_>)| strays(list) <= list.len() / 8;
        self.outer.is_some() || self.list.as_ref().is_some_and(is_cells)
    }

    fn element(&mut self, text: &'t str, is_quoted: bool) {
        match &mut self.list {
            Some((_, elements)) => elements.push((text, is_quoted)),
            None => self.between_rows(text),
        }
    }

    fn between_rows(&mut self, word: &'t str) {
        if self.outer.is_some() && (is_number(word) || is_spelled_out(word)) {
            self.open.stray.get_or_insert(word);
        }
    }

    fn close(&mut self, line: Line<'t>) {
        self.depth = self.depth.saturating_sub(1);
        if let Some((start, elements)) = self.list.take() {
            let is_cells = elements.len() >= 4 && strays(&elements) <= elements.len() / 4;
            // A list of one is a size, as in `new int[9]`.
            let is_due = self.is_certain || (self.outer.is_some() && elements.len() > 1);
            if is_cells
                || is_due
                || matches!(elements[..], [it] if is_row_text(it) && is_element(it))
            {
                let rows_before = self.open.rows.len();
                self.open.add(start, &elements, line);
                let is_whole =
                    self.open.rows.len() > rows_before + 1 || elements.len() > MOST_CELLS;
                let outer = if is_whole || self.depth == 0 { self.depth } else { self.depth - 1 };
                self.outer.get_or_insert(outer);
            }
        }
        if self.outer.take_if(|outer| self.depth <= *outer).is_some() {
            let literal = std::mem::take(&mut self.open);
            // One short list may be a row of a grid, or a 4x4 puzzle on a line.
            let fewest = if literal.rows.len() > 1 { FEWEST_CELLS } else { MOST_CELLS + 1 };
            if self.is_certain || literal.cells.len() >= fewest {
                self.closed.push(literal);
            }
        }
    }
}

impl<'t> Literal<'t> {
    /// Adds the elements of the innermost brackets that open at `start`.
    fn add(&mut self, start: &'t str, elements: &[(&'t str, bool)], line: Line<'t>) {
        if self.rows.is_empty() {
            self.start = start;
        }
        let are_rows = 2 * elements.iter().filter(|&&it| is_row_text(it)).count() > elements.len();
        for part in elements.split(|&it| it == ROW_END).filter(|part| !part.is_empty()) {
            if !are_rows {
                self.rows.push((
                    if part.len() == elements.len() { start } else { part[0].0 },
                    part.len(),
                ));
                self.cells.extend(part.iter().map(|&(cell, _)| cell));
                continue;
            }
            for &(text, _) in part {
                let Some(row) = Row::cut(line, text) else {
                    self.stray.get_or_insert(text);
                    continue;
                };
                if !row::is_border(text)
                    || (row.cells.len() == elements.len() && !text.contains('+'))
                {
                    self.rows.push((text, row.cells.len()));
                    self.cells.extend(row.cells);
                }
            }
        }
    }

    fn read(&self, options: &Options) -> Reading<'t> {
        if let Some(stray) = self.stray {
            return Err(Fault::unexpected(stray, "a row"));
        }
        let shape = if self.rows.len() <= 1 {
            symbols::shape_of(&self.cells, options)?
        } else {
            let expected =
                options.side.unwrap_or_else(|| usual_side(self.rows.iter().map(|row| row.1)));
            if let Some(&(row, found)) = self.rows.iter().find(|row| row.1 != expected) {
                return Err(Fault::at(row, ReadErrorKind::RowLength { found, expected }));
            }
            if self.rows.len() != expected {
                return Err(ReadErrorKind::RowCount { found: self.rows.len(), expected }.into());
            }
            options.shape_of(expected)?
        };
        cells::read_symbols(&mut self.cells.clone(), shape, options)
    }
}

fn strays(elements: &[(&str, bool)]) -> usize {
    elements.iter().filter(|&&element| !is_element(element)).count()
}

/// Whether `text` is a cell, or a row in quotes.
fn is_element((text, is_quoted): (&str, bool)) -> bool {
    let is_row = || {
        let cells = text.chars().filter(|&c| !c.is_lowercase() || c == 'x').count();
        cells + 1 >= text.len()
            && text.bytes().filter(|it| !b" |,-+".contains(it)).count() <= MOST_CELLS
    };
    text.is_empty()
        || only_character(text).is_some_and(|c| is_quoted || !c.is_lowercase() || c == 'x')
        || (text.len() == 2 && is_number(text))
        || is_spelled_out(text)
        || (is_row_text((text, is_quoted)) && is_row())
}

fn is_row_text((text, is_quoted): (&str, bool)) -> bool {
    is_quoted && text.len() >= 4 && !is_spelled_out(text)
}
