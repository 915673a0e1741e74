//! Turning a deduction into a [`Step`].

use super::candidate_grid::CandidateGrid;
use super::chains::{Chains, Ground, candidates_of, house_of};
use super::deduction::{Deduction, Marks, Part};
use super::finding::each_candidate;
use super::group::{Group, Role};
use super::ladder::SCALE;
use super::outline::outline;
use super::rating::Rating;
use super::reason::{Argument, Reason};
use super::row::Finder;
use super::sketch::{Form, Node, Sketch};
use super::step::{Chain, Claim, Link, LinkKind, Step};
use super::technique::Technique;
use crate::bits::members;
use crate::board::geometry::Geometry;
use crate::board::{HouseKind, Shape};
use crate::budget::{Budget, GaveUp};
use crate::lists::sorted;

/// A step, with what it needs and does in plain indices.
#[derive(Clone)]
pub(super) struct Described {
    pub step: Step,
    /// Even on a board where the step shows none.
    pub rating: Rating,
    /// The candidates that have to be gone before it can be taken.
    pub premises: Marks,
    pub removals: Marks,
    pub placement: Option<(usize, usize)>,
}

impl Described {
    /// Whether it can be taken just as it is in another grid of the same solve.
    pub fn holds_in(&self, grid: &CandidateGrid) -> bool {
        self.premises.iter().all(|&(cell, digits)| grid.digits(cell) & digits == 0)
            && self.removals.iter().all(|&(cell, digits)| grid.digits(cell) & digits == digits)
    }
}

/// It takes no budget: retracing a chain is a small part of the work that found it.
pub(super) fn describe(
    grid: &CandidateGrid,
    chains: &mut Chains,
    technique: Technique,
    deduction: &Deduction,
) -> Result<Described, GaveUp> {
    let mut premises = Marks::new();
    let step = Description { grid, technique, deduction }.step(chains, &mut premises)?;
    premises.iter_mut().for_each(|(cell, digits)| *digits &= !grid.digits(*cell));
    let (removals, placement) = (deduction.removals.clone(), deduction.placement);
    Ok(Described { step, rating: deduction.rating, premises, removals, placement })
}

/// A deduction with the grid in which it holds, which inside a chain is only a supposed one.
struct Description<'a> {
    grid: &'a CandidateGrid,
    technique: Technique,
    deduction: &'a Deduction,
}

impl Description<'_> {
    fn step(&self, chains: &mut Chains, premises: &mut Marks) -> Result<Step, GaveUp> {
        let (grid, geometry) = (self.grid, self.grid.geometry);
        let Deduction { pattern, rating, reason, placement, ref parts, ref removals } =
            *self.deduction;
        let public = |(cell, digit)| geometry.public_candidate(cell, digit);
        let mut needs = |cell, digits| premises.push((cell, digits & geometry.all()));
        reason.premises(grid, placement, &mut needs);
        parts.iter().for_each(|part| part.premises(grid, &mut needs));

        let (outlined, sequel) = outline(grid, reason, placement);
        let mut step = Step {
            pattern,
            rating: (geometry.shape == Shape::CLASSIC).then_some(rating),
            groups: parts.iter().chain(&outlined).map(|part| self.group(part)).collect(),
            placements: placement.into_iter().map(public).collect(),
            eliminations: sorted(each_candidate(removals).map(public)),
            ..Step::blank(self.technique, rating.difficulty(), geometry.shape, reason)
        };
        let sequel = sequel.map(|part| self.group(&part));
        match reason {
            Reason::Chain(sketch) => self.lay_out_chains(&sketch, chains, &mut step, premises)?,
            Reason::Players(Argument::Chain | Argument::Ring) => {
                step.chains.extend(line(geometry, &step.groups))
            }
            Reason::Players(Argument::ColourTrap | Argument::ColourWrap | Argument::Blossom) => {}
            _ => {
                step.houses = step.groups.iter().chain(&sequel).filter_map(|it| it.house).collect()
            }
        }
        step.candidates = sorted(step.groups.iter().flat_map(|it| &it.candidates).copied());
        step.cells = sorted(step.groups.iter().flat_map(|it| &it.cells).copied());
        step.groups.extend(sequel);
        Ok(step)
    }

    fn group(&self, part: &Part) -> Group {
        let geometry = self.grid.geometry;
        let candidates = each_candidate(&part.marks);
        Group {
            role: part.role,
            house: part.house.map(|house| geometry.public_house(house)),
            cells: sorted(part.marks.iter().map(|mark| geometry.shape.cell_at(mark.0))),
            candidates: sorted(
                candidates.map(|(cell, digit)| geometry.public_candidate(cell, digit)),
            ),
        }
    }

    fn lay_out_chains(
        &self,
        sketch: &Sketch,
        chains: &mut Chains,
        step: &mut Step,
        premises: &mut Marks,
    ) -> Result<(), GaveUp> {
        let (grid, geometry) = (self.grid, self.grid.geometry);
        let meter = &mut Budget::unlimited().meter(1);
        let mut proofs = chains.prove(grid, sketch, meter)?;
        let named = chains.name(grid, sketch, meter)?;
        step.pattern = named.map(|(pattern, _)| pattern);
        if let Some((_, Some(groups))) = named {
            let inner_links = proofs.iter_mut().flat_map(|proof| proof.links.iter_mut().skip(1));
            inner_links.zip(groups).for_each(|(link, group)| link.2 = Ground::Group(group));
        }
        let whole = |group| candidates_of(group).map(|(cell, digit)| (cell, 1 << digit));
        if let Form::Cases { group } = sketch.form {
            premises.extend(whole(group.into()));
            step.houses.extend(house_of(group.into()).map(|house| geometry.public_house(house)));
        }
        for proof in proofs {
            let mut chain =
                Chain { assumption: claim(geometry, proof.assumption), links: Vec::new() };
            for (node, parents, ground) in proof.links {
                let kind = match ground {
                    Ground::Group(group) => {
                        premises.extend(whole(group).filter(|_| node.is_on()));
                        house_of(group)
                            .map_or(LinkKind::Cell, |it| LinkKind::House(geometry.public_house(it)))
                    }
                    Ground::Inference { reason, grid } => {
                        let technique = inner_technique(geometry, reason);
                        let inner = inner_deduction(technique, reason, node);
                        let inner = Description { grid: &grid, technique, deduction: &inner };
                        LinkKind::Step(Box::new(inner.step(chains, premises)?))
                    }
                };
                let from = sorted(parents.into_iter().map(|parent| claim(geometry, parent)));
                chain.links.push(Link { from, to: claim(geometry, node), kind });
            }
            step.groups.extend(chain.groups());
            step.chains.push(chain);
        }
        Ok(())
    }
}

fn claim(geometry: &Geometry, node: Node) -> Claim {
    Claim { candidate: geometry.public_candidate(node.cell(), node.digit()), holds: node.is_on() }
}

/// The technique of a pattern or a chain that a dynamic chain has used.
fn inner_technique(geometry: &Geometry, reason: Reason) -> Technique {
    let is_box = |house| geometry.public_house(house).kind() == HouseKind::Box;
    match reason {
        Reason::Intersection { base, .. } if is_box(base) => Technique::Pointing,
        Reason::Intersection { .. } => Technique::Claiming,
        Reason::HiddenSet(_) => Technique::HiddenPair,
        Reason::NakedSet(_) => Technique::NakedPair,
        Reason::Chain(Sketch { kind, .. }) => {
            let finds_it = |technique: &Technique| match technique.row().finder {
                Finder::Chains(kinds) => kinds.contains(&kind),
                _ => false,
            };
            SCALE.iter().copied().find(finds_it).unwrap_or(Technique::ForcingChain)
        }
        _ => Technique::XWing,
    }
}

/// What a pattern or an inner chain does for a dynamic chain, which is to turn `node` off.
fn inner_deduction(technique: Technique, reason: Reason, node: Node) -> Deduction {
    let (rating, placed) = match reason {
        Reason::Chain(inner) => (inner.rating, inner.placement()),
        _ => (technique.base(), None),
    };
    let placement = placed.map(|node| (node.cell(), node.digit()));
    let removals = Vec::from_iter(placed.is_none().then_some((node.cell(), 1 << node.digit())));
    Deduction { pattern: None, rating, reason, parts: Vec::new(), placement, removals }
}

/// An alternating chain link by link, if each of its `groups` is a single candidate.
fn line(geometry: &Geometry, groups: &[Group]) -> Option<Chain> {
    let claim = |group: &Group| match group.candidates[..] {
        [candidate] => Some(Claim { candidate, holds: group.role == Role::On }),
        _ => None,
    };
    let houses = |it: Claim| Some(geometry.house_set(geometry.shape.index_of(it.candidate.cell)?));
    let shared = |a, b| Some(geometry.public_house(members(houses(a)? & houses(b)?).last()?));
    let link = |pair: &[Group]| {
        let (from, to) = (claim(&pair[0])?, claim(&pair[1])?);
        let kind = if from.candidate.cell == to.candidate.cell {
            LinkKind::Cell
        } else {
            LinkKind::House(pair[1].house.filter(|_| to.holds).or_else(|| shared(from, to))?)
        };
        Some(Link { from: vec![from], to, kind })
    };
    let links = groups.windows(2).map(link).collect::<Option<_>>()?;
    Some(Chain { assumption: claim(&groups[0])?, links })
}
