//! Puzzles in symbols of one's own. The recognisers know digits, so they are shown a copy of the
//! text in which the cells have been translated, character for character.

use super::found::{Context, Found};
use super::grid::row::is_border;
use super::symbols::is_blank;
use super::text;
use crate::board::{Alphabet, Symbols};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::lines::{Line, Lines, Pending};

const SYMBOLS_TAG: &str = "symbols=";
const WORD_TAG: &str = "word=";

/// A word of so many characters is a puzzle, whatever stands beside it.
const SHORTEST_PUZZLE: usize = 14;

/// The symbols that the tags in `text` name, if it has any.
pub fn tagged(text: &str) -> Option<Result<Symbols, Fault<'_>>> {
    memchr::memchr(b'=', text.as_bytes())?;
    let value = |tag| text.split([' ', '\t']).find_map(|word| word.strip_prefix(tag));
    let symbols = value(SYMBOLS_TAG)?;
    let at_fault = |error| Fault::at(symbols, ReadErrorKind::Symbols(error));
    Some(Symbols::of_tags(symbols, value(WORD_TAG)).map_err(at_fault))
}

/// The same, if `text` is nothing but those tags. They are then for the grid below.
pub fn tagged_alone(text: &str) -> Option<Result<Symbols, Fault<'_>>> {
    tagged(text).filter(|_| text.split_ascii_whitespace().all(is_tag))
}

fn is_tag(word: &str) -> bool {
    word.starts_with(SYMBOLS_TAG) || word.starts_with(WORD_TAG)
}

/// Reads what starts at `line` in `symbols`, and moves `lines` past the rest of it.
pub fn read<'t>(
    line: Line<'t>,
    lines: &mut Lines<'t>,
    context: &Context,
    symbols: Symbols,
) -> Result<Found, Pending> {
    let mut context = *context;
    context.options.alphabet = Some(symbols.into());
    // Most records have one line, so the copy starts with that, and grows only when it must.
    let mut count = 1;
    loop {
        let window = line.onward.first(count);
        let text = in_digits(window.text, &symbols);
        let mut rest = Lines { text: &text, ..window };
        let first = rest.next()?.ok_or(Pending)?;
        match text::read_digits(first, &mut rest, &context) {
            Ok(found) => {
                (lines.number..rest.number).for_each(|_| _ = lines.next());
                return Ok(spelt(found, symbols));
            }
            Err(Pending) if window.raw.len() < line.onward.raw.len() => count *= 4,
            Err(Pending) => return Err(Pending),
        }
    }
}

fn spelt(mut found: Found, symbols: Symbols) -> Found {
    if let Found::Line(item) | Found::Grid(item) = &mut found
        && let Ok(record) = item
        && let Err(kind) = record.spell(symbols)
    {
        *item = Err(record.error(kind));
    }
    found
}

/// What `symbols` are translated to. On a large board, letters keep them apart from any digits.
pub fn translation(symbols: &Symbols) -> Alphabet {
    if symbols.characters().len() > 9 { Alphabet::Letters } else { Alphabet::Standard }
}

/// `text` with its cells translated, and spaces for the tags of the symbols.
pub fn in_digits(text: &str, symbols: &Symbols) -> String {
    let speller = Speller::new(symbols);
    let mut out = String::with_capacity(text.len());
    text.split_inclusive('\n').for_each(|line| speller.translate_line(line, &mut out));
    out
}

struct Speller<'a> {
    symbols: &'a Symbols,
    target: Alphabet,
    /// No symbol is a digit, so a digit in the text can stand for itself.
    keeps_digits: bool,
}

impl<'a> Speller<'a> {
    fn new(symbols: &'a Symbols) -> Self {
        let (target, own) = (translation(symbols), symbols.characters());
        let keeps_digits = target == Alphabet::Standard && !own.iter().any(char::is_ascii_digit);
        Self { symbols, target, keeps_digits }
    }

    fn translate_line(&self, line: &str, out: &mut String) {
        let start = line.trim_start();
        if start.starts_with(['+', '#', '%']) || start.starts_with("r\\c") || is_border(line.trim())
        {
            return out.push_str(line);
        }
        // What comes before a frame's first bar is the row's label.
        let label = line.find('|').filter(|_| line.trim_end().ends_with('|')).unwrap_or(0);
        out.push_str(&line[..label]);
        let words = || line[label..].split_inclusive([' ', '\t', '\n']);
        let runs = || words().filter(|it| !it.contains('=')).flat_map(|it| self.runs(it));
        let is_word = |run: &str| run.matches(char::is_alphabetic).nth(1).is_some();
        let has_prose = runs().any(|run| is_word(run) && !self.are_cells(run));
        let has_symbols = runs().any(|run| run.contains(|it| self.is_symbol(it)));
        for word in words() {
            if is_tag(word) {
                out.extend(word.chars().map(|it| if it == '\n' { it } else { ' ' }));
                continue;
            }
            for run in self.runs(word) {
                let is_due = has_symbols && !word.contains('=') && self.are_cells(run);
                match is_due && (!has_prose || run.chars().count() >= SHORTEST_PUZZLE) {
                    true => out.extend(run.chars().map(|it| self.translate(it))),
                    false => out.push_str(run),
                }
            }
        }
    }

    /// The stretches of `word` that could be cells, and those between them.
    fn runs<'t>(&self, mut word: &'t str) -> impl Iterator<Item = &'t str> {
        let is_cell = |it: char| it.is_alphanumeric() || is_blank(it) || self.is_symbol(it);
        std::iter::from_fn(move || {
            let are_cells = is_cell(word.chars().next()?);
            let run;
            (run, word) =
                word.split_at(word.find(|it| is_cell(it) != are_cells).unwrap_or(word.len()));
            Some(run)
        })
    }

    /// Whether `run` is cells, perhaps with a slip, and not a word that has the same letters.
    fn are_cells(&self, run: &str) -> bool {
        let is_known = |it: char| {
            self.is_symbol(it) || is_blank(it) || self.keeps_digits && it.is_ascii_digit()
        };
        let (length, slips) = (run.chars().count(), run.matches(|it| !is_known(it)).count());
        if length == 1 || length >= SHORTEST_PUZZLE || run.matches('.').nth(1).is_some() {
            return slips <= 1 + length / 40;
        }
        let as_given = |it: char| self.symbols.characters().contains(&it);
        let mut letters = run.chars().filter(|it| it.is_alphabetic() && self.is_symbol(*it));
        slips == 0 && (letters.clone().all(as_given) || !letters.any(as_given))
    }

    fn is_symbol(&self, character: char) -> bool {
        self.symbols.digit(character).is_some()
    }

    fn translate(&self, character: char) -> char {
        let would_be_read = match self.target {
            Alphabet::Standard => character.is_ascii_digit() && !self.keeps_digits,
            _ => character.is_ascii_alphanumeric(),
        };
        match self.symbols.digit(character) {
            Some(digit) => self.target.character(digit.get()),
            // A stray must not pass for a translated cell. Its full-width form is none, and still
            // looks right in the error message.
            None if would_be_read && !is_blank(character) => {
                char::from_u32(u32::from(character) + 0xFEE0).unwrap_or(character)
            }
            None => character,
        }
    }
}
