//! Share links. They are parsed, never fetched.

use super::sudokuwiki;
use crate::board::{Alphabet, Board, Position, Shape};
use crate::format::fault::Fault;
use crate::format::options::Options;
use crate::format::read::found::{Reading, imported};
use crate::format::read::signs;
use crate::format::read::symbols::{self, characters, is_digit_or_blank};
use crate::format::read::token::{BRACKET, PARENTHESIS, QUOTE, SPACE, has};
use crate::format::record::Record;
use crate::format::variant::killer;

/// The puzzle of every link in `text` to sudokuwiki.org or sudokuexchange.com.
pub fn read_all(text: &str) -> impl Iterator<Item = Reading<'_>> {
    let text = if text.contains('?') { text } else { "" };
    let ends_link = |c: char| {
        has(c.encode_utf8(&mut [0; 4]), SPACE | QUOTE | BRACKET | PARENTHESIS)
            || "\t<>`".contains(c)
    };
    text.split('?').zip(text.split('?').skip(1)).filter_map(move |(before, after)| {
        let address = before.rsplit(|c| ends_link(c) || c == ',' || c == ';').next()?;
        read(address, after.split(ends_link).next()?)
    })
}

fn read<'t>(address: &'t str, query: &'t str) -> Option<Reading<'t>> {
    let is_exchange = address.to_ascii_lowercase().contains("sudokuexchange");
    let name = if is_exchange { "s=" } else { "bd=" };
    let value = query.split(['&', '#']).find_map(|parameter| parameter.strip_prefix(name))?;
    let page = address.rsplit('/').next().unwrap_or_default();
    if sudokuwiki::is_page(page, "killersudoku") && sudokuwiki::read_header(value).is_none() {
        return Some(imported(killer::read_colours(value.trim_end_matches(['.', '!', ',', ';']))));
    }
    let value = value.split([',', ';']).next()?;
    // A sentence may end with the link.
    let value = value.strip_suffix(['.', '!']).filter(|it| !it.contains('.')).unwrap_or(value);
    let reading = || {
        let rules = sudokuwiki::rules_of(page, query)?;
        signs::check(signs::in_note(query), !rules.is_empty())?;
        let classic = Options::beside(Shape::CLASSIC, Alphabet::Standard);
        let cells: Vec<_> = characters(value).collect();
        let mut record = match sudokuwiki::read_packed(value) {
            Some(reading) if !is_exchange => reading,
            _ if is_exchange && value.len() < 81 && !is_plain(value) => exchange_runs(value),
            _ => symbols::board(&cells, symbols::shape_of(&cells, &classic)?, &classic),
        }?;
        record.add_rules(&rules).map_err(|error| error.kind().clone())?;
        Ok(record)
    };
    Some(reading())
}

/// Whether a value has too many digits to be packed, in which blanks would have been letters.
fn is_plain(value: &str) -> bool {
    value.contains("00") && value.chars().filter(|&c| !is_digit_or_blank(c)).count() <= 1
}

/// Each character is a number n: the value n mod 10, and then n div 10 blanks.
fn exchange_runs(runs: &str) -> Reading<'_> {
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
    let board = Board::from_values(Shape::CLASSIC, &values)?;
    Ok(Record::written_in(Alphabet::Standard, Position::from_filled(board)))
}
