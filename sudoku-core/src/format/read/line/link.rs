//! Share links of sudokuwiki.org and sudokuexchange.com. They are parsed, never fetched.

use super::field;
use crate::format::options::Options;
use crate::format::read::cells::{self, Content};
use crate::format::read::fault::Fault;
use crate::format::read::symbols::{characters, is_digit_or_blank};
use crate::{Alphabet, Board, Digit, DigitSet, Position, ReadErrorKind, Record, Shape};

/// The value of the parameter that holds a link's puzzle.
#[derive(Clone, Copy)]
pub enum Link<'t> {
    Wiki(&'t str),
    Exchange(&'t str),
}

/// Every link in `text`.
pub fn find_all(text: &str) -> impl Iterator<Item = Link<'_>> {
    let text = if text.contains('?') { text } else { "" };
    text.split([' ', '\t', ',', ';', '"', '\'', '(', ')', '<', '>', '[', ']', '`']).filter_map(link)
}

fn link(word: &str) -> Option<Link<'_>> {
    let (address, query) = word.split_once('?')?;
    query.split(['&', '#']).find_map(|parameter| match parameter.split_once('=')? {
        ("bd", value) => Some(Link::Wiki(value)),
        ("s", value) if address.to_ascii_lowercase().contains("sudokuexchange") => {
            Some(Link::Exchange(value))
        }
        _ => None,
    })
}

impl<'t> Link<'t> {
    pub fn read(self) -> Result<Record, Fault<'t>> {
        let classic = Options::beside(Shape::CLASSIC, Alphabet::Standard);
        match self {
            Self::Wiki(value) => match value.strip_prefix("S9B") {
                Some(pairs) => wiki_pairs(pairs),
                None if value.len() == 162 => {
                    let what = "sudokuwiki's packed link of 2023 (162 characters with no S9B)";
                    Err(Fault { culprit: Some(value), kind: ReadErrorKind::Unsupported { what } })
                }
                None => field::packed(value, &classic),
            },
            Self::Exchange(value) if value.len() >= 81 || is_plain(value) => {
                field::packed(value, &classic)
            }
            Self::Exchange(value) => exchange_runs(value),
        }
    }
}

/// Whether a value has too many digits to be packed, in which blanks would have been letters.
fn is_plain(value: &str) -> bool {
    value.contains("00") && value.chars().filter(|&c| !is_digit_or_blank(c)).count() <= 1
}

/// A base-36 pair a cell: 1 to 9 given, 10 to 18 entered, and above that 18 plus a mask of marks.
fn wiki_pairs(pairs: &str) -> Result<Record, Fault<'_>> {
    if let Some(stray) = characters(pairs).find(|c| !c.as_bytes()[0].is_ascii_alphanumeric()) {
        return Err(Fault::unexpected(stray, "a letter or a digit"));
    }
    if pairs.len() != 162 {
        return Err(Fault::described(
            pairs,
            format!("{} characters after S9B", pairs.len()),
            "162",
        ));
    }
    let content = |index: usize| {
        let pair = &pairs[2 * index..][..2];
        match usize::from_str_radix(pair, 36) {
            Ok(0) => Ok(Content::Unmarked),
            Ok(given @ 1..=9) => Ok(Content::Clue(Digit::from_index(given - 1))),
            Ok(entry @ 10..=18) => Ok(Content::Entry(Digit::from_index(entry - 10))),
            Ok(mask @ 19..=529) => Ok(Content::Marks(DigitSet::from_bits(mask as u32 - 18))),
            _ => Err(Fault::unexpected(pair, "a cell's code, from 00 to ep")),
        }
    };
    let contents = (0..81).map(content).collect::<Result<Vec<_>, _>>()?;
    Ok(Record::written_in(Alphabet::Standard, cells::position(Shape::CLASSIC, &contents, true)?))
}

/// Each character is a number n: the value n mod 10, and then n div 10 blanks.
fn exchange_runs(runs: &str) -> Result<Record, Fault<'_>> {
    let mut values = Vec::with_capacity(81);
    for run in characters(runs) {
        let number = match run.as_bytes()[0] {
            byte @ b'0'..=b'9' => byte - b'0',
            byte @ b'A'..=b'Z' => byte - b'A' + 10,
            byte @ b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(Fault::unexpected(run, "one of 0-9, A-Z and a-x")),
        };
        values.push(number % 10);
        values.resize(values.len() + usize::from(number / 10), 0);
    }
    Ok(Record::written_in(
        Alphabet::Standard,
        Position::from_filled(Board::from_values(Shape::CLASSIC, &values)?),
    ))
}
