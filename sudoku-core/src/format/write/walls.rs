//! The frame of a jigsaw or a killer, whose walls follow its regions and cages.
//!
//! ```text
//! r\c   1   2   3   4
//!     ┏7━━━━━━┳4━━┳6━━┓
//!   1 ┃ .   . ┃ . │ . ┃
//!     ┣3──────┫   │   ┃
//! ```

use std::fmt::{self, Write};

use crate::board::{Board, Cell, Rule};

/// By the arms that a joint has: 1 for up, 2 for right, 4 for down and 8 for left.
const LIGHT: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const HEAVY: [char; 16] =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    Open,
    Cage,
    /// The border of a box or region, where a cage crosses it.
    Crossed,
    Region,
}

/// Whether the plain frame of boxes would leave out, or contradict, what `board` looks like.
pub(super) fn has_walls(board: &Board) -> bool {
    !board.rules().has_boxes() || board.rules().iter().any(|it| matches!(it, Rule::Cage { .. }))
}

/// `draw` writes each of the `height` lines of a cell, in `width` characters.
pub(super) fn walled(
    f: &mut fmt::Formatter<'_>,
    board: &Board,
    (width, height): (usize, usize),
    draw: impl Fn(&mut fmt::Formatter<'_>, Cell, usize) -> fmt::Result,
) -> fmt::Result {
    let (shape, walls) = (board.shape(), Walls::new(board));
    let header: String = (1..=shape.side()).map(|column| format!(" {column:^width$}")).collect();
    write!(f, "r\\c {}", header.trim_end())?;
    if !shape.has_default_box() {
        write!(f, " box={}x{}", shape.box_rows(), shape.box_columns())?;
    }
    for row in 0..=shape.side() {
        f.write_str("\n    ")?;
        for column in 0..shape.side() {
            let total = walls.totals.iter().find(|it| it.0 == Cell::new(row, column));
            let total = total.map_or_else(String::new, |it| it.1.to_string());
            let fill = [" ", "─", "╍", "━"][walls.above(row, column) as usize];
            write!(
                f,
                "{}{total}{}",
                walls.joint(row, column),
                fill.repeat(width.saturating_sub(total.len()))
            )?;
        }
        f.write_char(walls.joint(row, shape.side()))?;
        for slice in (0..height).filter(|_| row < shape.side()) {
            let label =
                if slice == (height - 1) / 2 { (row + 1).to_string() } else { String::new() };
            write!(f, "\n{label:>3} ")?;
            for column in 0..shape.side() {
                // Cells of several lines would run together with nothing between them.
                let open = if height > 1 { '┊' } else { ' ' };
                f.write_char([open, '│', '╏', '┃'][walls.before(row, column) as usize])?;
                draw(f, Cell::new(row, column), slice)?;
            }
            f.write_char('┃')?;
        }
    }
    Ok(())
}

struct Walls {
    side: usize,
    /// For each cell, its region and the first cage that has it.
    owners: Vec<[Option<usize>; 2]>,
    totals: Vec<(Cell, u16)>,
}

impl Walls {
    fn new(board: &Board) -> Self {
        let (shape, geometry, mut totals) = (board.shape(), board.geometry(), Vec::new());
        let mut owners: Vec<_> = shape.cells().map(|it| [geometry.region_of(it), None]).collect();
        for (cage, rule) in board.rules().iter().enumerate() {
            let Rule::Cage { total, cells } = rule else { continue };
            let places = || cells.iter().filter_map(|&cell| shape.index_of(cell));
            // One that overlaps another is left to the list of rules.
            if places().all(|at| owners[at][1].is_none()) {
                places().for_each(|at| owners[at][1] = Some(cage));
                totals.extend(total.filter(|&total| total < 1000).map(|total| (cells[0], total)));
            }
        }
        Self { side: shape.side(), owners, totals }
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        self.between((row.wrapping_sub(1), column), (row, column))
    }

    fn before(&self, row: usize, column: usize) -> Wall {
        self.between((row, column.wrapping_sub(1)), (row, column))
    }

    fn between(&self, a: (usize, usize), b: (usize, usize)) -> Wall {
        let owner = |(row, column): (usize, usize)| {
            (row.max(column) < self.side).then(|| self.owners[row * self.side + column])
        };
        match (owner(a), owner(b)) {
            (Some(a), Some(b)) if a[0] == b[0] && a[1] != b[1] => Wall::Cage,
            (Some(a), Some(b)) if a[0] != b[0] && a[1] == b[1] && a[1].is_some() => Wall::Crossed,
            (a, b) if a == b => Wall::Open,
            _ => Wall::Region,
        }
    }

    /// The joint at the top left of a cell.
    fn joint(&self, row: usize, column: usize) -> char {
        let (up, left) =
            (self.before(row.wrapping_sub(1), column), self.above(row, column.wrapping_sub(1)));
        let arms = [up, self.above(row, column), self.before(row, column), left];
        let (set, least) = if arms.iter().any(|&it| it > Wall::Cage) {
            (HEAVY, Wall::Crossed)
        } else {
            (LIGHT, Wall::Cage)
        };
        set[arms.iter().rev().fold(0, |bits, &arm| bits << 1 | usize::from(arm >= least))]
    }
}
