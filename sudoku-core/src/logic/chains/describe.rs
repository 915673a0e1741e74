//! Laying out a chain of the scale as the links of a [`Step`].

use super::groups::{candidates_of, house_of};
use super::memory::Chains;
use super::proof::Ground;
use crate::board::HouseKind;
use crate::board::geometry::Geometry;
use crate::budget::{Budget, GaveUp};
use crate::lists::sorted;
use crate::logic::engine::{Deduction, Form, Marks, Node, Reason, Sketch};
use crate::logic::steps::{Chain, Claim, Description, Link, LinkKind, Step};
use crate::logic::table::{Finder, SCALE, Technique};

impl Description<'_> {
    pub fn lay_out_chains(
        &self,
        sketch: &Sketch,
        chains: &mut Chains,
        step: &mut Step,
        premises: &mut Marks,
    ) -> Result<(), GaveUp> {
        let (grid, geometry) = (self.grid, &*self.grid.geometry);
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
                        let inner =
                            Description { grid: &grid, technique, deduction: &inner, ..*self };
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
    Deduction { placement, ..Deduction::new(rating, reason, removals) }
}
