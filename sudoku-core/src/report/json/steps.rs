//! Steps, with their chains.

use super::fields::{Fields, List, Map, Voice, Written, serialize_fields};
use crate::board::{Candidate, Cell, DigitSet};
use crate::language::Message;
use crate::lists::sorted;
use crate::logic::{Chain, Claim, Detail, Group, Link, LinkKind, Passage, Step};

serialize_fields!(Step, ShownStep<'_>, Reveal<'_>, Marked, Group, Chain, Link, Claim);

/// A step or some routine, with no more in it than `detail` gives away.
pub(in crate::report) struct ShownStep<'a> {
    pub passage: Passage<'a>,
    pub detail: Detail,
    pub voice: Voice<'a>,
    pub wording: Wording,
}

/// How much a step has besides its bare data.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::report) enum Wording {
    Full,
    /// A step within a chain has no explanation: the outer step's covers it.
    Inner,
    /// No explanation, notation or groups, all of which say again what its other fields do.
    None,
}

impl Fields for ShownStep<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let Self { passage, detail, voice, wording } = *self;
        let (Passage::Step(step) | Passage::BreakIn(step)) = passage else {
            return self.write_routine(map);
        };
        map.put_some("break-in", matches!(passage, Passage::BreakIn(_)).then_some(true))?;
        if detail >= Detail::Technique {
            map.put("technique", step.technique)?;
            map.put_some("pattern", step.pattern)?;
            map.put_some("rating", step.rating)?;
            map.put_some("difficulty", step.rating.is_none().then_some(step.difficulty))?;
        }
        if wording == Wording::Full {
            map.put_words(&passage.message(detail), voice)?;
        }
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
            map.put_any("cages", &step.cages)?;
            map.put_any(
                "marks",
                &Vec::from_iter(step.marks.iter().map(|&(cell, digits)| Marked(cell, digits))),
            )?;
        }
        if detail == Detail::Full && wording != Wording::None {
            map.put("groups", &step.groups)?;
            map.put("notation", step.notation(voice.alphabet))?;
        }
        Ok(())
    }
}

impl ShownStep<'_> {
    /// Many steps as one, with all their results.
    fn write_routine<M: Map>(&self, map: &mut M) -> Written<M> {
        let steps = self.passage.steps().iter();
        map.put("technique", "routine")?;
        if self.wording == Wording::Full {
            map.put_words(&self.passage.message(self.detail), self.voice)?;
        }
        map.put("cells", sorted(steps.clone().flat_map(|step| &step.cells)))?;
        if self.detail == Detail::Full {
            map.put("placements", List(steps.clone().flat_map(|step| &step.placements)))?;
            map.put("eliminations", sorted(steps.flat_map(|step| &step.eliminations)))?;
        }
        Ok(())
    }
}

pub(super) fn shown<'a>(
    passages: &'a [Passage<'a>],
    detail: Detail,
    voice: Voice<'a>,
    wording: Wording,
) -> impl serde::Serialize {
    List(passages.iter().map(move |&passage| ShownStep { passage, detail, voice, wording }))
}

fn alone(step: &Step, wording: Wording) -> ShownStep<'_> {
    ShownStep { passage: Passage::Step(step), detail: Detail::Full, voice: Voice::PLAIN, wording }
}

impl Fields for Step {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        alone(self, Wording::Full).write(map)
    }
}

/// A cell's pencil marks.
struct Marked(Cell, DigitSet);

impl Fields for Marked {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let Self(cell, digits) = *self;
        map.put("cell", cell)?;
        map.put("digits", digits)
    }
}

/// A digit from the solution, in the form of a step.
pub(super) struct Reveal<'a> {
    pub placement: Candidate,
    pub message: Message,
    pub voice: Voice<'a>,
}

impl Fields for Reveal<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("technique", "reveal")?;
        map.put_words(&self.message, self.voice)?;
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
            LinkKind::Area { houses, cells, cages } => {
                map.put("houses", houses)?;
                map.put_any("cages", cages)?;
                map.put("cells", cells)
            }
            LinkKind::House(house) => map.put("house", house),
            LinkKind::Step(step) => map.put("step", alone(step, Wording::Inner)),
        }
    }
}

impl Fields for Claim {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        self.candidate.write(map)?;
        map.put("holds", self.holds)
    }
}
