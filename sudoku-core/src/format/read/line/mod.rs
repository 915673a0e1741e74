//! One puzzle on a line, with an id before it and a solution, a rating or a note after it.

pub mod search;
pub mod sukaku;
pub mod whole;

use super::codes::tag;
use super::found::{Context, Found, Outcome, Reading};
use super::grid::label;
use super::grid::row::{self, Row};
use super::symbols::{box_shape, is_digit_or_blank};
use super::template::NamedText;
use super::token::{AROUND, IN_LINE, has, words};
use super::{maps, prose, signs};
use crate::board::{Board, Shape};
use crate::format::error::ReadErrorKind;
use crate::format::fault::{Fault, around};
use crate::format::lines::{Line, Lines, Pending};
use crate::format::options::{InputFormat, Options};
use crate::format::plain;
use crate::format::record::Record;

/// Reads a plain 9x9 puzzle with its solution or a short rating after it, as [`read_run`] would
/// but sooner: data sets have millions of such lines.
pub fn read_common(line: Line<'_>, options: &Options) -> Option<Record> {
    let takes_it =
        options.format == InputFormat::Auto && options.allows(9) && options.symbols().is_none();
    let (puzzle, rest) = line.raw.split_at_checked(81).filter(|_| takes_it)?;
    let (values, rest) = (plain::field(puzzle)?, rest.strip_prefix([',', ' ', '\t', ';'])?);
    let mut record = Record::classic(values, line.number);
    let is_rating = || {
        let has_its_characters = rest.bytes().all(|it| it.is_ascii_digit() || b" ./".contains(&it));
        has_its_characters && rest.len() < 20 && !rest.trim().is_empty()
    };
    match plain::field(rest) {
        Some(values) if !maps::is_packed_region_map(rest.as_bytes()) => {
            record.set_solution(Ok(Board::classic(values)))
        }
        None if is_rating() => record.add_meta("note", rest.trim()),
        _ => return None,
    }
    Some(record)
}

/// The fields of a line that [`read_common`] takes.
pub fn common_fields(line: &str) -> Vec<NamedText<'_>> {
    let (puzzle, rest) = (&line[..81], &line[82..]);
    let puzzle = NamedText { name: "puzzle".into(), text: puzzle, takes_words: true };
    vec![puzzle, NamedText { name: "note".into(), text: rest, takes_words: rest.len() == 81 }]
}

/// Reads a line that has a run of cells side by side.
pub fn read_run<'t>(line: Line<'t>, _: &mut Lines<'t>, context: &Context) -> Outcome {
    let text = line.text.trim();
    if text.len() < 5 || row::is_border(text) {
        return Ok(None);
    }
    let is_row = || Row::of(line, line.text, None).is_some();
    let small = || {
        let run = words(text, AROUND).find(|word| search::is_short_run(word))?;
        let has_company = words(text, AROUND).nth(1).is_some() && search::spread(text).is_none();
        (context.options.allows(4) && has_company).then_some(run)
    };
    let long = words(text, AROUND).find(|word| search::is_long_run(word));
    let run = long.filter(|run| !(search::is_scientific(run) && is_row()));
    let run = run.or_else(|| if text.len() > 15 { small() } else { None });
    Ok(run.map(|run| found(line, run, context)))
}

/// Reads a line of 25 cells where the side is known to be 5. Elsewhere it is a row of a 25x25 grid.
pub fn read_5x5<'t>(line: Line<'t>, _: &mut Lines<'t>, context: &Context) -> Outcome {
    if context.options.side != Some(5) || row::is_border(line.text) {
        return Ok(None);
    }
    let is_run = |word: &&str| word.len() == 25 && word.chars().all(is_digit_or_blank);
    let row = || Row::of(line, line.text, None).filter(|row| row.cells.len() == 25);
    let spread = || row().map(|row| row.body.trim().trim_matches(['[', ']']));
    let puzzle = words(line.text, AROUND).find(is_run).or_else(spread);
    Ok(puzzle.map(|puzzle| found(line, puzzle, context)))
}

/// No 4x4 puzzle has one solution with fewer clues.
const FEWEST_SMALL_CLUES: usize = 4;

/// Reads a line that is a 4x4 puzzle, and not a row of a 16x16 grid.
pub fn read_small<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let options = &context.options;
    if !(14..80).contains(&line.text.len())
        || line.text.contains('|')
        || !options.allows(4)
        || options.format.has_only_grids()
    {
        return Ok(None);
    }
    let Some(row) = wide_row(line) else { return Ok(None) };
    let may_be_large = options.side.is_none() && options.format.has_grids();
    if may_be_large && context.follows_rules && lines.peek()?.and_then(wide_row).is_some() {
        return Ok(None);
    }
    let follows_small =
        context.follows_line && context.line_side == Some(4) && context.after_record == line.number;
    let reading = match row.may_be_small_puzzle() {
        true if may_be_large && !follows_small && starts_large_grid(&row, *lines)? => {
            return Ok(None);
        }
        true => whole::read(row.body.trim(), options),
        // The line above has been answered, so the rest of its grid must not pass for a whole one.
        false if may_be_large && follows_small => {
            let reason = "the line above was read as a 4x4 puzzle, but this may be a row of a \
                          16x16 grid; --size 4 or --size 16 settles it";
            Err(ReadErrorKind::Ambiguous { what: "size", reason: reason.to_owned() }.into())
        }
        false => return Ok(None),
    };
    Ok(Some(Found::line(line, reading, options)))
}

/// The cells of `line`, if there are about sixteen.
fn wide_row(line: Line<'_>) -> Option<Row<'_>> {
    let row = Row::of(line, label::body(line.text), Some(16))?;
    ((14..=18).contains(&row.cells.len()) && row.filler.is_none()).then_some(row)
}

/// Whether `first`, which has no digit above 4, is shown by the `lines` after it to be a row of a
/// 16x16 grid. One with enough clues for a puzzle is not kept waiting for them.
fn starts_large_grid(first: &Row<'_>, mut lines: Lines<'_>) -> Result<bool, Pending> {
    let is_puzzle = |row: &Row<'_>| {
        let clues = row.cells.iter().filter(|cell| matches!(**cell, "1" | "2" | "3" | "4"));
        clues.count() >= FEWEST_SMALL_CLUES
    };
    if is_puzzle(first) {
        return Ok(false);
    }
    for _ in 1..16 {
        match lines.next()?.and_then(wide_row) {
            Some(row) if !row.may_be_small_puzzle() => return Ok(true),
            Some(_) => {}
            None => break,
        }
    }
    Ok(false)
}

/// Reads a line that has many cells with gaps between them, or what is left of a puzzle.
pub fn read_spread<'t>(line: Line<'t>, _: &mut Lines<'t>, context: &Context) -> Outcome {
    let text = line.text;
    if row::is_border(text) || prose::is_title(text) || row::counts_up(words(text, IN_LINE)) {
        return Ok(None);
    }
    let is_sheet = row::sheet_fields(text).is_some_and(|fields| {
        let tally = |[all, empty, long]: [usize; 3], field: &str| {
            [all + 1, empty + usize::from(field.is_empty()), long + usize::from(field.len() > 3)]
        };
        let [all, empty, long] = fields.fold([0; 3], tally);
        all > row::MOST_CELLS && empty > 0 && empty + long < all && long <= 1
    });
    let is_row = !context.options.format.has_grids() && Row::of(line, text, None).is_some();
    let puzzle = match () {
        _ if is_sheet => Some(text),
        _ if is_row => Some(text.trim()),
        _ => search::spread(text).or_else(|| search::remains(text)),
    };
    Ok(puzzle.map(|puzzle| found(line, puzzle, context)))
}

fn found<'t>(line: Line<'t>, puzzle: &'t str, context: &Context) -> Found {
    let reading = match context.options.format.has_only_grids() {
        true => Err(Fault::described(puzzle, "a whole puzzle on one line", "a row of a grid")),
        false => record(line, puzzle, context),
    };
    Found::line(line, reading, &context.options)
}

/// Reads the record of `line`, whose puzzle is the slice `puzzle` of its text.
fn record<'t>(line: Line<'t>, puzzle: &'t str, context: &Context) -> Reading<'t> {
    let (before, after) = around(line.text, puzzle);
    check_surroundings(line.text, puzzle, context.options.has_rules)?;
    let (shape, after) = box_tag(after)?;
    let mut record = whole::read(puzzle, &context.options.or_shape(shape))?;
    tag::check_note(after, &record, "", &context.options)?;
    let shape = record.position().shape();

    let is_like_puzzle = |word: &&str| {
        search::is_long_run(word) || (shape.side() == 4 && search::is_short_run(word))
    };
    let comment =
        memchr::memchr(b'#', after.as_bytes()).filter(|&at| after[..at].ends_with([' ', '\t']));
    let solution = words(&after[..comment.unwrap_or(after.len())], AROUND).find(is_like_puzzle);
    if solution.is_none() && !before.is_empty() && record.position().board().is_full() {
        refuse_stand_in(before, puzzle, context.expects_solution)?;
    }

    let id = line.original(before.trim_matches(is_padding));
    if !id.is_empty() {
        record.add_meta("id", id);
    }
    let mut notes = [after, ""];
    if let Some(text) = solution {
        signs::check_second_grid(text)?;
        let solution = whole::read(text, &Options::beside(shape, record.alphabet()));
        if solution.is_ok() {
            notes = around(after, text).into();
        }
        let board = solution.map(|solution| solution.position().board().clone());
        record.set_solution(board.map_err(|fault| line.error(fault)));
    }
    match notes.map(|note| note.trim_matches(is_padding)) {
        ["", ""] => {}
        ["", note] | [note, ""] => record.add_meta("note", line.original(note)),
        both => record.add_meta("note", &both.map(|note| line.original(note)).join(" ")),
    }
    Ok(record)
}

/// Refuses a puzzle that is only a part of the line's cells, or that the line gives more rules.
fn check_surroundings<'t>(
    text: &'t str,
    puzzle: &'t str,
    has_rules: bool,
) -> Result<(), Fault<'t>> {
    let (before, after) = around(text, puzzle);
    if before.contains("://") {
        let address = before.rsplit(' ').next().unwrap_or_default();
        signs::check(words(address, AROUND).filter_map(signs::in_name), has_rules)?;
    }
    for part in [before, after].into_iter().filter(|part| part.contains('=')) {
        signs::check(signs::in_note(part), has_rules)?;
    }
    // If many single cells stand beside spaced-out ones, a stray word has cut one puzzle in two.
    let cells = |text| words(text, AROUND).filter(|word| word.len() == 1).count();
    let is_spread = plain::field(puzzle).is_none() && has(puzzle, IN_LINE);
    let beside = if is_spread { cells(before) + cells(after) } else { 0 };
    if beside >= 8 && beside != cells(puzzle) {
        let stray = words(after, AROUND).next().or(words(before, AROUND).last());
        return Err(Fault::unexpected(stray.unwrap_or(text), "a cell"));
    }
    if let Some(front) = words(before, AROUND).last() {
        whole::refuse_gap(text, front, puzzle)?;
    }
    words(after, AROUND).next().map_or(Ok(()), |back| whole::refuse_gap(text, puzzle, back))
}

/// The shape in a tag such as `box=3x2` at the front of `text`, and the text after it.
pub fn box_tag(text: &str) -> Result<(Option<Shape>, &str), Fault<'_>> {
    let start = text.trim_start_matches(is_padding);
    if !start.get(..4).is_some_and(|name| name.eq_ignore_ascii_case("box=")) {
        return Ok((None, text));
    }
    let value = words(&start[4..], AROUND).next().unwrap_or(&start[4..]);
    Ok((Some(box_shape(value)?), around(start, value).1))
}

fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | ':' | '#' | '|' | '"' | '`')
}

/// Refuses a full grid that seems to be the solution of a lost or broken puzzle before it.
fn refuse_stand_in<'t>(
    before: &'t str,
    grid: &'t str,
    expects_solution: bool,
) -> Result<(), Fault<'t>> {
    let remains = || words(before, AROUND).filter(|word| word.chars().all(is_digit_or_blank));
    let has_remains =
        remains().map(str::len).sum::<usize>() >= 20 || remains().any(|word| word.contains(".."));
    let fields: String = before.chars().filter(|c| !matches!(c, ' ' | '"')).collect();
    let has_empty_field = fields.rsplit([',', ';']).nth(1) == Some("");
    if has_remains || has_empty_field || (expects_solution && !before.trim_matches(' ').is_empty())
    {
        return Err(Fault::described(grid, "only a solution", "a whole puzzle before it"));
    }
    Ok(())
}

/// Refuses a few cells where a puzzle on one line is due, unless they are the title of a grid.
pub fn read_cut<'t>(line: Line<'t>, lines: &mut Lines<'t>, context: &Context) -> Outcome {
    let side = context.line_side.unwrap_or(9);
    let found = prose::few_cells(line.text, side).filter(|_| !row::is_border(line.text));
    let Some(found) = found.filter(|_| context.follows_line) else { return Ok(None) };
    let next = lines.clone().find(|text| !prose::is_empty(text) && !row::is_border(text))?;
    let next = next.and_then(|next| Row::of(next, label::body(next.text), None));
    let is_title = next.is_some_and(|row| !row.may_be_small_puzzle() && row.cells.len() > found);
    let kind = ReadErrorKind::CellCount { found, expected: side * side };
    Ok((!is_title).then(|| Found::Line(Err(line.error(kind)))))
}
