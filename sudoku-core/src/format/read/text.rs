//! A record of plain text: asks the recognisers, and adds any rules that stand under a grid.

use super::codes::tag;
use super::found::{Context, Found, with_rules};
use super::grid::row;
use super::{RECOGNISERS, Takes, cages, prose, signs, spelling};
use crate::board::{Rules, Shape};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::lines::{Line, Lines, Pending};
use crate::format::record::Record;

/// Reads what starts at `line`, and moves `lines`, which is after it, past the rest.
pub fn read<'t>(
    line: Line<'t>,
    lines: &mut Lines<'t>,
    context: &Context,
) -> Result<Found, Pending> {
    match spelling::tagged(line.text).or_else(|| context.options.symbols().copied().map(Ok)) {
        Some(Ok(symbols)) => spelling::read(line, lines, context, symbols),
        Some(Err(fault)) => Ok(Found::Line(Err(line.error(fault)))),
        None => read_digits(line, lines, context),
    }
}

/// The same, once any symbols of one's own have been translated.
pub fn read_digits<'t>(
    line: Line<'t>,
    lines: &mut Lines<'t>,
    context: &Context,
) -> Result<Found, Pending> {
    let start = *lines;
    let found = recognise(line, lines, context)?;
    let is_unread = matches!(found, Found::Prose | Found::Grid(Err(_)) | Found::Line(Err(_)));
    if is_unread && let Some(rest) = cages::end_of_list(line)? {
        *lines = rest;
        return Ok(Found::Grid(Err(line.error(ReadErrorKind::Cages))));
    }
    let Found::Grid(mut item) = found else { return Ok(found) };
    if let Err(error) = &item
        && let below = rules_below(&mut { *lines })?
        && (context.options.has_rules || below.is_some())
        && let rules = below.and_then(Result::ok).unwrap_or_default()
        && let Some((record, rest)) = with_odd_shape(line, start, error, &rules, context)?
    {
        (item, *lines) = (Ok(record), rest);
    }
    Ok(Found::Grid(match rules_below(lines)? {
        Some(rules) => rules.and_then(|rules| with_rules(item, &rules)),
        None => item,
    }))
}

/// What starts at `line` if no lines follow those that have come, and the lines after it. `None` if
/// that is a bad grid, which may only be unfinished.
pub fn read_so_far<'t>(
    line: Line<'t>,
    lines: Lines<'t>,
    context: &Context,
) -> Option<(Found, Lines<'t>)> {
    let line = Line { onward: Lines { has_ended: true, ..line.onward }, ..line };
    let mut rest = Lines { has_ended: true, ..lines };
    let found = read(line, &mut rest, context).ok()?;
    let is_frame = matches!(found, Found::Decoration) && line.text.trim_start().starts_with("+-");
    (is_frame || matches!(found, Found::Line(_) | Found::Grid(Ok(_)))).then_some((found, rest))
}

fn recognise<'t>(
    line: Line<'t>,
    lines: &mut Lines<'t>,
    context: &Context,
) -> Result<Found, Pending> {
    if prose::is_empty(line.text) {
        return Ok(Found::Decoration);
    }
    for (recognise, takes) in RECOGNISERS {
        let mut rest = *lines;
        if (*takes == Takes::OneLine || context.options.format.has_grids())
            && let Some(found) = recognise(line, &mut rest, context)?
        {
            *lines = rest;
            return Ok(found);
        }
    }
    Ok(if line.text.contains(char::is_alphanumeric) { Found::Prose } else { Found::Decoration })
}

/// Takes what gives more rules directly under a grid's frame: a line such as `rules=diagonal`, or
/// rules that cannot be read.
fn rules_below(lines: &mut Lines<'_>) -> Result<Option<Result<Rules, ReadError>>, Pending> {
    let mut ahead = *lines;
    let mut next = ahead.next()?;
    if next.is_some_and(|line| row::is_border(line.text)) {
        next = ahead.next()?;
    }
    let Some(next) = next else { return Ok(None) };
    let rules = if let Some(rules) = tag::alone(next.text) {
        rules.map_err(|fault| next.error(fault))
    } else if let Some(rest) = cages::end_of_list(next)? {
        ahead = rest;
        Err(next.error(ReadErrorKind::Cages))
    } else if let Some(sign) = signs::in_setting(next.text).filter(|sign| !sign.is_label) {
        Err(next.error(sign.fault))
    } else {
        return Ok(None);
    };
    *lines = ahead;
    Ok(Some(rules))
}

/// The grid at `line` and the lines after it, if it has a prime side or the overlapping grids of the
/// `rules` below it. Only rules show that it is no damaged grid.
fn with_odd_shape<'t>(
    line: Line<'t>,
    lines: Lines<'t>,
    error: &ReadError,
    rules: &Rules,
    context: &Context,
) -> Result<Option<(Record, Lines<'t>)>, Pending> {
    let is_one_row = matches!(error.kind(), ReadErrorKind::RowCount { found: 1, .. });
    let primes = tag::PRIME_SIDES.map(|it| context.options.or_shape(Shape::with_any_side(it).ok()));
    let placed = [context.options.under(rules)];
    for &options in if placed[0].placing.is_some() { &placed[..] } else { &primes } {
        let mut rest = lines;
        match recognise(line, &mut rest, &Context { options, ..*context })? {
            Found::Grid(Ok(record)) => return Ok(Some((record, rest))),
            // A lone line is a 5x5 puzzle, but one of many may be a row of a damaged 25x25 grid.
            Found::Line(Ok(record)) if is_one_row => return Ok(Some((record, rest))),
            _ => {}
        }
    }
    Ok(None)
}
