//! What the two setting programs, f-puzzles and SudokuMaker, say in the same way.

use super::import::{Import, Imported, described, unknown};
use crate::board::{Cell, Direction, Edge, Rule, Shape};
use crate::format::read::signs::is_classic;
use crate::format::record::PROSE;

/// Adds the title, the author and the `prose`, which may hold a rule that is not read.
pub fn finish(mut import: Import, title: &str, author: &str, prose: &str) -> Imported {
    // Our disjoint groups always go by the boxes, and theirs by the regions.
    if import.has(|it| *it == Rule::DisjointGroups)
        && import.has(|it| matches!(it, Rule::Jigsaw { .. } | Rule::NoBoxes))
    {
        return Err(unknown("disjoint groups over regions that are not boxes"));
    }
    import.note("title", title);
    import.note("author", author);
    if !prose.trim().is_empty() {
        import.note(PROSE, prose);
    }
    if !is_classic(prose) {
        import.ignore("prose");
    }
    Ok(import)
}

/// Each of `lines` starts inside the bulb.
pub fn add_arrows(bulb: &[Cell], lines: Vec<Vec<Cell>>, import: &mut Import) -> Imported<()> {
    if bulb.len() > 1 && import.shape().side() > 9 {
        return Err(unknown("a pill on a board over 9x9, where programs disagree on its value"));
    }
    let mut shafts =
        lines.iter().filter_map(|line| line.get(1..)).filter(|shaft| !shaft.is_empty());
    shafts.try_for_each(|shaft| import.add(Rule::Arrow { bulb: bulb.into(), shaft: shaft.into() }))
}

/// The clue stands at `row` and `column`, where 0 is just outside the board.
pub fn little_killer(total: u16, (row, column): (usize, usize), direction: Direction) -> Rule {
    let (down, right) = direction.step();
    let first = Cell::new(row.wrapping_add_signed(down - 1), column.wrapping_add_signed(right - 1));
    Rule::LittleKiller { total, first, direction }
}

/// The edge and the line of a clue at `row` and `column`, where 0 is just outside the board.
pub fn edge_at((row, column): (usize, usize), shape: Shape) -> Imported<(Edge, u8)> {
    let (inside, beyond) = (1..=shape.side(), shape.side() + 1);
    let (edge, line) = match (inside.contains(&row), inside.contains(&column)) {
        (false, true) if row == 0 => (Edge::Top, column),
        (false, true) if row == beyond => (Edge::Bottom, column),
        (true, false) if column == 0 => (Edge::Left, row),
        (true, false) if column == beyond => (Edge::Right, row),
        _ => {
            return Err(described(
                format!("a clue at R{row}C{column}"),
                "it beside a row or a column",
            ));
        }
    };
    Ok((edge, line as u8 - 1))
}
