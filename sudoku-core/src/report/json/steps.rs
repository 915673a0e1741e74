//! Steps, with their chains.

use super::fields::{Fields, List, Map, Text, Written, serialize_fields};
use crate::board::{Alphabet, Candidate};
use crate::logic::{Chain, Claim, Detail, Group, Link, LinkKind, Step};

serialize_fields!(Step, ShownStep<'_>, Reveal, Group, Chain, Link, Claim);

/// A step, with no more in it than `detail` gives away.
pub(in crate::report) struct ShownStep<'a> {
    pub step: &'a Step,
    pub detail: Detail,
    pub alphabet: Alphabet,
    pub wording: Wording,
}

/// How much a step has besides its bare data.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::report) enum Wording {
    Full,
    /// A step within a chain has no explanation: the outer step's covers it.
    Inner,
    /// Nor its notation and groups, which say again what its other fields do.
    None,
}

impl Fields for ShownStep<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let Self { step, detail, alphabet, wording } = *self;
        if detail >= Detail::Technique {
            map.put("technique", step.technique)?;
            map.put_some("pattern", step.pattern)?;
            map.put_some("rating", step.rating)?;
        }
        map.put_some(
            "explanation",
            (wording == Wording::Full).then(|| Text(step.explain(detail).alphabet(alphabet))),
        )?;
        map.put_any("houses", &step.houses)?;
        if detail == Detail::Full || step.houses.is_empty() {
            map.put("cells", &step.cells)?;
        }
        if detail == Detail::Full {
            map.put("candidates", &step.candidates)?;
            map.put_any("chains", &step.chains)?;
            map.put("placements", &step.placements)?;
            map.put("eliminations", &step.eliminations)?;
            map.put_some("rule", step.rule.as_ref())?;
            map.put_some("total", step.total)?;
            map.put_any("combinations", &step.combinations)?;
        }
        if detail == Detail::Full && wording != Wording::None {
            map.put("groups", &step.groups)?;
            map.put("notation", step.notation(alphabet))?;
        }
        Ok(())
    }
}

pub(super) fn shown(
    steps: &[Step],
    detail: Detail,
    alphabet: Alphabet,
    wording: Wording,
) -> impl serde::Serialize {
    List(steps.iter().map(move |step| ShownStep { step, detail, alphabet, wording }))
}

impl Fields for Step {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        ShownStep {
            step: self,
            detail: Detail::Full,
            alphabet: Alphabet::Standard,
            wording: Wording::Full,
        }
        .write(map)
    }
}

/// A digit from the solution, in the form of a step.
pub(super) struct Reveal {
    pub placement: Candidate,
    pub explanation: String,
}

impl Fields for Reveal {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("technique", "reveal")?;
        map.put("explanation", &self.explanation)?;
        map.put("cells", [self.placement.cell])?;
        map.put("placements", [self.placement])?;
        map.put("eliminations", [self.placement; 0])
    }
}

impl Fields for Group {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("role", self.role)?;
        map.put_some("house", self.house)?;
        map.put_some("rule", self.rule.as_ref())?;
        map.put("cells", &self.cells)?;
        map.put("candidates", &self.candidates)
    }
}

impl Fields for Chain {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("assumption", self.assumption)?;
        map.put("links", &self.links)
    }
}

impl Fields for Link {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("from", &self.from)?;
        map.put("to", self.to)?;
        match &self.kind {
            LinkKind::Cell | LinkKind::Peers => Ok(()),
            LinkKind::Rule(rule) => map.put("rule", rule),
            LinkKind::Area { houses, cells } => {
                map.put("houses", houses)?;
                map.put("cells", cells)
            }
            LinkKind::House(house) => map.put("house", house),
            LinkKind::Step(step) => map.put(
                "step",
                ShownStep {
                    step,
                    detail: Detail::Full,
                    alphabet: Alphabet::Standard,
                    wording: Wording::Inner,
                },
            ),
        }
    }
}

impl Fields for Claim {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        self.candidate.write(map)?;
        map.put("holds", self.holds)
    }
}
