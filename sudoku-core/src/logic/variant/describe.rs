//! Laying out the steps that only variants have.

use super::chain::{Because, Consequence, Trial};
use super::constraint::{Constraint, Demand};
use super::retrace::Retraced;
use super::usage::{Goal, RuleUse};
use super::whisper::{self, Halves};
use crate::bits::ones;
use crate::board::DigitSet;
use crate::lists::sorted;
use crate::logic::engine::{Basis, DeadEnd, Deduction, Marks, Part, each_candidate};
use crate::logic::steps::{Chain, Claim, Description, Link, LinkKind, Role, Step};
use crate::logic::table::Technique;
use crate::solver::combinations;

const ALL: u32 = u32::MAX;

impl Description<'_> {
    pub fn lay_out_rule(&self, basis: Basis, step: &mut Step, premises: &mut Marks) {
        let (grid, Deduction { placement, removals, .. }) = (self.grid, self.deduction);
        let mut rest_on = |at: usize, goal| {
            let masks = grid.constraints()[at].cells().map(|cell| grid.held(cell)).collect();
            RuleUse::new(grid, at, masks, goal, premises)
        };
        match basis {
            Basis::Seen { house, digit } => self.add_base(house, digit, step, premises),
            Basis::Constraint(at) => {
                let others = placement.map(|(cell, digit)| (cell, !(1 << digit)));
                let lost = |cell| {
                    let own = removals.iter().chain(&others).filter(|it| it.0 == cell);
                    own.fold(0, |lost, it| lost | it.1)
                };
                let goal = Goal::Remove(grid.constraints()[at].cells().map(lost).collect());
                self.add_constraint(at, rest_on(at, goal), step);
            }
            Basis::Certain { constraint: at, digit } => {
                let (usage, constraint) = (rest_on(at, Goal::Hold(digit)), &grid.constraints()[at]);
                let places = constraint.places(grid, digit);
                step.groups.push(self.group(&Part::new(Role::Base, grid, places, 1 << digit)));
                premises.extend(constraint.cells().map(|cell| (cell, 1 << digit)));
                self.add_constraint(at, usage, step);
            }
            Basis::OnePartner { constraint, first } => {
                self.add_one_partner(constraint, first, step, premises);
            }
            Basis::Crowd { constraint, house, parity, half } => {
                self.add_crowd(constraint, house, [parity, half], step, premises);
            }
            Basis::Chain(_) => {
                each_candidate(removals)
                    .for_each(|assumed| self.add_chain(assumed, step, premises));
            }
        }
    }

    /// The cell is the pivot, and each neighbour a wing with the partners that it has.
    fn add_one_partner(&self, at: usize, first: usize, step: &mut Step, premises: &mut Marks) {
        let (line, (cell, victims)) = (&self.grid.constraints()[at], self.deduction.removals[0]);
        let Demand::Pairs(pairs) = &line.demand else { return };
        let partners = ones(victims).fold(0, |all, digit| all | pairs[first].table[digit]);
        step.rule = self.rule_of(at);
        step.groups.push(self.group(&Part::new(Role::Pivot, self.grid, [cell], victims)));
        for slot in [pairs[first].slots[0], pairs[first + 1].slots[1]] {
            let cell = line.cells[slot].into();
            let marks = vec![(cell, self.grid.held(cell) & partners)];
            step.groups.push(self.group(&Part { marks, ..Part::empty(Role::Wing) }));
            premises.push((cell, partners));
        }
    }

    /// The line's cells are the pivot, and the house's other cells of that half a set.
    fn add_crowd(
        &self,
        at: usize,
        house: usize,
        [parity, half]: [usize; 2],
        step: &mut Step,
        premises: &mut Marks,
    ) {
        let (grid, line) = (self.grid, &self.grid.constraints()[at]);
        step.rule = self.rule_of(at);
        let halves = step.rule.as_ref().and_then(|rule| Halves::of(rule, grid.geometry.all()));
        let (Demand::Pairs(pairs), Some(Halves(halves))) = (&line.demand, halves) else { return };
        let [own, others] =
            whisper::crowd(grid, (line, &whisper::parities(pairs)), house, parity, halves[half]);
        step.houses.push(grid.geometry.public_house(house));
        premises.extend(others.iter().map(|&cell| (cell, !halves[half])));
        self.add_whole(Role::Pivot, own, step);
        self.add_whole(Role::Set, others, step);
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

    fn add_constraint(&self, at: usize, usage: RuleUse, step: &mut Step) {
        let constraint @ Constraint { demand, technique, .. } = &self.grid.constraints()[at];
        let cells = Vec::from_iter(constraint.cells());
        (step.rule, step.houses) = (usage.rule.clone(), usage.houses.clone());
        step.cages = usage.cages.iter().map(|cage| cage.0.clone()).collect();
        step.uses.push(usage);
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
                    self.add_whole(role, sum.slots_with_sign(sign).map(|slot| cells[slot]), step);
                }
                let masks: Vec<_> = cells.iter().map(|&cell| self.grid.held(cell)).collect();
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
        let Retraced { needed, grounds, end } = trial.retrace(dead_end);
        let (mut links, mut latest_use) = (Vec::new(), None);
        for at in (0..needed.len()).filter(|&at| needed[at] != 0) {
            let cause = trial.changes[at].cause;
            if let Because::Constraint { at: constraint, since } = cause
                && latest_use.replace(since) != Some(since)
            {
                let goal = trial.goal(constraint, since, &needed);
                let masks = trial.masks(constraint, &grounds[at]);
                let usage = RuleUse::new(self.grid, constraint, masks, goal, premises);
                step.uses.push(RuleUse { link: links.len(), ..usage });
            }
            let Some(kind) = self.link_kind(&trial.changes, at, step, premises) else { continue };
            let from =
                sorted(grounds[at].iter().flat_map(|&(change, digits)| claims(change, digits)));
            let link = |to| Link { from: from.clone(), to, kind: kind.clone() };
            links.extend(claims(at, needed[at]).map(link));
        }
        let link = links.len();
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
            DeadEnd::Constraint(at) => {
                let usage =
                    RuleUse::new(self.grid, at, trial.masks(at, &end), Goal::Fail, premises);
                self.add_constraint(at, RuleUse { link, ..usage }, step);
            }
        }
    }

    /// Why a change follows, unless it is the assumption. It notes what that rests on, except for a
    /// constraint, whose use is the last of `step`.
    fn link_kind(
        &self,
        changes: &[Consequence],
        at: usize,
        step: &Step,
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
            Because::Constraint { .. } => match step.uses.last()? {
                RuleUse { rule: Some(rule), houses, .. } if houses.is_empty() => {
                    LinkKind::Rule(rule.clone())
                }
                RuleUse { houses, cells, cages, .. } => LinkKind::Area {
                    houses: houses.clone(),
                    cells: sorted(cells.iter().copied()),
                    cages: cages.iter().map(|cage| cage.0.clone()).collect(),
                },
            },
        })
    }
}
