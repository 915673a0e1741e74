//! Turning a deduction into a [`Step`].

use super::chain::{Chain, Claim, Link, LinkKind};
use super::group::{Group, Role};
use super::outline::outline;
use super::step::Step;
use crate::board::geometry::Geometry;
use crate::board::{Cell, Rule};
use crate::budget::GaveUp;
use crate::lists::sorted;
use crate::logic::chains::Chains;
use crate::logic::engine::{
    Argument, CandidateGrid, Deduction, Marks, Part, Reason, each_candidate,
};
use crate::logic::table::Technique;

/// A step, with what it does in plain indices.
#[derive(Clone)]
pub(crate) struct Described {
    pub step: Step,
    pub removals: Marks,
    pub placement: Option<(usize, usize)>,
}

impl Described {
    /// Whether it can be taken just as it is in another grid of the same solve.
    pub fn holds_in(&self, grid: &CandidateGrid) -> bool {
        self.step.premises.iter().all(|&(cell, digits)| grid.digits(cell) & digits == 0)
            && self.removals.iter().all(|&(cell, digits)| grid.digits(cell) & digits == digits)
    }
}

/// A deduction with the grid in which it holds, which inside a chain is only a supposed one.
#[derive(Clone, Copy)]
pub(crate) struct Description<'a> {
    pub grid: &'a CandidateGrid,
    pub technique: Technique,
    pub deduction: &'a Deduction,
    pub shows_rating: bool,
}

impl Description<'_> {
    /// It takes no budget: retracing a chain is a small part of the work that found it.
    pub fn describe(&self, chains: &mut Chains) -> Result<Described, GaveUp> {
        let (grid, mut premises) = (self.grid, Marks::new());
        let mut step = self.step(chains, &mut premises)?;
        let gone = |cell| grid.geometry.all() & !grid.held(cell);
        premises.iter_mut().for_each(|(cell, digits)| *digits &= gone(*cell));
        step.premises = premises;
        let Deduction { placement, ref removals, .. } = *self.deduction;
        Ok(Described { step, removals: removals.clone(), placement })
    }

    /// The step, which adds to `premises` the candidates that it needs to be gone.
    pub fn step(&self, chains: &mut Chains, premises: &mut Marks) -> Result<Step, GaveUp> {
        let (grid, geometry) = (self.grid, &*self.grid.geometry);
        let Deduction { pattern, rating, reason, placement, ref parts, ref closing, ref removals } =
            *self.deduction;
        let public = |(cell, digit)| geometry.public_candidate(cell, digit);
        let mut needs = |cell, digits| premises.push((cell, digits));
        reason.premises(grid, placement, &mut needs);
        parts.iter().for_each(|part| part.premises(grid, &mut needs));
        for &at in parts.iter().flat_map(|part| &part.constraint).chain(closing) {
            grid.constraints()[at].cells().for_each(|cell| needs(cell, u32::MAX));
        }

        let (outlined, sequel) = outline(grid, reason, placement);
        let mut step = Step {
            pattern,
            rating: self.shows_rating.then_some(rating),
            closing_rules: sorted(closing.iter().filter_map(|&at| self.rule_of(at))),
            groups: parts.iter().chain(&outlined).map(|part| self.group(part)).collect(),
            placements: placement.into_iter().map(public).collect(),
            eliminations: sorted(each_candidate(removals).map(public)),
            ..Step::blank(self.technique, rating, geometry.shape, reason)
        };
        let sequel = sequel.map(|part| self.group(&part));
        match reason {
            Reason::Chain(sketch) => self.lay_out_chains(&sketch, chains, &mut step, premises)?,
            Reason::Players(Argument::Chain | Argument::Ring) => {
                step.chains.extend(line(geometry, &step.groups))
            }
            Reason::Players(Argument::ColourTrap | Argument::ColourWrap) => {
                step.meetings = meetings(geometry, parts)
            }
            Reason::Players(Argument::Blossom) => {}
            Reason::Variant(basis) => self.lay_out_rule(basis, &mut step, premises),
            _ => {
                step.houses = step.groups.iter().chain(&sequel).filter_map(|it| it.house).collect()
            }
        }
        step.candidates = sorted(step.groups.iter().flat_map(|it| &it.candidates).copied());
        step.cells = sorted(step.groups.iter().flat_map(|it| &it.cells).copied());
        step.groups.extend(sequel);
        Ok(step)
    }

    pub fn rule_of(&self, constraint: usize) -> Option<Rule> {
        self.grid.variant.as_ref()?.rule_of(constraint)
    }

    pub fn group(&self, part: &Part) -> Group {
        let geometry = &*self.grid.geometry;
        let candidates = each_candidate(&part.marks);
        Group {
            role: part.role,
            house: part.house.map(|house| geometry.public_house(house)),
            rule: part.constraint.and_then(|at| self.rule_of(at)),
            cells: sorted(part.marks.iter().map(|mark| geometry.shape.cell_at(mark.0))),
            candidates: sorted(
                candidates.map(|(cell, digit)| geometry.public_candidate(cell, digit)),
            ),
        }
    }
}

/// An alternating chain link by link, if each of its `groups` is a single candidate.
fn line(geometry: &Geometry, groups: &[Group]) -> Option<Chain> {
    let claim = |group: &Group| match group.candidates[..] {
        [candidate] => Some(Claim { candidate, holds: group.role == Role::On }),
        _ => None,
    };
    let link = |pair: &[Group]| {
        let (from, to) = (claim(&pair[0])?, claim(&pair[1])?);
        let [a, b] = [from, to].map(|it| geometry.shape.index_of(it.candidate.cell));
        let kind = match (&pair[1].rule, pair[1].house.filter(|_| to.holds)) {
            (Some(rule), _) => LinkKind::Rule(rule.clone()),
            _ if a == b => LinkKind::Cell,
            (_, Some(house)) => LinkKind::House(house),
            _ => LinkKind::between(geometry, [a?, b?]),
        };
        Some(Link { from: vec![from], to, kind })
    };
    let links = groups.windows(2).map(link).collect::<Option<_>>()?;
    Some(Chain { assumption: claim(&groups[0])?, links })
}

/// For each colour among `parts`, two cells by which the first colour sees it, if it does.
fn meetings(geometry: &Geometry, parts: &[Part]) -> Vec<Option<[Cell; 2]>> {
    let colours = parts.iter().filter(|part| part.role == Role::Colour);
    let meeting = |other: &Part| {
        let marks = parts[0].marks.iter();
        let mut pairs = marks.flat_map(|a| other.marks.iter().map(|b| [a.0, b.0]));
        Some(pairs.find(|&[a, b]| geometry.sees(a, b))?.map(|cell| geometry.shape.cell_at(cell)))
    };
    colours.map(meeting).collect()
}
