//! The reports: the subject's fields, and then the answer's.

use super::fields::{Fields, List, Map, Pairs, Text, Voice, Written, serialize_fields};
use super::parts::{write_advice, write_figures, write_path};
use super::steps::Wording;
use crate::board::{Candidates, Puzzle, Rule};
use crate::format::SukakuText;
use crate::language::message;
use crate::report::{
    ExplainReport, GenerateReport, HintReport, RateReport, ReadErrorReport, ReadReport,
    SolveReport, Status, Subject, ValidateReport,
};
use crate::solver::Clash;

serialize_fields!(
    Clash,
    ExplainReport<'_>,
    GenerateReport,
    HintReport<'_>,
    RateReport<'_>,
    ReadErrorReport<'_>,
    ReadReport<'_>,
    SolveReport<'_>,
    ValidateReport<'_>,
);

impl Subject<'_> {
    fn write<M: Map>(&self, map: &mut M, status: Status) -> Written<M> {
        self.write_with(map, status, None)
    }

    /// `candidates` without a `position` are a Sukaku's, and bind a search.
    fn write_with<M: Map>(
        &self,
        map: &mut M,
        status: Status,
        candidates: Option<&Candidates>,
    ) -> Written<M> {
        let (position, alphabet) = (&*self.position, self.alphabet);
        map.put("record", self.number)?;
        map.put_puzzle(position.clues(), alphabet)?;
        map.put("status", status)?;
        if position.givens().is_some() && (position.has_entries() || position.has_marks()) {
            map.put_board("position", Some(position.board()), alphabet)?;
        }
        let marks = (candidates.is_none() && position.has_marks()).then(|| position.candidates());
        if let Some(candidates) = candidates.or(marks.as_ref()) {
            map.put("candidates", Text(SukakuText::new(candidates, alphabet).without_box()))?;
        }

        let meta = self.record.map(|record| record.meta()).filter(|meta| meta.len() > 0);
        map.put_some("meta", meta.map(Pairs))
    }
}

impl Fields for ReadReport<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        self.subject.write(map, self.status)?;
        map.put_board("solution", self.solution.as_ref(), self.subject.alphabet)?;
        map.put_some("error", self.error.as_ref())
    }
}

impl Fields for ReadErrorReport<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("record", self.number)?;
        map.put("puzzle", ())?;
        map.put("status", self.status)?;
        map.put("file", self.file)?;
        map.put_some("line", self.error.line())?;
        map.put_some("column", self.error.column())?;
        map.put("error", Text(self.error.kind()))
    }
}

impl Fields for SolveReport<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let alphabet = self.subject.alphabet;
        self.subject.write_with(map, self.status, self.candidates.as_ref())?;
        map.put_board("solution", self.solution.as_ref(), alphabet)?;
        map.put_board("other-solution", self.other_solution.as_ref(), alphabet)?;
        map.put_some("count", self.count)?;
        map.put_some("exact", self.count.map(|_| self.is_exact))?;
        map.put_error(self.error.as_ref(), Voice::of(&self.subject))?;
        if self.shows_statistics {
            map.put("nodes", self.statistics.nodes)?;
            map.put("guesses", self.statistics.guesses)?;
            map.put("backtracks", self.statistics.backtracks)?;
        }
        Ok(())
    }
}

impl Fields for ValidateReport<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let alphabet = self.subject.alphabet;
        self.subject.write(map, self.status)?;
        map.put_board("solution", self.solution.as_ref(), alphabet)?;
        map.put_board("other-solution", self.other_solution.as_ref(), alphabet)?;
        map.put_some("minimal", self.is_minimal())?;
        map.put_some(
            "spare-rules",
            Some(&self.spare_rules).filter(|it| !it.is_empty()).map(|it| texts(it)),
        )?;
        map.put_any("mistakes", &self.mistakes)?;
        map.put_some("clash", self.clash.as_ref())?;
        let Some(stored) = &self.stored_solution_error else {
            return match &self.clash {
                Some(clash) => {
                    let cause = message!("no-solution-because", clash = clash.message());
                    map.put("error", self.subject.say(&cause))
                }
                None => map.put_error(self.error.as_ref(), Voice::of(&self.subject)),
            };
        };
        map.put_any("conflicts", self.conflicts())?;
        map.put_any("violations", self.violations())?;
        map.put("error", self.subject.say(&stored.message()))
    }
}

impl Fields for Clash {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("rules", texts(&self.rules))?;
        map.put("cells", &self.cells)?;
        map.put_some("least", (!self.is_least).then_some(false))
    }
}

fn texts(rules: &[Rule]) -> impl serde::Serialize {
    List(rules.iter().map(Text))
}

impl Fields for HintReport<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let candidates = self.shows_candidates.then(|| self.subject.position.candidates());
        self.subject.write_with(map, self.status, candidates.as_ref())?;
        match &self.hint {
            Ok(hint) => {
                write_advice(map, hint, &self.passages(), self.detail, Voice::of(&self.subject))
            }
            Err(_) => {
                map.put_some("clash", self.clash.as_ref())?;
                map.put("error", self.sentences().join(" "))
            }
        }
    }
}

impl Fields for ExplainReport<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        self.subject.write(map, self.status)?;
        match &self.path {
            Ok(path) => {
                let wording = if self.shows_prose { Wording::Full } else { Wording::None };
                write_path(map, path, &self.passages(), Voice::of(&self.subject), wording)
            }
            Err(error) => map.put_error(Some(error), Voice::of(&self.subject)),
        }
    }
}

impl Fields for RateReport<'_> {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        self.subject.write(map, self.status)?;
        match &self.grade {
            Ok(grade) => {
                grade.write(map)?;
                map.put_some("error", self.remark().filter(|_| self.status == Status::GaveUp))
            }
            Err(error) => map.put_error(Some(error), Voice::of(&self.subject)),
        }
    }
}

impl Fields for GenerateReport {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        let made = &self.generated;
        // From the index, so that a slice of a run has the same bytes as its part of the whole.
        map.put("record", made.index.saturating_add(1))?;
        map.put_puzzle(&made.puzzle, self.alphabet)?;
        map.put("status", Status::Unique)?;
        if let Some(game) = &made.practice {
            map.put_board("position", Some(game.board()), self.alphabet)?;
            map.put(
                "candidates",
                Text(SukakuText::new(&game.candidates(), self.alphabet).without_box()),
            )?;
        }
        map.put_board("solution", Some(&made.solution), self.alphabet)?;
        self.grade.as_ref().map_or(Ok(()), |grade| write_figures(map, grade))?;
        map.put("clues", made.puzzle.clue_count())?;
        // The seed is text, since JavaScript rounds large numbers.
        map.put("seed", Text(self.seed))?;
        map.put("index", made.index)
    }
}
