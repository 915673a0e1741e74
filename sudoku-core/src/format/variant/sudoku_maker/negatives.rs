//! Negative rules, and the dots that lift them.
//!
//! SudokuMaker decides dot by dot, while one of our rules is lifted by whole kinds of dot. So each
//! rule gets the [`Lifting`] that comes to the same for the puzzle's dots, and is refused if none does.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{DIFFERENCE, MakerConstraints, NON_CONSECUTIVE, RATIO, XV, constraint_name, dot};
use crate::board::{Cell, Lifting, Relation, Rule, Shape};
use crate::format::variant::import::{Import, Imported, unknown};
use crate::format::variant::json::{is_set, items, list_of, required};

struct Dot {
    relation: Relation,
    /// The place of its constraint among them all.
    owner: usize,
    lifts_other_colour: bool,
}

/// All that one constraint bars. A dot lifts all of it or none.
struct Negative {
    barred: BTreeSet<Relation>,
    owner: usize,
}

pub fn read(constraints: &MakerConstraints<'_>, import: &mut Import) -> Imported<()> {
    let shape = import.shape();
    let (side, edges) = (shape.side() as u8, dots_by_edge(constraints, shape)?);
    for (owner, &(kind, constraint)) in constraints.iter().enumerate() {
        let negative = Negative { barred: barred(kind, constraint)?, owner };
        for &relation in &negative.barred {
            let agrees = |lifting: &Lifting| {
                edges.values().all(|dots| {
                    let ours = dots.iter().any(|dot| lifting.exempts(dot.relation, relation));
                    let theirs = dots.iter().any(|dot| dot.lifts(&negative, side));
                    ours == theirs || rule_out(dots, relation, side)
                })
            };
            let lifted_by =
                liftings(kind, constraints).into_iter().find(agrees).ok_or_else(|| {
                    unknown("a negative rule that some dots lift, and others of their kind do not")
                })?;
            import.add(Rule::Negative { relation, lifted_by })?;
        }
    }
    Ok(())
}

impl Dot {
    fn lifts(&self, negative: &Negative, side: u8) -> bool {
        let bars = |gap| negative.barred.contains(&Relation::Difference(gap));
        match self.relation {
            _ if self.owner == negative.owner => true,
            Relation::Difference(1) if bars(1) => true,
            Relation::Difference(_) => {
                self.lifts_other_colour
                    && matches!(negative.barred.first(), Some(Relation::Ratio(_)))
            }
            // A black dot lifts only a rule that bars one of its own pairs of digits.
            Relation::Ratio(ratio) => {
                let mut lows = 1..=side.checked_div(ratio).unwrap_or(0);
                self.lifts_other_colour && lows.any(|low| bars(low * (ratio - 1)))
            }
            Relation::Sum(_) => false,
        }
    }
}

fn dots_by_edge(
    constraints: &MakerConstraints<'_>,
    shape: Shape,
) -> Imported<BTreeMap<[Cell; 2], Vec<Dot>>> {
    let mut edges = BTreeMap::<_, Vec<_>>::new();
    for (owner, &(kind, constraint)) in constraints.iter().enumerate() {
        if matches!(kind, DIFFERENCE | RATIO | XV) {
            let lifts_other_colour = lifts_other_colour(kind, constraint);
            for clue in items(&constraint["clues"])? {
                let (relation, cells) = dot(kind, clue, shape)?;
                edges.entry(cells).or_default().push(Dot { relation, owner, lifts_other_colour });
            }
        }
    }
    Ok(edges)
}

/// The setting is on where the file does not have it.
fn lifts_other_colour(kind: u32, constraint: &Value) -> bool {
    match kind {
        DIFFERENCE => constraint["overrideNegativeRatios"] != false,
        RATIO => constraint["overrideNegativeDifferences"] != false,
        _ => false,
    }
}

fn barred(kind: u32, constraint: &Value) -> Imported<BTreeSet<Relation>> {
    let relation = match kind {
        NON_CONSECUTIVE => return Ok([Relation::Difference(1)].into()),
        DIFFERENCE => Relation::Difference,
        RATIO => Relation::Ratio,
        XV => Relation::Sum,
        _ if is_set(&constraint["negative"]) => {
            return Err(unknown(format!("the negative of {}", constraint_name(kind))));
        }
        _ => return Ok(BTreeSet::new()),
    };
    Ok(list_of(&constraint["negative"], required)?.into_iter().map(relation).collect())
}

/// Every lifting, with the one that is nearest to the setter's words first.
fn liftings(kind: u32, constraints: &MakerConstraints<'_>) -> [Lifting; 3] {
    use Lifting::{Kropki, Nothing, SameKind};
    let overrides = |&(other, constraint): &(u32, &Value)| {
        other != kind && lifts_other_colour(other, constraint)
    };
    match kind {
        NON_CONSECUTIVE => [Nothing, SameKind, Kropki],
        DIFFERENCE | RATIO if constraints.iter().any(overrides) => [Kropki, SameKind, Nothing],
        _ => [SameKind, Nothing, Kropki],
    }
}

/// Whether no two digits that fit the `dots` are in `relation`, so that barring it changes nothing.
fn rule_out(dots: &[Dot], relation: Relation, side: u8) -> bool {
    let mut pairs = (1..=side).flat_map(|high| (1..=high).map(move |low| (low, high)));
    !pairs.any(|(a, b)| relation.holds(a, b) && dots.iter().all(|dot| dot.relation.holds(a, b)))
}
