//! The next step of a game, or the mistake in it.

use super::{Status, Subject};
use crate::board::{Candidate, Cell};
use crate::language::{Join, Message, and, message};
use crate::logic::{Advice, Detail, Ending, Hint, Logic, Passage, marks_to_write};
use crate::solver::{Clash, SolveError, Solver};

/// What a player should do next: what `sudoku hint` writes.
///
/// ```
/// use sudoku_core::{Board, Detail, HintReport, Logic};
///
/// let board: Board = "..4.3......2.1..".parse()?;
/// let report = HintReport::new(&Logic::new(), &board).detail(Detail::Location);
/// assert!(report.sentences()[0].starts_with("Look at"));
/// # Ok::<(), sudoku_core::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HintReport<'a> {
    /// The game.
    pub subject: Subject<'a>,
    /// What is known of the puzzle, or what is wrong with the game.
    pub status: Status,
    /// The advice, or why there is none.
    pub hint: Result<Hint, SolveError>,
    /// If there is no solution, what cannot hold together.
    pub clash: Option<Clash>,
    /// How much the words and the serialised steps give away.
    pub detail: Detail,
    /// Whether the candidates are serialised even where the player has marked none.
    pub shows_candidates: bool,
    /// Whether the steps before the last are routine, to be said in one line.
    is_brief: bool,
}

impl<'a> HintReport<'a> {
    /// Asks `logic` for a hint, to be given in full.
    pub fn new(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let hint = logic.hint(&subject.position);
        Self::of(logic, subject, hint)
    }

    /// Asks `logic` for the one step that matters now: what `sudoku hint --next` writes.
    pub fn next(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let hint = logic.hint_next(&subject.position);
        Self { is_brief: !logic.partial_marks, ..Self::of(logic, subject, hint) }
    }

    /// Asks `logic` for every step that can be taken now: what `sudoku hint --all` writes.
    pub fn all(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let hint = logic.hint_all(&subject.position);
        Self::of(logic, subject, hint)
    }

    fn of(logic: &Logic, subject: Subject<'a>, hint: Result<Hint, SolveError>) -> Self {
        let clash = matches!(hint, Err(SolveError::NoSolution))
            .then(|| Solver::new().budget(logic.budget.clone()).clash(&subject).ok()?);
        let status = hint.as_ref().map_or_else(Status::from, status_of);
        Self {
            subject,
            status,
            hint,
            clash: clash.flatten(),
            detail: Detail::Full,
            shows_candidates: false,
            is_brief: false,
        }
    }

    /// Chooses how much to give away.
    #[must_use]
    pub fn detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Chooses whether the candidates are serialised even where the player has marked none.
    #[must_use]
    pub fn show_candidates(self, shows_candidates: bool) -> Self {
        Self { shows_candidates, ..self }
    }

    /// The advice, if there is any.
    pub fn advice(&self) -> Option<&Advice> {
        self.hint.as_ref().ok().map(|hint| &hint.advice)
    }

    /// The cells that are in a conflict, a mistake or the clash.
    pub fn wrong_cells(&self) -> Vec<Cell> {
        match self.advice() {
            Some(Advice::Conflicts(all)) => all.iter().flat_map(|it| it.cells.clone()).collect(),
            Some(Advice::Violations(all)) => all.iter().flat_map(|it| it.cells.clone()).collect(),
            Some(Advice::Fix(mistakes)) => mistakes.iter().map(|mistake| mistake.cell).collect(),
            _ => self
                .clash
                .iter()
                .flat_map(|it| it.all_cells(self.subject.position.shape()))
                .collect(),
        }
    }

    /// The steps as they are told: each by itself, or with the routine in one passage.
    pub fn passages(&self) -> Vec<Passage<'_>> {
        match self.advice() {
            Some(Advice::Steps(steps)) if self.is_brief && steps.len() > 1 => {
                let (routine, last) = steps.split_at(steps.len() - 1);
                vec![Passage::Routine(routine), Passage::Step(&last[0])]
            }
            Some(Advice::Steps(steps) | Advice::Choices(steps)) => {
                steps.iter().map(Passage::Step).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What follows the steps: that they rely on the player's pencil marks, and the marks to write
    /// down, where either is so. It names cells only in full detail.
    pub fn marks_note(&self) -> Option<String> {
        let last = self.passages().pop().and_then(|it| it.steps().last());
        let marks = last.filter(|it| self.detail == Detail::Full && !it.marks.is_empty());
        let marks = marks.map(|it| self.subject.say(&marks_to_write(&it.marks)));
        self.marks_used_note().into_iter().chain(marks).reduce(|first, then| first + " " + &then)
    }

    pub(super) fn marks_used_note(&self) -> Option<String> {
        let Hint { advice, marks_used, .. } = self.hint.as_ref().ok()?;
        Some(self.subject.say(&match marks_used.len() {
            0 => return None,
            _ if matches!(advice, Advice::Choices(_)) => message!("marks-used-by-some"),
            ..=8 if self.detail == Detail::Full && !self.is_brief => {
                message!("marks-used-in", cells = and(marks_used))
            }
            _ => message!("marks-used"),
        }))
    }

    /// The hint in words: an item for each passage, conflict or mistake, or else just one. The last
    /// step's ends with any [`marks_note`](Self::marks_note).
    pub fn sentences(&self) -> Vec<String> {
        let mut items = Vec::from_iter(self.messages().iter().map(|it| self.subject.say(it)));
        if let (Some(last), Some(note)) = (items.last_mut(), self.marks_note()) {
            *last += &format!(" {note}");
        }
        items
    }

    fn messages(&self) -> Vec<Message> {
        let conflict = |conflict: Message| message!("hint-conflict", conflict);
        match self.hint.as_ref().map(|hint| &hint.advice) {
            Ok(Advice::Steps(_) | Advice::Choices(_)) => {
                self.passages().iter().map(|it| it.message(self.detail)).collect()
            }
            Ok(Advice::Fix(all)) => {
                all.iter().map(|it| message!("hint-mistake", mistake = it.message())).collect()
            }
            Ok(Advice::Conflicts(all)) => all.iter().map(|it| conflict(it.message())).collect(),
            Ok(Advice::Violations(all)) => all.iter().map(|it| conflict(it.message())).collect(),
            Ok(&Advice::Reveal { placement, ending, has_steps }) => {
                vec![reveal_message(placement, ending, has_steps)]
            }
            Ok(Advice::Solved) => vec![message!("hint-solved")],
            Err(SolveError::NoSolution) => {
                let verdict = match self.subject.position.givens() {
                    Some(_) => message!("hint-bad-givens"),
                    None => message!("hint-dead-end"),
                };
                let clash = self.clash.iter().map(|it| message!("sentence", clause = it.message()));
                vec![message!(
                    "verbatim",
                    text = Join::Sentences.of([verdict].into_iter().chain(clash))
                )]
            }
            Err(error) => vec![message!("hint-none", cause = error.message())],
        }
    }
}

pub(super) fn status_of(hint: &Hint) -> Status {
    match hint.advice {
        Advice::Solved => Status::Complete,
        Advice::Conflicts(_) | Advice::Violations(_) => Status::Conflict,
        Advice::Fix(_) => Status::Mistake,
        Advice::Reveal { ending: Ending::GaveUp(_), .. } => Status::GaveUp,
        Advice::Steps(_) | Advice::Choices(_) | Advice::Reveal { .. } => hint.uniqueness.into(),
    }
}

pub(super) fn reveal_message(placement: Candidate, ending: Ending, has_steps: bool) -> Message {
    let cause = match ending {
        Ending::GaveUp(reason) if has_steps => {
            message!("reveal-no-digit", reason = reason.message())
        }
        Ending::GaveUp(reason) => message!("reveal-gave-up", reason = reason.message()),
        _ if has_steps => message!("reveal-only-notes"),
        Ending::Stuck | Ending::Solved => message!("reveal-stuck"),
    };
    message!("hint-reveal", cause, cell = placement.cell, digit = placement.digit)
}
