//! Reading the JSON of f-puzzles, which SudokuPad also takes. `link` writes it.

mod link;
mod sketch;

use serde_json::Value;

use super::import::{Import, Imported, number, unexpected, unknown};
use super::json::{is_set, items, list_of, optional, required, text};
use super::names::find;
use super::regions::{Regions, box_numbers, numbered};
use super::setter::{add_arrows, edge_at, finish, little_killer};
use crate::board::{
    Cell, CellKind, Direction, Lifting, LineKind, OutsideKind, Relation, Rule, Shape,
};
use crate::format::error::ReadErrorKind;
use crate::format::fault::quote;
use crate::language::basic_rule;

const FLAGS: [(&str, Rule); 5] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
];

/// The lines that take no number.
const LINES: [(&str, LineKind); 10] = [
    ("thermometer", LineKind::Thermo),
    ("palindrome", LineKind::Palindrome),
    ("betweenline", LineKind::Between),
    ("slowthermometer", LineKind::SlowThermo),
    ("renban", LineKind::Renban),
    ("nabner", LineKind::Nabner),
    ("regionsumline", LineKind::RegionSum),
    ("entropicline", LineKind::Entropic),
    ("zipperline", LineKind::Zipper),
    ("doublearrow", LineKind::DoubleArrow),
];

/// The first four have one `cell` an item, and the rest `cells`.
const MARKS: [(&str, CellKind); 7] = [
    ("odd", CellKind::Odd),
    ("even", CellKind::Even),
    ("minimum", CellKind::Minimum),
    ("maximum", CellKind::Maximum),
    ("rowindexer", CellKind::RowIndex),
    ("columnindexer", CellKind::ColumnIndex),
    ("boxindexer", CellKind::BoxIndex),
];

const OUTSIDE: [(&str, OutsideKind); 3] = [
    ("sandwichsum", OutsideKind::Sandwich),
    ("xsum", OutsideKind::XSum),
    ("skyscraper", OutsideKind::Skyscraper),
];

const DIRECTIONS: [(&str, Direction); 4] = [
    ("UL", Direction::UpLeft),
    ("UR", Direction::UpRight),
    ("DL", Direction::DownLeft),
    ("DR", Direction::DownRight),
];

/// How the `ruleset` starts in the links that version 0.2.0 wrote. It only names the typed rules.
const LIST_OF_NAMES: &str = "Sudoku with these rules: ";

const DRAWINGS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// Fields that are read elsewhere, are settings of the program, or only hide clues.
#[rustfmt::skip]
const NO_RULES: [&str; 12] = [
    "size", "grid", "title", "author", "ruleset", "solution", "successMessage", "disabledlogic",
    "truecandidatesoptions", "highlightConflicts", "fogofwar", "foglight",
];

/// The members of a cell. The player's marks and highlights say nothing of the puzzle.
#[rustfmt::skip]
const OF_A_CELL: [&str; 12] = [
    "value", "given", "region", "givenPencilMarks", "c", "cArray", "centerPencilMarks",
    "cornerPencilMarks", "candidates", "highlight", "highlightArray", "parity",
];

pub fn read(puzzle: &Value) -> Imported {
    let mut import = Import::with_side(required(&puzzle["size"])?)?;
    let regions = read_grid(&puzzle["grid"], &mut import)?;
    for item in items(&puzzle["regionsumline"]).unwrap_or_default() {
        list_of(&item["lines"], cells)?.iter().try_for_each(|line| regions.check_line(line))?;
    }
    let fields = puzzle.as_object().into_iter().flatten();
    for (name, value) in
        fields.filter(|(name, value)| is_set(value) && !NO_RULES.contains(&&***name))
    {
        read_field(name, value, puzzle, &mut import)?;
    }
    if puzzle["solution"].is_array() {
        let values = list_of(&puzzle["solution"], |it| Ok(required(it).unwrap_or(0)))?;
        import.solution = values.iter().any(|&value| value != 0).then_some(values);
    }
    let (typed, ruleset) = (statement(&import), text(&puzzle["ruleset"]));
    let prose = match ruleset.starts_with(LIST_OF_NAMES) {
        true => "",
        false => ruleset.strip_suffix(&typed).unwrap_or(ruleset),
    };
    finish(import, text(&puzzle["title"]), text(&puzzle["author"]), prose)
}

/// The typed rules in words. Our links end their `ruleset` with this, so it is not taken for prose.
fn statement(import: &Import) -> String {
    let (rules, shape) = (import.rules(), import.shape());
    let basic = basic_rule(shape.side(), rules.has_boxes(), true).to_string();
    [vec![basic], rules.statement(shape)].concat().join("\n")
}

fn read_grid(grid: &Value, import: &mut Import) -> Imported<Regions> {
    let (shape, rows) = (import.shape(), items(grid)?);
    let expected = shape.side();
    if rows.len() != expected {
        return Err(ReadErrorKind::RowCount { found: rows.len(), expected });
    }
    let mut squares = Vec::new();
    for row in rows.iter().map(items) {
        let found = row.as_ref().map_or(0, |row| row.len());
        squares.extend(row?);
        if found != expected {
            return Err(ReadErrorKind::RowLength { found, expected });
        }
    }

    let mut regions = Vec::new();
    for ((cell, square), usual) in shape.cells().zip(squares).zip(box_numbers(shape)) {
        let members =
            square.as_object().ok_or_else(|| unexpected(&square.to_string(), "a cell's object"))?;
        if let Some((name, _)) =
            members.iter().find(|it| is_set(it.1) && !OF_A_CELL.contains(&&**it.0))
        {
            return Err(unknown(format!("{} on {cell}", quote(name))));
        }
        if is_set(&square["given"]) && is_set(&square["value"]) {
            import.allow(cell, import.digit(required(&square["value"])?)?.into())?;
        }
        let marks = list_of(&square["givenPencilMarks"], |it| import.digit(required(it)?))?;
        if !marks.is_empty() {
            import.add(Rule::OneOf { cell, digits: marks.into_iter().collect() })?;
        }
        if is_set(&square["c"]) || is_set(&square["cArray"]) {
            import.ignore("drawings");
        }
        regions.push(match square.get("region") {
            None => Some(usual - 1),
            Some(region) if *region == -1 => None,
            Some(region) => optional(region)?,
        });
    }
    let numbers = numbered(regions.iter().copied());
    // With a prime side the usual regions are the rows.
    if numbers != box_numbers(shape) {
        import.set_regions(regions)?;
    }
    Ok(Regions { shape, numbers })
}

fn read_field(name: &str, value: &Value, puzzle: &Value, import: &mut Import) -> Imported<()> {
    let kropki = |relation| Rule::Negative { relation, lifted_by: Lifting::Kropki };
    match name {
        _ if DRAWINGS.contains(&name) => {
            // An add-on's rule is drawn too, for the programs that lack the add-on.
            if items(value)?.iter().any(|drawing| !is_set(&drawing["fromConstraint"])) {
                import.ignore("drawings");
            }
            Ok(())
        }
        "nonconsecutive" if is_set(&puzzle["difference"]) || is_set(&puzzle["ratio"]) => {
            import.add(kropki(Relation::Difference(1)))
        }
        "nonconsecutive" => import.add(Rule::NON_CONSECUTIVE),
        "negative" => items(value)?.iter().try_for_each(|kind| match text(kind) {
            "xv" => [5, 10].map(Relation::Sum).into_iter().try_for_each(|relation| {
                import.add(Rule::Negative { relation, lifted_by: Lifting::SameKind })
            }),
            "ratio" => {
                let mut ratios =
                    list_of(&puzzle["ratio"], |dot| Ok(optional(&dot["value"])?.unwrap_or(2)))?;
                ratios.extend(ratios.is_empty().then_some(2));
                ratios.into_iter().try_for_each(|ratio| import.add(kropki(Relation::Ratio(ratio))))
            }
            other => Err(unknown(format!("the negative of {}", quote(other)))),
        }),
        _ => match (find(&FLAGS, name), value) {
            (Some(rule), Value::Bool(_)) => import.add(rule),
            (None, Value::Array(items)) => {
                items.iter().try_for_each(|it| read_item(name, it, import))
            }
            _ => Err(unknown(quote(name))),
        },
    }
}

/// One cage, dot, clue or the like. A clue with no value says nothing.
fn read_item(name: &str, item: &Value, import: &mut Import) -> Imported<()> {
    let (shape, value) = (import.shape(), &item["value"]);
    if let Some(kind) = line_kind(name, value, shape)? {
        let mut lines = list_of(&item["lines"], cells)?.into_iter();
        return lines.try_for_each(|cells| import.add(Rule::Line { kind: kind.clone(), cells }));
    }
    if let Some(kind) = find(&MARKS, name) {
        let cells =
            item.get("cell").map_or_else(|| cells(&item["cells"]), |it| Ok(vec![cell(it)?]))?;
        return import.add(Rule::Cells { kind, cells });
    }
    if let Some(kind) = find(&OUTSIDE, name) {
        let Some(value) = optional(value)? else { return Ok(()) };
        let (edge, index) = edge_at(place(&item["cell"])?, shape)?;
        return import.add(Rule::Outside { kind, value, edge, index });
    }
    let dot = |relation| match cells(&item["cells"])?[..] {
        [a, b] => Ok(Rule::Dot { relation, cells: [a, b] }),
        _ => Err(unexpected(&item["cells"].to_string(), "two cells")),
    };
    let rule = match name {
        "killercage" => Rule::Cage {
            total: optional(value)?.filter(|&it| it != 0),
            cells: cells(&item["cells"])?,
        },
        "extraregion" => Rule::ExtraRegion { cells: cells(&item["cells"])? },
        "clone" => Rule::Clone { cells: cells(&item["cells"])?, copy: cells(&item["cloneCells"])? },
        "difference" => dot(Relation::Difference(optional(value)?.unwrap_or(1)))?,
        "ratio" => dot(Relation::Ratio(optional(value)?.unwrap_or(2)))?,
        "xv" | "littlekillersum" if !is_set(value) => return Ok(()),
        "xv" => match text(value) {
            "X" | "x" => dot(Relation::Sum(10))?,
            "V" | "v" => dot(Relation::Sum(5))?,
            _ => return Err(unexpected(&value.to_string(), "X or V")),
        },
        "littlekillersum" => {
            let way = text(&item["direction"]);
            let direction =
                find(&DIRECTIONS, way).ok_or_else(|| unexpected(way, "UL, UR, DL or DR"))?;
            little_killer(required(value)?, place(&item["cell"])?, direction)
        }
        "quadruple" if !is_set(&item["values"]) => return Ok(()),
        "quadruple" => Rule::Quadruple {
            top_left: cells(&item["cells"])?
                .into_iter()
                .min()
                .ok_or_else(|| unexpected("", "four cells"))?,
            digits: list_of(&item["values"], |it| import.digit(required(it)?))?,
        },
        "arrow" => {
            let mut bulb = cells(&item["cells"])?;
            bulb.sort();
            return add_arrows(&bulb, list_of(&item["lines"], cells)?, import);
        }
        _ => return Err(unknown(quote(name))),
    };
    import.add(rule)
}

fn line_kind(name: &str, value: &Value, shape: Shape) -> Imported<Option<LineKind>> {
    let side = shape.side() as u8;
    Ok(match name {
        "whispers" | "germanwhispers" => {
            Some(LineKind::Whisper(optional(value)?.unwrap_or(side.div_ceil(2))))
        }
        "lockout" => Some(LineKind::Lockout(optional(value)?.unwrap_or(side / 2))),
        "modularline" => Some(LineKind::Modular(3)),
        _ => find(&LINES, name),
    })
}

/// `R1C2`, where row or column 0 is outside the board.
fn place(name: &Value) -> Imported<(usize, usize)> {
    let parts = text(name).strip_prefix(['R', 'r']).and_then(|it| it.split_once(['C', 'c']));
    let place = parts.and_then(|(row, column)| number(row).ok().zip(number(column).ok()));
    place.ok_or_else(|| unexpected(text(name), "a cell, as in R1C2"))
}

fn cell(name: &Value) -> Imported<Cell> {
    match place(name)? {
        (row @ 1.., column @ 1..) => Ok(Cell::new(row - 1, column - 1)),
        _ => Err(unexpected(text(name), "a cell on the board")),
    }
}

fn cells(names: &Value) -> Imported<Vec<Cell>> {
    list_of(names, cell)
}
