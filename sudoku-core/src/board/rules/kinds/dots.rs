//! Rules between two adjacent cells.

use crate::board::rules::definition::{Definition, FitCheck, ensure, ensure_between};
use crate::board::rules::relation::{Lifting, Relation};
use crate::board::{ADJACENT, Cell, Shape};
use crate::lists::sorted;

pub fn dot(relation: Relation, cells: [Cell; 2]) -> Definition<'static> {
    let name = match relation {
        Relation::Difference(_) => "difference",
        Relation::Ratio(_) => "ratio",
        Relation::Sum(_) => "xv",
    };
    Definition::new(name)
        .number(number_of(relation))
        .fit(move |shape| ensure_adjacent(cells).and(check_number(relation, shape)))
        .compile(move |to, _| to.pairs([cells], |a, b| relation.holds(a, b)))
}

pub fn negative(barred: Relation, lifted_by: Lifting) -> Definition<'static> {
    let numbered = |name| Definition::new(name).number(number_of(barred));
    let named = match (barred, lifted_by) {
        (Relation::Difference(1), Lifting::Nothing) => Definition::new("non-consecutive"),
        (Relation::Difference(_), _) => numbered("no-difference"),
        (Relation::Ratio(_), _) => numbered("no-ratio"),
        (Relation::Sum(_), _) => numbered("no-xv"),
    };
    named.fit(move |shape| check_number(barred, shape)).compile(move |to, _| {
        let lifting = to.dots.iter().filter(|dot| lifted_by.exempts(dot.0, barred));
        let lifted = sorted(lifting.map(|dot| dot.1));
        let edges = to.apart(&ADJACENT[..2]).filter(|edge| lifted.binary_search(edge).is_err());
        to.pairs(edges, |a, b| !barred.holds(a, b));
    })
}

pub fn greater_than(high: Cell, low: Cell) -> Definition<'static> {
    Definition::new("greater-than")
        .fit(move |_| ensure_adjacent([high, low]))
        .compile(move |to, _| to.pairs([[high, low]], |a, b| a > b))
}

fn number_of(relation: Relation) -> u8 {
    let (Relation::Difference(it) | Relation::Ratio(it) | Relation::Sum(it)) = relation;
    it
}

fn check_number(relation: Relation, shape: Shape) -> FitCheck {
    match relation {
        Relation::Difference(gap) => ensure_between(0, shape.side(), "a difference", gap.into()),
        Relation::Ratio(ratio) => ensure_between(1, shape.side(), "a ratio", ratio.into()),
        // An X is barred harmlessly where no two digits make 10.
        Relation::Sum(total) => ensure_between(2, 2 * Shape::MAX_SIDE, "a sum", total.into()),
    }
}

fn ensure_adjacent([a, b]: [Cell; 2]) -> FitCheck {
    let distance = a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
    ensure(distance == 1, "its cells must share a side")
}
