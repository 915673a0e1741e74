//! Symbols to values: blanks, and the choice of alphabet.

use super::fault::{Fault, quote};
use crate::format::options::Options;
use crate::{Alphabet, Board, Position, ReadErrorKind, Record, Shape};

/// Characters that highlight a cell without changing it.
pub const MARKERS: [char; 9] = ['*', '!', '?', '#', '@', '^', '~', '<', '>'];

/// Whether `character` is a blank in an alphabet that has no other use for it.
pub const fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | '?' | 'x' | 'X')
}

/// Whether `character` can be a cell of a 9x9 board.
pub const fn is_digit_or_blank(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

/// Whether `character` can be a cell of a 4x4 board.
pub const fn is_low(character: char) -> bool {
    matches!(character, '1'..='4') || is_blank(character)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The character of a text that has exactly one.
pub fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}

/// Each character of `text` as a slice of it.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The board that has one of `cells` in each cell. An empty text is a blank.
pub fn board<'t>(cells: &[&'t str], shape: Shape, options: &Options) -> Result<Record, Fault<'t>> {
    let alphabet = choose(cells, shape, false, options)?;
    let values = values(cells, shape, alphabet)?;
    // An x among other blanks is more likely a slip than a blank.
    let blanks =
        || cells.iter().zip(&values).filter(|(_, value)| **value == 0).map(|(cell, _)| cell);
    if let Some(x) = blanks().find(|cell| cell.eq_ignore_ascii_case("x"))
        && let Some(other) = blanks().find(|cell| !cell.eq_ignore_ascii_case("x"))
    {
        let expected = format!("a digit or the other blanks' form, {}", quote(other));
        return Err(Fault::unexpected(x, expected));
    }
    Ok(Record::written_in(alphabet, Position::from_filled(Board::from_values(shape, &values)?)))
}

/// The alphabet of `symbols`. Among candidates, `0` cannot be a blank.
pub fn choose(
    symbols: &[&str],
    shape: Shape,
    are_candidates: bool,
    options: &Options,
) -> Result<Alphabet, Fault<'static>> {
    if shape.side() <= 9 {
        return Ok(Alphabet::Standard);
    }
    if let Some(alphabet) = options.alphabet {
        return Ok(alphabet);
    }
    let guess = guess(symbols, shape, are_candidates);
    match (options.preferred_alphabet, guess) {
        // The standard alphabet fits any hex puzzle, by taking its zeros for blanks.
        (Some(Alphabet::Standard | Alphabet::Numbers), Ok(Alphabet::Hex)) => Ok(Alphabet::Hex),
        (Some(preferred), _) if values(symbols, shape, preferred).is_ok() => Ok(preferred),
        (_, guess) => guess,
    }
}

fn guess(symbols: &[&str], shape: Shape, are_candidates: bool) -> Result<Alphabet, Fault<'static>> {
    if symbols.iter().any(|symbol| symbol.len() > 1 && is_number(symbol)) {
        return Ok(Alphabet::Numbers);
    }
    let all = || symbols.iter().map(|symbol| only_character(symbol).unwrap_or('.'));
    let top = char::from(Alphabet::Standard.characters()[shape.side()]);
    let has_top = all().any(|symbol| symbol.eq_ignore_ascii_case(&top));
    let has_zero = all().any(|symbol| symbol == '0');
    let digits = all().filter(|symbol| matches!(symbol, '1'..='9')).count();
    let letters = all().filter(|&symbol| symbol.is_ascii_alphabetic() && !is_blank(symbol)).count();
    let other_blank = all().find(|&symbol| is_blank(symbol) && symbol != '0');
    let fits = |alphabet| values(symbols, shape, alphabet);
    let is_solved_hex = || {
        let board = fits(Alphabet::Hex).ok().and_then(|all| Board::from_values(shape, &all).ok());
        board.is_some_and(|board| board.is_solved())
    };
    // One stray digit among letters is an error in their alphabet, not a sign of another.
    let is_letters =
        letters > 0 && (digits == 0 || (digits == 1 && fits(Alphabet::Standard).is_err()));
    match other_blank {
        _ if is_letters && !(has_zero && fits(Alphabet::Hex).is_ok()) => Ok(Alphabet::Letters),
        Some(blank) if has_zero && has_top => Err(ReadErrorKind::Ambiguous {
            what: "alphabet",
            reason: format!(
                "it has '0', '{top}' and '{blank}', so '0' is neither clearly a blank nor a symbol; \
                 --alphabet standard takes it for a blank"
            ),
        }
        .into()),
        Some(_) if has_zero => Ok(Alphabet::Hex),
        None if has_zero && (are_candidates || is_solved_hex()) => Ok(Alphabet::Hex),
        _ => Ok(Alphabet::Standard),
    }
}

fn values<'t>(cells: &[&'t str], shape: Shape, alphabet: Alphabet) -> Result<Vec<u8>, Fault<'t>> {
    cells.iter().map(|cell| value(cell, shape, alphabet)).collect()
}

/// The value of one symbol, or 0 for a blank.
pub fn value(symbol: &str, shape: Shape, alphabet: Alphabet) -> Result<u8, Fault<'_>> {
    let symbols = &alphabet.characters()[..=shape.side()];
    let value = match (symbol.as_bytes(), alphabet) {
        ([], _) => Some(0),
        (_, Alphabet::Numbers) if is_number(symbol) => {
            symbol.parse().ok().filter(|&value| value <= shape.side())
        }
        (&[byte], Alphabet::Numbers) => is_blank(byte.into()).then_some(0),
        (&[byte], _) => {
            let place = symbols.iter().position(|known| known.eq_ignore_ascii_case(&byte));
            place.or_else(|| is_blank(byte.into()).then_some(0))
        }
        _ => None,
    };
    value.map(|value| value as u8).ok_or_else(|| {
        let (first, last) = (alphabet.cell(1), alphabet.cell(shape.side() as u8));
        let advice = match symbol {
            "O" | "o" => " (is it meant to be the digit 0?)",
            "l" | "I" => " (is it meant to be the digit 1?)",
            _ => "",
        };
        Fault::unexpected(symbol, format!("{first} to {last} or a blank{advice}"))
    })
}
