//! Telling a typed puzzle from the name of a file, even when either is mistyped.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Result, bail};
use sudoku_core::{Position, Rules};

/// The cells of a 4x4 puzzle that lacks one.
const FEWEST_CELLS: usize = 15;

/// The most bytes that a file's name can have.
const LONGEST_NAME: usize = 255;

/// The endings of the hosts that puzzles are linked from. A folder seldom has one.
const HOST_ENDINGS: [&str; 12] =
    [".app", ".com", ".de", ".dev", ".gd", ".io", ".jp", ".link", ".ly", ".net", ".org", ".uk"];

/// What the reader should get, if `argument` names no file and is meant as a puzzle. A damaged one
/// counts, so that the reader says what is wrong with it.
pub fn typed_puzzle(argument: &OsStr) -> Option<String> {
    let text = unless_file(argument)?;
    if is_link_without_scheme(text) {
        return Some(format!("https://{text}"));
    }
    let is_meant = text.contains('\n')
        || text.contains("://")
        || is_puzzle(text)
        || !looks_like_path(text)
            && (is_mostly_cells(text) || is_spelt(text) || is_in_a_notation(text));
    is_meant.then(|| text.to_owned())
}

/// Refuses the pieces of a puzzle that the shell has cut at its spaces. Read one by one, the first
/// of them could get an answer that lacks its rules.
pub fn refuse_split_puzzle(arguments: &[OsString]) -> Result<()> {
    let texts: Vec<_> = arguments.iter().map(|argument| unless_file(argument)).collect();
    for text in texts.iter().flatten().filter(|text| !looks_like_path(text)) {
        for (tag, option) in [("rules=", "--rules"), ("box=", "--box"), ("symbols=", "--symbols")] {
            if text.starts_with(tag) && !text.contains(char::is_whitespace) {
                bail!(
                    "{text} is an argument of its own; put it in quotes with its puzzle, as in \
                     'CELLS {tag}...', or use {option}"
                );
            }
        }
        if text.parse::<Rules>().is_ok_and(|rules| !rules.is_empty()) {
            bail!("{text}: No such file; to add it as a rule, write --rules {text}");
        }
    }
    for neighbours in texts.split(Option::is_none) {
        let neighbours: Vec<_> = neighbours.iter().flatten().copied().collect();
        let mut runs = neighbours.split(|text| !is_piece_of_grid(text));
        if is_split_literal(&neighbours) || is_split_iss(&neighbours) || runs.any(is_split_grid) {
            bail!(
                "some arguments name no file, and look like one puzzle that the shell has split at \
                 its spaces; put the whole puzzle in quotes"
            );
        }
    }
    Ok(())
}

/// Keeps a typed puzzle that starts with a `-` blank from being taken for an option.
pub fn shield_dashes(argument: OsString) -> OsString {
    let is_dashed_line =
        |text: &str| text.chars().all(|c| c == '-' || c.is_ascii_digit() || c.is_ascii_uppercase());
    match argument.to_str() {
        Some(text) if text.starts_with('-') && text.len() >= 16 && is_dashed_line(text) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

/// The text of `argument` as it was typed, unless it names something to read.
fn unless_file(argument: &OsStr) -> Option<&str> {
    // Windows drops a name's trailing dots, and so finds a folder under the name of an empty grid.
    let can_be_read =
        argument == "-" || Path::new(argument).metadata().is_ok_and(|it| !it.is_dir());
    let text = argument.to_str().filter(|_| !can_be_read)?;
    Some(if text.starts_with(" -") { &text[1..] } else { text })
}

fn is_puzzle(text: &str) -> bool {
    text.parse::<Position>().is_ok()
}

/// Whether it ends like `a.txt` or starts in a folder that exists. Damaged cells may end in a dot
/// and letters too, but they have more dots.
fn looks_like_path(text: &str) -> bool {
    let (stem, extension) = text.rsplit_once('.').unwrap_or_default();
    let has_extension = (2..=10).contains(&extension.len())
        && extension.starts_with(|c: char| c.is_ascii_alphabetic())
        && extension.chars().all(|c| c.is_ascii_alphanumeric())
        && !stem.contains("..")
        && !is_iss(text);
    let folder = text.split_inclusive(std::path::is_separator).next().unwrap_or_default();
    has_extension || folder.ends_with(std::path::is_separator) && Path::new(folder).is_dir()
}

fn is_link_without_scheme(text: &str) -> bool {
    let Some((host, rest)) = text.split_once(['/', '?']) else { return false };
    let is_host = host.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c))
        && host.contains('.')
        && !Path::new(host).is_dir();
    let has_query = text.contains(['?', '#']) && rest.contains('=');
    let has_known_ending = HOST_ENDINGS.iter().any(|ending| host.ends_with(ending));
    is_host && (has_query || has_known_ending && !looks_like_path(text))
}

fn is_mostly_cells(text: &str) -> bool {
    // A slash may end each row, but a path has slashes too, so then more cells are asked for.
    let has_slash = text.contains(std::path::is_separator);
    let fewest = if has_slash { 2 * FEWEST_CELLS } else { FEWEST_CELLS };
    // A large board has letters among its cells, and in one alphabet no digits.
    let has_letters = text.len() >= 80 && !has_slash;
    let is_cell = |c: &char| is_digit_or_blank(*c) || has_letters && c.is_ascii_alphabetic();
    let written = || text.chars().filter(|c| !" ,|/".contains(*c));
    let cells = written().filter(is_cell).count();

    let is_long = cells >= fewest && 2 * cells > written().count();
    let is_short_row = text.len() > 4 && text.contains("..") && cells == text.len();
    (is_long || is_short_row) && !is_date(text)
}

/// Whether it has blanks and the length of a whole board, whatever its symbols are.
fn is_spelt(text: &str) -> bool {
    let count = text.chars().count();
    count >= 16
        && count.isqrt().pow(2) == count
        && text.matches('.').count() > 3
        && !text.contains(std::path::is_separator)
}

/// As in `run_2024-01-01_12-00`. Dashes that are blanks would also come two in a row.
fn is_date(text: &str) -> bool {
    text.contains(['-', '_']) && !["--", "__", ".."].iter().any(|blanks| text.contains(blanks))
}

fn is_digit_or_blank(c: char) -> bool {
    c.is_ascii_digit() || "._-*x".contains(c)
}

/// Whether it has the signs of JSON, XML, our tags or another program's code.
fn is_in_a_notation(text: &str) -> bool {
    let is_solo_id = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(':');
    text.trim_start().starts_with(['{', '[', '<', ':'])
        || ["S9B", "N4Ig", "fpuzzlesN", "fpuzN"].iter().any(|start| text.starts_with(start))
        || [" rules=", " box=", " symbols="].iter().any(|tag| text.contains(tag))
        || is_iss(text)
        || text.contains("~R")
        || is_solo_id
        || text.split(std::path::is_separator).any(|name| name.len() > LONGEST_NAME)
}

/// Such as `.Cage~3~R1C1~R1C2` or `.AntiKnight.AntiKing`, but not `.Puzzles` or `.notes~`.
fn is_iss(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else { return false };
    let starts_a_rule = |part: &str| part.starts_with(|c: char| c.is_ascii_uppercase() || c == '~');
    let has_fields = rest.trim_end_matches('~').contains('~');
    starts_a_rule(rest) && (has_fields || rest.contains('.') && rest.split('.').all(starts_a_rule))
}

fn is_piece_of_grid(text: &str) -> bool {
    let is_cell = |c: char| is_digit_or_blank(c) || c.is_ascii_uppercase() || ",|+".contains(c);
    text.chars().all(is_cell) && !looks_like_path(text)
}

/// Several whole puzzles are not one, even if a few of them are damaged.
fn is_split_grid(pieces: &[&str]) -> bool {
    let whole = || pieces.iter().filter(|piece| is_puzzle(piece)).count();
    let are_rows = pieces.len() >= 4
        && pieces.iter().all(|piece| piece.len() <= 25)
        && pieces.concat().len() >= FEWEST_CELLS;
    pieces.len() > 1 && 2 * whole() < pieces.len() && (are_rows || is_puzzle(&pieces.concat()))
}

/// ISS text often has a rule on each line, and one rule alone is seldom a whole puzzle.
fn is_split_iss(texts: &[&str]) -> bool {
    let is_one_rule =
        |text: &&str| is_iss(text) && !text[1..].contains('.') && !text.starts_with(".~");
    texts
        .windows(2)
        .any(|pair| pair.iter().all(|text| is_iss(text)) && pair.iter().any(is_one_rule))
}

/// Whether one argument opens more brackets than it closes, and a later one ends with a bracket.
fn is_split_literal(texts: &[&str]) -> bool {
    let is_left_open = |text: &&&str| {
        text.starts_with(['{', '['])
            && text.matches(['{', '[']).count() > text.matches(['}', ']']).count()
    };
    texts
        .iter()
        .skip_while(|text| !is_left_open(text))
        .skip(1)
        .any(|text| text.ends_with(['}', ']']))
}
