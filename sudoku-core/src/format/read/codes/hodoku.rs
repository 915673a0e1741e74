//! HoDoKu's library line: `:code:digits:grid:deleted:eliminations:placements:extra`.

use crate::board::{Alphabet, Candidate, Cell, Digit, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::read::cells::{self, Content};
use crate::format::read::found::Reading;
use crate::format::read::symbols::{self, characters};
use crate::format::record::Record;

/// Reads `text` if it starts with a colon, a technique's code and two more colons.
pub fn read(text: &str) -> Option<Reading<'_>> {
    let (code, rest) = text.strip_prefix(':')?.split_once(':')?;
    let is_code = code.starts_with(|c: char| c.is_ascii_digit()) && (4..=8).contains(&code.len());
    (is_code && rest.contains(':')).then(|| record(text))
}

fn record(text: &str) -> Reading<'_> {
    let mut fields = text.splitn(8, ':').skip(1);
    let [code, digits, grid, deleted, eliminations, placements, extra] =
        std::array::from_fn(|_| fields.next());
    let mut position = cells::position(Shape::CLASSIC, &contents(grid.unwrap_or_default())?, true)?;
    // A line that was cut short may have lost deleted candidates.
    let (Some(deleted), Some(_)) = (deleted, placements) else {
        return Err(Fault::described(&text[text.len()..], "the end of the line", "6 or 7 colons"));
    };
    for item in deleted.split_whitespace() {
        cells::strike(&mut position, candidate(item)?)?;
    }
    let mut record = Record::written_in(Alphabet::Standard, position);
    let step = [
        ("code", code.filter(|&code| code != "0000")),
        ("digits", digits.filter(|&digits| digits != "x")),
        ("eliminations", eliminations),
        ("placements", placements),
        ("extra", extra),
    ];
    for (name, text) in step {
        if let Some(text) = text.map(str::trim).filter(|text| !text.is_empty()) {
            record.add_meta(name, text);
        }
    }
    Ok(record)
}

/// The cells of a grid in which `+` stands before each entry.
fn contents(grid: &str) -> Result<Vec<Content>, Fault<'_>> {
    let mut contents = Vec::with_capacity(81);
    let mut rest = characters(grid);
    while let Some(first) = rest.next() {
        let is_entry = first == "+";
        let symbol = if is_entry { rest.next().unwrap_or(first) } else { first };
        let digit = Digit::new(symbols::value(symbol, Shape::CLASSIC, &Alphabet::Standard)?);
        contents.push(match (digit, is_entry) {
            (Some(digit), true) => Content::Entry(digit),
            (Some(digit), false) => Content::Clue(digit),
            (None, true) => return Err(Fault::unexpected(symbol, "a digit after '+'")),
            (None, false) => Content::Unmarked,
        });
    }
    match contents.len() {
        81 => Ok(contents),
        found => Err(ReadErrorKind::CellCount { found, expected: 81 }.into()),
    }
}

fn candidate(item: &str) -> Result<Candidate, Fault<'_>> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = item.as_bytes() else {
        return Err(Fault::unexpected(item, "a digit, a row and a column, such as 127"));
    };
    let index = |byte: u8| usize::from(byte - b'1');
    let cell = Cell::new(index(row), index(column));
    Ok(Candidate { cell, digit: Digit::from_index(index(digit)) })
}
