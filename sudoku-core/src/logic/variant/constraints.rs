//! A variant's conditions, gathered into the constraints that a player takes in at one look.

use super::constraint::{Constraint, Demand, Pair};
use super::sum::Sum;
use super::{areas, whisper};
use crate::board::geometry::{Equation, Geometry};
use crate::board::{Board, Condition, Rule, Rules, Test};
use crate::logic::table::{Rating, Technique};

pub(crate) struct Constraints {
    pub rules: Rules,
    /// Sorted by technique.
    pub list: Vec<Constraint>,
    /// The totals that innies and outies are worked out from, each with its rule.
    cages: Vec<(usize, Equation)>,
    /// Whether a rule narrows blank cells, so that a player keeps pencil marks from the start.
    pub needs_marks: bool,
}

impl Constraints {
    /// The geometry and the constraints of `board`, unless it is classic or might as well be. It may
    /// leave out those that only steps above `cap` use.
    pub fn of(board: &Board, cap: Rating) -> Option<(Geometry, Self)> {
        let (shape, rules) = (board.shape(), Some(board.rules()).filter(|it| !it.is_empty())?);
        let mut conditions = rules.conditions(shape);
        let geometry = Geometry::under(rules, shape, &conditions);
        conditions.retain(|condition| match condition.test {
            Test::OneOf(digits) => digits != shape.digits(),
            Test::Run => true,
            _ => !condition.is_redundant && !condition.says_distinct(geometry.all()),
        });
        if geometry.is_classic && conditions.is_empty() {
            return None;
        }

        let lots = conditions.chunk_by(|a, b| are_one_step(&rules.as_slice()[a.rule], a, b));
        let mut list: Vec<_> = lots.map(|lot| constraint(lot, rules, &geometry)).collect();
        let needs_marks = !list.is_empty();
        let cages = areas::cages(&list, &geometry);
        list.extend(areas::innies_and_outies(&cages, &geometry, cap));
        if cap >= Technique::Leftovers.base() && !rules.has_boxes() {
            list.extend(areas::leftovers(&geometry));
        }
        list.sort_by_key(|it| it.technique);
        Some((geometry, Self { rules: rules.clone(), list, cages, needs_marks }))
    }

    /// The indices of the constraints whose steps have `technique`.
    pub fn with(&self, technique: Technique) -> std::ops::Range<usize> {
        self.list.partition_point(|it| it.technique < technique)
            ..self.list.partition_point(|it| it.technique <= technique)
    }

    /// Whether a `technique` that only variants have could find anything here.
    pub fn allow(&self, technique: Technique) -> bool {
        match technique {
            Technique::CageDigit => self.needs_marks,
            Technique::HighAndLow => self.rules.iter().any(|it| whisper::gap_of(it).is_some()),
            Technique::CageCombination
            | Technique::RuleLimit
            | Technique::Innies
            | Technique::Outies
            | Technique::CageSplit
            | Technique::Leftovers => !self.with(technique).is_empty(),
            _ => true,
        }
    }

    /// The rule that the constraint with this index comes from.
    pub fn rule_of(&self, constraint: usize) -> Option<Rule> {
        self.list[constraint].rule.map(|at| self.rules.as_slice()[at].clone())
    }

    /// The rules whose totals were taken away to leave the innies or outies with this index, each
    /// with its total.
    pub fn cages_of(&self, constraint: usize, geometry: &Geometry) -> Vec<(Rule, i32)> {
        let Constraint { cells, demand, houses, .. } = &self.list[constraint];
        let is_inside = |cell| houses.iter().any(|&house| geometry.house(house).contains(&cell));
        // A cage that is taken covers its cells in the area, and makes outies of the others.
        let is_taken = |cell: u16| is_inside(cell) != cells.contains(&cell);
        let has_cages = !houses.is_empty() && matches!(demand, Demand::Sum(_));
        let taken = self.cages.iter().filter(|it| has_cages && is_taken(it.1.terms[0].0));
        let mut taken =
            Vec::from_iter(taken.map(|it| (self.rules.as_slice()[it.0].clone(), it.1.total)));
        taken.sort_by_key(|(rule, _)| (rule.name(), rule.anchor()));
        taken
    }

    /// Narrows the candidates of a puzzle as it was set to those that two cells could swap, as far
    /// as the rules can tell. Patterns that rest on uniqueness need that.
    pub fn keep_swappable(&self, geometry: &Geometry, start: &mut [u32]) {
        for Constraint { cells, demand, .. } in self.list.iter().filter(|it| it.houses.is_empty()) {
            let kept = if let Demand::OneOf(digits) = demand { *digits } else { 0 };
            cells.iter().for_each(|&cell| start[usize::from(cell)] &= kept);
        }
        for cell in (0..start.len()).filter(|&cell| geometry.far_peers(cell).next().is_some()) {
            start[cell] = 0;
        }
    }
}

/// Whether a player takes in two conditions at one look, as all those of a thermometer.
fn are_one_step(rule: &Rule, a: &Condition, b: &Condition) -> bool {
    a.rule == b.rule
        && match (&a.test, &b.test) {
            (Test::OneOf(first), Test::OneOf(second)) => first == second,
            (Test::Pair(_), Test::Pair(_)) => match rule {
                Rule::Negative { .. } => false,
                _ => !rule.applies_in_many_places() || a.cells[0] == b.cells[0],
            },
            _ => false,
        }
}

fn constraint(conditions: &[Condition], rules: &Rules, geometry: &Geometry) -> Constraint {
    let Condition { rule, ref test, .. } = conditions[0];
    let mut cells = conditions[0].cells.clone();
    let demand = match test {
        Test::OneOf(digits) => {
            cells = conditions.iter().map(|it| it.cells[0]).collect();
            Demand::OneOf(digits.bits())
        }
        Test::Sum { weights, total } => {
            let terms = cells.iter().copied().zip(weights.iter().copied());
            let sum;
            (cells, sum) = Sum::new(&Equation::new(terms, *total), geometry);
            Demand::Sum(sum)
        }
        Test::Run => Demand::Run(geometry.digits),
        Test::Sequence(sequence) => Demand::Sequence(sequence.clone()),
        Test::Pair(_) | Test::Distinct => Demand::Pairs(
            conditions.iter().filter_map(|it| pair(it, &mut cells, geometry)).collect(),
        ),
    };
    let technique = match rules.as_slice()[rule] {
        Rule::Cage { .. } => Technique::CageCombination,
        _ => Technique::RuleLimit,
    };
    Constraint { cells, demand, technique, rule: Some(rule), houses: Vec::new() }
}

/// Adds the pair's cells to `cells`, if they are not there yet.
fn pair(condition: &Condition, cells: &mut Vec<u16>, geometry: &Geometry) -> Option<Pair> {
    let (Test::Pair(table), &[a, b]) = (&condition.test, &condition.cells[..]) else { return None };
    let slots = [a, b].map(|cell| {
        cells.iter().position(|&it| it == cell).unwrap_or_else(|| {
            cells.push(cell);
            cells.len() - 1
        })
    });
    Some(Pair { slots, table: table.clone(), are_peers: geometry.sees(a.into(), b.into()) })
}
