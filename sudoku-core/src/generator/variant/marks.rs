//! Reading dots, signs, parities and outside clues off a solved grid.

use super::layout::{Layout, images};
use super::{Variant, adjacent};
use crate::board::{
    Board, Cell, CellKind, Direction, Edge, Lifting, OutsideKind, Relation, Rule, Shape,
};
use crate::lists::place_pairs;
use crate::random::Random;

/// The share of the free cells that are marked odd or even, in hundredths.
const MARKED: usize = 40;

/// All the marks of this `kind` that an easy puzzle has.
pub(super) fn read(kind: Variant, layout: &Layout, random: &mut Random) -> Vec<Rule> {
    let solution = &layout.solution;
    match kind {
        Variant::GreaterThan => inequalities(solution),
        Variant::OddEven => parities(layout, random),
        Variant::Sandwich => outside(OutsideKind::Sandwich, &[Edge::Top, Edge::Left], solution),
        Variant::Skyscraper => outside(OutsideKind::Skyscraper, Edge::ALL, solution),
        Variant::LittleKiller => little_killers(layout, random),
        _ => dots(relations(kind, solution.shape()), solution, random),
    }
}

/// What the dots of `kind` stand for, if it has any.
pub(super) fn relations(kind: Variant, shape: Shape) -> &'static [Relation] {
    match kind {
        Variant::Kropki => &[Relation::Difference(1), Relation::Ratio(2)],
        Variant::Consecutive => &[Relation::Difference(1)],
        Variant::Xv if shape.side() > 5 => &[Relation::Sum(5), Relation::Sum(10)],
        Variant::Xv => &[Relation::Sum(5)],
        _ => &[],
    }
}

/// The rules that hold while every dot of `kind` is shown.
pub(super) fn negatives(kind: Variant, shape: Shape) -> impl Iterator<Item = Rule> {
    let lifted_by = if kind == Variant::Xv { Lifting::SameKind } else { Lifting::Kropki };
    relations(kind, shape).iter().map(move |&relation| Rule::Negative { relation, lifted_by })
}

/// A dot on any edge.
pub(super) fn dot_idea(kind: Variant, shape: Shape, random: &mut Random) -> Option<Rule> {
    let first = random.below(shape.cell_count());
    let cells = [first, random.choose(adjacent(shape, first))?].map(|it| shape.cell_at(it));
    Some(Rule::Dot { relation: *random.choose(relations(kind, shape).iter())?, cells })
}

fn dots(relations: &[Relation], solution: &Board, random: &mut Random) -> Vec<Rule> {
    let dot = |(cells, [a, b]): ([Cell; 2], [u8; 2])| {
        // Either Kropki dot fits 1 and 2.
        let relation = *random.choose(relations.iter().filter(|it| it.holds(a, b)))?;
        Some(Rule::Dot { relation, cells })
    };
    edges(solution).filter_map(dot).collect()
}

fn inequalities(solution: &Board) -> Vec<Rule> {
    let geometry = solution.geometry();
    let inner =
        edges(solution).filter(|&([a, b], _)| geometry.region_of(a) == geometry.region_of(b));
    let sign = |([first, second], [a, b]): ([Cell; 2], [u8; 2])| match a > b {
        true => Rule::GreaterThan { high: first, low: second },
        false => Rule::GreaterThan { high: second, low: first },
    };
    inner.map(sign).collect()
}

fn outside(kind: OutsideKind, edges: &[Edge], solution: &Board) -> Vec<Rule> {
    let side = solution.shape().side() as u8;
    let clue = |(edge, index)| {
        let clue = |value| Rule::Outside { kind, value, edge, index };
        let digits = digits_of(&clue(0), solution);
        let is_filling = |digit: &&u16| ![1, side.into()].contains(digit);
        let is_seen = |&at: &usize| digits[..at].iter().all(|&it| it < digits[at]);
        clue(match kind {
            OutsideKind::Skyscraper => (0..digits.len()).filter(is_seen).count() as u16,
            _ => digits.iter().skip_while(is_filling).skip(1).take_while(is_filling).sum(),
        })
    };
    edges.iter().flat_map(|&edge| (0..side).map(move |index| (edge, index))).map(clue).collect()
}

/// Each has a diagonal of its own, and a place of its own outside the board.
fn little_killers(layout: &Layout, random: &mut Random) -> Vec<Rule> {
    let (solution, shape) = (&layout.solution, layout.solution.shape());
    let from = |first| {
        Direction::ALL.iter().map(move |&direction| Rule::LittleKiller {
            total: 0,
            first,
            direction,
        })
    };
    // The place of the clue, and the two ends of its diagonal in reading order.
    let spots = |rule: &Rule| {
        let (&Rule::LittleKiller { first, direction, .. }, cells) = (rule, rule.cells(shape))
        else {
            return None;
        };
        let ((down, right), last) = (direction.step(), cells[cells.len() - 1]);
        let clue = (first.row() as isize - down, first.column() as isize - right);
        let is_whole = cells.len() > 1 && shape.step(first, (-down, -right)).is_none();
        is_whole.then_some((clue, [first.min(last), first.max(last)]))
    };
    let mut ideas = Vec::from_iter(shape.cells().flat_map(from).filter(|it| spots(it).is_some()));
    random.shuffle(&mut ideas);
    let mut chosen = Vec::<Rule>::new();
    for lot in ideas.iter().filter_map(|it| images(it, layout.symmetry, solution)) {
        let all = Vec::from_iter(chosen.iter().chain(&lot).filter_map(spots));
        let are_apart =
            place_pairs(all.len()).all(|(a, b)| all[a].0 != all[b].0 && all[a].1 != all[b].1);
        if are_apart && chosen.len() < 2 * shape.side() - 2 {
            chosen.extend(lot);
        }
    }
    for rule in &mut chosen {
        let sum = digits_of(rule, solution).iter().sum();
        if let Rule::LittleKiller { total, .. } = rule {
            *total = sum;
        }
    }
    chosen
}

fn parities(layout: &Layout, random: &mut Random) -> Vec<Rule> {
    let (solution, shape) = (&layout.solution, layout.solution.shape());
    let is_odd = |cell| solution.get(cell).is_some_and(|digit| digit.get() % 2 == 1);
    let kind = |cell| if is_odd(cell) { CellKind::Odd } else { CellKind::Even };
    let free = shape.cells().filter(|&cell| layout.is_free(cell));
    let marks =
        Vec::from_iter(free.map(|cell| Rule::Cells { kind: kind(cell), cells: vec![cell] }));
    some_of(&marks, MARKED, layout, random)
}

/// About `share` in a hundred of `marks`, lying symmetrically.
pub(super) fn some_of(
    marks: &[Rule],
    share: usize,
    layout: &Layout,
    random: &mut Random,
) -> Vec<Rule> {
    let lots = layout.symmetry.orbits_of_rules(marks, layout.solution.shape());
    let mut lots = Vec::from_iter(lots.into_iter().flatten());
    random.shuffle(&mut lots);
    lots[..(lots.len() * share).div_ceil(100)].concat()
}

fn digits_of(rule: &Rule, solution: &Board) -> Vec<u16> {
    let digits = rule.cells(solution.shape()).into_iter().filter_map(|it| solution.get(it));
    digits.map(|it| it.get().into()).collect()
}

/// Every two adjacent cells, with their digits.
fn edges(solution: &Board) -> impl Iterator<Item = ([Cell; 2], [u8; 2])> {
    let shape = solution.shape();
    let later =
        move |cell| adjacent(shape, cell).filter(move |&it| it > cell).map(move |it| [cell, it]);
    let pairs = (0..shape.cell_count()).flat_map(later);
    pairs.map(move |pair| (pair.map(|it| shape.cell_at(it)), pair.map(|it| solution.values()[it])))
}
