//! SudokuWiki's pages for variants, and its packed strings: a header such as `S9B`, and then a
//! base-36 pair for each cell.

use crate::board::{Alphabet, Digit, DigitSet, Rule, Rules, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::Fault;
use crate::format::read::cells::{self, Content};
use crate::format::read::found::Reading;
use crate::format::read::signs::{self, refuse};
use crate::format::read::symbols::{self, characters};
use crate::format::read::token::{AROUND, words};
use crate::format::record::Record;
use crate::format::variant::regions::numbered;

/// Reads a string that stands outside a link, perhaps in a sentence.
pub fn read_bare(text: &str) -> Option<Reading<'_>> {
    if text.starts_with("S9B") && text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return read_header(text).filter(|_| symbols::side_of(text.len()).is_none());
    }
    let may_be = text.len() > 70 && memchr::memchr2(b'B', b'b', text.as_bytes()).is_some();
    let word = words(Some(text).filter(|_| may_be && !text.contains("bd="))?, AROUND)
        .find(|it| it.len() > 70)?;
    let word = word.trim_end_matches(['.', '!', '?']);
    // A large puzzle may start with the same three characters.
    let is_cells = word.contains('.') || word.len() > 330 || symbols::side_of(word.len()).is_some();
    read_header(Some(word).filter(|_| !is_cells)?)
}

/// Reads the `bd=` of a link, unless it is plain cells.
pub fn read_packed(value: &str) -> Option<Reading<'_>> {
    let what = "sudokuwiki's packed link of 2023 (162 characters with no S9B)";
    let old = || Err(Fault::at(value, ReadErrorKind::Unsupported { what }));
    read_header(value).or_else(|| (value.len() == 162).then(old))
}

/// Whether `page` is `name` with any extension.
pub fn is_page(page: &str, name: &str) -> bool {
    page.split('.').next().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
}

/// The rules of a link's `page`. A variant that has no place here is refused.
pub fn rules_of<'t>(page: &'t str, query: &'t str) -> Result<Rules, Fault<'t>> {
    let regions = query.split(['&', '#']).find_map(|parameter| parameter.strip_prefix("jigmap="));
    match regions {
        Some(labels) => {
            let labels = characters(labels.trim_end_matches(['.', '!', ',', ';']));
            Ok([Rule::Jigsaw { regions: numbered(labels.map(Some)) }].into())
        }
        None if is_page(page, "SudokuX") => {
            Ok([Rule::FallingDiagonal, Rule::RisingDiagonal].into())
        }
        None if is_page(page, "Windoku") => Ok([Rule::Windoku].into()),
        None if is_page(page, "jigsaw") || query.contains("shape=") => Err(refuse(
            page,
            "a jigsaw that is only numbered, with its regions on SudokuWiki's site",
        )),
        None => signs::check(signs::in_name(page), false).map(|()| Rules::NONE),
    }
}

/// Reads `text` if it starts with a header.
pub fn read_header(text: &str) -> Option<Reading<'_>> {
    let &[kind, side @ (b'4' | b'6' | b'8' | b'9'), b'B' | b'b', ..] = text.as_bytes() else {
        return None;
    };
    let variant = match kind.to_ascii_uppercase() {
        b'S' => return Some(pairs(&text[3..], usize::from(side - b'0'))),
        b'X' => "Sudoku X",
        b'J' => "jigsaw",
        b'L' => "killer",
        b'W' => "windoku",
        _ => return None,
    };
    Some(Err(refuse(text, &format!("SudokuWiki's packed form of {variant}"))))
}

/// 1 to 9 are given, 10 to 18 entered, and above that is 18 plus a mask of marks. Of smaller
/// boards, only the givens' codes are known.
fn pairs(pairs: &str, side: usize) -> Reading<'_> {
    let shape = Shape::with_side(side)?;
    if let Some(stray) = characters(pairs).find(|c| !c.as_bytes()[0].is_ascii_alphanumeric()) {
        return Err(Fault::unexpected(stray, "a letter or a digit"));
    }
    if pairs.len() != 2 * shape.cell_count() {
        let found = format!("{} characters after S{side}B", pairs.len());
        return Err(Fault::described(pairs, found, (2 * shape.cell_count()).to_string()));
    }
    let content = |index: usize| {
        let pair = &pairs[2 * index..][..2];
        match (usize::from_str_radix(pair, 36), side) {
            (Ok(0), _) => Ok(Content::Unmarked),
            (Ok(given), _) if given <= side => Ok(Content::Clue(Digit::from_index(given - 1))),
            (Ok(entry @ 10..=18), 9) => Ok(Content::Entry(Digit::from_index(entry - 10))),
            (Ok(mask @ 19..=529), 9) => Ok(Content::Marks(DigitSet::from_bits(mask as u32 - 18))),
            (_, 9) => Err(Fault::unexpected(pair, "a cell's code, from 00 to ep")),
            _ => Err(Fault::unexpected(pair, format!("a given's code, from 00 to 0{side}"))),
        }
    };
    let contents = (0..shape.cell_count()).map(content).collect::<Result<Vec<_>, _>>()?;
    Ok(Record::written_in(Alphabet::Standard, cells::position(shape, &contents, true)?))
}
