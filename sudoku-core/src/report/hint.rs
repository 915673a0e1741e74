//! The next step of a game, or the mistake in it.

use super::{Status, Subject};
use crate::board::{Alphabet, Candidate, Cell, Shape};
use crate::lists::and;
use crate::logic::{Advice, Detail, Ending, Hint, Logic, Step};
use crate::solver::SolveError;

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
    /// How much the words and the serialised steps give away.
    pub detail: Detail,
    /// Whether the candidates are serialised even where the player has marked none.
    pub shows_candidates: bool,
}

impl<'a> HintReport<'a> {
    /// Asks `logic` for a hint, to be given in full.
    pub fn new(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let hint = logic.hint(&subject.position);
        Self::of(subject, hint)
    }

    /// Asks `logic` for every step that can be taken now: what `sudoku hint --all` writes.
    pub fn all(logic: &Logic, subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let hint = logic.hint_all(&subject.position);
        Self::of(subject, hint)
    }

    fn of(subject: Subject<'a>, hint: Result<Hint, SolveError>) -> Self {
        let status = hint.as_ref().map_or_else(Status::from, status_of);
        Self { subject, status, hint, detail: Detail::Full, shows_candidates: false }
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

    /// The cells that are in a conflict or a mistake.
    pub fn wrong_cells(&self) -> Vec<Cell> {
        match self.advice() {
            Some(Advice::Conflicts(all)) => all.iter().flat_map(|it| it.cells.clone()).collect(),
            Some(Advice::Violations(all)) => all.iter().flat_map(|it| it.cells.clone()).collect(),
            Some(Advice::Fix(mistakes)) => mistakes.iter().map(|mistake| mistake.cell).collect(),
            _ => Vec::new(),
        }
    }

    /// A sentence to say that the steps rely on the player's pencil marks, if they do. It names the
    /// cells only in full detail.
    pub fn marks_note(&self) -> Option<String> {
        let cells = &self.hint.as_ref().ok()?.marks_used;
        let is_list = matches!(self.advice(), Some(Advice::Choices(_)));
        Some(match cells.len() {
            0 => return None,
            _ if is_list => "(Some of these steps rely on your pencil marks.)".into(),
            ..=8 if self.detail == Detail::Full => {
                format!("This relies on your pencil marks in {}.", and(cells))
            }
            _ => "This relies on your pencil marks.".into(),
        })
    }

    /// The hint in words: an item for each step, conflict or mistake, or else just one. The last
    /// step's ends with any [`marks_note`](Self::marks_note).
    pub fn sentences(&self) -> Vec<String> {
        let (position, alphabet) = (&self.subject.position, self.subject.alphabet);
        let explain = |step: &Step| step.explain(self.detail).alphabet(alphabet).to_string();
        match self.hint.as_ref().map(|hint| &hint.advice) {
            Ok(Advice::Steps(steps) | Advice::Choices(steps)) => {
                let mut items: Vec<String> = steps.iter().map(explain).collect();
                if let (Some(last), Some(note)) = (items.last_mut(), self.marks_note()) {
                    *last += &format!(" {note}");
                }
                items
            }
            Ok(Advice::Fix(all)) => all.iter().map(|it| format!("Mistake: {it}.")).collect(),
            Ok(Advice::Conflicts(all)) => {
                all.iter().map(|it| format!("Conflict: {}.", it.in_alphabet(alphabet))).collect()
            }
            Ok(Advice::Violations(all)) => {
                all.iter().map(|it| format!("Conflict: {}.", it.in_alphabet(alphabet))).collect()
            }
            Ok(&Advice::Reveal { placement, ending }) => {
                vec![reveal_words(placement, ending, position.shape(), alphabet)]
            }
            Ok(Advice::Solved) => vec!["Solved: the grid is full and breaks no rule.".into()],
            Err(SolveError::NoSolution) if position.givens().is_some() => vec![
                "No solution: the givens themselves cannot be completed. Check that they were \
                 copied correctly."
                    .into(),
            ],
            Err(SolveError::NoSolution) => vec![
                "No solution: no rule is broken yet, but this position cannot be completed.".into(),
            ],
            Err(error) => vec![format!("No hint: {}.", error.in_alphabet(alphabet))],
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

pub(super) fn reveal_words(
    Candidate { cell, digit }: Candidate,
    ending: Ending,
    shape: Shape,
    alphabet: Alphabet,
) -> String {
    let why = match ending {
        Ending::GaveUp(reason) => format!("{reason} before a deduction was found"),
        Ending::Stuck | Ending::Solved => "no technique in use gets any further".to_owned(),
    };
    format!("Reveal: {why}. In a solution, {cell} is {}.", alphabet.symbol(shape, digit))
}
