//! Reading the JSON in SudokuMaker's links. A cell is its index in reading order.

mod branches;
mod negatives;

use std::collections::BTreeSet;

use serde_json::Value;

use super::import::{Import, Imported, described, unexpected, unknown};
use super::json::{is_set, items, list_of, optional, required, text};
use super::regions::{Regions, numbered};
use super::setter::{add_arrows, edge_at, finish, little_killer};
use crate::board::{
    Cell, CellKind, DigitSet, Direction, LineKind, OutsideKind, Relation, Rule, Shape,
};

const GIVENS: u32 = 0;
const REGIONS: u32 = 1;
const DISJOINT_GROUPS: u32 = 14;
const NON_CONSECUTIVE: u32 = 15;
const MAXIMUM: u32 = 102;
const MINIMUM: u32 = 103;
const DIFFERENCE: u32 = 200;
const RATIO: u32 = 201;
const XV: u32 = 202;
const ROWS_AND_COLUMNS: u32 = 2003;

/// The enabled constraints, each with its type.
type MakerConstraints<'a> = [(u32, &'a Value)];

/// Reads the `puzzle` of a file whose `formatVersion` is `version`.
pub fn read(puzzle: &Value, version: &str) -> Imported {
    let mut constraints = Vec::new();
    for constraint in items(&puzzle["constraints"])?.iter().filter(|it| !is_set(&it["disabled"])) {
        constraints.push((required::<u32>(&constraint["type"])?, constraint));
    }
    let has = |wanted| constraints.iter().any(|(kind, _)| *kind == wanted);
    if is_custom(puzzle) && !has(ROWS_AND_COLUMNS) {
        return Err(unknown("a custom puzzle, whose rows and columns are not houses"));
    }

    let mut import = Import::with_side(side(puzzle)?)?;
    read_cells(&puzzle["cells"], has(GIVENS), &mut import)?;
    let regions = read_regions(&constraints, &mut import)?;
    if has(DISJOINT_GROUPS) && regions.numbers.contains(&0) {
        return Err(unknown("disjoint groups with cells in no region"));
    }
    for &(kind, constraint) in &constraints {
        read_constraint(kind, constraint, version, &regions, &mut import)?;
    }
    add_touching_extremes(&constraints, &mut import)?;
    negatives::read(&constraints, &mut import)?;
    finish(import, text(&puzzle["name"]), text(&puzzle["author"]), text(&puzzle["comment"]))
}

fn is_custom(puzzle: &Value) -> bool {
    puzzle["type"] == "custom"
}

fn side(puzzle: &Value) -> Imported<usize> {
    let or = |name: &str, default| optional(&puzzle[name]).map(|it| it.unwrap_or(default));
    let size = or("size", 9)?;
    let (width, height) = (or("width", size)?, or("height", size)?);
    let usual_high = if is_custom(puzzle) { 9 } else { width };
    let (low, high) = (or("minDigit", 1)?, or("maxDigit", usual_high)?);
    match () {
        _ if width != height => Err(unknown(format!("the shape {height}x{width}"))),
        _ if (low, high) != (1, width) => {
            Err(unknown(format!("the range of digits {low} to {high}")))
        }
        _ => Ok(width),
    }
}

/// The values that are not given are the setter's solution, if they fill the board.
fn read_cells(cells: &Value, has_givens: bool, import: &mut Import) -> Imported<()> {
    let values = list_of(cells, |cell| Ok(optional(&cell["value"])?.unwrap_or(0)))?;
    let given = |(cell, &value): (&Value, &u8)| {
        if has_givens && is_set(&cell["given"]) { value } else { 0 }
    };
    let mut givens: Vec<_> = items(cells)?.iter().zip(&values).map(given).collect();
    givens.resize(givens.len().max(import.shape().cell_count()), 0);
    import.solution = (values.len() == givens.len() && !values.contains(&0)).then_some(values);
    import.give_all(&givens)
}

fn read_regions(constraints: &MakerConstraints<'_>, import: &mut Import) -> Imported<Regions> {
    let mut layouts = constraints.iter().filter(|(kind, _)| *kind == REGIONS);
    let labels = match (layouts.next(), layouts.next()) {
        (None, _) => vec![None; import.shape().cell_count()],
        (Some((_, layout)), None) => list_of(&layout["regions"], |label| {
            if *label == -1 { Ok(None) } else { optional::<u32>(label) }
        })?,
        _ => return Err(unknown("a second layout of regions")),
    };
    import.set_regions(labels.iter().copied())?;
    Ok(Regions { shape: import.shape(), numbers: numbered(labels) })
}

fn read_constraint(
    kind: u32,
    constraint: &Value,
    version: &str,
    regions: &Regions,
    import: &mut Import,
) -> Imported<()> {
    let shape = import.shape();
    let cells = |list: &Value| cells(list, shape);
    let all_lines = || list_of(&constraint["lines"], cells);
    // SudokuMaker skips a line that is too short for its rule.
    let lines_from = |shortest: usize, kind: LineKind| {
        let lines = all_lines()?.into_iter().filter(|line| line.len() >= shortest);
        Imported::Ok(lines.map(|cells| Rule::Line { kind: kind.clone(), cells }).collect())
    };
    let lines = |field: &str, kind: LineKind| {
        list_of(&constraint[field], |line| {
            Ok(Rule::Line { kind: kind.clone(), cells: cells(line)? })
        })
    };
    let marks = |kind| cells(&constraint["cells"]).map(|cells| vec![Rule::Cells { kind, cells }]);
    let clues = |read: &dyn Fn(&Value) -> Imported<Rule>| {
        // Its first version stored a blank clue as 0, though for a sandwich 0 is a total.
        let is_blank =
            |value: &Value| !is_set(value) || (*value == 0 && version == "1.0.0" && kind != 501);
        let clues = items(&constraint["clues"])?.iter();
        clues
            .filter(|clue| !is_blank(&clue["value"]) || is_set(&clue["digits"]))
            .map(read)
            .collect::<Imported<Vec<_>>>()
    };
    let outside = |kind| {
        clues(&|clue| {
            let (edge, index) = edge_at(outer_place(clue, shape)?, shape)?;
            Ok(Rule::Outside { kind, value: required(&clue["value"])?, edge, index })
        })
    };
    let rules: Vec<Rule> = match kind {
        GIVENS | REGIONS | NON_CONSECUTIVE | 4000 | 4001 => vec![],
        ROWS_AND_COLUMNS if !is_set(&constraint["areas"]) => vec![],
        10 => vec![Rule::FallingDiagonal],
        11 => vec![Rule::RisingDiagonal],
        12 => vec![Rule::AntiKing],
        13 => vec![Rule::AntiKnight],
        DISJOINT_GROUPS => vec![Rule::DisjointGroups],
        100 => marks(CellKind::Even)?,
        101 => marks(CellKind::Odd)?,
        MAXIMUM => marks(CellKind::Maximum)?,
        MINIMUM => marks(CellKind::Minimum)?,
        DIFFERENCE | RATIO | XV => list_of(&constraint["clues"], |clue| {
            dot(kind, clue, shape).map(|(relation, cells)| Rule::Dot { relation, cells })
        })?,
        300 if is_set(&constraint["slow"]) => lines("thermometers", LineKind::SlowThermo)?,
        300 => lines("thermometers", LineKind::Thermo)?,
        301 => list_of(&constraint["cages"], |cage| {
            let total = optional(&cage["value"])?.filter(|&it| it != 0);
            Ok(Rule::Cage { total, cells: cells(&cage["cells"])? })
        })?,
        303 => clues(&|clue| {
            let corner: usize = required(&clue["corner"])?;
            let [row, column] = [corner / (shape.side() + 1), corner % (shape.side() + 1)];
            let digits = list_of(&clue["digits"], |it| import.digit(required(it)?))?;
            Ok(Rule::Quadruple {
                top_left: Cell::new(row.wrapping_sub(1), column.wrapping_sub(1)),
                digits,
            })
        })?,
        305 => vec![Rule::ExtraRegion { cells: cells(&constraint["cells"])? }],
        400 => return branches::add_renbans(all_lines()?, import),
        401 => {
            lines("lines", LineKind::Whisper(optional(&constraint["minDifference"])?.unwrap_or(5)))?
        }
        402 => lines("lines", LineKind::Palindrome)?,
        403 => lines_from(3, LineKind::Between)?,
        404 if is_set(&constraint["singleRegionTotals"]) => {
            return branches::add_region_totals(all_lines()?, regions, import);
        }
        404 => return branches::add_region_sums(all_lines()?, regions, import),
        406 => {
            let group = |mask: &Value| {
                Ok(DigitSet::from_bits(required::<u32>(mask)? >> 1) & shape.digits())
            };
            lines("lines", LineKind::Groups(list_of(&constraint["groups"], group)?))?
        }
        407 => lines_from(2, LineKind::Lockout(shape.side() as u8 / 2))?,
        408 => {
            return items(&constraint["bulbsWithArrows"])?.iter().try_for_each(|it| {
                // A pill is read in reading order, however it is listed.
                let mut bulb = cells(&it["bulbCells"])?;
                bulb.sort();
                add_arrows(&bulb, list_of(&it["arrows"], cells)?, import)
            });
        }
        409 => lines_from(3, LineKind::DoubleArrow)?,
        500 => clues(&|clue| {
            let place = outer_place(clue, shape)?;
            Ok(little_killer(
                required(&clue["value"])?,
                place,
                inwards(place, clue["diagonal"] == 1, shape),
            ))
        })?,
        501 => outside(OutsideKind::Sandwich)?,
        502 => outside(OutsideKind::XSum)?,
        503 => outside(OutsideKind::Skyscraper)?,
        504 => outside(OutsideKind::NumberedRoom)?,
        600 => marks(CellKind::RowIndex)?,
        601 => marks(CellKind::ColumnIndex)?,
        2000..=2002 => {
            import.ignore("drawings");
            vec![]
        }
        _ => return Err(unknown(constraint_name(kind))),
    };
    // A constraint that the setter added and left empty says nothing.
    let is_blank = |rule: &Rule| kind >= 100 && rule.cells(shape).is_empty();
    rules.into_iter().filter(|rule| !is_blank(rule)).try_for_each(|rule| import.add(rule))
}

/// We never compare two maximum cells that touch, but SudokuMaker does if they come from different
/// constraints. So each such pair gets a greater-than sign. Minimums are the same.
fn add_touching_extremes(constraints: &MakerConstraints<'_>, import: &mut Import) -> Imported<()> {
    let shape = import.shape();
    for extreme in [MAXIMUM, MINIMUM] {
        let of_kind = constraints.iter().filter(|(kind, _)| *kind == extreme);
        let sets = of_kind.map(|(_, it)| cells(&it["cells"], shape).map(BTreeSet::from_iter));
        let sets = sets.collect::<Imported<Vec<_>>>()?;
        let marked: BTreeSet<_> = sets.iter().flatten().collect();
        for (own, &cell) in sets.iter().flat_map(|own| own.iter().map(move |cell| (own, cell))) {
            let beside = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|step| shape.step(cell, step));
            for other in beside.into_iter().flatten() {
                if marked.contains(&other) && !own.contains(&other) {
                    let (high, low) =
                        if extreme == MAXIMUM { (cell, other) } else { (other, cell) };
                    import.add(Rule::GreaterThan { high, low })?;
                }
            }
        }
    }
    Ok(())
}

fn constraint_name(kind: u32) -> String {
    let name = match kind {
        16 => "global entropy",
        302 => "clone",
        304 => "look-and-say cage",
        405 => "sequence line",
        1000 => "script",
        ROWS_AND_COLUMNS => "areas of rows and columns",
        _ => return format!("SudokuMaker's constraint {kind}"),
    };
    format!("SudokuMaker's {name}")
}

fn cells(list: &Value, shape: Shape) -> Imported<Vec<Cell>> {
    list_of(list, |index| match required(index)? {
        index if index < shape.cell_count() => Ok(shape.cell_at(index)),
        index => {
            Err(described(format!("the cell {index}"), format!("one below {}", shape.cell_count())))
        }
    })
}

/// One clue of a constraint of differences, ratios or XV.
fn dot(kind: u32, clue: &Value, shape: Shape) -> Imported<(Relation, [Cell; 2])> {
    let relation = match (kind, optional(&clue["value"])?) {
        (DIFFERENCE, gap) => Relation::Difference(gap.unwrap_or(1)),
        (RATIO, ratio) => Relation::Ratio(ratio.unwrap_or(2)),
        (_, Some(total @ (5 | 10))) => Relation::Sum(total),
        _ => return Err(unexpected(&clue["value"].to_string(), "10 for an X or 5 for a V")),
    };
    Ok((relation, edge(&clue["edge"], shape)?))
}

/// Each row has two runs of edges: the left sides of its cells, and then their bottoms.
fn edge(index: &Value, shape: Shape) -> Imported<[Cell; 2]> {
    let index: usize = required(index)?;
    let (run, column) = (index / shape.side(), index % shape.side());
    let row = run / 2;
    let other = if run % 2 == 0 {
        Cell::new(row, column.wrapping_sub(1))
    } else {
        Cell::new(row + 1, column)
    };
    Ok([Cell::new(row, column), other])
}

/// The row and the column of a clue, where 0 is just outside the board.
fn outer_place(clue: &Value, shape: Shape) -> Imported<(usize, usize)> {
    let index: usize = required(&clue["outerCell"])?;
    Ok((index / (shape.side() + 2), index % (shape.side() + 2)))
}

/// The way into the board along the diagonal that `rises`, or else falls.
fn inwards((row, column): (usize, usize), rises: bool, shape: Shape) -> Direction {
    match rises {
        true if column == 0 || row > shape.side() => Direction::UpRight,
        true => Direction::DownLeft,
        false if column == 0 || row == 0 => Direction::DownRight,
        false => Direction::UpLeft,
    }
}
