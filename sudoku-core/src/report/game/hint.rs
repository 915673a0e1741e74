//! A hint as a series of views, each of which gives away more than the one before.

use serde::{Serialize, Serializer};

use super::refusal::GameRefusal;
use super::state::{Change, Game, open_candidates};
use crate::board::{Alphabet, Board, Candidate, Cell, DigitSet, Position, Shape};
use crate::budget::Budget;
use crate::generator::Requirement;
use crate::language::{Language, message};
use crate::logic::{
    Advice, Detail, Logic, Method, Mistake, MistakeKind, Passage, Step, Technique, departures,
};
use crate::report::hint::HintReport;
use crate::report::json::{ShownStep, Voice, Wording};
use crate::report::subject::Subject;
use crate::solver::Solver;

#[derive(Debug, Serialize)]
pub struct StagedHint {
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
        #[serde(flatten)]
        reasons: Option<Box<Reasons>>,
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

/// What only the full detail of a step shows.
#[derive(Debug, Serialize)]
struct Reasons {
    /// The candidates that the step reasons from.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Vec<DigitSet>>,
    /// The step's candidates by their roles, each lot with the key and the words of its name.
    parts: Vec<(String, String, Vec<Candidate>)>,
    /// The cells of the cages that it adds up.
    summed: Vec<Cell>,
    blocks: Vec<[Cell; 2]>,
    /// What to pencil in before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    routine: Option<String>,
    /// That the hint relies on the player's marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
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

pub fn hint(game: &Game, budget: &Budget, language: &Language) -> Result<StagedHint, GameRefusal> {
    let (position, alphabet) = (game.trusted_position()?, game.alphabet);
    let ask = |logic: Logic| {
        let subject = Subject::from(&position).alphabet(alphabet).language(language.clone());
        HintReport::next(&logic.budget(budget.clone()), subject)
    };
    let practised = game.practice.map(|wanted| ask(Requirement::logic(&[wanted])));
    let mut report = practised
        .filter(|it| matches!(it.advice(), Some(Advice::Steps(_))))
        .unwrap_or_else(|| ask(Logic::new().method(Method::Players)));
    let mistakes = sukaku_mistakes(game, &position, budget)?;
    if let (Ok(hint), [_, ..]) = (&mut report.hint, &mistakes[..]) {
        hint.advice = Advice::Fix(mistakes);
    }
    let hint = report.hint.as_ref().map_err(|error| GameRefusal::unsolved(error, alphabet))?;
    let (words, mut after) = (|| report.sentences().join("\n"), game.clone());
    let views = match hint.advice {
        Advice::Steps(ref steps) | Advice::Choices(ref steps) => {
            write_down(steps, &position, &mut after)?;
            step_views(&report, steps)
        }
        Advice::Reveal { placement, .. } => {
            after.enter(&[placement.cell], Some(placement.digit))?;
            let question = View::Words {
                explanation: language.say(&message!("game-reveal")),
                wrong: Vec::new(),
            };
            vec![
                question,
                View::Reveal {
                    explanation: words(),
                    cells: [placement.cell],
                    placements: [placement],
                },
            ]
        }
        Advice::Fix(ref mistakes) => {
            repair(mistakes, &mut after)?;
            vec![View::Words { explanation: words(), wrong: report.wrong_cells() }]
        }
        Advice::Solved | Advice::Conflicts(_) | Advice::Violations(_) => {
            vec![View::Words { explanation: words(), wrong: report.wrong_cells() }]
        }
    };
    Ok(StagedHint { views, changes: game.changes_to(&after) })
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

/// Erases wrong entries, and fills in again the marks that have lost their digit.
fn repair(mistakes: &[Mistake], game: &mut Game) -> Result<(), GameRefusal> {
    let cells =
        |kind| Vec::from_iter(mistakes.iter().filter(|it| it.kind == kind).map(|it| it.cell));
    game.enter(&cells(MistakeKind::WrongEntry), None)?;
    let possible = game.position()?.candidates();
    cells(MistakeKind::MissingCandidate)
        .into_iter()
        .for_each(|it| game.fill_in(it, possible.get(it)));
    Ok(())
}

/// What a cell loses is written down, so that no later hint takes the step again.
fn write_down(steps: &[Step], position: &Position, game: &mut Game) -> Result<(), GameRefusal> {
    let mut candidates = position.candidates();
    steps.iter().for_each(|step| step.apply(&mut candidates));
    for &removed in steps.iter().flat_map(|step| &step.eliminations) {
        game.narrow(removed, candidates.get(removed.cell));
    }
    let mut placements = steps.iter().flat_map(|step| &step.placements);
    placements.try_for_each(|placed| game.enter(&[placed.cell], Some(placed.digit)))
}

/// The last of `steps` in three degrees. Any others are the routine before it.
fn step_views(report: &HintReport<'_>, steps: &[Step]) -> Vec<View> {
    let subject @ Subject { position, language, alphabet, .. } = &report.subject;
    let Some((step, routine)) = steps.split_last() else { return Vec::new() };
    let (mut candidates, board) = (position.candidates(), position.board());
    routine.iter().for_each(|it| it.apply(&mut candidates));
    let houses = board.houses().into_iter().filter(|it| step.houses.contains(&it.0));
    let (area, note) = (Vec::from_iter(houses.flat_map(|it| it.1)), report.marks_used_note());
    // A lone single can be seen from the digits.
    let needs_grid = !routine.is_empty() || !is_plain_single(step) || note.is_some();
    let full = || Reasons {
        grid: needs_grid.then(|| open_candidates(&step.shown_on(&candidates))),
        parts: step
            .legend()
            .into_iter()
            .map(|(name, all)| (name.key().into(), subject.say(&name), all))
            .collect(),
        summed: step.cages.iter().flat_map(|cage| cage.cells(step.shape)).collect(),
        blocks: blocks(step, &area, board),
        routine: (!routine.is_empty())
            .then(|| subject.say(&Passage::Routine(routine).message(Detail::Full))),
        note: note.clone(),
    };
    let view = |(detail, degree)| View::Step {
        step: Box::new(Shown(step.clone(), detail, language.clone(), step.shape, *alphabet)),
        degree,
        area: area.clone(),
        reasons: (detail == Detail::Full).then(full).map(Box::new),
    };
    [Detail::Location, Detail::Technique, Detail::Full].into_iter().zip(1..).map(view).collect()
}

/// For a hidden single, each other blank of its `house`, after a filled cell that keeps the digit out.
fn blocks(step: &Step, house: &[Cell], board: &Board) -> Vec<[Cell; 2]> {
    let is_hidden =
        matches!(step.technique, Technique::HiddenSingleBox | Technique::HiddenSingleLine);
    let Some(placed) = step.placements.first().filter(|_| is_hidden) else { return Vec::new() };
    let blocker =
        |cell| board.peers(cell).into_iter().find(|&it| board.get(it) == Some(placed.digit));
    let blanks = house.iter().filter(|&&cell| cell != placed.cell && board.get(cell).is_none());
    blanks.filter_map(|&cell| Some([blocker(cell)?, cell])).collect()
}

fn is_plain_single(step: &Step) -> bool {
    step.eliminations.is_empty() && step.chains.is_empty() && step.cells.len() <= 1
}
