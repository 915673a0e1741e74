//! Laying out the steps that only variants have.

use super::chain::{Because, Consequence, Trial};
use super::constraint::{Constraint, Demand};
use crate::bits::ones;
use crate::board::DigitSet;
use crate::lists::sorted;
use crate::logic::engine::{Basis, DeadEnd, Marks, Part, each_candidate};
use crate::logic::steps::{Chain, Claim, Description, Link, LinkKind, Role, Step};
use crate::logic::table::Technique;
use crate::solver::combinations;

const ALL: u32 = u32::MAX;

impl Description<'_> {
    pub fn lay_out_rule(&self, basis: Basis, step: &mut Step, premises: &mut Marks) {
        match basis {
            Basis::Seen { house, digit } => self.add_base(house, digit, step, premises),
            Basis::Constraint(at) => self.add_constraint(at, step, premises),
            Basis::Certain { constraint, digit } => {
                let places = self.grid.constraints()[constraint].places(self.grid, digit);
                step.groups.push(self.group(&Part::new(Role::Base, self.grid, places, 1 << digit)));
                self.add_constraint(constraint, step, premises);
            }
            Basis::Chain(_) => each_candidate(&self.deduction.removals)
                .for_each(|assumed| self.add_chain(assumed, step, premises)),
        }
    }

    fn add_base(&self, house: usize, digit: usize, step: &mut Step, premises: &mut Marks) {
        let (geometry, digits) = (&self.grid.geometry, 1 << digit);
        step.groups.push(self.group(&Part::within(Role::Base, self.grid, house, ALL, digits)));
        step.houses.push(geometry.public_house(house));
        premises.extend(geometry.cells(house, geometry.all()).map(|cell| (cell, digits)));
    }

    /// Adds a group of all that `cells` can hold, or do.
    fn add_whole(&self, role: Role, cells: impl IntoIterator<Item = usize>, step: &mut Step) {
        let marks: Marks = cells.into_iter().map(|cell| (cell, self.grid.held(cell))).collect();
        if !marks.is_empty() {
            step.groups.push(self.group(&Part { marks, ..Part::empty(role) }));
        }
    }

    fn add_constraint(&self, at: usize, step: &mut Step, premises: &mut Marks) {
        let constraint @ Constraint { demand, technique, houses, .. } =
            &self.grid.constraints()[at];
        let cells = Vec::from_iter(constraint.cells());
        step.rule = self.rule_of(at);
        step.houses = houses.iter().map(|&house| self.grid.geometry.public_house(house)).collect();
        premises.extend(constraint.cells().map(|cell| (cell, ALL)));
        match demand {
            Demand::SameDigits => {
                let (inside, outside) = cells.split_at(cells.len() / 2);
                self.add_whole(Role::Innie, inside.iter().copied(), step);
                self.add_whole(Role::Outie, outside.iter().copied(), step);
            }
            Demand::Sum(sum) => {
                let roles = match technique {
                    Technique::Innies => [Role::Innie; 2],
                    Technique::Outies if sum.has_two_sides() => [Role::Innie, Role::Outie],
                    Technique::Outies | Technique::CageSplit => [Role::Outie; 2],
                    _ => [Role::Set, Role::Pivot],
                };
                for (role, sign) in roles.into_iter().zip([1, -1]) {
                    let groups = sum.groups.iter().filter(|group| group.0.signum() == sign);
                    self.add_whole(role, groups.flat_map(|it| &cells[it.1.clone()]).copied(), step);
                }
                let masks: Vec<_> = cells.iter().map(|&cell| self.grid.held(cell)).collect();
                let [least, most] = sum.bounds(&masks, |weight| weight < 0);
                step.sides = [sum.bounds(&masks, |weight| weight > 0), [-most, -least]];
                step.total = Some(sum.total);
                if sum.is_plain() {
                    let sets = combinations(&masks, sum.total).into_iter().map(DigitSet::from_bits);
                    step.combinations = sets.collect();
                    step.combinations.sort_by_cached_key(|set| Vec::from_iter(*set));
                }
            }
            _ => self.add_whole(Role::Set, cells, step),
        }
    }

    fn add_chain(&self, (cell, digit): (usize, usize), step: &mut Step, premises: &mut Marks) {
        let (geometry, mut trial) = (&self.grid.geometry, Trial::new(self.grid));
        let Err(dead_end) = trial.suppose(cell, digit) else { return };
        let claims = |change: usize, digits: u32| {
            let Consequence { cell, placed, .. } = trial.changes[change];
            ones(placed.map_or(digits, |digit| 1 << digit)).map(move |digit| Claim {
                candidate: geometry.public_candidate(cell, digit),
                holds: placed.is_some(),
            })
        };
        let mut links = Vec::new();
        for (at, needed) in trial.needed(dead_end).into_iter().enumerate().filter(|it| it.1 != 0) {
            let Some(kind) = self.link_kind(&trial.changes, at, premises) else { continue };
            let mut from = Vec::new();
            trial.grounds(at, |earlier, digits| from.extend(claims(earlier, digits)));
            let from = sorted(from.into_iter());
            let link = |to| Link { from: from.clone(), to, kind: kind.clone() };
            links.extend(claims(at, needed).map(link));
        }
        let assumption = Claim { candidate: geometry.public_candidate(cell, digit), holds: true };
        let chain = Chain { assumption, links };
        step.groups.extend(chain.groups());
        step.chains.push(chain);
        match dead_end {
            DeadEnd::Cell(cell) => {
                self.add_whole(Role::Set, [cell], step);
                premises.push((cell, ALL));
            }
            DeadEnd::House { house, digit } => self.add_base(house, digit, step, premises),
            DeadEnd::Constraint(at) => self.add_constraint(at, step, premises),
        }
    }

    /// Why a change follows, unless it is the assumption. It notes what that rests on.
    fn link_kind(
        &self,
        changes: &[Consequence],
        at: usize,
        premises: &mut Marks,
    ) -> Option<LinkKind> {
        let (geometry, Consequence { cell, placed, cause, .. }) =
            (&self.grid.geometry, changes[at]);
        Some(match cause {
            Because::Assumed => return None,
            Because::LastCandidate => {
                premises.push((cell, ALL));
                LinkKind::Cell
            }
            Because::LastPlace { house } => {
                let digits = 1 << placed?;
                premises.extend(geometry.cells(house, geometry.all()).map(|cell| (cell, digits)));
                LinkKind::House(geometry.public_house(house))
            }
            Because::Peer { change } => LinkKind::between(geometry, [cell, changes[change].cell]),
            Because::Constraint { at, .. } => {
                let constraint @ Constraint { houses, .. } = &self.grid.constraints()[at];
                premises.extend(constraint.cells().map(|cell| (cell, ALL)));
                match self.rule_of(at).filter(|_| houses.is_empty()) {
                    Some(rule) => LinkKind::Rule(rule),
                    None => LinkKind::Area {
                        houses: houses.iter().map(|&house| geometry.public_house(house)).collect(),
                        cells: sorted(constraint.cells().map(|cell| geometry.shape.cell_at(cell))),
                    },
                }
            }
        })
    }
}
