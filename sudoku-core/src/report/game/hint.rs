//! A hint as a series of views, each of which gives away more than the one before.

use serde::{Serialize, Serializer};

use super::refusal::GameRefusal;
use super::state::{Change, Game, open_candidates};
use crate::board::{Alphabet, Candidate, Cell, DigitSet, Position, Shape};
use crate::budget::Budget;
use crate::language::Language;
use crate::logic::{Advice, Detail, Logic, Method, Mistake, Passage, Step, departures};
use crate::report::hint::HintReport;
use crate::report::json::{ShownStep, Voice, Wording};
use crate::report::subject::Subject;
use crate::solver::Solver;

#[derive(Debug, Serialize)]
pub struct Lesson {
    views: Vec<View>,
    /// What following the hint would do.
    changes: Vec<Change>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum View {
    Step {
        #[serde(flatten)]
        step: Box<Shown>,
        /// The detail, from 1 to 3.
        degree: u8,
        /// The cells of the houses to look at.
        area: Vec<Cell>,
        /// The candidates that the step reasons from.
        #[serde(skip_serializing_if = "Option::is_none")]
        grid: Option<Vec<DigitSet>>,
        /// The step's candidates by their roles, each lot with the key and the words of its name.
        parts: Vec<(String, String, Vec<Candidate>)>,
        /// What to pencil in before it.
        #[serde(skip_serializing_if = "Option::is_none")]
        routine: Option<String>,
        /// That the hint relies on the player's marks.
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    },
    Reveal {
        explanation: String,
        cells: [Cell; 1],
        placements: [Candidate; 1],
    },
    Words {
        explanation: String,
        wrong: Vec<Cell>,
    },
}

/// A step as `sudoku hint` writes it at this detail.
#[derive(Debug)]
struct Shown(Step, Detail, Language, Shape, Alphabet);

impl Serialize for Shown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(ref step, detail, ref language, shape, alphabet) = *self;
        let (passage, voice) = (Passage::Step(step), Voice { language, shape, alphabet });
        ShownStep { passage, detail, voice, wording: Wording::Full }.serialize(serializer)
    }
}

pub fn hint(game: &Game, budget: &Budget, language: &Language) -> Result<Lesson, GameRefusal> {
    let (position, alphabet) = (game.trusted_position()?, game.alphabet);
    let logic = Logic::new().method(Method::Players).budget(budget.clone());
    // A variant's next digit can be a hundred small steps away.
    let ask = if position.board().is_variant() { HintReport::next } else { HintReport::new };
    let mut report =
        ask(&logic, Subject::from(&position).alphabet(alphabet).language(language.clone()));
    let mistakes = sukaku_mistakes(game, &position, budget)?;
    if let (Ok(hint), [_, ..]) = (&mut report.hint, &mistakes[..]) {
        hint.advice = Advice::Fix(mistakes);
    }
    let hint = report.hint.as_ref().map_err(|error| GameRefusal::unsolved(error, alphabet))?;
    let (words, mut after) = (|| report.sentences().join("\n"), game.clone());
    let views = match hint.advice {
        Advice::Steps(ref steps) | Advice::Choices(ref steps) => {
            write_down(steps, &position, &mut after)?;
            step_views(&report)
        }
        Advice::Reveal { placement, .. } => {
            after.enter(placement)?;
            let (cells, placements) = ([placement.cell], [placement]);
            vec![View::Reveal { explanation: words(), cells, placements }]
        }
        Advice::Solved | Advice::Conflicts(_) | Advice::Violations(_) | Advice::Fix(_) => {
            vec![View::Words { explanation: words(), wrong: report.wrong_cells() }]
        }
    };
    Ok(Lesson { views, changes: game.changes_to(&after) })
}

/// A Sukaku's givens have many solutions, so a hint would not know its clues from a player's marks.
fn sukaku_mistakes(
    game: &Game,
    position: &Position,
    budget: &Budget,
) -> Result<Vec<Mistake>, GameRefusal> {
    if !game.is_sukaku() || position.board().has_conflict() {
        return Ok(Vec::new());
    }
    let solution = Solver::new().budget(budget.clone()).solve(&game.puzzle()?);
    let solution = solution.map_err(|error| GameRefusal::unsolved(&error, game.alphabet))?;
    Ok(departures(position, &solution))
}

/// A cell that loses a candidate has its marks filled in, so that no later hint takes the step again.
fn write_down(steps: &[Step], position: &Position, game: &mut Game) -> Result<(), GameRefusal> {
    let mut candidates = position.candidates();
    steps.iter().for_each(|step| step.apply(&mut candidates));
    for removed in steps.iter().flat_map(|step| &step.eliminations) {
        game.fill_in(removed.cell, candidates.get(removed.cell));
    }
    steps.iter().flat_map(|step| &step.placements).try_for_each(|&placed| game.enter(placed))
}

/// The first step in three degrees, and then those that it leads to in full.
fn step_views(report: &HintReport<'_>) -> Vec<View> {
    let (subject @ Subject { position, language, alphabet, .. }, passages) =
        (&report.subject, report.passages());
    let (mut candidates, houses) = (position.candidates(), position.board().houses());
    let (mut views, mut routine, mut note) = (Vec::new(), None, report.marks_used_note());
    let relies_on_marks = note.is_some();
    for passage in &passages {
        let &Passage::Step(step) = passage else {
            passage.steps().iter().for_each(|step| step.apply(&mut candidates));
            routine = Some(subject.say(&passage.message(Detail::Full)));
            continue;
        };
        let is_first = views.is_empty();
        let area =
            houses.iter().filter(|it| step.houses.contains(&it.0)).flat_map(|it| it.1.clone());
        // A lone single can be seen from the digits.
        let needs_grid = passages.len() > 1 || !is_plain_single(step) || relies_on_marks;
        let degrees = [Detail::Location, Detail::Technique, Detail::Full].into_iter().zip(1..);
        for (detail, degree) in degrees.filter(|&(detail, _)| is_first || detail == Detail::Full) {
            let legend = step.legend().into_iter().filter(|_| detail == Detail::Full);
            views.push(View::Step {
                step: Box::new(Shown(
                    step.clone(),
                    detail,
                    language.clone(),
                    step.shape,
                    *alphabet,
                )),
                degree,
                area: area.clone().collect(),
                grid: (detail == Detail::Full && needs_grid)
                    .then(|| open_candidates(&step.shown_on(&candidates))),
                parts: legend
                    .map(|(name, all)| (name.key().into(), subject.say(&name), all))
                    .collect(),
                routine: routine.take_if(|_| detail == Detail::Full),
                note: note.take_if(|_| detail == Detail::Full),
            });
        }
        step.apply(&mut candidates);
    }
    views
}

fn is_plain_single(step: &Step) -> bool {
    step.eliminations.is_empty() && step.chains.is_empty() && step.cells.len() <= 1
}
