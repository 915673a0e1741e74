//! Variants to order: their names, and drawing a solved grid with its rules.
//!
//! Rules that need no data come first, and `regions`. Then a `grid` is filled, and `lines`, `marks`
//! and `cages` are read off it.

mod cages;
mod grid;
mod kinds;
mod lines;
mod marks;
mod regions;

pub(super) use cages::Cages;
pub use kinds::Variant;

use super::Generator;
use super::error::Stop;
use super::fill::fill;
use crate::board::{Board, Rule, Shape};
use crate::budget::Meter;
use crate::random::Random;

/// A solved grid with all the rules of `request` but a killer's cages. `None` if the grid has no
/// room for one of them.
pub(super) fn draw(
    request: &Generator,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Board>, Stop> {
    let (variants, shape, fixed) = (&request.variants, request.board(), request.all_fixed_rules());
    let solution = if variants.contains(&Variant::Jigsaw) {
        grid::jigsaw(shape, &fixed, random, meter)?
    } else if fixed.is_empty() && !shape.is_overlapping() {
        fill(shape, random, meter)?
    } else {
        grid::obeying(&ruled(&Board::empty(shape), fixed), random, meter)?
    };
    let mut rules = solution.rules().as_slice().to_vec();
    let mut canvas = lines::Canvas::new(&solution, variants);
    for variant in variants {
        let drawn = match variant {
            Variant::Thermo => canvas.thermometers(random),
            Variant::Arrow => canvas.arrows(random),
            Variant::Kropki => marks::kropki(&solution, random),
            Variant::Xv => marks::xv(&solution),
            Variant::Sandwich => marks::sandwiches(&solution).collect(),
            Variant::OddEven => marks::parities(&solution, canvas.free_cells(), random),
            Variant::GreaterThan => marks::inequalities(&solution).collect(),
            _ => continue,
        };
        if drawn.is_empty() {
            return Ok(None);
        }
        rules.extend(drawn);
    }
    Ok(Some(ruled(&solution, rules)))
}

fn ruled(board: &Board, rules: Vec<Rule>) -> Board {
    board.with_rules(rules).expect("the generator's rules fit their board")
}

/// The cells that share a side with `cell`, all as places in reading order.
fn adjacent(shape: Shape, cell: usize) -> impl Iterator<Item = usize> + Clone {
    let from = shape.cell_at(cell);
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
    steps.map(|by| shape.step(from, by).and_then(|it| shape.index_of(it))).into_iter().flatten()
}
