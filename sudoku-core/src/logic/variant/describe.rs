//! Turning a variant's finding into a [`Step`].

use super::chain::{Cause, Event, Trial};
use super::constraint::{Constraint, Demand};
use super::grid::VariantGrid;
use super::model::Model;
use crate::bits::{members, ones};
use crate::board::{Candidate, Digit, DigitSet, House};
use crate::lists::Order;
use crate::lists::sorted;
use crate::logic::deduction::{Deduction, Marks};
use crate::logic::describe::Described;
use crate::logic::finding::each_candidate;
use crate::logic::group::{Group, Role};
use crate::logic::reason::{Basis, DeadEnd, Reason, Subset};
use crate::logic::step::{Chain, Claim, Link, LinkKind, Step};
use crate::logic::technique::Technique;
use crate::solver::combinations;

const ALL: u32 = u32::MAX;

pub(super) fn describe(
    model: &Model,
    grid: &VariantGrid,
    technique: Technique,
    Deduction { rating, reason, placement, removals, .. }: Deduction,
) -> Described {
    let step = Step::blank(technique, rating.difficulty(), model.shape, reason);
    let mut draft = Description { model, grid, step, premises: Marks::new() };
    draft.step.placements.extend(placement.map(|it| candidate(model, it)));
    draft.step.eliminations = sorted(each_candidate(&removals).map(|it| candidate(model, it)));
    draft.outline(reason, placement.unwrap_or_default(), &removals);

    let Description { mut step, mut premises, .. } = draft;
    step.candidates = sorted(step.groups.iter().flat_map(|it| &it.candidates).copied());
    step.cells = sorted(step.groups.iter().flat_map(|it| &it.cells).copied());
    step.houses.extend(step.groups.iter().filter_map(|it| it.house));
    premises.iter_mut().for_each(|(cell, digits)| *digits &= model.all & !grid.digits(*cell));
    Described { step, rating, premises, removals, placement }
}

fn candidate(model: &Model, (cell, digit): (usize, usize)) -> Candidate {
    Candidate { cell: model.shape.cell_at(cell), digit: Digit::from_index(digit) }
}

fn indices(cells: &[u16]) -> impl Iterator<Item = usize> + Clone {
    cells.iter().map(|&cell| cell.into())
}

struct Description<'a> {
    model: &'a Model,
    grid: &'a VariantGrid,
    step: Step,
    premises: Marks,
}

impl Description<'_> {
    fn outline(&mut self, reason: Reason, (cell, placed): (usize, usize), removals: &Marks) {
        let (model, grid) = (self.model, self.grid);
        let cells_of = |house: usize| &model.houses()[house][..];
        let in_slots = |house, slots| ones(slots).map(move |slot| cells_of(house)[slot].into());
        match reason {
            Reason::LastValue { house } | Reason::HiddenSingle { house } => {
                self.base(house, placed)
            }
            Reason::NakedSingle => self.whole(Role::Set, [cell]),
            Reason::NakedSet(Subset { house, slots, digits }) => {
                self.group(Role::Set, Some(house), in_slots(house, slots), digits);
                self.needs(in_slots(house, slots), ALL);
            }
            Reason::HiddenSet(Subset { house, slots, digits }) => {
                self.group(Role::Set, Some(house), in_slots(house, slots), digits);
                self.needs(indices(cells_of(house)), digits);
            }
            Reason::Fish { digit, bases, covers } => {
                members(bases).for_each(|base| self.base(base, digit));
                let places = members(bases).flat_map(|base| grid.places(cells_of(base), digit));
                members(covers).for_each(|cover| self.cover(cover, places.clone(), digit));
            }
            Reason::Wing { pivot, wings, .. } => {
                self.whole(Role::Pivot, [pivot]);
                wings.into_iter().for_each(|wing| self.whole(Role::Wing, [wing]));
            }
            Reason::Variant(Basis::Seen { house: base, digit }) => {
                self.base(base, digit);
                let places = grid.places(cells_of(base), digit);
                let all = places.clone().chain(removals.iter().map(|it| it.0));
                if let Some(cover) = model.shared_house(all) {
                    self.cover(cover, places, digit);
                    self.step.reason = Reason::Intersection { digit, base, cover, target: None };
                }
            }
            Reason::Variant(Basis::Constraint(at)) => self.constraint(&model.constraints[at]),
            Reason::Variant(Basis::Certain { constraint, digit }) => {
                let constraint = &model.constraints[constraint];
                self.group(Role::Base, None, grid.places(&constraint.cells, digit), 1 << digit);
                self.constraint(constraint);
            }
            Reason::Variant(Basis::Chain(_)) => {
                each_candidate(removals).for_each(|it| self.chain(it))
            }
            _ => {}
        }
    }

    /// Adds a group of the `digits` that `cells` have, or hold.
    fn group(
        &mut self,
        role: Role,
        house: Option<usize>,
        cells: impl IntoIterator<Item = usize>,
        digits: u32,
    ) {
        let marks: Marks =
            cells.into_iter().map(|it| (it, self.grid.digits(it) & digits)).collect();
        self.step.groups.push(Group {
            role,
            house: house.map(|house| self.house(house)),
            cells: sorted(marks.iter().map(|mark| self.model.shape.cell_at(mark.0))),
            candidates: sorted(each_candidate(&marks).map(|it| candidate(self.model, it))),
        });
    }

    /// Notes that the step rests on `cells` lacking those of `digits` that they lack.
    fn needs(&mut self, cells: impl IntoIterator<Item = usize>, digits: u32) {
        self.premises.extend(cells.into_iter().map(|cell| (cell, digits)));
    }

    fn whole(&mut self, role: Role, cells: impl IntoIterator<Item = usize> + Clone) {
        self.group(role, None, cells.clone(), ALL);
        self.needs(cells, ALL);
    }

    fn base(&mut self, house: usize, digit: usize) {
        let cells = &self.model.houses()[house];
        self.group(Role::Base, Some(house), self.grid.places(cells, digit), 1 << digit);
        self.needs(indices(cells), 1 << digit);
    }

    fn cover(&mut self, house: usize, places: impl Iterator<Item = usize>, digit: usize) {
        let cells = self.model.layout.house_sets[house];
        self.group(
            Role::Cover,
            Some(house),
            places.filter(|&it| cells.contains(it as u16)),
            1 << digit,
        );
    }

    fn house(&self, house: usize) -> House {
        self.model.layout.names[house]
    }

    fn constraint(&mut self, Constraint { cells, demand, technique, rule, houses }: &Constraint) {
        self.step.rule = rule.map(|at| self.model.rules.as_slice()[at].clone());
        self.step.houses = houses.iter().map(|&house| self.house(house)).collect();
        match demand {
            Demand::SameDigits => {
                let (inside, outside) = cells.split_at(cells.len() / 2);
                self.whole(Role::Innie, indices(inside));
                self.whole(Role::Outie, indices(outside));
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
                    let side = groups.flat_map(|group| indices(&cells[group.1.clone()]));
                    if side.clone().next().is_some() {
                        self.whole(role, side);
                    }
                }
                let masks: Vec<_> = indices(cells).map(|cell| self.grid.digits(cell)).collect();
                let [least, most] = sum.bounds(&masks, |weight| weight < 0);
                self.step.sides = [sum.bounds(&masks, |weight| weight > 0), [-most, -least]];
                self.step.total = Some(sum.total);
                if sum.is_plain() {
                    let sets = combinations(&masks, sum.total).into_iter().map(DigitSet::from_bits);
                    self.step.combinations = sets.collect();
                    self.step.combinations.order_by_key(|set| Vec::from_iter(*set));
                }
            }
            _ => self.whole(Role::Set, indices(cells)),
        }
    }

    fn chain(&mut self, assumed: (usize, usize)) {
        let (model, mut trial) = (self.model, Trial::new(self.model, self.grid));
        let Err(dead_end) = trial.suppose(assumed.0, assumed.1) else { return };
        let claims = |event: usize, digits: u32| {
            let Event { cell, placed, .. } = trial.events[event];
            let claim = move |it| Claim {
                candidate: candidate(model, (cell, it)),
                holds: placed.is_some(),
            };
            ones(placed.map_or(digits, |digit| 1 << digit)).map(claim)
        };
        let mut links = Vec::new();
        for (at, needed) in trial.needed(dead_end).into_iter().enumerate().filter(|it| it.1 != 0) {
            let Some(kind) = self.link_kind(&trial.events, at) else { continue };
            let mut from = Vec::new();
            trial.grounds(at, |earlier, digits| from.extend(claims(earlier, digits)));
            let from = sorted(from.into_iter());
            links.extend(claims(at, needed).map(|to| Link {
                from: from.clone(),
                to,
                kind: kind.clone(),
            }));
        }
        let assumption = Claim { candidate: candidate(model, assumed), holds: true };
        let chain = Chain { assumption, links };
        self.step.groups.extend(chain.groups());
        self.step.chains.push(chain);
        match dead_end {
            DeadEnd::Cell(cell) => self.whole(Role::Set, [cell]),
            DeadEnd::House { house, digit } => self.base(house, digit),
            DeadEnd::Constraint(at) => self.constraint(&model.constraints[at]),
        }
    }

    /// Why an event follows, unless it is the assumption. It notes what that rests on.
    fn link_kind(&mut self, events: &[Event], at: usize) -> Option<LinkKind> {
        let (model, Event { cell, placed, cause, .. }) = (self.model, events[at]);
        Some(match cause {
            Cause::Assumed => return None,
            Cause::LastCandidate => {
                self.needs([cell], ALL);
                LinkKind::Cell
            }
            Cause::LastPlace { house } => {
                self.needs(indices(&model.houses()[house]), 1 << placed?);
                LinkKind::House(self.house(house))
            }
            Cause::Peer { event } => {
                let shared = model.shared_house([cell, events[event].cell].into_iter());
                shared.map_or(LinkKind::Peers, |house| LinkKind::House(self.house(house)))
            }
            Cause::Constraint { at, .. } => {
                let Constraint { cells, rule, houses, .. } = &model.constraints[at];
                self.needs(indices(cells), ALL);
                match rule.filter(|_| houses.is_empty()) {
                    Some(rule) => LinkKind::Rule(model.rules.as_slice()[rule].clone()),
                    None => LinkKind::Area {
                        houses: houses.iter().map(|&house| self.house(house)).collect(),
                        cells: sorted(indices(cells).map(|cell| model.shape.cell_at(cell))),
                    },
                }
            }
        })
    }
}
