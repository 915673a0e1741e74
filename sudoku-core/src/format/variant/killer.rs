//! The forums' strings for 9x9 killers, and SudokuWiki's.

use super::import::{Import, Imported, described, number, unexpected};
use super::regions::patches;
use crate::board::{Rule, Shape};
use crate::format::error::ReadErrorKind;

/// `3x3::k:`, or `3x3:d:k:` with both diagonals. Then for each cell, ended by a colon: 256 times
/// its cage's total, plus the cage's number. A total of 0 is outside every cage.
pub fn read_numbers(text: &str) -> Imported {
    let mut import = Import::new(Shape::CLASSIC);
    let (head, body) = text.split_once("k:").unwrap_or_default();
    if head == "3x3:d:" {
        [Rule::FallingDiagonal, Rule::RisingDiagonal]
            .into_iter()
            .try_for_each(|it| import.add(it))?;
    }
    let codes = body.split_terminator(':').map(number).collect::<Imported<Vec<u16>>>()?;
    ensure_cells(codes.len())?;
    import
        .add_cages(codes.iter().map(|&code| ((code >= 256).then_some(code % 256), code / 256)))?;
    Ok(import)
}

/// Each arrow, and how many rows and columns it leads on.
const ARROWS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

/// A character for each cell. One cell of a cage has its total, and the rest point towards that.
pub fn read_arrows(text: &str) -> Imported {
    let (shape, symbols) = (Shape::CLASSIC, Vec::from_iter(text.chars()));
    ensure_cells(symbols.len())?;
    let cage_of = |start: usize| {
        let mut at = start;
        for _ in 0..symbols.len() {
            let Some(&(_, step)) = ARROWS.iter().find(|it| it.0 == symbols[at]) else {
                return Ok((Some(at), total(symbols[at])?));
            };
            let Some(next) = shape.step(shape.cell_at(at), step) else { break };
            at = shape.index_of(next).unwrap_or(at);
        }
        let found = format!("arrows from {} that end nowhere", shape.cell_at(start));
        Err(described(found, "them to lead to a total"))
    };
    let mut import = Import::new(shape);
    import.add_cages((0..symbols.len()).map(cage_of).collect::<Imported<Vec<_>>>()?)?;
    Ok(import)
}

fn total(symbol: char) -> Imported<u16> {
    match (symbol, symbol.to_digit(36)) {
        ('a'..='j', Some(value)) => Ok(value as u16 + 26),
        ('0'..='9' | 'A'..='Z', Some(value)) => Ok(value as u16),
        _ => Err(unexpected(&symbol.to_string(), "an arrow, or a total from 0-9, A-Z and a-j")),
    }
}

/// SudokuWiki's `bd=`: a colour for each cell, a comma, and a two-digit total for each. A cage is a
/// patch of one colour.
pub fn read_colours(text: &str) -> Imported {
    let (colours, totals) = text.split_once(',').unwrap_or((text, ""));
    if let Some(stray) = [colours, totals].concat().matches(|c: char| !c.is_ascii_digit()).next() {
        return Err(unexpected(stray, "a digit"));
    }
    ensure_cells(colours.len())?;
    if totals.len() != 162 {
        return Err(described(format!("{} digits of totals", totals.len()), "162"));
    }
    let (shape, colours) = (Shape::CLASSIC, colours.as_bytes());
    let patches = patches(shape, |a, b| colours[a] == colours[b]);
    let totals =
        (0..81).map(|at| number(&totals[2 * at..][..2])).collect::<Imported<Vec<u16>>>()?;
    let mut import = Import::new(shape);
    import.add_cages(patches.into_iter().map(Some).zip(totals))?;
    Ok(import)
}

fn ensure_cells(found: usize) -> Imported<()> {
    if found == 81 { Ok(()) } else { Err(ReadErrorKind::CellCount { found, expected: 81 }) }
}
