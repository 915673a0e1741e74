//! Variants to order: their names, and drawing a solved grid with its rules.
//!
//! Rules that need no data come first, and `regions`. Then a `grid` is filled. `lines` are added to a
//! `layout`, which fills it anew for each, and `marks` and `cages` are read off the last one.

mod cages;
mod grid;
mod kinds;
mod layout;
mod lines;
mod marks;
mod regions;

pub(super) use cages::Cages;
pub use kinds::Variant;
pub(super) use kinds::is_offered;

use super::Symmetry;
use super::error::Stop;
use super::fill::fill;
use super::plan::Plan;
use crate::board::{Board, Rule, Shape};
use crate::budget::Meter;
use crate::logic::Difficulty;
use crate::random::Random;
use kinds::Source;
use layout::Layout;

/// A solved grid with all the rules of the request but a killer's cages. `None` if the grid has no
/// room for one of them.
pub(super) fn draw(
    plan: &Plan,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Board>, Stop> {
    let (request, shape) = (&plan.request, plan.shape);
    let (fixed, symmetry) = (request.all_fixed_rules(), request.symmetry);
    let from = |source| request.variants.iter().copied().filter(move |it| it.source() == source);
    let solution = if request.variants.contains(&Variant::Jigsaw) {
        grid::jigsaw(shape, symmetry, &fixed, random, meter)?
    } else if fixed.is_empty() && !shape.is_overlapping() {
        fill(shape, random, meter)?
    } else {
        grid::obeying(&ruled(&Board::empty(shape), fixed), random, meter)?
    };

    let (mut layout, share) = (Layout::new(solution, symmetry), share_of_marks(plan));
    for kind in from(Source::Lines) {
        let cells = (shape.cell_count() * lines::COVER / 100).div_ceil(from(Source::Lines).count());
        let idea = |random: &mut Random| lines::idea(kind, shape, random);
        if !layout.cover(cells, idea, random, meter)? {
            return Ok(None);
        }
    }
    // The dots of a grid never lie symmetrically by chance.
    let is_laid =
        |kind: &Variant| symmetry != Symmetry::None && !marks::relations(*kind, shape).is_empty();
    for kind in from(Source::Marks).filter(is_laid) {
        let cells = shape.cell_count() * share / if kind == Variant::Kropki { 100 } else { 150 };
        if !layout.cover(cells, |random| marks::dot_idea(kind, shape, random), random, meter)? {
            return Ok(None);
        }
    }

    let mut rules = layout.solution.rules().as_slice().to_vec();
    for kind in from(Source::Marks).filter(|it| !is_laid(it)) {
        let shown = marks::some_of(&marks::read(kind, &layout, random), share, &layout, random);
        if shown.is_empty() {
            return Ok(None);
        }
        rules.extend(shown);
        rules.extend(marks::negatives(kind, shape).filter(|_| share == 100 && !request.minimal));
    }
    Ok(Some(ruled(&layout.solution, rules)))
}

/// How many in a hundred of the marks are shown.
fn share_of_marks(plan: &Plan) -> usize {
    match plan.ratings.start().difficulty() {
        Difficulty::Easy | Difficulty::Medium => 100,
        Difficulty::Hard => 90,
        Difficulty::Expert => 80,
        Difficulty::Extreme => 70,
    }
}

/// `board` with these `rules` in place of its own.
fn ruled(board: &Board, rules: Vec<Rule>) -> Board {
    board.with_rules(rules).expect("the generator's rules fit their board")
}

/// The cells that share a side with `cell`, all as places in reading order.
fn adjacent(shape: Shape, cell: usize) -> impl Iterator<Item = usize> + Clone {
    let from = shape.cell_at(cell);
    let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
    steps.map(|by| shape.step(from, by).and_then(|it| shape.index_of(it))).into_iter().flatten()
}
