//! The text of a field as a puzzle.

use crate::format::clean::clean;
use crate::format::error::ReadError;
use crate::format::fault::Fault;
use crate::format::limits::{LONG_LINE, MAX_LINE};
use crate::format::lines::Lines;
use crate::format::options::Options;
use crate::format::plain;
use crate::format::read::found::{Context, Found, Item, Reading};
use crate::format::read::line::{self, search, whole};
use crate::format::read::{codes, literal, prose, signs, spelling, text};
use crate::format::record::Record;

/// Whether a field has the look of one puzzle, whole or damaged.
pub fn is_puzzle(field: &str, options: &Options) -> bool {
    if let Some(symbols) = options.symbols().filter(|_| field.len() <= MAX_LINE) {
        let in_digits = Options { alphabet: None, ..*options };
        return is_puzzle(&spelling::in_digits(field, symbols), &in_digits);
    }
    #[cfg(feature = "json")]
    if field.starts_with('[') && super::json::is_grid(field, options) {
        return field.bytes().filter(|byte| b"0123456789.,ABCDEFG".contains(byte)).count() >= 28
            && super::json::elements(field).len() >= 4;
    }
    field.len() <= MAX_LINE
        && !field.starts_with(['{', '['])
        && !has_words(field)
        && is_puzzle_sized(field)
        // A short link only says where a puzzle came from.
        && !(prose::is_address(field) && read(field, options).is_err())
}

/// Whether `text` has the size of a puzzle.
pub fn is_puzzle_sized(text: &str) -> bool {
    let text = text.trim_matches([' ', '"', '\'', '=']);
    (search::is_long_run(text) && !text.contains(' '))
        || search::is_short_run(text)
        || (text.len() > 16 && (codes::is_code(text) || search::spread(text).is_some()))
        || text.split_once(" box=").is_some_and(|(cells, _)| search::is_long_run(cells))
}

/// Whether a field is a puzzle only among other text.
pub fn is_prose(field: &str, options: &Options) -> bool {
    may_be_prose(field) && read(field, options).is_err()
}

/// Reads a field that is one puzzle and nothing else, in any form.
pub fn read<'t>(field: &'t str, options: &Options) -> Reading<'t> {
    if plain::field(field).is_some() && options.symbols().is_none() {
        return whole::read(field, options);
    }
    if field.len() > MAX_LINE {
        return Err(LONG_LINE.into());
    }
    #[cfg(feature = "json")]
    if field.starts_with('[') && field.contains('{') {
        return super::json::read_cell_objects(field, options);
    }
    let cleaned = clean(field);
    let is_literal = cleaned.trim().starts_with('[') && cleaned.trim().ends_with(']');
    let is_text = |text: &str| {
        text.contains('\n') || codes::is_code(text) || spelling::tagged(text).is_some()
    };
    let is_text = !is_literal && is_text(cleaned.trim());
    // The recognisers of text translate any symbols themselves.
    let symbols = options.symbols().filter(|_| !is_text);
    let cleaned = symbols.map_or(cleaned.clone(), |it| spelling::in_digits(&cleaned, it).into());
    let (lines, text) = (lines_of(field, &cleaned), cleaned.trim());
    let item = if is_literal {
        literal::read_one(lines, options).map_err(|fault| lines.error(fault))
    } else if is_text {
        match &items(lines, options)[..] {
            [only] if !text.contains('\n') || !has_words(text) => only.clone(),
            [Err(error), ..] => Err(error.clone()),
            _ => Err(lines.error(Fault::unexpected(text, "one puzzle"))),
        }
    } else {
        one_line(text, options).map_err(|fault| lines.error(fault))
    };
    let mut record = item.map_err(|error| fault_in(field, &error))?;
    symbols.map_or(Ok(()), |&symbols| record.spell(symbols))?;
    Ok(record)
}

/// Reads the puzzle that a field such as a prompt has among its words, if it has any.
pub fn in_prose<'t>(field: &'t str, options: &Options) -> Option<Reading<'t>> {
    if !may_be_prose(field) {
        return None;
    }
    let mut items = items(lines_of(field, &clean(field)), options).into_iter();
    Some(match (items.next()?, items.next()) {
        (Ok(record), None) => Ok(Record::written_in(record.alphabet(), record.into_position())),
        (Err(error), _) | (_, Some(Err(error))) => Err(fault_in(field, &error)),
        (Ok(_), Some(Ok(_))) => Err(Fault::described(field, "several puzzles in one field", "one")),
    })
}

fn may_be_prose(field: &str) -> bool {
    (24..=MAX_LINE).contains(&field.len())
        && !field.starts_with(['{', '['])
        && memchr::memchr2(b' ', b'\n', field.as_bytes()).is_some()
}

fn has_words(field: &str) -> bool {
    let is_word = |word: &str| {
        word.len() > 2
            && word
                .trim_end_matches([':', ',', '.'])
                .bytes()
                .skip(1)
                .all(|it| it.is_ascii_lowercase() && it != b'x')
            && word.starts_with(char::is_alphabetic)
    };
    field.contains([' ', '\n'])
        && field.split_whitespace().any(|it| is_word(it) && !it.starts_with("None"))
}

fn one_line<'t>(text: &'t str, options: &Options) -> Reading<'t> {
    // Spreadsheets are made to keep digits as text by '0012 or ="0012".
    let text = text.strip_prefix('\'').unwrap_or(text);
    let text = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    signs::check(signs::in_note(text), options.has_rules)?;
    let (cells, tag) = text.split_at(text.find(" box=").unwrap_or(text.len()));
    match line::box_tag(tag)? {
        (shape, "") => whole::read(cells, &options.or_shape(shape)),
        (_, rest) => Err(Fault::unexpected(rest, "the end of the field")),
    }
}

fn lines_of<'t>(raw: &'t str, text: &'t str) -> Lines<'t> {
    Lines { number: 0, raw, text, has_ended: true }
}

/// The first few records of plain text.
fn items(mut lines: Lines<'_>, options: &Options) -> Vec<Item> {
    let options = Options { format: Default::default(), ..*options };
    let (context, mut items) = (Context { options, ..Context::default() }, Vec::new());
    while items.len() < 2
        && let Ok(Some(line)) = lines.next()
    {
        let all = match text::read(line, &mut lines, &context) {
            Ok(Found::Several(all)) => all,
            other => Vec::from_iter(other),
        };
        items.extend(all.into_iter().filter_map(|found| match found {
            Found::Line(item) | Found::Grid(item) => Some(item),
            _ => None,
        }));
    }
    items
}

/// The fault at the place in `field` that `error` names.
fn fault_in<'t>(field: &'t str, error: &ReadError) -> Fault<'t> {
    let line = error.line().and_then(|line| field.split('\n').nth(line as usize));
    let culprit = line
        .zip(error.column())
        .and_then(|(line, column)| line.char_indices().nth(column - 1).map(|(at, _)| &line[at..]));
    Fault { culprit, kind: error.kind().clone() }
}
