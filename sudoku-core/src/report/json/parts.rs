//! The engines' own answers. Alone, each has the fields that it adds to its report.

use serde::{Serialize, Serializer};

use super::fields::{Fields, Map, Voice, Written, serialize_fields};
use super::steps::{Reveal, Wording, shown};
use crate::board::{Candidate, Conflict, House};
use crate::generator::Generated;
use crate::logic::{Advice, Detail, Ending, Grade, Hint, Mistake, Passage, SolvePath};
use crate::report::explain::verdict;
use crate::report::hint::{reveal_message, status_of};
use crate::solver::{Event, SolveError};

serialize_fields!(Candidate, Conflict, Mistake, Event, Grade, Generated, Hint, SolvePath);

impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Fields for Candidate {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("cell", self.cell)?;
        map.put("digit", self.digit)
    }
}

impl Fields for Conflict {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("digit", self.digit)?;
        map.put("house", self.house)?;
        map.put("cells", &self.cells)
    }
}

impl Fields for Mistake {
    /// Without the digit, which could give the answer away.
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("cell", self.cell)?;
        map.put("kind", self.kind)
    }
}

impl Fields for Event {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("event", self.name())?;
        self.candidate().write(map)
    }
}

impl Fields for Grade {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        write_figures(map, self)?;
        map.put("exact", self.is_exact())
    }
}

pub(super) fn write_figures<M: Map>(map: &mut M, grade: &Grade) -> Written<M> {
    map.put_some("rating", grade.rating)?;
    map.put_some("pearl", grade.pearl)?;
    map.put_some("diamond", grade.diamond)?;
    map.put("difficulty", grade.difficulty)?;
    map.put_some("technique", grade.technique)?;
    map.put_some("effort", grade.effort)?;
    map.put_some("minutes", grade.minutes)
}

impl Fields for Generated {
    /// Its boards are in their stored form, which names boxes that are not the default.
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("puzzle", &self.puzzle)?;
        map.put("solution", &self.solution)?;
        map.put_symbols(self.alphabet)?;
        map.put("index", self.index)
    }
}

impl Fields for Hint {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("status", status_of(self))?;
        let steps = match &self.advice {
            Advice::Steps(steps) | Advice::Choices(steps) => &steps[..],
            _ => &[],
        };
        let passages = Vec::from_iter(steps.iter().map(Passage::Step));
        write_advice(map, self, &passages, Detail::Full, Voice::PLAIN)
    }
}

/// `passages` are the hint's steps, if it has any.
pub(super) fn write_advice<M: Map>(
    map: &mut M,
    hint: &Hint,
    passages: &[Passage<'_>],
    detail: Detail,
    voice: Voice<'_>,
) -> Written<M> {
    map.put_any("marks-used", &hint.marks_used)?;
    match &hint.advice {
        Advice::Solved => Ok(()),
        Advice::Conflicts(conflicts) => {
            map.put_error(Some(&SolveError::Conflict { conflicts: conflicts.clone() }), voice)
        }
        Advice::Violations(violations) => {
            map.put_error(Some(&SolveError::Violation { violations: violations.clone() }), voice)
        }
        Advice::Fix(mistakes) => map.put("mistakes", mistakes),
        Advice::Steps(_) | Advice::Choices(_) => {
            map.put("steps", shown(passages, detail, voice, Wording::Full))
        }
        &Advice::Reveal { placement, ending, has_steps } => {
            let message = reveal_message(placement, ending, has_steps);
            map.put("steps", [Reveal { placement, message, voice }])
        }
    }
}

impl Fields for SolvePath {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let passages = Vec::from_iter(self.steps.iter().map(Passage::Step));
        write_path(map, self, &passages, Voice::PLAIN, Wording::Full)
    }
}

/// `passages` are the path's steps.
pub(super) fn write_path<M: Map>(
    map: &mut M,
    path: &SolvePath,
    passages: &[Passage<'_>],
    voice: Voice<'_>,
    wording: Wording,
) -> Written<M> {
    let is_solved = path.ending == Ending::Solved;
    map.put_some("error", (!is_solved).then(|| voice.say(&verdict(path))))?;
    map.put_board(
        if is_solved { "solution" } else { "reached" },
        Some(&path.board),
        voice.alphabet,
    )?;
    map.put("steps", shown(passages, Detail::Full, voice, wording))
}
