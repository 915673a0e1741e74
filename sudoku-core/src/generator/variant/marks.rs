//! Reading dots, signs, parities and outside clues off a solved grid.

use super::adjacent;
use crate::board::{Board, Cell, CellKind, Edge, Lifting, OutsideKind, Relation, Rule};
use crate::random::Random;

/// The share of the free cells that are marked odd or even, in hundredths.
const MARKED: usize = 40;

pub(super) fn kropki(solution: &Board, random: &mut Random) -> Vec<Rule> {
    let mut relations = [Relation::Difference(1), Relation::Ratio(2)];
    let mut rules = negatives(relations, Lifting::Kropki);
    for (cells, [a, b]) in edges(solution) {
        // Either dot fits 1 and 2.
        random.shuffle(&mut relations);
        let relation = relations.into_iter().find(|it| it.holds(a, b));
        rules.extend(relation.map(|relation| Rule::Dot { relation, cells }));
    }
    rules
}

pub(super) fn xv(solution: &Board) -> Vec<Rule> {
    let sums = [Relation::Sum(5), Relation::Sum(10)];
    let sums = sums.into_iter().take(if solution.shape().side() > 5 { 2 } else { 1 });
    let mut rules = negatives(sums.clone(), Lifting::SameKind);
    for (cells, [a, b]) in edges(solution) {
        let relation = sums.clone().find(|it| it.holds(a, b));
        rules.extend(relation.map(|relation| Rule::Dot { relation, cells }));
    }
    rules
}

pub(super) fn inequalities(solution: &Board) -> impl Iterator<Item = Rule> {
    let geometry = solution.geometry();
    let region = move |cell| geometry.region_of(cell);
    let inner = edges(solution).filter(move |&([a, b], _)| region(a) == region(b));
    inner.map(|([first, second], [a, b])| match a > b {
        true => Rule::GreaterThan { high: first, low: second },
        false => Rule::GreaterThan { high: second, low: first },
    })
}

pub(super) fn sandwiches(solution: &Board) -> impl Iterator<Item = Rule> {
    let (shape, side) = (solution.shape(), solution.shape().side() as u8);
    let places = (0..side).flat_map(|index| [(Edge::Top, index), (Edge::Left, index)]);
    places.map(move |(edge, index)| {
        let clue = |value| Rule::Outside { kind: OutsideKind::Sandwich, value, edge, index };
        let digits =
            clue(0).cells(shape).into_iter().filter_map(|it| solution.get(it)).map(u8::from);
        let is_filling = |digit: &u8| ![1, side].contains(digit);
        clue(digits.skip_while(is_filling).skip(1).take_while(is_filling).map(u16::from).sum())
    })
}

pub(super) fn parities(solution: &Board, mut free: Vec<Cell>, random: &mut Random) -> Vec<Rule> {
    random.shuffle(&mut free);
    free.truncate((free.len() * MARKED).div_ceil(100));
    let is_odd = |cell| solution.get(cell).is_some_and(|digit| digit.get() % 2 == 1);
    let kind = |cell| if is_odd(cell) { CellKind::Odd } else { CellKind::Even };
    free.into_iter().map(|cell| Rule::Cells { kind: kind(cell), cells: vec![cell] }).collect()
}

fn negatives(relations: impl IntoIterator<Item = Relation>, lifted_by: Lifting) -> Vec<Rule> {
    relations.into_iter().map(|relation| Rule::Negative { relation, lifted_by }).collect()
}

/// Every two adjacent cells, with their digits.
fn edges(solution: &Board) -> impl Iterator<Item = ([Cell; 2], [u8; 2])> {
    let shape = solution.shape();
    let later =
        move |cell| adjacent(shape, cell).filter(move |&it| it > cell).map(move |it| [cell, it]);
    let pairs = (0..shape.cell_count()).flat_map(later);
    pairs.map(move |pair| (pair.map(|it| shape.cell_at(it)), pair.map(|it| solution.values()[it])))
}
